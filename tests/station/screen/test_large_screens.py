"""A screen that has many more pixels than the frames that are shown on it, as a 4K desktop has."""

from contextlib import closing

import pygame
import pytest

from slapstation.screen.gpu import OPAQUE, Gpu

pytestmark = pytest.mark.filterwarnings("ignore:no fast renderer")

FRAME, RED = (64, 36), (200, 0, 0)


@pytest.mark.parametrize(("screen", "drawn_on"), [((128, 72), FRAME), ((80, 45), None)])
def test_a_frame_is_drawn_at_its_own_size_and_enlarged_whole(screen, drawn_on):
    pygame.display.init()
    window = pygame.Window(size=screen, hidden=True)
    with closing(Gpu(window, software=True)) as gpu:
        targets = []

        def right_half():
            target = gpu._renderer.target
            targets.append(target and target.get_rect().size)
            yield None, (32, 0, 32, 36), 0, (RED, OPAQUE)

        gpu.fit(FRAME)
        gpu.clear()
        gpu.show(right_half())
        gpu._renderer.logical_size = (0, 0)
        seen = gpu.read_back()
    window.destroy()

    width, height = screen
    assert (targets, seen.size) == ([drawn_on], screen)
    assert seen.get_at((width - 1, height - 1))[:3] == seen.get_at((width // 2 + 3, 0))[:3] == RED
    assert seen.get_at((width // 2 - 3, 0))[:3] == (0, 0, 0)
