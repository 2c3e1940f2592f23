#!/bin/sh
# Turns the record on its input into a script that plays the same game. That
# is how a bot's game is pinned, since the bots may change.
exec awk '
function wait_for(tick) {
    if (tick > now)
        print "wait", tick - now
    now = tick
}
$1 == "content" { now = 0 }
$1 == "at" { wait_for($2 + 0); sub(/^at [0-9]+ /, ""); print }
above == "state" && match($0, / tick=/) {
    wait_for(substr($0, RSTART + RLENGTH) + 0)
}
{ above = $0 }'
