# Visits to a server in a real terminal, for the scripts that make one's
# folder. They set `dir`, and then read this file.
# shellcheck shell=sh disable=SC2154 # dir
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# screen PLAYER COMMAND... gives tmux a command for that player's terminal.
screen() {
    socket=$scratch/$1.socket
    shift
    tmux -S "$socket" -f /dev/null "$@"
}

# await PLAYER PATTERN
await() {
    for _ in $(seq 300); do
        screen "$1" capture-pane -p | grep -q "$2" && return
        sleep 0.2
    done
    echo "'$2' never showed for $1" >&2
    screen "$1" capture-pane -p >&2
    screen "$1" kill-server
    exit 1
}

# visit PLAYER COMMAND starts what sshd would.
visit() {
    # shellcheck disable=SC2016 # for the inner shell to expand
    screen "$1" new-session -d -x 80 -y 24 \
        env SSH_ORIGINAL_COMMAND="$2" sh -c \
        'trap : INT; glacis host --dir "$1" --player "$2"
        echo "left: $?"; sleep 60' sh "$dir" "$1"
}

leave() {
    screen "$1" send-keys C-c
    await "$1" 'left: '
    screen "$1" kill-server
    sleep 1
}

# begin PLAYER ARGUMENT... leaves a save of the commands on its input.
begin() {
    player=$1
    shift
    glacis "$@" --lines --dir "$dir" --player "$player" >/dev/null
}

# Only a game that ends in a visit is ranked.
finish() {
    visit "$1" resume
    await "$1" Paused
    screen "$1" send-keys Space '>' '>' '>'
    await "$1" 'Victory\|Defeat\|Game over\|fallen'
    leave "$1"
}

add_players() {
    for name; do
        ssh-keygen -q -t ed25519 -N '' -C '' -f "$scratch/$name"
        glacis admin add-key "$name" "$scratch/$name.pub" --dir "$dir"
    done
}
