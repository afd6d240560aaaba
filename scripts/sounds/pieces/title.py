"""The title: a synthesiser anthem, whose chorus leans on a rhythm of three, three and two."""

from notation import closing, opening, with_fill
from score import Part, Piece, Section
from voices import basses, drums, keys, leads, pads, scenery

LEAD = Part(leads.saw_lead, 0, chorus=0.35, echo=0.3, reverb=0.35)
SECOND = Part(leads.saw_lead, -7, second_voice=True, pan=-0.45, reverb=0.4)
GLASS = Part(keys.glass, -2, pan=0.15, echo=0.45, reverb=0.5)
ARPEGGIO = Part(keys.saw_pluck, -6, "A3", pan=0.35, echo=0.45, reverb=0.25, ducks=True)
STRINGS = Part(pads.strings, -5, "G3", chorus=0.9, reverb=0.4, ducks=True)
BASS = Part(basses.synth_bass, -1, "G1", ducks=True)
KICK = Part(drums.kick, -3, "A1")
SNARE = Part(drums.snare, -7, "G3", reverb=0.55)
HAT = Part(drums.hat, -16, pan=-0.35)
OPEN_HAT = Part(drums.open_hat, -16, pan=0.3)
TOM = Part(drums.tom, -5, pan=-0.2, reverb=0.4)
CRASH = Part(drums.crash, -13, pan=0.25, reverb=0.4)
RISER = Part(scenery.riser, -12, reverb=0.8)

TOM_FILL = closing(". . . . . . . . E3 E3 . C3 C3 . A2 A2")

INTRO = Section("intro", "Am Am Fmaj7 G", {
    GLASS: "A5 - - G5 - - E5 - | - - - - . . . . | A5 - - G5 - - C5 - | D5 - - - . . . .",
    ARPEGGIO: "1 3 4 1 3 4 1 3 5 1 3 4 1 3 4 3",
    STRINGS: "c",
    BASS: "r - - r - - r -",
    KICK: "x . . .",
    HAT: "..x. ..x. ..x. ..xg",
    CRASH: opening("x", 4),
    RISER: closing("x", 4),
})

VERSE = Section("verse", "Am Am Fmaj7 Fmaj7 C C G Em7", {
    LEAD: """
        .  . A4 B4 C5 - E5 -  | -  - D5 C5 D5 - E5 - | A4 - - - - - .  .  | .  . A4 B4 C5 - A4 -
        G4 - -  C5 -  - E5 -  | G5 - -  E5 -  - C5 - | D5 - - - - - B4 C5 | B4 - -  -  G4 - .  .
    """,
    STRINGS: "c | -",
    BASS: "r r r r r r r r",
    KICK: "x... .... x... .... | x... .... x.x. ....",
    SNARE: ". x . x",
    HAT: "g.x. g.x. g.x. g.xg",
})

SECOND_VERSE = VERSE.varied("second verse", {
    LEAD: """
        .  . A4 B4 C5 - E5 - | -  - D5 C5 D5 - G5 - | E5 - - -  - - .  . | .  . C5 D5 E5 - A5 -
        G5 - -  E5 -  - C5 - | G4 - -  C5 -  - E5 - | D5 - - B4 - - D5 - | E5 - -  -  -  - .  .
    """,
    ARPEGGIO: INTRO.lines[ARPEGGIO],
    BASS: "r r o r r o r o",
    KICK: "x x x x",
})

LIFT = Section("lift", "Dm7 Em7 Fmaj7 Gsus4,G", {
    LEAD: "A4 - D5 - F5 - E5 D5 | B4 - E5 - G5 - E5 D5 | C5 - F5 - A5 - G5 F5 | G5 - - - - - . .",
    ARPEGGIO: "1234 1234 2345 2345",
    STRINGS: "c | c | c | c c",
    BASS: "r r r r r r r r",
    KICK: with_fill("x x x x", "x x . .", 4),
    SNARE: ". x . x | . x . x | g x g x g x g x | gggg gggg xgxg xxxx",
    RISER: ". | . | x | -",
})

CHORUS = Section("chorus", "Fmaj7 G Am C Dm7 Em7 Am Am", {
    LEAD: """
        A5 - - G5 - - E5 - | D5 - - E5 - - G5 - | E5 - - -  - - C5 D5 | E5 - G5 - E5 - C5 -
        A5 - - G5 - - F5 - | E5 - - G5 - - B5 - | C6 - - B5 - - G5 -  | A5 - -  - -  - .  .
    """,
    ARPEGGIO: INTRO.lines[ARPEGGIO],
    STRINGS: "c",
    BASS: "r.rr o.rr r.rr o.rr",
    KICK: "x x x x",
    SNARE: with_fill(". x . x", ". x . ."),
    HAT: "xg.g xg.g xg.g xg.g",
    OPEN_HAT: ". x . x . x . x",
    TOM: TOM_FILL,
    CRASH: opening("x"),
})

BRIDGE = Section("bridge", "Dm7 Am Bbmaj7 F Dm7 Am Bbmaj7 Gsus4", {
    GLASS: """
        F5 - - - E5 - D5 - | E5 - - - A4 - - - | D5 - - - F5 - A5 - | G5 - - F5 - - C5 -
        F5 - - - G5 - A5 - | C6 - - - E5 - - - | F5 - - - A5 - D6 - | C6 - - -  G5 - - -
    """,
    STRINGS: "c",
    BASS: "r - - - - - r r",
    KICK: "x... .... ..x. ....",
    SNARE: ". . x .",
    HAT: "x g x g x g x g",
    CRASH: opening("x"),
})

BREAK = Section("break", "Am Am Am G", {
    ARPEGGIO: "4 1 3 6 1 3 5 1 4 1 3 6 1 5 4 3",
    BASS: "r..r ..r. r.o. .rr.",
    KICK: "x x x x",
    HAT: "xgxg xgxg xgxg xgxg",
    TOM: "A2 . . A2 . . C3 . . . . . E3 . C3 .",
    SNARE: closing("g.g. gggg xgxg xxxx", 4),
    RISER: ". | . | x | -",
})

FINALE = CHORUS.varied("finale", {
    SECOND: CHORUS.lines[LEAD],
    GLASS: ". . . . . . . . | . | . . A5 C6 E6 - . . | . | . | . | . | . . E6 C6 A5 - E5 -",
    BASS: "r o r o r o r o",
})

PIECE = Piece("titleMusic", "A minor", transposition=0, tempo=116,
              form=(INTRO, VERSE, SECOND_VERSE, LIFT, CHORUS, BRIDGE, BREAK, CHORUS, FINALE),
              kick=KICK, ducking=0.45, hall=2.6)
