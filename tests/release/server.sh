#!/bin/sh
# Makes a server's folder with the glacis on the PATH, for make.sh:
# server.sh DIR
set -eu
dir=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

screen() { tmux -S "$scratch/socket" -f /dev/null "$@"; }

await() {
    for _ in $(seq 100); do
        screen capture-pane -p | grep -q "$1" && return
        sleep 0.2
    done
    echo "server.sh: '$1' never showed" >&2
    screen capture-pane -p >&2
    screen kill-server
    exit 1
}

# visit PLAYER COMMAND starts what sshd would.
visit() {
    # shellcheck disable=SC2016 # for the inner shell to expand
    screen new-session -d -x 80 -y 24 env SSH_ORIGINAL_COMMAND="$2" sh -c \
        'trap : INT; glacis host --dir "$1" --player "$2"
        echo "left: $?"; sleep 60' sh "$dir" "$1"
}

leave() {
    screen send-keys C-c
    await 'left: '
    screen kill-server
    sleep 1
}

# begin PLAYER MAP DIFFICULTY leaves a save of the commands on its input.
begin() {
    glacis play "$2" --difficulty "$3" --seed 7 --lines --dir "$dir" \
        --player "$1" >/dev/null
}

# Only a game that ends in a visit is ranked.
finish() {
    visit "$1" resume
    await Paused
    screen send-keys Space '>' '>'
    await 'Victory\|Defeat\|Game over'
    leave
}

mkdir -p "$dir/maps"
printf 'idle = 600;\nsaves = 5;\n' >"$dir/host.cfg"
echo 'Welcome to the club.' >"$dir/message"
cp "$PINS/yard.cfg" "$dir/maps"
for name in ann Bob eve; do
    ssh-keygen -q -t ed25519 -N '' -C '' -f "$scratch/$name"
    glacis admin add-key $name "$scratch/$name.pub" --dir "$dir"
done
glacis admin ban eve --dir "$dir"

printf '%s\n' 'build gun 1 0' wave run wave | begin ann yard normal
finish ann
printf '%s\n' 'build gun 4 0' wave run 'rewind 1' wave run wave |
    begin Bob yard normal
finish Bob
printf '%s\n' 'build dart 3 5' wave wave wave 'wait 300' |
    begin Bob classic hard
finish Bob
echo 'wait 2860' | glacis sim sortie --script - \
    --record "$dir/players/ann/saves/sortie-000000000001.rec" >/dev/null
finish ann

{
    sed '/^# Wave 3$/,$d' "$TESTS/plans/meadow-normal.plan"
    printf '%s\n' wave 'wait 200'
} | begin ann meadow normal

visit ann ''
await Settings
screen send-keys Up Up Up Enter
await Look
screen send-keys Enter Down Down Enter Escape
sleep 1
leave
rm -r "$dir/live"
