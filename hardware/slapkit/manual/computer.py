"""The steps that get a Raspberry Pi ready: its card, logging in, and this program."""

# ruff: noqa: E501  (the manual's text)

from collections.abc import Sequence

from slapkit.manual import sketch
from slapkit.manual.sketch import GREY, INK, LIGHT_GREEN, METAL, SCREEN, name
from slapkit.manual.step import ManualStep
from slapkit.model.assembly import BLACK
from slapkit.svg import Svg

_HOST, _USER = "slapstation", "player"
_SYSTEM = "Raspberry Pi OS Lite (64-bit)"
_COPY, _LOG_IN = f"scp -r slapstation {_USER}@{_HOST}.local:", f"ssh {_USER}@{_HOST}.local"
_PACKAGES = ("python3-venv libasound2", "libdrm2 libgbm1 libegl1", "libgles2 libgl1-mesa-dri")
"""What Lite lacks, in lines that fit a column."""
_CARD_MINUTES, _LOG_IN_MINUTES = 15, 15
PI_MINUTES = _CARD_MINUTES + _LOG_IN_MINUTES
PI_IN_BRIEF = [
    f"With Raspberry Pi Imager, from raspberrypi.com/software, write **{_SYSTEM}** to its card. There, set the hostname **{_HOST}**, the user **{_USER}**, a password and your Wi-Fi, and turn SSH on. Start the Pi with a screen, and wait three minutes.",
    "On your laptop, name this project's folder **slapstation**, and delete any **.venv** in it. From the folder above it, copy it over and log in:",
    f"$ {_COPY}",
    f"$ {_LOG_IN}",
    "$ sudo apt update",
    f"$ sudo apt install {' '.join(_PACKAGES[:2])}",
    f"$ sudo apt install {_PACKAGES[2]}",
    "$ cd slapstation",
]
SENDING_SETTINGS = [
    "To send it from a laptop to a Pi, type this on one line, in its folder on the laptop:",
    f"$ scp cabinet.toml {_USER}@{_HOST}.local:slapstation",
]
ON_A_LAPTOP = "Install 64-bit Python 3.11 or later from python.org, if you lack it. Open a terminal in the Slapstation folder. On Windows, use PowerShell, and type **py** for **python3**."
ON_LINUX = "On Linux, it may tell you to join the **dialout** group first."


def taking_settings(shipped_as: str | None) -> list[str]:
    if shipped_as:
        return [
            "If you have a cabinet.toml, rename it. Then take this kit's:",
            f"$ cp hardware/{shipped_as}/cabinet.toml .",
        ]
    return ["Put the cabinet.toml that made this kit in the Slapstation folder. Rename any other one first."]


def _window(svg: Svg, top: float, height: float, title: str, fill: str) -> None:
    svg.rect(10, top, 840, height, fill, 12, 1.5)
    svg.rect(11, top + 1, 838, 44, METAL, 11)
    name(svg, 30, top + 23, title, 22, "start")


def _imager_picture() -> Svg:
    svg = Svg(0, 0, 860, 640)
    _window(svg, 4, 630, "What to tell Raspberry Pi Imager", "white")
    answers = {
        "Device": "your Pi: 4 or 5", "System": _SYSTEM, "Storage": "the microSD card", "Hostname": _HOST,
        "User": _USER, "Password": "one of your own", "Wi-Fi": "the network that your laptop is on", "SSH": "on, with a password",
    }  # fmt: skip
    for row, (question, answer) in enumerate(answers.items()):
        y = 96 + 70 * row
        svg.text(200, y, question, 25, "end", GREY)
        svg.rect(224, y - 26, 590, 52, "#fdf0cd", 8)
        name(svg, 244, y, answer, 27, "start")
    return svg


def terminal(svg: Svg, top: float, title: str, lines: Sequence[str]) -> None:
    """Draw a terminal's window. What follows "$ " or "? " in a line is what the builder types."""
    _window(svg, top, 70 + 34 * len(lines), title, INK)
    for row, line in enumerate(lines):
        shown, typed = line, ""
        for prompt in ("$ ", "? "):
            if prompt in line:
                shown, typed = line[: line.index(prompt) + 2], line[line.index(prompt) + 2 :]
        for text, colour in ((shown, "#c9cdd9"), (" " * len(shown) + typed, "#f4c454")):
            svg.add(
                "text",
                text,
                x=30,
                y=top + 82 + 34 * row,
                font_size=23,
                text_anchor="start",
                fill=colour,
                font_family="monospace",
            )


def _logging_in_picture() -> Svg:
    svg = Svg(0, 0, 860, 640)
    for start, end, words in (((560, 70), (720, 70), "HDMI 0"), ((500, 90), (500, 200), "")):
        svg.wire([start, end], "black", 5)
        svg.text(632, 46, words, 20, fill=INK)
    svg.text(516, 146, "USB-C, last of all", 20, "start", INK)
    sketch.arrow(svg, (190, 70), (410, 70))
    svg.text(295, 42, "Wi-Fi", 22, fill=sketch.ACCENT)
    sketch.block(svg, 95, 70, 170, 100, SCREEN, "Laptop")
    sketch.block(svg, 500, 70, 160, 100, LIGHT_GREEN, "Pi")
    sketch.block(svg, 770, 70, 160, 100, SCREEN, "Screen")
    sketch.block(svg, 500, 205, 160, 60, BLACK, "Pi's supply")
    password = f"{_USER}@{_HOST}.local's password:"
    lines = [
        f"$ {_COPY}",
        "Are you sure you want to continue connecting? yes",
        password,
        "...",
        f"$ {_LOG_IN}",
        password,
        "...",
        f"{_USER}@{_HOST}:~ $ ",
    ]
    terminal(svg, 280, "A terminal on your laptop", lines)
    return svg


def pi_steps(skip_if: str = "") -> list[ManualStep]:
    card = [
        "On a laptop, install Raspberry Pi Imager from **raspberrypi.com/software**. Put the microSD card in the laptop, or in a card reader.",
        f"Choose your Pi. Under **Raspberry Pi OS (other)**, choose **{_SYSTEM}**. The 32-bit system will not do.",
        "Choose the card. **All that is on it will be erased.**",
        "When Imager offers to customise the system, give the answers in the picture. With other names, change the next step's commands to match.",
        "Write the card, and then put it in the Pi's slot.",
    ]
    log_in = [
        "Plug in the screen, and then the Pi's supply. Wait three minutes.",
        "On the laptop, name this project's folder **slapstation**. Delete any **.venv** in it, which suits only the laptop. Open a terminal in the folder above it.",
        "Copy it to the Pi, and log in. Answer **yes**, and give your password, which does not show as you type.",
        f"$ {_COPY}",
        f"$ {_LOG_IN}",
        "**Every command from here on runs on the Pi.** Install what the game needs:",
        "$ sudo apt update",
        *(f"$ sudo apt install {packages}" for packages in _PACKAGES),
        "$ cd slapstation",
        f"If the Pi is not found, put the IP address that its screen shows in place of **{_HOST}.local**. After each restart, type the **ssh** and **cd** lines again.",
    ]
    return [
        ManualStep("Write the Pi's card", card, [_imager_picture()], "Imager says that it has written and verified the card.", _CARD_MINUTES, skip_if=skip_if),
        ManualStep("Log in, and copy the program", log_in, [_logging_in_picture()], "It sets itself up, which takes a few minutes, and prints its version.", _LOG_IN_MINUTES, command="python3 run.py --version", skip_if=skip_if),
    ]  # fmt: skip
