#!/bin/sh
# What a frame of a busy screen costs: the instructions of the whole process,
# under callgrind. The game runs at a quarter of its speed, so that it keeps
# up and each frame follows one tick.
#
#   frame.sh BUILD_DIR [PROFILE]
#
# PROFILE keeps the first row's profile, for callgrind_annotate.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
build=$(cd "$1" && pwd)
# shellcheck source=tests/bench/late.sh
. "$here/late.sh"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

ninja -C "$build" --quiet glacis tests/bench-watch >&2

{ cat "$here/stream.plan" && echo "wait 300"; } |
    "$build/glacis" sim "$here/stream.cfg" --dir "$work" --script - \
        --record "$work/record" >/dev/null

# measure TITLE WATCH_OPTIONS LOOK
# Every key ends a part of the profile, and the last part is the steady one.
measure() {
    rm -rf "$work/store" "$work"/profile*
    keep_playing "$work/store"
    cp "$work/record" "$work/store/players/ann/saves/stream.rec"
    # shellcheck disable=SC2086 # a list of words
    "$build/tests/bench-watch" $2 -k '<< ' -a ' ' -w 4 -s 12 "$work/store" \
        valgrind --quiet --tool=callgrind --compress-strings=no \
        --dump-before=stage_act --callgrind-out-file="$work/profile" \
        "$build/glacis" resume --dir "$work/store" --player ann \
        --look "$3" --baud off >/dev/null
    awk -v title="$1" '
        /^cfn=/ { callee = substr($0, 5) }
        /^calls=/ { calls[callee] += substr($1, 7) }
        $1 == "totals:" { total = $2 }
        END {
            frames = calls["terminal_show"]
            printf "%-22sinstructions/frame=%d frames=%d ticks=%d\n",
                title, total / frames, frames, calls["sim_tick"]
        }' "$work/profile.4"
}

echo "A busy screen"
measure "rich, 80x24" "" rich
[ $# -lt 2 ] || cp "$work/profile.4" "$2"
measure "plain, 80x24" "" plain
measure "mono, 80x24" "" mono
measure "rich, 160x46" "-x 160 -y 46" rich

echo "A late wave of the campaign"
late_record "$build/glacis" "$work/record"
measure "rich, 80x24" "" rich
measure "rich, 160x46" "-x 160 -y 46" rich
