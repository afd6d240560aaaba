"""A match: electro-funk in which two chip voices, left and right, knock a phrase back and forth."""

from notation import closing, opening, with_fill
from score import Part, Piece, Section, Swing
from voices import basses, drums, keys, leads, pads, scenery

LEFT = Part(leads.square_chip, -2, pan=-0.55, echo=0.2, reverb=0.25)
RIGHT = Part(leads.thin_chip, -2, pan=0.55, echo=0.2, reverb=0.25)
RIGHT_SECOND = Part(leads.thin_chip, -4, second_voice=True, pan=0.55, echo=0.2, reverb=0.25)
CLAVINET = Part(keys.clavinet, -7, "A3", pan=0.25, chorus=0.5, reverb=0.15)
STABS = Part(leads.brass, -7, "D4", pan=-0.2, chorus=0.8, reverb=0.35)
BLIPS = Part(keys.square_pluck, -11, "G4", pan=-0.3, echo=0.5, reverb=0.2, ducks=True)
PAD = Part(pads.warm_pad, -7, "A3", chorus=0.9, reverb=0.4, ducks=True)
BASS = Part(basses.slap_bass, -1, "G1")
KICK = Part(drums.kick, -3, "G1")
SNARE = Part(drums.snare, -8, "Bb3", reverb=0.25)
CLAP = Part(drums.clap, -11, "C6", pan=0.1, reverb=0.45)
HAT = Part(drums.hat, -15, pan=-0.3)
OPEN_HAT = Part(drums.open_hat, -17, pan=0.3)
CRASH = Part(drums.crash, -13, pan=-0.2, reverb=0.3)
RISER = Part(scenery.riser, -12, reverb=0.7)

FUNK_BASS = "r--r ..o- .r.f o-ro | r--r ..o- r-f. o-f."
FUNK_CLAVINET = ".1c. 1.c1 .c.1 c..c"
BREAKBEAT = with_fill(".... x..g .g.. x...", ".... x..g .gx. xgxx")

WARM_UP = Section("warm-up", "Gm7 Gm7 Gm7 C9", {
    LEFT: "G5 . . . . . . . | G5 . . . . . . . | G5 . . . Bb5 . . . | C6 . C6 . . . . .",
    RIGHT: ". . . . D5 . . . | . . . . D5 . . . | . . D5 . . . F5 . | . G5 . G5 . . . .",
    BASS: FUNK_BASS,
    CLAVINET: FUNK_CLAVINET,
    HAT: "x.xg x.xg x.xg x.xg",
    SNARE: closing(".... .... x.gg xgxx", 4),
    CRASH: opening("x", 4),
})

SERVE = Section("serve", "Gm7 C9 Gm7 C9 Gm7 C9 Bbmaj7,Dm7 Gm7", {
    LEFT: """
        G4 . Bb4 C5 D5 - . F5 - . D5 . G5 - - . | .
        G4 . Bb4 C5 D5 - . F5 - . G5 . Bb5 - A5 . | .
        D5 . F5 G5 Bb5 - . G5 - . F5 . D5 - F5 . | .
        F5 - . D5 - . Bb4 . . . . . . . . .     | G5 - . G5 - - . . . . . . . . . .
    """,
    RIGHT: """
        . | G5 . E5 D5 C5 - . E5 - . D5 . Bb4 - - .
        . | G5 . A5 G5 E5 - . C5 - . D5 . E5 - - .
        . | E5 . G5 A5 C6 - . A5 - . G5 . E5 - C5 .
        . . . . . . . . A5 - . F5 - . C5 . | D5 - . D5 - - . . . . . . . . . .
    """,
    BASS: FUNK_BASS,
    CLAVINET: FUNK_CLAVINET,
    KICK: "x... ..x. ..x. .... | x..x ..x. ..x. ...g",
    SNARE: BREAKBEAT,
    HAT: "x.xg x.xg x.xg x.xg",
})

RETURN = SERVE.varied("return", {
    LEFT: SERVE.lines[RIGHT],
    RIGHT: SERVE.lines[LEFT],
    STABS: ". | .... .... .... .c.c | c-.. .... .... .... | .... .... ...c ..c-",
    PAD: "c | c | c | c | c | c | c c | c",
    CLAP: ". x . x",
    OPEN_HAT: ".... .... .... ..x.",
    RISER: closing("x"),
})

