"""Finding and opening serial ports, with a reason and a fix for each way that can fail."""

import errno
import re
import sys
from contextlib import suppress
from pathlib import Path

import serial

from slapstation.base.errors import UserError
from slapstation.devices.board.protocol import BAUD

BRIDGES = {
    0x2341: None,  # Arduino
    0x2A03: None,  # Arduino.org
    0x1A86: (0x7523, 0x7522, 0x5523, 0x55D3, 0x55D4),  # WCH CH340, CH340K, CH341, CH343 and CH9102
    0x0403: (0x6001, 0x6015),  # FTDI FT232R and FT231X
    0x10C4: (0xEA60,),  # Silicon Labs CP2102
}
"""The USB bridges on Unos, Nanos and their clones: vendor, and products (None for any)."""

_WINDOWS_ERRORS = {
    2: errno.ENOENT,  # ERROR_FILE_NOT_FOUND
    3: errno.ENOENT,  # ERROR_PATH_NOT_FOUND, as for /dev/ttyACM0 in settings that came from a Pi.
    5: errno.EBUSY,  # ERROR_ACCESS_DENIED is what a port says while another program has it open.
    32: errno.EBUSY,  # ERROR_SHARING_VIOLATION
    170: errno.EBUSY,  # ERROR_BUSY
}

NO_BOARD = "no button board is plugged in; connect its USB cable (some carry no data), or set board.port"


def likely_ports() -> list[str]:
    """Opening a port resets whatever is on it, so no other kind is ever opened unasked."""
    # Importing this binds to the system's device manager, which a game on the keyboard has no need of.
    from serial.tools import list_ports

    return sorted(
        port.device
        for port in list_ports.comports()
        if port.vid is not None and port.vid in BRIDGES and port.pid in (BRIDGES[port.vid] or (port.pid,))
    )


def holders(path: str) -> list[str]:
    """The programs that have a port open, as far as this user may see."""
    if sys.platform != "linux":
        return []
    names, device = set(), Path(path).resolve()
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if any(handle.readlink() == device for handle in (process / "fd").iterdir()):
                names.add((process / "comm").read_text().strip())
    return sorted(names)


class Port:
    """An open port that never blocks. `read` and `write` raise OSError once it is unplugged."""

    def __init__(self, path: str) -> None:
        self.path = path
        try:
            self._serial = serial.Serial(path, BAUD, timeout=0, write_timeout=0, exclusive=True)
        except (OSError, ValueError) as error:
            raise UserError(_explain(path, error)) from None
        # An FTDI bridge otherwise holds bytes for 16 ms. Other bridges and systems have no such setting.
        with suppress(ValueError, OSError, NotImplementedError, AttributeError):
            self._serial.set_low_latency_mode(True)

    def read(self) -> bytes:
        return self._serial.read(65_536)

    def write(self, data: bytes) -> None:
        # pyserial spins for as long as the system's buffer is full, so it is never allowed to fill.
        if data and self._serial.out_waiting < 256:
            with suppress(serial.SerialTimeoutException):
                self._serial.write(data)

    def close(self) -> None:
        with suppress(OSError):
            self._serial.close()


def _errno_of(error: Exception) -> int | None:
    """On Windows pyserial sets no errno, and only quotes the system's error, which ends with its number."""
    if quoted := re.search(r"Error\(.*, None, (\d+)\)$", str(error)):
        return _WINDOWS_ERRORS.get(int(quoted[1]))
    return error.errno if isinstance(error, OSError) else None


def _explain(path: str, error: Exception) -> str:
    is_linux = sys.platform == "linux"
    match _errno_of(error):
        case errno.EACCES | errno.EPERM:
            join_group = "run `sudo usermod -aG dialout $USER`, then log in again"
            return f"this user may not open {path}; {join_group if is_linux else 'check its permissions'}"
        case errno.EBUSY | errno.EAGAIN:
            usual = "ModemManager or brltty" if is_linux else "the Arduino IDE's Serial Monitor"
            who = " and ".join(holders(path)) or f"another program (often {usual})"
            return f"{path} is in use by {who}; stop it and try again"
        case errno.ENOENT:
            return f"there is no port {path}; plug the board in, or correct board.port"
    return f"{path} cannot be used as a serial port ({error}); correct board.port"
