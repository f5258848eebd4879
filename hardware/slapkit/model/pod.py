"""One player's pod, made in three ways. The dome is at x = y = 0, and y runs to the back.

The dome stands on a flat top, so the only holes are for stems, and the blow goes straight down the walls.
The feet are as far apart as they must be for a slanting slap not to tip it.
"""

from math import ceil, radians, tan

from manifold3d import Manifold

from slapkit.model import bought_box, buttons, laser_box, pod_socket, small_parts, solids
from slapkit.model.assembly import PALE_WOOD, PLASTIC, Assembly, BuildStage, FlatShape, Piece
from slapkit.model.fixings import SMALL_SCREW
from slapkit.model.laser_box import BoxBounds
from slapkit.model.solids import UP, Frame
from slapstation.config import Settings

SLAP_SLANT, _BOXED_SLANT = 22, 20
"""The slant of a slap that must not tip a pod, in degrees from upright.

The slap lands half way to the dome's rim. With any more slant, four pods would need a second spool of
filament, more plywood, or a much bigger box.
"""
SWING = 20
"""The switches' tabs point to the front, to within this many degrees. The socket is behind them."""
STAGES = (
    BuildStage("shell"),
    BuildStage("buttons"),
    BuildStage("lead", on_bench=("lead",)),
    BuildStage("wires"),
    BuildStage("close"),
)
UPSIDE_DOWN = Frame(y=(0, -1, 0))
PRINTED_SCREW = SMALL_SCREW.longest(20)
PILOT = 2.5
_WALL, _TOP, _BASE, _PLINTH = 1.6, 3.2, 1.6, 18
_MOST_LEAN = 0.6
"""The most that a printed wall leans, for each millimetre up.

Its corners lean more, and must still need no supports.
"""
_ROOM_FOR_WIRES = 12
_FITTING = buttons.ButtonFitting("buttons", "wires", SWING)


class _Pod:
    """This holds the sizes and steps that a pod has in all three build methods."""

    def __init__(
        self, settings: Settings, name: str, top: float, stages: tuple[BuildStage, ...] = STAGES
    ) -> None:
        size = self.size = settings.box
        self.assembly = Assembly(name, stages, settings.seats)
        self.top, self.body = top, buttons.body_depth(size)
        self.flip_x = None if settings.one_button else ceil((size.dome_mm + size.flip_mm) / 2 + 12)
        self.reach = self.flip_x + max(size.flip_mm / 2, 16) if self.flip_x else size.dome_mm / 2
        """How far to the right the buttons go."""
        hangs = [buttons.dome_depth(size, self.body + top) - self.body]
        hangs += [buttons.flip_depth(size, top)] if self.flip_x else []
        self.inside = ceil(max(hangs) + _ROOM_FOR_WIRES)
        """The height from the floor to the upper face of the top."""
        self.holes = [(0.0, size.dome_hole_mm, "SLAP")]
        self.holes += [(self.flip_x, size.flip_hole_mm, "FLIP")] if self.flip_x else []

    def stance(self, high: float, slant: float = SLAP_SLANT) -> int:
        """Return how far the middles of the feet must be from the dome, in each direction."""
        off_centre = self.size.dome_mm / 4
        struck_at = small_parts.FOOT_HEIGHT + high + self.body + buttons.dome_height(self.size, off_centre)
        steady = off_centre + struck_at * tan(radians(slant)) - small_parts.FOOT_SOLE / 2
        return ceil(max(steady, self.size.dome_mm / 2, pod_socket.LEAST_STANCE))

    def drill(self, *tops: Piece) -> None:
        for top in tops:
            for x, diameter, job in self.holes:
                top.flat.drill((x, 0, 0), diameter, job)

    def add_buttons(self, high: float) -> None:
        frame = Frame((0, 0, high + self.body))
        buttons.add_dome(self.assembly, self.size, frame, self.body + self.top, 1, _FITTING)
        if self.flip_x:
            frame = Frame((self.flip_x, 0, high))
            buttons.add_small_button(self.assembly, "FLIP button", self.size, frame, self.top, _FITTING)


def _tapered_box(foot: BoxBounds, top: BoxBounds, inset: float, low: float, high: float) -> Manifold:
    """Return a solid whose sides are upright for the screws' length, and then slope in."""
    lower = solids.rectangle(*foot[:4], 8).offset(-inset)
    upper = solids.rectangle(*top[:4], 14).offset(-inset)
    return Manifold.batch_hull([solids.prism(lower, low, foot.high), solids.prism(upper, high - 0.01, high)])


