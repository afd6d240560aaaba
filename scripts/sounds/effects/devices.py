"""The machines and plants of the field."""

from effects.shapes import burst, run, sweep, thump, whoosh
from harmony import pitch
from instruments import Partial, bell, pluck, struck
from oscillator import modulated
from synth import Signal, decay, fade, glide, mix, sine


def bumper() -> Signal:
    """The kick of a solenoid, a spring and a chime."""
    seconds = 0.22
    wobble = 1 + 0.12 * sine(36, seconds) * decay(0.08, seconds)
    spring = pluck(glide(pitch("C4"), pitch("G4"), 0.015, seconds) * wobble, seconds)
    chime = struck(pitch("E6"), 0.26, Partial(1, 1, 0.25), Partial(2.76, 0.25, 0.1), attack=0.0015)
    return mix((0, 0.6 * thump(300, 130, 0.08)), (0, 0.12 * burst(1500, 5000, 0.02)), (0, 0.7 * spring),
               (0.008, 0.5 * chime))


def portal() -> Signal:
    """Down into one mouth, and up out of the other."""
    def warp(start: str, end: str, seconds: float) -> Signal:
        frequency = sweep(pitch(start), pitch(end), seconds) * (1 + 0.05 * sine(42, seconds))
        return fade(modulated(frequency, 1.5, 0.9, seconds), attack=0.02, release=0.6 * seconds)

    return mix((0, 0.8 * warp("A5", "A3", 0.14)), (0.09, warp("D4", "D6", 0.24)),
               (0.22, 0.25 * bell(pitch("A6"), 0.18)))


def gate() -> Signal:
    """A latch clicks twice, the gate slides, and two notes rise to say that it is open."""
    latch = mix((0, struck(pitch("A5"), 0.035, Partial(1, 1, 0.2), Partial(2.4, 0.6, 0.15), attack=0.001)),
                (0, 0.35 * burst(2000, 6000, 0.015)))
    slide = fade(whoosh(400, 1100, 0.26), attack=0.06, release=0.15)
    return mix((0, latch), (0.05, 0.7 * latch), (0.05, 0.5 * thump(220, 110, 0.09)), (0.07, 0.16 * slide),
               (0.12, 0.7 * run(bell, "D5 A5", step=0.09, ring=0.24)))


def snap() -> Signal:
    """Fibres part, the stalk twangs, and its load whistles down."""
    fibre = burst(1500, 6500, 0.022)
    twang = pluck(glide(pitch("A4"), pitch("D4"), 0.02, 0.13), 0.13)
    whistle = fade(sine(sweep(pitch("E6"), pitch("G4"), 0.33), 0.33), attack=0.04, release=0.22)
    return mix((0, 0.3 * fibre), (0.014, 0.5 * fibre), (0.016, 0.9 * twang), (0.06, 0.26 * whistle))
