"""The forest at night: a jig in twelve-eight for whistle, fiddle, harp and hand drums."""

from notation import closing, opening, with_fill
from score import Part, Piece, Section
from voices import basses, drums, keys, leads, pads, scenery

WHISTLE = Part(leads.wooden_whistle, -1, pan=-0.15, echo=0.25, reverb=0.5)
FIDDLE = Part(leads.fiddle, -1, pan=0.2, chorus=0.2, reverb=0.45)
SECOND = Part(leads.wooden_whistle, -6, second_voice=True, pan=-0.5, reverb=0.5)
HARP_TUNE = Part(keys.harp, -2, pan=0.2, echo=0.4, reverb=0.5)
HARP = Part(keys.harp, -5, "G3", pan=0.45, echo=0.2, reverb=0.4)
STRUM = Part(keys.guitar, -8, "B3", pan=-0.55, reverb=0.25)
CHOIR = Part(pads.choir, -7, "G3", chorus=0.9, reverb=0.7, ducks=True)
BASS = Part(basses.upright_bass, -1, "G1")
KICK = Part(drums.soft_kick, -3, "B1", reverb=0.15)
LOW_DRUM = Part(drums.hand_drum, -9, "E3", pan=-0.35, reverb=0.25)
HIGH_DRUM = Part(drums.hand_drum, -13, "B3", pan=0.45, reverb=0.3)
CLAP = Part(drums.clap, -13, "A5", reverb=0.6)
SHAKER = Part(drums.shaker, -16, pan=-0.4)
TAMBOURINE = Part(drums.tambourine, -16, pan=0.35, reverb=0.3)
CRASH = Part(drums.crash, -17, pan=-0.3, reverb=0.6)
CRICKET = Part(scenery.cricket, -24, "D8", pan=0.75, echo=0.6, reverb=0.4)
OWL = Part(leads.flute, -11, pan=-0.7, echo=0.5, reverb=0.9)
WIND = Part(scenery.surf, -16, "A4", reverb=1)

INTRO = Section("intro", "Em Em A/E Em", {
    HARP: "123 432 123 543",
    CHOIR: "c | - | c | c",
    BASS: "r-- --- r-- --f",
    KICK: "x . g .",
    LOW_DRUM: "x.. g.g x.. g..",
    CRASH: opening("x", 4),
    SHAKER: "x.g x.g x.g x.g",
    CRICKET: "x x . . | . x x .",
    OWL: ". | ... B4 - . G4 - - - . . | . | ... B4 . B4 G4 - - - . .",
    WIND: "x | - | . | .",
})

VERSE = Section("verse", "Em A Em D Em A G,D Em", {
    WHISTLE: """
        E5 - -  B4 - E5 G5  - F#5 E5 - D5  | E5 - -  C#5 - A4 C#5 - - .  . .
        E5 - -  B4 - E5 G5  - A5  B5 - G5  | A5 - -  F#5 - D5 F#5 - - .  . .
        B5 - -  G5 - E5 G5  - A5  B5 - G5  | A5 - E5 C#5 - E5 A5  - - G5 - E5
        D5 - G5 B4 - D5 F#5 - E5  D5 - F#5 | E5 - -  -   - -  -   - - .  . .
    """,
    HARP: "1.3 4.3 2.3 432",
    BASS: "r-- ..r f-- r-f",
    KICK: "x . x .",
    LOW_DRUM: "..g x.. ..g x.g",
    SHAKER: "xgg xgg xgg xgg",
    CRICKET: ". | . . x x",
})

SECOND_VERSE = VERSE.varied("second verse", {
    SECOND: VERSE.lines[WHISTLE],
    STRUM: "... c.. ... c.c",
    HARP: "135 435 246 432",
    BASS: "r-r f-. o-f r-f",
    KICK: "x.. ..g x.. ...",
    HIGH_DRUM: with_fill(".g. ..x .g. .x.", "x.x xgx xgg xxx"),
})

DANCE = Section("dance", "G D A Em G D A,Bm Em", {
    FIDDLE: """
        B4 D5  G5 B5 - G5 A5 G5  E5 D5 - B4  | A4 D5 F#5 A5 - F#5 E5 F#5 E5 D5 - -
        A4 C#5 E5 A5 - E5 G5 F#5 E5 C#5 - D5 | E5 -  B4  E5 - F#5 G5 -   -  .  . A4
        B4 D5  G5 B5 - G5 D6 -   B5 G5 - B5  | A5 -  F#5 D5 - F#5 A5 B5  A5 F#5 - D5
        E5 -   A5 C#5 - E5 F#5 - D5 B4 - D5  | E5 -  -   B4 - -   E5 -   -  .  . .
    """,
    STRUM: "c.. c.c c.. c.c",
    CHOIR: "c | c | c | c | c | c | c c | c",
    BASS: "r-r f-. r-r o-f",
    KICK: "x x x x",
    LOW_DRUM: "..x .gx ..x .gx",
    HIGH_DRUM: with_fill(".g. x.. .g. x..", "x.x xgx xgg xxx"),
    CLAP: ". x . x",
    TAMBOURINE: "x.g x.g x.g xgg",
})

CLEARING = Section("clearing", "Cmaj7 Bm7 Cmaj7 Em Am7 Bm7 Cmaj7 Dsus4", {
    HARP_TUNE: """
        G5 - - E5 - - B5 - - -  - A5 | F#5 - - D5 - - A5 - - -  - -
        G5 - - E5 - - B5 - - D6 - B5 | G5  - - -  - - E5 - - -  - -
        E5 - - G5 - - C6 - - B5 - A5 | B5  - - F#5 - - D5 - - F#5 - -
        E5 - - G5 - - B5 - - G5 - E5 | A5  - - -  - - D5 - - -  - -
    """,
    CHOIR: "c",
    BASS: "r-- --- --r f--",
    KICK: "x.. ... ..g ...",
    HIGH_DRUM: "... x.g ... x..",
    SHAKER: "x.g x.g x.g x.g",
    CRICKET: "x x . . | . x x .",
    WIND: "x | - | . | .",
})

DRUMS = Section("drums", "Em Em Em Em Em Em A/E D", {
    HARP: "1.. 2.1 3.. 2.. | 1.. 2.1 4.3 2..",
    BASS: "r-. r-r ..r o-f",
    KICK: "x x x x",
    LOW_DRUM: "x.x .xg x.x gx. | x.x .xg xgx xgx",
    HIGH_DRUM: ".g. x.. .x. x.x | .x. xg. .x. .xx",
    SHAKER: "xgg xgg xgg xgg",
    CLAP: ". | . | . | . | . x . x | . x . x | . x . x | ... x.. x.x xxx",
    OWL: ". | ... B4 - . G4 - - - . . | . | .",
    CHOIR: ". | . | . | . | c | - | c | c",
    WIND: closing("x"),
})

REVEL = DANCE.varied("revel", {
    SECOND: DANCE.lines[FIDDLE],
    HARP: "456 543 456 765",
    BASS: "r-o r-o r-o f-o",
    CRASH: opening("x"),
})

PIECE = Piece("wildwoodMusic", "E Dorian", transposition=-5, tempo=100,
              form=(INTRO, VERSE, SECOND_VERSE, DANCE, CLEARING, DRUMS, REVEL),
              kick=KICK, ducking=0.15, hall=2.8, echo_beats=2 / 3)
