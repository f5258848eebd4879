"""The link to the button board. It finds the board, and finds it again when it has been away."""

import secrets
import time
from collections.abc import Callable, Set
from contextlib import suppress
from dataclasses import dataclass, replace

from ratscrew.units import MS, SECOND
from slapstation.base.advice import command
from slapstation.base.clock import Clock
from slapstation.base.errors import UserError
from slapstation.base.language import N_, _
from slapstation.config.settings import Settings, Switch
from slapstation.devices.board import ports, protocol
from slapstation.devices.board.conversation import Conversation
from slapstation.devices.source import Reading, Source

HELLO_WITHIN_NS = 4 * SECOND
"""Opening the port resets the board, and its bootloader takes a second or two."""
SILENT_NS = 300 * MS
_LOOK_EVERY_NS = 500 * MS

UNPLUGGED = N_("The button board is unplugged. Plug it back in to play on")
SILENT = N_("The button board has gone silent. Check its cable, or replug it")
RESTARTING = N_("The button board is starting up")


@dataclass
class _Candidate:
    port: ports.Port
    talk: Conversation
    working_ns: int
    """When it was opened, or last seen working."""


class BoardLink(Source):
    """The button board's buttons, and its `Lamps` too. Call `connect` before anything else."""

    def __init__(
        self, settings: Settings, clock: Clock, find_ports: Callable[[], list[str]] = ports.likely_ports
    ) -> None:
        self._port = ""
        self.tie_ns = settings.board.skew_ns
        self._settings = settings
        self._wired = frozenset(settings.switches)
        self._clock = clock
        self._find_ports = find_ports
        self._lines: dict[str, _Candidate] = {}
        self._problems: dict[str, str] = {}
        self._connected = False
        self._looked_ns: int | None = None
        self._lit: Set[int] = frozenset()
        self._isolated: Set[Switch] = frozenset()

    @property
    def name(self) -> str:
        if not self._port:
            return _("button board")
        return _("button board on {port} (simulated figure)").format(port=self._port)

    def connect(self, pause: Callable[[], object] = lambda: time.sleep(0.005)) -> None:
        """Wait until the board is stamping presses. Raises UserError if it will not be."""
        self._look(self._clock())
        while self._lines:
            if not self._exchange().trouble:
                self._connected = True
                return
            pause()
        raise UserError("\n".join(self._problems.values()) or ports.NO_BOARD)

    def poll(self) -> Reading:
        now_ns = self._clock()
        if not any(line.talk.understood for line in self._lines.values()):
            self._look(now_ns)
        return self._exchange()

    def isolate(self, switches: Set[Switch]) -> None:
        self._isolated = switches

    def light(self, seats: Set[int]) -> None:
        """Light these seats' lamps, with the next ping."""
        self._lit = seats

    def _look(self, now_ns: int) -> None:
        if self._looked_ns is not None and now_ns - self._looked_ns < _LOOK_EVERY_NS:
            return
        self._looked_ns, self._problems = now_ns, {}
        named = self._settings.board.port
        if named != "auto":
            self._open(named, now_ns)
        # A named port is the only one tried, unless the board has left it and may be back as another.
        if named == "auto" or (self._connected and named not in self._lines):
            self._problems.pop(named, None)
            for path in self._find_ports():
                self._open(path, now_ns)

    def _open(self, path: str, now_ns: int) -> None:
        try:
            if path not in self._lines:
                talk = Conversation(self._settings.board.skew_ns, secrets.randbits(32))
                self._lines[path] = _Candidate(ports.Port(path), talk, now_ns)
        except UserError as error:
            self._problems[path] = str(error)

    def _exchange(self) -> Reading:
        for line in list(self._lines.values()):
            talk, restarts = line.talk, line.talk.restarts
            try:
                talk.receive(line.port.read(), self._clock())
                line.port.write(talk.to_send(self._clock(), self._lit, self._isolated))
            except OSError:
                self._drop(line)
                continue
            now_ns = self._clock()
            live = talk.watermark_ns is not None and now_ns - talk.watermark_ns < SILENT_NS
            if live or talk.restarts != restarts:
                line.working_ns = now_ns
            if problem := self._problem(line, now_ns):
                self._problems[line.port.path] = problem
                self._drop(line)  # Opening it again will reset the board.
            elif talk.understood:
                for other in [other for other in self._lines.values() if other is not line]:
                    self._drop(other)
                self._port = line.port.path
                self.tie_ns = talk.tie_ns
                trouble = None if live else RESTARTING if talk.watermark_ns is None else SILENT
                return replace(talk.take(self._wired), trouble=trouble)
        trouble = SILENT if self._lines else next(iter(self._problems.values()), UNPLUGGED)
        return Reading([], 0, trouble=trouble)

    def _problem(self, line: _Candidate, now_ns: int) -> str | None:
        hello, path, flash = line.talk.hello, line.port.path, f"run {command('flash')}"
        if hello and hello.version > protocol.VERSION:
            newer = f"speaks protocol {hello.version}, and this program knows only {protocol.VERSION}"
            return f"the board on {path} {newer}; update Slapstation, or {flash}"
        if hello and (not line.talk.understood or hello.buttons < len(protocol.SWITCHES)):
            return f"the board on {path} has firmware that this program cannot use; {flash}"
        if now_ns - line.working_ns < HELLO_WITHIN_NS:
            return None
        if hello:
            return f"the board on {path} said hello, but does not answer; try another USB cable"
        if line.talk.bytes_before_hello:
            return f"the board on {path} is running some other firmware; {flash}"
        return f"nothing on {path} said hello; if that is the button board, {flash}"

    def _drop(self, line: _Candidate) -> None:
        line.port.close()
        del self._lines[line.port.path]

    def close(self) -> None:
        for line in list(self._lines.values()):
            with suppress(OSError):
                line.port.write(line.talk.to_send(self._clock(), set(), set(), at_once=True))
            self._drop(line)
