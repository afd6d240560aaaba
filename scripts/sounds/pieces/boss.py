"""A boss: galloping power chords and a choir, with the Phrygian mode's flat second as the threat."""

from notation import closing, opening, with_fill
from score import Part, Piece, Section
from voices import basses, drums, keys, leads, pads, scenery

LEAD = Part(leads.screaming_guitar, -1, chorus=0.25, echo=0.25, reverb=0.3)
SECOND = Part(leads.screaming_guitar, -7, second_voice=True, pan=0.55, reverb=0.3)
HORNS = Part(leads.brass, -1, pan=-0.1, chorus=0.5, reverb=0.5)
GUITAR = Part(keys.power_chord, -1.5, "C3", chorus=1, reverb=0.12)
ALARM = Part(keys.saw_pluck, -8, "D4", pan=-0.5, echo=0.4, reverb=0.25, ducks=True)
BELL = Part(keys.glass, -9, "D4", pan=0.4, echo=0.3, reverb=0.8)
CHOIR = Part(pads.choir, -6, "A3", chorus=0.9, reverb=0.6, ducks=True)
BASS = Part(basses.growl_bass, -2, "A1", ducks=True)
KICK = Part(drums.kick, -3, "A1")
SNARE = Part(drums.snare, -6, "A3", reverb=0.35)
TOM = Part(drums.tom, -5, pan=0.2, reverb=0.4)
HAT = Part(drums.hat, -16, pan=0.35)
OPEN_HAT = Part(drums.open_hat, -15, pan=-0.3)
CRASH = Part(drums.crash, -12, pan=-0.25, reverb=0.3)
RISER = Part(scenery.riser, -11, reverb=0.8)

GALLOP = "r.rr r.rr r.rr r.rr"
BACKBEAT = with_fill(". x . x", ".... x... xxgx ....")
TOM_FILL = closing(". . . . . . . . . . . . D3 D3 A2 F2")

RIFF = Section("riff", "Dm Dm Dm Dm Dm Dm Dm Dm", {
    GUITAR: """
        D3 . D3 D3 F3 - - D3 . D3 Eb3 - - - D3 . | D3 . D3 D3 G3  - - D3 . D3 F3 - Eb3 - - -
        D3 . D3 D3 F3 - - D3 . D3 Eb3 - - - D3 . | D3 . D3 D3 Bb3 - - A3 - -  F3 - C3  - - -
    """,
    BASS: """
        D2 . D2 D2 F2 - - D2 . D2 Eb2 - - - D2 . | D2 . D2 D2 G2  - - D2 . D2 F2 - Eb2 - - -
        D2 . D2 D2 F2 - - D2 . D2 Eb2 - - - D2 . | D2 . D2 D2 Bb2 - - A2 - -  F2 - C2  - - -
    """,
    CHOIR: ". | . | . | . | c | - | c | -",
    KICK: "x.xx ...x ..x. ..x.",
    SNARE: BACKBEAT,
    HAT: "x g x g x g x g",
    TOM: TOM_FILL,
    CRASH: opening("x", 4),
})

OMEN = Section("omen", "Dm Dm Eb/D Dm Dm Dm Eb/D Cm", {
    ALARM: "4131 2131 4131 5141",
    CHOIR: "c | - | c | c",
    BELL: "x | .",
    BASS: "r r r r r r r r",
    KICK: "x . x .",
    TOM: "D2 . . D2 . . A2 . . . D2 . A2 . F2 .",
    HAT: "x g x g x g x g",
    SNARE: closing("g.g. gggg xgxg xxxx"),
    CRASH: opening("x"),
    RISER: ". | . | . | . | . | . | x | -",
})

