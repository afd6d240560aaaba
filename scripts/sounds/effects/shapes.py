"""Gestures that several effects share."""

import numpy as np

from harmony import pitch
from instruments import Instrument
from synth import Signal, decay, fade, frame_count, glide, mix, noise, sine


def burst(low: float, high: float, seconds: float) -> Signal:
    """A quickly fading band of noise: the contact sound of a hit."""
    hiss = noise(low, high, seconds, seed=2) * decay(seconds / 4, seconds)
    return fade(hiss, attack=0.002, release=seconds / 2)


def run(instrument: Instrument, notes: str, step: float, ring: float) -> Signal:
    """Notes that start `step` seconds apart and each sound for `ring` seconds."""
    return mix(*((i * step, instrument(pitch(note), ring)) for i, note in enumerate(notes.split())))


def thump(start: float, end: float, seconds: float) -> Signal:
    """A falling tone, saturated so that small speakers can give its weight."""
    falling = sine(glide(start, end, seconds / 8, seconds), seconds) * decay(seconds / 3.5, seconds)
    return fade(np.tanh(2.5 * falling), attack=0.002, release=seconds / 2)


def whoosh(start: float, end: float, seconds: float) -> Signal:
    """Noise whose pitch sweeps from one frequency to another."""
    return noise(30, min(start, end) / 2, seconds, seed=7) * sine(sweep(start, end, seconds), seconds)


def sweep(start: float, end: float, seconds: float) -> Signal:
    """A frequency that moves by equal intervals all the way."""
    return np.geomspace(start, end, frame_count(seconds), dtype=np.float64)
