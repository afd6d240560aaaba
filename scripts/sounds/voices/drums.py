"""Drums and cymbals. Each is tuned by the register of its part."""

from collections.abc import Callable

import numpy as np

from instruments import Instrument, Partial, struck
from synth import Signal, decay, fade, glide, mix, noise, sine


def one_shot(strike: Callable[[float], Signal]) -> Instrument:
    """A drum rings for its own time, however long the written note."""
    return lambda frequency, _held: strike(frequency)


def hiss(low: float, high: float, seconds: float, attack: float = 0.001) -> Signal:
    return fade(noise(low, high, seconds, seed=5) * decay(seconds / 4.5, seconds), attack, seconds / 3)


@one_shot
def kick(frequency: float) -> Signal:
    seconds = 0.26
    falling = glide(3 * frequency, frequency, 0.022, seconds) + 500 * decay(0.003, seconds)
    body = fade(np.tanh(1.8 * sine(falling, seconds) * decay(0.075, seconds)), attack=0.001, release=0.1)
    return mix((0, body), (0, 0.08 * hiss(1500, 5000, 0.02)))


@one_shot
def soft_kick(frequency: float) -> Signal:
    seconds = 0.28
    return struck(glide(2.8 * frequency, frequency, 0.02, seconds), seconds, Partial(1, 1, 0.28),
                  Partial(2, 0.25, 0.12))


@one_shot
def snare(frequency: float) -> Signal:
    shell = struck(glide(1.4 * frequency, frequency, 0.012, 0.16), 0.16, Partial(1, 1, 0.25),
                   Partial(1.6, 0.5, 0.18), attack=0.001)
    return mix((0, shell), (0, 0.5 * hiss(900, 7500, 0.26)))


@one_shot
def brush(frequency: float) -> Signal:
    return mix((0, struck(frequency, 0.1, Partial(1, 0.8, 0.25))), (0, hiss(1200, 6500, 0.2, attack=0.006)))


@one_shot
def clap(frequency: float) -> Signal:
    hand = hiss(frequency, 4 * frequency, 0.03)
    return mix((0, 0.7 * hand), (0.009, 0.8 * hand), (0.019, hiss(frequency, 5 * frequency, 0.2)))


@one_shot
def rim(frequency: float) -> Signal:
    wood = struck(frequency, 0.06, Partial(1, 1, 0.2), Partial(3.4, 0.7, 0.15), attack=0.001)
    return mix((0, wood), (0, 0.4 * hiss(1500, 6000, 0.05)))


@one_shot
def tom(frequency: float) -> Signal:
    seconds = 0.36
    skin = struck(glide(1.6 * frequency, frequency, 0.04, seconds), seconds, Partial(1, 1, 0.3),
                  Partial(1.5, 0.3, 0.15), attack=0.002)
    return mix((0, skin), (0, 0.15 * hiss(500, 3500, 0.06)))


@one_shot
def hand_drum(frequency: float) -> Signal:
    seconds = 0.2
    # 1.59 and 2.14 are the next modes of a round skin.
    skin = struck(glide(1.12 * frequency, frequency, 0.015, seconds), seconds, Partial(1, 1, 0.26),
                  Partial(1.59, 0.4, 0.14), Partial(2.14, 0.25, 0.1), attack=0.002)
    return mix((0, skin), (0, 0.15 * hiss(900, 4000, 0.03)))


# Cymbals have no pitch. They stay above 5 kHz, where the effects have little to say.

@one_shot
def hat(_frequency: float) -> Signal:
    return hiss(6500, 11_000, 0.07)


@one_shot
def open_hat(_frequency: float) -> Signal:
    return hiss(6000, 10_500, 0.26, attack=0.003)


@one_shot
def shaker(_frequency: float) -> Signal:
    return hiss(5000, 9000, 0.11, attack=0.018)


@one_shot
def tambourine(_frequency: float) -> Signal:
    return hiss(6000, 9500, 0.18, attack=0.003) * (1 + 0.6 * sine(46, 0.18))


@one_shot
def crash(_frequency: float) -> Signal:
    return mix((0, hiss(5000, 9500, 2.2, attack=0.003)), (0, 0.5 * hiss(2500, 6000, 0.7, attack=0.003)))
