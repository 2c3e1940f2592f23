#!/bin/sh
# Writes a Debian package of a build into its folder, and prints its path.
#
#   debian.sh BUILD_DIR
set -eu
source=$(cd "$(dirname "$0")/.." && pwd)
build=$(cd "$1" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
umask 022

# The game has its data inside it, so it runs from any prefix.
DESTDIR=$work/stage meson install -C "$build" --quiet --no-rebuild >&2
program=$(find stage -path '*/bin/glacis')
mkdir -p root/DEBIAN debian
mv "${program%/bin/glacis}" root/usr
strip root/usr/bin/glacis
find root/usr/share/man -type f -exec gzip -9n {} +

# dpkg-shlibdeps insists on this file, though it needs nothing from it.
echo 'Source: glacis' >debian/control
depends=$(dpkg-shlibdeps -O root/usr/bin/glacis)
version=$(root/usr/bin/glacis --version | sed 's/.* //')
architecture=$(dpkg --print-architecture)

# Debian wants a changelog of its own form, and calls ours NEWS.
docs=root/usr/share/doc/glacis
mkdir -p $docs
gzip -9n <"$source/CHANGELOG.md" >$docs/NEWS.gz
gzip -9n >$docs/changelog.gz <<END
glacis ($version) unstable; urgency=medium

  * NEWS.gz says what to know when upgrading.

 -- The glacis project <>  $(date -R -r "$source/CHANGELOG.md")
END

# The section "games" would need /usr/games. That is not on root's path, and
# servers name /usr/bin/glacis in sshd's settings.
cat >root/DEBIAN/control <<END
Package: glacis
Version: $version
Architecture: $architecture
Maintainer: The glacis project
Installed-Size: $(du -sk root/usr | cut -f1)
Depends: ${depends#shlibs:Depends=}
Suggests: ncurses-term, openssh-server
Section: misc
Priority: optional
Description: tower defence for a terminal
 A campaign, a roguelike run, co-op and versus, on anything from a VT100 to
 a modern terminal with a mouse.
END
(cd root && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)

package=$build/glacis_${version}_$architecture.deb
dpkg-deb --root-owner-group --build root "$package" >/dev/null
echo "$package"
