"""A Raspberry Pi 4 or 5 as a solid, from its front left corner. Its sizes and holes are its maker's."""

from manifold3d import Manifold

from slapkit.model import solids

WIDTH, DEPTH, HEIGHT, THICKNESS = 85, 56, 17, 1.6
HOLES = ((3.5, 3.5), (61.5, 3.5), (3.5, 52.5), (61.5, 52.5))
HEADER_X, HEADER_Y = 32.5, 52.5


def solid() -> Manifold:
    """Return the board with its header, its chip's heat sink and its sockets."""
    tops = [solids.block(HEADER_X, HEADER_Y, 51, 5, 1, 10), solids.block(30, 28, 22, 22, 1, 10)]
    tops += [solids.block(76, y, 18, 14, 1, HEIGHT) for y in (9, 27, 46)]
    holes = solids.union(solids.cylinder(2.8, -1, 3, *hole) for hole in HOLES)
    return Manifold.cube((WIDTH, DEPTH, THICKNESS)) + solids.union(tops) - holes
