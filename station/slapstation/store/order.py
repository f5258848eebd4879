"""The order of games, facts and decisions. It is stored in each, so a rebuild finds it again."""

from contextlib import suppress
from datetime import UTC, datetime

from slapstation.game.notes import LAST_ORDER

DATE_IN_ID = "%Y%m%d-%H%M%S"
_NIGHT_GAP_SECONDS = 6 * 3600


def now() -> datetime:
    """Read the wall clock, which may be wrong."""
    return datetime.now(UTC)


def order_after(last: int) -> int:
    """Return an order above `last`. With a right clock it is the time, so two cabinets' games mingle."""
    return min(LAST_ORDER, max(last + 1, int(now().timestamp())))


def order_in_id(record_id: str) -> int:
    """Return the time in a record's file name, which stands for its order if it states none."""
    with suppress(ValueError):
        dealt = datetime.strptime(record_id.rpartition("-")[0], DATE_IN_ID).replace(tzinfo=UTC)
        return max(0, int(dealt.timestamp()))
    return 0


def is_long_ago(order: int) -> bool:
    """Whether the wall clock says that an order is from another night. An order of 0 says nothing."""
    return 0 < order < now().timestamp() - _NIGHT_GAP_SECONDS


def place_of(order: int, record_id: str) -> str:
    """Return text that sorts as the records do. No two records have the same."""
    return f"{order:012} {record_id}"


def order_at(place: str) -> int:
    return int(place.partition(" ")[0])
