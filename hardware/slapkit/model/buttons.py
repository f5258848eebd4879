"""The buttons as solids. Makers' sizes differ, so `[box]` gives them, and a gauge checks them.

The default dome is Adafruit's 1185. Its rim, body, pegs' reach, ring and stem are from Adafruit's STEP file.
That file has no switch, so the dome's whole depth is an allowance. The cap's height is assumed too.
"""

from math import cos, pi, sin, sqrt
from typing import NamedTuple

from manifold3d import Manifold

from slapkit.model import solids, switch
from slapkit.model.assembly import BLACK, SLEEVE, STEEL, WHITE, Assembly, Keepout, Piece
from slapkit.model.solids import Frame
from slapstation.base.errors import UserError
from slapstation.config.box import Box

DOME_COLOURS = {
    1: ("red", "#e2483d"), 2: ("green", "#41b35d"), 3: ("yellow", "#f5d63d"),
    4: ("blue", "#3f86e0"), 5: ("red", "#e2483d"), 6: ("white", WHITE),
}  # fmt: skip
"""The colour of each seat's dome, by name and as it is drawn. Only five colours are commonly sold."""
SEAT_COLOURS = ["pink" if seat == 5 else name for seat, (name, _) in DOME_COLOURS.items()]
"""The `seat_colours` that suit those domes. Pink tells the second red one's seat from the first."""
NUT_HEIGHT = 7
_RIM, _CAP = 0.1, 0.24  # Heights, as shares of a dome's width.
_STEM_END = 41
"""How far below the rim a dome's threaded stem ends."""
_BODY_PLAY, _STEM_PLAY = 1.1, 1.6
"""How much narrower a dome's body and its stem are than their holes."""
_PEG_WIDTH, PEG_HOLE = 4, 8


class ButtonFitting(NamedTuple):
    """A button fitting says when a button is put in and wired, and which way its tabs may point."""

    stage: str
    wired_at: str = ""
    """The stage from which the button has its spades, or "" if it never does."""
    swing: int = switch.ANY_WAY
    """How far its tabs may point from its frame's -y, in degrees."""


def check_sizes(size: Box) -> None:
    widest = size.dome_mm - 4
    for name, fix in (
        ("dome_hole_mm", ""),
        ("dome_recess_mm", ", or to 0 if the dome sits flat on the panel"),
    ):
        if (hole := getattr(size, name)) > widest:
            raise UserError(
                f"a dome of {size.dome_mm:g} mm would fall through a hole of {hole:g} mm; "
                f"under [box], set {name} to {widest:g} or less{fix}"
            )
    if 0 < size.dome_recess_mm <= size.dome_hole_mm:
        raise UserError(
            f"a dome's recess is no wider than its hole of {size.dome_hole_mm:g} mm; "
            "under [box], widen dome_recess_mm, or set it to 0 for none"
        )
    if size.flip_hole_mm > size.flip_mm - 2:
        raise UserError(
            f"a FLIP of {size.flip_mm:g} mm would fall through a hole of {size.flip_hole_mm:g} mm; "
            f"under [box], set flip_hole_mm to {size.flip_mm - 2:g} or less"
        )


def body_depth(size: Box) -> float:
    """Return how far a dome's wide body reaches below its rim."""
    return size.dome_body_mm if size.dome_recess_mm else 0


def _body_width(size: Box) -> float:
    return size.dome_recess_mm - _BODY_PLAY


def has_pegs(size: Box) -> bool:
    return bool(size.dome_recess_mm and size.dome_peg_mm)


def peg_span(size: Box) -> float:
    """Return the distance across a dome's two pegs, which the rim always covers."""
    return min(_body_width(size) + 2 * size.dome_peg_mm, size.dome_mm - 4)


def peg_holes(size: Box) -> list[float]:
    """Return how far to the left and right of a sunken dome's middle the holes for its pegs are."""
    return [way * ((peg_span(size) - PEG_HOLE) / 2 + 1) for way in (-1, 1)] * has_pegs(size)


def standoff(size: Box) -> float:
    """Return the height of a dome's rim above the surface that it is fitted to.

    In a cabinet the ring is left off, and the body sinks into the panel. Elsewhere the dome is on its ring.
    """
    if size.form == "cabinet" or not size.dome_recess_mm:
        return 0
    return max(size.dome_ring_mm, size.dome_body_mm)


def dome_depth(size: Box, nut_at: float) -> float:
    """Return how far a dome reaches below its rim, with its switch.

    However short the setting is, the switch must be past the nut.
    """
    return max(size.dome_depth_mm, nut_at + NUT_HEIGHT + switch.HEIGHT)


def flip_depth(size: Box, nut_at: float) -> float:
    return max(size.flip_depth_mm, nut_at + NUT_HEIGHT + switch.HEIGHT)


def dome_height(size: Box, off_centre: float = 0) -> float:
    """Return the height of a dome's cap above the underside of its rim, at `off_centre` from its axis."""
    return size.dome_mm * (_RIM + _CAP * sqrt(1 - (off_centre / (0.44 * size.dome_mm)) ** 2))


