"""The pictures that are drawn once, at the start. `art/catalogue.py` says how; this loads no pygame."""

from enum import Enum, auto

RING_STEPS = 40
MOST_LAYERS = 30


class Mood(Enum):
    """An expression on the rat's face."""

    CALM = auto()
    BLINK = auto()
    SLY = auto()
    CHEER = auto()
    WINCE = auto()
    SHOCK = auto()


class Sprite(Enum):
    """A ready-made picture. Some come in kinds, which `Canvas.sprite` takes as `of`."""

    RAT = auto()  # Of a Mood.
    FACE = auto()  # Of a bot's level, or a player's creature.
    PAW = auto()  # Of a seat.
    BADGE = auto()  # Of a seat.
    OWN_DOME = auto()  # Of a seat.
    MEDAL = auto()  # Of an Emblem.
    CHIP = auto()  # Of a rank, a suit, or "" for any card.
    RING = auto()  # Of a number of steps. White, to be tinted, as are the next five.
    BURST = auto()
    SHOCKWAVE = auto()
    SPARK = auto()
    GLOW = auto()
    CHEVRON = auto()
    STACK = auto()  # Of a number of layers.
    CARD_BACK = auto()
    LYING_CARD = auto()
    CROWN = auto()
    PADLOCK = auto()
    CROSS = auto()
    DOME = auto()
    SMALL_BUTTON = auto()
