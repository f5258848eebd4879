"""The steps that put a pod kit's hub in its case."""

# ruff: noqa: E501  (the manual's text)

from collections.abc import Iterator

from slapkit.design import Design
from slapkit.hub.board import Hub
from slapkit.manual import pod_diagrams
from slapkit.manual.illustration import BELOW, Illustration, exploded
from slapkit.manual.render import Viewpoint
from slapkit.manual.step import ManualStep, cards
from slapkit.model import solids


def _case_steps(design: Design) -> Iterator[ManualStep]:
    printed, laser, drilled = design.build_methods
    ribbon = (
        []
        if design.circuit.on_board
        else [
            "Plug the ribbon into the board, with its stripe on the left. Pass its other end up through the cover's slot."
        ]
    )
    below = {"board": (0, 0, -45)}
    picture = exploded(printed.case, "close", Viewpoint(32, 16), {"shell": (0, 0, 60), "board": (0, 0, 0)})
    lifted = Illustration(picture.view, guides=picture.guides)
    for piece, shown in zip(picture.pieces, picture.shown, strict=True):
        lifted.add(piece, solids.moved(shown.offset, (0, 0, 28 * piece.name.startswith("Hub board"))))
    clicks = "Both buttons click, and a lead's plug goes into every socket and comes out again."
    yield ManualStep(
        "Close the hub",
        [
            "Lay the board on the base's four posts, with its sockets towards the row of holes.",
            *ribbon,
            "Lower the cover over the board, with its round window over the green LED.",
            "Drive a screw up through each foot, the base and the board, into the cover. Stop when it is snug.",
        ],
        [lifted], clicks, [*cards(printed.case, "shell"), *cards(printed.case, "board"), *cards(printed.case, "close")], only_if=printed.name,
    )  # fmt: skip
    yield ManualStep(
        "Bolt in the board",
        ["Lay the base with its row of holes at the front, and nearer the left. Push the bolts up through it, and drop a spacer on each.", "Lay the board on them, with its sockets towards the row of holes, and fit the nuts."],
        [exploded(laser.case, "board", Viewpoint(32, 20))], "Nothing under the board touches the base.", cards(laser.case, "board"), only_if=laser.name,
    )  # fmt: skip
    yield ManualStep(
        "Close the hub",
        [*ribbon, "Put a nut in each of the cover's four slots. A scrap of tape holds it.", "Lower the cover onto the base, and bolt it on from below, through the feet."],
        [exploded(laser.case, "close", BELOW, below)], clicks, cards(laser.case, "close"), only_if=laser.name,
    )  # fmt: skip
    yield ManualStep(
        "Bolt in the board",
        [
            "Put a spacer over each of the board's four holes in the floor. A dab of glue holds it.",
            "Lower the board in, and slide its buttons into their holes in the back. Bolt it from below.",
            "Leave the lid off for now." + " Pass the ribbon in by the slot in the back, and plug it in with its stripe on the left." * bool(ribbon),
        ],
        [exploded(drilled.case, "board", Viewpoint(25, 42), {"board": (0, 0, 0)})], "Both buttons click, and spring back.", cards(drilled.case, "board"), only_if=drilled.name,
    )  # fmt: skip


def _label_step(hub: Hub) -> ManualStep:
    lines = [
        "Print page 2 of the templates at 100%, and cut out the hub's three labels. Keep the flags.",
        "Tape the six numbers above the sockets, with 1 on the left.",
        "Turn the hub round. Tape the other strip above the 12 V socket and the two buttons."
        + " Those buttons work only with a Pi." * (hub.controller == "Nano"),
        "Tape **12 V ON** by the round window in the top. The green LED is under it.",
    ]
    check = "From behind, it reads 12 V, SERVICE, POWER. With the top on, you can see the LED straight down through the window."
    return ManualStep("Label the hub", lines, [pod_diagrams.labelled_hub(hub)], check)


def steps(design: Design, hub: Hub) -> list[ManualStep]:
    return [*_case_steps(design), _label_step(hub)]
