"""Logic-analyser traces in the Value Change Dump format. A wire at 0 is a closed switch."""

import io
import re
from array import array
from collections.abc import Iterable, Iterator, Mapping, Set
from fractions import Fraction
from itertools import cycle

from vcd.writer import VCDWriter

from ratscrew import Button
from ratscrew.fields import quote
from slaplab.simulation.vcd_words import MAX_WORD, NUMBER, lines_of_words
from slapstation.base.errors import UserError
from slapstation.base.textfile import MB
from slapstation.config.settings import Switch
from slapstation.devices.bounce import Edges

MAX_BYTES = 64 * MB

_FEMTOSECONDS = {"s": 10**15, "ms": 10**12, "us": 10**9, "ns": 10**6, "ps": 10**3, "fs": 1}
_WIRE = re.compile(r"\\?(slap|flip)[\s_-]*([1-6])(?:\s*\[[\d:]+\])?", re.IGNORECASE)
_TIMESCALE = re.compile(rf"({NUMBER})([munpf]?s)")
_TIME = re.compile(rf"#({NUMBER})")
_BAD_TIME = re.compile(rf"#(?:[-+]{NUMBER})?")
_LEVELS = frozenset("01xXzZuUwWhHlL-")
_LONG_VALUE = re.compile(r"[bB][01xXzZuUwWhHlL-]+|[rR](?:[-+]?[0-9.]\S*|-?inf|nan)")
_LOW = re.compile(r"[0lL]+|[-+]?(?:0+\.?0*|\.0+)(?:[eE][-+]?[0-9]+)?")
_AROUND_CHANGES = {"$dumpvars", "$dumpall", "$dumpon", "$dumpoff", "$end"}
_MOST_WORDS = 50
_TIMESCALES = {1: "1 ns", 1_000: "1 us"}


class TracedSwitch:
    """One switch's edges, as `(t_ns, closed)`. They alternate, so only their times are kept."""

    def __init__(self) -> None:
        self.times_ns = array("q")
        self.starts_closed = False

    def __iter__(self) -> Iterator[tuple[int, bool]]:
        return zip(self.times_ns, cycle((not self.starts_closed, self.starts_closed)))

    def __len__(self) -> int:
        return len(self.times_ns)


