"""The tracks of the Pico's hub. Every seat's are alike, and ground is poured round them on both sides."""

from collections.abc import Iterator
from graphlib import TopologicalSorter
from itertools import count, product
from math import dist
from typing import NamedTuple

from slapkit.hub.board import GROUND, HOLE_CLEAR_DIAMETER, SEATS, TO_PI, pin_net
from slapkit.hub.copper import BACK, FRONT, SIGNAL_WIDTH, Copper, CopperTrack, Via, path
from slapkit.hub.marks import Point, Text
from slapkit.hub.pico import silkscreen
from slapkit.hub.pico.layout import DRIVEN, FIRST_NUMBER, FIVE_VOLTS, HUB_BOARD, SIDES, SPARE, THREE_VOLTS

_SUPPLY_WIDTH = 0.6
_RAIL_Y = 24.8
_FIRST_LANE_Y, _LANE_PITCH = 33.5, 0.85
_TOO_NEAR = 1.15
"""Two vias that are closer than this would break the clearance."""
_STITCH_PITCH, _STITCH_ROOM = 4, 1.1


class _Crossing(NamedTuple):
    """A crossing takes a net from a seat's parts to the back of the board, by a lane on the underside."""

    net: str
    start: Point
    end: Point

    @property
    def span(self) -> list[float]:
        return sorted((self.start[0], self.end[0]))


def _pico_pin(net: str) -> Point:
    strips = HUB_BOARD["J8"], HUB_BOARD["J9"]
    return next(strip.pad_at(pin) for strip in strips for pin in strip.nets if strip.nets[pin] == net)


def _grounded(pad: Point, dx: float, dy: float) -> Iterator[Copper]:
    via = round(pad[0] + dx, 4), round(pad[1] + dy, 4)
    yield from path(GROUND, FRONT, _SUPPLY_WIDTH, pad, via)
    yield Via(GROUND, via)


def _underneath(net: str, down: Point, up: Point) -> Iterator[Copper]:
    yield Via(net, down)
    yield from path(net, BACK, SIGNAL_WIDTH, down, up)
    yield Via(net, up)


def _input(job: str, seat: int) -> Iterator[Copper]:
    """Yield one input's tracks. It passes through the suppressor's pads before it meets anything else."""
    jack, number, side = HUB_BOARD[f"J{seat}"], 10 * seat + FIRST_NUMBER[job], SIDES[job]
    pull_up, series, clamp = (HUB_BOARD[name] for name in (f"R{number}", f"R{number + 1}", f"D{number}"))
    jack_pin, near, far = (2, 3, 4) if job == "slap" else (6, 1, 6)
    suppressor = HUB_BOARD[f"U{seat}1"]
    (jack_x, _), (x, y) = jack.pad_at(jack_pin), suppressor.pad_at(far)
    inwards = jack.pad_at(jack_pin), (jack_x, 11), (x, 11 + abs(jack_x - x)), suppressor.pad_at(near)
    outwards = (x, y), (series.x - side, y), (series.x, y + 1), (series.x, pull_up.y)
    yield from path(series.nets[1], FRONT, SIGNAL_WIDTH, *inwards, *outwards, series.pad_at(1))
    yield from path(series.nets[1], FRONT, SIGNAL_WIDTH, outwards[-1], pull_up.pad_at(1))
    yield from path(series.nets[2], FRONT, SIGNAL_WIDTH, series.pad_at(2), clamp.pad_at(3))
    for pad in (pull_up.pad_at(2), clamp.pad_at(2)):
        yield from path(THREE_VOLTS, FRONT, _SUPPLY_WIDTH, pad, (jack.x, pad[1]), (jack.x, _RAIL_Y))
    capacitor = HUB_BOARD[f"C{number}"]
    yield from path(series.nets[2], FRONT, SIGNAL_WIDTH, series.pad_at(2), capacitor.pad_at(1))
    yield from _grounded(capacitor.pad_at(2), 0, -1.2)
    if job == "slap":
        yield from _grounded(clamp.pad_at(1), 0, 1.2)
    else:  # This clamp is the other way round, so its ground is beside the capacitor's.
        (x, y), beside = clamp.pad_at(1), capacitor.pad_at(2)
        yield from path(GROUND, FRONT, _SUPPLY_WIDTH, (x, y), (beside[0], y - (beside[0] - x)), beside)


