#!/bin/sh
# Makes a server's folder with release 0.1 on the PATH, for make.sh:
# server-0.1.sh DIR
set -eu
dir=$1
# shellcheck source=tests/release/visit.sh
. "$TESTS/release/visit.sh"

mkdir -p "$dir/maps"
printf 'idle = 600;\nsaves = 5;\n' >"$dir/host.cfg"
echo 'Welcome to the club.' >"$dir/message"
cp "$PINS/yard.cfg" "$dir/maps"
add_players ann Bob eve
glacis admin ban eve --dir "$dir"

printf '%s\n' 'build gun 1 0' wave run wave |
    begin ann play yard --seed 7
finish ann
printf '%s\n' 'build gun 4 0' wave run 'rewind 1' wave run wave |
    begin Bob play yard --seed 7
finish Bob
printf '%s\n' 'build dart 3 5' wave wave wave 'wait 300' |
    begin Bob play classic --difficulty hard --seed 7
finish Bob
echo 'wait 2860' | glacis sim sortie --script - \
    --record "$dir/players/ann/saves/sortie-000000000001.rec" >/dev/null
finish ann

{
    sed '/^# Wave 3$/,$d' "$PINS/plans/meadow-normal.plan"
    printf '%s\n' wave 'wait 200'
} | begin ann play meadow --seed 7

visit ann ''
await ann Settings
screen ann send-keys Up Up Up Enter
await ann Look
screen ann send-keys Enter Down Down Enter Escape
sleep 1
leave ann
rm -r "$dir/live"
