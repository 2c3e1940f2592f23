#!/bin/sh
# Measures the web build in Chromium: its size, its frames in the busiest part
# of the last map, and its work while it waits.
#
#   web.sh BUILD_DIR
set -eu

here=$(cd "$(dirname "$0")" && pwd)
build=$(cd "$1" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# shellcheck source=.ci/packages.sh
. "$here/../../.ci/packages.sh"
need "command:${CHROMIUM:-chromium}:chromium" command:node:nodejs
GLACIS_BUILD=$build "$here/../../run" web >&2

cd "$scratch"
cp -r "$build/web" .
echo "$(gzip -c web/* | wc -c) bytes, gzipped"
busiest=$("$build/glacis" sim campaign:throne --record game.rec --csv - \
    --script "$here/../plans/campaign/throne-normal.plan" 2>/dev/null |
    awk -F , 'NR > 1 && $2 + $3 > most { most = $2 + $3; tick = $1 }
              END { print tick }')
node "$here/../web/frames.mjs" "$busiest"
