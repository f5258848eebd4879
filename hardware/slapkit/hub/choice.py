"""Which hub a cabinet's settings call for, and which of them do not suit it."""

from slapkit.hub.board import Hub
from slapkit.hub.pi import PI
from slapkit.hub.pico.hub import PICO
from slapstation.base import header
from slapstation.config.settings import Settings

_DEFAULTS = Settings()


def hub_for(settings: Settings) -> Hub:
    return PICO if settings.uses_board else PI


def _moved_pins(settings: Settings) -> list[str]:
    """Return the settings under [pins] that differ from the hub's copper."""
    pins = settings.pins
    moved = [] if pins.service in ("auto", "none", header.SERVICE_PIN) else ["service"]
    if settings.uses_board:
        return moved
    for job in [*map(str, settings.buttons), "lamp"]:
        given = getattr(pins, job)[: settings.seats]
        if given != getattr(_DEFAULTS.pins, job)[: len(given)]:
            moved.append(job)
    return moved + [key for key in ("normally_closed", "active_high") if getattr(pins, key)]


def changes_for_hub(settings: Settings) -> list[str]:
    """Return what must change in a cabinet.toml for it to describe the hub. Each is part of a sentence."""
    changes = []
    if not settings.uses_board and settings.input not in ("auto", "gpio"):
        changes.append('set input = "gpio"')
    if not settings.box.has_hub:
        changes.append('under [box], set wiring = "hub"')
    if moved := _moved_pins(settings):
        changes.append(f"under [pins], delete {' and '.join(moved)}")
    return changes
