"""What a finished game or drill leaves behind, to be shown and signed."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar

from ratscrew import Card, Record
from slapstation.game.drill_sheet import DrillSheet
from slapstation.game.notes import Notes
from slapstation.game.roster import Seating
from slapstation.game.scoring import Category, Score, scores_of
from slapstation.game.tally import Tally


@dataclass(frozen=True, eq=False)
class GameResult:
    """A finished game that somebody won."""

    record: Record
    tally: Tally
    winner: int
    seating: Seating
    """Who played."""
    next_bot: str | None = None
    """The next opponent of a lone player who has just climbed the ladder."""
    may_sign: Set[int] = frozenset()
    """The seats that a person had at the end."""
    new_bests_ns: Mapping[int, int] = field(default_factory=dict)
    """By seat, the reaction of each player who has just beaten their own best."""
    own_scene_mode: ClassVar[str] = ""

    @cached_property
    def scores(self) -> dict[int, list[Score]]:
        return scores_of(self.record, self.tally)

    @property
    def game_id(self) -> str:
        return Notes.id_of(self.record)

    @property
    def notes(self) -> Notes:
        return Notes.of(self.record)


@dataclass(frozen=True)
class DrillResult:
    """A finished drill."""

    own_scene_mode: str
    """The id of the mode that "Rematch" starts again."""
    cards: Sequence[Card]
    sheets: dict[int, DrillSheet]
    """A sheet for everybody who was at the table, the best first."""
    tie_ns: int
    game_id: ClassVar[str] = ""
    new_bests_ns: ClassVar[Mapping[int, int]] = {}
    notes: Notes = field(default_factory=Notes)
    """These have its id and its players, once it has been saved."""

    @property
    def may_sign(self) -> Set[int]:
        return self.scores.keys()

    @property
    def scores(self) -> dict[int, list[Score]]:
        return {
            seat: [Score(Category.DRILL, sheet.score_ns, self.tie_ns)]
            for seat, sheet in sorted(self.sheets.items())
            if sheet.counts
        }
