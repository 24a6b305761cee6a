# shellcheck shell=bash
# Sourced by the other scripts: installing Debian packages, and building.
# Everything here talks on standard error, so that a command's result stays clean.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${NQ_BUILD_DIR:-$root/build}
cores=$(getconf _NPROCESSORS_ONLN)

build_packages=(cmake make gcc libc6-dev zlib1g-dev liblzma-dev libjansson-dev)
[ -n "${PicoSAT_ROOT:-}" ] || build_packages+=(picosat)
# shellcheck disable=SC2034
test_packages=(libcmocka-dev)
# shellcheck disable=SC2034
optional_test_packages=(clasp cadical libcadical-dev g++ minisat cryptominisat z3 xz-utils python3
    groff-base chromium poppler-utils libxml2-utils librsvg2-bin libopenmpi-dev openmpi-bin)

# What to tell the user about packages that could not be installed.
needed=

# Shows a command's output only if it fails.
hushed() {
    local output
    output=$("$@" 2>&1 < /dev/null) && return
    [ -z "$output" ] || printf '%s\n' "$output" >&2
    return 1
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else command -v sudo > /dev/null && sudo "$@"; fi
}

apt_get() {
    hushed as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -y --no-install-recommends "$@"
}

is_installed() {
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2> /dev/null) == installed* ]]
}

# Installs those of the named packages that are missing. If it cannot, the build is still tried, since
# they may have come another way.
install_packages() {
    local package missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    if command -v apt-get > /dev/null; then
        echo "Installing missing packages: ${missing[*]}" >&2
        apt_get update || true
        apt_get install "${missing[@]}" && return
        needed="Packages could not be installed. As root, run: apt-get install ${missing[*]}"
    else
        needed="There is no apt-get here. Install what Debian calls: ${missing[*]}"
    fi
    if [[ " ${missing[*]} " == *" picosat "* ]]; then
        needed+=$'\nFor a PicoSAT that you built, set PicoSAT_ROOT to its folder.'
    fi
    echo "$needed" >&2
    command -v cmake > /dev/null || exit 2
}

# The same as `hushed`, but a failure ends the script.
quietly() {
    hushed "$@" && return
    [ -z "$needed" ] || echo "$needed" >&2
    exit 2
}

# Runs a command at fixed addresses where that is allowed. The sanitizers of gcc 12 and clang 14
# crash at random under the wide address randomisation of newer kernels.
for_sanitizers() {
    if setarch -R true 2> /dev/null; then setarch -R "$@"; else "$@"; fi
}

# build_target TARGET [CMAKE OPTIONS]. The lock lets both ends of a pipeline call it at once.
build_target() {
    local target=$1
    shift
    mkdir -p "$build"
    (
        if command -v flock > /dev/null; then flock 9; fi
        [ -e "$build/CMakeCache.txt" ] || echo "Building in $build" >&2
        if [ $# -gt 0 ] || [ ! -e "$build/nqueens" ]; then
            quietly cmake -S "$root" -B "$build" "$@"
        fi
        quietly for_sanitizers cmake --build "$build" --target "$target" --parallel "$cores"
    ) 9> "$build/.lock"
}

# run_tests BUILD [CTEST OPTIONS]
run_tests() {
    for_sanitizers ctest --test-dir "$1" --output-on-failure --no-tests=error \
        --parallel "$cores" "${@:2}"
}
