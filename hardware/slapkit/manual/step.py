"""One page of the manual, as data."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from slapkit.manual.illustration import Illustration, assembled
from slapkit.manual.render import Viewpoint
from slapkit.model.assembly import Assembly, FlatShape, Piece
from slapkit.model.solids import UP, Frame
from slapkit.svg import Svg

Figure = Illustration | Svg


class PartCard(NamedTuple):
    """A part card shows one of the parts that a step needs, and how many.

    If a piece in the step's picture has the same name, a letter points to it.
    """

    name: str
    quantity: int
    icon: Figure
    letter: str = ""
    """The card's letter, if the step's picture is a flat one, which has its letters drawn in."""


@dataclass(frozen=True)
class ManualStep:
    """A manual step is one page of the manual: what to do, its pictures and parts, and how to check it."""

    title: str
    lines: Sequence[str]
    """The things to do, one a line. **Stars** make words bold, and a line that starts with "$ " is typed."""
    figures: Sequence[Figure]
    check: str
    """How to tell that it went right."""
    cards: Sequence[PartCard] = ()
    command: str = ""
    """The program's own check, if it has one for this step."""
    only_if: str = ""
    """The name of the build method that the step belongs to, or "" if it belongs to all."""
    times: int = 1


def card(assembly: Assembly, name: str, count: int = 1) -> PartCard:
    """Return the card for a piece, pictured with all that comes with it."""
    first = assembly[name]
    if isinstance(first.shape, FlatShape) and not first.shape.frame.z[2]:  # A wall is shown from its face.
        facing = replace(first.shape, frame=Frame(y=UP)).solid()
        return PartCard(name, count, assembled([Piece(name, facing, first.colour, "")], Viewpoint(20, 15)))
    x0, y0, _, x1, y1, _ = first.solid.bounding_box()
    kept = [first]
    for piece in assembly.pieces:
        left, front, _, right, back, _ = piece.solid.bounding_box()
        belongs = piece.name.startswith(f"{name.split(' ')[0] if name.startswith('Box ') else name}'s")
        if belongs and left < x1 + 1 and right > x0 - 1 and front < y1 + 1 and back > y0 - 1:
            kept.append(piece)
    return PartCard(name, count, assembled(kept, Viewpoint(38, 24)))


def cards(assembly: Assembly, stage: str) -> list[PartCard]:
    counts = Counter(piece.name for piece in assembly.pieces if piece.stage == stage and not piece.included)
    return [card(assembly, name, count) for name, count in counts.items()]
