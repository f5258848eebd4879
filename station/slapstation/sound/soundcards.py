"""The sound cards that can play, as the kernel lists them."""

import re
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

ALSA = Path("/proc/asound")


class SoundCardKind(Enum):
    """What a sound card leads to."""

    USB = auto()
    HDMI = auto()
    """One of a Pi's HDMI sockets. It refuses to open unless a screen that takes sound is plugged in."""
    JACK = auto()
    """A Pi's headphone jack. It opens whether or not anything is plugged in."""
    GAMEPAD = auto()
    """A PlayStation pad on its cable is a USB sound card, for the sake of its own headphone jack."""
    OTHER = auto()
    """Such as an amplifier on a Pi's header, or a PC's own card."""


class SoundCard(NamedTuple):
    """One ALSA card that can play."""

    id: str
    """ALSA's short name. Unlike a card's number, it does not depend on what was plugged in first."""
    name: str
    is_usb: bool

    def __str__(self) -> str:
        return f'{self.name} ("{self.id}")'

    @property
    def kind(self) -> SoundCardKind:
        if self.is_usb:
            is_gamepad = "wireless controller" in self.name.casefold()
            return SoundCardKind.GAMEPAD if is_gamepad else SoundCardKind.USB
        if self.id.startswith("vc4hdmi"):
            return SoundCardKind.HDMI
        return SoundCardKind.JACK if self.id == "Headphones" else SoundCardKind.OTHER

    @property
    def alsa_device(self) -> str:
        """`plughw` has the least delay, but a Pi's HDMI needs the conversion that `sysdefault` adds."""
        return f"{'plughw' if self.is_usb else 'sysdefault'}:CARD={self.id}"


def sound_cards() -> list[SoundCard]:
    try:
        listing = (ALSA / "cards").read_text(errors="replace")
    except OSError:
        return []
    return [
        SoundCard(card_id, name.strip(), driver == "USB-Audio")
        for number, card_id, driver, name in re.findall(r"(?m)^ *(\d+) \[(\S+) *\]: (.*?) - (.*)$", listing)
        if any(ALSA.glob(f"card{number}/pcm*p"))  # A webcam is a USB sound card too, but only records.
    ]
