"""What the window reports of the keyboard and the mouse, in terms that need no pygame.

A key has a *place*, which is what a US keyboard prints there, and a *name*, which is what this one does.
"""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from enum import Enum, auto


class Key(Enum):
    """The keys that work a menu, or go with typing."""

    ENTER = auto()
    ESCAPE = auto()
    BACKSPACE = auto()
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    SERVICE = auto()
    """F2. The cabinet takes it, so no scene is ever given it."""


@dataclass(frozen=True)
class Stroke:
    """A key went down or came up."""

    place: str
    name: str
    down: bool
    t_ns: int
    text: str = ""
    """What it types, if anything."""


@dataclass(frozen=True)
class Keymap:
    """The keyboard's layout: told at the start, and whenever it changes."""

    names: Mapping[str, str]
    """The name of each key that prints a character, by its place."""


@dataclass(frozen=True)
class Pointer:
    """The mouse moved, or was clicked."""

    target: Hashable
    """What `Canvas.hotspot` put under it, or None."""
    clicked: bool


@dataclass(frozen=True)
class Focus:
    """Keys now come to our window, or go to another."""

    is_ours: bool


WindowEvent = Stroke | Keymap | Pointer | Focus
WindowHandler = Callable[[WindowEvent], None]
KeyHandler = Callable[[str, bool, int], None]
"""Is given a key as `[keys]` in the settings calls it, whether it went down, and when."""
