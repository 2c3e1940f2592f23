# shellcheck shell=bash
# Completion for glacis(6). The subcommands, their options and what each takes
# are read from the program's own --help.

# Offers the lines of standard input that start with the word. They may be
# names of files, which compgen -W would expand.
_glacis_offer() {
    local line
    while IFS= read -r line; do
        [[ $line == "$word"* ]] && COMPREPLY+=("${line#"$pack"}")
    done
}

# The lab names its exercises when it is given one that doesn't exist.
_glacis_lab() {
    case " ${COMP_WORDS[*]:1:COMP_CWORD-1} " in
    *' check '* | *' hint '*)
        "$program" lab hint '?' 2>&1 | sed -n 's/.*the choices are //p' |
            tr -s ', ' '\n'
        ;;
    *' new '* | *' mark '*) ;;
    *) "$program" lab --help | sed -n 's/^  glacis lab \([a-z]\{1,\}\).*/\1/p' ;;
    esac
    compgen -d -- "$word"
}

# Offers what stands for a placeholder of the help, such as MAP.
_glacis_fill() {
    case $1 in
    *MAP*)
        "$program" maps ${pack:+"${pack%:}"} 2>/dev/null | sed 's/ .*//'
        printf '%s\n' daily random: siege: campaign: coop: versus:
        [[ $1 != *PACK* ]] || _glacis_fill PACK
        compgen -f -- "$word"
        ;;
    *LESSON*)
        "$program" learn --list 2>/dev/null | sed 's/ .*//'
        compgen -f -- "$word"
        ;;
    *DIR\|TASK*) _glacis_lab ;;
    *TASK*)
        "$program" admin 2>&1 | sed -n 's/^  glacis admin \([a-z-]*\).*/\1/p'
        compgen -f -- "$word"
        ;;
    *PACK*)
        printf '%s\n' campaign coop versus
        "$program" pack list 2>/dev/null | sed 's/ .*//'
        ;;
    *FILE* | *PROGRAM*) compgen -f -- "$word" ;;
    *DIR*) compgen -d -- "$word" ;;
    esac
}

_glacis_value() {
    case $1 in
    --difficulty) printf '%s\n' easy normal hard ;;
    --with) "$program" cards 2>/dev/null | sed -n 's/ *kind=.*//p' ;;
    --commander) "$program" commanders | sed 's/ .*//' && echo none ;;
    --seats) printf '%s\n' 2 3 4 ;;
    --rank) seq 0 10 ;;
    --challenge) printf '%s\n' 1 2 ;;
    --bot) printf '%s\n' idle random greedy ace ;;
    --maps) _glacis_fill MAP ;;
    --size) printf '%s\n' 80x24 140x44 ;;
    --look) printf '%s\n' rich plain mono ;;
    --baud) printf '%s\n' auto off 2400 9600 19200 38400 ;;
    *) _glacis_fill "$2" ;;
    esac
}

# The placeholder that follows a phrase of the help, if one does.
_glacis_takes() {
    local rest=${help#*$'\n'"  $1 "}
    [[ $rest == "$help" ]] || printf '%s' "${rest%% *}"
}

_glacis_words() {
    local help command='' option='' i
    help=$("$program" --help 2>/dev/null) || return
    for ((i = 1; i < current; i++)); do
        if [[ $option ]]; then
            [[ ${COMP_WORDS[i]} == = ]] || option=
        elif [[ ${COMP_WORDS[i]} != -* ]]; then
            command=${command:-${COMP_WORDS[i]}}
        elif [[ $(_glacis_takes "${COMP_WORDS[i]}") ]]; then
            option=${COMP_WORDS[i]}
        fi
    done
    if [[ $option ]]; then
        _glacis_value "$option" "$(_glacis_takes "$option")"
    elif [[ $word == -* ]]; then
        "$program" ${command:+"$command"} --help 2>/dev/null |
            sed -n 's/^  \(--[a-z-]*\).*/\1/p'
    elif [[ $command == pack ]]; then
        case ${COMP_WORDS[current - 1]} in
        add) _glacis_fill DIR ;;
        remove) "$program" pack list 2>/dev/null | sed 's/ .*//' ;;
        *) printf '%s\n' add list remove ;;
        esac
    elif [[ $command ]]; then
        _glacis_fill "$(_glacis_takes "glacis $command")"
    else
        sed -n 's/^  glacis \([a-z][a-z-]*\).*/\1/p' <<<"$help"
    fi
}

_glacis() {
    local program=${1/#\~\//$HOME/} current=$COMP_CWORD pack='' word
    # shellcheck disable=SC2162 # it takes the backslash out of "two\ words"
    IFS= read word <<<"$2"
    # Bash cuts PACK:MAP into three words, and completes only the last.
    if [[ ${COMP_WORDS[current]} == : ]]; then
        pack=${COMP_WORDS[--current]}: word=
    elif [[ ${COMP_WORDS[current - 1]} == : ]]; then
        pack=${COMP_WORDS[current -= 2]}:
    fi
    word=$pack$word
    COMPREPLY=()
    _glacis_offer < <(_glacis_words)
    [[ ${COMPREPLY[*]} != *: ]] || compopt -o nospace 2>/dev/null
    return 0
}

complete -o filenames -F _glacis glacis
