"""The scores of the two loops, in A minor and C major."""

from collections.abc import Sequence
from typing import NamedTuple

from instruments import bass, bell, kick, marimba, pad, pluck, shaker
from sequencer import Part, render_loop
from synth import Signal


class Chord(NamedTuple):
    root: str
    fifth: str
    voices: tuple[str, str, str, str]  # low to high


# Only the bass leaves the pentatonic scale, for F, so the effects never rub against a nearby note.
A_MINOR = Chord("A2", "E2", ("A3", "C4", "E4", "G4"))
C_MAJOR = Chord("C2", "G2", ("G3", "C4", "E4", "G4"))
D_SUSPENDED = Chord("D2", "A2", ("A3", "C4", "D4", "G4"))
E_MINOR = Chord("E2", "E3", ("G3", "D4", "E4", "G4"))
F_MAJOR = Chord("F2", "C3", ("A3", "C4", "E4", "A4"))
G_SUSPENDED = Chord("G2", "D2", ("G3", "C4", "D4", "A4"))

SILENT_BAR = ". . . . . . . ."


def accompany(chords: Sequence[Chord], *patterns: str) -> list[str]:
    """One bar per chord, taking the patterns in turn. They name {root}, {fifth} and the voices {0} to {3}."""
    return [patterns[bar % len(patterns)].format(*chord.voices, root=chord.root, fifth=chord.fifth)
            for bar, chord in enumerate(chords)]


def pad_parts(chords: Sequence[Chord], gain: float) -> list[Part]:
    """The lower three voices of each chord, held for the whole bar."""
    return [Part(pad, accompany(chords, f"{voice} - - - - - - -"), gain, ring=1, reverb=0.3)
            for voice in ("{0}", "{1}", "{2}")]


def title_music() -> Signal:
    """A slow tune over a pad, then a higher answer over a fuller arpeggio."""
    verse = (A_MINOR, F_MAJOR, C_MAJOR, G_SUSPENDED, A_MINOR, F_MAJOR, D_SUSPENDED, G_SUSPENDED)
    answer = (F_MAJOR, G_SUSPENDED, E_MINOR, A_MINOR, D_SUSPENDED, F_MAJOR, G_SUSPENDED, E_MINOR)
    chords = verse + answer
    melody = (
        ". . E5 - - - D5 C5", "A4 - - - - - . .", ". . G4 - C5 - E5 -", "D5 - - - - - . .",
        ". . E5 - - - G5 E5", "C5 - - - A4 - . .", ". . A4 - C5 - E5 -", "D5 - - - - - . .",

        ". . A5 - - - G5 E5", "G5 - - - D5 - . .", ". . G5 - - - E5 D5", "E5 - - - C5 - . .",
        ". . D5 - E5 - A5 -", "G5 - - - E5 - C5 -", "D5 - - - - - A4 -", "G4 - - - - - . .",
    )
    arpeggio = (accompany(verse, "{0} . {2} . {3} . {2} .", "{0} . {1} {2} . {3} . .")
                + accompany(answer, "{0} {1} {2} {3} . {2} {1} .", "{0} {2} {1} {3} . {1} {2} ."))
    bass_line = accompany(chords, "{root} - - - - - - -", "{root} - - - - - {fifth} -")
    return render_loop(72, len(chords), (
        *pad_parts(chords, gain=0.2),
        Part(bass, bass_line, gain=0.4, ring=0.2),
        Part(marimba, arpeggio, gain=0.27, ring=0.8, reverb=0.4),
        Part(bell, melody, gain=0.5, ring=1, reverb=0.45),
    ))


def play_music() -> Signal:
    """A groove, a tune and a lighter bridge. It has no marimba: that voice belongs to the bricks."""
    groove = (A_MINOR, A_MINOR, F_MAJOR, G_SUSPENDED)
    tune = (A_MINOR, F_MAJOR, C_MAJOR, G_SUSPENDED, A_MINOR, F_MAJOR, D_SUSPENDED, E_MINOR)
    bridge = (F_MAJOR, G_SUSPENDED, A_MINOR, C_MAJOR, D_SUSPENDED, F_MAJOR, G_SUSPENDED, E_MINOR)
    chords = groove + tune + bridge
    melody = (
        *[SILENT_BAR] * 3, ". . . . . . C5 D5",

        "E5 - - D5 - - C5 -", "A4 - - - . . C5 D5", "E5 - - G5 - - E5 -", "D5 - - - . . C5 D5",
        "E5 - - A5 - - G5 -", "E5 - - C5 - - A4 -", "D5 - - C5 - - A4 -", "G4 - - - - - . .",

        "A4 - - - C5 - - -", "D5 - - - - - . .", "C5 - - - E5 - - -", "G5 - - - - - . .",
        "A5 - - - G5 - - -", "E5 - - - C5 - - -", "D5 - - - - - . .", "E5 - - - G4 - - -",
    )
    arpeggio = (accompany(groove, "{0} {2} {1} {3} {0} {2} {1} {2}", "{0} {2} {1} {3} {2} {1} {3} {2}")
                + accompany(tune, "{0} {1} {2} {0} {1} {2} {3} {2}")
                + accompany(bridge[:4], "{3} . {2} {1} . {2} {0} .")
                + accompany(bridge[4:], "{0} {1} {2} {3} {0} {1} {2} {3}"))
    pulse = ("{root} - . {root} - . {root} -", "{root} - . {root} - . {fifth} {root}")
    bass_line = (accompany(groove + tune, *pulse)
                 + accompany(bridge[:4], "{root} - - - - - {fifth} -")
                 + accompany(bridge[4:], *pulse))
    # The drums rest for the first half of the bridge, so that their return lifts the way back to the top.
    kicks = ["A1 . . . A1 . . ."] * 12 + [SILENT_BAR] * 4 + ["A1 . A1 . A1 . A1 ."] * 4
    shakes = [". A7 . A7 . A7 . A7"] * 12 + [SILENT_BAR] * 4 + [". A7 . A7 . A7 . A7"] * 4
    return render_loop(108, len(chords), (
        *pad_parts(chords, gain=0.14),
        Part(bass, bass_line, gain=0.45),
        Part(kick, kicks, gain=0.45),
        Part(shaker, shakes, gain=0.03),
        Part(pluck, arpeggio, gain=0.3, ring=0.15, reverb=0.3),
        Part(bell, melody, gain=0.27, ring=0.6, reverb=0.45),
    ))


LOOPS = (("titleMusic", title_music), ("playMusic", play_music))
