#!/usr/bin/env bash
# The accelerated renderer draws the same picture as the software one. With no GPU, llvmpipe stands in.
# shellcheck source=tests/window/common.sh
source "$(dirname "$0")/common.sh"

shoot() { import -silent -window "$window" -depth 8 "$1"; }
has_settled() {
  shoot "$scratch/earlier.ppm" && sleep 0.3 && shoot "$1" &&
    cmp -s "$scratch/earlier.ppm" "$1" && ! cmp -s "$scratch/before-key.ppm" "$1"
}

# compare_on NAME KEY ARGUMENTS...: the key must lead to a picture that stands still.
compare_on() {
  local name=$1 key=$2 renderer differing
  shift 2
  for renderer in software gpu; do
    rm -rf "$scratch/data"
    start_game --seed 1 --set window.renderer="$renderer" "$@"
    eventually "the first frame is there" shows '#eef1ff'
    shoot "$scratch/before-key.ppm"
    xdotool key "$key"
    eventually "$name stands still with $renderer" has_settled "$scratch/$renderer.ppm"
    if [[ $renderer == gpu ]]; then grep -q 'libGL\|libEGL' "/proc/$game/maps" || fail "OpenGL is not in use"; fi
    stop_game
  done
  # The two round their blends differently.
  differing=$(compare -metric AE -fuzz 4% "$scratch/software.ppm" "$scratch/gpu.ppm" null: 2>&1 || true)
  ((differing < 1000)) || fail "$name: $differing of 921,600 pixels differ"
  echo "$name: $differing pixels differ"
}

# A seek past the end of a replay stops at the same moment, however fast the machine is.
compare_replay() {
  "$program" simulate --autoplay --seconds 4 --record "$scratch/$1.json" "${@:2}" >/dev/null
  compare_on "$1" Right --replay "$scratch/$1.json"
}

compare_replay breakout --level 12
compare_replay turned --preset psycho-breakout --mode breakout
compare_replay tilted --preset tilt --mode minipong
# The backdrop's life would stop at another moment each time.
compare_on menu Escape --mode minipong --set view.reducedMotion=true
compare_on editor Right --edit "$(dirname "$0")/../../assets/levels/campaign.json"
