"""A button's microswitch, the spades on its tabs, and the room that they need.

It is the common "V3" size, as in Omron's V series. NO and NC come out of one end, and COM is bent round
from underneath. Here they all point along -y, and z = 0 is the bottom of COM.
"""

from manifold3d import Manifold

from slapkit.model import solids

LENGTH, THICKNESS, BODY_HEIGHT = 27.8, 10.3, 15.9
HEIGHT = 26
"""The switch's whole height, with COM below it and its holder above."""
SPADE, _SPADE_WIDTH, _SPADE_THICKNESS = 22, 8, 5
"""The length, width and thickness of a spade connector, with its sleeve."""
_TAB, _TAB_WIDTH, _TAB_THICKNESS = 10, 4.8, 0.6
_WIRE_BEND = 6
TAB_REACH = LENGTH / 2 + _TAB
WIRE_REACH = LENGTH / 2 + SPADE + _WIRE_BEND
"""The distance from the button's axis to where a wire has turned aside."""
ANY_WAY = 180
"""The swing, in degrees to either side, of a switch that may be left pointing anywhere."""

_UNDERSIDE = 4
# Where each tab starts.
_COM, _NO, _NC = (0, -2, _TAB_THICKNESS / 2), (0, -LENGTH / 2, 9), (0, -LENGTH / 2, 15)
_LAMP = ((-5, -10, 23), (5, -10, 23))


def _lying(start: solids.Vector, length: float, width: float, thickness: float) -> Manifold:
    x, y, z = start
    return solids.block(x, y - length / 2, width, length, z - thickness / 2, z + thickness / 2)


def body(has_lamp: bool) -> Manifold:
    top = _UNDERSIDE + BODY_HEIGHT
    holder = solids.block(0, 0, 18 if has_lamp else THICKNESS, 20, top - 1, HEIGHT)
    return solids.block(0, 0, THICKNESS, LENGTH, _UNDERSIDE, top) + holder


def tabs(has_lamp: bool) -> Manifold:
    starts = (_COM, _NO, _NC, *_LAMP * has_lamp)
    bend = solids.block(0, _COM[1], _TAB_WIDTH, _TAB_THICKNESS, 0, _UNDERSIDE)
    return bend + solids.union(_lying(start, _TAB, _TAB_WIDTH, _TAB_THICKNESS) for start in starts)


def spades(has_lamp: bool) -> Manifold:
    """Return the spades on a switch's tabs. NC has none."""
    starts = (_COM, _NO, *_LAMP * has_lamp)
    sleeves = (_lying(start, SPADE, _SPADE_WIDTH, _SPADE_THICKNESS) for start in starts)
    return solids.union(sleeves) - tabs(has_lamp)


def room(has_lamp: bool, swing: int) -> Manifold:
    """Return the space that the spades and wires sweep, if the switch turns `swing` degrees either way."""
    left, _, low, right, _, high = spades(has_lamp).bounding_box()
    if swing == ANY_WAY:
        return solids.cylinder(2 * WIRE_REACH, low, high)
    straight = solids.rectangle(left, -WIRE_REACH, right, 0)
    return solids.prism(solids.union_2d(straight.rotate(a) for a in (-swing, 0, swing)).hull(), low, high)
