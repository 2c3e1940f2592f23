#!/bin/sh
# Builds the last commit from the tarball of `meson dist`, and installs it
# twice: into a prefix, and through DESTDIR. Each copy must run with its source
# gone. The tests have already run optimised builds, so this one is not.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

quietly() {
    "$@" >log 2>&1 || {
        cat log >&2
        exit 1
    }
}

# Every file is where it should be, there are no others, and the game runs.
check() {
    (cd "$1" && find . -type f | sort) | diff expected -
    "$1$2/bin/glacis" sim classic --bot greedy --dir store |
        grep -Eq 'event=end outcome=(won|lost)'
    "$root/tests/install/completion.sh" "$PWD/$1$2/bin/glacis" \
        "$PWD/$1$2/share/bash-completion/completions/glacis"
}

expect_under() {
    {
        echo ".$1/bin/glacis"
        echo ".$1/share/applications/glacis.desktop"
        echo ".$1/share/bash-completion/completions/glacis"
        sed "s|.*\.\(.\)$|.$1/share/man/man\1/&|" pages
    } | sort >expected
}

echo "install: making the tarball"
quietly git clone "file://$root" clone
(cd clone/man && printf '%s\n' *.[1-9]) >pages
quietly meson setup clone/build clone
quietly meson dist -C clone/build --no-tests
mkdir tarball
xz -dc clone/build/meson-dist/glacis-*.tar.xz | (cd tarball && tar -xf -)
rm -rf clone

echo "install: building it"
quietly env CC=clang meson setup tarball/build tarball/glacis-* \
    --buildtype=plain --prefix="$PWD/any prefix"
quietly meson install -C tarball/build
quietly meson configure tarball/build --prefix=/opt/games
quietly env DESTDIR="$PWD/stage" meson install -C tarball/build
rm -rf tarball

expect_under ''
check 'any prefix' ''
expect_under /opt/games
check stage /opt/games

echo "install: good"
