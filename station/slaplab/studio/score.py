"""The four tunes, all in the Hijaz mode on D: D, E flat, F sharp, G, A, B flat, C."""

from collections.abc import Sequence
from dataclasses import dataclass

from slaplab.studio import instruments as band
from slaplab.studio.instruments import Drum, Instrument
from slapstation.show.cues import Tune


@dataclass(frozen=True)
class InstrumentPart:
    """An instrument part is the notes that one pitched instrument plays in a section."""

    instrument: Instrument
    gain: float
    notes: str
    octave: int = 0


@dataclass(frozen=True)
class DrumPart:
    """A drum part is the strokes that one drum plays in a section."""

    drum: Drum
    gain: float
    strokes: str
    """The strokes, written as notes are. `X` is a full stroke, and `x` a light one."""


@dataclass(frozen=True)
class Section:
    """A section is a number of bars, and the parts that play together in them."""

    bars: int
    lines: Sequence[InstrumentPart | DrumPart]


@dataclass(frozen=True)
class Composition:
    """A composition is one arrangement of a tune: its tempo, its loudness, any opening, and its loop."""

    bpm: float
    lufs: float
    loop: Sequence[Section]
    opening: Sequence[Section] = ()
    lowpass_hz: float = 12_000


# A chord's bass note and the fifth above it, and then its three notes in the middle of the range.
_CHORDS = {
    "D": ("D2", "A2", "A3", "D4", "F#4"),
    "Eb": ("Eb2", "Bb2", "Bb3", "Eb4", "G4"),
    "Cm": ("C2", "G2", "C4", "Eb4", "G4"),
    "Gm": ("G2", "D3", "Bb3", "D4", "G4"),
}


def _over(chords: str, figure: str) -> str:
    """Write a bar of the figure for each chord.

    R and F are the chord's root and fifth, and 1, 2 and 3 its upper notes.
    """
    return "|".join(
        figure.translate(str.maketrans(dict(zip("RF123", _CHORDS[chord], strict=True))))
        for chord in chords.split()
    )


def _held(chords: str, gain: float) -> list[InstrumentPart]:
    return [InstrumentPart(band.strings, gain, _over(chords, f"{voice} - - - - - - -")) for voice in "123"]


def _eight_bars(bar: str, fill: str = "") -> str:
    return "|".join([bar] * 7 + [fill or bar])


def _maqsum(rim: Drum, gain: float, *, busy: bool) -> list[DrumPart]:
    """Return eight bars of the maqsum rhythm: doum tek, rest tek, doum, rest, tek."""
    teks = ". X x,x X . x,x X x,x" if busy else ". X . X . . X ."
    return [
        DrumPart(band.doum, gain, _eight_bars("X . . . X . . .", "X . . . X . . x")),
        DrumPart(rim, gain, _eight_bars(teks, ". X . X x,x X,x X,x X,X")),
    ]


# Each strain is its chords, a bar each, and its melody.

_CALLS = [
    (
        "D D Eb D",
        "D5 - - - A4 - Bb4 C5 | D5 - - Eb5,D5 C5 - D5 - | Eb5 - G5 - F#5 - Eb5 - | D5 - - - - - . .",
    ),
    (
        "Gm Cm Eb D",
        "G4 - Bb4 - D5 - - - | Eb5 - D5 C5 G4 - - - | Bb4 - A4,Bb4 G4 - - F#4 G4 | A4 - - - - - . .",
    ),
    (
        "D Gm Cm D",
        "A5 - - - G5,A5 G5 F#5 - | G5 - - D5 Bb4 - - - | C5 - Eb5 - G5 F#5 - Eb5 | D5 - - - - - . .",
    ),
]
_HUSH = Section(14, [])


def _call(chords: str, melody: str) -> Section:
    return Section(
        4,
        [
            InstrumentPart(band.ney, 0.8, melody),
            InstrumentPart(band.qanun, 0.4, _over(chords, "1,2 3 . . . . 2 .")),
            InstrumentPart(band.bass, 0.5, _over(chords, "R - - - - - - -")),
            DrumPart(band.doum, 0.5, "X . . x . . . . | X . . . . . . . | X . . x . . x . | X . . . . . . ."),
            *_held(chords, 0.2),
        ],
    )


