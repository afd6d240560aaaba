"""The outcomes of play, and the menus."""

from effects.shapes import burst, run, thump
from harmony import pitch
from instruments import Partial, bell, marimba, pluck, reed, struck
from synth import Signal, fade, glide, mix, sine
from voices.leads import brass


def lost() -> Signal:
    seconds = 0.45
    sinking = reed(glide(pitch("D4"), pitch("A2"), 0.1, seconds), seconds)
    return mix((0, reed(pitch("E4"), 0.16)), (0.11, sinking))


def goal() -> Signal:
    # Open fifths are neither happy nor sad, because either side may have scored.
    return mix((0, run(pluck, "G3 D4", step=0, ring=0.16)), (0.11, run(pluck, "C4 G4 C5", step=0, ring=0.44)))


def level_clear() -> Signal:
    return mix((0, run(bell, "C5 D5 E5 G5", step=0.08, ring=0.35)),
               (0.34, 0.7 * run(bell, "C4 E5 C6", step=0.01, ring=0.62)))


def win() -> Signal:
    return mix((0, run(pluck, "G4 C5 E5", step=0.1, ring=0.3)),
               (0.3, run(bell, "A5", step=0, ring=0.4)),
               (0.5, run(bell, "G5", step=0, ring=0.3)),
               (0.62, 0.55 * run(pluck, "C3 G3 E4", step=0, ring=0.8)),
               (0.62, 0.6 * run(bell, "C6 E6", step=0.05, ring=0.75)))


def game_over() -> Signal:
    return mix((0, run(reed, "E4 D4 C4", step=0.19, ring=0.32)),
               (0.6, 0.6 * run(reed, "A2 E3 A3", step=0, ring=0.7)))


def menu_move() -> Signal:
    return struck(pitch("G5"), 0.05, Partial(1, 1, 0.35), Partial(0.5, 0.4, 0.35), attack=0.004)


def menu_select() -> Signal:
    return run(marimba, "G4 C5", step=0.06, ring=0.15)


def countdown() -> Signal:
    seconds = 0.15
    beep = sine(pitch("E5"), seconds) + 0.12 * sine(pitch("E6"), seconds)
    return fade(beep, attack=0.006, release=0.08)


def world_clear() -> Signal:
    """Two calls that climb, and a held chord under falling bells."""
    step = 0.125
    # The start, notes and length of each call, in steps.
    calls = ((0, "C4 G4", 1), (1, "E4 C5", 1), (2, "G4 D5", 1), (3, "G3 C5 E5", 3),
             (6, "A4 D5", 1), (7, "C5 E5", 1), (8, "G4 D5 G5", 1), (9, "D4 D5 A5", 3))
    arrival = 12 * step
    chord = run(brass, "C3 G3 E4 C5 G5 C6", step=0.004, ring=1.55)
    return mix(*((start * step, run(brass, notes, 0, length * step)) for start, notes, length in calls),
               *((start * step, 1.3 * thump(150, pitch("C2"), 0.35)) for start in (3, 9, 12)),
               (arrival, fade(chord, attack=0.01, release=1)),
               (arrival, 0.25 * burst(4000, 9000, 1.4)),
               (arrival + step, 0.5 * run(bell, "E7 C7 A6 G6 E6 C6", step=step, ring=0.7)))
