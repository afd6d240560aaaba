"""The sound effects. Their tunes come from C major pentatonic, so they agree with each other."""

from collections.abc import Callable
from typing import NamedTuple

from effects import ball, boss, devices, jingles, perks, powers
from synth import Signal


class Effect(NamedTuple):
    name: str
    render: Callable[[], Signal]
    trim_db: float = 0  # relative to the loudness that all effects share


# The effects heard most often are trimmed, so that they do not tire the ear. Great moments are raised.
EFFECTS = (
    Effect("paddle", ball.paddle),
    Effect("wall", ball.wall, trim_db=-5),
    Effect("brick", ball.brick),
    Effect("crack", ball.crack),
    Effect("metal", ball.metal),
    Effect("explosion", ball.explosion),
    Effect("grow", ball.grow),
    Effect("serve", ball.serve),
    Effect("goodPickup", powers.good_pickup),
    Effect("badPickup", powers.bad_pickup),
    Effect("shot", powers.shot, trim_db=-6),
    Effect("lightning", powers.lightning),
    Effect("smash", powers.smash, trim_db=2),
    Effect("whiff", powers.whiff, trim_db=-7),
    Effect("pull", powers.pull, trim_db=-2),
    Effect("zap", perks.zap, trim_db=-7),
    Effect("beam", perks.beam, trim_db=-2),
    Effect("ignite", perks.ignite, trim_db=-5),
    Effect("hatch", perks.hatch, trim_db=-6),
    Effect("perk", perks.perk),
    Effect("bumper", devices.bumper),
    Effect("portal", devices.portal),
    Effect("gate", devices.gate),
    Effect("snap", devices.snap),
    Effect("bossRoar", boss.boss_roar, trim_db=1),
    Effect("bossHit", boss.boss_hit),
    Effect("bossDeath", boss.boss_death, trim_db=2),
    Effect("warning", boss.warning),
    Effect("stun", boss.stun),
    Effect("lost", jingles.lost),
    Effect("goal", jingles.goal),
    Effect("levelClear", jingles.level_clear),
    Effect("worldClear", jingles.world_clear, trim_db=1),
    Effect("win", jingles.win),
    Effect("gameOver", jingles.game_over),
    Effect("menuMove", jingles.menu_move, trim_db=-5),
    Effect("menuSelect", jingles.menu_select),
    Effect("countdown", jingles.countdown),
)
