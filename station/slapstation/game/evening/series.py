"""Best of three or five. It is kept by seat, so that nobody has to sign in for it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from slapstation.game.players import Profile
from slapstation.game.roster import Seating

LENGTHS = (3, 5)


@dataclass(frozen=True)
class Contender:
    """The player or the bot at one seat of a series. If it has neither, it is a guest."""

    player: Profile | None = None
    bot: str | None = None
    handicap_ms: int = 0


def contenders_in(seating: Seating) -> dict[int, Contender]:
    return {
        seat: Contender(occupant.person.chosen, None, occupant.person.handicap_ms)
        if occupant.person
        else Contender(bot=occupant.bot)
        for seat, occupant in seating.items()
    }


@dataclass(frozen=True)
class Series:
    """A grudge match. With more than two players, it goes on until one of them has enough wins."""

    best_of: int
    results: tuple[tuple[str, int], ...] = ()
    """The id of each game, and the seat that won it."""
    seats: Mapping[int, Contender] = field(default_factory=dict)
    is_crowned: bool = False
    """Whether its ceremony has been held."""

    @property
    def winner(self) -> int | None:
        needed = self.best_of // 2 + 1
        return next((seat for _game, seat in self.results if self.wins(seat) >= needed), None)

    def wins(self, seat: int) -> int:
        return sum(winner == seat for _game, winner in self.results)

    def won_by(self, seat: int, game: str) -> Self:
        return self if self.winner else replace(self, results=(*self.results, (game, seat)))

    def without_game(self, game: str) -> Self:
        series = replace(self, results=tuple(result for result in self.results if result[0] != game))
        return series if series.winner else replace(series, is_crowned=False)
