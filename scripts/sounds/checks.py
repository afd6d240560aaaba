"""The faults that keep a sound from being written: those that would distort or click."""

import numpy as np

from synth import Signal, Stereo, frame_count, gain

PEAK_LIMIT_DB = -3
SILENCE_DB = -66
SEAM_ERROR_LIMIT_DB = -54
TAIL_SECONDS = 0.001
SEAM_NEIGHBOURHOOD_SECONDS = 0.002


class FaultySound(Exception):
    """The sound is not fit for the game."""


class OpenSeam(FaultySound):
    """The end of a loop does not meet its start."""


def peak(signal: Signal | Stereo) -> float:
    return float(np.max(np.abs(signal)))


def check_levels(signal: Signal | Stereo) -> None:
    if not np.all(np.isfinite(signal)):
        raise FaultySound("has samples that are not finite")
    if peak(signal) > gain(PEAK_LIMIT_DB):
        raise FaultySound(f"peaks at {20 * np.log10(peak(signal)):.1f} dBFS, over {PEAK_LIMIT_DB} dBFS")
    if peak(signal.mean(axis=-1)) > gain(SILENCE_DB):
        raise FaultySound("has a DC offset")


def check_effect(effect: Signal) -> None:
    check_levels(effect)
    if abs(effect[0]) > gain(SILENCE_DB):
        raise FaultySound("does not start in silence")
    # A whole stretch is checked, because a note that is cut off may happen to end on a zero crossing.
    if peak(effect[-frame_count(TAIL_SECONDS):]) > gain(SILENCE_DB):
        raise FaultySound("does not end in silence")


def check_loop(loop: Stereo) -> None:
    check_levels(loop)
    span = frame_count(SEAM_NEIGHBOURHOOD_SECONDS)
    for side in loop:
        neighbouring_step = max(peak(np.diff(side[-span:])), peak(np.diff(side[:span])))
        if abs(side[0] - side[-1]) > neighbouring_step:
            raise OpenSeam("jumps at its seam")


def check_decoded_loop(decoded: Stereo, source: Stereo) -> None:
    """Check a loop as the game will hear it, since lossy encoding moves peaks and can open the seam."""
    if decoded.shape != source.shape:
        raise FaultySound(f"decodes to {decoded.shape[1]} frames instead of {source.shape[1]}")
    check_loop(decoded)
    added_step = (decoded[:, 0] - decoded[:, -1]) - (source[:, 0] - source[:, -1])
    if peak(added_step) > gain(SEAM_ERROR_LIMIT_DB):
        raise OpenSeam("gains a step at its seam when encoded")
