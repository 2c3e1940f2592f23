#!/bin/sh
# Measures output, lag, wake-ups, latency and memory through a terminal.
# README.md, beside this, has the targets and explains the figures.
#
#   screen.sh BUILD_DIR
set -eu

here=$(cd "$(dirname "$0")" && pwd)
build=$(cd "$1" && pwd)
glacis=$build/glacis
# shellcheck source=tests/bench/late.sh
. "$here/late.sh"
PATH=$PATH:/usr/games
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

ninja -C "$build" --quiet glacis tests/bench-watch >&2

# measure TITLE WATCH_OPTIONS COMMAND...
measure() {
    printf '%-22s' "$1"
    options=$2
    shift 2
    store=$(mktemp -d "$scratch/XXXXXX")
    keep_playing "$store"
    case $* in
    *"$glacis"*) set -- "$@" --dir "$store" --player ann ;;
    esac
    # shellcheck disable=SC2086 # a list of words
    "$build/tests/bench-watch" $options "$store" "$@"
}

# stream TITLE WATCH_OPTIONS [GLACIS_OPTION...]
stream() {
    title=$1 line=$2
    shift 2
    measure "$title" "-w 10 $line" "$glacis" play "$here/stream.cfg" \
        --script "$here/stream.plan" "$@"
}

echo "A busy screen, 80x24"
for look in mono plain rich; do
    stream "$look" "" --look "$look"
done
stream "rich, own palette" "-p"
stream "rich, 160x46" "-x 160 -y 46"
stream "the same, own palette" "-p -x 160 -y 46"
stream vt100 "-t vt100"
stream "300 ms round trip" "-r 300"
stream "9600 baud" "-b 9600 -s 10"
stream "9600, --baud 9600" "-b 9600 -s 10" --baud 9600
stream "9600, --baud off" "-b 9600 -s 10" --baud off
stream "2400 baud" "-b 2400 -w 20 -s 10"
stream "2400, 600 ms, start" "-b 2400 -r 600 -l -s 10"
measure "stty 2400, mute vt100" "-t vt100 -b 2400 -m -l -w 10 -s 30" \
    sh -c 'stty 2400 && exec "$@"' sh "$glacis" play "$here/stream.cfg" \
    --script "$here/stream.plan"

# late TITLE WATCH_OPTIONS [GLACIS_OPTION...]
late() {
    title=$1 line=$2
    shift 2
    store=$(mktemp -d "$scratch/XXXXXX")
    keep_playing "$store"
    late_record "$glacis" "$store/players/ann/saves/late.rec"
    printf '%-22s' "$title"
    # shellcheck disable=SC2086 # a list of words
    "$build/tests/bench-watch" -k ' ' -w 3 $line "$store" "$glacis" resume \
        --dir "$store" --player ann "$@"
}

echo "A late wave of the campaign"
for look in mono plain rich; do
    late "$look" "" --look "$look"
done
late "rich, own palette" "-p"
late "the same, 160x46" "-p -x 160 -y 46"
late "9600 baud" "-b 9600 -w 8 -s 10"

echo "A game of classic"
measure "between waves" "" "$glacis" play classic
measure "paused in a wave" "-k n. -w 3" "$glacis" play classic
measure "a whole game at 16x" "-k >>>> -s 60" "$glacis" play classic --bot greedy
measure "key to screen" "-e lh" "$glacis" play classic
measure "start to first frame" "-f Lives" "$glacis" play classic

echo "Sortie, played by a bot from level 7"
for look in mono plain rich; do
    measure "$look" "-w 4 -s 10" "$glacis" sortie --level 7 --bot greedy \
        --look "$look"
done
measure "9600 baud" "-b 9600 -w 6 -s 10" "$glacis" sortie --level 7 \
    --bot greedy

echo "Other games, where installed"
if command -v moon-buggy >/dev/null; then
    measure moon-buggy "-k y -s 2" moon-buggy
fi
if command -v curseofwar >/dev/null; then
    measure curseofwar "" curseofwar
    measure "curseofwar, paused" "-k p" curseofwar
    measure "curseofwar, a key" "-k p -e lh" curseofwar
fi
