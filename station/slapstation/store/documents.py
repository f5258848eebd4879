"""The data folder's JSON files. Each is one object, which states its `format`."""

import logging
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

import msgspec

from ratscrew import fields
from slapstation.base import disk
from slapstation.base.errors import UserError
from slapstation.base.textfile import KB, Unreadable

log = logging.getLogger(__name__)

_T = TypeVar("_T")

LARGEST = 2**63 - 1
"""The largest number that the database can hold."""

Count = Annotated[int, msgspec.Meta(ge=0, le=LARGEST)]
Text = Annotated[str, msgspec.Meta(pattern=r"^[^\x00-\x1f\x7f-\x9f]*\Z")]
"""Stored text that is on one line, and safe to print."""

MALFORMED = (UserError, msgspec.MsgspecError, ValueError, RecursionError)
"""What reading a document raises, if it does not hold what it should."""


class NewerData(Exception):
    """A file was written by a later version. It is left untouched."""

    def __init__(self, file_name: str) -> None:
        super().__init__(f"{file_name} is from a newer Slapstation; update this one")
        self.file_name = file_name


def read_document(path: Path, known_format: int, limit: int = 64 * KB) -> dict[str, Any]:
    """Return every field but `format`. Raises NewerData, Unreadable or another of `MALFORMED`."""
    try:
        if path.stat().st_size > limit:
            raise ValueError(f"it is over {limit // KB:,} KB")
        stored = msgspec.json.decode(path.read_bytes(), type=dict)
    except OSError as error:
        raise Unreadable(path, "file", error) from None
    return without_format(stored, path, known_format)


def without_format(stored: dict[str, Any], path: Path, known_format: int) -> dict[str, Any]:
    if fields.whole(stored.pop("format", None), 1, LARGEST) > known_format:
        raise NewerData(path.name)
    return stored


def write_document(path: Path, version: int, content: object) -> None:
    stored = {"format": version, **msgspec.to_builtins(content, order="deterministic")}
    disk.write(path, msgspec.json.format(msgspec.json.encode(stored)).decode() + "\n")


class DocumentFile(Generic[_T]):
    """A document that is read and written whole, and that the cabinet can do without.

    Reading changes nothing on the disk. A damaged file is set aside before it is written over.
    """

    def __init__(self, path: Path, kind: type[_T], known_format: int, limit: int = 64 * KB) -> None:
        self.path = path
        self.off_limits: NewerData | Unreadable | None = None
        """Why the file must not be replaced, though it could not be used."""
        self._kind, self._format, self._limit = kind, known_format, limit
        self._is_damaged = False

    def read(self) -> _T | None:
        """Return None if the file is missing, or cannot be used."""
        self.off_limits = None
        try:
            return self._decode() if self.path.is_file() else None
        except (NewerData, Unreadable) as error:
            log.warning("left untouched: %s", error)
            self.off_limits = error
        except OSError as error:
            log.warning("%s cannot be reached: %s", self.path.name, error)
        except MALFORMED as error:
            log.error("%s is damaged (%s)", self.path.name, error)
            self._is_damaged = True
        return None

    def read_to_update(self) -> _T | None:
        """Read the file, and set it aside at once if it is damaged. Raises NewerData or Unreadable."""
        content = self.read()
        if self.off_limits:
            raise self.off_limits
        self.set_aside_if_damaged()
        return content

    def write(self, content: _T) -> None:
        """Replace the file, unless it is off limits."""
        if not self.off_limits:
            self.set_aside_if_damaged()
            write_document(self.path, self._format, content)

    def set_aside_if_damaged(self) -> None:
        if self._is_damaged and self.path.exists():
            log.error("%s is kept as %s", self.path.name, disk.set_aside(self.path).name)
        self._is_damaged = False

    def _decode(self) -> _T:
        return msgspec.convert(read_document(self.path, self._format, self._limit), self._kind)
