"""Sets the level of a finished sound."""

import numpy as np

from loudness import greatest_loudness, mean_loudness
from synth import SAMPLE_RATE, Signal, Stereo, fade, gain

EFFECT_LOUDNESS_DB = -18
MUSIC_LOUDNESS_DB = EFFECT_LOUDNESS_DB - 8


def without_offset(effect: Signal) -> Signal:
    """Remove DC with a smooth bump, since subtracting a constant would lift the ends off zero."""
    half = len(effect) / SAMPLE_RATE / 2
    bump = fade(np.ones(len(effect)), attack=half, release=half)
    return effect - bump * float(effect.sum() / bump.sum())


def master_effect(effect: Signal, trim_db: float) -> Signal:
    """Scale an effect so that its loudest moment has the shared loudness, plus its trim."""
    centred = without_offset(effect)
    return centred * gain(EFFECT_LOUDNESS_DB + trim_db - greatest_loudness(centred))


def master_loop(loop: Stereo) -> Stereo:
    """Scale a loop so that it has the music's loudness on average. Its peaks need no limiter."""
    centred: Stereo = loop - loop.mean(axis=1, keepdims=True)
    return centred * gain(MUSIC_LOUDNESS_DB - mean_loudness(centred))
