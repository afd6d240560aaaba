#!/usr/bin/env bash
# Paints a level with real keys and a real mouse, saves it, and plays it.
# shellcheck source=tests/window/common.sh
source "$(dirname "$0")/common.sh"

# A flat colour that only the ball has, so that a screenshot tells play from the editor.
ball='#ff00ff'
cat >"$scratch/settings.json" <<JSON
{
  "window": { "width": 640, "height": 360 },
  "view": { "glossy": false, "effects": false, "ball": { "color": "$ball", "style": "flat" } }
}
JSON

has_row() { grep -qsF "\"$1\"" "$scratch/mine.json"; }
is_above() { shows "$1" && (($(top_of "$1") < $2)); }

start_game --config "$scratch/settings.json" --edit "$scratch/mine.json"
xdotool key space Right Right space ctrl+s
eventually "the keys paint, and Ctrl+S saves" has_row "d.d..........."

xdotool key 2 mousemove --window "$window" 150 130 mousedown 1 mousemove --window "$window" 440 130 mouseup 1
xdotool click 3 key ctrl+s
eventually "a drag paints a row, and the right button erases" has_row "eeeeeeeeeeeee."

xdotool key p
eventually "P plays the level" shows "$ball"
served_from=$(top_of "$ball")
xdotool key space
eventually "Space serves" is_above "$ball" $((served_from - 10))
xdotool key Escape
eventually "Esc returns to the editor" hides "$ball"
xdotool key ctrl+z ctrl+s
eventually "the history is still there" has_row "eeeeeeeeeeeeee"
stop_game
[[ ! -e $scratch/data/records.json ]] || fail "test play made a record"
[[ ! -s $scratch/errors ]] || fail "standard error is not empty"

start_game --config "$scratch/settings.json" --levels "$scratch/data/levels/mine.json"
eventually "the game plays the set from the player's folder" shows "$ball"
stop_game
[[ ! -s $scratch/errors ]] || fail "standard error is not empty"
