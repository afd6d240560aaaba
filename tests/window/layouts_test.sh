#!/usr/bin/env bash
# The default keys keep their places on French, German and Russian keyboards, for two players at once.
# shellcheck source=tests/window/common.sh
source "$(dirname "$0")/common.sh"

paddle='#00ff00'
# X key codes: the place of W on a US keyboard, and the down arrow.
upper_left_key=25 down_arrow=116

has_paddles_at_both_ends() { (($(box_of "$paddle" | cut -d ' ' -f 4) > 300)); }

for layout in fr de ru; do
  eventually "the window manager is up" has_window_manager
  setxkbmap "$layout"
  start_game --mode pong --set game.opponent=human --set window.width=640 --set window.height=360 \
    --set view.glossy=false --set view.paddle.color="$paddle"
  eventually "$layout: the paddles stand" shows "$paddle"
  has_paddles_at_both_ends && fail "the paddles did not start in the middle"
  xdotool keydown "$upper_left_key" keydown "$down_arrow"
  eventually "$layout: one paddle goes up while the other goes down" has_paddles_at_both_ends
  xdotool keyup "$upper_left_key" keyup "$down_arrow"
  stop_game
done
