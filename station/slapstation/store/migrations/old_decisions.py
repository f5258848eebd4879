"""Decisions of format 1, which were numbered and named players by their initials.

They bear only on records that have no ids of their own. Nothing makes new ones, but an upgrade's one clear.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from msgspec import Struct

from slapstation.game.notes import Notes
from slapstation.game.players import Name, Profile
from slapstation.game.rulings import Decision, Remove, Void
from slapstation.store.documents import Count, Text

_TAKES_BACK = {"restore player": "remove player", "reinstate game": "void game"}


class SeasonEnded(Struct, frozen=True, tag_field="decided", tag="clear scores"):
    """A clear of the scores of every season before `season`, and of those of `records`."""

    season: Count
    records: frozenset[Text] = frozenset()
    """These are records whose own season would let them through, such as another cabinet's."""


class NumberedRuling(Struct, frozen=True, order=True):
    """A ruling on a player's `name`, or on a `game`."""

    number: Count
    decided: Literal["rename player", "remove player", "restore player", "void game", "reinstate game"]
    name: Name = ""
    to: Name = ""
    game: Text = ""

    @property
    def subject(self) -> str:
        return self.name or self.game

    @property
    def removed_player(self) -> Profile:
        """Whoever signed with the same initials afterwards is another player."""
        return Profile(f"{self.name}#{self.number}", self.name)


class OldDecisions:
    """The outcome of a folder's format 1 decisions."""

    def __init__(self, numbered: Sequence[NumberedRuling] = (), clears: Sequence[SeasonEnded] = ()) -> None:
        self._clears = clears
        self.season = max((clear.season for clear in clears), default=0)
        self.cleared = {record for clear in clears for record in clear.records}
        self.standing: list[NumberedRuling] = []
        """The renames, removals and voidings that were not taken back, in order."""
        for ruling in sorted(numbered):
            if ruling.decided in _TAKES_BACK:
                undone = _TAKES_BACK[ruling.decided], ruling.subject
                self.standing = [each for each in self.standing if (each.decided, each.subject) != undone]
            else:
                self.standing.append(ruling)

    def including(self, clear: SeasonEnded) -> "OldDecisions":
        return OldDecisions(self.standing, [*self._clears, clear])

    def already_include(self, clear: SeasonEnded) -> bool:
        return clear.season <= self.season and clear.records <= self.cleared

    def as_decisions(self) -> Iterator[Decision]:
        """Yield the removals and voidings with ids, so that the host can still undo them."""
        for each in self.standing:
            if each.decided != "rename player":
                ruling = Void(each.game) if each.game else Remove(each.removed_player)
                yield Decision(f"{each.number} {each.subject}", each.number, ruling)

    def player_who_signed(self, name: str, creature: str, after_number: int) -> Profile:
        """Return whom a name stands for, if it was signed with no id after the ruling of that number."""
        for ruling in self.standing:
            if ruling.number > after_number and ruling.name == name:
                if ruling.decided == "remove player":
                    return replace(ruling.removed_player, creature=creature)
                name = ruling.to
        return Profile(name, name, creature)

    def with_ids(self, notes: Notes) -> Notes:
        """Return the same notes, with an id for every name."""
        identified = {
            seat: self.player_who_signed(profile.name, profile.creature, notes.rulings)
            for seat, profile in notes.profiles.items()
            if seat not in notes.players
        }
        return notes.signed_by(notes.profiles | identified)
