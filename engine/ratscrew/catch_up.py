"""How a game for points evens people out: by points, and never by time."""

from dataclasses import asdict, dataclass
from functools import partial

from ratscrew import fields

_LIMITS = {"later_hand_ms": (0, 3_600_000), "points_behind": (1, 1_000_000), "top_multiplier": (1, 100)}


@dataclass(frozen=True)
class CatchUp:
    """A catch-up rule says what a later hand scores, and what trailing is worth.

    With the defaults, neither is worth anything.
    """

    later_hand_ms: int = 0
    """Every other hand that lands less than this long after the winning one scores one card."""
    points_behind: int = 1
    """Each time that a seat is this far behind the leader, one is added to its multiplier."""
    top_multiplier: int = 1

    @classmethod
    def read(cls, value: object) -> "CatchUp":
        """Read the rule from a mapping such as `as_dict` gives. Raises FieldError."""
        given = fields.table(value, _LIMITS)
        found = {
            name: fields.optional(given, name, partial(fields.whole, low=low, high=high))
            for name, (low, high) in _LIMITS.items()
        }
        return cls(**{name: number for name, number in found.items() if number is not None})

    def as_dict(self) -> dict[str, object]:
        """Return the rule as plain JSON values."""
        return asdict(self)

    def multiplier(self, points: int, leading_points: int) -> int:
        """Return the number that a seat's scores are multiplied by, when it has `points`."""
        return min(self.top_multiplier, 1 + (leading_points - points) // self.points_behind)
