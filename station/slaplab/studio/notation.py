"""Music as text. A bar is eight words, a quaver each, and bars are parted by `|`.

`F#4` is a note, `-` holds it and `.` is a rest. `G4,A4` shares the quaver between two notes.
"""

from dataclasses import dataclass, replace

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_QUAVERS = 8


@dataclass(frozen=True)
class Note:
    """A note is a pitch or a drum stroke, with when it starts and how long it lasts."""

    start: float
    """When the note starts. This and `length` are in bars."""
    length: float
    name: str


def midi_number(name: str) -> int:
    """Return a note's MIDI number: middle C, `C4`, is 60."""
    return _SEMITONES[name[0]] + _ACCIDENTALS[name[1:-1]] + 12 * (int(name[-1]) + 1)


def hertz_of(name: str) -> float:
    return 440 * 2 ** ((midi_number(name) - 69) / 12)


def read(text: str) -> list[Note]:
    notes: list[Note] = []
    for bar_number, bar in enumerate(text.split("|")):
        if len(bar.split()) != _QUAVERS:
            raise ValueError(f"bar {bar_number + 1} is not {_QUAVERS} quavers long: {bar.strip()}")
        for quaver, word in enumerate(bar.split()):
            names = word.split(",")
            length = 1 / _QUAVERS / len(names)
            for place, name in enumerate(names):
                if name == "-":
                    notes[-1] = replace(notes[-1], length=notes[-1].length + length)
                elif name != ".":
                    notes.append(Note(bar_number + quaver / _QUAVERS + place * length, length, name))
    return notes
