"""Time is integer nanoseconds everywhere."""

US = 1_000
MS = 1_000_000
SECOND = 1_000_000_000


def us(microseconds: float) -> int:
    """Convert microseconds to nanoseconds."""
    return round(microseconds * US)


def ms(milliseconds: float) -> int:
    """Convert milliseconds to nanoseconds."""
    return round(milliseconds * MS)


def seconds(count: float) -> int:
    """Convert seconds to nanoseconds."""
    return round(count * SECOND)
