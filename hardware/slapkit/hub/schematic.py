"""Where each symbol goes on the schematic's A3 page, in millimetres from its bottom left corner.

Wires and labels take their nets from the board's description, so the two cannot disagree.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from slapkit.hub import board, lead, symbols
from slapkit.hub.board import Hub, PlacedComponent
from slapkit.hub.marks import Circle, Mark, Point, Polyline, Text, svg
from slapkit.hub.pi import first_number
from slapkit.hub.symbols import HALF, STEP, Symbol, SymbolPin
from slapstation.base import header

WIDTH, HEIGHT = 420, 297
LETTERS = 1.4
_PART, _WIRE, _INK = "#8a1c1c", "#12722f", "#1d1f21"
_SOCKET_ROWS = {2: 0, 1: 2, 6: 11, 3: 13, 4: 18, 5: 20, 7: 21, 8: 22}


class PlacedSymbol(NamedTuple):
    """A placed symbol is one component's symbol, at its position on the schematic."""

    placed: PlacedComponent
    symbol: Symbol
    x: float
    y: float

    def end_of(self, pin: SymbolPin, beyond: float = 0) -> Point:
        (x, y), (dx, dy) = pin.at, pin.outwards
        return round(self.x + x + dx * beyond, 3), round(self.y + y + dy * beyond, 3)

    @property
    def captions(self) -> tuple[Text, Text]:
        """Return the two texts beside the symbol: its reference and its value."""
        top = self.y + max(y for line in self.symbol.lines for _, y in line)
        is_upright = self.symbol.pins[0].outwards[0] == 0
        x, y, anchor = (self.x + 3, self.y - 1.2, "start") if is_upright else (self.x, top + 1.7, "middle")
        reference = Text((x, y + 2.4), self.placed.reference, LETTERS, 0, anchor, _INK)
        return reference, Text((x, y), self.placed.marking, LETTERS, 0, anchor, _INK)


class NetLabel(NamedTuple):
    """A net label is a net's name, written on a wire. Wires with the same label are joined."""

    at: Point
    net: str
    leftwards: bool = False


@dataclass
class SchematicSheet:
    """A schematic sheet is the page of a hub's schematic, with its symbols, wires, labels and notes."""

    hub: board.Board
    drawn: dict[str, PlacedSymbol] = field(default_factory=dict)
    wires: list[tuple[Point, Point]] = field(default_factory=list)
    junctions: list[Point] = field(default_factory=list)
    labels: list[NetLabel] = field(default_factory=list)
    unused: list[Point] = field(default_factory=list)
    notes: list[Text] = field(default_factory=list)

    def put(self, reference: str, symbol: Symbol, x: float, y: float) -> None:
        self.drawn[reference] = PlacedSymbol(self.hub[reference], symbol, round(x, 3), round(y, 3))

    def note(self, x: float, y: float, words: str, height: float = 1.6) -> None:
        self.notes.append(Text((x, y), words, height, 0, "start", _INK))

    def join(self, *pins: tuple[str, int]) -> None:
        """Draw a wire through pins that are in a row, given from the left."""
        (net,) = {self.hub[reference].nets[number] for reference, number in pins}
        ends = [
            self.drawn[reference].end_of(pin)
            for reference, number in pins
            for pin in self.drawn[reference].symbol.pins
            if pin.number == number
        ]
        self.wires += pairwise(ends)
        self.junctions += ends[1:-1]
        self.labels.append(NetLabel((round(ends[0][0] + STEP / 2, 3), ends[0][1]), net))

    def label_the_rest(self) -> None:
        joined = {end for wire in self.wires for end in wire}
        for drawn in self.drawn.values():
            for pin in drawn.symbol.pins:
                end, net = drawn.end_of(pin), drawn.placed.nets.get(pin.number)
                if net is None:
                    self.unused.append(end)
                elif end not in joined:
                    self.wires.append((end, drawn.end_of(pin, STEP)))
                    self.labels.append(NetLabel(drawn.end_of(pin, STEP), net, pin.outwards[0] < 0))


def _seat(sheet: SchematicSheet, seat: int, x: float, y: float) -> None:
    names = {core.pin: f"{core.job.upper()} {core.tab}" for core in lead.CORES}
    rows = {row: (pin, names.get(pin, "")) for pin, row in _SOCKET_ROWS.items()}
    socket = f"J{seat}"
    sheet.put(socket, symbols.block("RJ45", 6 * STEP, {}, rows), x, y)
    for job, pin in (("slap", 2), ("flip", 6)):
        first, row_y = first_number(job, seat), y - _SOCKET_ROWS[pin] * STEP
        pull_up, series, protector = (f"R{first + n}" for n in range(3))
        capacitor, clamp, tvs = f"C{first}", f"D{first}", f"D{first + 1}"
        sheet.put(tvs, symbols.TVS_UP, x + 11 * STEP, row_y - HALF)
        sheet.put(pull_up, symbols.RESISTOR_UP, x + 14 * STEP, row_y + HALF)
        sheet.put(series, symbols.RESISTOR, x + 21 * STEP, row_y)
        sheet.put(capacitor, symbols.CAPACITOR_DOWN, x + 28 * STEP, row_y - HALF)
        sheet.put(protector, symbols.RESISTOR, x + 34 * STEP, row_y)
        sheet.put(clamp, symbols.DIODE_UP, x + 39 * STEP, row_y + HALF)
        sheet.join((socket, pin), (tvs, 1), (pull_up, 1), (series, 1))
        sheet.join((series, 2), (capacitor, 1), (protector, 1))
        sheet.join((protector, 2), (clamp, 2))
    sheet.put(f"R{seat}7", symbols.RESISTOR, x + 19 * STEP, y - _SOCKET_ROWS[4] * STEP)
    sheet.join((socket, 4), (f"R{seat}7", 1))
    sheet.put(f"D{seat}", symbols.DIODE, x + 34 * STEP, y - 21 * STEP)