class Trace:
    """The cabinet's wires in a trace. Whatever is not one of them, or a time, is passed over.

    pyvcd's reader is not used: it stops at the first word that it does not know, and is far slower.
    """

    def __init__(self, text: str | Iterable[str], name: str) -> None:
        """`text` may come in blocks."""
        self.edges: dict[Switch, TracedSwitch] = {}
        self.end_ns = 0
        self._name = name
        self._line = 1
        self._wires: dict[str, list[TracedSwitch]] = {}  # By code. Other wires' codes have an empty list.
        self._closed: dict[TracedSwitch, bool] = {}
        self._start_ns: int | None = None
        self._tick_fs: int | Fraction | None = None
        self._read(self._words([text] if isinstance(text, str) else text))
        if not self.edges:
            problem = "no wire is named slap1…slap6 or flip1…flip6"
            raise UserError(f"{name}: {problem}; rename the channels, and export them as Value Change Dump")
        self.closed_at_start = {switch for switch, wire in self.edges.items() if wire.starts_closed}

    def _error(self, problem: str) -> UserError:
        return UserError(f"{self._name}:{self._line}: {problem}")

    def _words(self, blocks: Iterable[str]) -> Iterator[str]:
        for number, words in lines_of_words(blocks, self._wires):
            self._line = number
            yield from words

    def _read(self, words: Iterator[str]) -> None:
        for word in words:
            first, rest = word[0], word[1:]
            if first == "#" and rest.removeprefix(".")[:1].isdigit():
                self._move_to(self._ticks(word))
            elif first in _LEVELS and rest in self._wires:
                self._change(rest, first)
            elif first == "#" and _BAD_TIME.fullmatch(word):
                raise self._error(f"{quote(word)} is no time; times count up from #0, with no sign or space")
            elif first == "$" and rest.isalpha():
                self._read_section(word.lower(), words)
            elif _LONG_VALUE.fullmatch(word):
                self._change(next(words, ""), rest)
            elif self._wires.get(rest) or self._wires.get(word):
                raise self._error(f"not a VCD trace ({quote(word)} is no level of a switch); export it again")

    def _read_section(self, keyword: str, words: Iterator[str]) -> None:
        if keyword in _AROUND_CHANGES:
            return
        line, inside = self._line, list[str]()
        for word in words:
            if word.lower() == "$end":
                break
            if len(inside) < _MOST_WORDS:
                inside.append(word)
        else:
            self._line = line
            raise self._error(f"{quote(keyword)} has no $end; add one, or export the trace again")
        if keyword == "$timescale":
            scale = _TIMESCALE.fullmatch(re.sub("[µμ]", "u", "".join(inside).lower()))
            self._tick_fs = _exactly(scale[1]) * _FEMTOSECONDS[scale[2]] if scale else None
        elif keyword == "$var" and len(inside) >= 3:
            _kind, bits, code, *name = inside
            self._wires.setdefault(code, [])
            if ours := _WIRE.fullmatch(" ".join(name)):
                self._declare(Switch(int(ours[2]), Button(ours[1].lower())), code, bits)

    def _ticks(self, word: str) -> int | Fraction:
        if len(word) > MAX_WORD:
            raise self._error(f"a time is longer than {MAX_WORD:,} characters; check that this is a VCD file")
        if not (time := _TIME.fullmatch(word)):
            raise self._error(f"not a VCD trace ({quote(word)} is no time); export it as Value Change Dump")
        return _exactly(time[1])

    def _declare(self, switch: Switch, code: str, bits: str) -> None:
        name = f"{switch.button}{switch.seat}"
        if bits != "1":
            raise self._error(f"{name} is {bits} bits wide; give each switch a wire of its own")
        if self.edges.get(switch) in self._wires[code]:
            return
        if switch in self.edges:
            raise self._error(f"two wires are named {name}; rename one")
        self.edges[switch] = TracedSwitch()
        self._wires[code].append(self.edges[switch])

    def _move_to(self, ticks: int | Fraction) -> None:
        if not self._tick_fs:
            raise self._error("no usable $timescale comes first; add one, such as $timescale 1 ns $end")
        t_ns = (ticks * self._tick_fs + 500_000) // 1_000_000
        if t_ns < self.end_ns:
            raise self._error("time runs backwards here; export the trace again")
        if t_ns >= 2**63:
            raise self._error("this time is centuries from the start; check the $timescale")
        self.end_ns = t_ns
        self._start_ns = t_ns if self._start_ns is None else self._start_ns

    def _change(self, code: str, value: str) -> None:
        closed = _LOW.fullmatch(value) is not None  # An unknown or floating wire is pulled up.
        for wire in self._wires.get(code, ()):
            if wire not in self._closed and self._start_ns in (None, self.end_ns):
                wire.starts_closed = closed
            elif closed != self._closed.get(wire, False):
                wire.times_ns.append(self.end_ns)
            self._closed[wire] = closed


def _exactly(number: str) -> int | Fraction:
    return int(number) if number.isdigit() else Fraction(number)


def format_trace(
    edges: Mapping[Switch, Edges], closed_at_start: Set[Switch], start_ns: int, tick_ns: int = 1
) -> str:
    """A trace that PulseView and `Trace` both read. PulseView holds a sample for every tick.

    A wire's edges that fall in one tick are put in the ticks that follow, so that none is lost.
    """
    changes = []
    for switch, own in edges.items():
        ticks = 0
        for t_ns, closed in own:
            ticks = max(ticks + 1, (t_ns - start_ns) // tick_ns)
            changes.append((ticks, switch, closed))
    changes.sort(key=lambda change: change[0])
    text = io.StringIO()
    with VCDWriter(text, timescale=_TIMESCALES[tick_ns], date="") as writer:
        wires = {
            switch: writer.register_var(
                "cabinet",
                f"{switch.button}{switch.seat}",
                "wire",
                size=1,
                init=int(switch not in closed_at_start),
            )
            for switch in edges
        }
        for ticks, switch, closed in changes:
            writer.change(wires[switch], ticks, int(not closed))
        writer.flush(changes[-1][0] + 1 if changes else 1)  # Or PulseView leaves out the last edge.
    return text.getvalue()
