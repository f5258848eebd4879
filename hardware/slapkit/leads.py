"""How long a kit's ready-made leads must be, measured on its model."""

from slapkit.design import Design
from slapkit.hub.lead import PAIR_MM
from slapkit.model.solids import Point

TO_PI_MM = 200
"""The length of the lead from the Pico's hub to the Pi's header."""
_LEAD_METRES = (1, 1.5, 2, 3, 5)
_EXTENSION_MM = (300, 500, 1000)
_PANEL_LIFTED_MM, _SLACK_MM = 400, 100


def _corner(design: Design, name: str) -> Point:
    x, y, *_ = design.carcass.assembly[name].solid.bounding_box()
    return x, y


def _square_route(start: Point, end: Point) -> float:
    """Return the length of a route that goes along the box and then across it."""
    return abs(start[0] - end[0]) + abs(start[1] - end[1])


def _socket_at(design: Design, name: str) -> Point:
    (x, y), socket = _corner(design, "Hub board"), design.hub.socket(name)
    return x + socket.x, y + socket.y


def lead_metres(design: Design) -> float:
    """Return the length of every seat's network lead. In a cabinet, it lets the panel be lifted off."""
    if design.is_pods:
        return 3
    pi = _corner(design, "Raspberry Pi")
    farthest = max(_square_route(seat.dome, pi) for seat in design.plan.seats)
    return next(metres for metres in _LEAD_METRES if metres * 1000 >= farthest + _PANEL_LIFTED_MM)


def extension_mm(design: Design) -> int:
    """Return the length of the extensions that take the back buttons' wire pairs on to the hub."""
    farthest = max(
        _square_route(_corner(design, f"{name.capitalize()} button"), _socket_at(design, name))
        for name in design.circuit.back_buttons
    )
    return next(length for length in _EXTENSION_MM if PAIR_MM + length >= farthest + _SLACK_MM)