PURSUIT = Section("pursuit", "Dm Dm Eb Dm Dm F Eb Cm", {
    LEAD: """
        D5 - - A4 - - D5 Eb5 | F5 - Eb5 - D5 - A4 - | Bb4 - - Eb5 - - G5 F5 | D5  - - - -  - .  .
        D5 - - F5 - - A5 Bb5 | A5 - G5  - F5 - C5 - | G5  - - F5  - - Eb5 D5 | Eb5 - - - C5 - - -
    """,
    GUITAR: GALLOP,
    BASS: "r r r r r r r r",
    KICK: "x... ..x. x.x. ....",
    SNARE: BACKBEAT,
    HAT: "x g x g x g x g",
    TOM: TOM_FILL,
})

CORNERED = PURSUIT.varied("cornered", {
    SECOND: PURSUIT.lines[LEAD],
    ALARM: OMEN.lines[ALARM],
    KICK: "x.xx ..xx x.xx ..xx",
    RISER: closing("x"),
})

DEFIANCE = Section("defiance", "Bb F Gm Dm Bb Cm Eb Dm", {
    HORNS: """
        F5 - - - D5 - F5 G5 | A5 - - - -  - F5 - | G5  - - Bb5 - - A5 G5 | A5 - - - D5 - - -
        F5 - - - D5 - F5 Bb5 | C6 - - - G5 - - - | Bb5 - - G5  - - Eb5 - | D5 - - - -  - . .
    """,
    GUITAR: "r - - r - - r -",
    CHOIR: "c",
    BASS: "r r o r r o r o",
    KICK: "x x x x",
    SNARE: BACKBEAT,
    OPEN_HAT: ". x . x . x . x",
    TOM: TOM_FILL,
    CRASH: opening("x", 4),
})

LAIR = Section("lair", "Dm Dm Eb Eb Gm Gm Eb Cm", {
    HORNS: "D4 - - F4 | A4 - - - | Bb4 - - G4 | Eb4 - - . | D4 - G4 - | Bb4 - D5 - | Eb5 - - D5 | C5 - - .",
    CHOIR: "c | - | c | - | c | - | c | c",
    BELL: "r | .",
    BASS: "r - - - - - r r",
    KICK: "x... ..x. .... ....",
    SNARE: ". . x .",
    HAT: "x g g g",
    CRASH: opening("x"),
    RISER: ". | . | . | . | . | . | x | -",
})

FRENZY = Section("frenzy", "Dm Eb Dm Cm Gm Bb Eb Eb", {
    LEAD: """
        D5 F5 A5 F5 D5 F5 A5 F5 D6 - - - A5 - F5 -     | Eb5 G5 Bb5 G5 Eb5 G5 Bb5 G5 Eb6 - - - Bb5 - G5 -
        A5 Bb5 A5 G5 F5 G5 F5 Eb5 D5 - F5 - A5 - - -   | G5 - - - Eb5 - C5 - G5 - - - - - . .
        G4 Bb4 D5 Bb4 G5 - D5 - Bb5 - - - A5 - G5 -    | Bb4 D5 F5 D5 Bb5 - F5 - D6 - - - C6 - Bb5 -
        G5 - Bb5 G5 Eb5 - G5 Eb5 Bb4 - Eb5 - G5 - Bb5 - | Bb5 - - - - - . .
    """,
    GUITAR: "r-.r -.r- r.rr r.rr",
    BASS: GALLOP,
    KICK: "x.x. ..x. x.x. ..x.",
    SNARE: with_fill(".... x..g .g.. x...", "x.gg x.gg xgxg xxxx"),
    HAT: "xgxg xgxg xgxg xgxg",
    CRASH: opening("x"),
})

LAST_STAND = DEFIANCE.varied("last stand", {
    SECOND: DEFIANCE.lines[HORNS],
    ALARM: OMEN.lines[ALARM],
    GUITAR: GALLOP,
    KICK: "x.xx x.xx x.xx x.xx",
})

PIECE = Piece("bossMusic", "D Phrygian", transposition=5, tempo=156,
              form=(OMEN, RIFF, PURSUIT, CORNERED, DEFIANCE, LAIR, RIFF, FRENZY, DEFIANCE, LAST_STAND),
              kick=KICK, ducking=0.3, hall=2)
