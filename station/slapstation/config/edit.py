"""Changing `cabinet.toml` for its owner: their comments stay, and so does a copy of the old file."""

from collections.abc import Mapping, MutableMapping
from itertools import count
from pathlib import Path
from typing import Any

import tomlkit

from ratscrew.fields import fold
from slapstation.base import disk
from slapstation.config.file import parse_settings, read_config
from slapstation.config.syntax import parse_toml


def _key_for(table: MutableMapping[str, Any], name: str) -> str:
    """The table's own key for `name`, however its owner spelled it."""
    return next((key for key in table if fold(key) == name), name)


def update_pins(path: Path, changes: Mapping[str, object]) -> Path | None:
    """Set keys of `[pins]`. Returns the backup's path, if there was a file to back up."""
    path = path.resolve()
    document = parse_toml(read_config(path) if path.exists() else "", str(path))
    section = _key_for(document, "pins")
    if section not in document:
        document[section] = tomlkit.table()
    pins: Any = document[section]
    for name, value in changes.items():
        key = _key_for(pins, name)
        if isinstance(value, list) and isinstance(pins.get(key), list) and len(pins[key]) == len(value):
            for place, item in enumerate(value):  # One by one, to keep comments inside the list.
                pins[key][place] = item
        else:
            pins[key] = value
    text = tomlkit.dumps(document)
    parse_settings(text, str(path))  # Never write a file that the cabinet would refuse.

    backup = None
    if path.exists():
        names = (path.with_name(f"{path.name}.backup-{number}") for number in count(1))
        backup = next(name for name in names if not name.exists())
        disk.write(backup, path.read_bytes())
    disk.write(path, text)
    return backup
