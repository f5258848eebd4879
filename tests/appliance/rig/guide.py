"""The builder's guide's own commands, so that the tests cannot drift from what a builder is told to type."""

import re

from support.manual import section

PI, GPIO = "docs/builder/pi.md", "docs/builder/gpio.md"


def _commands(page, title):
    return re.findall(r"(?m)^(?:sudo|python3|cp) .+", section(page, title))


PREPARING = _commands(PI, "Install what the game needs")
DESK = _commands(GPIO, "1. Two buttons on the desk")
ALL_THE_BUTTONS = _commands(GPIO, "2. All the buttons")
SETTINGS = re.search(r"(?s)```toml\n(.*?)```", section(GPIO, "2. All the buttons"))[1]
LAMPS = _commands(GPIO, "3. The lamps and the box")
INSTALLING = _commands(PI, "Start the game at boot")
UNINSTALLING = _commands(PI, "Undo the installation")
PACKAGES = {name for line in PREPARING if line.startswith("sudo apt install ") for name in line.split()[3:]}
