#!/usr/bin/python3
"""Rewrites assets/sounds/. Needs NumPy and vorbis-tools; the same versions give the same bytes."""

import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import numpy as np

from checks import FaultySound, OpenSeam, check_decoded_loop, check_effect, check_loop
from effects import EFFECTS, Effect
from formats import decode_ogg, encode_ogg, encode_wav
from mastering import master_effect, master_loop
from music import LOOPS
from synth import Signal

OUTPUT_DIRECTORY = Path(__file__).resolve().parents[2] / "assets" / "sounds"
LOOP_LEAD_INS = range(0, 512, 16)  # frames before the first beat at which a loop may be cut


def build_effect(effect: Effect) -> bytes:
    signal = master_effect(effect.render(), effect.trim_db)
    check_effect(signal)
    return encode_wav(signal)


def build_loop(render: Callable[[], Signal]) -> bytes:
    signal = master_loop(render())
    check_loop(signal)
    # Vorbis codes the two ends separately, so whether they still meet depends on where the loop is cut.
    for lead_in in LOOP_LEAD_INS:
        candidate = np.roll(signal, lead_in)
        contents = encode_ogg(candidate)
        with suppress(OpenSeam):
            check_decoded_loop(decode_ogg(contents), candidate)
            return contents
    raise OpenSeam("jumps at its seam wherever it is cut")


def main() -> None:
    if not (shutil.which("oggenc") and shutil.which("oggdec")):
        sys.exit("oggenc and oggdec are needed: install vorbis-tools")

    builders = {f"{effect.name}.wav": partial(build_effect, effect) for effect in EFFECTS}
    builders |= {f"{name}.ogg": partial(build_loop, render) for name, render in LOOPS}

    # Everything is built before anything is written, so a fault leaves the old set whole.
    files: dict[str, bytes] = {}
    for name, build in builders.items():
        try:
            files[name] = build()
        except FaultySound as fault:
            sys.exit(f"{name} {fault}; nothing was written")

    OUTPUT_DIRECTORY.mkdir(parents=True, exist_ok=True)
    for name, contents in files.items():
        (OUTPUT_DIRECTORY / name).write_bytes(contents)
        print(f"{name:16}{len(contents):8} bytes")


if __name__ == "__main__":
    main()
