"""Makes the first build's files."""

# ruff: noqa: E501  (the text of files)

from collections.abc import Callable

from slapkit import adafruit
from slapkit.files import MADE_BY, Files
from slapkit.first_build import pages, parts
from slapkit.first_build.carton import SEATS, WIRES, Carton
from slapkit.manual.book import picture_png
from slapkit.manual.pico_diagrams import pin_name
from slapkit.model import buttons
from slapkit.table_text import markdown_table
from slapstation.base.errors import UserError
from slapstation.config import Settings

DESCRIPTION = f"{pages.TITLE}, {pages.SUBTITLE}. {parts.SUMMARY}"


def _check(settings: Settings) -> None:
    wanted = {
        f"seats = {len(SEATS)}": settings.seats == len(SEATS),
        "one_button = true": settings.one_button,
        'input = "pico"': settings.input in ("pico", "serial", "auto"),
    }
    if missing := [line for line, is_set in wanted.items() if not is_set]:
        raise UserError(
            f'a carton holds two domes on a Pico; set {" and ".join(missing)}, or under [box] set form = "pods"'
        )
    buttons.check_sizes(settings.box)


def _readme(carton: Carton) -> str:
    rows = [
        (
            p.name,
            p.quantity,
            p.specification,
            parts.what_to_order(p),
            f"{p.dollars:.2f}",
        )
        for p in parts.PARTS
    ]
    rows.append(
        (
            "Postage",
            1,
            "An estimate, for one parcel within the United States",
            "",
            f"{adafruit.POSTAGE_DOLLARS:.2f}",
        )
    )
    total = ("**Total**", "", "", "", f"**{parts.PARTS_DOLLARS + adafruit.POSTAGE_DOLLARS:.2f}**")
    wires = ((wire.seat, f"{wire.header_pin} ({pin_name(wire.header_pin)})", wire.tab) for wire in WIRES)
    return f"""\
# {pages.TITLE}: {pages.SUBTITLE}

![Two domes on a cardboard box](picture.png)

Two people play on this, with a laptop or a Raspberry Pi. The Pico judges who was first, and the cards turn by themselves.

{parts.SUMMARY}

**Order the parts below, and then follow the [two-page manual](manual.pdf).**

## What to order

{markdown_table(("part", "quantity", "specification", "number", "US$"), [*rows, total])}
Type each number into the search box at adafruit.com, or at a shop that stocks Adafruit's parts. Prices are list prices, not quotes.
Any maker's part serves if it meets the specification. Leave out the cable if you have one. A laptop with only USB-C sockets needs a USB-C to micro-B cable instead.

**Keep the box that they come in.** It must be corrugated, at least {carton.length} × {carton.width} mm, and at least {carton.inside_height} mm deep. If it is smaller, use another.
You also need scissors and sticky tape.

## The wires

{markdown_table(("seat", "Pico's pin", "switch's tab"), wires)}
Each pair works either way round. The domes' lamps are not wired.

We have not measured a dome's tabs. These wide spades go on either of the two common sizes, and need a pinch on the narrower one.
If you mean to build the pods, add {adafruit.NARROW_PAIRS} to this order: it has the narrow spades, and the pods take both kinds.

## What comes next

The Pico, its cable, the domes and the wires all go into the pods, in `hardware/pods-4`. They light the domes, and add FLIP buttons and more seats.

{MADE_BY} from `cabinet.toml`.
Nobody has built one yet: the design is checked only as a model.
"""


def kit_jobs(settings: Settings, shipped_as: str | None = None) -> dict[str, Callable[[], Files]]:
    """Return the jobs that make the files, by name, as `slapkit.files.kit_jobs` does for the other kits."""
    _check(settings)
    carton = Carton(settings.box)
    return {
        "the list": lambda: {"README.md": _readme(carton).encode()},
        "the picture": lambda: {"picture.png": picture_png(pages.finished_picture(carton))},
        "the manual": lambda: {"manual.pdf": pages.manual(carton, shipped_as)},
    }
