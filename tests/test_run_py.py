"""run.py's setting up of .venv."""

import runpy
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture
def set_up(tmp_path):
    Path("pyproject.toml").touch()
    set_up = runpy.run_path(str(Path(__file__).parents[1] / "run.py"))["set_up"]
    set_up.__globals__.update(ROOT=tmp_path, VENV=tmp_path / "venv", PYTHON=tmp_path / "venv/python")
    return set_up


def test_a_32_bit_system_is_told_so_before_anything_is_installed(set_up, monkeypatch):
    monkeypatch.setattr(sys, "maxsize", 2**31 - 1)
    with pytest.raises(SystemExit, match=r"this one is 32-bit.*Raspberry Pi OS Lite \(64-bit\)"):
        set_up("")
    assert not Path("venv").exists()


def test_venv_is_made_again_once_the_system_has_another_python(set_up, monkeypatch):
    def call(command, **options):
        """The new Python finds none of the old one's packages, not even pip."""
        calls.append(" ".join(map(str, command[1:3])))
        return int(calls[-1] == "-c import pip" and Path("venv/python").resolve().name == "python3.13")

    def system_has(python):
        Path(python).touch()
        Path("venv/python").unlink(missing_ok=True)
        Path("venv/python").symlink_to(Path(python).absolute())
        calls.clear()

    calls = []
    monkeypatch.setattr(subprocess, "call", call)
    Path("venv").mkdir()
    system_has("python3.11")
    set_up("")
    set_up("")
    assert calls == ["-c import pip", "-m pip"]

    system_has("python3.13")
    set_up("")
    assert calls == ["-c import pip", "-m venv", "-m pip"]
