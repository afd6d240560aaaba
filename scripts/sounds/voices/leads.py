"""Voices for tunes. They ease in, so that none is taken for a hit in the game."""

import numpy as np

from oscillator import SAW, SQUARE, ensemble, filtered, modulated, overdriven, pulse, sung, waveform
from synth import Signal, decay, gate, glide, noise, sine

FLUTE = waveform(np.array([1, 0.42, 0.22, 0.08, 0.05, 0.02]))
STEAM_PIPE = waveform(np.array([1, 0.3, 0.5, 0.2, 0.14, 0.1, 0.04, 0.05]))
HOT_STRING = overdriven(4, 1)


def breath(frequency: float, seconds: float) -> Signal:
    """The air of a pipe, strongest as the note speaks."""
    return noise(1.5 * frequency, 5 * frequency, seconds, seed=4) * glide(1, 0.2, 0.05, seconds)


def saw_lead(frequency: float, held: float) -> Signal:
    seconds = held + 0.12
    tone = ensemble(SAW, sung(frequency, seconds, 0.2, scoop=0.6), glide(4600, 2600, 0.2, seconds), seconds)
    return gate(tone * glide(1, 0.75, 0.2, seconds), attack=0.012, release=0.14)


def flute(frequency: float, held: float) -> Signal:
    seconds = held + 0.08
    blown = sung(frequency, seconds, 0.14, scoop=0.3)
    tone = filtered(FLUTE, blown, glide(1200, 4000, 0.06, seconds), seconds)
    return gate((tone + 0.07 * breath(frequency, seconds)) * glide(1, 0.7, 0.6, seconds), 0.035, 0.12)


def wooden_whistle(frequency: float, held: float) -> Signal:
    seconds = held + 0.06
    tone = filtered(SQUARE, sung(frequency, seconds, 0.24, scoop=1), 2.6 * frequency, seconds)
    return gate((tone + 0.08 * breath(frequency, seconds)) * glide(1, 0.65, 0.5, seconds), 0.025, 0.1)


def fiddle(frequency: float, held: float) -> Signal:
    seconds = held + 0.1
    bowed = sung(frequency, seconds, 0.22, scoop=0.4, rate=6)
    return gate(filtered(SAW, bowed, glide(1500, 2700, 0.08, seconds), seconds, resonance=1.4), 0.04, 0.13)


def whale(frequency: float, held: float) -> Signal:
    """A vowel that opens slowly, on a pitch that swims."""
    seconds = held + 0.25
    swimming = sung(frequency, seconds, 0.2, scoop=1.5, rate=4.2)
    tone = filtered(pulse(0.36), swimming, frequency * glide(1.2, 3.6, 0.22, seconds), seconds, resonance=1.5)
    return gate(tone * glide(1, 0.6, 0.8, seconds), attack=0.04, release=0.3)


def calliope(frequency: float, held: float) -> Signal:
    seconds = 0.85 * held + 0.05
    tone = filtered(STEAM_PIPE, frequency * (1 + 0.007 * sine(6.8, seconds)), 4200, seconds)
    return gate(tone + 0.08 * breath(frequency, seconds), attack=0.015, release=0.06)


def brass(frequency: float, held: float) -> Signal:
    seconds = 0.9 * held + 0.07
    blare = 500 + 3600 * (1 - decay(0.03, seconds)) * glide(1, 0.5, 0.18, seconds)
    return gate(ensemble(SAW, sung(frequency, seconds, 0.1, scoop=0.7), blare, seconds), 0.015, 0.09)


def theremin(frequency: float, held: float) -> Signal:
    seconds = held + 0.2
    tone = modulated(sung(frequency, seconds, 0.3, scoop=2, rate=5.8), 1, 1.1, seconds)
    return gate(tone, attack=0.05, release=0.24)


def star_lead(frequency: float, held: float) -> Signal:
    """Two octaves of detuned waves."""
    seconds = held + 0.2
    cutoff = glide(6000, 2200, 0.16, seconds)
    tone = ensemble(SAW, frequency, cutoff, seconds) + 0.5 * filtered(SQUARE, frequency / 2, cutoff, seconds)
    return gate(tone * glide(1, 0.55, 0.15, seconds), attack=0.008, release=0.24)


def screaming_guitar(frequency: float, held: float) -> Signal:
    seconds = held + 0.06
    bent = sung(frequency, seconds, 0.35, scoop=1, rate=6.2)
    return gate(filtered(HOT_STRING, bent, glide(4200, 3000, 0.3, seconds), seconds, 1.5), 0.008, 0.08)


def square_chip(frequency: float, held: float) -> Signal:
    seconds = 0.9 * held + 0.04
    tone = filtered(SQUARE, sung(frequency, seconds, 0.3, scoop=0.8, rate=6.5), 4200, seconds)
    return gate(tone * glide(1, 0.6, 0.1, seconds), attack=0.006, release=0.05)


def thin_chip(frequency: float, held: float) -> Signal:
    seconds = 0.9 * held + 0.04
    tone = filtered(pulse(0.25), sung(frequency, seconds, 0.3, scoop=0.8, rate=6.5), 3800, seconds)
    return gate(tone * glide(1, 0.6, 0.1, seconds), attack=0.006, release=0.05)
