"""Spectra over time, which the checks of the music are made from."""

import numpy as np

from synth import SAMPLE_RATE, Signal

THIRD_OCTAVES = 100 * np.exp2(np.arange(21) / 3)  # band edges, up to 10 kHz
# The band edges of the four octaves from C3, and of the octave from C2, with a band to spare at each end.
SEMITONES = 440 * np.exp2((np.arange(47, 98) - 69.5) / 12)
BASS_SEMITONES = SEMITONES[:15] / 2


def band_powers(signal: Signal, edges: Signal, window: int, hop: int) -> Signal:
    """A row for each `window` frames, `hop` frames apart, with a column for each band."""
    taper = np.hanning(window)
    windows = np.lib.stride_tricks.sliding_window_view(signal, window)[::hop]
    bounds = np.ceil(edges * window / SAMPLE_RATE).astype(int)
    powers = np.abs(np.fft.rfft(windows * taper)[:, :bounds[-1]]) ** 2
    bands: Signal = np.add.reduceat(powers, bounds[:-1], axis=1) * 2 / window / np.sum(taper ** 2)
    return bands


def pitch_class_shares(signal: Signal, edges: Signal) -> Signal:
    """How the power of the notes is shared among the twelve pitch classes, from C up."""
    window = 2 ** 15  # fine enough to part the semitones of the bass
    powers = band_powers(signal, edges, window, window // 2)
    # Drums spread over many bands, so only what stands above both its neighbours counts as a note.
    notes = np.maximum(0, powers[:, 1:-1] - np.maximum(powers[:, :-2], powers[:, 2:]))
    classes = notes.reshape(-1, 12).sum(axis=0)
    shares: Signal = classes / classes.sum()
    return shares
