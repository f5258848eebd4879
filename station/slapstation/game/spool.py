"""A record's presses, put in order on disk, so that a record of any length is replayed in little memory."""

import sqlite3
from collections.abc import Iterable, Iterator

from ratscrew import DECK, JOKERS, Button, Press, Presser

_BUTTONS = Button.SLAP, Button.FLIP  # In the order that they are judged.
_CARDS = {str(card): card for card in DECK + JOKERS}  # Shared, since a pile may hold half a million.


class Spool:
    """A temporary table of presses, which gives them back in order."""

    def __init__(self) -> None:
        self._rows = sqlite3.connect("")  # A database with no name is a temporary file, once it is large.
        self._rows.execute(
            "CREATE TABLE presses (t_ns, is_flip, seat, shown_ns, raw_ns, presser, card, stamped_ns)"
        )

    def add(self, presses: Iterable[Press]) -> None:
        rows = (
            (*p.order, p.shown_ns, p.raw_ns, p.by.value, p.card and str(p.card), p.stamped_ns)
            for p in presses
        )
        self._rows.executemany("INSERT INTO presses VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)

    def __len__(self) -> int:
        return int(self._rows.execute("SELECT count(*) FROM presses").fetchone()[0])

    def seats(self) -> set[int]:
        return {seat for (seat,) in self._rows.execute("SELECT DISTINCT seat FROM presses")}

    def in_order(self) -> Iterator[Press]:
        """The presses, as `Record.in_order` gives them."""
        rows = self._rows.execute("SELECT * FROM presses ORDER BY t_ns, is_flip, seat, rowid")
        for t_ns, is_flip, seat, shown_ns, raw_ns, by, card, stamped_ns in rows:
            shown_ns = t_ns if is_flip and shown_ns is None else shown_ns
            yield Press(
                t_ns, seat, _BUTTONS[is_flip], shown_ns, raw_ns, Presser(by), _CARDS.get(card), stamped_ns
            )

    def close(self) -> None:
        self._rows.close()
