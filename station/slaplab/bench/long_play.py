"""A long game and a long night, which show any work in a frame that grows with them.

Each is hurried to near its end, inside a `hurrying` block, and the rest is played as usual.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager

from ratscrew import Button, Rules, ms, seconds
from slaplab.simulation import tour
from slapstation.scenekit.ceremony import DEAF_NS
from slapstation.testing.virtual import VirtualCabinet

Hurrying = Callable[[], AbstractContextManager[object]]

GAME_MINUTES = 40
"""About what four people take to play to the last card."""


def long_game(cabinet: VirtualCabinet, hurrying: Hurrying) -> Iterator[str]:
    tour.deal_so_that(cabinet, "2c", Rules(minutes=GAME_MINUTES))
    cabinet.wait(seconds(1))
    with hurrying():
        _play_until(cabinet, seconds(GAME_MINUTES * 60 - 20))
    cabinet.play_out()
    cabinet.wait(DEAF_NS + ms(200))
    yield "a long game"
    cabinet.press(1, Button.FLIP)
    cabinet.wait(seconds(1))
    yield "a long game: figures"


def _play_until(cabinet: VirtualCabinet, game_ns: int) -> None:
    """Everybody slaps every pattern. Whoever has the fewest cards is first, so that nobody wins."""
    inside, match = cabinet.inside, cabinet.inside.match
    while match.referee.now_ns < game_ns:
        assert not match.won
        if match.rules.patterns_in(match.table.pile):
            for place, seat in enumerate(sorted(match.table.seats, key=match.table.count)):
                inside.plan(seat, Button.SLAP, cabinet.now_ns + ms(50 * place))
        elif match.table.turn:
            inside.plan(match.table.turn, Button.FLIP, cabinet.now_ns + ms(300))
        inside.frame(cabinet.now_ns + ms(350))
        inside.frame(cabinet.now_ns + ms(550))
