#!/usr/bin/env bash
# portable.sh BUILD_FOLDER ARCHIVE: packs both programs with Qt and the other libraries that a desktop may lack.
set -euo pipefail
build=$1 archive=$2
name=$(basename "$archive" .tar.gz)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
top=$stage/$name
qt=/usr/lib/qt6/bin/qtpaths6

# These belong to the system: they talk to its drivers, fonts, display server or certificates.
from_system='^(ld-linux.*|lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+|z|GL|GLX|GLdispatch|EGL|OpenGL|X11|X11-xcb|xcb|'
from_system+='fontconfig|freetype|harfbuzz|glib-2\.0|dbus-1|curl))\.so'

credit() {
  local package
  package=$({ dpkg-query -S "$1" || dpkg-query -S "${1#/usr}"; } 2>/dev/null | cut -d: -f1)
  install -Dm644 "/usr/share/doc/$package/copyright" "$top/share/doc/podwright/bundled/$package"
}

bundle_needs_of() {
  local needed path
  for needed in $(patchelf --print-needed "$1"); do
    [[ ! $needed =~ $from_system && ! -e $top/lib/$needed ]] || continue
    path=$(realpath "$(ldd "$1" | awk -v name="$needed" '$1 == name { print $3 }')")
    install -Dm644 "$path" "$top/lib/$needed"
    credit "$path"
    bundle_needs_of "$path"
    # shellcheck disable=SC2016 # the loader expands it
    patchelf --set-rpath '$ORIGIN' "$top/lib/$needed"
  done
}

cmake --install "$build" --prefix "$top" --strip >/dev/null
install -m644 "$(dirname "${BASH_SOURCE[0]}")/../../LICENSE" "$top/LICENSE"
for program in "$top"/bin/*; do
  bundle_needs_of "$program"
  patchelf --set-rpath "\$ORIGIN/../lib" "$program"
done
plugins=$("$qt" --query QT_INSTALL_PLUGINS)
for plugin in platforms/libq{xcb,offscreen}.so platforminputcontexts/lib{compose,ibus}platforminputcontextplugin.so; do
  install -Dm644 "$plugins/$plugin" "$top/plugins/$plugin"
  credit "$plugins/$plugin"
  bundle_needs_of "$plugins/$plugin"
  patchelf --set-rpath "\$ORIGIN/../../lib" "$top/plugins/$plugin"
done
install -Dm644 -t "$top/translations" "$("$qt" --query QT_INSTALL_TRANSLATIONS)"/qtbase_{de,ja}.qm
printf '[Paths]\nPrefix = ..\n' >"$top/bin/qt.conf"
tar -C "$stage" --owner=0 --group=0 --sort=name -czf "$archive" "$name"
