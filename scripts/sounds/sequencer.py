"""Plays written parts into a loop that has no seam."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from instruments import Instrument
from synth import Signal, decay, fade, frame_count, noise, pitch

STEPS_PER_BEAT = 2
STEPS_PER_BAR = 8
HOLD = "-"
REST = "."


class Part(NamedTuple):
    instrument: Instrument
    bars: Sequence[str]  # each of eight steps: a note, HOLD or REST, as in "A4 - - C5 E5 - . ."
    gain: float
    ring: float = 0  # seconds that each note sounds past its written end
    reverb: float = 0  # gain of the reverberation, relative to the direct sound


class Note(NamedTuple):
    frequency: float
    step: int
    length: int  # in steps


def parse(bars: Sequence[str]) -> list[Note]:
    notes: list[Note] = []
    for bar_index, bar in enumerate(bars):
        symbols = bar.split()
        if len(symbols) != STEPS_PER_BAR:
            raise ValueError(f"bar {bar!r} does not have {STEPS_PER_BAR} steps")
        for step, symbol in enumerate(symbols, start=bar_index * STEPS_PER_BAR):
            if symbol == HOLD:
                if not notes or notes[-1].step + notes[-1].length != step:
                    raise ValueError(f"bar {bar!r} holds a note that is not sounding")
                notes[-1] = notes[-1]._replace(length=notes[-1].length + 1)
            elif symbol != REST:
                notes.append(Note(pitch(symbol), step, length=1))
    return notes


def perform(part: Part, seconds_per_step: float, loop_frames: int) -> Signal:
    """One part on its own. Notes that outlast the loop carry on at its start."""
    track = np.zeros(loop_frames)
    for note in parse(part.bars):
        sound = part.instrument(note.frequency, note.length * seconds_per_step + part.ring)
        accent = 1 if note.step % STEPS_PER_BEAT == 0 else 0.75
        frames = frame_count(note.step * seconds_per_step) + np.arange(len(sound))
        track[frames % loop_frames] += part.gain * accent * sound
    return track


def reverberation(track: Signal) -> Signal:
    """A dark hall. Convolution by FFT is circular, so the tail wraps around the loop too."""
    seconds = 2.5
    response = fade(noise(150, 3000, seconds, seed=3) * decay(0.4, seconds), attack=0.03, release=0.5)
    response /= np.linalg.norm(response)
    return np.fft.irfft(np.fft.rfft(track) * np.fft.rfft(response, len(track)), len(track))


def render_loop(beats_per_minute: float, bar_count: int, parts: Iterable[Part]) -> Signal:
    seconds_per_step = 60 / beats_per_minute / STEPS_PER_BEAT
    loop_frames = frame_count(bar_count * STEPS_PER_BAR * seconds_per_step)
    direct = np.zeros(loop_frames)
    reverb_send = np.zeros(loop_frames)
    for part in parts:
        if len(part.bars) != bar_count:
            raise ValueError(f"a part has {len(part.bars)} bars in a loop of {bar_count}")
        track = perform(part, seconds_per_step, loop_frames)
        direct += track
        reverb_send += part.reverb * track
    return direct + reverberation(reverb_send)
