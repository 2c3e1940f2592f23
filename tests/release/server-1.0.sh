#!/bin/sh
# Makes a server's folder with release 1.0 on the PATH, for make.sh:
# server-1.0.sh DIR
set -eu
dir=$1
# shellcheck source=tests/release/visit.sh
. "$TESTS/release/visit.sh"

# medal PLAYER MAP PLAN OPTION... wins a map of the campaign.
medal() {
    who=$1 map=$2 plan=$SOURCE/tests/plans/campaign/$2-$3.plan
    shift 3
    sed '$d' "$plan" | begin "$who" play "campaign:$map" --seed 1 "$@"
    finish "$who"
}

# The commands of the strongest bot in a run, up to its first choice.
first_battle() {
    glacis sim "siege:$1" --bot ace --record "$scratch/run.rec" >/dev/null
    "$TESTS/release/script-of.sh" <"$scratch/run.rec" | sed '/^take/,$d'
}

# order PLAYER COMMAND types a command at the game's prompt.
order() {
    screen "$1" send-keys : "$2" Enter
    sleep 1
}

# meet COMMAND seats ann and Bob at one game.
meet() {
    visit ann "$1"
    await ann ann
    visit Bob 'join ann'
    await ann Toolbox\\\|Dart
    await Bob Toolbox\\\|Dart
}

call_wave() {
    screen ann send-keys n
    screen Bob send-keys n
    sleep 4
}

mkdir -p "$dir"
printf 'scores = 50;\nchat = true;\n' >"$dir/host.cfg"
glacis pack add "$TESTS/fixtures/format-2/packs/castle" --dir "$dir"
add_players ann Bob

medal ann outpost normal
medal ann ridge hard --difficulty hard
medal ann outpost challenge-1 --challenge 1
medal Bob outpost easy --difficulty easy

printf '%s\n' wave wave wave wave |
    begin Bob play classic --seed 7 --with swift,frail
finish Bob
printf '%s\n' wave wave wave wave wave | begin Bob siege 3 --rank 4
finish Bob

meet 'versus versus:serpent'
call_wave
order Bob resign
await ann 'Victory\|won\|wins'
leave ann
leave Bob

# These stay unfinished: a run at an offer, one in a wave, and two games of
# two players.
first_battle 5 | begin ann siege 5
{
    first_battle 6
    printf '%s\n' 'take 2' 'take 1' wave 'wait 150'
} | begin Bob siege 6

meet 'versus versus:yard'
order ann 'build dart 5 5'
order Bob 'build dart 20 5'
call_wave
leave ann
leave Bob

meet 'coop meadow'
order ann 'build dart 5 8'
order Bob 'build dart 7 8'
order Bob 'give 1 20'
screen ann send-keys c 'good luck' Enter
call_wave
leave Bob
leave ann
rm -r "$dir/live" "$dir/log"
