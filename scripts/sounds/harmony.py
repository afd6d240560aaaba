"""Notes, chords and scales. A note is a MIDI number, and a pitch class counts semitones above C."""

import re
from typing import NamedTuple

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
PENTATONIC = (0, 2, 4, 7, 9)
# Each of these lies a semitone from two notes of the pentatonic scale, and so sours a run of bricks.
CLASHING = (1, 3, 8)

# Semitones above the root. Sevenths leave the root to the bass, which keeps semitones out of a voicing.
CHORD_TONES = {
    "": (0, 4, 7), "m": (0, 3, 7), "sus2": (0, 2, 7), "sus4": (0, 5, 7), "6": (4, 7, 9),
    "add9": (2, 4, 7), "maj7": (4, 7, 11), "m7": (3, 7, 10), "7": (4, 7, 10),
    "maj9": (2, 4, 7, 11), "m11": (3, 5, 7, 10), "9": (2, 4, 7, 10),
}


def pitch_class(name: str) -> int:
    """Of a name such as "F#" or "Bb"."""
    return (LETTERS[name[0]] + name.count("#") - name.count("b")) % 12


def note_number(name: str) -> int:
    """Of a name such as "F#4"."""
    return pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


def hertz(note: int) -> float:
    return float(440 * 2 ** ((note - 69) / 12))


def pitch(name: str) -> float:
    """The equal-tempered frequency of a note such as "C4"."""
    return hertz(note_number(name))


def at_or_above(lowest: int, wanted_class: int) -> int:
    return lowest + (wanted_class - lowest) % 12


class Chord(NamedTuple):
    """All its members are pitch classes."""

    bass: int
    fifth: int
    tones: tuple[int, ...]

    def voicing(self, lowest: int) -> list[int]:
        """Keeping every chord within one octave makes its voices move by small steps."""
        return sorted(at_or_above(lowest, tone) for tone in self.tones)

    def under(self, note: int) -> int:
        """The nearest tone that is at least a minor third lower, for a second voice."""
        return self.voicing(note - 14)[-1]


def parse_chord(symbol: str) -> Chord:
    """Of a symbol such as "F#m7" or "G/B"."""
    match = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", symbol)
    if not match or match[2] not in CHORD_TONES:
        raise ValueError(f"{symbol!r} is not a known chord")
    root = pitch_class(match[1])
    tones = tuple((root + interval) % 12 for interval in CHORD_TONES[match[2]])
    return Chord(pitch_class(match[3] or match[1]), (root + 7) % 12, tones)