def _driver(sheet: SchematicSheet, x: float, y: float) -> None:
    sheet.note(x - 8, y + 12, "The lamps' driver, and the spare output", 2.2)
    inputs = {n - 1: (n, f"IN{n}") for n in range(1, 9)} | {8: (9, "VCC")}
    outputs = {n - 1: (19 - n, f"OUT{n}") for n in range(1, 9)} | {8: (10, "GND")}
    sheet.put("U1", symbols.block("Driver", 8 * STEP, inputs, outputs), x + 18 * STEP, y)
    sheet.put("C1", symbols.CAPACITOR_DOWN, x + 2 * STEP, y - 6 * STEP)
    socket = symbols.block("Spare", 3 * STEP, {}, {0: (1, "+"), 2: (2, "−")})
    sheet.put("J7", socket, x + 8 * STEP, y - 15 * STEP)
    sheet.put("R1", symbols.RESISTOR, x + 21 * STEP, y - 15 * STEP)
    sheet.join(("J7", 1), ("R1", 1))
    sheet.put("R3", symbols.RESISTOR, x + 18 * STEP, y - 20 * STEP)


def _computer(sheet: SchematicSheet, x: float, y: float) -> None:
    sheet.note(x - 8, y + 14, "The Pi's header", 2.2)
    names = {pin: f"GPIO{use}" if isinstance(use, int) else use for pin, use in header.HEADER.items()}
    odd, even = ({row: (2 * row + side, names[2 * row + side]) for row in range(20)} for side in (1, 2))
    sheet.put("J9", symbols.block("PiHeader", 10 * STEP, odd, even), x + 18 * STEP, y)
    sheet.put("R2", symbols.RESISTOR, x + 18 * STEP, y - 25 * STEP)


def _buttons(sheet: SchematicSheet, x: float, y: float) -> None:
    sheet.note(x - 8, y + 12, "The power and service buttons", 2.2)
    sheet.put("SW1", symbols.BUTTON, x + 6 * STEP, y)
    sheet.put("SW2", symbols.BUTTON, x + 6 * STEP, y - 5 * STEP)
    socket = symbols.block("WireSocket", 2 * STEP, {}, {0: (1, "+"), 1: (2, "−")})
    sheet.put("J8", socket, x + 24 * STEP, y)
    sheet.put("J10", socket, x + 24 * STEP, y - 6 * STEP)


def lay_out(hub: Hub) -> SchematicSheet:
    sheet = SchematicSheet(hub)
    sheet.note(20, 279, f"Slapstation hub for a {hub.controller}", 3.5)
    sheet.note(
        20,
        272,
        "Labels with the same name are joined. V+ is the Pi's 3.3 V. A cross is a pin that is not used.",
    )
    for seat in board.SEATS:
        row, column = divmod(seat - 1, 2)
        _seat(sheet, seat, (11 + 52 * column) * STEP, (98 - 31 * row) * STEP)
    _computer(sheet, 117 * STEP, 98 * STEP)
    _driver(sheet, 117 * STEP, 61 * STEP)
    _buttons(sheet, 117 * STEP, 31 * STEP)
    sheet.label_the_rest()
    return sheet


def _symbol_marks(drawn: PlacedSymbol) -> Iterator[Mark]:
    is_block = len(drawn.symbol.pins) > 2 or bool(drawn.symbol.pins[0].name)
    for line in drawn.symbol.lines:
        points = tuple((drawn.x + x, drawn.y + y) for x, y in line)
        yield Polyline(points, 0.3, _PART, "#fff9dc" if is_block else "none")
    yield from drawn.captions
    for pin in drawn.symbol.pins:
        yield Polyline((drawn.end_of(pin), drawn.end_of(pin, -pin.length)), 0.25, _PART)
        if is_block:
            x, y = drawn.end_of(pin, -pin.length / 2)
            yield Text((x, y + 1), str(pin.number), 1.1, colour=_PART)
            anchor = "start" if pin.outwards[0] < 0 else "end"
            yield Text(drawn.end_of(pin, -pin.length - 0.8), pin.name, LETTERS, 0, anchor, _INK)


def picture(sheet: SchematicSheet) -> str:
    marks = [*sheet.notes, *(mark for drawn in sheet.drawn.values() for mark in _symbol_marks(drawn))]
    marks += [Polyline(wire, 0.25, _WIRE) for wire in sheet.wires]
    marks += [Circle(at, 1, 0, fill=_WIRE) for at in sheet.junctions]
    for x, y in sheet.unused:
        marks += [Polyline(((x - 0.6, y - dy), (x + 0.6, y + dy)), 0.2, _INK) for dy in (-0.6, 0.6)]
    ends = {end for _, end in sheet.wires}
    for (x, y), net, leftwards in sheet.labels:
        beside = x + (-0.7 if leftwards else 0.7), y
        at = beside if (x, y) in ends else (x, y + 1.3)
        marks.append(Text(at, net, LETTERS, 0, "end" if leftwards else "start", _WIRE))
    return svg(marks, (10, 25), (WIDTH - 10, HEIGHT - 33), 4.5)
