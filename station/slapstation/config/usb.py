"""The set-up of USB buttons: how a device is recognised, and what each of its buttons does.

A trigger, D-pad or stick can be a button too. Its code is made of its axis and the way that it is pushed.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple

from slapstation.config.settings import Switch

SLOT = "slot "
"""How the `part` of a pad on an Xbox 360 receiver begins."""
RECEIVER_PRODUCT = ":02a1"
"""How the `model` of such a pad ends. The xpad driver sets it, whoever made the receiver."""

SERVICE: Literal["service"] = "service"
Job = Switch | Literal["service"]


class Identity(NamedTuple):
    """What a device says about itself. Cheap encoders of one make differ only in their `port`."""

    name: str
    model: str
    serial: str = ""
    port: str = ""
    part: str = ""
    """Tells apart the devices on one plug: the halves of a two-player encoder, or a receiver's pads."""

    @property
    def address(self) -> str:
        """A Bluetooth pad's address, or "". PlayStation and Switch pads give it on their cables too."""
        is_address = re.fullmatch(r"(?i)[0-9a-f]{2}([:-][0-9a-f]{2}){5}", self.serial)
        return self.serial.lower() if is_address else ""


@dataclass(frozen=True)
class KnownDevice:
    """A device that has been set up."""

    identity: Identity
    report_ns: int
    jobs: Mapping[int, Job]
    """What each button does, by its code."""

    @property
    def switches(self) -> dict[int, Switch]:
        """The jobs other than the service button's."""
        return {code: job for code, job in self.jobs.items() if isinstance(job, Switch)}


MOST_AXES = 256
_FIRST_CODE = 0x1000
"""This is above the code of every key and button."""


class Push(StrEnum):
    """A way of moving an axis that counts as a press."""

    MINUS = "minus"
    PLUS = "plus"
    TRIGGER = "trigger"


_PUSHES = list(Push)


def code_of(axis: int, push: Push) -> int:
    return _FIRST_CODE + axis * len(_PUSHES) + _PUSHES.index(push)


def axis_of(code: int) -> tuple[int, Push] | None:
    """The axis and the push that a code stands for, or None if it is an ordinary button's."""
    axis, push = divmod(code - _FIRST_CODE, len(_PUSHES))
    return (axis, _PUSHES[push]) if 0 <= axis < MOST_AXES else None