def _seat(seat: int) -> Iterator[Copper]:
    jack, resistor = HUB_BOARD[f"J{seat}"], HUB_BOARD[f"R{seat}7"]
    for job in SIDES:
        yield from _input(job, seat)
    yield Via(THREE_VOLTS, (jack.x, _RAIL_Y))
    yield from _grounded(HUB_BOARD[f"U{seat}1"].pad_at(2), 0, -5)

    net, (x, _), via = jack.nets[4], jack.pad_at(4), (resistor.x, 12)
    bend = (x, 11), (x + (1 if resistor.x > x else -1), 12)
    yield from path(net, BACK, SIGNAL_WIDTH, jack.pad_at(4), *bend, via)
    yield Via(net, via)
    yield from path(net, FRONT, SIGNAL_WIDTH, via, resistor.pad_at(1))


def _lamp_corner(seat: int) -> Point:
    """Return where a lamp's track, leaving the driver, turns to the front. Seat 1's is outermost."""
    return 78 - seat, HUB_BOARD["U1"].pad_at(19 - seat)[1]


def _driver() -> Iterator[Copper]:
    driver, guard, resistor, capacitor, socket = (HUB_BOARD[name] for name in ("U1", "R10", "R7", "C1", "J7"))
    for pin, net in (*enumerate(DRIVEN, 1), (9, FIVE_VOLTS)):
        end = guard.pad_at(1) if pin == 1 else driver.pad_at(pin)
        (x, _), (_, y) = _pico_pin(net), end
        width = _SUPPLY_WIDTH if net == FIVE_VOLTS else SIGNAL_WIDTH
        yield from path(net, FRONT, width, _pico_pin(net), (x, y + 1), (x + 1, y), end)
    yield from path(guard.nets[2], FRONT, SIGNAL_WIDTH, guard.pad_at(2), driver.pad_at(1))
    for seat in SEATS:
        yield from path(
            driver.nets[19 - seat], FRONT, SIGNAL_WIDTH, driver.pad_at(19 - seat), _lamp_corner(seat)
        )
    yield from _grounded(driver.pad_at(8), 2.2, 0)
    yield from _grounded(driver.pad_at(10), -2.2, 0)
    yield from _grounded(capacitor.pad_at(2), 0, -1.3)

    net, down, up = f"{SPARE}_OUT", (70, resistor.y), (79, resistor.y)
    yield from path(net, FRONT, SIGNAL_WIDTH, driver.pad_at(12), down)
    yield from _underneath(net, down, up)
    yield from path(net, FRONT, SIGNAL_WIDTH, up, resistor.pad_at(2))
    x, y = socket.pad_at(1)
    bend = x - (y - resistor.y), resistor.y
    yield from path(socket.nets[1], FRONT, SIGNAL_WIDTH, resistor.pad_at(1), bend, (x, y))


def _back_buttons() -> Iterator[Copper]:
    """Yield each button's track to its resistor, and on under the driver to the socket for the Pi."""
    to_pi = HUB_BOARD.socket(TO_PI)
    for name, reference, pin, side in (("POWER", "R8", 3, -1), ("SERVICE", "R9", 1, 1)):
        resistor, (x, y) = HUB_BOARD[reference], HUB_BOARD.socket(name).pad_at(1)
        bend = x, resistor.y - abs(x - resistor.pad_at(1)[0])
        yield from path(resistor.nets[1], FRONT, SIGNAL_WIDTH, (x, y), bend, resistor.pad_at(1))
        via, (x, y) = (to_pi.x + 0.8 * side, resistor.y), to_pi.pad_at(pin)
        yield from path(name, FRONT, SIGNAL_WIDTH, resistor.pad_at(2), via)
        yield Via(name, via)
        yield from path(name, BACK, SIGNAL_WIDTH, via, (via[0], y - 3.2), (x, y - 2), (x, y))


