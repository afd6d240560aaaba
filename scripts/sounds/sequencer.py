"""Turns a score into the notes that each part plays, timed in seconds."""

import math
from collections import defaultdict
from typing import NamedTuple

import numpy as np

from notation import read
from score import BEATS_PER_BAR, Part, Piece, Swing

FORCE_SPREAD = 0.06  # no two strokes of a player are quite alike


class Tone(NamedTuple):
    """All that decides how a part's note sounds, so equal tones need rendering only once."""

    number: int
    seconds: float


class Stroke(NamedTuple):
    tone: Tone
    start: float  # seconds
    force: float


def swung(beat: float, swing: Swing) -> float:
    """Only the second note of a pair is delayed, so triplets stay even."""
    is_second = math.isclose(beat / swing.beats % 1, 0.5)
    return beat + (swing.share - 0.5) * swing.beats if is_second else beat


def perform(piece: Piece) -> dict[Part, list[Stroke]]:
    chance = np.random.RandomState(1)
    strokes: dict[Part, list[Stroke]] = defaultdict(list)
    for first_bar, section in piece.timetable():
        for part in section.lines:
            for note in read(section, part):
                beat = first_bar * BEATS_PER_BAR + note.beat
                start = swung(beat, piece.swing) * piece.beat_seconds
                end = swung(beat + note.length, piece.swing) * piece.beat_seconds
                force = note.force * (1 + chance.uniform(-FORCE_SPREAD, FORCE_SPREAD))
                strokes[part].append(Stroke(Tone(note.number, round(end - start, 3)), start, force))
    return strokes
