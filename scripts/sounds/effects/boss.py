"""A boss, and what it does to the player."""

import numpy as np

from effects.shapes import burst, run, sweep, thump, whoosh
from harmony import pitch
from instruments import Partial, bell, struck
from oscillator import SAW, SQUARE, filtered
from synth import Signal, decay, fade, frame_count, glide, mix, noise, sine


def throat(frequency: Signal, mouth: Signal, seconds: float) -> Signal:
    """A rough voice with two vowel resonances, the lower of which is at `mouth` hertz."""
    ragged = frequency * (1 + 0.022 * noise(15, 90, seconds, seed=8))
    voice = (filtered(SAW, ragged, mouth, seconds, resonance=4)
             + 0.8 * filtered(SAW, 1.41 * ragged, 2.4 * mouth, seconds, resonance=5))
    rasp = 0.18 * noise(300, 2400, seconds, seed=9)
    growl: Signal = np.tanh(0.6 * (voice + rasp) * (1 + 0.5 * sine(29, seconds)))
    return growl


def boss_roar() -> Signal:
    seconds = 1.3
    # The jaws open quickly and close slowly.
    jaws = np.sin(np.pi * np.linspace(0, 1, frame_count(seconds)) ** 0.55)
    roar = throat(55 + 40 * jaws, 300 + 550 * jaws, seconds)
    return mix((0, fade(roar, attack=0.08, release=0.6)), (0, 0.5 * thump(130, 45, 0.5)))


def boss_hit() -> Signal:
    """Armour rings, and the boss yelps."""
    armour = struck(pitch("D5"), 0.3, Partial(1, 1, 0.25), Partial(1.48, 0.7, 0.2), Partial(2.76, 0.6, 0.14),
                    Partial(4.1, 0.3, 0.1), attack=0.0015)
    yelp = fade(throat(sweep(230, 110, 0.26), sweep(1100, 450, 0.26), 0.26), attack=0.02, release=0.18)
    return mix((0, 0.7 * thump(240, 73, 0.2)), (0, 0.25 * burst(900, 5000, 0.06)), (0, 0.45 * armour),
               (0.05, 0.6 * yelp))


def boss_death() -> Signal:
    """A sinking cry among blasts that come ever faster, then one great blast and its sparks."""
    def blast(frequency: float, seconds: float) -> Signal:
        return mix((0, thump(3 * frequency, frequency, seconds)), (0, 0.5 * burst(100, 1100, seconds)),
                   (0, 0.2 * burst(1000, 6000, seconds / 2)))

    cry = fade(throat(sweep(190, 50, 1.25), sweep(1100, 300, 1.25), 1.25), attack=0.03, release=0.4)
    blasts = ((0, 70), (0.3, 82), (0.55, 74), (0.74, 92), (0.88, 104))  # start and frequency
    intake = fade(whoosh(500, 4000, 0.35), attack=0.3, release=0.03)
    return mix((0, 0.55 * cry), *((start, 0.5 * blast(frequency, 0.26)) for start, frequency in blasts),
               (0.85, 0.2 * intake), (1.2, blast(42, 1.3)),
               (1.45, 0.1 * run(bell, "A6 G6 D6 C6 A5 G5 D5", step=0.1, ring=0.45)))


def warning() -> Signal:
    """Two rising blares on a tritone, which is in no pentatonic scale and so stands out from any piece."""
    seconds = 0.16
    rising = glide(0.85, 1, 0.03, seconds)
    horns = [filtered(SQUARE, rising * pitch(note), 2600, seconds) for note in ("A4", "Eb5")]
    blare = fade(horns[0] + horns[1], attack=0.01, release=0.05)
    return mix((0, blare), (0.21, blare))


def stun() -> Signal:
    """A jolt, and a dizzy wobble that runs down."""
    seconds = 0.5
    dizzy = sweep(pitch("A4"), pitch("A3"), seconds) * (1 + 0.13 * sine(sweep(22, 9, seconds), seconds))
    wobble = filtered(SQUARE, dizzy, sweep(3500, 700, seconds), seconds, resonance=2) * decay(0.3, seconds)
    sparks = burst(1800, 6000, 0.2) * sine(30, 0.2) ** 4
    return mix((0, 0.7 * thump(200, 70, 0.14)), (0, 0.4 * sparks), (0.02, fade(wobble, 0.01, 0.2)))
