"""Under water: a swung dub beat, chords that echo away, and a tune that swims like a whale."""

from notation import closing, opening, with_fill
from score import Part, Piece, Section, Swing
from voices import basses, drums, keys, leads, pads, scenery

WHALE = Part(leads.whale, -1, chorus=0.25, echo=0.35, reverb=0.55)
GLASS = Part(keys.glass, -2, pan=-0.15, echo=0.5, reverb=0.45)
SECOND = Part(keys.glass, -8, shift=12, second_voice=True, pan=0.5, echo=0.4, reverb=0.5)
PIANO = Part(keys.electric_piano, -6, "Bb3", pan=-0.35, chorus=0.4, echo=0.6, reverb=0.3)
RIPPLE = Part(keys.square_pluck, -9, "G4", pan=0.5, echo=0.55, reverb=0.35, ducks=True)
TIDE = Part(pads.tide_pad, -7, "G3", chorus=0.9, reverb=0.5, ducks=True)
BASS = Part(basses.dub_bass, -1, "G1")
KICK = Part(drums.kick, -4, "G1")
RIM = Part(drums.rim, -13, "G4", pan=0.2, echo=0.4, reverb=0.4)
SNARE = Part(drums.snare, -9, "G3", echo=0.12, reverb=0.5)
HAT = Part(drums.hat, -16, pan=-0.35)
OPEN_HAT = Part(drums.open_hat, -19, pan=0.35, echo=0.3)
CRASH = Part(drums.crash, -16, pan=-0.3, echo=0.4, reverb=0.6)
BUBBLES = Part(scenery.bubble, -18, "C6", pan=-0.65, echo=0.7, reverb=0.4)
SONAR = Part(keys.glass, -14, "C6", pan=0.5, echo=0.8, reverb=1)
SWELL = Part(scenery.surf, -14, "F4", reverb=1)

SKIPPING_HAT = "x.xg x.xg x.xg xgxg"

INTRO = Section("intro", "Cm11 Cm11 Abmaj7 Bbsus4", {
    PIANO: "..c. .... ..c. ...c",
    TIDE: "c | - | c | c",
    BASS: "r--- ---. ..r- f-r-",
    KICK: "x... .... ..g. ....",
    CRASH: opening("x", 4),
    HAT: "..x. ..xg ..x. ..xg",
    BUBBLES: ".... .123 .... .... | .... .... .2.4 3...",
    SONAR: "x . . . | .",
    SWELL: "x | - | . | .",
})

VERSE = Section("verse", "Cm7 Cm7 Abmaj7 Abmaj7 Fm7 Gm7 Cm7 Cm7", {
    WHALE: """
        G4 - C5 - Eb5 - - D5  | C5 - - - - - Bb4 G4 | C5 - - -   Eb5 - G5  - | F5 Eb5 - - - - . .
        F5 - -  - Eb5 - C5 -  | D5 - - F5 - - Bb4 - | C5 - - -   -   - -   - | .
    """,
    PIANO: "..c. ..c. ..c. ...c",
    BASS: "r--. ..r- .r-. f-o- | r--. ..r- .f-. r-..",
    KICK: "x... .... ..x. .... | x... ...g ..x. ....",
    RIM: ". x . x",
    HAT: SKIPPING_HAT,
    BUBBLES: ". | . | . | .... .... .123 .4..",
})

CURRENT = VERSE.varied("current", {
    WHALE: """
        G5 - - F5 Eb5 - C5 - | Eb5 - - - - - F5 G5  | Bb5 - - - G5 - Eb5 - | G5 - - - - - . .
        Ab5 - - G5 F5 - C5 - | D5  - - F5 - - G5 -  | Eb5 - - D5 C5 - -  - | - - - - . . . .
    """,
    RIPPLE: "1.23 .2.4 .32. 1.2.",
    TIDE: "c | - | c | - | c | c | c | -",
    SNARE: with_fill(". x . x", ".... x... .g.g x.xg"),
    RIM: "...g .... .g.. ...g",
    SWELL: closing("x"),
})

REEF = Section("reef", "Abmaj7 Bb6 Gm7 Cm7 Fm7 Bb6 Ebmaj7 Gm7", {
    GLASS: """
        C6  - - G5 - - Eb5 - . Eb5 F5 - G5  - C6  - | Bb5 - - F5 - - D5 - - - - - .  . .   .
        Bb5 - - F5 - - D5  - . D5  F5 - G5  - Bb5 - | G5  - - Eb5 - - C5 - - - - - .  . Eb5 -
        Ab5 - - F5 - - C5  - . C5  F5 - Ab5 - C6  - | D6  - - Bb5 - - G5 - - - F5 - G5 - Bb5 -
        G5  - - -  - - Bb5 - - -   G5 - Eb5 - F5  - | D5  - - -   - - -  - - - -  - .  . .   .
    """,
    PIANO: "c--. ..c- ...c --..",
    TIDE: "c",
    BASS: "r--r --r- ..r- f-o.",
    KICK: "x... ..x. ..x. ....",
    SNARE: with_fill(".... x..g .... x...", ".... x..g .gx. x.xg"),
    HAT: "xgxg xg.g xgxg xg.g",
    OPEN_HAT: ".... ..x. .... ..x.",
    CRASH: opening("x"),
})

TRENCH = Section("trench", "Fm7 Fm7 Dbmaj7 Dbmaj7 Fm7 Gm7 Abmaj7 Bbsus4", {
    WHALE: "C4 - F4 - | Ab4 - G4 - | F4 - - - | - - . . | C4 - F4 Ab4 | Bb4 - G4 - | C5 - Eb5 - | F5 - - .",
    TIDE: "c | - | c | - | c | c | c | c",
    BASS: "r--- ---- ..r. r-..",
    KICK: "x... .... ...g x...",
    RIM: ". . x .",
    HAT: "..x. ..x. ..x. ..xg",
    SONAR: "x . . . | .",
    BUBBLES: ". | .... 12.3 .4.. ....",
    SWELL: ". | . | x | -",
})

RISING = Section("rising", "Cm7 Cm7 Fm7 Gm7", {
    RIPPLE: "1231 2342 3453 4564",
    PIANO: "..c. ..c. ..c. ..c.",
    BASS: "r-.r -.r- r-.r -.f-",
    KICK: "x x x x",
    HAT: SKIPPING_HAT,
    SNARE: closing("g..g ..g. xgxg xgxx", 4),
    BUBBLES: ".1.2 .3.4 .... ....",
    SWELL: ". | . | x | -",
})

SUNLIGHT = REEF.varied("sunlight", {
    WHALE: "Eb4 - - G4 | F4 - Bb4 - | G4 - - F4 | Eb4 - G4 - | Ab4 - - C5 | Bb4 - G4 - | Bb4 | G4 - - .",
    SECOND: ". | . . . . . . . . F5 - G5 - Bb5 - - - | . | . . . . . . . . Eb5 - G5 - C6 - - -",
    RIPPLE: CURRENT.lines[RIPPLE],
    KICK: "x x x x",
})

PIECE = Piece("deepBlueMusic", "C minor", transposition=3, tempo=94,
              form=(INTRO, VERSE, CURRENT, REEF, TRENCH, RISING, SUNLIGHT),
              kick=KICK, ducking=0.35, hall=3.8, swing=Swing(0.5, 0.58))
