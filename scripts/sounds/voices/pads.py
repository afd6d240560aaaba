"""Voices that hold a chord behind the tune."""

import numpy as np

from oscillator import HARMONICS, SAW, SQUARE, ensemble, pulse, sung, waveform
from synth import Signal, gate, glide, sine

# The resonances of an open vowel: frequency, width and gain.
FORMANTS = ((680, 220, 2.2), (1120, 220, 1.8), (2700, 400, 1.4))


def strings(frequency: float, held: float) -> Signal:
    seconds = held + 0.45
    return gate(ensemble(SAW, frequency, glide(1400, 3200, 0.5, seconds), seconds), attack=0.15, release=0.5)


def warm_pad(frequency: float, held: float) -> Signal:
    seconds = held + 0.6
    return gate(ensemble(SAW, frequency, glide(700, 1700, 0.8, seconds), seconds), attack=0.3, release=0.7)


def tide_pad(frequency: float, held: float) -> Signal:
    """Hollow, under a filter that rocks like light through water."""
    seconds = held + 0.7
    cutoff = 1500 * np.exp2(0.8 * sine(0.55, seconds))
    return gate(ensemble(SQUARE, frequency, cutoff, seconds), attack=0.35, release=0.8)


def nebula(frequency: float, held: float) -> Signal:
    """Opens for as long as it is held."""
    seconds = held + 0.5
    tone = ensemble(pulse(0.2), frequency, glide(600, 4200, held, seconds), seconds)
    return gate(tone, attack=0.2, release=0.6)


def choir(frequency: float, held: float) -> Signal:
    seconds = held + 0.45
    vowel = np.sum([level / (1 + ((HARMONICS * frequency - centre) / width) ** 2)
                    for centre, width, level in FORMANTS], axis=0)
    wave = waveform((0.3 + vowel) / HARMONICS ** 1.3)
    return gate(ensemble(wave, sung(frequency, seconds, 0.12, rate=4.8), 3400, seconds), 0.22, 0.5)
