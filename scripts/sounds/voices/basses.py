"""Basses. All have overtones, which carry the line on speakers too small for the fundamental."""

from oscillator import SAW, SQUARE, filtered, modulated, pulse, sung
from synth import Signal, decay, gate, glide, sine


def synth_bass(frequency: float, held: float) -> Signal:
    seconds = 0.9 * held + 0.03
    tone = filtered(SAW, frequency, glide(2000, 380, 0.06, seconds), seconds, resonance=1.2)
    return gate(tone, attack=0.004, release=0.04)


def finger_bass(frequency: float, held: float) -> Signal:
    seconds = 0.95 * held + 0.04
    tone = filtered(SAW, frequency, glide(900, 280, 0.09, seconds), seconds)
    return gate(tone * glide(1, 0.45, 0.4, seconds), attack=0.006, release=0.06)


def upright_bass(frequency: float, held: float) -> Signal:
    seconds = held + 0.06
    plucked = sung(frequency, seconds, 0, scoop=0.5)
    tone = filtered(pulse(0.28), plucked, glide(1100, 220, 0.06, seconds), seconds)
    return gate(tone * decay(0.5, seconds), attack=0.007, release=0.08)


def dub_bass(frequency: float, held: float) -> Signal:
    seconds = 0.92 * held + 0.05
    tone = filtered(pulse(0.36), frequency, glide(420, 230, 0.15, seconds), seconds, resonance=1.1)
    return gate(tone * glide(1, 0.7, 0.4, seconds), attack=0.012, release=0.07)


def tuba(frequency: float, held: float) -> Signal:
    seconds = 0.8 * held + 0.05
    puff = 200 + 900 * (1 - decay(0.02, seconds)) * glide(1, 0.3, 0.1, seconds)
    return gate(filtered(SAW, sung(frequency, seconds, 0, scoop=0.8), puff, seconds), 0.012, 0.07)


def acid_bass(frequency: float, held: float) -> Signal:
    seconds = 0.85 * held + 0.02
    tone = filtered(SAW, frequency, glide(1700, 260, 0.05, seconds), seconds, resonance=3)
    return gate(tone, attack=0.003, release=0.03)


def growl_bass(frequency: float, held: float) -> Signal:
    seconds = 0.92 * held + 0.02
    growl = filtered(SQUARE, frequency, glide(1500, 450, 0.07, seconds), seconds, resonance=1.6)
    return gate(growl + 0.4 * sine(2 * frequency, seconds), attack=0.004, release=0.03)


def slap_bass(frequency: float, held: float) -> Signal:
    seconds = 0.85 * held + 0.03
    string = filtered(SAW, frequency, glide(1200, 350, 0.08, seconds), seconds)
    slap = modulated(frequency, 3, 4 * decay(0.04, seconds), seconds)
    return gate((string + 0.6 * slap) * glide(1, 0.5, 0.15, seconds), attack=0.003, release=0.04)
