# shellcheck shell=bash
# Sourced by the other scripts: installing packages, and building. It runs under bash 3.2 with
# POSIX tools, as on macOS. It talks on standard error, so that a command's result stays clean.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${NQ_BUILD_DIR:-$root/build}
cores=$(getconf _NPROCESSORS_ONLN 2> /dev/null || echo 2)

# Debian's names, or Homebrew's on macOS. Homebrew has no PicoSAT.
# shellcheck disable=SC2034
if [ "$(uname)" = Darwin ]; then
    build_packages=(cmake xz jansson)
    test_packages=(cmocka)
    optional_test_packages=(cadical minisat cryptominisat z3 groff poppler librsvg open-mpi)
else
    build_packages=(cmake make gcc libc6-dev zlib1g-dev liblzma-dev libjansson-dev)
    [ -n "${PicoSAT_ROOT:-}" ] || build_packages+=(picosat)
    test_packages=(libcmocka-dev python3-dev python3-pytest)
    optional_test_packages=(clasp cadical libcadical-dev g++ minisat cryptominisat z3 xz-utils
        procps groff-base chromium poppler-utils libxml2-utils librsvg2-bin
        libopenmpi-dev openmpi-bin python3-pycosat python3-pandas)
fi

# What to tell the user about packages that could not be installed.
needed=

has() {
    command -v "$1" > /dev/null
}

# Shows a command's output only if it fails.
hushed() {
    local output
    output=$("$@" 2>&1 < /dev/null) && return
    [ -z "$output" ] || printf '%s\n' "$output" >&2
    return 1
}

# The same, but a failure ends the script.
quietly() {
    hushed "$@" && return
    [ -z "$needed" ] || echo "$needed" >&2
    exit 2
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else has sudo && sudo "$@"; fi
}

apt_get() {
    hushed as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -y --no-install-recommends "$@"
}

is_installed() {
    if [ "$(uname)" = Darwin ]; then
        has brew && brew list --versions "$1" > /dev/null
    else
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2> /dev/null) == installed* ]]
    fi
}

# Installs those of the named packages that are missing. If it cannot, the build is still tried,
# since they may have come another way.
install_packages() {
    local package missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    if [ "$(uname)" = Darwin ]; then
        needed="Some packages are missing. With Homebrew, run: brew install ${missing[*]}"
    elif has apt-get; then
        echo "Installing missing packages: ${missing[*]}" >&2
        apt_get update || true
        apt_get install "${missing[@]}" && return
        needed="Packages could not be installed. As root, run: apt-get install ${missing[*]}"
    else
        needed="There is no apt-get here. Install what Debian calls: ${missing[*]}"
    fi
    if [ -z "${PicoSAT_ROOT:-}" ] && ! is_installed picosat; then
        needed+=$'\nYou can build PicoSAT yourself, and set PicoSAT_ROOT; see docs/install.md.'
    fi
    echo "$needed" >&2
    has cmake || exit 2
}

# conda_tool NAME [PACKAGE]...: installs that program from conda-forge beside the build folder, with
# those packages, and prints its path. Without micromamba it says so, and prints nothing.
conda_tool() {
    local folder=$build-tools/$1
    if [ ! -x "$folder/bin/$1" ]; then
        if ! has micromamba; then
            echo "Skipped: $1 comes from conda-forge, and there is no micromamba here." >&2
            return
        fi
        quietly micromamba create -y -p "$folder" -c conda-forge "$@"
    fi
    echo "$folder/bin/$1"
}

# Runs a command at fixed addresses where that is allowed. The sanitizers of gcc 12 and clang 14
# crash at random under the wide address randomisation of newer kernels.
for_sanitizers() {
    if setarch -R true 2> /dev/null; then setarch -R "$@"; else "$@"; fi
}

# Holds the build folder's lock until the calling subshell ends, so that both ends of a pipeline may
# build at once. macOS has no flock, but it has Perl.
lock_build() {
    exec 9> "$build/.lock"
    if has flock; then
        flock 9
    elif has perl; then
        perl -e 'open(my $lock, ">&=", 9) or die; flock($lock, 2)'
    fi
}

# build_target TARGET [CMAKE OPTIONS]. Several targets are separated by blanks.
build_target() {
    local targets
    read -ra targets <<< "$1"
    shift
    mkdir -p "$build"
    (
        lock_build
        [ -e "$build/CMakeCache.txt" ] || echo "Building in $build" >&2
        if [ $# -gt 0 ] || [ ! -e "$build/nqueens" ]; then
            quietly cmake -S "$root" -B "$build" ${1+"$@"}
        fi
        quietly for_sanitizers cmake --build "$build" --parallel "$cores" --target "${targets[@]}"
    )
}

# run_tests BUILD [CTEST OPTIONS]
run_tests() {
    for_sanitizers ctest --output-on-failure --no-tests=error --parallel "$cores" --test-dir "$@"
}
