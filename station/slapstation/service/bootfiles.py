"""What the cabinet adds to the Pi's two boot files, and how that is taken out again."""

import re

CONFIG = "boot/firmware/config.txt"
CMDLINE = "boot/firmware/cmdline.txt"

HOLD_SECONDS = 2
OVERLAY = f"dtoverlay=gpio-shutdown,debounce={HOLD_SECONDS * 1000}"
"""The kernel reports the button only once it has been still for `debounce` ms, so a touch does nothing."""
NO_BLANKING = " consoleblank=0"

_HEADING = "\n# Slapstation's power button.\n[all]\n"
POWER_BUTTON = f"{_HEADING}{OVERLAY}\n"
_OUR_BUTTON = re.escape(_HEADING).replace("\\\n", r"\r?\n") + r"dtoverlay=gpio-shutdown[^\n]*\n"
"""Matches our lines with any parameters: the builder may have changed them, and version 0.1 wrote none."""


def without_power_button(config: str) -> str:
    return re.sub(_OUR_BUTTON, "", config, count=1)


def why_no_power_button(config: str) -> str | None:
    """What in the builder's own config.txt stands in the way of ours."""
    if theirs := re.search(r"(?m)^\s*dtoverlay=gpio-shutdown.*", config):
        hold = "" if "debounce=" in theirs[0] else f" It acts at a touch; for a hold, write {OVERLAY}"
        return f"config.txt already sets up a power button, which is left as it is.{hold}"
    if re.search(r"(?m)^\s*dtparam=(.*,)?i2c(_arm|1)?(=on)?\s*(,|$)", config):
        return "There will be no power button, because I²C has its pin. Switch I²C off in raspi-config."
    return None


def without_blanking(cmdline: str) -> str:
    """The kernel's options must stay on one line."""
    return cmdline if "consoleblank=" in cmdline else re.sub(r"(?=\s*\Z)", NO_BLANKING, cmdline, count=1)


def undone(name: str, text: str) -> str:
    return without_power_button(text) if name == CONFIG else text.replace(NO_BLANKING, "", 1)
