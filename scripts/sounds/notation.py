"""Reads the lines of a score.

A bar ends at "|" or at the end of a row, and its symbols share it equally: eight are quavers, and twelve
are triplets. Spaces are only for the eye.

    F#4     that note               r o f   the chord's bass note, the octave above it, and its fifth
    -       holds the last symbol   1 to 9  the chord's tones, counted upwards from the part's register
    .       a rest                  c       the whole chord
    x g     a stroke on a drum, and a ghost stroke
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from harmony import Chord, at_or_above, note_number, parse_chord
from score import BEATS_PER_BAR, Part, Section

HOLD = "-"
REST = "."
GHOST = "g"
GHOST_FORCE = 0.4
STEP_COUNTS = (1, 2, 4, 8, 12, 16)  # any other number of symbols in a bar is a slip of the pen


class Event(NamedTuple):
    symbol: str
    beat: float
    length: float  # in beats


class Note(NamedTuple):
    number: int
    beat: float  # from the start of its section
    length: float  # in beats
    force: float  # gain


def with_fill(bar: str, fill: str, bars: int = 8) -> str:
    """A line that repeats one bar, and ends on another."""
    return " | ".join([bar] * (bars - 1) + [fill])


def opening(bar: str, bars: int = 8) -> str:
    """A line that is silent after its first bar."""
    return " | ".join([bar] + [REST] * (bars - 1))


def closing(bar: str, bars: int = 8) -> str:
    """A line that is silent until its last bar."""
    return with_fill(REST, bar, bars)


def steps(line: str, bar_count: int) -> Iterator[Event]:
    bars = re.split(r"[|\n]", line.strip())
    if bar_count % len(bars) != 0:
        raise ValueError(f"{len(bars)} bars do not fill a section of {bar_count}: {line!r}")
    for index, bar in enumerate(bars * (bar_count // len(bars))):
        symbols = re.findall(r"[A-G][#b]?\d|\S", bar)
        if len(symbols) not in STEP_COUNTS:
            raise ValueError(f"bar {bar!r} has {len(symbols)} steps")
        length = BEATS_PER_BAR / len(symbols)
        for step, symbol in enumerate(symbols):
            yield Event(symbol, index * BEATS_PER_BAR + step * length, length)


def events(line: str, bar_count: int) -> list[Event]:
    joined = [Event(REST, 0, 0)]
    for step in steps(line, bar_count):
        if step.symbol == HOLD:
            joined[-1] = joined[-1]._replace(length=joined[-1].length + step.length)
        else:
            joined.append(step)
    return [event for event in joined if event.symbol != REST]


def chord_at(section: Section, beat: float) -> Chord:
    bar, beat_in_bar = divmod(beat, BEATS_PER_BAR)
    symbols = section.chords.split()[int(bar)].split(",")
    return parse_chord(symbols[int(beat_in_bar / BEATS_PER_BAR * len(symbols))])


def note_numbers(symbol: str, chord: Chord, part: Part) -> list[int]:
    lowest = note_number(part.register)
    voicing = chord.voicing(lowest)
    root = at_or_above(lowest, chord.bass)
    named = {"x": [lowest], GHOST: [lowest], "c": voicing,
             "r": [root], "o": [root + 12], "f": [at_or_above(root, chord.fifth)]}
    if symbol in named:
        return named[symbol]
    if symbol.isdigit():
        octave, voice = divmod(int(symbol) - 1, len(voicing))
        return [voicing[voice] + 12 * octave]
    return [chord.under(note_number(symbol)) if part.second_voice else note_number(symbol)]


def force(event: Event) -> float:
    """Short notes between the beats are lighter, which gives a run its pulse."""
    if event.symbol == GHOST:
        return GHOST_FORCE
    return 1 if event.beat % 1 == 0 or event.length > 0.5 else 0.82


def read(section: Section, part: Part) -> list[Note]:
    return [Note(number + part.shift, event.beat, event.length, force(event))
            for event in events(section.lines[part], section.bar_count)
            for number in note_numbers(event.symbol, chord_at(section, event.beat), part)]
