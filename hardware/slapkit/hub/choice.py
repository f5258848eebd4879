"""Which hub a cabinet's settings call for, and which of them do not suit it."""

from slapkit.hub.board import Hub
from slapkit.hub.pi import PI
from slapkit.hub.pico.hub import PICO
from slapstation.base import header
from slapstation.config.box import Box
from slapstation.config.settings import Settings

_FULL_PI_HUB = Settings(box=Box(wiring="hub"))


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
        if given != getattr(_FULL_PI_HUB.pins, job)[: len(given)]:
            moved.append(job)
    return moved + [key for key in ("normally_closed", "active_high") if getattr(pins, key)]


def _arduino_lines(settings: Settings) -> list[str]:
    """Return the settings under [board] that were meant for an Arduino, whose place the Pico takes."""
    is_arduino = settings.uses_board and not settings.uses_pico
    return [key for key in ("port", "skew_ns") if is_arduino and getattr(settings.board, key) != "auto"]


def _outputs_in_the_way(settings: Settings) -> list[int]:
    """Return the GPIO of each output that is on a pin which the hub has another use for."""
    taken = [header.SERVICE_PIN] if settings.service_pin is not None else []
    if not settings.uses_board:
        taken = list(_FULL_PI_HUB.pin_jobs)
    return [output.gpio for output in settings.gpio_outputs if output.gpio in taken]


def changes_for_hub(settings: Settings) -> list[str]:
    """Return what must change in a cabinet.toml for it to describe the hub. Each is part of a sentence."""
    changes = []
    suitable = ("pico",) if settings.uses_board else ("gpio", "auto")
    if settings.input not in suitable:
        changes.append(f'set input = "{suitable[0]}"')
    if not settings.box.has_hub:
        changes.append('under [box], set wiring = "hub"')
    for table, keys in (("pins", _moved_pins(settings)), ("board", _arduino_lines(settings))):
        if keys:
            changes.append(f"under [{table}], delete {' and '.join(keys)}")
    changes += [
        f'take the output off GPIO {gpio}, which the hub uses (its own output is pin = "spare")'
        for gpio in _outputs_in_the_way(settings)
    ]
    return changes
