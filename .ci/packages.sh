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

# Debian's name for a package; then Homebrew's, dnf's, pacman's and apk's. A
# dash is none. Only Debian's have been tried.
OTHER_NAMES='gcc gcc gcc gcc gcc
libc6-dev - glibc-devel glibc musl-dev
ninja-build ninja ninja-build ninja samurai
pkg-config pkgconf pkgconf-pkg-config pkgconf pkgconf
libncurses-dev ncurses ncurses-devel ncurses ncurses-dev
libconfig-dev libconfig libconfig-devel libconfig libconfig-dev
check check check-devel check check-dev
libvterm-dev libvterm libvterm-devel libvterm libvterm-dev
ncurses-term ncurses ncurses-term ncurses ncurses-terminfo
locales - glibc-locale-source glibc -
libnss-wrapper - nss_wrapper nss_wrapper nss_wrapper
python3 python python3 python python3'

# Prints the line that would install these with this system's own tool.
advise() {
    column=2
    for tool in 'brew install' 'dnf install' 'pacman -S' 'apk add'; do
        if is_present command "${tool% *}"; then
            echo "Run this, and then try again:"
            printf '    %s' "$tool"
            for package; do
                echo "$OTHER_NAMES" | awk -v name="$package" -v n=$column '
                    $1 == name { name = $n; exit }
                    END { if (name != "-") printf " %s", name }'
            done
            echo
            return
        fi
        column=$((column + 1))
    done
    echo "Install these (Debian's names), then run this again: $*"
}

# Homebrew keeps its ncurses out of the way of the system's, which is too old.
if is_present command brew; then
    PKG_CONFIG_PATH=$(brew --prefix)/opt/ncurses/lib/pkgconfig:${PKG_CONFIG_PATH:-}
    export PKG_CONFIG_PATH
fi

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
    advise "$@" >&2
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
        command:asciinema:asciinema command:make:make "$@"
}

need_to_lint() {
    need_to_test command:clang-format:clang-format \
        command:clang-tidy:clang-tidy command:shellcheck:shellcheck \
        command:mandoc:mandoc command:mypy:mypy command:tsc:node-typescript \
        command:eslint:eslint
}