RALLY = Section("rally", "Gm7 Am7 Bbmaj7 C Gm7 Am7 Bbmaj7 Dsus4", {
    LEFT: """
        G4 Bb4 D5 - . . . . | A4 C5 E5 - . . . . | Bb4 D5 F5 - . . . . | C5 E5 G5 - . . . .
        D5 G5 . . D5 G5 . . | E5 A5 . . E5 A5 . . | F5 . A5 . F5 . A5 . | G5 . A5 . D6 - - .
    """,
    RIGHT: """
        . . . . F5 D5 Bb4 - | . . . . G5 E5 C5 - | . . . . A5 F5 D5 - | . . . . C6 G5 E5 -
        . . Bb5 F5 . . Bb5 F5 | . . C6 G5 . . C6 G5 | . Bb5 . D6 . Bb5 . D6 | . A5 . G5 A5 - - .
    """,
    PAD: "c",
    BASS: "r o r o r o r o",
    KICK: with_fill("x x x x", "x x . ."),
    SNARE: ". x . x | . x . x | . x . x | . x . x | g x g x | g x g x | gg xg gg xg | gggg xgxg xxxx ....",
    HAT: "ggxg ggxg ggxg ggxg",
    RISER: ". | . | . | . | . | . | x | -",
})

MATCH_TUNE = """
    D5 - F5 - A5 - - G5 | - - E5 - C5 - D5 E5 | F5 - A5 - C6 - - A5 | Bb5 - G5 - D5 - . .
    D5 - F5 - A5 - - C6 | - - G5 - E5 - G5 -  | A5 - F5 D5 F5 - C5 F5 | G5 - -  - -  - . .
"""

MATCH = Section("match", "Bbmaj7 C Dm7 Gm7 Bbmaj7 C Dm7,F Gm7", {
    LEFT: MATCH_TUNE,
    RIGHT_SECOND: MATCH_TUNE,
    STABS: "..c. ...c .... c-..",
    BLIPS: "1234 1234 1234 5432",
    PAD: "c | c | c | c | c | c | c c | c",
    BASS: "r-or .ro- r-or .fo-",
    KICK: "x x x x",
    SNARE: BREAKBEAT,
    CLAP: ". x . x",
    HAT: "xg.g xg.g xg.g xg.g",
    OPEN_HAT: ". x . x . x . x",
    CRASH: opening("x"),
})

DEUCE = Section("deuce", "Ebmaj7 Dm7 Ebmaj7 Gm7 Cm7 Dm7 Ebmaj7 Fsus4", {
    LEFT: "G5 - - - D5 - Bb4 - | . | G5 - - - Bb5 - D6 - | . | Eb5 - - - G5 - Bb5 - | . | G5 - Bb5 - | .",
    RIGHT: ". | F5 - - - C5 - A4 - | . | Bb5 - - - F5 - D5 - | . | A5 - - - F5 - C5 - | . | C6 - - .",
    BLIPS: "1.2. 3..2 .3.4 .3..",
    PAD: "c",
    BASS: "r--- ---r --f. o-..",
    KICK: "x... .... ..x. ....",
    CLAP: ". . x .",
    HAT: "x g x g x g x g",
    CRASH: opening("x"),
})

FOOTWORK = Section("footwork", "Gm7 Gm7 Gm7 C9 Gm7 Gm7 Gm7 C9", {
    BASS: """
        G1 - . G2 . G1 F2 G2 . . Bb1 - C2 . D2 F2 | G1 - . G2 . G1 D2 . F2 . D2 C2 Bb1 - G1 .
        G1 - . G2 . G1 F2 G2 . . Bb2 - G2 . F2 D2 | C2 - . C3 . C2 E2 . G2 . Bb2 A2 G2 E2 D2 Bb1
    """,
    CLAVINET: "..c. .c.. ..c. .c.c",
    STABS: "c... .... .... .... | .... .... .... c.c.",
    KICK: "x..x ..x. ..x. ....",
    SNARE: BREAKBEAT,
    HAT: "xgxg xgxg xgxg xgxg",
    RISER: closing("x"),
})

MATCH_POINT = MATCH.varied("match point", {
    CLAVINET: FUNK_CLAVINET,
    BLIPS: "4565 4565 4567 6543",
    BASS: "r o r o r o f o",
    STABS: "c-.c -.c- .... ..c.",
})

# The bricks play the scale of F, whose A suits these chords better than the B flat of G minor.
PIECE = Piece("duelMusic", "G Dorian", transposition=5, tempo=132,
              form=(WARM_UP, SERVE, RETURN, RALLY, MATCH, DEUCE, FOOTWORK, MATCH, MATCH_POINT),
              kick=KICK, ducking=0.35, hall=1.5, echo_beats=0.5, swing=Swing(0.5, 0.53))
