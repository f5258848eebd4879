"""The steps that put a pod kit's hub in its case."""

# ruff: noqa: E501  (the manual's text)

from collections.abc import Iterator

from slapkit.design import Design
from slapkit.manual import pico_diagrams
from slapkit.manual.illustration import Illustration, assembled, exploded
from slapkit.manual.render import Viewpoint
from slapkit.manual.step import ManualStep, PartCard, cards
from slapkit.model import solids
from slapkit.model.assembly import Assembly

SCREWING = "Stop when its head is flush: the plastic strips if you go on."


def _closing_picture(case: Assembly) -> Illustration:
    picture = exploded(case, "close", Viewpoint(-28, 18), {"shell": (0, 0, 75), "board": (0, 0, 0)})
    lifted = Illustration(picture.view, guides=picture.guides)
    for piece, shown in zip(picture.pieces, picture.shown, strict=True):
        lifted.add(piece, solids.moved(shown.offset, (0, 0, 28 * piece.name.startswith("Hub board"))))
    return lifted


def steps(design: Design) -> Iterator[ManualStep]:
    case, is_pico = design.case, design.hub.controller == "Pico"
    lines = [
        "Lay the board on the base's four posts, with its row of sockets over the low wall. If you have a use for **SPARE**, plug its wires in now, through the cover's small window.",
        "Lower the cover over it"
        + (", with its round window over the Pico's white button." if is_pico else "."),
        f"Turn it all over. Drive each screw through the base and the board, into the cover. {SCREWING}",
    ]
    needed = [each for stage in ("shell", "board", "close") for each in cards(case, stage)]
    check = "A lead clicks into every socket" + (
        ", and the USB cable goes in at the left side." if is_pico else ", and both buttons click."
    )
    yield ManualStep("Close the hub", lines, [_closing_picture(case)], check, 5, needed)

    lines = [
        "Stick the four pads on the base, as near its corners as the screws allow.",
        "Cut out the row of six numbers from the page that had the gauge. Tape it above the sockets, with 1 on the left.",
        *["Tape the other strip above the two buttons at the back."] * (not is_pico),
    ]
    picture = assembled(case.pieces_at("pads"), Viewpoint(-20, -32))
    yield ManualStep(
        "Finish the hub",
        lines,
        [picture],
        "The hub does not rock, and each socket has its number.",
        5,
        cards(case, "pads"),
    )
    if not is_pico:
        lines = [
            "With the Pi unplugged, fit its heat sink, as its maker says.",
            "Stand it on the spacers, with its header beside the slot in the cover. Screw it down gently.",
            design.hub.how_to_connect,
        ]
        picture = exploded(case, "pi", Viewpoint(25, 28))
        yield ManualStep(
            "Put the Pi on top",
            lines,
            [picture],
            "Both of the ribbon's plugs cover all 40 pins.",
            10,
            [*cards(case, "pi"), PartCard("Ribbon cable", 1, pico_diagrams.ribbon_icon())],
        )
