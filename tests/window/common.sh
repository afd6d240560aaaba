# Drives the real game in a real window. Sourced by each test, which ctest runs on a fresh X server with
# the program as its argument.
# shellcheck shell=bash
set -euo pipefail

program=$1
scratch=$(mktemp -d)
openbox >/dev/null 2>&1 &
window_manager=$!
trap 'kill "$window_manager" ${game:-} 2>/dev/null; rm -rf "$scratch"' EXIT

fail() {
  echo "FAILED: $*"
  cat "$scratch/errors"
  exit 1
}

# eventually WHAT COMMAND...: waits up to 30 s for the command to succeed.
eventually() {
  local what=$1 deadline=$((SECONDS + 30))
  shift
  until "$@"; do
    ((SECONDS < deadline)) || fail "$what"
    sleep 0.05
  done
  echo "ok: $what"
}

has_focus() { [[ $(xdotool getactivewindow 2>/dev/null) == "$window" ]]; }
has_window_manager() { xdotool get_num_desktops >/dev/null 2>&1; }

start_game() {
  eventually "the window manager is up" has_window_manager
  "$program" --data-dir "$scratch/data" "$@" 2>"$scratch/errors" &
  game=$!
  window=$(timeout 30 xdotool search --sync --onlyvisible --pid "$game" | head -n 1)
  eventually "the window has the focus" has_focus
}

stop_game() {
  kill "$game"
  wait "$game" || fail "the game did not exit cleanly"
  game=
}

# box_of COLOUR: prints "x y width height" around the pixels of exactly that colour; zeros if there are none.
box_of() {
  import -silent -window "$window" -depth 8 rgb:"$scratch/shot" 2>/dev/null
  convert -size "$(xdotool getwindowgeometry "$window" | sed -n 's/.*Geometry: //p')" -depth 8 rgb:"$scratch/shot" \
    -fill black +opaque "$1" -bordercolor black -border 1 -format '%@' info: 2>/dev/null |
    awk -F '[x+]' '{ if ($1 == 0) print 0, 0, 0, 0; else print $3, $4, $1, $2 }'
}

shows() { [[ $(box_of "$1") != "0 0 0 0" ]]; }
hides() { ! shows "$1"; }
left_of() { box_of "$1" | cut -d ' ' -f 1; }
top_of() { box_of "$1" | cut -d ' ' -f 2; }
