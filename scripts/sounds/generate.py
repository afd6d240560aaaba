#!/usr/bin/python3
"""Rewrites assets/sounds/. Needs NumPy and vorbis-tools; the same versions give the same bytes."""

import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np

from checks import FaultySound, OpenSeam, check_decoded_loop, check_effect, check_loop
from effects import EFFECTS
from formats import decode_ogg, encode_ogg, encode_wav
from mastering import master_effect, master_loop
from mixer import render_loop
from pieces import PIECES
from review import review
from score import Piece
from synth import Signal, Stereo

OUTPUT_DIRECTORY = Path(__file__).resolve().parents[2] / "assets" / "sounds"
MUSIC_BUDGET_BYTES = 8_500_000
LOOP_LEAD_INS = range(0, 1024, 16)  # frames before the first beat at which a loop may be cut


@contextmanager
def building(name: str) -> Iterator[None]:
    try:
        yield
    except FaultySound as fault:
        sys.exit(f"{name} {fault}; nothing was written")


def encode_loop(loop: Stereo) -> bytes:
    check_loop(loop)
    # Vorbis codes the two ends separately, so whether they still meet depends on where the loop is cut.
    for lead_in in LOOP_LEAD_INS:
        candidate = np.roll(loop, lead_in, axis=1)
        contents = encode_ogg(candidate)
        with suppress(OpenSeam):
            check_decoded_loop(decode_ogg(contents), candidate)
            return contents
    raise OpenSeam("jumps at its seam wherever it is cut")


def build_piece(piece: Piece, effects: Iterable[Signal]) -> bytes:
    contents = encode_loop(master_loop(render_loop(piece)))
    print(f"{piece.name}: {piece.key}, {piece.tempo} beats per minute")
    for figure in review(piece, decode_ogg(contents), effects):
        print(f"    {figure}")
        figure.check()
    return contents


def build_files() -> dict[str, bytes]:
    effects: dict[str, Signal] = {}
    for effect in EFFECTS:
        with building(effect.name):
            effects[effect.name] = master_effect(effect.render(), effect.trim_db)
            check_effect(effects[effect.name])

    music: dict[str, bytes] = {}
    for piece in PIECES:
        with building(piece.name):
            music[f"{piece.name}.ogg"] = build_piece(piece, effects.values())
    music_bytes = sum(map(len, music.values()))
    if music_bytes > MUSIC_BUDGET_BYTES:
        sys.exit(f"the music takes {music_bytes} bytes, over {MUSIC_BUDGET_BYTES}; nothing was written")

    return {f"{name}.wav": encode_wav(signal) for name, signal in effects.items()} | music


def main() -> None:
    if not (shutil.which("oggenc") and shutil.which("oggdec")):
        sys.exit("oggenc and oggdec are needed: install vorbis-tools")

    # Everything is built before anything is written, so a fault leaves the old set whole.
    files = build_files()
    OUTPUT_DIRECTORY.mkdir(parents=True, exist_ok=True)
    for name, contents in files.items():
        (OUTPUT_DIRECTORY / name).write_bytes(contents)
        print(f"{name:20}{len(contents):8} bytes")


if __name__ == "__main__":
    main()
