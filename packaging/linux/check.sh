#!/usr/bin/env bash
# check.sh packages FOLDER   validates the .deb and the archive, unpacks each, and uses both programs
# check.sh clone REPOSITORY  builds and installs a clone of the last commit, and uses both programs
# All of it happens in a temporary folder, with a display and a home folder of its own.
set -euo pipefail
mode=$1 source=$(realpath "$2")
scratch=$(mktemp -d)
started=()
trap 'kill "${started[@]}" 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
  echo "check: $*" >&2
  exit 1
}

# eventually WHAT COMMAND...
eventually() {
  local what=$1 deadline=$((SECONDS + 60))
  shift
  until "$@" >/dev/null 2>&1; do
    ((SECONDS < deadline)) || fail "$what"
    sleep 0.3
  done
}

start_display() {
  Xvfb -displayfd 3 -screen 0 1366x768x24 -nolisten tcp 3>display 2>/dev/null &
  started+=($!)
  eventually "Xvfb did not start" test -s display
  DISPLAY=:$(<display)
  export DISPLAY
}

validate() {
  local share=$1/share page
  desktop-file-validate "$share/applications/podwright.desktop"
  appstreamcli validate --no-net "$share"/metainfo/*.xml
  for page in "$share"/man/man1/*; do
    [[ -z $(LC_ALL=C.UTF-8 man --warnings -l "$page" 2>&1 >/dev/null) ]] || fail "man warns about $page"
  done
  shellcheck "$share/bash-completion/completions/podwright-cli"
  zsh -n "$share/zsh/vendor-completions/_podwright-cli"
  fish --no-config --no-execute "$share/fish/vendor_completions.d/podwright-cli.fish"
}

use_command_line() {
  local cli=(env -i HOME="$PWD" "$1/bin/podwright-cli") examples=$1/share/doc/podwright/examples
  "${cli[@]}" check --strict -f "$examples/aks.yaml" --nodes "$examples/aks-pools.yaml" >/dev/null
  "${cli[@]}" preview pod -f "$examples/aks.yaml" --instance-type 14CPU-52GB >pod.txt
  grep -q ml-platform pod.txt || fail "the preview lacks the patch"
  sed 's/52Gi/52GB/' "$examples/aks.yaml" >mistaken.yaml
  "${cli[@]}" report -f mistaken.yaml --against "$examples/aks.yaml" --format html >report.html
  grep -q 52GB report.html || fail "the report lacks the change"
}

fix_and_save() {
  xdotool windowfocus --sync "$1" key Escape F8 ctrl+period sleep 1 key Return sleep 1 \
    windowfocus --sync "$1" key ctrl+s sleep 0.5
  grep -q 'memory: 52G\(i\|$\)' mistaken.yaml
}

use_window() {
  env -i HOME="$PWD" DISPLAY="$DISPLAY" LC_ALL=C.UTF-8 XDG_RUNTIME_DIR="$scratch" "$1/bin/podwright" mistaken.yaml &
  local program=$!
  started+=("$program")
  eventually "no window opened" xdotool search --onlyvisible --name mistaken.yaml
  eventually "the window did not fix and save the file" fix_and_save "$(xdotool search --onlyvisible --name mistaken.yaml)"
  if [[ -d $1/plugins ]] && grep '/libQt6\|/qt6/plugins' "/proc/$program/maps" | grep -v "$1"; then
    fail "the archive uses the system's Qt"
  fi
  kill "$program"
  wait "$program" || true
}

use() {
  cd "$(mktemp -d -p "$scratch")"
  use_command_line "$1"
  use_window "$1"
  cd "$scratch"
  echo "check: both programs work from $2"
}

start_display
if [[ $mode == clone ]]; then
  git clone -q "file://$source" clone
  cmake -S clone --preset release -DPODWRIGHT_TESTS=OFF >/dev/null
  cmake --build clone/build/release >/dev/null
  cmake --install clone/build/release --prefix "$scratch/prefix" >/dev/null
  rm -rf clone
  use "$scratch/prefix" "cmake --install of a clone"
  exit
fi
lintian --fail-on error,warning "$source"/*.deb
apt-get install --simulate -qq "$source"/*.deb >/dev/null
dpkg-deb --extract "$source"/*.deb deb
validate deb/usr
use "$scratch/deb/usr" "the .deb"
mkdir "portable folder"
tar -C "portable folder" --strip-components=1 -xf "$source"/*.tar.gz
use "$scratch/portable folder" "the archive"
