"""The sound effects. Their notes come from C major pentatonic, so they agree with the music."""

from collections.abc import Callable
from typing import NamedTuple

from instruments import Instrument, Partial, bell, marimba, pluck, reed, struck
from synth import Signal, decay, fade, glide, mix, noise, pitch, sine


class Effect(NamedTuple):
    name: str
    render: Callable[[], Signal]
    trim_db: float = 0  # relative to the loudness that all effects share


def burst(low: float, high: float, seconds: float) -> Signal:
    """A quickly fading band of noise: the contact sound of a hit."""
    hiss = noise(low, high, seconds, seed=2) * decay(seconds / 4, seconds)
    return fade(hiss, attack=0.002, release=seconds / 2)


def run(instrument: Instrument, notes: str, step: float, ring: float) -> Signal:
    """Notes that start `step` seconds apart and each sound for `ring` seconds."""
    return mix(*((i * step, instrument(pitch(note), ring)) for i, note in enumerate(notes.split())))


def paddle() -> Signal:
    seconds = 0.14
    # A fast drop in pitch is what turns a beep into a pock.
    frequency = glide(pitch("G4"), pitch("G3"), 0.005, seconds)
    body = struck(frequency, seconds, Partial(1, 1, 0.28), Partial(2, 0.55, 0.2), Partial(3, 0.2, 0.1),
                  attack=0.002)
    return mix((0, body), (0, 0.08 * burst(600, 1800, 0.02)))


def wall() -> Signal:
    seconds = 0.07
    frequency = glide(pitch("G5"), pitch("D5"), 0.003, seconds)
    return struck(frequency, seconds, Partial(1, 1, 0.2), Partial(2, 0.15, 0.1), attack=0.002)


def brick() -> Signal:
    # Streaks replay this up to five times as fast, so it must hold nothing above 4 kHz or it would alias.
    return marimba(pitch("C4"), 0.29)


def crack() -> Signal:
    knock = struck(pitch("E4"), 0.12, Partial(1, 1, 0.24), Partial(2.67, 0.5, 0.14), attack=0.002)
    splinter = burst(1000, 3200, 0.04)
    return mix((0, knock), (0, 0.25 * splinter), (0.026, 0.3 * splinter))


def metal() -> Signal:
    # 2.76 and 5.4 are the modes of a free steel bar; the near-unison partial makes it shiver.
    return struck(pitch("A5"), 0.25, Partial(0.5, 0.5, 0.12), Partial(1, 1, 0.24), Partial(1.02, 0.3, 0.24),
                  Partial(2.76, 0.4, 0.16), Partial(5.4, 0.1, 0.07), attack=0.0015)


def explosion() -> Signal:
    seconds = 0.29
    frequency = glide(pitch("E3"), pitch("A1"), 0.04, seconds)
    thump = struck(frequency, seconds, Partial(1, 1, 0.26), Partial(2, 0.4, 0.2), attack=0.006)
    # Much of the energy is noise, which piles up more gently than a tone when blasts overlap.
    return mix((0, thump), (0, 0.5 * burst(120, 750, seconds)))


def grow() -> Signal:
    def bubble(frequency: float, seconds: float) -> Signal:
        rising = glide(0.6 * frequency, frequency, 0.018, seconds)
        return struck(rising, seconds, Partial(1, 1, 0.4), Partial(2, 0.2, 0.3), attack=0.025)

    return run(bubble, "A3 D4 G4", step=0.07, ring=0.14)


def serve() -> Signal:
    seconds = 0.16
    return pluck(glide(pitch("C4"), pitch("C5"), 0.02, seconds), seconds)


def lost() -> Signal:
    seconds = 0.45
    sinking = reed(glide(pitch("D4"), pitch("A2"), 0.1, seconds), seconds)
    return mix((0, reed(pitch("E4"), 0.16)), (0.11, sinking))


def goal() -> Signal:
    # Open fifths are neither happy nor sad, because either side may have scored.
    return mix((0, run(pluck, "G3 D4", step=0, ring=0.16)), (0.11, run(pluck, "C4 G4 C5", step=0, ring=0.44)))


def good_pickup() -> Signal:
    return run(bell, "E5 G5 C6", step=0.05, ring=0.19)


def bad_pickup() -> Signal:
    falling = run(reed, "D4 A3", step=0.1, ring=0.19)
    flutter = 1 + 0.45 * sine(32, 0.29)
    return falling * flutter


def shot() -> Signal:
    seconds = 0.07
    frequency = glide(pitch("A6"), pitch("A4"), 0.018, seconds)
    return struck(frequency, seconds, Partial(1, 1, 0.3), Partial(2, 0.12, 0.15), attack=0.002)


def lightning() -> Signal:
    seconds = 0.22
    # Shaking the pitch at an audible rate gives the buzz of an arc.
    frequency = glide(pitch("E6"), pitch("E4"), 0.05, seconds) * (1 + 0.3 * sine(pitch("A2"), seconds))
    arc = struck(frequency, seconds, Partial(1, 1, 0.35), Partial(2, 0.35, 0.25))
    sparks = burst(2000, 5000, seconds) * sine(pitch("A0"), seconds) ** 4
    return arc + 0.35 * sparks


def level_clear() -> Signal:
    return mix((0, run(bell, "C5 D5 E5 G5", step=0.08, ring=0.35)),
               (0.34, 0.7 * run(bell, "C4 E5 C6", step=0.01, ring=0.62)))


def win() -> Signal:
    return mix((0, run(pluck, "G4 C5 E5", step=0.1, ring=0.3)),
               (0.3, run(bell, "A5", step=0, ring=0.4)),
               (0.5, run(bell, "G5", step=0, ring=0.3)),
               (0.62, 0.55 * run(pluck, "C3 G3 E4", step=0, ring=0.8)),
               (0.62, 0.6 * run(bell, "C6 E6", step=0.05, ring=0.75)))


def game_over() -> Signal:
    return mix((0, run(reed, "E4 D4 C4", step=0.19, ring=0.32)),
               (0.6, 0.6 * run(reed, "A2 E3 A3", step=0, ring=0.7)))


def menu_move() -> Signal:
    return struck(pitch("G5"), 0.05, Partial(1, 1, 0.35), Partial(0.5, 0.4, 0.35), attack=0.004)


def menu_select() -> Signal:
    return run(marimba, "G4 C5", step=0.06, ring=0.15)


def countdown() -> Signal:
    seconds = 0.15
    beep = sine(pitch("E5"), seconds) + 0.12 * sine(pitch("E6"), seconds)
    return fade(beep, attack=0.006, release=0.08)


# The effects heard most often are trimmed, so that they do not tire the ear.
EFFECTS = (
    Effect("paddle", paddle),
    Effect("wall", wall, trim_db=-5),
    Effect("brick", brick),
    Effect("crack", crack),
    Effect("metal", metal),
    Effect("explosion", explosion),
    Effect("grow", grow),
    Effect("serve", serve),
    Effect("lost", lost),
    Effect("goal", goal),
    Effect("goodPickup", good_pickup),
    Effect("badPickup", bad_pickup),
    Effect("shot", shot, trim_db=-6),
    Effect("lightning", lightning),
    Effect("levelClear", level_clear),
    Effect("win", win),
    Effect("gameOver", game_over),
    Effect("menuMove", menu_move, trim_db=-5),
    Effect("menuSelect", menu_select),
    Effect("countdown", countdown),
)
