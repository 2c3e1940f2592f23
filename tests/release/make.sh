#!/bin/sh
# Writes down what a release does: make.sh BUILD
#
# BUILD is the build folder in a checkout of commit 109f66c. To pin more, add
# a "$ " line to a transcript in 0.1/ and run this. Never give it a later
# build: a pin that fails is a broken promise, not a stale number.
set -eu
build=$(cd "$1" && pwd)
here=$(cd "$(dirname "$0")" && pwd)
pins=$here/0.1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export PATH="$build:$PATH" TESTS="$here/.." PINS="$pins" TZ=UTC0

# shellcheck disable=SC2046 # a list of flags
cc -D_GNU_SOURCE -I"$build/../src" -o "$scratch/lister" \
    -x c "$here/lister.c.in" -x none "$build/src/libgame.a" \
    $(pkg-config --cflags --libs libconfig ncursesw)
"$scratch/lister" defaults >"$pins/defaults"
# shellcheck disable=SC2046 # a list of names
"$scratch/lister" terms $(glacis maps --dir "$scratch" | cut -d ' ' -f 1) \
    sortie random:1 random:2 random:3 daily:2026-12-25 daily:2028-02-29 \
    >"$pins/terms"

# It holds times and drawn ids, so it would differ each time it was made.
[ -d "$pins/server" ] || "$here/server.sh" "$pins/server"

for transcript in "$pins"/*.txt; do
    cd "$(mktemp -d "$scratch/XXXXXX")"
    grep '^[$#] ' "$transcript" | while IFS= read -r line; do
        printf '%s\n' "$line"
        case $line in
        '$ '*) HOME=$PWD sh -c "${line#?}" 2>&1 </dev/null ;;
        esac
    done >"$scratch/transcript"
    cp "$scratch/transcript" "$transcript"
done
