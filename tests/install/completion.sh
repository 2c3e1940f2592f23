#!/bin/sh
# Checks the bash completion against the program: completion.sh GLACIS SCRIPT
set -eu
glacis=$1
script=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export HOME="$scratch" XDG_DATA_HOME="$scratch"

# What Tab offers after these words, the last of which is being typed.
offers() {
    # shellcheck disable=SC2016 # for bash to expand
    bash --norc -c '. "$1"; shift
        COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
        _glacis "$1" "${!#}"; printf "%s\n" "${COMPREPLY[@]}"' \
        bash "$script" "$glacis" "$@"
}

expect() {
    wanted=$1
    shift
    offers "$@" | grep -qxF -e "$wanted" || {
        echo "completion: 'glacis $*' doesn't offer $wanted" >&2
        exit 1
    }
}

# Arguments are the words before the option.
expect_options() {
    offers "$@" -- | sort >offered
    "$glacis" "$@" --help | awk '$1 ~ /^--/ { print $1 }' | sort >listed
    grep -qx -e --help listed
    diff listed offered
}

"$glacis" --help | awk '$1 == "glacis" && /^  glacis [^ ]/ { print $2 }' \
    >commands
grep -qx play commands
offers '' | diff commands -
expect_options
while read -r command; do
    expect_options "$command"
done <commands

mkdir -p folder glacis/maps
# shellcheck disable=SC2016 # a name, and never to be run
odd='$(>ran).cfg'
"$glacis" export folder >/dev/null
cp folder/starter.cfg "glacis/maps/$odd"
cp folder/starter.cfg 'two words.cfg'
expect classic play cl
expect classic --seed 3 play --ascii ''
expect classic edit new.cfg --from ''
expect play --dir folder pl
expect hard sim classic --difficulty ''
expect greedy sim --bot = g
expect loop learn lo
expect folder export f
expect mark lab ''
expect folder lab mark f
expect mouse lab check folder m
expect folder arena f
expect remove-score admin rem
expect 'two words.cfg' check tw
expect 'two words.cfg' check 'two\ w'
expect coppice play campaign : cop
expect coppice sim campaign :
expect coppice arena folder --maps campaign : cop
expect campaign balance cam
expect add pack a
expect folder pack add f
expect site admin si
expect witch siege --commander w
expect "$odd" play ''
[ ! -e ran ]
[ -z "$(offers sim --seed '')" ]
