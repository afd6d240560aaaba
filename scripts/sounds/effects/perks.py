"""Taking a perk, and what perks do in play."""

from effects.shapes import burst, run, sweep, whoosh
from harmony import pitch
from instruments import Partial, bell, marimba, struck
from oscillator import SAW, filtered
from synth import Signal, decay, fade, glide, mix, sine


def zap() -> Signal:
    """Sparks at uneven times over a thin arc, higher and lighter than `lightning`."""
    seconds = 0.12
    frequency = glide(pitch("E7"), pitch("A6"), 0.015, seconds) * (1 + 0.15 * sine(pitch("A3"), seconds))
    arc = struck(frequency, seconds, Partial(1, 1, 0.35), attack=0.002)
    spark = burst(2500, 6000, 0.02)
    return mix((0, arc), (0, 0.6 * spark), (0.021, 0.4 * spark), (0.052, 0.5 * spark), (0.083, 0.25 * spark))


def beam() -> Signal:
    """Two detuned sawtooths dive two octaves as their filter closes."""
    seconds = 0.3
    falling = sweep(pitch("G6"), pitch("G4"), seconds)
    cutoff = sweep(4500, 1200, seconds)
    ray = filtered(SAW, falling, cutoff, seconds, resonance=2)
    shimmer = filtered(SAW, 1.03 * falling, cutoff, seconds, resonance=2)
    return fade((ray + 0.4 * shimmer) * decay(0.3, seconds), attack=0.008, release=0.12)


def ignite() -> Signal:
    """A low swell and a breath of air. The slow attack tells it from an explosion."""
    seconds = 0.2
    swell = struck(glide(pitch("C3"), pitch("G3"), 0.03, seconds), seconds, Partial(1, 1, 0.45),
                   Partial(2, 0.3, 0.35), attack=0.04)
    air = fade(whoosh(350, 900, seconds) * decay(0.1, seconds), attack=0.05, release=0.11)
    return mix((0, swell), (0, 0.7 * air), (0.04, 0.04 * burst(1000, 2800, 0.16)))


def hatch() -> Signal:
    """A bubble bursts, and a smaller one after it."""
    def pop(frequency: float, seconds: float) -> Signal:
        rising = glide(0.5 * frequency, frequency, 0.008, seconds)
        return struck(rising, seconds, Partial(1, 1, 0.35), Partial(2, 0.1, 0.2), attack=0.004)

    return mix((0, pop(pitch("A5"), 0.06)), (0.04, 0.7 * pop(pitch("D6"), 0.06)))


def perk() -> Signal:
    """A C major chord climbs to a high C, which rings over a soft root."""
    arrival = 0.22
    return mix((0, 0.7 * run(bell, "G4 C5 E5 G5", step=arrival / 4, ring=0.26)),
               (arrival, bell(pitch("C6"), 0.38)), (arrival, 0.4 * marimba(pitch("C4"), 0.38)),
               (arrival + 0.055, 0.3 * run(bell, "E6 G6 C7", step=0.04, ring=0.245)))