_BAZAAR = (
    "D D Gm D Cm Cm Eb D",
    """A4 D5 . D5 C5,D5 Eb5 D5 . | A4 D5 . D5 F#5 Eb5 D5 . | G5 - F#5 G5 D5 - Bb4 C5 | D5 - A4 - . . A4 Bb4 |
    C5 Eb5 . Eb5 D5,Eb5 D5 C5 . | G4 C5 . C5 Eb5 D5 C5 . | Bb4 - G4 Bb4 Eb5 - F#5 Eb5 | D5 - - - . . . .""",
)
_RIVER = (
    "Gm Gm D D Eb Cm Eb D",
    """D5 - - - G5 - - A5 | Bb5 - A5 G5 - - F#5 G5 | A5 - - - F#5 - Eb5 F#5 | D5 - - - - - . . |
    Eb5 - - G5 Bb5 - A5 G5 | G5 - - Eb5 C5 - D5 Eb5 | G5 - F#5 Eb5 - - F#5 Eb5 | D5 - - - - - . .""",
)
_HAGGLE = (
    "D D Cm D Gm Eb Cm D",
    """D4,D4 D4 F#4 A4 . G4,F#4 G4 A4 | . . . . D5 C5,Bb4 A4 . | C4,C4 C4 Eb4 G4 . F#4,Eb4 F#4 G4 |
    A4 . . . A4 G4,F#4 D4 . | G4,G4 G4 Bb4 D5 . C5,Bb4 C5 D5 | Eb5 - Bb4 - G4 - Bb4 - |
    C5 Bb4,A4 G4 A4,G4 Eb4 G4,F#4 Eb4 C4 | D4 - . D4 D4 . . .""",
)


def _lobby(strain: tuple[str, str], lead: Instrument, *, full: bool) -> Section:
    chords, melody = strain
    lines: list[InstrumentPart | DrumPart] = [
        InstrumentPart(lead, 0.7 if lead is band.ney else 1, melody),
        InstrumentPart(band.bass, 0.7, _over(chords, "R - . F R - F .")),
        DrumPart(band.riq, 0.5, _eight_bars("x X x X x X x X,x")),
        *_maqsum(band.tek, 0.7, busy=full),
        *_held(chords, 0.15),
    ]
    if full:
        lines.append(InstrumentPart(band.marimba, 0.22, _over(chords, ". 1 3 2 . 1 3 2")))
    return Section(8, lines)


_PROWL = (
    "D D Eb D D D Cm D",
    """D4 . D4 Eb4 F#4 - G4 F#4 | A4 - . A4 G4,A4 G4 F#4 . | G4 . G4 Bb4 G4 - F#4 Eb4 |
    F#4 - Eb4,F#4 Eb4 D4 - . . | D4 . D4 Eb4 F#4 - G4 A4 | D5 - . C5 Bb4,C5 Bb4 A4 . |
    G4 . C5 G4 Eb4 G4 F#4 Eb4 | D4 - - - . . . .""",
)
_CHASE = (
    "Gm Gm Cm D Gm Eb Cm D",
    """G4 - - Bb4 D5 - C5 Bb4 | A4,Bb4 A4 G4 - . . G4 Bb4 | C5 - - Eb5 D5 - C5 Bb4 | A4 - - - . F#4 G4 A4 |
    Bb4 - - D5 Bb4 - A4 G4 | G4 - - Bb4 G4 - F#4 Eb4 | C4 Eb4 G4 C5 Bb4 A4 G4 Eb4 | D4 - - - . . . .""",
)
_LURK = (
    "D Eb D Eb Cm Gm Eb D",
    """A4 - - - - - G4 F#4 | G4 - - - . . . . | A4 - - - D5 - C5 A4 | Bb4 - - - . . . . |
    C5 - - - G4 - C5 Eb5 | D5 - - - Bb4 - G4 A4 | Bb4 - - G4 Eb4 - F#4 G4 | A4 - - - - - . .""",
)
_POUNCE = (
    "D D Eb D Gm Cm Eb D",
    """D5 . D5 C5 A4 - Bb4 C5 | D5 - . A4 G4,A4 G4 F#4 . | Eb5 . Eb5 D5 Bb4 - A4 G4 |
    A4 - G4,A4 G4 F#4 - . . | G4 A4 Bb4 G4 D5 - Bb4 G4 | C5 D5 Eb5 C5 G4 - A4 Bb4 |
    G4 Bb4 A4 G4 F#4 G4 F#4 Eb4 | D4 - - - . . . .""",
)


