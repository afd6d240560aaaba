"""Sets the level of a finished sound. Loudness is weighted RMS, in decibels below full scale."""

import numpy as np

from synth import SAMPLE_RATE, Signal, fade, frame_count, rms

EFFECT_LOUDNESS_DB = -18
MUSIC_LOUDNESS_DB = EFFECT_LOUDNESS_DB - 12

# The ear sums energy over about this long, so a shorter hit needs a higher peak to seem as loud.
LOUDNESS_WINDOW_SECONDS = 0.1


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def as_heard(signal: Signal) -> Signal:
    """Weight the spectrum roughly as the ear does: less below 80 Hz, and 4 dB more above 1.5 kHz."""
    frequencies = np.fft.rfftfreq(len(signal), 1 / SAMPLE_RATE)
    bass_cut = frequencies / np.hypot(frequencies, 80)
    presence = np.hypot(gain(4) * frequencies, 1500) / np.hypot(frequencies, 1500)
    return np.fft.irfft(np.fft.rfft(signal) * bass_cut * presence, len(signal))


def without_offset(effect: Signal) -> Signal:
    """Remove DC with a smooth bump, since subtracting a constant would lift the ends off zero."""
    half = len(effect) / SAMPLE_RATE / 2
    bump = fade(np.ones(len(effect)), attack=half, release=half)
    return effect - bump * float(effect.sum() / bump.sum())


def master_effect(effect: Signal, trim_db: float) -> Signal:
    """Scale an effect so that its loudest moment has the shared loudness, plus its trim."""
    centred = without_offset(effect)
    window = frame_count(LOUDNESS_WINDOW_SECONDS)
    energy = np.cumsum(as_heard(np.pad(centred, window)) ** 2)
    loudest = float(np.sqrt(np.max(energy[window:] - energy[:-window]) / window))
    return centred * (gain(EFFECT_LOUDNESS_DB + trim_db) / loudest)


def master_loop(loop: Signal) -> Signal:
    """Scale a loop so that it has the music's loudness on average."""
    centred = loop - float(loop.mean())
    return centred * (gain(MUSIC_LOUDNESS_DB) / rms(as_heard(centred)))
