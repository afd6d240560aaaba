"""Plucked and struck voices, for chords and arpeggios. There is no marimba: that belongs to the bricks."""

import numpy as np

from instruments import Partial, struck
from oscillator import HARMONICS, SAW, SQUARE, filtered, modulated, overdriven, pulse, waveform
from synth import Signal, decay, gate, glide, sine

DRAWBARS = waveform(np.array([1, 0.8, 0.6, 0.45, 0, 0.3, 0, 0.22]))
# Root, fifth and octave are harmonics of the note an octave down. The tilt gives an amplifier's bite.
POWER_CHORD = overdriven(7, 2, 3, 4) * HARMONICS ** 0.4


def string(frequency: float, seconds: float, point: float, brightness: float) -> Signal:
    """Plucked at `point` along its length, which takes out the harmonics that have a node there."""
    wave = waveform(np.sin(np.pi * HARMONICS * point) / HARMONICS ** 1.4)
    tone = filtered(wave, frequency, glide(brightness, 2 * frequency, 0.2, seconds), seconds)
    return tone * decay(0.45, seconds)


def guitar(frequency: float, held: float) -> Signal:
    return gate(string(frequency, held + 0.35, 0.14, 5500), attack=0.003, release=0.35)


def harp(frequency: float, held: float) -> Signal:
    return gate(string(frequency, held + 0.7, 0.3, 4500), attack=0.004, release=0.7)


def electric_piano(frequency: float, held: float) -> Signal:
    seconds = held + 0.2
    body = modulated(frequency, 1, glide(1.9, 0.6, 0.3, seconds), seconds) * decay(1.1, seconds)
    tine = sine(7 * frequency, seconds) * decay(0.05, seconds)
    return gate(body + 0.08 * tine, attack=0.004, release=0.2)


def glockenspiel(frequency: float, held: float) -> Signal:
    return struck(frequency, min(held, 0.6) + 0.7, Partial(1, 1, 0.3), Partial(2.76, 0.2, 0.08),
                  Partial(4, 0.1, 0.1), attack=0.002)


def glass(frequency: float, held: float) -> Signal:
    seconds = held + 0.6
    tone = modulated(frequency, 3, glide(1.1, 0.1, 0.15, seconds), seconds) * decay(0.5, seconds)
    return gate(tone, attack=0.008, release=0.6)


def saw_pluck(frequency: float, held: float) -> Signal:
    seconds = held + 0.12
    tone = filtered(SAW, frequency, glide(5500, 1.5 * frequency, 0.06, seconds), seconds, resonance=1.3)
    return gate(tone * decay(0.25, seconds), attack=0.003, release=0.12)


def square_pluck(frequency: float, held: float) -> Signal:
    seconds = held + 0.1
    tone = filtered(SQUARE, frequency, glide(5000, 1.5 * frequency, 0.045, seconds), seconds, resonance=1.8)
    return gate(tone * decay(0.15, seconds), attack=0.003, release=0.1)


def clavinet(frequency: float, held: float) -> Signal:
    seconds = 0.7 * held + 0.03
    tone = filtered(pulse(0.12), frequency, glide(4200, 1300, 0.06, seconds), seconds, resonance=2)
    return gate(tone * decay(0.25, seconds), attack=0.003, release=0.04)


def organ(frequency: float, held: float) -> Signal:
    seconds = 0.8 * held + 0.05
    tone = filtered(DRAWBARS, frequency, 3500, seconds) * (1 + 0.15 * sine(6.4, seconds))
    return gate(tone, attack=0.008, release=0.06)


def power_chord(frequency: float, held: float) -> Signal:
    """Short notes are dull, as when the palm mutes the strings."""
    seconds = held + 0.03
    cutoff = glide(4200, 1500, 0.06, seconds) if held < 0.25 else glide(4200, 2800, 0.4, seconds)
    tone = filtered(POWER_CHORD, frequency / 2, cutoff, seconds, resonance=2.2)
    return gate(tone * glide(1, 0.6, 0.2, seconds), attack=0.004, release=0.05)
