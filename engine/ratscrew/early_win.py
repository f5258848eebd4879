"""The end of a game that was stopped sooner than its rules would have stopped it."""

from dataclasses import asdict, dataclass
from functools import partial

from ratscrew import fields


@dataclass(frozen=True)
class EarlyWin:
    """An early win says that `seat` won as soon as pile number `pile` was taken, counting from 1."""

    seat: int
    pile: int

    @classmethod
    def read(cls, value: object, seats: int) -> "EarlyWin":
        """Read the ending from a mapping as `as_dict` gives, for a table of `seats`. Raises FieldError."""
        given = fields.table(value, ("seat", "pile"))
        return cls(
            fields.required(given, "seat", partial(fields.whole, low=1, high=seats)),
            fields.required(given, "pile", partial(fields.whole, low=1, high=10**9)),
        )

    def as_dict(self) -> dict[str, object]:
        """Return the ending as plain JSON values."""
        return asdict(self)