def _play(strain: tuple[str, str], level: int) -> Section:
    """Arrange a strain for during a game. Nothing in it hisses or snaps, as a card does."""
    chords, melody = strain
    bass = ("R - - . R - . .", "R - . F R - F .", "R R . F R R F R", "R R F R R R F R,F")[level]
    lines: list[InstrumentPart | DrumPart] = [
        InstrumentPart(band.ney, 0.5, melody) if strain is _LURK else InstrumentPart(band.oud, 0.8, melody),
        InstrumentPart(band.bass, 0.7, _over(chords, bass)),
        *_maqsum(band.muffled_tek, (0.4, 0.5, 0.6, 0.7)[level], busy=level >= 2),
        *_held(chords, 0.16),
    ]
    if level >= 1:
        ripple = "1,2 3,2 1,2 3,2 1,2 3,2 1,3 2,3" if level == 3 else ". 1 3 2 . 1 3 2"
        lines.append(InstrumentPart(band.oud, 0.25, _over(chords, ripple), octave=level // 3))
    if level >= 2:
        lines.append(InstrumentPart(band.ney, 0.35, melody, octave=1))
    if level == 3:
        lines.append(InstrumentPart(band.mizmar, 0.55, melody))
    return Section(8, lines)


_FANFARE = Section(
    4,
    [
        InstrumentPart(
            band.trumpet,
            1.3,
            """A4 A4,A4 D5 - A4 D5 F#5 - | G5 G5,G5 G5 - Eb5 G5 Bb5 - |
            C6 - Bb5 G5 Bb5 A5,G5 F#5 Eb5 | A5 - - - - - . .""",
        ),
        InstrumentPart(
            band.trumpet,
            0.8,
            """F#4 F#4,F#4 A4 - F#4 A4 D5 - | Eb5 Eb5,Eb5 Eb5 - Bb4 Eb5 G5 - |
            Eb5 - D5 Eb5 G5 F#5,Eb5 D5 C5 | D5 - - - - - . .""",
        ),
        InstrumentPart(band.bass, 0.9, _over("D Eb Cm D", "R - R - F - R -")),
        DrumPart(band.doum, 0.9, "X . X . X . X . | X . X . X . X . | X . X . X X X X | X . . . . . . ."),
        DrumPart(band.tek, 0.5, ". x,x . . . x,x . . | . x,x . . . x,x . . | . . . . x,x x,x X,x X,X"),
        DrumPart(band.cymbal, 0.5, "X . . . . . . . | x . . . . . . . | . . . . . . . . | X . . . . . . ."),
        *_held("D Eb Cm D", 0.3),
    ],
)
_PARADE = (
    "D D Gm D Eb Eb Cm D",
    """D5 - F#5 A5 - F#5 A5 - | G5,A5 G5 F#5 Eb5 D5 - A4 - | Bb4 - D5 G5 - D5 G5 - | F#5 G5 A5 F#5 D5 - . . |
    Eb5 - G5 Bb5 - G5 Bb5 - | A5,Bb5 A5 G5 F#5 G5 - Eb5 - | C5 D5 Eb5 G5 F#5 - Eb5 - | D5 - - - . . . .""",
)


def _playing(level: int, bpm: float, lufs: float) -> Composition:
    loop = [_play(each, level) for each in (_PROWL, _CHASE, _LURK, _POUNCE)]
    return Composition(bpm, lufs, loop, lowpass_hz=2400)


COMPOSITIONS: dict[Tune, Sequence[Composition]] = {
    Tune.ATTRACT: [Composition(80, -25, [section for call in _CALLS for section in (_call(*call), _HUSH)])],
    Tune.LOBBY: [
        Composition(
            100,
            -23,
            [
                _lobby(_BAZAAR, band.qanun, full=False),
                _lobby(_RIVER, band.ney, full=True),
                _lobby(_HAGGLE, band.oud, full=False),
                _lobby(_BAZAAR, band.mizmar, full=True),
            ],
        )
    ],
    Tune.PLAY: [_playing(0, 108, -27), _playing(1, 120, -26), _playing(2, 132, -25), _playing(3, 150, -23.5)],
    Tune.WIN: [
        Composition(
            125,
            -22.5,
            [
                _lobby(_PARADE, band.trumpet, full=True),
                _lobby(_RIVER, band.qanun, full=False),
                _lobby(_PARADE, band.ney, full=True),
            ],
            opening=[_FANFARE],
        )
    ],
}
"""Each tune's arrangements, from calm to urgent.

They have the same bars, so one can take over from another.
"""
