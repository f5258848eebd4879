"""The files in an order's folder that need no KiCad to make."""

# ruff: noqa: E501  (the text of files)

from slapkit.hub import pcb, schematic
from slapkit.hub.pico import order, picture
from slapkit.hub.pico.order import Order
from slapkit.hub.pico.pod import POD_BOARD
from slapkit.hub.pico.schematic import lay_out
from slapkit.hub.schematic_file import schematic_file

_HUB = """\
# The Pico's hub, with its pod boards

One order brings two panels, ready soldered. Each is a hub for six seats, with three pod boards that snap off.
You need one hub, and a pod board for each seat. The other hub is a spare, because the board house assembles no fewer than two."""
_POD = """\
# The pod board

Order this only for [the Pi's hub](../hub-pi/README.md). [The Pico's hub](../hub-pico/README.md) comes with six.
One order brings five, ready soldered.

If you would rather solder them, order only the bare boards, and buy the parts below from LCSC. Each board has 14 joints."""


def _for_six_seats() -> str:
    six = order.pod_order(6)
    return (
        f"**For six seats,** ask for {six.boards} boards in step 2, and a quantity of {six.assembled} in step 3. "
        f"That costs about ${six.dollars + six.postage:.0f} in all.\n\n"
    )


def _readme(ordered: Order, opening: str, before_steps: str = "") -> str:
    steps = "\n".join(f"{number}. {step}" for number, step in enumerate(ordered.steps, 1))
    bill = [
        *ordered.charges,
        ("Slow post", ordered.postage),
        ("**In all**", ordered.dollars + ordered.postage),
    ]
    charges = "\n".join(f"| {name} | {dollars:.2f} |" for name, dollars in bill)
    parts = "\n".join(
        f"| {part.name} | {len(placed)} | {part.specification} | {part.maker} {part.number} | {part.stock_number} |"
        for part, placed in ordered.fitted.items()
    )
    return f"""\
{opening}

**Nobody has ordered one yet.** [The hubs' page](../hub.md) says what has been checked, and what has not.

![The board as it arrives](board.svg)

## Ordering

{before_steps}{steps}

The bare board should look like this [top](top.png) and [bottom](bottom.png). It is {ordered.size[0]:g} × {ordered.size[1]:g} mm.

## The cost

This is an estimate from JLCPCB's fees in 2026, and not a quote. Your country may add sales tax and import duty.

| charge | US$ |
| --- | ---: |
{charges}

## The parts

If a part is out of stock, choose another that meets its specification and has the same legs.

| part | on each board | specification | maker's number | LCSC's number |
| --- | ---: | --- | --- | --- |
{parts}

The circuit is in the [schematic](../hub-pico/schematic.svg), and KiCad's files are in `kicad/`. Everything in this folder is [made by a program](../hub.md#changing-a-board).
"""


def order_files(ordered: Order) -> dict[str, str]:
    name = ordered.art.name
    is_pod = name == POD_BOARD.name
    drawn = picture.marks(POD_BOARD) if is_pod else picture.panel_marks()
    texts = {
        "README.md": _readme(ordered, _POD, _for_six_seats()) if is_pod else _readme(ordered, _HUB),
        "bom.csv": order.parts_list(ordered),
        "placements.csv": order.placements(ordered),
        "board.svg": picture.picture(drawn, ordered.size),
        f"kicad/{name}.kicad_pro": pcb.project_file(),
    }
    if not is_pod:  # The panel's schematic has the pod board too.
        sheet = lay_out(ordered.art)
        texts |= {"schematic.svg": schematic.picture(sheet), f"kicad/{name}.kicad_sch": schematic_file(sheet)}
    return texts
