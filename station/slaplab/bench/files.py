"""The memory and the time that reading the longest records and traces takes. Each runs as a real command."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from itertools import count, cycle
from pathlib import Path

from slaplab.bench.score import Progress, Row
from slapstation.base.errors import UserError
from slapstation.base.textfile import KB, MB

LIMITS = {"peak_mb": 256, "ratio": 12}


def _rush(rules: str) -> str:
    """The first line of a Rush of one long round, with a card every 2 ms."""
    rush = '{"rounds": [{"length_ms": 3600000, "pace_ms": 2}]}'
    return f'{{"format": 1, "rules": {rules}, "hands": ["", ""], "rush": {rush}}}\n'


def _flip(t_ns: int, card: str) -> str:
    return f'{{"t_ns": {t_ns}, "seat": 1, "button": "flip", "card": "{card}"}}\n'


def _slap(t_ns: int, seat: int) -> str:
    return f'{{"t_ns": {t_ns}, "seat": {seat}, "button": "slap"}}\n'


def _game() -> Iterator[str]:
    """An endless Rush in which every third card makes a pair, and two seats race for it."""
    yield _rush('{"patterns": ["pair"], "sight_ms": 1, "grace_ms": 2}')
    for t_ns in count(0, 10_000_000):
        for place, card in enumerate(("3c", "8h", "8d")):
            yield _flip(t_ns + place * 2_000_000, card)
        for seat in (1, 2):
            yield _slap(t_ns + 6_000_000 + seat, seat)


def _one_pile() -> Iterator[str]:
    """An endless Rush with no pair, in which every card is slapped falsely."""
    yield _rush('{"patterns": ["pair"], "sight_ms": 1, "burn": 0, "lockout": false}')
    for t_ns, card in zip(count(0, 2_000_000), cycle(("3c", "8h"))):
        yield _flip(t_ns, card) + _slap(t_ns + 1_000_000, 1)


def _blank_lines() -> Iterator[str]:
    yield '{"format": 1, "hands": ["8h", "8d"]}\n'
    while True:
        yield "\n" * KB


def _trace() -> Iterator[str]:
    """A press every tenth of a second, with twenty bounces."""
    yield "$timescale 1 us $end\n$var wire 1 ! slap1 $end\n$enddefinitions $end\n#0 1!\n"
    for t_us in count(100_000, 100_000):
        yield "".join(f"#{t_us + 10 * edge} {edge % 2}!\n" for edge in range(41)) + f"#{t_us + 40_000} 1!\n"


_FILES: dict[str, tuple[Callable[[], Iterator[str]], str]] = {
    "trace": (_trace, "trace --json"),
    "record": (_game, "replay --json"),
    "record, told in words": (_game, "replay"),
    "record of one pile": (_one_pile, "replay --json"),
    "record of blank lines": (_blank_lines, "replay --json"),
}


def _measure(pieces: Iterator[str], command: str, size: int, path: Path) -> tuple[float, int]:
    """Seconds of processor time, and the most memory in MB."""
    with path.open("wb") as file:
        while file.tell() + len(piece := next(pieces)) <= size:
            file.write(piece.encode())
    words = [sys.executable, "-m", "slapstation", *command.split(), str(path)]
    with subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as child:
        _pid, status, usage = os.wait4(child.pid, 0)
    if status:
        raise UserError(f"`{command}` failed on a file of {size:,} bytes; check that the disk has room")
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else KB)
    return usage.ru_utime + usage.ru_stime, round(peak_bytes / MB)


def run(megabytes: int, progress: Progress) -> Iterator[Row]:
    if not hasattr(os, "wait4"):
        raise UserError("this system does not say how much memory a command took; use Linux or macOS")
    with tempfile.TemporaryDirectory() as folder:
        for place in progress(range(len(_FILES)), "file"):
            what, (make, command) = list(_FILES.items())[place]
            tenth_s, _peak_mb = _measure(make(), command, megabytes * MB // 10, Path(folder, "file"))
            whole_s, peak_mb = _measure(make(), command, megabytes * MB, Path(folder, "file"))
            times = {"tenth_s": round(tenth_s, 1), "whole_s": round(whole_s, 1)}
            yield {"what": what, **times, "ratio": round(whole_s / tenth_s, 1), "peak_mb": peak_mb}
