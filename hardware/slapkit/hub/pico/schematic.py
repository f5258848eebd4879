"""Where each of the panel's symbols goes on the schematic. Places are in steps of the symbols' grid."""

from slapkit.hub import lead, symbols
from slapkit.hub.board import SEATS, Board
from slapkit.hub.pcb import Artwork
from slapkit.hub.pico.layout import FIRST_NUMBER
from slapkit.hub.pico.panel import PODS
from slapkit.hub.schematic import SchematicSheet
from slapkit.hub.symbols import STEP, Symbol
from slapstation.service import wires

_TABS = {core.pin: f"{core.job.upper()} {core.tab}" for core in lead.CORES}
_JACK_ROWS = {2: 0, 1: 2, 6: 8, 3: 10, 4: 14, 5: 16, 7: 17, 8: 18}


def _block(name: str, width: int, left: dict[int, str], right: dict[int, str]) -> Symbol:
    """Return a box with its pins in unbroken columns. Each side maps a pin's number to its name."""
    return symbols.block(name, width * STEP, dict(enumerate(left.items())), dict(enumerate(right.items())))


_JACK = symbols.block(
    "RJ45", 6 * STEP, {}, {row: (pin, _TABS.get(pin, "")) for pin, row in _JACK_ROWS.items()}
)
_POD_JACK = _block("PodRJ45", 6, {}, {pin: _TABS.get(pin, "") for pin in range(1, 9)})
_CLAMP = _block("BAT54S", 4, {3: "A K"}, {2: "K", 1: "A"})
_SUPPRESSOR = _block("SRV05-4", 4, {1: "IO", 2: "VN", 3: "IO"}, {6: "IO", 5: "VP", 4: "IO"})
_WIRE_SOCKET = _block("XH", 2, {}, {1: "", 2: ""})
_DRIVER = _block(
    "TBD62783A", 8,
    {n: f"IN{n}" for n in range(1, 9)} | {9: "VCC"}, {19 - n: f"OUT{n}" for n in range(1, 9)} | {10: "GND"},
)  # fmt: skip


def _put(sheet: SchematicSheet, reference: str, symbol: Symbol, x: float, y: float) -> None:
    sheet.put(reference, symbol, x * STEP, y * STEP)


def _seat(sheet: SchematicSheet, seat: int, x: int, y: int) -> None:
    jack = f"J{seat}"
    _put(sheet, jack, _JACK, x, y)
    for job, pin in (("slap", 2), ("flip", 6)):
        number, row = 10 * seat + FIRST_NUMBER[job], y - _JACK_ROWS[pin]
        pull_up, series, clamp = f"R{number}", f"R{number + 1}", f"D{number}"
        _put(sheet, pull_up, symbols.RESISTOR_UP, x + 12, row + 1.5)
        _put(sheet, series, symbols.RESISTOR, x + 18, row)
        _put(sheet, f"C{number}", symbols.CAPACITOR_DOWN, x + 25, row - 1.5)
        _put(sheet, clamp, _CLAMP, x + 34, row)
        sheet.join((jack, pin), (pull_up, 1), (series, 1))
        sheet.join((series, 2), (f"C{number}", 1), (clamp, 3))
    _put(sheet, f"R{seat}7", symbols.RESISTOR, x + 15, y - _JACK_ROWS[4])
    sheet.join((jack, 4), (f"R{seat}7", 1))
    _put(sheet, f"U{seat}1", _SUPPRESSOR, x + 32, y - 17)


def lay_out(art: Artwork) -> SchematicSheet:
    sheet = SchematicSheet(Board(art.name, tuple(art.placed)))
    sheet.note(20, 282, "Slapstation hub for a Pico, and its pod boards", 3.5)
    sheet.note(20, 276, "Labels with the same name are joined. A cross is a pin that is not used.")
    for seat in SEATS:
        row, column = divmod(seat - 1, 2)
        _seat(sheet, seat, 11 + 52 * column, 100 - 26 * row)

    names = {pin: f"GP{use}" if isinstance(use, int) else use for pin, use in wires.PICO_HEADER.items()}
    _put(sheet, "J8", _block("PicoFront", 6, {pin: names[pin] for pin in range(1, 21)}, {}), 128, 100)
    _put(sheet, "J9", _block("PicoBack", 6, {}, {pin: names[pin] for pin in range(40, 20, -1)}), 136, 100)
    _put(sheet, "U1", _DRIVER, 132, 72)
    _put(sheet, "R10", symbols.RESISTOR, 132, 76.5)
    _put(sheet, "C1", symbols.CAPACITOR_DOWN, 152, 68)
    _put(sheet, "J7", _WIRE_SOCKET, 122, 56)
    _put(sheet, "R7", symbols.RESISTOR, 136, 56)
    sheet.join(("J7", 1), ("R7", 1))
    for socket, resistor, y in (("J15", "R8", 49), ("J16", "R9", 42)):
        _put(sheet, socket, _WIRE_SOCKET, 122, y)
        _put(sheet, resistor, symbols.RESISTOR, 136, y)
        sheet.join((socket, 1), (resistor, 1))
    _put(sheet, "J10", _block("PH", 2, {}, {1: "", 2: "", 3: ""}), 122, 35)

    for number in PODS:
        x, y = 11 + 42 * (number - 1), 23
        _put(sheet, f"J{number}1", _POD_JACK, x, y)
        for row in range(3):
            _put(sheet, f"J{number}{row + 2}", _WIRE_SOCKET, x + 21, y + 2 - 6 * row)
    sheet.label_the_rest()
    return sheet