def _rail() -> Iterator[CopperTrack]:
    """Yield the 3.3 V, which goes round the Pico's left end and along under every seat."""
    x, y = _pico_pin(THREE_VOLTS)
    round_the_end = (x, y), (x, y - 1.5), (x - 1, y - 2.5), (2.3, y - 2.5), (1.3, y - 3.5), (1.3, _RAIL_Y + 1)
    seats = ((HUB_BOARD[f"J{seat}"].x, _RAIL_Y) for seat in SEATS)
    return path(THREE_VOLTS, BACK, _SUPPLY_WIDTH, *round_the_end, (2.3, _RAIL_Y), *seats)


def _crossings() -> Iterator[_Crossing]:
    for seat in SEATS:
        for job, number in FIRST_NUMBER.items():
            net = pin_net(job, seat)
            yield _Crossing(net, HUB_BOARD[f"D{seat}{number}"].pad_at(3), _pico_pin(net))
        resistor = HUB_BOARD[f"R{seat}7"]
        yield _Crossing(resistor.nets[2], resistor.pad_at(2), _lamp_corner(seat))


def _lanes(crossings: list[_Crossing]) -> dict[_Crossing, int]:
    """Give each crossing the first lane that has room for it.

    Where one net comes in on the line that another leaves by, the one that comes in must turn off first.
    """
    in_front = {
        one: [other for other in crossings if abs(other.start[0] - one.end[0]) < _TOO_NEAR]
        for one in crossings
    }
    lanes: dict[_Crossing, int] = {}
    for one in TopologicalSorter(in_front).static_order():
        left, right = one.span[0] - _TOO_NEAR, one.span[1] + _TOO_NEAR
        taken = {lane for other, lane in lanes.items() if other.span[0] < right and other.span[1] > left}
        first = max((lanes[other] + 2 for other in in_front[one]), default=0)
        lanes[one] = next(lane for lane in count(first) if lane not in taken)
    return lanes


def _crossing_tracks() -> Iterator[Copper]:
    for (net, start, end), lane in _lanes(list(_crossings())).items():
        y = round(_FIRST_LANE_Y + lane * _LANE_PITCH, 4)
        down, up = (start[0], y), (end[0], y)
        yield from path(net, FRONT, SIGNAL_WIDTH, start, down)
        yield from _underneath(net, down, up)
        yield from path(net, FRONT, SIGNAL_WIDTH, up, end)


def _distance(at: Point, start: Point, end: Point) -> float:
    """Return how far a point is from the nearest part of a straight line."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = ((at[0] - start[0]) * dx + (at[1] - start[1]) * dy) / (dx * dx + dy * dy or 1)
    along = min(1, max(0, along))
    return dist(at, (start[0] + along * dx, start[1] + along * dy))


def _stitching(laid: list[Copper]) -> Iterator[Via]:
    """Yield the vias that join the two sides' ground, wherever copper and words leave room."""
    lines = [
        (item.at, item.at, 1.0) if isinstance(item, Via) else (item.start, item.end, item.width)
        for item in laid
    ]
    lines += [(hole, hole, HOLE_CLEAR_DIAMETER) for hole in HUB_BOARD.holes]
    lines += [(*mark.ends, mark.height) for mark in silkscreen.front(HUB_BOARD) if isinstance(mark, Text)]
    for placed in HUB_BOARD.placed:
        for pad in placed.footprint.pads:
            at = placed.at(pad.x, pad.y)
            lines.append((at, at, max(pad.drill, pad.copper, pad.depth)))
    xs, ys = (range(2, int(length) - 1, _STITCH_PITCH) for length in (HUB_BOARD.width, HUB_BOARD.depth - 3))
    for at in product(xs, ys):
        if all(_distance(at, start, end) > width / 2 + _STITCH_ROOM for start, end, width in lines):
            yield Via(GROUND, at)


def hub_copper() -> list[Copper]:
    seats = (item for seat in SEATS for item in _seat(seat))
    laid = [*seats, *_driver(), *_back_buttons(), *_rail(), *_crossing_tracks()]
    return [*laid, *_stitching(laid)]
