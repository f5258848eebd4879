"""Writes that survive a power cut: a file is whole and old, or whole and new."""

import os
from itertools import count
from pathlib import Path


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        sync_folder(folder.parent)


def sync_folder(folder: Path) -> None:
    """A new name is only safe once its folder has been synced."""
    if os.name == "posix":
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _put(path: Path, text: str | bytes, flags: int) -> None:
    handle = os.open(path, os.O_WRONLY | getattr(os, "O_BINARY", 0) | flags, 0o666)
    try:
        data = text.encode() if isinstance(text, str) else text
        while data:
            data = data[os.write(handle, data) :]
        os.fsync(handle)
    finally:
        os.close(handle)


def write(path: Path, text: str | bytes) -> None:
    make_folder(path.parent)
    draft = path.with_name(path.name + ".draft")
    _put(draft, text, os.O_CREAT | os.O_TRUNC)
    move(draft, path)


def append(path: Path, text: str) -> None:
    """Add to a file. A power cut may leave the last line unfinished."""
    _put(path, text, os.O_APPEND)


def move(path: Path, to: Path) -> None:
    make_folder(to.parent)
    os.replace(path, to)
    sync_folder(to.parent)


def set_aside(path: Path) -> Path:
    """Rename a damaged file. It is never deleted: somebody may be able to mend it."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    free = next(name for name in names if not name.exists())
    move(path, free)
    return free