def printed_pod(settings: Settings) -> Assembly:
    """Return the printed pod. Its shell is printed upside down, so that its walls lean gently outwards."""
    pod = _Pod(settings, "Printed pod", _TOP)
    high, half = _BASE + pod.inside, pod.size.dome_mm / 2 + 3
    half = max(half, pod.size.flip_mm / 2 + 8)
    stance = pod.stance(high)
    right = max(stance, ceil(pod.reach + 2), pod_socket.LEAST_RIGHT)
    feet = [(x, y) for x in (-stance, right) for y in (-stance, stance)]
    foot = BoxBounds(-stance - 8, -stance - 8, right + 8, stance + 8, _BASE, _BASE + _PLINTH)
    lean = _MOST_LEAN * (high - foot.high)
    half = max(half, foot.back - lean)
    top = BoxBounds(-half, -half, max(pod.reach + 6, foot.right - lean), half, high, high)

    outside = _tapered_box(foot, top, 0, _BASE, high)
    hollow = _tapered_box(foot, top, _WALL, 0, high - _TOP)
    hollow -= solids.union(solids.cylinder(14, -1, high, x, y) for x, y in feet)
    rib_x = pod.size.dome_hole_mm / 2 + 12
    hollow -= solids.union(solids.block(x, 0, _WALL, 400, high - 14, high) for x in (-rib_x, rib_x))
    cuts = [solids.cylinder(diameter, high - 20, high + 1, x) for x, diameter, _ in pod.holes]
    cuts += [solids.cylinder(PILOT, 0, PRINTED_SCREW.length - 2, x, y) for x, y in feet]
    notch_top = _BASE + small_parts.LEAD + 0.5
    cuts.append(solids.block(pod_socket.EXIT_X, foot.back, small_parts.LEAD + 1, 10, 0, notch_top))
    to = pod.assembly
    shell = to.add(
        Piece("Pod shell", outside - hollow - solids.union(cuts), PLASTIC, "shell", bed=UPSIDE_DOWN)
    )
    pod.add_buttons(high)

    holes = [solids.circle(small_parts.TIE_HOLE, *place) for place in pod_socket.add(to, _BASE, foot.back)]
    holes += [solids.circle(PRINTED_SCREW.clearance, *place) for place in feet]
    plate = (solids.rectangle(*foot[:4], 8) - solids.union_2d(holes)).extrude(_BASE)
    base = to.add(Piece("Pod base", plate, PLASTIC, "lead", bed=Frame()))
    for x, y in feet:
        rubber = small_parts.add_foot(to, x, y, "close", lift=65)
        head, grip = (x, y, -small_parts.FOOT_GRIP), small_parts.FOOT_GRIP + _BASE
        to.screw(PRINTED_SCREW, head, UP, grip, [rubber, base], shell, "close")
    return to


def laser_pod(settings: Settings) -> Assembly:
    sheet = settings.box.laser_sheet_mm
    pod = _Pod(settings, "Laser-cut pod", 2 * sheet)
    to, high = pod.assembly, sheet + pod.inside
    stance = max(pod.stance(high), ceil(pod.size.flip_mm / 2 + 8))
    right = max(stance, ceil(pod.reach - 2), pod_socket.LEAST_RIGHT)
    box = BoxBounds(-stance - 14, -stance - sheet / 2, right + 14, stance + sheet / 2, sheet, high)
    shell = laser_box.add_shell(to, "Pod", box, sheet, "shell")
    inside = solids.rectangle(*box[:4]).offset(-sheet - 0.2)
    under_top = FlatShape(inside, sheet, laser_box.MATERIAL, Frame((0, 0, high - 2 * sheet)))
    pod.drill(shell["top"], to.add(Piece("Pod liner", under_top, PALE_WOOD, "shell", (0, 0, 30))))
    pod.add_buttons(high)

    outline = solids.rectangle(box.left - 3, -stance - 10, box.right + 3, stance + 10, 6)
    base = laser_box.add_base(to, "Pod base", outline, sheet, "lead")
    for x, y in pod_socket.add(to, sheet, box.back):
        base.flat.drill((x, y, 0), small_parts.TIE_HOLE, "tie")
    back, notch, half = shell["back"].flat, box.right - pod_socket.EXIT_X, small_parts.LEAD / 2 + 0.5
    back.outline -= solids.rectangle(notch - half, -1, notch + half, small_parts.LEAD + 0.5)
    sides = (("front", -stance), ("back", stance))
    laser_box.bolt_down(
        to, base, [(shell[side], (x, y)) for side, y in sides for x in (-stance, right)], "close"
    )
    return to


def drilled_pod(settings: Settings) -> Assembly:
    """Return the pod made from a bought box: the smallest common one that is deep enough, and steady."""
    stages = (
        BuildStage("shell"),
        BuildStage("buttons", on_bench=("buttons",)),
        BuildStage("lead", ("shell",)),
        BuildStage("wires"),
        BuildStage("close"),
    )
    pod = _Pod(settings, "Drilled pod", bought_box.WALL, stages)
    ends, sides = bought_box.FOOT_IN
    for length, width, high in bought_box.SIZES:
        stance = pod.stance(high, _BOXED_SLANT)
        box = BoxBounds(-stance - ends, -width / 2, length - stance - ends, width / 2, 0, high)
        is_steady = width / 2 - sides >= stance and box.right - ends >= max(
            stance, pod.reach - 9, pod_socket.LEAST_RIGHT
        )
        if is_steady and high - bought_box.WALL >= pod.inside:
            break
    to = pod.assembly
    faces = bought_box.add_box(to, box, "shell", "buttons")
    pod.drill(faces["lid"])
    pod.add_buttons(box.high)
    bought_box.add_feet(to, box, faces["floor"], "shell")
    for x, y in pod_socket.add(to, bought_box.WALL, box.back, rise=3):
        faces["floor"].flat.drill((x, y, 0), small_parts.TIE_HOLE, "tie")
    faces["back"].flat.drill((pod_socket.EXIT_X, 0, bought_box.WALL + 11), 20, "lead")  # Its plug must pass.
    return to
