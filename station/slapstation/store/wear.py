"""`wear.json`: how often each switch has been pressed, been noisy and failed."""

from collections import Counter
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from msgspec import Struct

from slapstation.config.settings import Switch
from slapstation.store.documents import Count, DocumentFile, Text
from slapstation.store.folder import WEAR
from slapstation.store.worker import Job, Worker

FORMAT = 1

WearCounts = Counter[tuple[int, str, str]]
"""By seat, button and what was counted."""


class WearRow(Struct):
    """One of a switch's counts, as it is stored."""

    seat: Count
    button: Text
    what: Text
    count: Count


class _Stored(Struct):
    counts: list[WearRow]


def read_wear(folder: Path) -> WearCounts:
    """A damaged file is set aside, and counting starts again. Raises NewerData or Unreadable."""
    stored = DocumentFile(folder / WEAR, _Stored, FORMAT).read_to_update() or _Stored([])
    return WearCounts({(row.seat, row.button, row.what): row.count for row in stored.counts})


def write_wear(folder: Path, counts: WearCounts) -> None:
    rows = [WearRow(*switch, count) for switch, count in sorted(counts.items())]
    DocumentFile(folder / WEAR, _Stored, FORMAT).write(_Stored(rows))


class WearCounter:
    """The switches' counts over every run of the cabinet."""

    def __init__(self, folder: Path, worker: Worker, migrate: Job) -> None:
        """`migrate` must run before the file is read, since a format 1 database holds the counts."""
        self.totals = WearCounts()
        self._folder, self._worker, self._migrate = folder, worker, migrate
        self._earlier_runs: WearCounts | None = None
        self._this_run = WearCounts()
        worker.submit("wear", partial(self._add_up, WearCounts()))

    def add(self, counts: Mapping[tuple[Switch, str], int]) -> None:
        if counts:
            self._this_run.update({(*switch, what): count for (switch, what), count in counts.items()})
            self._worker.submit("wear", partial(self._add_up, self._this_run.copy()))

    def _add_up(self, this_run: WearCounts) -> None:
        """The file gets totals, so writing it a second time counts nothing twice."""
        if self._earlier_runs is None:
            self._migrate()
            self._earlier_runs = read_wear(self._folder)
        self.totals = self._earlier_runs + this_run
        if this_run:
            write_wear(self._folder, self.totals)
