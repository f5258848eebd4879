"""Which display outputs have a screen on them, as the kernel sees it."""

from contextlib import suppress
from pathlib import Path

OUTPUTS = Path("/sys/class/drm")

NO_SCREEN = "no screen is connected; plug it into HDMI 0, next to the power socket, and switch it on"


def states() -> dict[str, str]:
    """The state of each output, such as "HDMI-A-1": "connected", "disconnected" or "unknown"."""
    found: dict[str, str] = {}
    for status in sorted(OUTPUTS.glob("card*-*/status")):
        name = status.parent.name.partition("-")[2]
        # A Pi also has a "Writeback" output, which leads to memory and can claim to be connected.
        if not name.startswith("Writeback") and found.get(name) != "connected":
            with suppress(OSError):
                found[name] = status.read_text().strip()
    return found


def all_unplugged() -> bool:
    found = states().values()
    return "disconnected" in found and "connected" not in found
