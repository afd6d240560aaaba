"""What a piece of music is written with. The notation of its lines is described in notation.py."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from instruments import Instrument

BEATS_PER_BAR = 4


@dataclass(frozen=True, eq=False)
class Part:
    """A player, and its place in the mix."""

    instrument: Instrument
    level: float  # loudness in the bars that it plays, in decibels against the tune
    register: str = "G3"  # the lowest note of its chords, or the tuning of its drum
    shift: int = 0  # semitones above what is written
    second_voice: bool = False  # plays the chord tone under each written note
    pan: float = 0  # from -1, left, to 1
    chorus: float = 0  # gain of the detuned copies on either side
    echo: float = 0  # gain of the first repeat
    reverb: float = 0  # gain of the reverberation
    ducks: bool = False  # gives way to each kick


class Section(NamedTuple):
    name: str
    chords: str  # a word for each bar; a comma shares the bar between two
    lines: Mapping[Part, str]  # a line shorter than the section repeats

    @property
    def bar_count(self) -> int:
        return len(self.chords.split())

    def varied(self, name: str, lines: Mapping[Part, str]) -> "Section":
        """The same section with some lines added or replaced."""
        return Section(name, self.chords, {**self.lines, **lines})


class Swing(NamedTuple):
    beats: float  # the length of a pair of notes
    share: float  # of the pair that the first note takes


class Piece(NamedTuple):
    name: str
    key: str  # the tonic and the mode
    transposition: int  # semitones from C to the major pentatonic scale that bricks play over it
    tempo: float  # beats per minute
    form: tuple[Section, ...]
    kick: Part
    ducking: float  # share of their level that the parts which duck lose at a kick
    hall: float  # seconds in which the reverberation falls by 60 dB
    echo_beats: float = 0.75
    swing: Swing = Swing(1, 0.5)

    @property
    def beat_seconds(self) -> float:
        return 60 / self.tempo

    @property
    def bar_seconds(self) -> float:
        return BEATS_PER_BAR * self.beat_seconds

    @property
    def seconds(self) -> float:
        return sum(section.bar_count for section in self.form) * self.bar_seconds

    def timetable(self) -> list[tuple[int, Section]]:
        """Each section, after the number of bars that come before it."""
        return [(sum(earlier.bar_count for earlier in self.form[:index]), section)
                for index, section in enumerate(self.form)]
