"""A USB cable from an emulated Pico to a pseudo-terminal, which pyserial opens like any port."""

import os
import select
from contextlib import suppress

from slaplab.simulation.cable import read_all
from slaplab.simulation.rp2040js import Pico


class PicoCable:
    """The computer's serial driver, between an enumerated Pico and the port at `path`."""

    def __init__(self, pico: Pico) -> None:
        import tty  # Windows has none, and must still be able to import the benchmarks that can do without.

        self._pico = pico
        self._is_open = False
        self._unread = b""
        self._master, slave = os.openpty()
        tty.setraw(slave)  # Or it would echo the Pico's bytes back to it.
        os.set_blocking(self._master, False)
        self.path = os.ttyname(slave)
        os.close(slave)

    @property
    def is_plugged_in(self) -> bool:
        return self._master >= 0

    def run(self, until_ns: int) -> None:
        self._follow_dtr()
        self._pico.write(read_all(self._master))
        self._unread += self._pico.run(until_ns)
        if not self._is_open:
            self._unread = b""
        with suppress(BlockingIOError):
            self._unread = self._unread[os.write(self._master, self._unread) :]

    def _follow_dtr(self) -> None:
        """A pseudo-terminal has no DTR line, but it is hung up for as long as nobody has it open."""
        poll = select.poll()
        poll.register(self._master, select.POLLHUP)
        is_open = not poll.poll(0)
        if is_open and not self._is_open:
            self._pico.open_port()
        elif self._is_open and not is_open:
            self._pico.close_port()
        self._is_open = is_open

    def close(self) -> None:
        """Pull the plug."""
        if self.is_plugged_in:
            os.close(self._master)
            self._master = -1
