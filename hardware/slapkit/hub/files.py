"""The files in a hub's folder that need no KiCad to make."""

# ruff: noqa: E501  (the text of a file)

from slapkit.hub import board, pcb, picture, schematic, solder_order
from slapkit.hub.board import Hub
from slapkit.hub.schematic_file import schematic_file
from slapkit.table_text import csv_text, markdown_table
from slapstation.base import header
from slapstation.service import part_values

_COLUMNS = (
    "part",
    "needed",
    "on the board",
    "specification",
    "maker",
    "maker's number",
    "buy",
    "estimated US$",
)


def _part_rows(hub: Hub) -> list[tuple[object, ...]]:
    rows: list[tuple[object, ...]] = []
    for purchase in hub.purchases:
        part = purchase.part
        places = " ".join(placed.reference for placed in hub.placed if part in (placed.part, *placed.sockets))
        bought = purchase.packs * part.pack, f"{purchase.dollars:.2f}"
        rows.append(
            (part.name, purchase.needed, places, part.specification, part.maker, part.number, *bought)
        )
    return rows


def _parts_csv(hub: Hub) -> str:
    return "\ufeff" + csv_text([_COLUMNS, *_part_rows(hub)])  # The mark makes Excel read Ω and × properly.


def _readme(hub: Hub) -> str:
    steps = (
        (number, step.part.name, step.quantity, step.joints, step.note)
        for number, step in enumerate(solder_order.steps(hub), 1)
    )
    parts = markdown_table([*_COLUMNS[:2], *_COLUMNS[3:]], ((*row[:2], *row[3:]) for row in _part_rows(hub)))
    soldering = markdown_table(("step", "part", "count", "joints", "look out"), steps)
    last = "\n".join(f"{number}. {step}" for number, step in enumerate(solder_order.last_steps(hub), 1))
    return f"""\
# The hub for a {hub.controller}

It serves up to six seats, each on one network patch lead. It costs about ${hub.dollars:.0f}, and has \
{hub.solder_joints} solder joints, all through holes.

**Nobody has built one yet.** It has been checked and simulated, as [the hub's page](../hub.md) describes.

![The finished board](board.svg)

## 1. Order the board

Upload [gerbers.zip](gerbers.zip), as it is, to any board house. Take their defaults: two layers, \
{board.THICKNESS:g} mm FR-4, 1 oz copper, any colour. It is {board.WIDTH:g} × {board.DEPTH:g} mm. \
Their preview should look like this [top](top.png) and [bottom](bottom.png).

## 2. Buy the parts

Any maker's part serves if it meets the specification, but the sockets and buttons must have the same legs. \
Prices are estimates, not quotes, and leave out tax and the parts' postage. The list is also a [CSV file](parts.csv).

{parts}
You also need a soldering iron, solder, side cutters, a multimeter and safety glasses.

## 3. Solder

Every part goes on the side that has its outline and value. Fit all six seats, however many you will use.

![The bare board](top.png)

{soldering}
Then:

{last}

## 4. Plug it in

Do this with the power off. {hub.how_to_connect}

Each seat needs a [pod board](../pod-board/README.md). Plug its lead into that seat's socket. **These are not network sockets.**

Put `input = "gpio"` in `cabinet.toml`, and `wiring = "hub"` under `[box]`. Set `seats` to the number that you have, and leave the pins at their defaults.

Then run `python3 run.py doctor --buttons`, and put right all that it names. \
A wire on a wrong tab [does no harm](../electronics.md#a-wire-on-a-wrong-tab).

SPARE gives 5 V through {part_values.LAMP_RESISTOR}, for an LED or a relay module's input. It is GPIO {header.SPARE_PIN}, \
and `[[outputs]]` calls it `pin = "spare"`.

## When something is wrong

| symptom | what to do |
| --- | --- |
| Every button is dead or stuck | See that the ribbon's marked edge is at pin 1 at both ends. |
| Every SLAP is stuck | SPI holds GPIO 10 low. Turn it off with `sudo raspi-config`. |
| One button is dead, or one lamp is dark | Swap its lead with the next seat's. If the fault moves, it is in the pod or the lead. If not, look at the joints and the diodes' bands behind that socket. |
| One button is stuck, even with no lead | Turn its TVS diode round. |
| One SLAP also presses others | Turn round the middle one of that seat's three glass diodes. |
| Every lamp is dark | See that the driver is a {part_values.DRIVER}, with its notch at the printed one. |

Here is the [schematic](schematic.svg), and KiCad's files are in `kicad/`. Everything in this folder is [made by a program](../hub.md#changing-a-board).
"""


def hub_files(hub: Hub) -> dict[str, str]:
    sheet = schematic.lay_out(hub)
    return {
        "README.md": _readme(hub),
        "parts.csv": _parts_csv(hub),
        "board.svg": picture.picture(hub),
        "schematic.svg": schematic.picture(sheet),
        f"kicad/{hub.name}.kicad_sch": schematic_file(sheet),
        f"kicad/{hub.name}.kicad_pro": pcb.project_file(),
    }
