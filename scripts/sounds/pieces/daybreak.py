"""Dawn over the hills: a flute and a picked guitar, over an easy, lilting beat."""

from notation import closing, opening, with_fill
from score import Part, Piece, Section, Swing
from voices import basses, drums, keys, leads, pads, scenery

FLUTE = Part(leads.flute, -1, pan=0.1, echo=0.2, reverb=0.45)
SECOND = Part(leads.flute, -8, second_voice=True, pan=-0.5, reverb=0.5)
PIANO_TUNE = Part(keys.electric_piano, -1, chorus=0.35, echo=0.3, reverb=0.35)
CHIMES = Part(keys.glockenspiel, -12, "A5", pan=0.5, echo=0.4, reverb=0.5)
GUITAR = Part(keys.guitar, -4, "F#3", pan=-0.45, chorus=0.25, echo=0.15, reverb=0.3)
PIANO = Part(keys.electric_piano, -7, "A3", pan=0.5, reverb=0.3)
STRINGS = Part(pads.strings, -8, "A3", chorus=0.9, reverb=0.5, ducks=True)
BASS = Part(basses.finger_bass, -1.5, "G1")
KICK = Part(drums.soft_kick, -4, "A1")
RIM = Part(drums.rim, -14, "A4", pan=-0.15, reverb=0.4)
BRUSH = Part(drums.brush, -9, "A3", reverb=0.35)
SHAKER = Part(drums.shaker, -16, pan=0.4)
TAMBOURINE = Part(drums.tambourine, -17, pan=-0.4, reverb=0.3)
CRASH = Part(drums.crash, -16, pan=-0.2, reverb=0.4)
BIRD = Part(scenery.bird, -19, pan=0.7, echo=0.5, reverb=0.6)
RISER = Part(scenery.riser, -15, reverb=0.8)

PICKING = "1-3- 42-5 -34- 2-3-"

INTRO = Section("intro", "Dadd9 Gmaj7 Dadd9 Asus4", {
    GUITAR: PICKING,
    STRINGS: "c",
    BASS: "r - - - - - - f",
    KICK: "x . g .",
    CRASH: opening("x", 4),
    SHAKER: "g.xg g.xg g.xg g.xg",
    BIRD: ". A7 . . | . . . F#7 | . . B7 . | .",
    CHIMES: ". | . . 3 2 1 - . . | . | . . 1 2 3 - . .",
})

VERSE = Section("verse", "D A/C# Bm7 Gmaj7 D/F# Em7 Gmaj7 Asus4,A", {
    FLUTE: """
        . A4 D5 E5 F#5 - - A5 | E5 - - -  .  C#5 D5 E5 | F#5 - D5 -  B4 - -  A4 | B4 - - - - - . .
        . A4 D5 E5 F#5 - - A5 | B5 - - A5 G5 -   E5 -  | F#5 - -  D5 B4 - D5 -  | E5 - - - - - . .
    """,
    GUITAR: PICKING,
    BASS: "r--- --r- r--- ..f-",
    KICK: "x... ..g. x... ....",
    RIM: ". x . x",
    SHAKER: "xgxg xgxg xgxg xgxg",
})

SECOND_VERSE = VERSE.varied("second verse", {
    FLUTE: """
        . A4 D5 E5 F#5 - A5 B5 | A5 - - E5 .  C#5 D5 E5 | F#5 - A5 - F#5 E5 D5  - | B4 - - - - - . .
        . A4 D5 E5 F#5 - -  A5 | G5 - - E5 B4 -   E5 -  | D5  - B4 - D5  -  F#5 - | E5 - - - . E5 F#5 A5
    """,
    PIANO: "..c- ...c --.. c-..",
    GUITAR: "1.c- .c-c 1.c- .c2.",
    BASS: "r--r --f- r--r -fo-",
    BIRD: ". | . | . | . . A7 . | . | . | . F#7 . . | .",
    BRUSH: closing(".... .... ..g. xgxx"),
    RISER: closing("x"),
})

CHORUS = Section("chorus", "Gmaj7 A F#m7 Bm7 Em7 Asus4,A D D", {
    FLUTE: """
        B5 - - A5  - F#5 A5  - | -  - E5 - .  E5 F#5 G5  | A5 - - F#5 - E5 F#5 - | . . D5 - . B4 D5 F#5
        G5 - - F#5 - E5  B5  - | A5 - -  - E5 -  F#5 E5  | D5 - - -   - -  .   . | .
    """,
    CHIMES: closing("A6 - F#6 E6 D6 - A5 -"),
    GUITAR: "1324 3524 1324 3542",
    PIANO: "c--c --c- .... c-..",
    STRINGS: "c | c | c | c | c | c c | c | -",
    BASS: "r--r --r- r--f -o-.",
    KICK: "x... ..x. x... ...g",
    BRUSH: with_fill(".... x... .g.. x...", ".... x..g .gg. x.xg"),
    SHAKER: "xgxg xgxg xgxg xgxg",
    TAMBOURINE: ". x . x",
    CRASH: opening("x"),
})

BRIDGE = Section("bridge", "Bm7 F#m7 Gmaj7 D Em7 F#m7 Cmaj7 Asus4", {
    PIANO_TUNE: """
        F#5 - B4 D5 - F#5 - - | E5 - A4  C#5 - E5  - - | D5 - B4 D5 - F#5 E5 D5 | A4 - - - - - F#4 A4
        B4  - E5 G5 - B5  - - | A5 - C#5 E5  - F#5 - - | G5 - E5 G5 - B5  A5 G5 | A5 - - - E5 - - -
    """,
    STRINGS: "c",
    BASS: "r - - r - - f -",
    KICK: "x... .... ..x. ....",
    RIM: "...x ..x. .... x...",
    SHAKER: "g.xg g.xg g.xg g.xg",
})

BREAK = Section("break", "Gmaj7 D/F# Em7 Asus4", {
    GUITAR: "5-43 -21- 5-43 -23-",
    CHIMES: "3 - - 2 - - 1 -",
    BASS: "r - - - - - r -",
    KICK: "x . x . | x . x . | x x x x | x x x x",
    SHAKER: "xgxg xgxg xgxg xgxg",
    BRUSH: closing("g.g. g.gg xgxg xgxx", 4),
    BIRD: ". . B7 . | . | . A7 . . | .",
    RISER: ". | . | x | -",
})

SUNRISE = CHORUS.varied("sunrise", {
    SECOND: CHORUS.lines[FLUTE],
    CHIMES: ". 1 . 2 . 3 . 2",
    GUITAR: "3546 5746 3546 5764",
    BASS: "r-or -ro- r-or -fo-",
    KICK: "x x x x",
    TAMBOURINE: "g g x g g g x g",
})

PIECE = Piece("daybreakMusic", "D major", transposition=2, tempo=108,
              form=(INTRO, VERSE, SECOND_VERSE, CHORUS, BRIDGE, BREAK, CHORUS, SUNRISE),
              kick=KICK, ducking=0.15, hall=2.2, swing=Swing(0.5, 0.55))
