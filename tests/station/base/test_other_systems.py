"""What people are told on Windows, on macOS and on a Linux that is not Debian."""

import errno
import math
import re
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import pygame
import pytest
import serial

from slaplab.bench import counter, latency
from slaplab.simulation import simavr
from slapstation.base import advice
from slapstation.base.errors import UserError
from slapstation.config import parse_settings
from slapstation.devices.board.ports import Port
from slapstation.service import checks, firmware
from slapstation.store.lock import only_cabinet


@contextmanager
def on(system, programs=()):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("shutil.which", lambda name: name if name in programs else None)
        patch.setattr(sys, "platform", system)
        yield


def refusal(system, action, *args):
    with pytest.raises(UserError) as raised, on(system):
        action(*args)
    return str(raised.value)


@pytest.mark.parametrize(
    ("system", "programs", "typed"),
    [("win32", ["py"], "py"), ("win32", [], "python"), ("darwin", [], "python3")],
)
def test_python_is_called_what_it_is_called_there(monkeypatch, system, programs, typed):
    monkeypatch.setenv(advice.RUN_PY, "1")
    with on(system, programs):
        assert advice.command("flash") == f"`{typed} run.py flash`"


@pytest.mark.parametrize(
    ("system", "word", "typed"),
    [
        ("win32", "BO", "BO"),
        ("win32", "ZOË", "ZOË"),
        ("win32", "BO cat", '"BO cat"'),
        ("win32", "A&B", '"A&B"'),
        ("win32", r"C:\Users\Al", r"C:\Users\Al"),
        ("darwin", "BO cat", "'BO cat'"),
    ],
)
def test_words_are_quoted_for_the_shell_there(system, word, typed):
    with on(system):
        assert advice.quoted(word) == typed


@pytest.mark.parametrize(
    ("system", "is_debian", "said"),
    [
        ("linux", True, "; run `sudo apt install avrdude`"),
        ("linux", False, "; install it with your package manager"),
        ("darwin", False, "`brew install avrdude`"),
        ("win32", False, "avrdude/releases, and add its folder to PATH"),
    ],
)
def test_a_missing_program_is_to_be_had_the_way_it_is_there(monkeypatch, tmp_path, system, is_debian, said):
    monkeypatch.setattr(advice, "DEBIAN_VERSION", tmp_path if is_debian else tmp_path / "absent")
    assert said in refusal(system, firmware.flash, "COM3", None, print)


@pytest.mark.parametrize("system", ["linux", "darwin", "win32"])
def test_only_linux_is_told_of_systemctl(tmp_path, system):
    with only_cabinet(tmp_path):
        said = refusal(system, only_cabinet(tmp_path).__enter__)
    assert "already running" in said
    assert ("systemctl" in said) == (system == "linux")


def on_windows(error):
    """This is how pyserial's serialwin32.py reports it. The words are in the user's language."""
    return serial.SerialException(f"could not open port 'COM3': {error}")


@pytest.mark.parametrize(
    ("system", "error", "said"),
    [
        ("win32", on_windows("PermissionError(13, 'Zugriff verweigert', None, 5)"), "is in use by"),
        ("win32", on_windows("PermissionError(13, 'Sharing violation.', None, 32)"), "is in use by"),
        ("win32", on_windows("FileNotFoundError(2, 'File not found.', None, 2)"), "there is no port"),
        ("win32", on_windows("FileNotFoundError(2, 'Path not found.', None, 3)"), "there is no port"),
        ("win32", on_windows("OSError(22, 'Incorrect function.', None, 1)"), "cannot be used"),
        ("darwin", serial.SerialException(errno.EBUSY, "Resource busy"), "Serial Monitor"),
        ("darwin", serial.SerialException(errno.EACCES, "Permission denied"), "check its permissions"),
    ],
)
def test_a_port_that_will_not_open_gets_the_right_reason(monkeypatch, system, error, said):
    def refuse(*args, **options):
        raise error

    monkeypatch.setattr(serial, "Serial", refuse)
    message = refusal(system, Port, "COM3")
    assert said in message
    assert not any(word in message for word in ("sudo", "ModemManager"))


ONLY_FOR_LINUX = re.compile(r"sudo|apt |systemctl|kernel|gpiod|/dev/|ALSA|bigger card|install 64-bit Rasp")


@pytest.fixture
def no_linux_files(tmp_path, monkeypatch):
    """Nothing under /proc or /sys, no gpiod, and a sound system that will not open."""
    for name in (
        "sound.soundcards.ALSA",
        "base.connectors.OUTPUTS",
        "base.pi.MODEL_FILE",
        "service.checks.ROOT",
    ):
        monkeypatch.setattr(f"slapstation.{name}", tmp_path / "absent")
    monkeypatch.setitem(sys.modules, "slapstation.devices.gpio.kernel", None)
    monkeypatch.delattr("slapstation.devices.gpio.kernel", raising=False)
    monkeypatch.setenv("SDL_AUDIODRIVER", "none that exists")
    pygame.mixer.quit()


@pytest.mark.usefixtures("no_linux_files")
@pytest.mark.parametrize("system", ["darwin", "win32"])
@pytest.mark.parametrize(
    ("config", "said"),
    [
        ("", "choose a speaker in the system's sound settings"),
        ('sound.device = "Speakers"', 'sound.device must be "auto"'),
        ('input = "gpio"', 'set input = "serial" or "usb"'),
        ("", "install a 64-bit Python"),
    ],
)
def test_the_doctor_gives_no_advice_for_linux_elsewhere(tmp_path, monkeypatch, system, config, said):
    settings = parse_settings(config)
    monkeypatch.setattr(sys, "maxsize", 2**31 - 1)
    monkeypatch.setattr(checks, "_LEAST_FREE", math.inf)
    with on(system):
        details = "\n".join(finding.detail for finding in checks.examine(settings, tmp_path / "data"))
    assert said in details
    assert not ONLY_FOR_LINUX.search(details.replace(str(tmp_path), ""))


@pytest.mark.usefixtures("no_linux_files")
@pytest.mark.parametrize("system", ["darwin", "win32"])
def test_the_doctor_tries_the_sound_where_no_card_is_listed(tmp_path, monkeypatch, system):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    with on(system):
        *_others, sound = checks.examine(parse_settings(""), tmp_path / "data")
    assert (sound.status, "the system's default output" in sound.detail) == ("ok", True)


@pytest.mark.parametrize("system", ["darwin", "win32"])
def test_a_benchmark_whose_tools_are_for_linux_says_so(command, monkeypatch, tmp_path, system):
    said = [refusal(system, simavr.build, tmp_path), refusal(system, counter.built().__enter__)]
    monkeypatch.setattr(latency, "run", lambda *arguments: [{"input": "gpio", "timed_races": 2}])
    monkeypatch.setattr(latency, "warnings", lambda *arguments: [])
    monkeypatch.setattr(simavr, "missing_tools", lambda: ["simavr"])
    monkeypatch.setattr(advice, "sys", SimpleNamespace(platform=system))
    said.append(command("bench", "fairness", "--races", 1, "--timed-races", 2, "--no-baselines", "--json")[2])
    assert ["only on Linux" in each and "sudo" not in each for each in said] == [True] * 3
