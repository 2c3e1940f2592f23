#!/bin/sh
# Writes down what a release does: make.sh RELEASE BUILD
#
# BUILD is the build folder in a checkout of that release: commit 109f66c for
# 0.1, and 09b5ece for 1.0. To pin more, add a "$ " line to a transcript in
# the release's folder and run this. Never give it a later build: a pin that
# fails is a broken promise, not a stale number.
#
# Built-in maps and bots may be retuned, so a pinned game is a script from
# plans/, played on a user's copy of a map from maps/.
set -eu
release=$1
build=$(cd "$2" && pwd)
here=$(cd "$(dirname "$0")" && pwd)
pins=$here/$release
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export PATH="$build:$PATH" SOURCE="$build/.." TESTS="$here/.." TZ=UTC0
export PINS="$pins" MAPS="$pins/maps" LC_COLLATE=C

[ "$release" = 0.1 ] || has=-DHAS_FORMAT_2
# shellcheck disable=SC2046 # a list of flags
cc -D_GNU_SOURCE ${has:+"$has"} -I"$SOURCE/src" -o "$scratch/lister" \
    -x c "$here/lister.c.in" -x none "$build/src/libgame.a" \
    $(pkg-config --cflags --libs libconfig ncursesw) -lm
"$scratch/lister" defaults >"$pins/defaults"
# shellcheck disable=SC2046 # a list of names
(cd "$MAPS" && "$scratch/lister" terms \
    $(find . -name '*.cfg' ! -name pack.cfg | cut -c 3- | sort)) >"$pins/terms"

# It holds times and drawn ids, so it would differ each time it was made.
[ -d "$pins/server" ] || "$here/server-$release.sh" "$pins/server"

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
