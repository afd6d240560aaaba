"""The plain voices of the effects. Each note starts and ends at zero."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np

from synth import Signal, decay, fade, frame_count, sine

# Takes a frequency and a length in seconds.
Instrument: TypeAlias = Callable[[float, float], Signal]


class Partial(NamedTuple):
    ratio: float  # to the fundamental frequency
    gain: float
    ring: float  # decay time constant, as a fraction of the note's length


def struck(frequency: float | Signal, seconds: float, *partials: Partial, attack: float = 0.003) -> Signal:
    """A resonator hit once, whose partials each die away at their own rate."""
    note = np.zeros(frame_count(seconds))
    for ratio, gain, ring in partials:
        note += gain * sine(frequency * ratio, seconds) * decay(ring * seconds, seconds)
    return fade(note, attack, release=0.35 * seconds)


def marimba(frequency: float, seconds: float) -> Signal:
    # Overtones are whole octaves, so the note is in key at whatever pitch it is replayed.
    return struck(frequency, seconds, Partial(1, 1, 0.34), Partial(2, 0.25, 0.25), Partial(4, 0.3, 0.1),
                  Partial(8, 0.05, 0.04))


def bell(frequency: float, seconds: float) -> Signal:
    return struck(frequency, seconds, Partial(1, 1, 0.32), Partial(2, 0.28, 0.2), Partial(3, 0.1, 0.12),
                  Partial(6, 0.025, 0.04), attack=0.004)


def pluck(frequency: float | Signal, seconds: float) -> Signal:
    """A filtered sawtooth that dulls as it fades."""
    harmonics = (Partial(n, n ** -1.3, 0.4 / n ** 0.8) for n in range(1, 8))
    return struck(frequency, seconds, *harmonics, attack=0.006)


def reed(frequency: float | Signal, seconds: float) -> Signal:
    """Odd harmonics only: the hollow voice of bad news."""
    return struck(frequency, seconds, Partial(1, 1, 0.5), Partial(3, 0.3, 0.35), Partial(5, 0.1, 0.25),
                  attack=0.01)
