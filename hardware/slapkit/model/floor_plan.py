"""A cabinet seen from above: its outline, and where each player and button is. y runs to the back.

An upright's origin is under the middle of the screen's face; a table top's is the middle of its screen.
Every dome is the same distance from its player's edge, and close to a wall, which takes the blow.
"""

from dataclasses import dataclass
from itertools import count
from math import atan2, ceil, cos, degrees, dist, radians, sin

from slapkit.model.solids import UP, Frame, Point
from slapkit.model.switch import WIRE_REACH
from slapstation.config import Settings
from slapstation.screen.layout import TABLE_SIDES

SHOULDERS = 460
EYES_OUTSIDE = 150
"""How far outside the panel's edge a player's eyes are."""
GOOD_VIEW = 45
"""The most degrees off an upright screen's axis from which a player still sees it well."""
SCREEN_CLEARANCE = 150
"""The least distance from any dome's rim to an upright screen."""
_OUTER_ANGLE = {2: 20, 3: 36, 4: 44, 5: 52, 6: 60}
"""How many degrees the outer seats are off the screen's axis, by the number of seats.

Five or six within `GOOD_VIEW` would need a panel too big for a sheet of plywood, or for a door.
"""
_BOARDS = 225
"""The width kept beside a table top's well, for the hub and its plugs."""
_CORNER = 170
"""How much is cut off each of a table top's corners. Nobody stands there, so that is where the leads go."""


def round_up(length: float) -> int:
    return ceil(round(length, 6) / 10) * 10


@dataclass(frozen=True)
class OutlineEdge:
    """An outline edge is one side of a cabinet, seen from above.

    The outline runs anticlockwise, so an edge goes from left to right for somebody who faces it.
    """

    name: str
    start: Point
    end: Point

    @property
    def length(self) -> float:
        return dist(self.start, self.end)

    @property
    def direction(self) -> Point:
        return (self.end[0] - self.start[0]) / self.length, (self.end[1] - self.start[1]) / self.length

    def point_at(self, along: float, inward: float) -> Point:
        dx, dy = self.direction
        return self.start[0] + dx * along - dy * inward, self.start[1] + dy * along + dx * inward

    def frame(self, inward: float, z: float) -> Frame:
        """Return the frame of a board that stands along this edge, facing out."""
        return Frame((*self.point_at(0, inward), z), (*self.direction, 0), UP)


@dataclass(frozen=True)
class SeatPlace:
    """A seat place says at which edge of a cabinet one player stands, and where their buttons are."""

    number: int
    edge: OutlineEdge
    along: float
    """The dome's distance from the left end of its edge."""
    dome: Point
    flip: Point | None

    @property
    def eyes(self) -> Point:
        return self.edge.point_at(self.along, -EYES_OUTSIDE)

    @property
    def off_axis(self) -> float:
        """Return how many degrees the player's eyes are off an upright screen's axis."""
        return abs(degrees(atan2(self.eyes[0], -self.eyes[1])))


class FloorPlan:
    """A floor plan is a cabinet seen from above: its outline, and the place of each seat."""

    def __init__(self, settings: Settings) -> None:
        size = self.size = settings.box
        self.table_top = settings.screen.layout == "table"
        self.plate = round_up(max(size.dome_mm, size.dome_recess_mm + 30))
        """The side of the square that each dome takes up under the panel."""
        self.reach = round_up(self.plate / 2 + size.sheet_mm + 25)
        self.flip_along = round_up(max(self.plate / 2 + size.flip_mm / 2 + 20, 2 * WIRE_REACH))
        self.flip_reach = round_up(size.sheet_mm + max(size.flip_mm / 2 + 30, WIRE_REACH))
        self._to_the_right = self.flip_along + size.flip_mm / 2 + 2 * size.sheet_mm + 20
        self.well_size = (round_up(size.screen_width_mm + 20), round_up(size.screen_height_mm + 20))
        """The width and depth of the inside of a table top's well."""
        self.edges, places = self._table(settings.seats) if self.table_top else self._arc(settings.seats)
        self.seats = []
        for number, (edge, along) in enumerate(places, 1):
            flip = None if settings.one_button else edge.point_at(along + self.flip_along, self.flip_reach)
            self.seats.append(SeatPlace(number, edge, along, edge.point_at(along, self.reach), flip))

    @property
    def outline(self) -> list[Point]:
        return [edge.start for edge in self.edges]

    def edge(self, name: str) -> OutlineEdge:
        return next(edge for edge in self.edges if edge.name == name)

    def _table(self, seats: int) -> tuple[list[OutlineEdge], list[tuple[OutlineEdge, float]]]:
        size, sides = self.size, TABLE_SIDES[seats]
        border = self.reach + self.plate / 2 + size.sheet_mm + 25
        pair = SHOULDERS / 2 if sides.count(0) == 2 else 0
        ends = max(border, 2 * size.sheet_mm + _BOARDS)
        x = round_up(max(self.well_size[0] / 2 + ends, pair + self._to_the_right + _CORNER, 480))
        y = round_up(max(self.well_size[1] / 2 + border, self._to_the_right + _CORNER, 380))
        near_x, near_y = x - _CORNER, y - _CORNER
        corners = [(-near_x, -y), (near_x, -y), (x, -near_y), (x, near_y)]
        corners += [(-a, -b) for a, b in corners]
        names = ("front", "front right", "right", "back right", "back", "back left", "left", "front left")
        edges = [OutlineEdge(name, corners[n], corners[(n + 1) % 8]) for n, name in enumerate(names)]
        places = []
        for place, side in enumerate(sides):  # Clockwise, as on the screen.
            edge = edges[-2 * side]
            offset = 0 if sides.count(side) == 1 else pair if sides.index(side) == place else -pair
            places.append((edge, edge.length / 2 + offset))
        return edges, places

    def _arc(self, seats: int) -> tuple[list[OutlineEdge], list[tuple[OutlineEdge, float]]]:
        """Lay out an upright.

        Each seat has a straight edge that faces the screen, and all are equally far from it.
        """
        size, outer = self.size, radians(_OUTER_ANGLE[seats])
        step = 2 * outer / (seats - 1)
        half_screen = size.screen_width_mm / 2

        def has_room(radius: float) -> bool:
            domes = radius - self.reach
            past_screen = max(0, domes * sin(outer) - half_screen)
            to_screen = dist((past_screen, domes * cos(outer)), (0, 0)) - size.dome_mm / 2
            shoulders = 2 * (radius + EYES_OUTSIDE) * sin(step / 2)
            half_edge = radius * sin(step / 2)
            return (
                shoulders >= SHOULDERS and to_screen >= SCREEN_CLEARANCE and half_edge >= self._to_the_right
            )

        to_corner = next(radius for radius in count(560, 10) if has_room(radius)) / cos(step / 2)
        angles = [(n - seats / 2) * step for n in range(seats + 1)]
        corners: list[Point] = [(round(to_corner * sin(a)), round(-to_corner * cos(a))) for a in angles]
        back_x, back_y = round_up(max(half_screen + 100, 370)), size.screen_depth_mm
        corners += [(back_x, back_y), (-back_x, back_y)]
        names = [*(f"seat {n + 1}" for n in range(seats)), "right", "back", "left"]
        edges = [
            OutlineEdge(name, corners[n], corners[(n + 1) % len(corners)]) for n, name in enumerate(names)
        ]
        return edges, [(edge, edge.length / 2) for edge in edges[:seats]]
