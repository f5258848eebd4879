"""The kit's lists as text: parts, wiring and cuts."""

from slapkit import cutting, parts
from slapkit.circuit import Circuit
from slapkit.design import Design
from slapkit.hub.board import TO_PI
from slapkit.part import Part
from slapkit.table_text import csv_text, markdown_table
from slapstation.base import header

PART_COLUMNS = ("part", "quantity", "specification", "maker's part number", "buy", "US$")
ABOUT_PRICES = (
    "Prices are estimates for the United States, not quotes. They count whole packs, a board house's smallest "
    "order, and postage. They leave out tax, import duty and tools. Where no part number is given, "
    "anything that meets the specification serves."
)
_PAIRS = {
    "slap": ("whichever width grips", "COM and NO of the dome's switch"),
    "flip": ("narrow, 4.8 mm", "COM and NO of FLIP's switch"),
    "lamp": ("the other width", "the two on the dome's lamp holder"),
}


def part_row(part: Part) -> tuple[str, ...]:
    buy = f"{part.packs} × {part.pack}" if part.pack > 1 else str(part.packs)
    price = (buy, f"{part.dollars:.2f}") if part.dollars else ("", "")
    return part.name, str(part.quantity), part.specification, part.number, *price


def parts_csv(design: Design) -> str:
    columns = [*PART_COLUMNS[:4], "estimated US$ each", "in a pack", "packs", "US$", "for"]
    rows = (
        [*part_row(p)[:4], round(p.pack_dollars / p.pack, 3), p.pack, p.packs, p.dollars, title]
        for title, listed in parts.sections(design).items()
        for p in listed
    )
    return csv_text([columns, *rows])


def parts_markdown(design: Design) -> str:
    text = f"# Parts\n\n{parts.summary(design)}\n\n{ABOUT_PRICES}\n"
    for title, listed in parts.sections(design).items():
        text += f"\n## {title}\n\n" + markdown_table(PART_COLUMNS, map(part_row, listed))
    return text + "\n## Tools\n\n" + "".join(f"- {tool}\n" for tool in parts.tools(design))


def _back_buttons(circuit: Circuit) -> str:
    text = (
        "\n## Power and service\n\nEach has a wire pair with narrow spades on its COM and NO, "
        "and an extension from that to the hub's socket with its name."
    )
    if circuit.on_board:
        text += (
            f" The lead in the hub's {TO_PI} socket takes them on to the Pi's header. "
            "The board gives the pin's number beside each outer wire. The middle wire is not used."
        )
    rows = ((name, header.describe(gpio)) for name, gpio in circuit.back_buttons.items())
    return f"{text}\n\n{markdown_table(('button', 'Pi'), rows)}\nPOWER shuts any Pi down. It wakes a Pi 4, but not a Pi 5.\n"


def wiring(design: Design) -> str:
    circuit = design.circuit
    text = (
        "# Wiring\n\n## Buttons\n\nEach seat has a pod board, and one whole network lead from it to the hub. "
        "A ready-made pair of wires goes from each of the board's small sockets to two tabs. "
        "On a switch, the two wires may go either way round."
    )
    text += " If a lamp stays dark, swap its two." * bool(circuit.lamps) + "\n\n"
    jobs = dict.fromkeys(channel.job for channel in circuit.inputs + circuit.lamps)
    text += markdown_table(
        ("pod board's socket", "spades", "tabs"), ((job.upper(), *_PAIRS[job]) for job in jobs)
    )
    text += "\nThe hub does the rest. These are its pins, for reference.\n\n"
    rows = ((c.name, f"SEAT {c.seat}", c.pin) for c in circuit.inputs + circuit.lamps)
    text += markdown_table(("signal", "socket", design.hub.controller), rows)
    return text if design.is_pods else text + _back_buttons(circuit)


def cut_list(design: Design) -> str:
    kinds = cutting.distinct_pieces(design.carcass.assembly.flats)
    text = "# Cut list\n\nAll sizes are in millimetres. The [manual](manual.pdf) has a drawing of each piece.\n\n"
    rows = (
        (p.name, n, "{:g} × {:g}".format(*p.flat.size), f"{p.flat.thickness:g}", p.flat.material)
        for p, n in kinds
    )
    text += markdown_table(("piece", "count", "size", "thickness", "material"), rows)
    text += "\n## Holes\n\nEach is given across and up from the bottom left of the piece's drawing.\n\n"
    holes = []
    for piece, _ in kinds:
        places: dict[tuple[str, float], list[str]] = {}
        for hole in cutting.CutDrawing.of(piece.flat).holes:
            places.setdefault((hole.job, hole.diameter), []).append(f"{hole.x:.0f}, {hole.y:.0f}")
        holes += [(piece.name, job, f"{diameter:g}", "; ".join(at)) for (job, diameter), at in places.items()]
    return text + markdown_table(("piece", "for", "diameter", "at"), holes)
