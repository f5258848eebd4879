"""The real firmware, running in simavr. Its timing is judged in simulated cycles only."""

import ctypes
import shutil
import subprocess
from array import array
from bisect import bisect_right
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from ratscrew.units import SECOND
from slapstation.base.advice import how_to_install
from slapstation.base.errors import UserError
from slapstation.config.settings import Switch
from slapstation.devices.board.protocol import SWITCHES
from slapstation.service.firmware import firmware_folder

CPU_HZ = 16_000_000
PACKAGES = "make gcc gcc-avr avr-libc libsimavr-dev libelf-dev avrdude arduino-core-avr"

_BUFFER = 65_536
_RAM_BYTES = 0x900


def missing_tools() -> list[str]:
    missing = [tool for tool in ("make", "cc", "avr-gcc") if not shutil.which(tool)]
    headers = (Path(prefix, "include/simavr/sim_avr.h") for prefix in ("/usr", "/usr/local"))
    return missing if any(header.exists() for header in headers) else [*missing, "simavr"]


def build(folder: Path) -> Path:
    """Build both firmwares and the harness into `folder`."""
    if missing := missing_tools():
        raise UserError(f"simulating the board needs {', '.join(missing)}; {how_to_install(PACKAGES)}")
    made = subprocess.run(
        ["make", "sim", f"BUILD={folder}"], cwd=firmware_folder(), capture_output=True, text=True
    )
    if made.returncode:
        raise UserError(f"the firmware did not build; {how_to_install(PACKAGES)}\n{made.stderr.strip()}")
    return folder


@cache
def _harness(folder: Path) -> ctypes.CDLL:
    harness = ctypes.CDLL(str(folder / "harness.so"))
    harness.board_new.restype = harness.board_ram.restype = ctypes.c_void_p
    harness.board_read.restype = ctypes.c_size_t
    return harness


class Chip:
    """An ATmega328P. Times are true nanoseconds since it was made; `speed` is how fast its resonator runs."""

    def __init__(
        self,
        built: Path,
        elf: str | None = "slapstation.elf",
        bootloader: Path | None = None,
        speed: float = 1,
    ) -> None:
        self.now_ns = 0
        self._cycles_per_ns = CPU_HZ * speed / SECOND
        self._edges: list[tuple[int, int, bool]] = []
        self._out = ctypes.create_string_buffer(_BUFFER)
        self._c = _harness(built)
        self._board = ctypes.c_void_p(
            self._c.board_new(elf and bytes(built / elf), bootloader and bytes(bootloader))
        )
        if not self._board:
            raise OSError(f"simavr could not load {elf} and {bootloader}")

    def close(self) -> None:
        if self._board:
            self._c.board_free(self._board)
            self._board = ctypes.c_void_p()

    def plan(self, switch: Switch, edges: Iterable[tuple[int, bool]]) -> None:
        number = SWITCHES.index(switch)
        self._edges += [(round(t_ns * self._cycles_per_ns), number, closed) for t_ns, closed in edges]

    def run(self, until_ns: int) -> bytes:
        """Returns what the firmware sent meanwhile."""
        self.now_ns, until = until_ns, round(until_ns * self._cycles_per_ns)
        self._edges.sort(key=lambda edge: edge[0])
        count = bisect_right(self._edges, until, key=lambda edge: edge[0])
        due = array("q", [field for edge in self._edges[:count] for field in edge])
        del self._edges[:count]
        if not self._c.board_run(self._board, ctypes.c_uint64(until), due.tobytes(), count):
            raise RuntimeError("the firmware crashed")
        return ctypes.string_at(self._out, self._c.board_read(self._board, self._out))

    def skip(self, until_ns: int) -> None:
        """Let the timer run on while no instruction does. The firmware's clock allows under 32 ms of it."""
        self.now_ns = until_ns
        self._c.board_skip(self._board, ctypes.c_uint64(round(until_ns * self._cycles_per_ns)))

    def write(self, data: bytes) -> None:
        """Bytes reach the UART at the speed of the line."""
        self._c.board_write(self._board, data, ctypes.c_size_t(len(data)))

    def reset(self) -> None:
        self._c.board_reset(self._board)

    @property
    def lit(self) -> set[int]:
        return {seat for seat in range(1, 7) if self._c.board_lamps(self._board) >> seat - 1 & 1}

    @property
    def overruns(self) -> int:
        """Bytes that a real UART would have lost, because the firmware read it too late."""
        return int(self._c.board_overruns(self._board))

    @property
    def ram(self) -> "ctypes.Array[ctypes.c_uint8]":
        return (ctypes.c_uint8 * _RAM_BYTES).from_address(self._c.board_ram(self._board))
