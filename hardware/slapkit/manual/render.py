"""Pictures of solids for the manual: soft shading as pixels, under sharp lines with the hidden ones left out.

Manifold draws nothing, and other renderers need a GPU or a far bigger library. So this is a depth buffer.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, radians, sin
from typing import NamedTuple

import numpy as np
from manifold3d import Manifold
from numpy.typing import NDArray
from PIL import Image, ImageColor

from slapkit.model.solids import Floats, Vector

_Ints = NDArray[np.int64]
_CREASE = 28
"""Faces that meet at more than this many degrees have a line between them."""
_LIGHT = np.array([-0.35, 0.72, 0.6])
_SHADES = 20
_TINT = 0.25
"""How much of its own colour a clear thing has."""


class Viewpoint(NamedTuple):
    """A viewpoint is the direction to look from, in degrees: round to the right from the front, and up."""

    round: float = 32
    up: float = 28

    def axes(self) -> Floats:
        """Return three directions as rows: to the picture's right, to its top, and towards the viewer."""
        a, e = radians(self.round), radians(self.up)
        right, towards = (cos(a), sin(a), 0), (sin(a) * cos(e), -cos(a) * cos(e), sin(e))
        return np.array([right, np.cross(towards, right), towards])


class Mesh:
    """A mesh is a solid's triangles, with the normals and edges that are needed to draw it from any side."""

    def __init__(self, solid: Manifold) -> None:
        mesh = solid.calculate_normals(_CREASE).to_mesh64()
        properties, corners = np.asarray(mesh.vert_properties), np.asarray(mesh.tri_verts, dtype=int)
        self.corners: Floats = properties[:, :3][corners]
        self.smooth: Floats = properties[:, 3:6][corners]
        normals = np.cross(self.corners[:, 1] - self.corners[:, 0], self.corners[:, 2] - self.corners[:, 0])
        normals /= np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-12)

        # In a closed mesh each edge belongs to two triangles, so sorting the edges pairs them up.
        same = np.arange(len(properties))
        same[np.asarray(mesh.merge_from_vert, dtype=int)] = np.asarray(mesh.merge_to_vert, dtype=int)
        starts, ends = same[corners].ravel(), np.roll(same[corners], -1, axis=1).ravel()
        order = np.argsort(np.minimum(starts, ends) * len(same) + np.maximum(starts, ends), kind="stable")
        self.edges: Floats = properties[:, :3][np.stack([starts[order[::2]], ends[order[::2]]], axis=1)]
        self.beside: Floats = normals[np.stack([order[::2] // 3, order[1::2] // 3], axis=1)]


class ShownMesh(NamedTuple):
    """A shown mesh is one solid in a picture, with its colour, its offset and how it is drawn."""

    mesh: Mesh
    colour: str
    offset: Vector = (0, 0, 0)
    faint: bool = False
    clear: bool = False
    """Whether what is behind it shows through."""


@dataclass
class Rendering:
    """A rendering is a finished picture of solids: its shaded image, its lines and its depth buffer.

    Everything is in pixels, from the bottom left.
    """

    image: Image.Image
    lines: Floats
    faint_lines: Floats
    owners: _Ints
    """The index of the shown mesh that is at each pixel, or −1 where there is none."""
    depth: NDArray[np.float32]
    axes: Floats
    origin: Floats

    def project(self, points: Floats | Sequence[Vector]) -> Floats:
        projected: Floats = np.asarray(points, dtype=float) @ self.axes.T - self.origin
        return projected

    def visible(self, edges: Floats) -> Floats:
        """Return the parts of some lines in the world that can be seen, as rows of x, y, x, y."""
        return _visible(self.project(edges), self.depth)

    def spot_on(self, index: int) -> tuple[float, float] | None:
        """Return a pixel near the middle of what can be seen of one mesh."""
        seen = self.owners[::2, ::2] == index
        for _ in range(8):  # Keep away from its edges, if it is wide enough.
            inner = seen & np.logical_and.reduce(
                [np.roll(seen, by, axis) for by in (-1, 1) for axis in (0, 1)]
            )
            seen = inner if inner.any() else seen
        ys, xs = np.nonzero(seen)
        if not len(xs):
            return None
        nearest = np.argmin((xs - np.median(xs)) ** 2 + (ys - np.median(ys)) ** 2)
        return 2 * float(xs[nearest]), 2 * float(ys[nearest])


def _runs(counts: _Ints) -> tuple[_Ints, _Ints]:
    """Lay runs of these lengths end to end, and return each place's run and how far along it that is."""
    run = np.repeat(np.arange(len(counts)), counts)
    return run, np.arange(len(run)) - np.repeat(np.cumsum(counts) - counts, counts)


def _planes(corners: Floats, values: Floats) -> Floats:
    """Return a, b and c for each triangle, such that a value across it is a x + b y + c."""
    matrix = np.concatenate([corners[:, :, :2], np.ones((len(corners), 3, 1))], axis=2)
    return np.linalg.solve(matrix, values[:, :, None])[:, :, 0]


def _fill(
    corners: Floats, light: Floats, width: int, height: int
) -> tuple[NDArray[np.float32], _Ints, Floats]:
    """Rasterise triangles, and return each pixel's depth, triangle and light."""
    xs, ys = corners[:, :, 0], corners[:, :, 1]
    first = np.ceil(ys.min(axis=1)).astype(int)
    triangle, along = _runs(np.ceil(ys.max(axis=1)).astype(int) - first)
    y = first[triangle] + along
    x0, y0 = xs[triangle], ys[triangle]
    x1, y1 = np.roll(x0, 1, axis=1), np.roll(y0, 1, axis=1)
    crosses = (y0 <= y[:, None]) != (y1 <= y[:, None])
    x = x0 + (x1 - x0) * (y[:, None] - y0) / np.where(crosses, y1 - y0, 1)
    left = np.ceil(np.where(crosses, x, width).min(axis=1)).astype(int)
    right = np.ceil(np.where(crosses, x, 0).max(axis=1)).astype(int)

    row, step = _runs(np.maximum(right - left, 0))
    a, b, c = _planes(corners, corners[:, :, 2])[triangle].T
    depths = (a * left + b * y + c).astype(np.float32)[row] + a.astype(np.float32)[row] * step.astype(
        np.float32
    )
    pixel = (y * width + left)[row] + step
    depth = np.full(width * height, -1e9, dtype=np.float32)
    np.maximum.at(depth, pixel, depths)
    nearest = np.flatnonzero(depths == depth[pixel])
    pixel, row, step = pixel[nearest], row[nearest], step[nearest]
    owner, lit = np.full(width * height, -1), np.zeros(width * height)
    a, b, c = _planes(corners, light)[triangle].T
    owner[pixel], lit[pixel] = triangle[row], (a * left + b * y + c)[row] + a[row] * step
    return depth.reshape(height, width), owner.reshape(height, width), lit.reshape(height, width)


def _visible(edges: Floats, depth: NDArray[np.float32]) -> Floats:
    if not len(edges):
        return np.zeros((0, 4))
    spans = edges[:, 1] - edges[:, 0]
    counts = np.ceil(np.hypot(spans[:, 0], spans[:, 1]) / 1.5).astype(int) + 1
    edge, along = _runs(counts)
    points = edges[edge, 0] + spans[edge] * (along / np.maximum(counts - 1, 1)[edge])[:, None]
    x = np.clip(points[:, 0].astype(int), 0, depth.shape[1] - 2)
    y = np.clip(points[:, 1].astype(int), 0, depth.shape[0] - 2)
    farthest = np.minimum.reduce([depth[y, x], depth[y + 1, x], depth[y, x + 1], depth[y + 1, x + 1]])
    seen = points[:, 2] >= farthest - 1.2
    starts = np.flatnonzero(seen & ((along == 0) | ~np.roll(seen, 1)))
    ends = np.flatnonzero(seen & ((along == counts[edge] - 1) | ~np.roll(seen, -1)))
    is_a_speck = ends - starts < np.minimum(3, counts[edge[starts]] - 1)
    runs: Floats = np.concatenate([points[starts, :2], points[ends, :2]], axis=1)
    return runs.compress(~is_a_speck & (ends > starts), axis=0)


def _outlines(shown: Sequence[ShownMesh], towards: Floats) -> Floats:
    """Return the edges that get a line: the creases and the silhouettes."""
    if not shown:
        return np.zeros((0, 2, 3))
    edges = np.concatenate([each.mesh.edges + each.offset for each in shown])
    beside = np.concatenate([each.mesh.beside for each in shown])
    faces_us = beside @ towards > 1e-6
    is_crease = (beside[:, 0] * beside[:, 1]).sum(axis=1) < cos(radians(_CREASE + 3))
    chosen: Floats = edges[(faces_us[:, 0] != faces_us[:, 1]) | (is_crease & faces_us.any(axis=1))]
    return chosen


def _palette(shown: Sequence[ShownMesh]) -> NDArray[np.uint8]:
    """Return the picture's colours: a row for each shade of each mesh, and then one for the paper."""
    colours = np.array([ImageColor.getrgb(each.colour) for each in shown], dtype=float)[:, None, :]
    shade = np.linspace(0, 1, _SHADES)[None, :, None]
    shaded = colours * (0.66 + 0.34 * shade) + (255 - colours) * 0.3 * shade**4
    paleness = np.array([0.62 if each.faint else 0 for each in shown])[:, None, None]
    rows = (shaded + (255 - shaded) * paleness).reshape(-1, 3)
    return np.vstack([rows, [255, 255, 255]]).round().astype(np.uint8)


def render(
    shown: Sequence[ShownMesh], view: Viewpoint, width: float, height: float, also: Sequence[Floats] = ()
) -> Rendering:
    """Draw meshes as big as will fit in so many pixels, leaving room for the points in `also`."""
    turn = view.axes()
    corners = np.concatenate([each.mesh.corners + each.offset for each in shown]) @ turn.T
    points = np.vstack([corners.reshape(-1, 3), np.reshape(also, (-1, 3)) @ turn.T])
    low, high = points.min(axis=0), points.max(axis=0)
    scale = round(float(min((width - 6) / (high - low)[0], (height - 6) / (high - low)[1])), 4)
    origin = np.round(low * scale) - 3.3
    corners = corners * scale - origin
    across, up = (int(side) + 4 for side in (high * scale - origin)[:2])

    sides = corners[:, 1:] - corners[:, :1]
    facing = sides[:, 0, 0] * sides[:, 1, 1] - sides[:, 0, 1] * sides[:, 1, 0] > 1e-3
    light = (np.concatenate([each.mesh.smooth for each in shown]) @ turn.T @ _LIGHT + 0.3) / 1.3
    thing = np.repeat(np.arange(len(shown)), [len(each.mesh.corners) for each in shown])

    def shade(drawn: NDArray[np.bool_]) -> tuple[Image.Image, _Ints, NDArray[np.float32]]:
        depth, triangle, lit = _fill(corners[drawn], light[drawn], across, up)
        owners = np.append(thing[drawn], -1)[triangle]
        rows = np.where(owners < 0, -1, owners * _SHADES + np.clip(lit * _SHADES, 0, _SHADES - 1).astype(int))
        return Image.fromarray(np.take(_palette(shown), rows[::-1], axis=0)), owners, depth

    image, owners, depth = shade(facing)
    is_clear = np.array([each.clear for each in shown])
    if is_clear.any() and not is_clear.all():
        behind, _, depth = shade(facing & ~is_clear[thing])
        image = Image.blend(behind, image, _TINT)

    def lines(faint: bool) -> Floats:
        edges = _outlines([each for each in shown if each.faint == faint], turn[2])
        return _visible(edges @ turn.T * scale - origin, depth)

    return Rendering(image, lines(faint=False), lines(faint=True), owners, depth, turn * scale, origin)
