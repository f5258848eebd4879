"""Has KiCad pour a board's ground, check it and plot it. Only those who change a board need this."""

import io
import re
import subprocess
import tempfile
import zipfile
from pathlib import Path
from typing import NamedTuple

from slapstation.base.errors import UserError

_PYTHON = "/usr/bin/python3"
"""Debian's `pcbnew` module belongs to the system's Python."""
_COUNTS = ("DRC violations", "unconnected pads", "Footprint errors")


class KicadResult(NamedTuple):
    """A KiCad result is the report from checking a board, and the Gerbers that were plotted from it."""

    report: str
    gerbers: bytes
    """The Gerbers and the drill files, as a zip file."""

    @property
    def is_clean(self) -> bool:
        """Return whether the report has no faults. KiCad's own result is the same whatever it finds."""
        return all(re.search(rf"Found 0 {what}", self.report) for what in _COUNTS)


def is_installed() -> bool:
    if not Path(_PYTHON).exists():
        return False
    return subprocess.run([_PYTHON, "-I", "-c", "import pcbnew"], capture_output=True).returncode == 0


def check_and_plot(board: Path, *, pour: bool = False) -> KicadResult:
    """Have KiCad check a board and plot its Gerbers.

    The board's project file, which has the rules, must be beside it. Only `pour` changes the board.
    """
    script = Path(__file__).with_name("inside_kicad.py")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        command = [_PYTHON, "-I", str(script), str(board.absolute()), name, *["pour"] * pour]
        done = subprocess.run(command, capture_output=True, text=True)
        if done.returncode:
            raise UserError(f"KiCad failed on {board}; this was written for KiCad 6. It said:\n{done.stderr}")
        zipped = io.BytesIO()
        with zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED) as archive:
            for plot in sorted(folder.glob(f"{board.stem}-*")):
                archive.write(plot, plot.name)
        return KicadResult((folder / "report.txt").read_text(), zipped.getvalue())
