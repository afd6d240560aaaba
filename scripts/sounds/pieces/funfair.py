"""The fairground: a swinging rag for steam organ, brass and tuba, over a dance beat."""

from notation import closing, opening, with_fill
from score import Part, Piece, Section, Swing
from voices import basses, drums, keys, leads, scenery

CALLIOPE = Part(leads.calliope, -1, pan=-0.1, chorus=0.4, reverb=0.35)
TRUMPET = Part(leads.brass, 0, pan=0.15, chorus=0.3, reverb=0.35)
SECOND = Part(leads.calliope, -6, second_voice=True, pan=-0.55, reverb=0.35)
MUSIC_BOX = Part(keys.glockenspiel, -4, shift=12, pan=0.2, echo=0.25, reverb=0.5)
BELLS = Part(keys.glockenspiel, -12, "Bb5", pan=0.6, reverb=0.4)
HORNS = Part(leads.brass, -6, "Bb3", pan=0.55, chorus=0.4, reverb=0.35)
ORGAN = Part(keys.organ, -6, "G3", pan=-0.45, chorus=0.6, reverb=0.3)
BANJO = Part(keys.guitar, -10, "D4", pan=0.6, reverb=0.2)
TUBA = Part(basses.tuba, -1, "G1")
KICK = Part(drums.kick, -4, "Bb1")
SNARE = Part(drums.brush, -9, "Bb3", pan=-0.1, reverb=0.3)
CLAP = Part(drums.clap, -11, "Bb5", pan=0.1, reverb=0.45)
HAT = Part(drums.hat, -16, pan=0.35)
OPEN_HAT = Part(drums.open_hat, -17, pan=-0.35)
TOM = Part(drums.tom, -6, pan=-0.2, reverb=0.3)
CRASH = Part(drums.crash, -13, pan=0.3, reverb=0.3)
RISER = Part(scenery.riser, -13, reverb=0.7)

OOM = "r . f ."
PAH = ". . c . . . c ."
SWING_HAT = "x . x g x . x g"

INTRO = Section("intro", "Bb Gm7 C7 F7", {
    CALLIOPE: "F5 E5 F5 G5 F5 D5 Bb4 . | . | G5 F5 G5 A5 G5 E5 C5 . | F5 . Eb5 . D5 . C5 .",
    BELLS: ". | 4 3 2 1 2 3 4 . | . | .",
    ORGAN: PAH,
    TUBA: OOM,
    HAT: SWING_HAT,
    SNARE: closing("x.. x.. xgg xgx", 4),
    CRASH: opening("x", 4),
})

RAG = Section("rag", "Bb Bb Eb6 Bb Gm7 C7 Fsus4 F7", {
    CALLIOPE: """
        D5 F5 . Bb5 - F5 G5 F5 | D5 - Bb4 - . C5 D5 F5 | G5 Bb5 . G5 - Eb5 C5 Eb5 | F5 - D5 - . . F5 A5
        Bb5 G5 . D5 - G5 A5 Bb5 | G5 E5 . C5 - D5 E5 G5 | F5 - C5 - Bb4 - C5 -    | A4 C5 Eb5 F5 - . . .
    """,
    ORGAN: PAH,
    TUBA: OOM,
    KICK: "x . x .",
    SNARE: ". x . x",
    HAT: SWING_HAT,
})

RAG_ANSWER = Section("rag answer", "Bb Bb7 Eb6 Cm7 Bb/F Gm7 C7,F7 Bb", {
    **RAG.lines,
    CALLIOPE: """
        D5 F5 . Bb5 - F5 G5 F5 | Ab5 - F5 - . D5 F5 Ab5 | G5 Bb5 . C6 - Bb5 G5 F5 | Eb5 - G5 - . . Eb5 E5
        F5 Bb5 . D6 - Bb5 F5 A5 | Bb5 G5 . D5 - F5 G5 F5 | E5 G5 C5 E5 Eb5 F5 A4 C5 | Bb4 - F5 - Bb5 . . .
    """,
    BANJO: "c . c c c . c c",
    KICK: "x x x x",
    SNARE: with_fill(". x . x", "... x.. xgg xgx"),
    RISER: closing("x"),
})

