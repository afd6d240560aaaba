"""Measures how loud a sound seems. Loudness is weighted RMS, in decibels below full scale."""

import numpy as np

from synth import SAMPLE_RATE, Signal, Stereo, frame_count, gain

# The ear sums energy over about this long, so a shorter hit needs a higher peak to seem as loud.
WINDOW_SECONDS = 0.1
BLOCK_FRAMES = 2 ** 14


def decibels(power: float) -> float:
    return float(10 * np.log10(power))


def sensitivity(frames: int) -> Signal:
    """The ear's rough gain for each bin of a spectrum: less below 80 Hz, and 4 dB more above 1.5 kHz."""
    frequencies = np.fft.rfftfreq(frames, 1 / SAMPLE_RATE)
    bass_cut = frequencies / np.hypot(frequencies, 80)
    presence = np.hypot(gain(4) * frequencies, 1500) / np.hypot(frequencies, 1500)
    weights: Signal = bass_cut * presence
    return weights


def heard_energy(sound: Stereo) -> float:
    """Weighted power times seconds, as the mean of the two sides."""
    blocks = np.pad(sound, ((0, 0), (0, -sound.shape[1] % BLOCK_FRAMES))).reshape(-1, BLOCK_FRAMES)
    weighted = np.abs(np.fft.rfft(blocks)) * sensitivity(BLOCK_FRAMES)
    return float(np.sum(weighted ** 2)) / BLOCK_FRAMES / SAMPLE_RATE


def mean_loudness(sound: Stereo) -> float:
    return decibels(heard_energy(sound) * SAMPLE_RATE / sound.shape[1])


def greatest_loudness(effect: Signal) -> float:
    window = frame_count(WINDOW_SECONDS)
    padded = np.pad(effect, window)
    heard = np.fft.irfft(np.fft.rfft(padded) * sensitivity(len(padded)), len(padded))
    energy = np.cumsum(heard ** 2)
    return decibels(float(np.max(energy[window:] - energy[:-window])) / window)
