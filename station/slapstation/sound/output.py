"""Opens the first sound card that will open, of those that the settings allow."""

import ctypes
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from typing import NamedTuple

import pygame

from slapstation.base.advice import how_to_install
from slapstation.base.errors import UserError
from slapstation.sound import catalogue
from slapstation.sound.choice import candidates, reason_for
from slapstation.sound.soundcards import SoundCard, sound_cards

SYSTEM_DEFAULT = "the system's default output"


class Output(NamedTuple):
    """What the sound goes through, and why. With no card, it is the system's default."""

    card: SoundCard | None
    reason: str

    def __str__(self) -> str:
        return f"{self.card or SYSTEM_DEFAULT}, because {self.reason}"


def open_output(wanted: str) -> Output:
    """Starts pygame's mixer."""
    _silence_alsa()
    cards = sound_cards()
    problems = []
    for card in candidates(wanted, cards):
        hints = {"AUDIODEV": card.alsa_device} if card else {}
        if card and (wanted != "auto" or not _on_a_desktop()):  # Or a sound server would ignore the choice.
            hints["SDL_AUDIODRIVER"] = os.environ.get("SDL_AUDIODRIVER", "alsa")
        try:
            with _environment(hints):
                pygame.mixer.init(catalogue.RATE, -16, 1, buffer=256, allowedchanges=0)
        except (pygame.error, NotImplementedError) as error:
            problems.append(f"{card or SYSTEM_DEFAULT} would not open: {error}")
        else:
            if wanted == "auto" and pygame.mixer.get_driver() != "alsa":
                return Output(None, "the desktop's sound settings choose")
            return Output(card, reason_for(card, wanted))
    if sys.platform != "linux":  # Only Linux lists its sound cards for us.
        problem = problems[0] if problems else 'sound.device must be "auto" on this system'
        raise UserError(f"{problem}; choose a speaker in the system's sound settings")
    if not cards:
        raise UserError("there is no sound card; plug in the USB speaker")
    if not problems:
        choice = ", ".join(map(str, cards))
        raise UserError(f'no sound card is called "{wanted}"; plug it in, or set sound.device to: {choice}')
    if "libasound" in problems[0]:
        raise UserError(f"ALSA's library is missing; {how_to_install('libasound2')}")
    raise UserError(f"{problems[0]}; stop whatever is playing through it, or set sound.device")


def _on_a_desktop() -> bool:
    return "DISPLAY" in os.environ or "WAYLAND_DISPLAY" in os.environ


def try_output(wanted: str) -> Output:
    """As `open_output`, but it is closed again."""
    output = open_output(wanted)
    pygame.mixer.quit()
    return output


@contextmanager
def _environment(changes: Mapping[str, str]) -> Iterator[None]:
    """SDL takes an ALSA device's real name only from the environment."""
    before = {name: os.environ[name] for name in changes if name in os.environ}
    os.environ.update(changes)
    try:
        yield
    finally:
        for name in changes:
            del os.environ[name]
        os.environ.update(before)


@cache
def _silence_alsa() -> None:
    """ALSA prints a line for every underrun, and a cabinet's standard error is its own screen."""
    with suppress(OSError):  # There is no ALSA here.
        # Any harmless C function will do as the handler. A Python one would make the sound wait for the game.
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(ctypes.CDLL(None).getpid)
