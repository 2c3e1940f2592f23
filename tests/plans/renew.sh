#!/bin/sh
# Solves each map on each difficulty that has no plan: renew.sh GLACIS
# To renew a plan, delete it first. Those in tests/release must stay.
set -eu

glacis=$1
plans=$(dirname "$0")
for map in $("$glacis" maps | cut -d ' ' -f 1); do
    for difficulty in easy normal hard; do
        [ ! -f "$plans/$map-$difficulty.plan" ] || continue
        echo "$map, $difficulty" >&2
        # A search that fails leaves no file.
        plan=$("$glacis" solve "$map" --difficulty $difficulty)
        printf '%s\n' "$plan" >"$plans/$map-$difficulty.plan"
    done
done
