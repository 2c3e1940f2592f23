#!/bin/sh
# Measures a server: many players in the last wave of Classic at once, all of
# them finishing together, and one watching another. sshd is left out.
# README.md, beside this, has the targets and explains the figures.
#
#   host.sh BUILD_DIR [PLAYERS]
set -eu

here=$(cd "$(dirname "$0")" && pwd)
build=$(cd "$1" && pwd)
players=${2:-400}
glacis=$build/glacis
plan=$here/../plans/classic-normal.plan
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

ninja -C "$build" --quiet glacis tests/bench-host >&2

# The plan ends with `run`. This plays it with `wait $1` in place of that,
# and prints the tick that it comes to.
play_until() {
    { sed '$d' "$plan" && echo "wait $1"; } |
        "$glacis" sim classic --script - --record "$scratch/game.rec" |
        sed -n 's/^tick=\([0-9]*\) event=end.*/\1/p'
}

# A new server of $1 players, $2 to a game. The first of each has saved that.
open_server() {
    cd "$(mktemp -d "$scratch/XXXXXX")"
    echo "format = 1; sessions = $1;" >host.cfg
    for i in $(seq 0 "$2" $(($1 - 1))); do
        mkdir -p "players/p$i/saves"
        cp "$scratch/game.rec" "players/p$i/saves/game$((i / $2)).rec"
    done
}

# Two bots play co-op, up to ten seconds into the last wave that they call.
play_coop() {
    "$glacis" sim classic --seats 2 --bot greedy --record "$scratch/game.rec"
    awk '$1 == "at" {
        if ($2 > tick) script = script "wait " $2 - tick "\n"
        tick = $2
        sub(/^at [0-9]+ /, "")
        script = script $0 "\n"
        if ($NF == "wave") called = script
    } END { print called "wait 300" }' "$scratch/game.rec" |
        "$glacis" sim classic --seats 2 --script - --record "$scratch/game.rec"
}

echo "A server, with a load of $(cut -d ' ' -f 1 /proc/loadavg) beforehand"
ticks=$(($(play_until 100000) - $(play_until 0)))

play_until $((ticks / 3)) >/dev/null
open_server "$players" 1
printf '%-22s' "$players in a wave"
"$build/tests/bench-host" "$glacis" "$players" run 10

play_until $((ticks - 30)) >/dev/null
open_server "$players" 1
printf '%-22s' "all win in a second"
"$build/tests/bench-host" "$glacis" "$players" finish
"$glacis" admin verify --dir .
[ "$("$glacis" scores --dir . | wc -l)" -eq "$players" ]

cd "$(mktemp -d "$scratch/XXXXXX")"
printf '%-22s' "one watcher"
"$build/tests/bench-host" "$glacis" 2 watch

play_coop >/dev/null
open_server 200 2
printf '%-22s' "100 games of two"
"$build/tests/bench-host" "$glacis" 200 pairs 10

cd "$(mktemp -d "$scratch/XXXXXX")"
printf '%-22s' "a partner's key"
"$build/tests/bench-host" "$glacis" 2 partner
