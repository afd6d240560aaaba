"""Space: trance, in which the raised fourth of the Lydian mode keeps the chords afloat."""

from notation import closing, opening, with_fill
from score import Part, Piece, Section
from voices import basses, drums, keys, leads, pads, scenery

THEREMIN = Part(leads.theremin, -2, pan=-0.1, echo=0.4, reverb=0.6)
STAR = Part(leads.star_lead, 0, chorus=0.6, echo=0.4, reverb=0.45)
HIGH_THEREMIN = Part(leads.theremin, -7, pan=-0.45, echo=0.3, reverb=0.7)
ARPEGGIO = Part(keys.square_pluck, -6, "B3", pan=0.4, echo=0.6, reverb=0.3, ducks=True)
PULSAR = Part(keys.saw_pluck, -8, "G#3", pan=-0.4, chorus=0.7, echo=0.3, reverb=0.3, ducks=True)
BEACON = Part(keys.glass, -13, "B5", pan=-0.6, echo=0.8, reverb=0.8)
NEBULA = Part(pads.nebula, -5, "G#3", chorus=0.9, reverb=0.6, ducks=True)
BASS = Part(basses.acid_bass, -2, "G#1", ducks=True)
DRONE = Part(basses.dub_bass, -3, "G#1")
KICK = Part(drums.kick, -2, "A1")
CLAP = Part(drums.clap, -10, "B5", reverb=0.6)
SNARE = Part(drums.snare, -10, "A3", reverb=0.5)
HAT = Part(drums.hat, -17, pan=0.35)
OPEN_HAT = Part(drums.open_hat, -15, pan=-0.25)
CRASH = Part(drums.crash, -13, pan=0.2, echo=0.3, reverb=0.5)
RISER = Part(scenery.riser, -11, reverb=0.9)

# Groups of five, which pull against the beat.
FIVES = "13524 13524 13524 6"
ROLLING = ".rrr .rrr .rrr .ror"

LAUNCH = Section("launch", "A A B/A B/A A A B/A B/A", {
    ARPEGGIO: FIVES,
    BEACON: "3 . . . | . . . 2 . . 1 .",
    NEBULA: "c | -",
    BASS: ". r . r . r . r",
    KICK: with_fill("x x x x", "x x x ."),
    HAT: "..x. ..x. ..x. ..xg",
    CRASH: opening("x"),
    RISER: closing("x"),
})

DRIFT = Section("drift", "Amaj7 B/A Amaj7 B/A C#m7 G#m7 F#m7 B", {
    THEREMIN: """
        E5 - - - - - C#5 E5 | D#5 - - - B4  - -  - | E5  - - - - - G#5 A5 | F#5 - - - -   - .   .
        G#5 - - - E5 - B5 - | -   - - - F#5 - D#5 - | E5 - - - C#5 - A4 - | B4  - - - D#5 - F#5 -
    """,
    ARPEGGIO: FIVES,
    BASS: ROLLING,
    KICK: "x x x x",
    CLAP: ". x . x",
    HAT: "ggxg ggxg ggxg ggxg",
})

CLIMB = Section("climb", "F#m7 G#m7 A B F#m7 G#m7 A Bsus4", {
    THEREMIN: "C#5 - - E5 | D#5 - - F#5 | E5 - - A5 | F#5 - - . | A5 - - F#5 | B5 - - G#5 | C#6 - - A5 | B5",
    PULSAR: "c..c ..c. .c.. c.c.",
    NEBULA: "c",
    BASS: ROLLING,
    KICK: with_fill("x x x x", "x . . ."),
    HAT: "ggxg ggxg ggxg ggxg",
    SNARE: ". | . | . | . | g g g g | g g x g | gg xg gg xg | gggg xgxg xgxx xxxx",
    RISER: ". | . | . | . | . | . | x | -",
})

STARS = Section("stars", "A B/A C#m7 E A B F#m7 Bsus4,B", {
    STAR: """
        C#5 - . E5  - . A5  - . . G#5 - E5  - C#5 - | D#5 - . F#5 - . B5  - - - -   - F#5 - D#5 -
        E5  - . G#5 - . C#6 - . . B5  - G#5 - E5  - | G#5 - - -   - - F#5 - E5 - -  - B4  - -   -
        C#5 - . E5  - . A5  - . . G#5 - A5  - C#6 - | B5  - . F#5 - . D#5 - - - F#5 - B5  - -   -
        A5  - . F#5 - . E5  - . . C#5 - E5  - A5  - | F#5 - - -   - - E5  - D#5 - - - -   - .   .
    """,
    PULSAR: ". c . c . c . c",
    NEBULA: "c | c | c | c | c | c | c | c c",
    BASS: ROLLING,
    KICK: "x x x x",
    CLAP: with_fill(". x . x", ".... x... .... x.xx"),
    HAT: "xg.g xg.g xg.g xg.g",
    OPEN_HAT: ". x . x . x . x",
    CRASH: opening("x"),
})

WEIGHTLESS = Section("weightless", "F#m7 F#m7 Amaj7 Amaj7 C#m7 C#m7 B/A B/A", {
    THEREMIN: """
        A4  - C#5 - | E5 - - F#5 | G#5 - - - | E5  - - .
        G#4 - B4  - | E5 - - G#5 | F#5 - - - | D#5 - - .
    """,
    BEACON: "1 . . 2 . . 3 .",
    ARPEGGIO: "1..3 ..2. .4.. 3...",
    NEBULA: "c | -",
    DRONE: "r",
    KICK: "x..g .... .... ....",
    HAT: "..x. ..x. ..x. ..x.",
    CRASH: opening("x"),
})

IGNITION = Section("ignition", "A A A A A A B/A B/A", {
    ARPEGGIO: "1414 2414 3414 2536",
    BASS: "r.or .ro. rr.o .rfo",
    KICK: with_fill("x x x x", "x . . ."),
    PULSAR: ". | . | . | . | c..c ..c. .... .... | . | c..c ..c. .c.. c.c. | cccc cccc cccc cccc",
    CLAP: ". x . x",
    HAT: "xgxg xgxg xgxg xgxg",
    SNARE: ". | . | . | . | . | . | gg xg gg xg | gggg xgxg xgxx xxxx",
    RISER: ". | . | . | . | x | - | - | -",
})

GALAXY = STARS.varied("galaxy", {
    HIGH_THEREMIN: "E6 | D#6 | E6 | B5 | E6 | F#6 D#6 | C#6 | B5 - - .",
    ARPEGGIO: FIVES,
    BASS: ".ror .ror .ror .rof",
})

PIECE = Piece("orbitMusic", "A Lydian", transposition=-3, tempo=126,
              form=(LAUNCH, DRIFT, CLIMB, STARS, WEIGHTLESS, IGNITION, STARS, GALAXY),
              kick=KICK, ducking=0.6, hall=4.2)
