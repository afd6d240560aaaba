"""Pickups, weapons and the player's moves."""

from effects.shapes import burst, run, sweep, thump, whoosh
from harmony import pitch
from instruments import Partial, bell, pluck, reed, struck
from oscillator import SAW, filtered
from synth import Signal, decay, fade, glide, mix, sine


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


def smash() -> Signal:
    """A crack, a blow and a ringing fifth, and then the rush of the ball as it leaves."""
    zap = struck(glide(pitch("G6"), pitch("G4"), 0.012, 0.12), 0.12, Partial(1, 1, 0.3), attack=0.001)
    rush = fade(whoosh(900, 4500, 0.36) * decay(0.15, 0.36), attack=0.05, release=0.2)
    ring = run(bell, "C6 G6 C7", step=0.022, ring=0.5)
    return mix((0, 0.4 * burst(1500, 8000, 0.05)), (0, 0.5 * zap), (0.003, 0.85 * thump(280, 62, 0.3)),
               (0.012, 0.4 * run(pluck, "C4 G4 C5", step=0.004, ring=0.4)),
               (0.03, 0.25 * rush), (0.04, 0.24 * ring), (0.19, 0.06 * ring))


def whiff() -> Signal:
    """Air alone, with no contact."""
    return fade(whoosh(2200, 800, 0.15), attack=0.045, release=0.1)


def pull() -> Signal:
    """A hum that rises an octave and throbs ever faster."""
    seconds = 0.4
    rising = glide(pitch("G2"), pitch("G3"), 0.09, seconds)
    hum = filtered(SAW, rising, sweep(400, 2600, seconds), seconds, resonance=3.5)
    throb = 1 + 0.45 * sine(sweep(12, 34, seconds), seconds)
    return fade((hum + 0.3 * sine(3 * rising, seconds)) * throb, attack=0.03, release=0.15)
