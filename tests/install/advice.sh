#!/bin/sh
# On a system with another package manager, and nothing else, ./run names
# that one's packages.
set -eu
source=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

expect() {
    mkdir "$scratch/$1"
    ln -s "$(command -v awk)" "$(command -v dirname)" "$(command -v id)" \
        "$scratch/$1"
    printf '#!/bin/sh\n' >"$scratch/$1/$1"
    chmod +x "$scratch/$1/$1"
    said=$(PATH=$scratch/$1 CC=cc "$source/run" build 2>&1) && exit 1
    case $said in
    *"    $*") ;;
    *) echo "expected '$*' in: $said" && exit 1 ;;
    esac
}

expect brew install gcc meson ninja pkgconf ncurses libconfig
expect dnf install gcc glibc-devel meson ninja-build pkgconf-pkg-config \
    ncurses-devel libconfig-devel
expect pacman -S gcc glibc meson ninja pkgconf ncurses libconfig
expect apk add gcc musl-dev meson samurai pkgconf ncurses-dev libconfig-dev
