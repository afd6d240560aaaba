"""Signal building blocks. Times are in seconds, frequencies in hertz and full scale is 1."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Signal: TypeAlias = NDArray[np.float64]  # one sample per frame
Stereo: TypeAlias = NDArray[np.float64]  # two rows of samples: left and right

SAMPLE_RATE = 44_100


def gain(level: float) -> float:
    """The factor that changes an amplitude by `level` decibels."""
    return float(10 ** (level / 20))


def frame_count(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)


def timeline(seconds: float) -> Signal:
    """The time of each frame."""
    return np.arange(frame_count(seconds), dtype=np.float64) / SAMPLE_RATE


def sine(frequency: float | Signal, seconds: float) -> Signal:
    """A sine wave of one frequency, or of one frequency per frame."""
    cycles_per_frame = np.full(frame_count(seconds), frequency) / SAMPLE_RATE
    wave: Signal = np.sin(2 * np.pi * np.cumsum(cycles_per_frame))
    return wave


def decay(time_constant: float, seconds: float) -> Signal:
    """An envelope that starts at 1 and falls by 8.7 dB every time constant."""
    envelope: Signal = np.exp(-timeline(seconds) / time_constant)
    return envelope


def glide(start: float, end: float, time_constant: float, seconds: float) -> Signal:
    """A frequency that leaves `start` quickly and settles on `end`."""
    return end + (start - end) * decay(time_constant, seconds)


def fade(signal: Signal, attack: float, release: float) -> Signal:
    """Ease a signal in from zero and out to zero, so that neither end clicks."""
    def ramp(seconds: float) -> Signal:
        curve: Signal = np.sin(np.linspace(0, np.pi / 2, frame_count(seconds))) ** 2
        return curve

    rise, fall = ramp(attack), ramp(release)[::-1]
    faded = signal.copy()
    faded[:len(rise)] *= rise
    faded[len(faded) - len(fall):] *= fall
    return faded


def gate(signal: Signal, attack: float, release: float) -> Signal:
    """Like `fade`, but the release falls steeply at first, as it does when a key is let go."""
    seconds = len(signal) / SAMPLE_RATE
    since_release = np.maximum(0, timeline(seconds) - (seconds - release))
    return fade(signal * np.exp(-3 * since_release / release), min(attack, seconds), release / 2)


def rms(signal: Signal | Stereo) -> float:
    return float(np.sqrt(np.mean(signal ** 2)))


def noise(low: float, high: float, seconds: float, seed: int) -> Signal:
    """Noise with an RMS of 1 that rolls off by 24 dB per octave outside the band."""
    # NumPy keeps the output of RandomState the same across versions; that of default_rng may change.
    white = np.random.RandomState(seed).standard_normal(frame_count(seconds))
    frequencies = np.fft.rfftfreq(len(white), 1 / SAMPLE_RATE)
    response = frequencies ** 4 / (frequencies ** 4 + low ** 4) / (1 + (frequencies / high) ** 4)
    band = np.fft.irfft(np.fft.rfft(white) * response, len(white))
    return band / rms(band)


def mix(*cues: tuple[float, Signal]) -> Signal:
    """Add up signals, each given with its start time."""
    mixed = np.zeros(max(frame_count(start) + len(signal) for start, signal in cues))
    for start, signal in cues:
        mixed[frame_count(start):][:len(signal)] += signal
    return mixed
