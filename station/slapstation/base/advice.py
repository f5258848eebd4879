"""Commands in advice, spelled the way that this user can type them on this system."""

import os
import re
import shlex
import shutil
import sys
from pathlib import Path

RUN_PY = "SLAPSTATION_RUN_PY"
"""run.py sets this variable. Its users have no `slapstation` on their path."""

DEBIAN_VERSION = Path("/etc/debian_version")
"""Raspberry Pi OS and Ubuntu have this file too."""

_WINDOWS_DOWNLOADS = {
    "avrdude": "https://github.com/avrdudes/avrdude/releases",
    "ngspice": "https://ngspice.sourceforge.io/download.html",
}


def python() -> str:
    """On Windows, `python3` is usually a shortcut to the Microsoft Store, and not every Python has `py`."""
    if sys.platform == "win32":
        return "py" if shutil.which("py") else "python"
    return "python3"


def program() -> str:
    return f"{python()} run.py" if os.environ.get(RUN_PY) else "slapstation"


def command(words: str, *, sudo: bool = False) -> str:
    """`command("flash")` is `slapstation flash` or `python3 run.py flash`, in backquotes."""
    return f"`sudo {program()} {words}`" if sudo else f"`{program()} {words}`"


def quoted(word: str) -> str:
    """Quote a name or a path, if the shell needs it. Windows' Command Prompt knows no single quotes."""
    if sys.platform != "win32":
        return shlex.quote(word)
    return word if re.fullmatch(r"[\w.:\\/-]+", word) else '"' + word.replace('"', '""') + '"'


def how_to_install(packages: str) -> str:
    """Say how to get these Debian packages. Those in `_WINDOWS_DOWNLOADS` have the same names in Homebrew."""
    if sys.platform == "linux":
        apt = f"`sudo apt install {packages}`"
        with_another = f"install it with your package manager (on Debian, {apt})"
        return f"run {apt}" if DEBIAN_VERSION.exists() else with_another
    if packages not in _WINDOWS_DOWNLOADS:
        return "we support that only on Linux, so run this there"
    if sys.platform == "win32":
        return f"get it from {_WINDOWS_DOWNLOADS[packages]}, and add its folder to PATH"
    return f"with Homebrew, run `brew install {packages}`"


def pip_install(requirement: str) -> str:
    """Give the command to install a package, in backquotes. A bare `pip` may belong to another Python."""
    return f"`{quoted(sys.executable)} -m pip install {quoted(requirement)}`"
