"""A knock-out tournament. Each round is drawn when the last one ends, from whoever is left."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import cycle
from math import ceil
from typing import NamedTuple, Self

from ratscrew.cards import MAX_SEATS, MIN_SEATS

LEAST_PLAYERS, MOST_PLAYERS = 3, 32


class Shape(NamedTuple):
    """The sizes of one round's heats, and how many players go through from each."""

    sizes: tuple[int, ...]
    """The largest is first. A heat of one is a bye."""
    through: int

    @property
    def games(self) -> int:
        return sum(size > 1 for size in self.sizes)


def shape_of(players: int, seats: int) -> Shape:
    if players <= seats:
        return Shape((players,), through=1)
    if seats == 2:
        # All the byes come at once and leave a power of two, so that nobody needs a second one.
        byes = 2 ** (players - 1).bit_length() - players
        return Shape((2,) * ((players - byes) // 2) + (1,) * byes, through=1)
    heats = ceil(players / seats)
    smallest, larger = divmod(players, heats)
    # The better half go through, or more if they would still all fit in the final.
    through = max(smallest // 2, min(smallest - 1, seats // heats))
    return Shape((smallest + 1,) * larger + (smallest,) * (heats - larger), through)


def shapes_from(players: int, seats: int) -> list[Shape]:
    """Return every round's shape, if everybody turns up."""
    shapes = []
    while players > 1:
        shapes.append(shape := shape_of(players, seats))
        players = len(shape.sizes) * shape.through
    return shapes


@dataclass(frozen=True)
class Heat:
    """One game of a round. From its deal to its end, nothing changes who is in it."""

    players: tuple[str, ...]
    """The players, in the order of their seats."""
    through: int
    finish: tuple[str, ...] = ()
    """The same players, best first, once it has been played."""
    game: str = ""
    """The id of its record, once it has been dealt."""
    gone: tuple[str, ...] = ()
    """Those who walked off or were withdrawn during it. They cannot go through."""
    level: tuple[str, ...] = ()
    """Those who shared a place with the one before them in `finish`."""

    @property
    def is_in_play(self) -> bool:
        return bool(self.game) and not self.finish

    @property
    def is_walkover(self) -> bool:
        """Whether it is a bye, or so many have left it that the rest go through."""
        return not self.finish and len(self.players) <= self.through

    @property
    def is_to_play(self) -> bool:
        return not self.finish and not self.is_walkover

    @property
    def has_begun(self) -> bool:
        return bool(self.game or self.finish)

    @property
    def in_order(self) -> list[str]:
        """The players, best first once it has been played. Anybody who had gone is at the end."""
        return sorted(self.finish, key=self.gone.__contains__) or list(self.players)

    @property
    def still_in(self) -> tuple[str, ...]:
        if not self.finish:
            return self.players
        return tuple(player for player in self.finish if player not in self.gone)[: self.through]


Round = tuple[Heat, ...]


@dataclass(frozen=True)
class Tournament:
    """A bracket, as far as it has been drawn."""

    seats: int
    rounds: tuple[Round, ...]
    """The rounds that have been drawn. The last is being played."""
    withdrawn: tuple[str, ...] = ()
    is_crowned: bool = False
    """Whether its ceremony has been held."""

    @classmethod
    def drawn(cls, players: Sequence[str], seats: int) -> Self:
        """`players` are in the order of the lots that they drew."""
        return cls(seats, (_draw(players, seats),))

    def check(self) -> None:
        """Raises ValueError for a stored one that cannot be played."""
        if not (self.rounds and MIN_SEATS <= self.seats <= MAX_SEATS and all(map(_is_sound, self.rounds))):
            raise ValueError("the heats do not fit their seats or their finishes")
        if not (self.champion or self.to_play):
            raise ValueError("the tournament has neither a champion nor a heat to play")

    # How it stands.

    @cached_property
    def entrants(self) -> tuple[str, ...]:
        in_heats = (player for heats in self.rounds for heat in heats for player in heat.players)
        return tuple(dict.fromkeys([*in_heats, *self.withdrawn]))

    @cached_property
    def still_in(self) -> tuple[str, ...]:
        in_heats = (player for heat in self.rounds[-1] for player in heat.still_in)
        return tuple(player for player in in_heats if player not in self.withdrawn)

    @property
    def champion(self) -> str | None:
        return self.still_in[0] if len(self.still_in) == 1 and not self.in_play else None

    @property
    def podium(self) -> dict[str, int]:
        """The place of the champion, and of those whom they beat in the final, if one was played.

        The host decides a heat by naming who goes through, which leaves the others level.
        """
        if self.champion is None:
            return {}
        final = next(heat for heat in self.rounds[-1] if self.champion in heat.players)
        places = {self.champion: 1}
        for player in (each for each in final.in_order if final.finish and each != self.champion):
            before = list(places)[-1]
            is_level = not final.game or (player in final.level and not {before, player} & set(final.gone))
            places[player] = places[before] if is_level and before != self.champion else len(places) + 1
        return places

    @property
    def to_play(self) -> list[Heat]:
        """This round's heats that have no result yet, with the next first."""
        return [heat for heat in self.rounds[-1] if heat.is_to_play]

    @property
    def in_play(self) -> Heat | None:
        return next((heat for heat in self.rounds[-1] if heat.is_in_play), None)

    @property
    def rounds_to_come(self) -> list[Shape]:
        gone = set(self.withdrawn)
        going_on = sum(min(heat.through, len(set(heat.still_in) - gone)) for heat in self.rounds[-1])
        return shapes_from(going_on, self.seats)

    @property
    def games_left(self) -> int:
        return len(self.to_play) + sum(shape.games for shape in self.rounds_to_come)

    @property
    def last_played(self) -> Heat | None:
        played = [heat for heats in self.rounds for heat in heats if heat.finish]
        return played[-1] if played else None

    @property
    def has_begun(self) -> bool:
        return any(heat.has_begun for heats in self.rounds for heat in heats)

    @property
    def takes_latecomers(self) -> bool:
        """Nobody walks into a final that others have earned."""
        return not self.has_begun or bool(self.rounds_to_come)

    def may_enter(self, player: str) -> bool:
        """Somebody who missed their heat may come back. Somebody who lost it may not."""
        if player in self.entrants:
            return self.takes_latecomers and player in self.withdrawn
        return self.takes_latecomers and len(self.entrants) < MOST_PLAYERS

    def byes_of(self, player: str) -> int:
        return sum(heat.is_walkover and player in heat.players for heats in self.rounds for heat in heats)

    def heat_of(self, game: str) -> Heat | None:
        return next((heat for heats in self.rounds for heat in heats if game and heat.game == game), None)

    # Heats. Whatever does not fit the bracket as it stands leaves it as it is.

    def dealt(self, players: Collection[str], game: str) -> Self:
        heat = self._waiting_heat_of(players)
        return self._with_heat(heat, replace(heat, game=game)) if heat else self

    def finished(
        self, finish: Sequence[str], walked_off: Collection[str] = (), level: Iterable[str] = ()
    ) -> Self:
        """The heat in play ended in this order. If it was abandoned or all walked off, it is called again."""
        heat = self.in_play
        if heat is None:
            return self
        gone = tuple(player for player in finish if player in walked_off or player in self.withdrawn)
        played = self._with_heat(heat, replace(heat, finish=tuple(finish), gone=gone, level=tuple(level)))
        if set(finish) != set(heat.players) or set(finish) <= set(walked_off) or not played.still_in:
            return self._with_heat(heat, self._to_play_again(heat))._with_next_round()
        withdrawn = tuple(player for player in self.withdrawn if player not in gone)  # They are simply out.
        return replace(played, withdrawn=withdrawn)._with_next_round()

    def decided(self, finish: Sequence[str]) -> Self:
        """These players' heat is settled in this order, with no game."""
        heat = self._waiting_heat_of(finish)
        return self._with_heat(heat, replace(heat, finish=tuple(finish)))._with_next_round() if heat else self

    def without_game(self, game: str) -> Self:
        """Have this game's heat played again. That is too late once a later round has begun."""
        heat, rounds = self.heat_of(game), self.rounds
        if heat is None or heat.is_in_play:
            return self
        while heat not in rounds[-1]:
            if any(later.has_begun for later in rounds[-1]):
                return self
            rounds = rounds[:-1]
        earlier = replace(self, rounds=rounds, is_crowned=False)
        # Whoever joined a round that is now undrawn keeps their place.
        already_in = _players_in(rounds[-1])
        newcomers = [Heat((each,), through=1) for each in self.still_in if each not in already_in]
        reopened = earlier._with_heat(heat, self._to_play_again(heat))
        return reopened._with_round([*reopened.rounds[-1], *newcomers])._with_next_round()

    # Players and seats.

    def without(self, players: Iterable[str]) -> Self:
        """Withdraw these players, unless that would leave nobody."""
        gone = tuple(player for player in players if player in self.still_in)
        if len(gone) >= len(self.still_in):
            return self
        fewer = replace(self, withdrawn=self.withdrawn + gone)
        heats = [heat if heat.has_begun else fewer._to_play_again(heat) for heat in self.rounds[-1]]
        return fewer._with_round(heats)._with_next_round()

    def with_latecomer(self, player: str) -> Self:
        """Give a player a free seat in the round that is being played or, if there is none, a bye."""
        if not self.may_enter(player):
            return self
        back = replace(self, withdrawn=tuple(other for other in self.withdrawn if other != player))
        if player in _players_in(self.rounds[-1]):
            return back
        if not self.has_begun:
            return replace(back, rounds=(_draw([*self.still_in, player], self.seats),), is_crowned=False)
        waiting = (heat for heat in self.rounds[-1] if not heat.has_begun)
        with_room = [heat for heat in waiting if len(heat.players) < self.seats]
        if not with_room:
            return back._with_round([*self.rounds[-1], Heat((player,), through=1)])
        smallest = min(with_room, key=lambda heat: len(heat.players))
        return back._with_heat(smallest, replace(smallest, players=(*smallest.players, player)))

    def at_seats(self, seats: int) -> Self:
        """Fit a cabinet with this many seats. A heat that is too large is split, and nobody is left out."""
        heats: list[Heat] = []
        for heat in self.rounds[-1]:
            is_too_large = heat.is_to_play and not heat.has_begun and len(heat.players) > seats
            heats += _draw(heat.players, seats) if is_too_large else [heat]
        return replace(self._with_round(heats), seats=seats)

    def as_drawn(self, heats: Round) -> Self:
        """The round that is about to begin has these heats, if they are of the same players."""
        waiting = self.rounds[-1]
        is_same = _is_sound(heats) and _players_in(heats) == _players_in(waiting)
        has_begun = any(heat.has_begun for heat in (*heats, *waiting))
        return self._with_round(heats) if is_same and not has_begun else self

    def _waiting_heat_of(self, players: Collection[str]) -> Heat | None:
        waiting = (heat for heat in self.to_play if not heat.has_begun)
        return next((heat for heat in waiting if sorted(heat.players) == sorted(players)), None)

    def _to_play_again(self, heat: Heat) -> Heat:
        return Heat(tuple(player for player in heat.players if player not in self.withdrawn), heat.through)

    def _with_heat(self, old: Heat, new: Heat) -> Self:
        return self._with_round([new if heat == old else heat for heat in self.rounds[-1]])

    def _with_round(self, heats: Iterable[Heat]) -> Self:
        return replace(self, rounds=(*self.rounds[:-1], tuple(heat for heat in heats if heat.players)))

    def _with_next_round(self) -> Self:
        if self.to_play or len(self.still_in) < 2:
            return self.at_seats(self.seats)  # A heat that is to be played again may have had more seats.
        # Those who have had the fewest byes come last, where the next ones are.
        players = sorted(self.still_in, key=self.byes_of, reverse=True)
        return replace(self, rounds=(*self.rounds, _draw(players, self.seats)))


def _players_in(heats: Round) -> set[str]:
    return {player for heat in heats for player in heat.players}


def _is_sound(heats: Round) -> bool:
    return len(_players_in(heats)) == sum(len(heat.players) for heat in heats) and all(
        0 < len(heat.players) <= MAX_SEATS
        and 0 < heat.through < MAX_SEATS
        and (not heat.finish or sorted(heat.finish) == sorted(heat.players))
        for heat in heats
    )


def _draw(players: Sequence[str], seats: int) -> Round:
    """The last in `players` get any byes."""
    shape = shape_of(len(players), seats)
    heats: list[list[str]] = [[] for _size in shape.sizes]
    # Pairs are neighbours, as in any bracket. Larger heats are dealt like cards, which parts heat-mates.
    if seats == 2:
        places = [place for place, size in enumerate(shape.sizes) for _seat in range(size)]
    else:
        places = [place for place, _player in zip(cycle(range(len(heats))), players, strict=False)]
    for place, player in zip(places, players, strict=True):
        heats[place].append(player)
    return tuple(Heat(tuple(heat), shape.through) for heat in heats)
