"""The faults that keep a sound from being written."""

import numpy as np

from mastering import gain
from synth import Signal, frame_count

PEAK_LIMIT_DB = -3
SILENCE_DB = -66
SEAM_ERROR_LIMIT_DB = -72
TAIL_SECONDS = 0.001
SEAM_NEIGHBOURHOOD_SECONDS = 0.002


class FaultySound(Exception):
    """The sound would distort or click."""


class OpenSeam(FaultySound):
    """The end of a loop does not meet its start."""


def peak(signal: Signal) -> float:
    return float(np.max(np.abs(signal)))


def check_levels(signal: Signal) -> None:
    if not np.all(np.isfinite(signal)):
        raise FaultySound("has samples that are not finite")
    if peak(signal) > gain(PEAK_LIMIT_DB):
        raise FaultySound(f"peaks at {20 * np.log10(peak(signal)):.1f} dBFS, over {PEAK_LIMIT_DB} dBFS")
    if abs(signal.mean()) > gain(SILENCE_DB):
        raise FaultySound("has a DC offset")


def check_effect(effect: Signal) -> None:
    check_levels(effect)
    if abs(effect[0]) > gain(SILENCE_DB):
        raise FaultySound("does not start in silence")
    # A whole stretch is checked, because a note that is cut off may happen to end on a zero crossing.
    if peak(effect[-frame_count(TAIL_SECONDS):]) > gain(SILENCE_DB):
        raise FaultySound("does not end in silence")


def check_loop(loop: Signal) -> None:
    check_levels(loop)
    span = frame_count(SEAM_NEIGHBOURHOOD_SECONDS)
    neighbouring_step = max(peak(np.diff(loop[-span:])), peak(np.diff(loop[:span])))
    if abs(loop[0] - loop[-1]) > neighbouring_step:
        raise OpenSeam("jumps at its seam")


def check_decoded_loop(decoded: Signal, source: Signal) -> None:
    """Check a loop as the game will hear it, since lossy encoding moves peaks and can open the seam."""
    check_loop(decoded)
    if len(decoded) != len(source):
        raise FaultySound(f"decodes to {len(decoded)} frames instead of {len(source)}")
    coding_error = decoded - source
    if abs(coding_error[0] - coding_error[-1]) > gain(SEAM_ERROR_LIMIT_DB):
        raise OpenSeam("gains a step at its seam when encoded")
