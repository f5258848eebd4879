"""Triggers, D-pads and sticks as buttons. Each is an axis, whose position runs from -1 to 1.

Neither the kernel nor SDL says where an axis rests: a stick does so in the middle, and a trigger at -1.
That is worked out while the buttons are set up, and is then part of the button's code.
"""

from collections import Counter
from collections.abc import Collection

from ratscrew.units import MS, SECOND
from slapstation.config.usb import Push, code_of

_THRESHOLDS = {Push.MINUS: (0.6, 0.4), Push.PLUS: (0.6, 0.4), Push.TRIGGER: (0.2, -0.2)}
"""Each goes down at 60% of its travel and comes up at 40%, so trembling at one point is one press."""

FROM_THE_MIDDLE, _FROM_THE_END = (Push.MINUS, Push.PLUS), (Push.TRIGGER,)
_MIDDLE, _END = 0.35, -0.7
_SETTLED_NS = 100 * MS
_FIRST_READING_NS = 3 * SECOND
"""An axis is taken to have been where it was found for this long, which is longer than a hold."""


class Axis:
    """One axis of a pad, whose movements become presses and releases."""

    def __init__(self, number: int, position: float, pushes: Collection[Push] = ()) -> None:
        """Without `pushes`, it is taken to rest wherever it has spent the most time."""
        self._number, self._position, self._pushes = number, position, pushes
        self._moved_ns: int | None = None
        self._rested_ns: Counter[tuple[Push, ...]] = Counter()
        self._down: set[Push] = set()

    def move(self, t_ns: int, position: float) -> list[tuple[int, bool]]:
        """Returns the code of each button that has changed, and whether it is now down.

        Only crossing a threshold is a press, so an axis that is found beyond one presses nothing.
        """
        pushes = self._pushes or self._likely_pushes(t_ns, position)
        changes = []
        for push, (down_at, up_at) in _THRESHOLDS.items():
            sign = -1 if push is Push.MINUS else 1
            before, now = sign * self._position, sign * position
            if push in self._down and (now < up_at or push not in pushes):
                self._down.remove(push)
                changes.append((code_of(self._number, push), False))
            elif push in pushes and push not in self._down and before < down_at <= now:
                self._down.add(push)
                changes.append((code_of(self._number, push), True))
        self._position, self._moved_ns = position, t_ns
        return sorted(changes, key=lambda change: change[1])

    def _likely_pushes(self, t_ns: int, position: float) -> tuple[Push, ...]:
        if self._moved_ns is not None:
            stayed_ns = t_ns - self._moved_ns
        elif _pushes_from(position) == FROM_THE_MIDDLE != _pushes_from(self._position):
            # Until its first report the kernel has an axis at 0, which for many sticks is one end.
            stayed_ns = _SETTLED_NS
        else:
            stayed_ns = _FIRST_READING_NS
        if pushes := _pushes_from(self._position):
            self._rested_ns[pushes] += stayed_ns
        likeliest = self._rested_ns.most_common(1)
        return next((pushes for pushes, rested_ns in likeliest if rested_ns >= _SETTLED_NS), ())


def _pushes_from(rest: float) -> tuple[Push, ...]:
    """The ways in which an axis that rests here can be pushed."""
    if rest < _END:
        return _FROM_THE_END
    return FROM_THE_MIDDLE if abs(rest) < _MIDDLE else ()
