"""The tracks that are the same on both boards: the networks, the lamps and the supplies.

They are not left to the router, so that every seat's network is alike and 12 V stays in its place.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from slapkit.hub import board
from slapkit.hub.board import GROUND, LOGIC, TWELVE_VOLTS, Hub
from slapkit.hub.marks import Point
from slapstation.service import part_values

FRONT, BACK = LAYERS = "F.Cu", "B.Cu"
SIGNAL_WIDTH, LEAD_WIDTH, LOGIC_WIDTH, POWER_WIDTH = 0.35, 0.6, 0.8, 1.5
VIA_DRILL, VIA_DIAMETER = 0.4, 0.9
CLEARANCE = 0.2
"""The least gap between the copper of two nets. Cheap board houses ask for about 0.15."""

_LANES = (3.0, 4.0, 5.0, 10.2, 11.2, 12.2)
"""How far from the front each seat's lamp tracks run. The sockets' pegs are in the gap."""
_LOGIC_Y, _GROUND_Y = 38.735, 45.72


class CopperTrack(NamedTuple):
    """A copper track is one straight run of a net, on one layer of the board."""

    net: str
    layer: str
    width: float
    start: Point
    end: Point


class Via(NamedTuple):
    """A via is a plated hole that takes a net from one side of the board to the other."""

    net: str
    at: Point


Copper = CopperTrack | Via


def carries_twelve_volts(net: str) -> bool:
    return net.startswith(TWELVE_VOLTS) or net.endswith(("_PLUS", "_MINUS"))


def path(net: str, layer: str, width: float, *points: Point) -> Iterator[CopperTrack]:
    rounded = [(round(x, 4), round(y, 4)) for x, y in points]
    return (CopperTrack(net, layer, width, start, end) for start, end in pairwise(rounded))


def _networks(hub: Hub, seat: int) -> Iterator[CopperTrack]:
    socket = hub[f"J{seat}"]
    for first, socket_pad in ((10 * seat + 1, 2), (10 * seat + 4, 6)):
        pull_up, series, protector = (hub[f"R{first + n}"] for n in range(3))
        x, y = socket.pad_at(socket_pad)
        from_socket = (x, y), (x, pull_up.pad_at(1)[1])
        yield from path(series.nets[1], FRONT, LEAD_WIDTH, *from_socket)
        yield from path(series.nets[1], FRONT, LEAD_WIDTH, pull_up.pad_at(1), series.pad_at(1))
        to_capacitor = series.pad_at(2), protector.pad_at(1), hub[f"C{first}"].pad_at(1)
        yield from path(series.nets[2], FRONT, LEAD_WIDTH, *to_capacitor)
        yield from path(LOGIC, BACK, LOGIC_WIDTH, pull_up.pad_at(2), (pull_up.x, _LOGIC_Y))

    # A press empties the capacitor round this loop, so it has a track of its own under the poured ground.
    x, (_, y) = socket.x - 8.255, socket.pad_at(1)
    beside = (x, y + 3.81), (x, _GROUND_Y - 2.54), hub[f"C{10 * seat + 1}"].pad_at(2)
    yield from path(GROUND, FRONT, LOGIC_WIDTH, socket.pad_at(3), socket.pad_at(1), *beside)


def _lamp(hub: Hub, seat: int) -> Iterator[CopperTrack]:
    """Yield the tracks of one seat's lamp.

    They run forwards from the socket, along the front, and back up the right-hand end. Seat 1's are
    outermost.
    """
    socket, lane = hub[f"J{seat}"], _LANES[seat - 1]
    for socket_pad, layer, column, (end_x, end_y) in (
        (4, FRONT, 122.8 - seat, hub[f"R{seat}7"].pad_at(1)),
        (5, BACK, 133.5 - seat, hub["U1"].pad_at(19 - seat)),
    ):
        x, y = socket.pad_at(socket_pad)
        along = (x, y), (x, lane + 0.6), (x + 0.6, lane), (column - 3, lane), (column, lane + 3)
        last_turn = (column, end_y - 1), (column + (1 if end_x > column else -1), end_y), (end_x, end_y)
        yield from path(socket.nets[socket_pad], layer, LEAD_WIDTH, *along, *last_turn)


def _supplies(hub: Hub) -> Iterator[CopperTrack]:
    socket, fuse, diode, driver, led_resistor = (hub[name] for name in ("J7", "F1", "D7", "U1", "R1"))
    common, ground = driver.pad_at(part_values.DRIVER_COMMON), driver.pad_at(part_values.DRIVER_GROUND)
    yield from path(fuse.nets[1], FRONT, POWER_WIDTH, socket.pad_at(1), fuse.pad_at(1))
    yield from path(fuse.nets[2], FRONT, POWER_WIDTH, fuse.pad_at(2), diode.pad_at(2))
    (x, _), (resistors_x, _) = diode.pad_at(1), hub["R17"].pad_at(2)
    across = (x, common[1]), (resistors_x, common[1] - (resistors_x - x))
    yield from path(TWELVE_VOLTS, FRONT, POWER_WIDTH, diode.pad_at(1), *across, hub["R17"].pad_at(2))
    for branch in (common, led_resistor.pad_at(1)):
        yield from path(TWELVE_VOLTS, FRONT, POWER_WIDTH, (x, branch[1]), branch)
    yield from path(led_resistor.nets[2], FRONT, LEAD_WIDTH, led_resistor.pad_at(2), hub["D8"].pad_at(2))

    (switch_x, switch_y), (_, sleeve_y), x = socket.pad_at(3), socket.pad_at(2), 114.935
    sleeve = socket.pad_at(2), (switch_x + sleeve_y - switch_y, sleeve_y), socket.pad_at(3)
    down = (x, switch_y - (switch_x - x)), (x, ground[1] + 1), (x + 1, ground[1]), ground
    yield from path(GROUND, BACK, POWER_WIDTH, *sleeve, *down)
    capacitors = (hub[f"C{seat}{number}"].pad_at(2) for seat in board.SEATS for number in (1, 4))
    yield from path(GROUND, BACK, POWER_WIDTH, *capacitors, (x, _GROUND_Y))
    yield from path(LOGIC, BACK, LOGIC_WIDTH, (hub["R11"].x, _LOGIC_Y), (hub["R64"].x, _LOGIC_Y))


def shared_tracks(hub: Hub) -> list[CopperTrack]:
    seats = (track for seat in board.SEATS for track in (*_networks(hub, seat), *_lamp(hub, seat)))
    return [*seats, *_supplies(hub)]
