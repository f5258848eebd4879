"""The ceremony that ends a tournament or a grudge match."""

from ratscrew import seconds
from slapstation.base.language import _, ngettext
from slapstation.game.evening.competition import Occasion
from slapstation.game.evening.facts import Crowned
from slapstation.game.evening.series import Series
from slapstation.game.evening.tournament import Tournament
from slapstation.scenekit import Ceremony, Intents, PlaySound, View
from slapstation.scenekit.intents import AddFact, PlayFor
from slapstation.screen.podium import Place
from slapstation.show import words
from slapstation.show.awards import Award, Emblem
from slapstation.show.cues import Cue


class Champion(Ceremony):
    """The podium for the winner of a tournament or a series."""

    name = "champion"
    patience_ns = seconds(60)

    def __init__(self, view: View) -> None:
        series, tournament = view.evening.series, view.evening.tournament
        if series and view.occasion is Occasion.SERIES:
            places, note = _of_series(view, series), words.series(series)
            self._crowning = AddFact(Crowned(places[0].seat), Occasion.SERIES)
            # Translators: a match is the best of three or five games.
            title = _("{name} takes the match!")
        else:
            assert tournament
            assert tournament.champion
            places, note = _of_tournament(view, tournament), words.players(len(tournament.entrants))
            self._crowning = AddFact(Crowned(tournament.champion), Occasion.TOURNAMENT)
            title = _("{name} is the champion!")
        super().__init__(view, title.format(name=places[0].name), note, places)

    def open(self, view: View) -> Intents:
        yield PlaySound(Cue.WIN, self.places[0].seat)

    def leave(self, view: View) -> Intents:
        return self._crowning, PlayFor(Occasion.FRIENDLY)


def _of_series(view: View, series: Series) -> list[Place]:
    seats = sorted({*view.seating, *(seat for _game, seat in series.results)}, key=series.wins, reverse=True)
    places = []
    for seat in seats:
        occupant, wins = view.seating.get(seat), series.wins(seat)
        rank = 1 + sum(series.wins(other) > wins for other in seats)
        award = _award(rank, words.wins(wins))
        face = occupant.face if occupant else None
        places.append(Place(rank, seat, words.name_of(seat, occupant), face, str(wins), award))
    return places


def _of_tournament(view: View, tournament: Tournament) -> list[Place]:
    players = list(tournament.podium)[: view.settings.seats]
    sat = next(heat.players for heat in tournament.rounds[-1] if players[0] in heat.players)
    seats = dict(zip(sat, view.seats_with_buttons, strict=False))  # As the final was called.
    if not seats.keys() >= set(players):
        seats = {player: seat for seat, player in enumerate(players, 1)}
    games = [heat for heats in tournament.rounds for heat in heats if heat.game and heat.finish]
    places = []
    for player in players:
        rank = tournament.podium[player]
        won = sum(heat.finish[0] == player and player not in heat.gone for heat in games)
        reason = ngettext("Won {count} game", "Won {count} games", won).format(count=won)
        award = _award(rank, reason if won else _("Well played"))
        name, face = view.names_of([player]), view.person(player).face
        places.append(Place(rank, seats[player], name, face, str(rank), award))
    return places


def _award(rank: int, reason: str) -> Award:
    if rank == 1:
        return Award(Emblem.STAR, _("Champion"), reason)
    return Award(Emblem.ANKH, _("Runner-up") if rank == 2 else _("Contender"), reason)
