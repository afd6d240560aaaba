"""The ball and what it hits."""

from effects.shapes import burst, run
from harmony import pitch
from instruments import Partial, marimba, pluck, struck
from synth import Signal, glide, mix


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
    # Streaks replay this up to six times as fast, so it must hold nothing above 3.6 kHz.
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