def _add_nut(to: Assembly, name: str, frame: Frame, hole: float, diameter: float, stage: str) -> None:
    """Add a button's nut. `frame` is on the face that the nut bears on."""
    ring = solids.cylinder(diameter, -NUT_HEIGHT, 0) - solids.cylinder(hole - 0.6, -NUT_HEIGHT - 1, 1)
    lift = solids.scaled(frame.z, -90)
    to.add(Piece(f"{name}'s nut", frame.place(ring), BLACK, stage, lift, included=True))


def _add_switch(to: Assembly, name: str, frame: Frame, has_lamp: bool, fitting: ButtonFitting) -> None:
    """Add a button's switch, and its spades if it is wired. `frame` is at the very bottom of the button."""
    lift = solids.scaled(frame.z, -80)
    own = [
        to.add(Piece(f"{name}'s {part}", frame.place(solid), colour, fitting.stage, lift, included=True))
        for part, solid, colour in (
            ("switch", switch.body(has_lamp), WHITE),
            ("tabs", switch.tabs(has_lamp), STEEL),
        )
    ]
    if fitting.wired_at:
        spades = frame.place(switch.spades(has_lamp))
        with_switch = lift if fitting.wired_at == fitting.stage else (0, 0, 0)
        own.append(to.add(Piece("Spades", spades, SLEEVE, fitting.wired_at, with_switch, included=True)))
        space = frame.place(switch.room(has_lamp, fitting.swing))
        to.keepouts.append(Keepout(f"the {name}'s spades", space, tuple(own)))


def _housing(size: Box, nut_at: float) -> Manifold:
    """Return the black part of a dome: its rim, body, pegs and stem, and the lamp's holder in the stem."""
    radius, rim, body = size.dome_mm / 2, _RIM * size.dome_mm, body_depth(size)
    stem, switch_top = (size.dome_hole_mm - _STEM_PLAY) / 2, dome_depth(size, nut_at) - switch.HEIGHT
    stem_end, holder = min(switch_top, max(_STEM_END, nut_at + NUT_HEIGHT)), 0.7 * stem
    below = [(0, -switch_top), (holder, -switch_top), (holder, -stem_end), (stem, -stem_end), (stem, -body)]
    bowl = [(_body_width(size) / 2, z) for z in (-body, 0)] if body else []
    above = [(radius, 0), (radius, rim * 0.6), (0.94 * radius, rim), (0, rim)]
    return solids.revolved([*below, *bowl, *above]) + _pegs(size)


def _pegs(size: Box) -> Manifold:
    if not has_pegs(size):
        return Manifold()
    return solids.block(0, 0, peg_span(size) - 0.1, _PEG_WIDTH, -body_depth(size), 0)


def _ring(size: Box) -> Manifold:
    """Return the mounting ring. It hangs from the rim, round the body, and the pegs key into it."""
    hollow = solids.cylinder(_body_width(size) + 0.4, -standoff(size) - 1, 1)
    return solids.cylinder(size.dome_mm, -standoff(size), 0) - hollow - _pegs(size)


def add_dome(to: Assembly, size: Box, frame: Frame, nut_at: float, seat: int, fitting: ButtonFitting) -> None:
    """Add a SLAP dome. `frame` is under the middle of its rim, and its nut bears `nut_at` below that."""
    diameter, depth, stage = size.dome_mm, dome_depth(size, nut_at), fitting.stage
    rim = _RIM * diameter
    arc = [(0.44 * diameter * cos(n * pi / 20), rim + _CAP * diameter * sin(n * pi / 20)) for n in range(10)]
    cap = solids.revolved([(0, rim), *arc, (0, dome_height(size))])
    lift = solids.scaled(frame.z, depth + 15)
    to.add(Piece("SLAP dome", frame.place(_housing(size, nut_at)), BLACK, stage, lift))
    to.add(Piece("SLAP dome's cap", frame.place(cap), DOME_COLOURS[seat][1], stage, lift, included=True))
    if standoff(size):
        lift = solids.scaled(frame.z, 18)
        to.add(Piece("SLAP dome's ring", frame.place(_ring(size)), BLACK, stage, lift, included=True))
    _add_nut(to, "SLAP dome", frame.shifted(0, 0, -nut_at), size.dome_hole_mm, size.dome_hole_mm + 9, stage)
    _add_switch(to, "SLAP dome", frame.shifted(0, 0, -depth), True, fitting)


def add_small_button(
    to: Assembly, name: str, size: Box, frame: Frame, nut_at: float, fitting: ButtonFitting
) -> None:
    depth, barrel, rim = flip_depth(size, nut_at), (size.flip_hole_mm - 1) / 2, size.flip_mm / 2
    below = [(0, switch.HEIGHT - depth), (barrel, switch.HEIGHT - depth), (barrel, 0)]
    body = solids.revolved([*below, (rim, 0), (rim, 3), (0.72 * rim, 5), (0.72 * rim, 9), (0, 9)])
    to.add(Piece(name, frame.place(body), WHITE, fitting.stage, solids.scaled(frame.z, depth)))
    _add_nut(to, name, frame.shifted(0, 0, -nut_at), size.flip_hole_mm, size.flip_mm, fitting.stage)
    _add_switch(to, name, frame.shifted(0, 0, -depth), False, fitting)
