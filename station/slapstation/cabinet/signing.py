"""Puts players' names on games and drills, and notices when they have beaten their own best."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from ratscrew import Record
from slapstation.cabinet.organiser import Organiser
from slapstation.game.notes import Notes
from slapstation.game.placings import own_reactions_ns
from slapstation.game.presence import people_at_end
from slapstation.game.results import DrillResult, GameResult
from slapstation.game.roster import Person, Roster
from slapstation.game.tally import Tally
from slapstation.store.store import Store


class Signing:
    """Joins the people in the roster to the results that they played for."""

    def __init__(self, store: Store, roster: Roster, organiser: Organiser) -> None:
        self._store, self._roster, self._organiser = store, roster, organiser

    def with_names(self, notes: Notes, seats: Collection[int]) -> Notes:
        """With the names of whoever is now at these seats, and no others."""
        people = self._roster.seating.people
        return notes.signed_by(
            {seat: each.chosen for seat, each in people.items() if each.chosen and seat in seats}
        )

    def with_new_bests(self, result: GameResult, seats: Collection[int]) -> GameResult:
        """Ask before the ledger has heard of these seats' game."""
        beaten = dict(result.new_bests_ns)
        for seat in seats:
            known = self._store.scores.ledger.known.get(self._roster.seating.ids.get(seat, ""))
            best_ns = own_reactions_ns(result.record, result.tally, seat).best_ns
            if known and known.best_ns and best_ns and best_ns < known.best_ns:
                beaten[seat] = best_ns
        return replace(result, new_bests_ns=beaten)

    def sign(
        self, result: GameResult | DrillResult, players: Mapping[int, Person]
    ) -> GameResult | DrillResult:
        """`players` are as they were before this result, which their seats won or lost as guests."""
        self._organiser.welcome(players.values())
        for seat, player in players.items():
            guest = self._roster.seating.people[seat]
            streak = player.streak + guest.streak if guest.streak else 0
            if isinstance(result, DrillResult):
                streak = player.streak or guest.streak
            handicap_ms = guest.handicap_ms or player.handicap_ms
            self._roster.seat(seat, replace(player, handicap_ms=handicap_ms, streak=streak, rung=guest.rung))
        if isinstance(result, DrillResult):
            result = self.save_drill(result, players.keys())
            self._organiser.played("", players, self._roster.seating.people)
            return result
        notes = Notes.of(result.record)
        newly_signed = self.with_names(notes, players.keys()).profiles
        record = notes.signed_by(notes.profiles | newly_signed).onto(result.record)
        result = self.with_new_bests(replace(result, record=record), players.keys())
        self._store.games.save(record)
        self._organiser.signed(notes.id, players)
        return result

    def save_drill(self, result: DrillResult, seats: Collection[int]) -> DrillResult:
        """A drill is saved before guests have signed for it, so that they still can after a power cut."""
        if not seats:
            return result
        signed = self.with_names(Notes(), seats).profiles
        result = self._store.games.save_drill(result, result.notes.signed_by(result.notes.profiles | signed))
        self._organiser.welcome(self._roster.seating.people[seat] for seat in signed)
        return result

    def close(self) -> None:
        """Note that everybody has had their chance to sign."""
        if self._store.tonight.bookmark.is_signing_open:
            self._store.tonight.note(is_signing_open=False)

    def take_up(self, seats: int) -> GameResult | DrillResult | None:
        """Return the last run's last result and seat its players, if a guest who scored has yet to sign."""
        bookmark, games = self._store.tonight.bookmark, self._store.games
        if not bookmark.is_signing_open:
            return None
        roster = Roster()
        result: GameResult | DrillResult | None
        if won := games.read_ending(bookmark.game):
            result = _result_of(*won, roster)
        elif result := games.read_drill(bookmark.game):
            signed = result.notes.profiles
            roster.seat_only(
                {seat: Person().signed_in_as(signed.get(seat)) for seat in result.sheets}, keeping_bots=False
            )
        else:
            return None
        unsigned = (result.may_sign & result.scores.keys()) - result.notes.names.keys()
        if not unsigned or max(roster.seating) > seats:  # The cabinet may have been rebuilt since.
            return None
        self._roster.reseat(roster.seating)
        self._organiser.took_up(bookmark.game)
        return result


def _result_of(record: Record, places: Mapping[int, int], roster: Roster) -> GameResult:
    """Work a stored game's result out again, and leave `roster` as it was on the podium."""
    _outcome, events = record.replay()
    tally, (winner, *_others) = Tally(record, events), places
    roster.reseat_as_in(record)
    roster.count_win(winner, Notes.id_of(record))
    result = GameResult(record, tally, winner, roster.seating, may_sign={*people_at_end(record)})
    roster.dismiss_opponent()
    return result