PARADE = Section("parade", "Eb6 F Dm7 Gm7 Cm7 F7 Bb Bb", {
    TRUMPET: """
        G5 - - G5 - F5 G5 Bb5 | A5 - - F5 - - C5 -   | F5  - - F5 - D5 F5 A5 | G5 - - D5 - - . .
        Eb5 - G5 - Bb5 - G5 C6 | - - A5 - F5 G5 A5 - | Bb5 - - F5 - G5 D5 F5 | Bb4 - - - . . . .
    """,
    HORNS: ". | . . . . . c . c | . | . . . . c . c c",
    ORGAN: ". c . c . c . c",
    BELLS: closing(". . 1 2 3 4 5 6"),
    TUBA: "r f o f",
    KICK: "x x x x",
    CLAP: ". x . x",
    HAT: "x x x x",
    OPEN_HAT: ". x . x . x . x",
    CRASH: opening("x"),
})

MIRRORS = Section("mirrors", "Gm Gm Cm Cm Ebmaj7 Dm7 Cm7 Fsus4", {
    MUSIC_BOX: """
        G4 - Bb4 - D5 - Bb4 A4 | G4 - D4 - - - . . | G4 - C5 - Eb5 - C5 Bb4 | G4 - Eb4 - - - . .
        G4 - Bb4 - D5 - Eb5 -  | F5 - D5 - A4 - C5 - | Bb4 - G4 - Eb5 - D5 - | C5 - - - - - . .
    """,
    ORGAN: "c | c - c c",
    TUBA: "r - - f",
    KICK: "x . . g x . . .",
    HAT: ". x . x",
})

TUMBLERS = Section("tumblers", "Bb Bb Eb6 Bb Gm7 C7 F7 F7", {
    HORNS: "c . . c - . . . | . | c . . c - . c . | .",
    CALLIOPE: """
        . | . . . F5 G5 Bb5 D6 C6 Bb5 G5 - F5 | . | . . . Bb5 G5 F5 D5 F5 D5 Bb4 - -
        . | . . . C5 E5 G5 Bb5 A5 G5 E5 - C5  | . | F4 A4 C5 Eb5 F5 A5 C6 - - . . .
    """,
    TUBA: "r . r f . f o f",
    KICK: "x x x x",
    TOM: "F2 . F2 Bb2 . F2 Bb2 F2 | F2 . F2 F2 D3 . Bb2 .",
    HAT: SWING_HAT,
    SNARE: closing("ggg ggg xgg xxx"),
    RISER: ". | . | . | . | . | . | x | -",
})

FULL_RAG = RAG_ANSWER.varied("full rag", {
    SECOND: RAG_ANSWER.lines[CALLIOPE],
    HORNS: "c - . . . . . . | . . . c - . . .",
    TUBA: "r f o f",
    CLAP: ". x . x",
})

GRAND_PARADE = PARADE.varied("grand parade", {
    SECOND: PARADE.lines[TRUMPET],
    BELLS: "1 2 3 4 3 2 3 4",
    BANJO: RAG_ANSWER.lines[BANJO],
    SNARE: with_fill(". . x g . g x .", "... x.. xgg xgx"),
})

TAG = Section("tag", "Cm7 F7 Bb,Gm7 C7,F7", {
    TRUMPET: "Eb5 - G5 - Bb5 - G5 C6 | - - A5 - F5 G5 A5 - | Bb5 . . . G5 . . . | E5 . . . F5 - - .",
    HORNS: "c . . . | c . . . | c . c . | c . c -",
    TUBA: "r f o f | r f o f | r . r . | r . r -",
    KICK: "x x x x | x x x x | x . x . | x . x .",
    SNARE: ". x . x | . x . x | ... xgg ... xgg | ... xgg ... xxx",
    HAT: SWING_HAT,
})

PIECE = Piece("funfairMusic", "Bb major", transposition=-2, tempo=142,
              form=(INTRO, RAG, RAG_ANSWER, PARADE, MIRRORS, TUMBLERS, FULL_RAG, PARADE, GRAND_PARADE, TAG),
              kick=KICK, ducking=0.2, hall=1.7, echo_beats=1, swing=Swing(1, 0.62))
