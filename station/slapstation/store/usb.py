"""`usb.json`: which USB button is whose."""

import logging
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ratscrew import Button, fields
from ratscrew.cards import MAX_SEATS
from ratscrew.units import SECOND
from slapstation.base import disk
from slapstation.base.textfile import KB, Unreadable
from slapstation.config.settings import Switch
from slapstation.config.usb import (
    MOST_AXES,
    RECEIVER_PRODUCT,
    SERVICE,
    SLOT,
    Identity,
    Job,
    KnownDevice,
    Push,
    axis_of,
    code_of,
)
from slapstation.store.documents import MALFORMED, NewerData, count, format_document, label, read_document

log = logging.getLogger(__name__)

FILE_NAME = "usb.json"
FORMAT = 2
_READERS = ("kernel", "sdl")


class UsbFile:
    """The kernel and SDL number buttons differently, so each has a set-up of its own in it."""

    def __init__(self, data_dir: Path, read_by: str) -> None:
        """A damaged file is set aside. One that is newer, or cannot be read, is never written over."""
        self.path = data_dir / FILE_NAME
        self._read_by = read_by
        self._set_ups: dict[str, Sequence[KnownDevice]] = {}
        self._may_write = True
        try:
            self._read()
        except (NewerData, Unreadable, OSError) as error:
            log.error("%s", error)
            self._may_write = False

    def _read(self) -> None:
        try:
            if self.path.is_file():
                stored = read_document(self.path, "set-up of USB buttons", 64 * KB, FORMAT)
                self._set_ups = {key: [*map(_known, fields.items(stored.get(key, [])))] for key in _READERS}
        except Unreadable:
            raise
        except MALFORMED as error:
            log.error("%s is damaged (%s); kept as %s", FILE_NAME, error, disk.set_aside(self.path).name)

    @property
    def known(self) -> Sequence[KnownDevice]:
        return self._set_ups.get(self._read_by, ())

    def save(self, known: Sequence[KnownDevice]) -> bool:
        """Returns whether it could."""
        self._set_ups[self._read_by] = known
        content = {key: [_stored(device) for device in self._set_ups.get(key, ())] for key in _READERS}
        try:
            if self._may_write:
                disk.write(self.path, format_document(FORMAT, content))
        except OSError as error:
            log.error("cannot save %s: %s", FILE_NAME, error)
            return False
        return self._may_write


def _known(stored: Any) -> KnownDevice:
    identity = Identity(*(label(stored[name]) for name in Identity._fields))
    if identity.model.endswith(RECEIVER_PRODUCT) and (woke := re.fullmatch(r"0\.([0-3])", identity.part)):
        # Format 1 counted a receiver's pads as they woke, and the receiver fills its slots in that order.
        identity = identity._replace(part=f"{SLOT}{int(woke[1]) + 1}")
    jobs = {_code(button): _job(button) for button in stored["buttons"]}
    return KnownDevice(identity, fields.whole(stored["report_ns"], 1, SECOND), jobs)


def _code(stored: Any) -> int:
    if "axis" not in stored:
        return count(stored["code"])
    push = Push(fields.choice(stored["push"], [*Push]))
    return code_of(fields.whole(stored["axis"], 0, MOST_AXES - 1), push)


def _job(stored: Any) -> Job:
    job = fields.choice(stored["job"], [SERVICE, *Button])
    return SERVICE if job == SERVICE else Switch(fields.whole(stored["seat"], 1, MAX_SEATS), Button(job))


def _stored(known: KnownDevice) -> dict[str, object]:
    buttons = [_stored_button(code, job) for code, job in known.jobs.items()]
    return {**known.identity._asdict(), "report_ns": known.report_ns, "buttons": buttons}


def _stored_button(code: int, job: Job) -> dict[str, object]:
    on_axis = axis_of(code)
    button = {"axis": on_axis[0], "push": on_axis[1]} if on_axis else {"code": code}
    return (
        {**button, "job": job.button, "seat": job.seat} if isinstance(job, Switch) else {**button, "job": job}
    )
