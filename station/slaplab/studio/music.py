"""Renders a composition from the score as a wave that loops."""

from collections.abc import Iterator, Sequence

from slaplab.studio import notation
from slaplab.studio.meter import integrated_lufs
from slaplab.studio.score import Composition, DrumPart, Section
from slaplab.studio.signals import PlacedSound, Wave, filtered, limited, mix, with_reverb
from slapstation.sound.catalogue import MUSIC_CEILING, RATE

_RINGING_BARS = 2
"""How many bars into its first round the loop begins. By then, what came before has died away."""


def bar_seconds(composition: Composition) -> float:
    return round(4 * 60 / composition.bpm * RATE) / RATE


def loop_bars(composition: Composition) -> tuple[int, int]:
    """Return the bar that the loop goes back to, and the bar at which it does."""
    first = _bars(composition.opening) + _RINGING_BARS
    return first, first + _bars(composition.loop)


def render(composition: Composition) -> Wave:
    bar_s = bar_seconds(composition)
    length = loop_bars(composition)[1] * bar_s + 0.2  # A lossy file is least faithful at its very end.
    dry = mix(_perform([*composition.opening, *composition.loop, composition.loop[0]], bar_s), length)
    wet = with_reverb(dry, 0.3, 1.3)
    wave = filtered(wet, "lowpass", composition.lowpass_hz, order=4)[: round(length * RATE)]
    wave *= 10 ** ((composition.lufs - integrated_lufs(wave)) / 20)
    return limited(wave, 0.88 * MUSIC_CEILING)  # Compressing the file moves its peaks a little.


def _bars(sections: Sequence[Section]) -> int:
    return sum(section.bars for section in sections)


def _perform(sections: Sequence[Section], bar_s: float) -> Iterator[PlacedSound]:
    first_bar = 0
    for section in sections:
        for line in section.lines:
            for note in notation.read(line.strokes if isinstance(line, DrumPart) else line.notes):
                start = (first_bar + note.start) * bar_s
                if isinstance(line, DrumPart):
                    yield start, line.gain * (1 if note.name == "X" else 0.45), line.drum()
                else:
                    accent = 1 if note.start * 4 % 1 == 0 else 0.82
                    hertz = notation.hertz_of(note.name) * 2**line.octave
                    yield start, line.gain * accent, line.instrument(hertz, note.length * bar_s)
        first_bar += section.bars
