"""What a finished game or drill leaves behind, to be shown and signed."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field

from ratscrew import Card, Record
from slapstation.game.drill_sheet import DrillSheet
from slapstation.game.roster import Seating
from slapstation.game.scoring import Category, Score
from slapstation.game.tally import Tally


@dataclass(frozen=True, eq=False)
class GameResult:
    """A finished game that somebody won."""

    record: Record
    tally: Tally
    winner: int
    seating: Seating
    """Who played."""
    scores: dict[int, list[Score]]
    next_bot: str | None = None
    """The next opponent of a lone player who has just climbed the ladder."""
    may_sign: Set[int] = frozenset()
    """The seats that a person had at the end."""
    new_bests_ns: Mapping[int, int] = field(default_factory=dict)
    """For each player who has just beaten their own best reaction."""


@dataclass(frozen=True)
class DrillResult:
    """A finished drill."""

    mode_id: str
    """The mode that "Rematch" starts again."""
    cards: Sequence[Card]
    sheets: dict[int, DrillSheet]
    """A sheet for everybody who was at the table, the best first."""
    tie_ns: int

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
