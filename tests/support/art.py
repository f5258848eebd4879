"""The fixture that lets every test share one drawing of the art."""

from functools import lru_cache

import pytest

from slapstation.screen.art import cards, catalogue


@pytest.fixture(autouse=True, scope="session")
def art_is_shared():
    """Drawing a canvas's art takes longer than most tests do, and it depends only on its arguments."""
    draw_all = catalogue.draw_all

    @lru_cache(maxsize=8)
    def sprites(zoom, seat_colours):
        return list(draw_all(zoom, dict(seat_colours)))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(catalogue, "draw_all", lambda zoom, colours: sprites(zoom, tuple(colours.items())))
        patch.setattr(cards, "face", lru_cache(maxsize=8 * 54)(cards.face))
        yield
