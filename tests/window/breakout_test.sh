#!/usr/bin/env bash
# A game from the title to a win, a loss and a new start, with real key presses.
# shellcheck source=tests/window/common.sh
source "$(dirname "$0")/common.sh"

# Flat colours that nothing else has, so that each thing can be found in a screenshot.
ball='#ff00ff' paddle='#00ff00' brick='#ff8000' selection='#0101fe'
cat >"$scratch/settings.json" <<JSON
{
  "window": { "width": 640, "height": 360 },
  "game": { "lives": 1 },
  "model": {
    "ball": { "r": 12, "speed": 200, "angle": 270, "minAngle": 0 },
    "paddle": { "pull": false },
    "bricks": { "rows": 1, "width": 300, "height": 40, "gap": 400 }
  },
  "view": {
    "glossy": false,
    "effects": false,
    "ball": { "color": "$ball", "style": "flat" },
    "paddle": { "color": "$paddle" },
    "brick": { "color": "$brick" },
    "colors": { "accent": "$selection" }
  }
}
JSON

is_left_of() { (($(left_of "$1") < $2)); }
is_right_of() { (($(left_of "$1") > $2)); }
is_above() { shows "$1" && (($(top_of "$1") < $2)); }
is_playing() { hides "$selection" && shows "$paddle"; }
has_record() { grep -qs '"bestScore":100' "$scratch/data/records.json"; }

start_game "$scratch/settings.json"
eventually "the title is up" shows "$selection"
xdotool key Return
eventually "Enter starts Breakout" is_playing
eventually "the wall stands" shows "$brick"

served_from=$(top_of "$ball")
xdotool key space
eventually "Space serves" is_above "$ball" $((served_from - 10))
xdotool key Escape
eventually "Esc pauses" shows "$selection"
sleep 3
has_record && fail "the game went on during the pause"
xdotool key Escape
eventually "the brick breaks, and the score is recorded" has_record
eventually "the game is won" shows "$selection"

xdotool key Return
eventually "it can be played again" is_playing
eventually "the wall stands again" shows "$brick"
middle=$(left_of "$paddle")
xdotool keydown Right
eventually "the right arrow moves the paddle" is_right_of "$paddle" $((middle + 100))
xdotool keyup Right key space keydown Left
eventually "the left arrow moves it back" is_left_of "$paddle" $((middle - 100))
xdotool keyup Left
eventually "the ball is missed, and the game is lost" shows "$selection"
xdotool key Return
eventually "it can be played once more" is_playing

stop_game
[[ ! -s $scratch/errors ]] || fail "standard error is not empty"
