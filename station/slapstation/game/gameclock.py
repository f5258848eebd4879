"""Game time: nanoseconds since the deal, with pauses left out."""


class GameClock:
    """A clock that can be stopped, which turns the cabinet's time into a game's."""

    def __init__(self, start_ns: int, game_ns: int = 0) -> None:
        self._from_ns = start_ns
        self._offset_ns = start_ns - game_ns
        self._stopped_at_ns: int | None = None
        self._earlier_runs: list[tuple[range, int]] = []  # When it ran before, each with its offset.

    @property
    def running(self) -> bool:
        return self._stopped_at_ns is None

    def at(self, t_ns: int) -> int:
        """The game time at `t_ns` on the cabinet's clock."""
        t_ns = max(t_ns, self._from_ns) if self._stopped_at_ns is None else self._stopped_at_ns
        return t_ns - self._offset_ns

    def counts(self, t_ns: int) -> bool:
        """False for a stamp that fell in a pause, however late it is delivered."""
        return self.running and t_ns >= self._from_ns

    def was_at(self, t_ns: int) -> int | None:
        """The game time at a stamp that may be from before the last pause. None if it fell in a pause."""
        if self.counts(t_ns):
            return self.at(t_ns)
        return next(
            (t_ns - offset_ns for run, offset_ns in reversed(self._earlier_runs) if t_ns in run), None
        )

    def stop(self, t_ns: int) -> None:
        if self.running:
            self._stopped_at_ns = max(t_ns, self._from_ns)
            self._earlier_runs.append((range(self._from_ns, self._stopped_at_ns), self._offset_ns))

    def skip(self, duration_ns: int) -> None:
        """Move game time on, though the clock is stopped."""
        self._offset_ns -= duration_ns

    def start(self, t_ns: int) -> None:
        if self._stopped_at_ns is not None:
            self._offset_ns += t_ns - self._stopped_at_ns
            self._from_ns, self._stopped_at_ns = t_ns, None
