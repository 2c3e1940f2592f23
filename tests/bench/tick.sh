#!/bin/sh
# What a tick costs with 100 towers firing into a crowd: instructions in
# sim_tick over 200 ticks under callgrind, and the peak heap under massif.
#
#   tests/bench/tick.sh BUILD
set -eu
here=$(cd "$(dirname "$0")" && pwd)
build=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
ticks=200

ninja -C "$build" glacis tests/bench-all-pairs >/dev/null
echo "wait $ticks" >"$work/wait"

# Plays up to tick 2000 at full speed, with $1 waves called at once, and
# leaves a record from which the measured runs start. $2 is the map, and $3
# the number of barracks.
prepare() {
    awk -v waves="$1" -v barracks="$3" 'BEGIN {
        for (i = 0; i < barracks; i++)
            print "build camp", 4 + 5 * int(i / 2), 2 + 15 * (i % 2)
        for (i = 0; i < 100; i++)
            print "build sling", 4 + 5 * int(i / 20) + i % 2,
                5 + int(i % 20 / 2)
        print "endless"
        for (i = 0; i < waves; i++)
            print "wave"
        print "wait 2000"
    }' | "$build/glacis" sim "$2" --dir "$work" --script - \
        --record "$work/record" >"$work/end"
    if grep refused "$work/end" >&2; then exit 1; fi
}

# Runs program $1 from the record, under valgrind with the other arguments.
resume() {
    program=$1
    shift
    valgrind --quiet "$@" "$program" sim --dir "$work" \
        --resume "$work/record" --script "$work/wait" >"$work/end"
}

instructions() {
    resume "$1" --tool=callgrind --toggle-collect=sim_tick \
        --callgrind-out-file="$work/profile"
    awk -v ticks=$ticks '$1 == "totals:" { print int($2 / ticks) }' \
        "$work/profile"
}

kibibytes() {
    resume "$1" --tool=massif --massif-out-file="$work/profile"
    awk -F = '$1 == "mem_heap_B" && $2 > peak { peak = $2 }
        END { print int(peak / 1024) }' "$work/profile"
}

prepare 1 "$here/throng.cfg" 0
baseline=$(instructions "$build/tests/bench-all-pairs")
cp "$work/end" "$work/baseline-end"
cost=$(instructions "$build/glacis")
cmp "$work/end" "$work/baseline-end" # the same game, hash for hash
heap=$(kibibytes "$build/glacis")
prepare 10 "$here/throng.cfg" 0
cost10=$(instructions "$build/glacis")
heap10=$(kibibytes "$build/glacis")
# No unit can fall here, so all 31 fight in every measured tick.
sed 's/^format = 1/format = 2/' "$here/throng.cfg" - >"$work/units.cfg" <<'END'
powers = ();
post = [13, 10];
commanders = ( { name = "marshal"; health = 10000000; } );
more_towers = ( { name = "camp"; like = "barracks"; cost = 0;
                  soldiers = { health = 10000000; }; } );
END
prepare 1 "$work/units.cfg" 10
cost_units=$(instructions "$build/glacis")
heap_units=$(kibibytes "$build/glacis")

row() { printf '%-34s %12s %9s  %s\n' "$@"; }
ratio() { awk -v a="$1" -v b="$2" 'BEGIN { printf "x%.1f", a / b }'; }
row "A tick with 100 towers" instructions "heap KiB" target
row "1,000 enemies" "$cost" "$heap" "50000 instructions"
row "  with a commander, 30 soldiers" "$cost_units" "$heap_units" \
    "80000 instructions"
row "10,000 enemies" "$cost10" "$heap10" ""
row "  against 1,000" "$(ratio "$cost10" "$cost")" \
    "$(ratio "$heap10" "$heap")" "x10 each"
row "1,000 enemies, all pairs (no grid)" "$baseline" "" ""
