"""What is printed on the board: each part's outline, value and way round, and each socket's name."""

from collections.abc import Iterator

from slapkit.hub import board, footprints, lead
from slapkit.hub.board import Hub, PlacedComponent
from slapkit.hub.footprints import Footprint
from slapkit.hub.marks import Circle, Mark, Polyline, Text, box

_FROM_EDGE = 0.6


def _outline(shape: Footprint) -> list[Polyline | Circle]:
    """Return a footprint's outline, in the footprint's own coordinates. No line crosses a pad."""
    x, y = shape.width / 2, shape.depth / 2
    front = -y + _FROM_EDGE
    match shape:
        case footprints.SMALL_DIODE | footprints.DIODE:
            return [Polyline(box(-x, -y, x, y)), Polyline(((-x + 0.5, -y + 0.3), (-x + 0.5, y - 0.3)), 0.7)]
        case footprints.CAPACITOR:
            return [Polyline(box(-x - 0.2, -y, x + 0.2, y))]
        case footprints.DRIVER:
            notch = ((-x, -1.4), (-x + 1, -1), (-x + 1.4, 0), (-x + 1, 1), (-x, 1.4))
            return [Polyline(box(-x, -y, x, y)), Polyline(notch)]
        case footprints.RIBBON_SOCKET:
            slot = ((-2.2, -y), (-2.2, -y + 1.6), (2.2, -y + 1.6), (2.2, -y))
            arrow = ((-25.1, -y - 1.9), (-23.1, -y - 1.9), (-24.1, -y - 0.5), (-25.1, -y - 1.9))
            return [Polyline(box(-x, -y, x, y)), Polyline(slot), Polyline(arrow)]
        case footprints.SEAT_SOCKET:
            beside_pegs = [Polyline(((side, front), (side, -4.2))) for side in (-x, x)]
            return [*beside_pegs, Polyline(((-x, -0.6), (-x, y), (x, y), (x, -0.6)))]
        case footprints.WIRE_SOCKET:
            slots = [Polyline(box(at - 0.5, y - 0.8, at + 0.5, y)) for at in (-1.75, 1.75)]
            return [Polyline(box(-x, -y, x, y)), *slots]
        case footprints.BUTTON:
            return [Polyline(((-x, 0), (-x, front), (x, front), (x, 0)))]
    return [Polyline(box(-x, -y, x, y))]


def outline(placed: PlacedComponent) -> Iterator[Mark]:
    for mark in _outline(placed.footprint):
        if isinstance(mark, Polyline):
            yield mark._replace(points=tuple(placed.at(*point) for point in mark.points))
        else:
            yield mark._replace(centre=placed.at(*mark.centre))


def legend(placed: PlacedComponent) -> Iterator[Text]:
    """Yield the words that are printed for one part."""
    x, y, marking = placed.x, placed.y, placed.marking
    match placed.footprint:
        case footprints.RESISTOR:
            yield Text((x, y), marking, 1.2, placed.turn)
        case footprints.CAPACITOR:
            yield Text(placed.at(4.3, 0), marking, 1.2, placed.turn, "start")
        case footprints.DIODE:
            yield Text(placed.at(0.5, 0), "TVS", 1.2)
        case footprints.DRIVER:
            yield Text((x, y - 2), marking, 1.5, 90)
            yield Text((x, y + 7.2), "notch", 1, 90)
        case footprints.RIBBON_SOCKET:
            yield Text((x, y + 6.6), "RIBBON TO THE PI. PIN 1 TO PIN 1", 1.6)
            yield Text((x - 26.6, y - 5.9), "1", 1.4)
            yield Text((x, y - 5.8), "slot", 1.1)
        case footprints.SEAT_SOCKET:
            yield Text((x + 2.1, 21.9), marking.removeprefix("SEAT "), 2.1)
        case footprints.WIRE_SOCKET if marking in board.BACK_BUTTONS:
            pass  # It is in front of the button that has its name, and that name is printed between them.
        case footprints.WIRE_SOCKET:
            yield Text((x + 4.6, y + 1), marking, 1.5, anchor="start")
            yield Text((x + 4.6, y - 1.4), "5 V", 1, anchor="start")
            for pad, sign in ((1, "+"), (2, "-")):
                yield Text((placed.pad_at(pad)[0], y - 4.2), sign, 1.4)
        case footprints.BUTTON:
            yield Text((x, y - 4.8), marking, 1.5)


def notices(hub: Hub) -> Iterator[Text]:
    for seat in board.SEATS:
        x = board.seat_x(seat)
        yield Text((x - 3.81, 24.7), "FLIP", 1.1)
        yield Text((x + 3.81, 24.7), "SLAP", 1.1)
        yield Text((x - 5.3, 57.15), f"3 x {hub[f'D{seat}'].marking}", 1.1, 90)
        yield Text((133.6, hub[f"R{seat}7"].y), f"LAMP {seat}", 1, anchor="start")
    yield Text((6.5, 31.5), "NOT A NETWORK", 1.1, 90)
    yield Text((126, 11), "SLAPSTATION", 1.6)
    yield Text((126, 8.4), f"hub for a {hub.controller}", 1.3)


def front(hub: Hub) -> list[Mark]:
    return [*(mark for placed in hub.placed for mark in (*outline(placed), *legend(placed))), *notices(hub)]


def back(hub: Hub) -> list[Text]:
    """Return the words on the back of the board.

    Their places are as seen from above, like all others. The words are mirrored when they are printed.
    """
    lines = [f"{core.pin}: {core.job.upper()} {core.tab.replace('−', '-')}" for core in lead.CORES]
    texts = [Text((131, 12.2 - 1.9 * row), line, 1, anchor="start") for row, line in enumerate(lines)]
    texts += [Text((board.seat_x(seat), 2), f"SEAT {seat}", 1.8) for seat in board.SEATS]
    return [*texts, Text((41, 86), f"Slapstation {hub.name}. Solder this side", 1.6)]
