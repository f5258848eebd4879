"""How run.py sets up .venv, and runs the tests."""

import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from support.quick import has_quick_tests

ROOT = Path(__file__).parents[1]


@pytest.fixture
def set_up(tmp_path):
    Path("pyproject.toml").touch()
    set_up = runpy.run_path(str(ROOT / "run.py"))["set_up"]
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


@pytest.mark.parametrize(("args", "on_every_core"), [([], True), (["--quick", "-x"], True), (["-x"], False)])
def test_all_the_tests_and_the_quick_ones_are_run_on_every_core(monkeypatch, args, on_every_core):
    main, calls = runpy.run_path(str(ROOT / "run.py"))["main"], []
    main.__globals__["set_up"] = lambda extras: None
    monkeypatch.setattr(subprocess, "call", lambda command, cwd: calls.append(command))
    main(["test", *args])
    assert ("--numprocesses=auto" in calls[0], set(args) <= set(calls[0])) == (on_every_core, True)


def test_every_package_has_quick_tests_in_its_own_folder_or_that_import_it():
    packages = {"ratscrew", "slapkit"}
    packages |= {".".join(path.parts[-3:-1]) for path in ROOT.glob("station/*/*/__init__.py")}
    assert {"slapstation.modes", "slaplab.bench"} < packages

    covered = set()
    for path in filter(has_quick_tests, ROOT.glob("tests/**/test_*.py")):
        folders = path.relative_to(ROOT / "tests").parts
        if folders[0] == "station":
            covered.add(f"slapstation.{folders[1]}")
        if folders[0] not in ("appliance", "windows"):  # Those are run only by name.
            for top, below in re.findall(r"(?m)^from (\w+)\.?(\w*)", path.read_text(encoding="utf-8")):
                covered |= {top, f"{top}.{below}"}
    assert packages - covered == set()
