"""Which input `input = "auto"` means."""

from slapstation.base.pi import pi_model
from slapstation.config import Settings


def choose_input(settings: Settings) -> tuple[str, str]:
    """The kind of input to use, and why, if the choice was ours."""
    if settings.input != "auto":
        return settings.input, ""
    if settings.uses_board:
        return "serial", "the settings name a port"
    if pi_model():
        return "gpio", "this is a Raspberry Pi"
    return "keyboard", "this machine has no Raspberry Pi header"
