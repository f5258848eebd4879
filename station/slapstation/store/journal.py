"""`nights/`: each night's facts, a line each, in a file that is only ever added to."""

import logging
import os
from collections import deque
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from urllib.parse import quote, unquote

import msgspec

from slapstation.base import disk
from slapstation.base.textfile import MB, Unreadable
from slapstation.game.evening.facts import JournalLine
from slapstation.store.documents import NewerData
from slapstation.store.folder import NIGHTS, files_in

log = logging.getLogger(__name__)

FORMAT = 1
MAX_BYTES = 64 * MB


class _Heading(msgspec.Struct):
    format: int


_ENTRY = msgspec.json.Decoder(JournalLine)


def nights_in(folder: Path) -> list[str]:
    """The id of each night that has a journal."""
    return [unquote(file.name.removesuffix(".jsonl")) for file in files_in(folder / NIGHTS, ".jsonl")]


def _path(folder: Path, night: str) -> Path:
    return folder / NIGHTS / f"{quote(night, safe='')}.jsonl"


def has_journal(folder: Path, night: str) -> bool:
    return os.path.lexists(_path(folder, night))


def read_night(folder: Path, night: str) -> list[JournalLine]:
    """A damaged line, such as one that a power cut left unfinished, costs only itself.

    Raises NewerData or Unreadable.
    """
    path, entries = _path(folder, night), {}
    try:
        if not path.is_file():
            return []
        if path.stat().st_size > MAX_BYTES:
            raise OSError(f"it is over {MAX_BYTES // MB} MB")
        lines = path.read_bytes().split(b"\n")
    except OSError as error:
        raise Unreadable(path, "night's journal", error) from None
    for number, line in enumerate(lines, 1):
        try:
            if number == 1 and msgspec.json.decode(line, type=_Heading).format > FORMAT:
                raise NewerData(path.name)
            if number > 1 and line.strip():
                entry = _ENTRY.decode(line)
                entries[entry.id] = entry  # A write that failed may have been made twice.
        except (msgspec.MsgspecError, ValueError, RecursionError) as error:
            log.error("%s:%d is passed over: %s", path, number, error)
    return list(entries.values())


def _write(path: Path, entries: Iterable[JournalLine]) -> None:
    lines = "".join(msgspec.json.encode(entry).decode() + "\n" for entry in entries)
    if not path.exists():
        disk.write(path, f'{{"format": {FORMAT}}}\n{lines}')
        return
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - 1))
        is_cut_off = file.read() != b"\n"
    disk.append(path, "\n" + lines if is_cut_off else lines)
    disk.sync_folder(path.parent)  # The try that made the file may have failed at this step.


class Journal:
    """The entries of the open nights: the latest, and any earlier one with something unfinished.

    No other night is read at the start, however many there are.
    """

    def __init__(self, folder: Path, open_nights: Iterable[str]) -> None:
        self.off_limits: dict[str, NewerData | Unreadable] = {}
        """The nights whose files could not be used, and so must not be added to."""
        self._folder = folder
        self._nights: dict[str, list[JournalLine]] = {}
        self._unwritten: deque[tuple[str, JournalLine]] = deque()
        for night in open_nights:
            try:
                self._nights[night] = read_night(folder, night)
            except (NewerData, Unreadable) as error:
                log.warning("left untouched: %s", error)
                self._nights[night], self.off_limits[night] = [], error

    @property
    def nights(self) -> Mapping[str, Sequence[JournalLine]]:
        """The latest is last."""
        return self._nights

    def turn_to(self, night: str, keeping: Collection[str]) -> None:
        """Make this night the latest, and close those that are not to be kept."""
        entries = self._nights.pop(night, [])
        kept = {each: own for each, own in self._nights.items() if each in keeping or each in self.off_limits}
        self._nights = kept | {night: entries}

    def add(self, night: str, entry: JournalLine) -> None:
        self._nights[night].append(entry)
        if night not in self.off_limits:
            self._unwritten.append((night, entry))

    def write(self) -> None:
        """Put on the disk whatever has been added. This runs on the store's thread."""
        for night, waiting in groupby(self._unwritten.copy(), key=lambda each: each[0]):
            entries = [entry for _night, entry in waiting]
            _write(_path(self._folder, night), entries)
            for _entry in entries:
                self._unwritten.popleft()
