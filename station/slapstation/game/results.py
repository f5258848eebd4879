"""What a finished game or drill leaves behind, to be shown and signed."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field

from ratscrew import Record
from slapstation.game.drill import DrillRun, DrillSheet
from slapstation.game.mode import Mode
from slapstation.game.roster import Seating
from slapstation.game.scoring import Category, Score
from slapstation.game.tally import Tally


@dataclass(frozen=True, eq=False)
class GameResult:
    record: Record
    mode: Mode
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
    run: DrillRun
    sheets: dict[int, DrillSheet]
    """For everybody who was at the table, best first."""
    tie_ns: int

    @classmethod
    def of(cls, run: DrillRun, seating: Seating, tie_ns: int) -> "DrillResult":
        sheets = {seat: run.sheets.get(seat, DrillSheet()) for seat in seating.people}
        return cls(run, dict(sorted(sheets.items(), key=lambda entry: entry[1].score_ns)), tie_ns)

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
