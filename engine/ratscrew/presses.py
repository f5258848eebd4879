"""A press: the only thing that a player can do."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from ratscrew.cards import Card


class Button(StrEnum):
    """A button is one of the two that a seat has: SLAP or FLIP."""

    SLAP = "slap"
    FLIP = "flip"


class Presser(StrEnum):
    """A presser is whoever made a press. The referee treats them all alike; leaderboards do not."""

    PERSON = "person"
    BOT = "bot"
    CABINET = "cabinet"


@dataclass(frozen=True, slots=True)
class Press:
    """A press is one push of one seat's button, stamped `t_ns` after the deal."""

    t_ns: int
    seat: int
    button: Button
    shown_ns: int | None = None
    """When a flip's card reached the display, or None if `Referee.show` will say so later."""
    raw_ns: int | None = None
    """When the button really went down, if the press was made to wait."""
    by: Presser = Presser.PERSON
    card: Card | None = None
    """The card that a flip turns up in a game of rounds, where there are no hands to take it from."""
    stamped_ns: int | None = None
    """What `t_ns` would have been, if the press arrived late. Then `t_ns` is when it was judged."""

    @property
    def pressed_ns(self) -> int:
        """When the button went down, whether or not the press was then made to wait."""
        return self.as_stamped().t_ns if self.raw_ns is None else self.raw_ns

    def as_stamped(self) -> Self:
        """The same press, as it would have been if it had arrived in time."""
        return self if self.stamped_ns is None else replace(self, t_ns=self.stamped_ns, stamped_ns=None)

    @property
    def order(self) -> tuple[int, bool, int]:
        """The sort key in which presses are judged: by time, then slaps before flips, then by seat."""
        return self.t_ns, self.button is Button.FLIP, self.seat
