"""A USB cable from a simulated chip to a pseudo-terminal, which pyserial opens like any port."""

import os
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from ratscrew.units import MS
from slaplab.simulation.simavr import Chip

_STEP_NS = 1 * MS  # A full-speed USB frame.


@dataclass(frozen=True)
class Bridge:
    """A USB serial chip, which holds the board's bytes for a time or until it has a packet's worth."""

    delay_ns: int = 0
    packet: int = 1


BRIDGES = {"16U2": Bridge(4 * MS), "FTDI": Bridge(16 * MS), "CH340": Bridge(1 * MS, packet=32)}


def read_all(master: int) -> bytes:
    """Return all that has been written to a pseudo-terminal that does not block.

    The kernel passes each write on in its own time, and waits for that only when a read finds nothing.
    """
    written = b""
    with suppress(OSError):  # There is no more, or nobody has the port open.
        while more := os.read(master, 4096):
            written += more
    return written


class Cable:
    """A simulated USB cable, which carries bytes between the chip and a pseudo-terminal."""

    def __init__(self, chip: Chip, bridge: Bridge = BRIDGES["16U2"]) -> None:
        import tty  # Windows has none, and must still be able to import the benchmarks that can do without.

        self.chip = chip
        self.mangle: Callable[[bytes], bytes] = bytes
        """Applied to the bytes going each way."""
        self.heard_ns = 0
        """When the host last wrote."""
        self._bridge = bridge
        self._on_the_way: deque[tuple[int, bytes]] = deque()
        self._held = b""
        self.master, self._slave = os.openpty()
        tty.setraw(self._slave)  # Or it would echo the board's bytes back to it.
        os.set_blocking(self.master, False)
        self.path = os.ttyname(self._slave)

    def run(self, until_ns: int) -> None:
        while self.chip.now_ns < until_ns:
            if written := read_all(self.master):
                self.chip.write(self.mangle(written))
                self.heard_ns = self.chip.now_ns
            sent = self.chip.run(min(until_ns, self.chip.now_ns + _STEP_NS))
            self._on_the_way.append((self.chip.now_ns + self._bridge.delay_ns, self.mangle(sent)))
            while self._on_the_way and self._on_the_way[0][0] <= self.chip.now_ns:
                self._held += self._on_the_way.popleft()[1]
            if ready := len(self._held) - len(self._held) % self._bridge.packet:
                with suppress(BlockingIOError):  # Nobody is reading, and a bridge would drop them too.
                    os.write(self.master, self._held[:ready])
                self._held = self._held[ready:]

    def close(self) -> None:
        """Pull the plug."""
        if self.master >= 0:
            os.close(self.master)
            os.close(self._slave)
            self.master = -1
