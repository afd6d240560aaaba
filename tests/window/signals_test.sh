#!/usr/bin/env bash
# SIGTERM saves the game and finishes the replay; SIGKILL leaves the last autosave.
# shellcheck source=tests/window/common.sh
source "$(dirname "$0")/common.sh"

state_of() { "$program" simulate --data-dir "$scratch/data" "$@"; }
has_save() { state_of --resume --seconds 0 >/dev/null 2>&1; }

start_game --mode sandbox --record "$scratch/replay"
xdotool key Prior Prior
sleep 0.5
stop_game
[[ $(state_of --resume --seconds 0) == "$(state_of --replay "$scratch/replay")" ]] ||
  fail "the save and the replay end in different states"

rm -r "$scratch/data"
start_game --mode breakout --autoplay --seed 4 --set game.fps=100
eventually "the game saves by itself" has_save
kill -KILL "$game"
game=
resumed=$(state_of --resume --autoplay --seconds 5)
seconds=$(grep -o '"seconds":[0-9.]*' <<<"$resumed" | cut -d : -f 2)
[[ $resumed == "$(state_of --mode breakout --autoplay --seed 4 --set game.fps=100 --seconds "$seconds")" ]] ||
  fail "the resumed game differs from one that never stopped"
