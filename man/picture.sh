#!/bin/sh
# Renews glacis.gif, the README's animation: the real game in a real xterm,
# late in the solver's plan for a map of the campaign.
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
mkdir -p "$scratch/players/player/saves"
awk '{ print } $1 == "wave" && ++waves == 13 { print "wait 340"; exit }' \
    tests/plans/campaign/throne-normal.plan |
    "$glacis" sim campaign:throne --script - \
        --record "$scratch/players/player/saves/picture.rec" >/dev/null

LC_ALL=C.UTF-8 xterm -tn xterm-256color -geometry 160x46+0+0 -b 0 \
    -fa 'DejaVu Sans Mono' -fs 8 -e "$glacis" resume --dir "$scratch" &
window=$(xdotool search --sync --onlyvisible --class xterm)
xdotool windowfocus --sync "$window" sleep 2 key space sleep 1
for frame in $(seq 100 179); do
    sleep 0.08 &
    xwd -silent -id "$window" -out "$scratch/$frame.xwd"
    wait $!
done
xdotool key q
wait
convert -delay 8 "$scratch"/*.xwd +dither +remap -layers Optimize man/glacis.gif
