"""Waveforms through a moving filter. They are built from harmonics, so they cannot alias."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from synth import SAMPLE_RATE, Signal, frame_count, sine, timeline

# The amplitude and phase of each harmonic, from the fundamental up.
Waveform: TypeAlias = NDArray[np.complex128]

HARMONICS = np.arange(1, 257)
HIGHEST_HARMONIC_HZ = 12_000
CYCLE_FRAMES = 4096
FILTER_STAGES = 16  # cutoffs at which a cycle is worked out; those between are interpolated


def waveform(amplitudes: Signal) -> Waveform:
    """Of sine waves, so that a cycle starts at zero."""
    return (-1j * np.pad(amplitudes, (0, len(HARMONICS) - len(amplitudes)))).astype(np.complex128)


def pulse(width: float) -> Waveform:
    return waveform(np.sin(np.pi * HARMONICS * width) / HARMONICS)


def overdriven(drive: float, *ratios: int) -> Waveform:
    """Sawtooths at whole multiples of the frequency, clipped together as by an amplifier."""
    phase = np.arange(CYCLE_FRAMES) / CYCLE_FRAMES
    strings = np.sum([(ratio * phase + 0.17 * ratio) % 1 - 0.5 for ratio in ratios], axis=0)
    return np.fft.rfft(np.tanh(drive * strings))[1:len(HARMONICS) + 1] / CYCLE_FRAMES


SAW = waveform(1 / HARMONICS)
SQUARE = pulse(0.5)


def filtered(wave: Waveform, frequency: float | Signal, cutoff: float | Signal, seconds: float,
             resonance: float = 0.8, phase: float = 0) -> Signal:
    """A waveform through a low-pass filter of 18 dB per octave. `phase` is in cycles."""
    frames = frame_count(seconds)
    octaves = np.log2(np.full(frames, cutoff))
    stages = np.linspace(octaves.min(), octaves.max() + 0.01, FILTER_STAGES)
    partials = HARMONICS * np.median(frequency)
    ratio = partials / 2 ** stages[:, np.newaxis]
    response = 1 / np.hypot(1 - ratio ** 2, ratio / resonance) / np.hypot(1, ratio / 2)
    response *= HARMONICS * np.max(frequency) < HIGHEST_HARMONIC_HZ
    cycles = np.fft.irfft(np.pad(wave * response, ((0, 0), (1, 0))), CYCLE_FRAMES) * CYCLE_FRAMES / 2

    rows = (octaves - stages[0]) / (stages[1] - stages[0])
    columns = (phase + np.cumsum(np.full(frames, frequency)) / SAMPLE_RATE) % 1 * CYCLE_FRAMES
    return interpolated(cycles, rows, columns)


def interpolated(cycles: Signal, rows: Signal, columns: Signal) -> Signal:
    """Read between the rows of a table, and between its columns, which wrap around."""
    row, column = rows.astype(int), columns.astype(int)
    following, across = (column + 1) % CYCLE_FRAMES, columns - column
    lower, upper = (cycles[index, column] * (1 - across) + cycles[index, following] * across
                    for index in (row, row + 1))
    samples: Signal = lower + (upper - lower) * (rows - row)
    return samples


def ensemble(wave: Waveform, frequency: float | Signal, cutoff: float | Signal, seconds: float) -> Signal:
    """Three players who are not quite in tune. The outer two are too quiet to cancel the first."""
    flat = filtered(wave, frequency * 0.9968, cutoff, seconds, phase=0.31)
    sharp = filtered(wave, frequency * 1.0023, cutoff, seconds, phase=0.62)
    return filtered(wave, frequency, cutoff, seconds) + 0.4 * (flat + sharp)


def modulated(frequency: float | Signal, ratio: float, index: float | Signal, seconds: float) -> Signal:
    """Frequency modulation by a sine at `ratio` times the frequency. A greater index is brighter."""
    angle = 2 * np.pi * np.cumsum(np.full(frame_count(seconds), frequency)) / SAMPLE_RATE
    wave: Signal = np.sin(angle + index * np.sin(ratio * angle))
    return wave


def sung(frequency: float, seconds: float, vibrato: float, scoop: float = 0, rate: float = 5.4) -> Signal:
    """A pitch that slides up by `scoop` semitones, and wavers by `vibrato` once it has been held."""
    time = timeline(seconds)
    onset = np.clip((time - 0.15) / 0.3, 0, 1)
    semitones = vibrato * onset * sine(rate, seconds) - scoop * np.exp(-time / 0.025)
    bent: Signal = frequency * 2 ** (semitones / 12)
    return bent
