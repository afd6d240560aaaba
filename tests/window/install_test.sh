#!/usr/bin/env bash
# An installed game runs from anywhere, gives the player an init.json, and keeps it through an upgrade.
# shellcheck source=tests/window/common.sh
source "$(dirname "$0")/common.sh"

build_folder=$(dirname "$program")
prefix="$scratch/Spiele ä"
install_game() { cmake --install "$build_folder" --prefix "$prefix" >/dev/null; }
export XDG_CONFIG_HOME=$scratch/config
settings=$XDG_CONFIG_HOME/minipong/init.json

start_game
stop_game
[[ ! -e $XDG_CONFIG_HOME/minipong ]] || fail "a game in a checkout copied its settings"

install_game
ln -s "$prefix/bin/minipong" "$scratch/link"
program=$scratch/link
cd /
"$program" simulate --seconds 1 >/dev/null || fail "the installed game does not find its files"
[[ ! -e $settings ]] || fail "simulate stored settings"

start_game --mode minipong --set view.glossy=false
cmp "$settings" "$prefix/share/minipong/config/init.json" || fail "the first launch left no init.json"
[[ -e $XDG_CONFIG_HOME/minipong/init.schema.json ]] || fail "init.json lacks its schema"
echo '{"view": {"paddle": {"color": "#00ff00"}}}' >"$settings"
eventually "the game follows the player's init.json" shows '#00ff00'
stop_game

rm -r "$prefix"
install_game
start_game --mode minipong --set view.glossy=false
eventually "an upgrade keeps the player's init.json" shows '#00ff00'
stop_game
[[ $("$program" check) == "$settings: valid settings" ]] || fail "check reads other settings than the game"

for option in $({ "$program" --help && "$program" check --help && "$program" simulate --help; } | grep -o -- '--[a-z-]*'); do
  zgrep -qF -- "${option//-/\\-}" "$prefix/share/man/man6/minipong.6.gz" || fail "the man page lacks $option"
  grep -qF -- "$option" "$prefix/share/doc/minipong/docs/command-line.md" || fail "the manual lacks $option"
done
