#!/bin/sh
# Measures a large server: a leaderboard over 100,000 scores, the title with
# 10,000 saves, and the list of 10,000 accounts. The target for each is 0.3 s,
# and for the leaderboard 4 MiB more than on an empty server. It also
# writes those scores as a web site, for which the target is 10 s.
#
#   large.sh BUILD_DIR
set -eu

build=$(cd "$1" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

ninja -C "$build" --quiet glacis tests/bench-large >&2

cd "$scratch"
printf 'wave\nwait 100\n' |
    "$build/glacis" sim classic --script - --record game.rec >/dev/null
"$build/tests/bench-large" "$build/glacis"
