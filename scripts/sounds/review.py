"""Measures a piece as it comes out of the decoder, and holds each figure to a range."""

import math
from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

import numpy as np

from checks import FaultySound, peak
from harmony import CLASHING, PENTATONIC, pitch_class
from loudness import WINDOW_SECONDS, decibels, mean_loudness
from mastering import MUSIC_LOUDNESS_DB
from score import Piece
from spectra import BASS_SEMITONES, SEMITONES, THIRD_OCTAVES, band_powers, pitch_class_shares
from synth import SAMPLE_RATE, Signal, Stereo, frame_count, rms

COMPARED_BARS = 4  # the length of the shortest section
CONTRAST_FLOOR_DB = -55  # changes below this level are not heard under the rest
MUSIC_VOLUME = 0.6 / 0.8  # against the effects, in the game's default settings


class Figure(NamedTuple):
    name: str
    value: float
    least: float = -math.inf
    most: float = math.inf

    def __str__(self) -> str:
        return f"{self.name}: {self.value:.1f}"

    def check(self) -> None:
        if not self.least <= self.value <= self.most:
            raise FaultySound(f"has {self}, outside {self.least:g} to {self.most:g}")


def level_figures(loop: Stereo) -> list[Figure]:
    window = frame_count(0.25)
    moments = loop[:, :loop.shape[1] // window * window].reshape(2, -1, window)
    quietest = float(np.min(np.mean(moments ** 2, axis=(0, 2))))
    return [
        Figure("seconds", loop.shape[1] / SAMPLE_RATE, least=120),
        Figure("loudness, dB", mean_loudness(loop), MUSIC_LOUDNESS_DB - 0.5, MUSIC_LOUDNESS_DB + 0.5),
        Figure("peak, dB", decibels(peak(loop) ** 2)),
        Figure("quietest quarter second, dB", decibels(quietest), least=MUSIC_LOUDNESS_DB - 22),
    ]


def stereo_figures(loop: Stereo) -> list[Figure]:
    window = frame_count(WINDOW_SECONDS)
    left, right = loop
    mid, side = (left + right) / 2, (left - right) / 2
    mid_bands, side_bands = (band_powers(signal, THIRD_OCTAVES, window, window).sum(axis=0)
                             for signal in (mid, side))
    return [
        Figure("side against mid, dB", decibels((rms(side) / rms(mid)) ** 2), -15, -6),
        Figure("left against right, dB", decibels((rms(left) / rms(right)) ** 2), -1, 1),
        Figure("worst band's loss in mono, dB", decibels(np.max(1 + side_bands / mid_bands)), most=2),
    ]


def key_figures(piece: Piece, mono: Signal) -> list[Figure]:
    shares = np.roll(pitch_class_shares(mono, SEMITONES), -piece.transposition)
    scale_shares = [100 * float(np.roll(shares, -root)[list(PENTATONIC)].sum()) for root in range(12)]
    bass = pitch_class_shares(mono, BASS_SEMITONES)
    tonic = pitch_class(piece.key.split()[0])
    return [
        Figure("transposition", piece.transposition, -6, 5),
        Figure("power in the bricks' scale, %", scale_shares[0], least=70),
        Figure("lead over the next best scale, %", scale_shares[0] - max(scale_shares[1:]), least=0),
        Figure("power in clashing notes, %", 100 * float(shares[list(CLASHING)].sum()), most=2),
        Figure("tonic's share of the bass, %", 100 * float(bass[tonic]), least=15),
    ]


def section_figures(piece: Piece, loop: Stereo) -> list[Figure]:
    """Every two sections are compared, beat by beat and semitone by semitone."""
    def excerpt(first_bar: int, bars: int) -> Stereo:
        return loop[:, frame_count(first_bar * piece.bar_seconds):][:, :frame_count(bars * piece.bar_seconds)]

    def picture(first_bar: int) -> Signal:
        beat = frame_count(piece.beat_seconds) - 1  # rounded down, so that the last beat fits
        powers = band_powers(excerpt(first_bar, COMPARED_BARS).mean(axis=0), SEMITONES, beat, beat)
        levels: Signal = np.maximum(10 * np.log10(powers), CONTRAST_FLOOR_DB)
        return levels

    pictures = {section.name: picture(bar) for bar, section in piece.timetable()}
    contrasts = [rms(one - other) for one, other in combinations(pictures.values(), 2)]
    levels = [mean_loudness(excerpt(bar, section.bar_count)) for bar, section in piece.timetable()]
    return [
        Figure("different sections", len(pictures), least=6),
        Figure("contrast of the most alike, dB", min(contrasts), least=2),
        Figure("loudest over quietest section, dB", max(levels) - min(levels), 2, 8),
    ]


def masking_figure(mono: Signal, effects: Iterable[Signal]) -> Figure:
    """An effect is heard if in some band it stands above what the music reaches nine tenths of the time."""
    window = frame_count(WINDOW_SECONDS)
    music = np.quantile(band_powers(MUSIC_VOLUME * mono, THIRD_OCTAVES, window, window), 0.9, axis=0)
    margins = [np.max(band_powers(np.pad(effect, window), THIRD_OCTAVES, window, window // 4) / music)
               for effect in effects]
    return Figure("faintest effect over the music, dB", decibels(min(margins)), least=6)


def review(piece: Piece, loop: Stereo, effects: Iterable[Signal]) -> list[Figure]:
    mono = loop.mean(axis=0)
    return [*level_figures(loop), *stereo_figures(loop), *key_figures(piece, mono),
            *section_figures(piece, loop), masking_figure(mono, effects)]
