"""Converts signals to and from the contents of audio files. Vorbis needs oggenc and oggdec."""

import io
import subprocess
import wave

import numpy as np

from synth import SAMPLE_RATE, Signal

PCM_TYPE = np.dtype("<i2")
PCM_FULL_SCALE = 32_767
VORBIS_QUALITY = 3  # keeps each loop under 300 KB


def encode_wav(signal: Signal) -> bytes:
    contents = io.BytesIO()
    with wave.open(contents, "wb") as wav:
        wav.setnchannels(1)
        wav.setsampwidth(PCM_TYPE.itemsize)
        wav.setframerate(SAMPLE_RATE)
        wav.writeframes(np.rint(signal * PCM_FULL_SCALE).astype(PCM_TYPE).tobytes())
    return contents.getvalue()


def encode_ogg(signal: Signal) -> bytes:
    # Left to itself oggenc picks a random stream serial, and every run would change the file.
    command = ("oggenc", "--quiet", "--serial=1", f"--quality={VORBIS_QUALITY}", "-")
    return subprocess.check_output(command, input=encode_wav(signal))


def decode_ogg(contents: bytes) -> Signal:
    pcm = subprocess.check_output(("oggdec", "--quiet", "--raw", "--output=-", "-"), input=contents)
    return np.frombuffer(pcm, PCM_TYPE).astype(np.float64) / PCM_FULL_SCALE
