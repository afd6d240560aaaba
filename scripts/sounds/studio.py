"""Places sounds in a room. What outlasts a loop carries on at its start, so the loop has no seam."""

from collections.abc import Iterable

import numpy as np

from synth import SAMPLE_RATE, Signal, Stereo, decay, fade, frame_count, noise

ECHO_REPEATS = 5
ECHO_FEEDBACK = 0.52
ECHO_PAN = 0.8
# The bands of the hall: low and high edge, gain, and share of the decay time. It leaves the bass dry.
HALL_BANDS = ((260, 1500, 1.0, 1.0), (1500, 4000, 1.0, 0.7), (4000, 8000, 0.7, 0.4))
DUCK_LEAD_SECONDS = 0.012
FFT_FRAMES = 2 ** 19  # longer than any hall or echo


def add_wrapped(loop: Signal | Stereo, start: float, sound: Signal | Stereo) -> None:
    first = frame_count(start) % loop.shape[-1]
    fitting = min(sound.shape[-1], loop.shape[-1] - first)
    loop[..., first:first + fitting] += sound[..., :fitting]
    loop[..., :sound.shape[-1] - fitting] += sound[..., fitting:]


def panned(sound: Signal | Stereo, pan: float) -> Stereo:
    """By level alone, since a delay between the sides would cancel some notes in mono."""
    placed: Stereo = sound * np.sqrt([[1 - pan], [1 + pan]])
    return placed


def convolved(loop: Signal, response: Stereo) -> Stereo:
    wet = np.zeros((2, len(loop)))
    spectrum = np.fft.rfft(response, FFT_FRAMES)
    block = FFT_FRAMES - response.shape[1]
    for first in range(0, len(loop), block):
        dry = np.fft.rfft(loop[first:first + block], FFT_FRAMES)
        add_wrapped(wet, first / SAMPLE_RATE, np.fft.irfft(dry * spectrum))
    return wet


def echoes(loop: Signal, delay: float) -> Stereo:
    """Repeats that bounce from side to side, and grow duller."""
    response = np.zeros((2, frame_count(delay * (ECHO_REPEATS + 1))))
    for repeat in range(ECHO_REPEATS):
        blur = np.hanning(9 + 4 * repeat)
        tap = ECHO_FEEDBACK ** repeat * blur / blur.sum()
        add_wrapped(response, delay * (repeat + 1), panned(tap, ECHO_PAN * (-1) ** repeat))
    return convolved(loop, response)


def reverberation(loop: Signal, seconds: float) -> Stereo:
    """A hall with different reflections for each ear, in which the highs die first."""
    def side(seed: int) -> Signal:
        tail = np.zeros(frame_count(seconds))
        for low, high, level, share in HALL_BANDS:
            tail += level * noise(low, high, seconds, seed + low) * decay(share * seconds / 6.9, seconds)
        # At this gain the middle of the spectrum comes back about as loud as it was sent.
        return 0.42 * fade(tail, attack=0.04, release=0.2 * seconds) / float(np.linalg.norm(tail))

    return convolved(loop, np.stack((side(1), side(2))))


def ducking_curve(kicks: Iterable[float], depth: float, recovery: float, frames: int) -> Signal:
    """A gain that dips at each kick, which clears room for it and makes held notes pulse."""
    dip = fade(np.ones(frame_count(DUCK_LEAD_SECONDS + recovery)), DUCK_LEAD_SECONDS, recovery)
    dips = np.zeros(frames)
    for start in kicks:
        add_wrapped(dips, start - DUCK_LEAD_SECONDS, dip)
    curve: Signal = 1 - depth * np.minimum(dips, 1)
    return curve
