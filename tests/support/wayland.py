"""A real Wayland desktop with two monitors: Weston, which shows each as a window on an Xvfb desktop."""

import re
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from support.desktop import SCREEN, running

FIRST, SECOND, SCALE = (800, 480), (600, 340), 2
"""The monitors' sizes as programs are told them. The second is scaled, and nearly fills the Xvfb desktop."""

_SETTINGS = f"""
[core]
idle-time=0

[shell]
panel-position=none
startup-animation=none

[output]
name=X1
mode={FIRST[0]}x{FIRST[1]}

[output]
name=X2
mode={SECOND[0]}x{SECOND[1]}
scale={SCALE}
"""


@contextmanager
def weston(desktop):
    """Gives the environment for its clients, for each of SDL's drivers: "wayland", and "x11" by Xwayland."""
    # If a monitor opens under the pointer, Weston 10's own pointer can stick at (0, 0) and take every click.
    _xdotool(desktop, "mousemove", SCREEN[0] - 1, SCREEN[1] - 1)
    with TemporaryDirectory() as folder:  # A socket's path must be short.
        Path(folder, "weston.ini").write_text(_SETTINGS)
        desktop = desktop | {"XDG_RUNTIME_DIR": folder}
        command = [
            "weston", "--backend=x11-backend.so", "--use-pixman", "--output-count=2", "--xwayland",
            "--socket=wayland", f"--config={folder}/weston.ini",
        ]  # fmt: skip
        with running(command, desktop, stderr=subprocess.STDOUT) as compositor:
            yield {
                "x11": desktop | {"DISPLAY": _xwayland_display(compositor)},
                "wayland": desktop | {"SDL_VIDEODRIVER": "wayland", "WAYLAND_DISPLAY": "wayland"},
            }


def _xwayland_display(compositor):
    said = ""
    for line in compositor.stdout:
        said += line
        if listening := re.search(r"xserver listening on display (:\d+)", line):
            return listening[1]
    raise AssertionError(f"Weston did not start:\n{said}")


def _xdotool(desktop, *words):
    subprocess.run(["xdotool", *map(str, words)], env=desktop, check=True)


def point_at(desktop, x, y):
    """Move the pointer to a place on Weston's desktop, where the second monitor is right of the first."""
    monitor, x, y = ("X1", x, y) if x < FIRST[0] else ("X2", (x - FIRST[0]) * SCALE, y * SCALE)
    windows = subprocess.check_output(["xwininfo", "-root", "-tree"], env=desktop, text=True)
    window = re.search(rf'(0x\w+) "Weston Compositor - {monitor}"', windows)[1]
    _xdotool(desktop, "windowraise", window, "mousemove", x, y)
