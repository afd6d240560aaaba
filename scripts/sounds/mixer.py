"""Mixes the parts of a piece into a stereo loop."""

import math
from collections.abc import Sequence

import numpy as np

from harmony import hertz
from loudness import heard_energy
from score import Part, Piece
from sequencer import Stroke, Tone, perform
from studio import add_wrapped, ducking_curve, echoes, panned, reverberation
from synth import Stereo, frame_count, gain, rms

# The detuning and the delay in seconds of each side's copy. They differ, so the sides do not beat in step.
CHORUS_COPIES = ((0.9955, 0.007), (1.0052, 0.012))


def render_tone(part: Part, tone: Tone) -> Stereo:
    frequency = hertz(tone.number)
    plain = part.instrument(frequency, tone.seconds)
    if not part.chorus:
        return panned(plain, part.pan)
    wide = np.tile(np.pad(plain, (0, frame_count(CHORUS_COPIES[-1][1]))), (2, 1))
    for side, (detune, delay) in zip(wide, CHORUS_COPIES):
        add_wrapped(side, delay, part.chorus * part.instrument(frequency * detune, tone.seconds))
    # The copies strengthen some pitches and weaken others, which would make a tune uneven.
    return panned(wide * (rms(plain) / rms(wide)), part.pan)


def seconds_played(strokes: Sequence[Stroke], bar_seconds: float) -> float:
    """The length of all the bars in which a note is held."""
    slack = 0.01  # seconds; a note that ends on a bar line must not count for the next bar
    bars = {bar for tone, start, _ in strokes
            for bar in range(math.floor((start + slack) / bar_seconds),
                             math.ceil((start + tone.seconds - slack) / bar_seconds))}
    return len(bars) * bar_seconds


def render_tones(part: Part, strokes: Sequence[Stroke], bar_seconds: float) -> dict[Tone, Stereo]:
    """Every tone of a part, scaled so that the part has its level whatever the instrument."""
    sounds = {tone: render_tone(part, tone) for tone in {stroke.tone for stroke in strokes}}
    energies = {tone: heard_energy(sound) for tone, sound in sounds.items()}
    energy = sum(energies[tone] * force ** 2 for tone, _, force in strokes)
    scale = gain(part.level) / math.sqrt(energy / seconds_played(strokes, bar_seconds))
    return {tone: scale * sound for tone, sound in sounds.items()}


def render_loop(piece: Piece) -> Stereo:
    frames = frame_count(piece.seconds)
    steady, ducked = np.zeros((2, frames)), np.zeros((2, frames))
    echo_send, reverb_send = np.zeros(frames), np.zeros(frames)
    performance = perform(piece)
    for part, strokes in performance.items():
        sounds = render_tones(part, strokes, piece.bar_seconds)
        for tone, start, force in strokes:
            sound = force * sounds[tone]
            add_wrapped(ducked if part.ducks else steady, start, sound)
            for send, amount in ((echo_send, part.echo), (reverb_send, part.reverb)):
                if amount:
                    add_wrapped(send, start, amount * sound.mean(axis=0))

    ducked += echoes(echo_send, piece.echo_beats * piece.beat_seconds)
    ducked += reverberation(reverb_send, piece.hall)
    kicks = [stroke.start for stroke in performance[piece.kick]]
    ducked *= ducking_curve(kicks, piece.ducking, 0.7 * piece.beat_seconds, frames)
    return steady + ducked
