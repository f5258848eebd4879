"""SQLite lets any column hold any value. So each is checked as it is read, and a wrong one is damage."""

import sqlite3
from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from slapstation.game.scoring import Category
from slapstation.store.documents import LARGEST, Count

_TEXTS = "id game name night mode ended played_at winner_name stamp signed player creature"
_COUNTS = (
    "seat value tie_ns uptime_ns players winner flips piles season is_rated best_ns median_ns games wins"
)
_TYPES: dict[str, Any] = {
    **dict.fromkeys(_TEXTS.split(), str),
    **dict.fromkeys(_COUNTS.split(), Count),
    **dict.fromkeys(("mu", "sigma"), Annotated[float, Meta(gt=-(10**6), lt=10**6)]),
    "rank": Annotated[int, Meta(ge=-LARGEST)],
    "place": Annotated[str, Meta(pattern=r"^\d{12} ")],
    "board": Category,
}


class WrongValue(sqlite3.DatabaseError):
    """The database holds something that the cabinet cannot have written."""


@cache
def _row_type(description: tuple[tuple[str, ...], ...]) -> type[msgspec.Struct]:
    """Any value may be null here. The tables themselves say where one may not."""
    types = (_TYPES.get(name.removeprefix("total_"), Any) | None for name, *_rest in description)
    return msgspec.defstruct("Row", [(f"c{n}", each) for n, each in enumerate(types)], array_like=True)


def checked_row(cursor: sqlite3.Cursor, row: Sequence[object]) -> Sequence[object]:
    """This is a `row_factory`."""
    try:
        msgspec.convert(row, _row_type(cursor.description))
    except msgspec.ValidationError as error:
        raise WrongValue(f"a row is wrong: {error}") from None
    return row
