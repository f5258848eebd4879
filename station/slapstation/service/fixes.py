"""What the doctor tells a builder to do about each kind of wiring fault, for each way of wiring."""

from slapstation.base.advice import command
from slapstation.config.settings import Settings, Switch
from slapstation.service.wires import AnyButton

FIXES = {
    "dead": "Check both crimps, that they are on COM and NO, and the path from COM to ground",
    "stuck": "Look for a jammed button, or this wire touching ground",
    "normally closed": "Move the wire from the switch's NC tab to NO",
    "backwards": "Check normally_closed and active_high under [pins], and whether the wire is on NC or NO",
    "swapped": "Swap the wires back",
    "shorted": "Look for stray strands between their terminals",
    "noisy": "Tighten its terminals, check its resistors and capacitor, and if it goes on replace the switch",
}
_GPIO_FIXES = FIXES | {
    "normally closed": f"{FIXES['normally closed']}, or list its pin in normally_closed under [pins]",
    "dead": f"{FIXES['dead']}. If it goes to 3.3 V instead, list its pin in active_high under [pins]",
}
_UNUSUAL_FIXES = FIXES | {
    "dead": "Check both crimps and the wire's path, and normally_closed and active_high under [pins]",
    "stuck": "Look for a jam or a loose wire, and check normally_closed and active_high under [pins]",
}
_BARE_PICO_FIXES = FIXES | {
    "dead": "Check that both spades are tight, on COM and NO, and that the plug is on those two pins. "
    "Pin 1 is beside the USB socket, and the Pico's own LED lights while a SLAP is down",
    "stuck": "Look for a jammed button, two spades touching, or a spade on NC instead of NO",
    "swapped": "Swap the two plugs over",
    "shorted": "Look for spades touching, or a bent pin on the Pico",
    "noisy": "Push its plug and spades home, and if it goes on replace the switch",
}
_HUB_FIXES = FIXES | {
    "dead": "Check its plugs, and that both spades are tight on COM and NO. Then look at its socket's joints",
    "stuck": "Look for a jammed button, two spades touching, or a bridge of solder under its socket",
    "swapped": "Put each plug in its own socket. If a seat's SLAP and FLIP have changed places, "
    "swap those two buttons' wires",
    "shorted": "Look for spades touching, a bridge of solder under the hub, or a diode the wrong way round",
    "noisy": "Push its plug and spades home, look at its joints, and if it goes on replace the switch",
}
_PICO_HUB_FIXES = _HUB_FIXES | {
    "dead": "Check its plugs, and that both spades are tight on COM and NO. Then try another seat's lead",
    "stuck": "Look for a jammed button, two spades touching, or a spade on NC instead of NO",
    "shorted": "Look for spades touching, and then try another seat's lead",
    "noisy": "Push its plugs and spades home, try another seat's lead, and if it goes on replace the switch",
}
_BACK_FIXES_ON_HUB = _BARE_PICO_FIXES | {
    "dead": "Check any plugs and spades that it has, its joints on the hub, and what joins the hub to the Pi",
    "stuck": "Look for a jammed button, a spade on NC instead of NO, or a wire on a wrong pin of the Pi",
    "shorted": "Look for spades touching",
}

_TURN_THE_LED = "Swap its two tabs over (it is an LED)"
_LAMP_FIXES = FIXES | {
    "dead": f"{_TURN_THE_LED}, then check its resistor, and its way back to ground",
    "stuck": "Look for this wire touching 5 V, and check that the driver is the right way round",
}
_HUB_LAMP_FIXES = {
    "dead": f"{_TURN_THE_LED}, then check its plugs, and its resistor's joints on the hub",
    "stuck": "Look for a bridge of solder under the driver, and check that it is the right way round",
    "swapped": "Put each plug in its own socket",
    "shorted": "Look for a bridge of solder under the driver",
}
_PICO_HUB_LAMP_FIXES = _HUB_LAMP_FIXES | {
    "dead": f"{_TURN_THE_LED}, then check its plugs, and try another seat's lead",
    "stuck": "Check that the Pico is the right way round in its sockets, and not a pin out",
    "shorted": "Check that the Pico sits squarely in its sockets, with no pin bent",
}


def _offering_to_learn(fixes: dict[str, str], settings: Settings) -> dict[str, str]:
    """Add `--learn` as a cure for swapped wires, unless they go to the board's or the hub's fixed pins."""
    if settings.uses_board or settings.box.has_hub:
        return fixes
    return fixes | {"swapped": f"{fixes['swapped']}, or run {command('doctor --learn')}"}


def is_unusual(settings: Settings, button: AnyButton) -> bool:
    """Whether it is on GPIO, and normally closed or active high."""
    if settings.uses_board or not isinstance(button, Switch):
        return False
    return settings.button_pins[button] in settings.unusual_wiring


def for_button(settings: Settings, button: AnyButton, kind: str) -> str:
    has_hub = settings.box.has_hub
    if not isinstance(button, Switch):
        return (_BACK_FIXES_ON_HUB if has_hub else FIXES)[kind]
    if is_unusual(settings, button):
        return _offering_to_learn(_UNUSUAL_FIXES, settings)[kind]
    if settings.uses_pico:
        return (_PICO_HUB_FIXES if has_hub else _BARE_PICO_FIXES)[kind]
    if has_hub:
        return _HUB_FIXES[kind]
    return FIXES[kind] if settings.uses_board else _offering_to_learn(_GPIO_FIXES, settings)[kind]


def for_lamp(settings: Settings, kind: str, *, all_are_dark: bool) -> str:
    is_pico_hub = settings.box.has_hub and settings.uses_pico
    if all_are_dark:
        driver = "that the driver is the right way round, and has 5 V and ground"
        shared = "that the Pico is the right way round in its sockets" if is_pico_hub else driver
        return (
            f"None did. They are dim at 5 V, so shade them and look again. Then check {shared}. "
            "Only then swap its two tabs over (it is an LED)"
        )
    if settings.box.has_hub:
        return (_PICO_HUB_LAMP_FIXES if is_pico_hub else _HUB_LAMP_FIXES)[kind]
    return _offering_to_learn(_LAMP_FIXES, settings)[kind]


def shared_by_all(settings: Settings) -> str:
    """Where to look when every button has failed."""
    if settings.box.has_hub and settings.uses_board:
        board = "Pico" if settings.uses_pico else "Arduino"
        return f"the {board}: it may be turned round in its sockets, or a pin out"
    if settings.box.has_hub:
        return "the ribbon: it may be turned round, or a pin out"
    if settings.uses_pico:
        return "which row the plugs are on: with the chip facing you and USB at the top, it is the left one"
    return "the ground and supply wires that they share"
