"""Things that are going to happen in a match, in the order in which the referee must hear of them."""

from bisect import insort
from collections.abc import Callable
from typing import NamedTuple, Self

from ratscrew import Press

_BEFORE_ALL_ELSE, _BEFORE_ANY_PRESS = -2, -1


class Moment(NamedTuple):
    """Sorts as `Press.order` does. At equal times: a deadline, a card's showing, slaps, and then flips."""

    t_ns: int
    rank: int
    seat: int

    @classmethod
    def of_press(cls, press: Press) -> Self:
        return cls(*press.order)

    @classmethod
    def of_showing(cls, shown_ns: int) -> Self:
        return cls(shown_ns, _BEFORE_ANY_PRESS, 0)

    @classmethod
    def of_deadline(cls, t_ns: int) -> Self:
        return cls(t_ns, _BEFORE_ALL_ELSE, 0)

    @property
    def is_showing(self) -> bool:
        return self.rank == _BEFORE_ANY_PRESS


class AgendaItem(NamedTuple):
    """One thing that is going to happen, and when."""

    moment: Moment
    act: Callable[[], None]
    bot_seat: int | None = None
    """Set for a bot's slap, which may be called off."""


class Agenda:
    """A queue of things that are going to happen, in order of time."""

    def __init__(self) -> None:
        self._entries: list[AgendaItem] = []

    @property
    def first(self) -> Moment | None:
        return self._entries[0].moment if self._entries else None

    def add(self, moment: Moment, act: Callable[[], None], bot_seat: int | None = None) -> None:
        """Entries for the same moment keep the order in which they were added."""
        insort(self._entries, AgendaItem(moment, act, bot_seat), key=lambda entry: entry.moment)

    def do_first(self) -> None:
        self._entries.pop(0).act()

    def drop(self, unwanted: Callable[[AgendaItem], bool]) -> None:
        self._entries = [entry for entry in self._entries if not unwanted(entry)]
