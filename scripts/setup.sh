# shellcheck shell=bash
# Sourced by the other scripts: installing Debian packages, and building.
# Everything here talks on standard error, so that a command's result stays clean.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${NQ_BUILD_DIR:-$root/build}

# shellcheck disable=SC2034
build_packages=(cmake make gcc libc6-dev picosat zlib1g-dev liblzma-dev libjansson-dev)
# shellcheck disable=SC2034
test_packages=(libcmocka-dev clasp cadical minisat cryptominisat xz-utils
    chromium libxml2-utils librsvg2-bin libopenmpi-dev openmpi-bin)

# Installs those of the named packages that are missing.
install_packages() {
    if ! command -v dpkg-query > /dev/null; then
        [ -d "$build" ] || echo "This is not Debian. Make sure you have the equivalent of: $*" >&2
        return
    fi

    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2> /dev/null) == installed* ]] ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    echo "Installing missing packages: ${missing[*]}" >&2
    [ "$(id -u)" -eq 0 ] || as_root=(sudo)
    local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -y)
    if ! { "${apt[@]}" update && "${apt[@]}" install --no-install-recommends "${missing[@]}"; } \
        < /dev/null > /dev/null; then
        echo "That failed. As root, run: apt-get install ${missing[*]}" >&2
        exit 2
    fi
}

# Shows a command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1 < /dev/null) || {
        printf '%s\n' "$output" >&2
        exit 2
    }
}

# build_target TARGET [CMAKE OPTIONS]. The lock lets both ends of a pipeline call it at once.
build_target() {
    local target=$1
    shift
    mkdir -p "$build"
    (
        if command -v flock > /dev/null; then flock 9; fi
        [ -e "$build/nqueens" ] || echo "Building in $build" >&2
        if [ $# -gt 0 ] || [ ! -e "$build/nqueens" ]; then
            quietly cmake -S "$root" -B "$build" "$@"
        fi
        quietly cmake --build "$build" --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)"
    ) 9> "$build/.lock"
}

# Runs a command at fixed addresses where that is allowed. The sanitizers of gcc 12 and clang 14
# crash at random under the wide address randomisation of newer kernels.
for_sanitizers() {
    if setarch -R true 2> /dev/null; then setarch -R "$@"; else "$@"; fi
}
