#!/bin/sh
# Renews the README's pictures, glacis.gif and vt100.png: the real game in a
# real xterm, at a boss in the solver's plan for a map of the campaign.
set -eu
cd "$(dirname "$0")/.."

if [ "${1:-}" != --on-a-display ]; then
    # shellcheck source=.ci/packages.sh
    . .ci/packages.sh
    need command:xvfb-run:xvfb command:xauth:xauth command:xterm:xterm \
        command:convert:imagemagick command:xdotool:xdotool \
        command:xwd:x11-apps command:fc-list:fontconfig
    fc-list | grep -q DejaVuSansMono || install_packages fonts-dejavu-core
    ./run build
    exec xvfb-run -a -s '-screen 0 1600x1200x24' man/picture.sh --on-a-display
fi

glacis=${GLACIS_BUILD:-build}/glacis
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
saves=$scratch/players/player/saves

# Opens a map so many ticks into its last wave, in an xterm with the other
# arguments, and lets it run.
open_at() {
    plan=tests/plans/campaign/$1-hard.plan
    rm -rf "$saves"
    mkdir -p "$saves"
    awk -v ticks="$2" -v last="$(grep -cx wave "$plan")" '
        waves == last && $1 == "wait" && (ticks -= $2) <= 0 {
            print "wait", $2 + ticks
            exit
        }
        { print; waves += $1 == "wave" }' "$plan" |
        "$glacis" sim "campaign:$1" --difficulty hard --script - \
            --record "$saves/picture.rec" >/dev/null
    shift 2
    LC_ALL=C.UTF-8 xterm -b 0 -fa 'DejaVu Sans Mono' "$@" \
        -e "$glacis" resume --dir "$scratch" &
    window=$(xdotool search --sync --onlyvisible --class xterm)
    xdotool windowfocus --sync "$window" sleep 2 key space sleep 1
}

close() {
    xdotool key q
    wait
}

open_at throne 760 -tn xterm-256color -geometry 140x44+0+0 -fs 8
for frame in $(seq 100 179); do
    sleep 0.08 &
    xwd -silent -id "$window" -out "$scratch/$frame.xwd"
    wait $!
done
close
convert -delay 8 "$scratch"/*.xwd +dither +remap -layers Optimize man/glacis.gif

open_at stonefall 230 -ti vt100 -tn vt100 -geometry 80x24+0+0 -fs 14 -fg gray90 -bg black
xwd -silent -id "$window" -out "$scratch/vt100"
close
convert "xwd:$scratch/vt100" -colors 16 -strip man/vt100.png
