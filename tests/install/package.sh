#!/bin/sh
# The Debian package installs, plays and removes cleanly, in a root of its own.
set -eu
source=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
package=$("$source/run" package)
cd "$scratch"

# What the machine has installed stands for what that root would have.
mkdir -p root admin/info admin/updates
awk -v RS= -v ORS='\n\n' '$2 != "glacis"' /var/lib/dpkg/status >admin/status
cp /var/lib/dpkg/info/format admin/info/
there() {
    PATH=$PATH:/usr/sbin:/sbin dpkg --force-not-root --instdir=root \
        --admindir=admin --log=log "$@" >output 2>&1 || {
        cat output >&2
        exit 1
    }
}

there --install "$package"
for file in man/man6/glacis.6.gz applications/glacis.desktop \
    bash-completion/completions/glacis; do
    test -s "root/usr/share/$file"
done
dpkg-deb --field "$package" Depends | grep -q libncursesw
# The project has no licence and no address yet.
lintian --allow-root --fail-on error --suppress-tags \
    no-copyright-file,malformed-contact,bogus-mail-host-in-debian-changelog \
    "$package" >output 2>&1 || {
    cat output >&2
    exit 1
}
root/usr/bin/glacis sim campaign:1 --bot greedy --dir store |
    grep -q 'event=end outcome=won'
there --purge glacis
test -z "$(find root ! -type d)"
echo "package: good"
