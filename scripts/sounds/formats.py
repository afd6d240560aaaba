"""Converts signals to and from the contents of audio files. Vorbis needs oggenc and oggdec."""

import io
import subprocess
import wave

import numpy as np

from synth import SAMPLE_RATE, Signal, Stereo

PCM_TYPE = np.dtype("<i2")
PCM_FULL_SCALE = 32_767
VORBIS_QUALITY = 1.1  # about the best at which all the pieces fit their budget
VORBIS_CUTOFF_KHZ = 12  # only the hiss of cymbals lies higher, and its bits are better spent on the notes


def encode_wav(signal: Signal | Stereo) -> bytes:
    channels = np.atleast_2d(signal)
    contents = io.BytesIO()
    with wave.open(contents, "wb") as wav:
        wav.setnchannels(len(channels))
        wav.setsampwidth(PCM_TYPE.itemsize)
        wav.setframerate(SAMPLE_RATE)
        wav.writeframes(np.rint(channels.T * PCM_FULL_SCALE).astype(PCM_TYPE).tobytes())
    return contents.getvalue()


def encode_ogg(signal: Stereo) -> bytes:
    # Left to itself oggenc picks a random stream serial, and every run would change the file.
    command = ("oggenc", "--quiet", "--serial=1", f"--quality={VORBIS_QUALITY}",
               "--advanced-encode-option", f"lowpass_frequency={VORBIS_CUTOFF_KHZ}", "-")
    # It announces the cutoff even when told to be quiet.
    return subprocess.check_output(command, input=encode_wav(signal), stderr=subprocess.PIPE)


def decode_ogg(contents: bytes) -> Stereo:
    pcm = subprocess.check_output(("oggdec", "--quiet", "--raw", "--output=-", "-"), input=contents)
    return np.frombuffer(pcm, PCM_TYPE).reshape(-1, 2).T.astype(np.float64, order="C") / PCM_FULL_SCALE
