"""Sounds that tell where a piece is set, and the swell that leads from one section to the next."""

import numpy as np

from synth import Signal, decay, fade, frame_count, glide, mix, noise, sine
from voices.drums import one_shot

RISER_BANDS = (500, 900, 1600, 2900, 5200)  # the low edge of each octave of noise


def riser(_frequency: float, held: float) -> Signal:
    """Noise that climbs and swells until the note ends."""
    progress = np.linspace(0, 1, frame_count(held))
    centres = np.linspace(0, 1, len(RISER_BANDS))
    climb = np.sum([noise(low, 2 * low, held, seed=low) * np.exp(-((progress - centre) / 0.25) ** 2)
                    for low, centre in zip(RISER_BANDS, centres)], axis=0)
    return fade(climb * progress ** 1.5, attack=0.05, release=0.04)


def surf(frequency: float, held: float) -> Signal:
    """One slow wave of water or of wind."""
    return fade(noise(frequency, 5 * frequency, held, seed=6), attack=0.45 * held, release=0.55 * held)


@one_shot
def bird(frequency: float) -> Signal:
    def chirp(start: float, seconds: float) -> Signal:
        return fade(sine(glide(start * frequency, frequency, 0.025, seconds), seconds), 0.015, seconds / 2)

    return mix((0, chirp(0.7, 0.07)), (0.1, chirp(0.7, 0.07)), (0.22, chirp(1.35, 0.14)))


@one_shot
def cricket(frequency: float) -> Signal:
    seconds = 0.2
    return fade(sine(frequency, seconds) * sine(15, seconds) ** 4, attack=0.03, release=0.06)


@one_shot
def bubble(frequency: float) -> Signal:
    seconds = 0.09
    rising = sine(glide(0.55 * frequency, frequency, 0.02, seconds), seconds)
    return fade(rising * decay(0.04, seconds), attack=0.008, release=0.03)
