"""Writes a hub's schematic file, as KiCad 6 and later read it."""

from collections.abc import Iterator
from math import atan2, degrees

from slapkit.hub.marks import Point, Text
from slapkit.hub.pcb import quoted, stable_uuid
from slapkit.hub.schematic import PlacedSymbol, SchematicSheet
from slapkit.hub.symbols import Symbol

_TOP = 117 * 2.54
"""Nearly the page's height, and on KiCad's grid. KiCad's y runs down."""
_FONT = "(font (size 1.27 1.27))"
_STROKE = "(stroke (width 0) (type default) (color 0 0 0 0))"


def _xy(point: Point) -> str:
    return f"{point[0]:.3f} {_TOP - point[1]:.3f}"


def _definition(symbol: Symbol) -> Iterator[str]:
    hidden = "(pin_numbers hide)" if len(symbol.pins) == 2 else ""
    yield f'(symbol "slapstation:{symbol.name}" {hidden} (pin_names (offset 0.8)) (in_bom yes) (on_board yes)'
    yield f'(symbol "{symbol.name}_1_1"'
    for line in symbol.lines:
        points = " ".join(f"(xy {x:.3f} {y:.3f})" for x, y in line)
        yield f"(polyline (pts {points}) {_STROKE} (fill (type none)))"
    for number, (x, y), (dx, dy), length, name in symbol.pins:
        inwards = round(degrees(atan2(-dy, -dx))) % 360
        names = f'(name {quoted(name or "~")} (effects {_FONT})) (number "{number}" (effects {_FONT}))'
        yield f"(pin passive line (at {x:.3f} {y:.3f} {inwards}) (length {length:g}) {names})"
    yield "))"


def _property(number: int, name: str, text: Text, *, shown: bool) -> str:
    look = f"{_FONT} {'(justify left)' * (text.anchor == 'start')} {'' if shown else 'hide'}"
    return f'(property "{name}" {quoted(text.words)} (id {number}) (at {_xy(text.at)} 0) (effects {look}))'


def _instance(drawn: PlacedSymbol) -> Iterator[str]:
    placed, (reference, value) = drawn.placed, drawn.captions
    yield f'(symbol (lib_id "slapstation:{drawn.symbol.name}") (at {_xy((drawn.x, drawn.y))} 0) (unit 1)'
    yield f"(in_bom yes) (on_board yes) (uuid {stable_uuid(placed.reference)})"
    yield _property(0, "Reference", reference, shown=True)
    yield _property(1, "Value", value, shown=True)
    yield _property(2, "Footprint", value._replace(words=placed.footprint.name), shown=False)
    yield _property(4, "MPN", value._replace(words=placed.part.number), shown=False)
    yield ")"


def _lines(sheet: SchematicSheet) -> Iterator[str]:
    yield f"(kicad_sch (version 20211123) (generator slapstation) (uuid {stable_uuid(sheet.hub.name)})"
    yield f'(paper "A3") (title_block (title "Slapstation {sheet.hub.name}"))'
    yield "(lib_symbols"
    for symbol in dict.fromkeys(drawn.symbol for drawn in sheet.drawn.values()):
        yield from _definition(symbol)
    yield ")"
    yield from (f"(junction (at {_xy(at)}) (diameter 0) (color 0 0 0 0))" for at in sheet.junctions)
    yield from (f"(no_connect (at {_xy(at)}))" for at in sheet.unused)
    yield from (f"(wire (pts (xy {_xy(start)}) (xy {_xy(end)})) {_STROKE})" for start, end in sheet.wires)
    for note in sheet.notes:
        look = f"(effects (font (size {note.height} {note.height})) (justify left))"
        yield f"(text {quoted(note.words)} (at {_xy(note.at)} 0) {look})"
    for at, net, leftwards in sheet.labels:
        turn, side = (180, "right") if leftwards else (0, "left")
        yield f'(label "{net}" (at {_xy(at)} {turn}) (effects {_FONT} (justify {side} bottom)))'
    for drawn in sheet.drawn.values():
        yield from _instance(drawn)
    yield '(sheet_instances (path "/" (page "1")))'
    yield "(symbol_instances"
    for reference, drawn in sheet.drawn.items():
        what = f'(value {quoted(drawn.placed.marking)}) (footprint "{drawn.placed.footprint.name}")'
        yield f'(path "/{stable_uuid(reference)}" (reference "{reference}") (unit 1) {what})'
    yield "))"


def schematic_file(sheet: SchematicSheet) -> str:
    return "".join(f"{line}\n" for line in _lines(sheet))
