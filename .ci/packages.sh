# shellcheck shell=sh
# Finds out which packages are missing, and installs them where it can.

is_present() {
    case $1 in
    command) command -v "$2" ;;
    library) pkg-config --exists "$2" ;;
    file) test -f "$2" ;;
    terminal) infocmp "$2" ;;
    header) echo "#include <$2>" | "${CC:-cc}" -E - ;;
    esac >/dev/null 2>&1
}

install_packages() {
    as_root=
    [ "$(id -u)" = 0 ] || as_root=sudo
    if is_present command apt-get && is_present command "${as_root:-env}"; then
        echo "Installing: $*" >&2
        # One unreachable source fails the update, but needn't stop us.
        $as_root apt-get update -qq >&2 </dev/null || true
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
            --no-install-recommends "$@" >&2 </dev/null && return
    fi
    echo "Install these (Debian's names), then run this again: $*" >&2
    exit 1
}

# Each argument is HOW:WHAT:PACKAGE, with a HOW that is_present knows.
need() {
    missing=
    for each; do
        rest=${each#*:}
        is_present "${each%%:*}" "${rest%:*}" || missing="$missing ${rest#*:}"
    done
    # shellcheck disable=SC2086 # a list of words
    [ -z "$missing" ] || install_packages $missing
}

need_to_build() {
    need "command:${CC:-cc}:gcc" header:stdio.h:libc6-dev \
        command:meson:meson command:ninja:ninja-build \
        command:pkg-config:pkg-config library:ncursesw:libncurses-dev \
        library:libconfig:libconfig-dev "$@"
}

need_to_test() {
    need_to_build library:check:check library:vterm:libvterm-dev \
        terminal:putty:ncurses-term command:tmux:tmux \
        file:/usr/share/i18n/locales/tr_TR:locales \
        library:nss_wrapper:libnss-wrapper command:python3:python3 \
        command:asciinema:asciinema "$@"
}

need_to_lint() {
    need_to_test command:clang-format:clang-format \
        command:clang-tidy:clang-tidy command:shellcheck:shellcheck \
        command:mandoc:mandoc command:mypy:mypy
}
