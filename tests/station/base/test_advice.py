"""Whoever started the program with run.py has no `slapstation` to type."""

import ast
import re
import runpy
from pathlib import Path

import pytest

import slapstation
from slapstation.cli import COMMANDS

PACKAGE = Path(slapstation.__file__).parent
BARE = re.compile(rf"(slapstation|run\.py) ({'|'.join(COMMANDS)})\b|`(sudo )?slapstation[ `]")


def texts(path):
    """Its strings, without the docstrings."""
    nodes = list(ast.walk(ast.parse(path.read_text())))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    constants = (node for node in nodes if isinstance(node, ast.Constant) and node not in docstrings)
    return [node.value for node in constants if isinstance(node.value, str)]


@pytest.mark.slow
def test_no_message_spells_a_command_for_itself():
    # A kit's files are kept and passed on, so they read the same however they were made.
    kit, hub_s_pages = PACKAGE / "builder/kit", PACKAGE / "builder/hub/files.py"
    sources = [
        path for path in PACKAGE.rglob("*.py") if not (path.is_relative_to(kit) or path == hub_s_pages)
    ]
    assert len(sources) > 50
    bare = [f"{path.name}: {text}" for path in sources for text in texts(path) if BARE.search(text)]
    assert bare == [], "use slapstation.base.advice.command"


@pytest.mark.parametrize(("variable", "program"), [("1", "python3 run.py"), ("", "slapstation")])
def test_usage_is_spelled_as_the_program_was_started(command, monkeypatch, variable, program):
    monkeypatch.setenv("SLAPSTATION_RUN_PY", variable)
    assert command("doctor", "--nonsense")[2].startswith(f"usage: {program} ")
    assert command("--version")[1].startswith("slapstation ")


def test_sudo_makes_no_venv_that_its_owner_could_not_update(monkeypatch, tmp_path):
    class Theirs(type(tmp_path)):
        def stat(self, **options):
            return type("Stat", (), {"st_uid": 1000})

    Path("pyproject.toml").touch()
    set_up = runpy.run_path(str(Path(__file__).parents[3] / "run.py"))["set_up"]
    set_up.__globals__.update(ROOT=Theirs(tmp_path), VENV=tmp_path / "venv", PYTHON=tmp_path / "venv/python")
    monkeypatch.setenv("SUDO_UID", "1000")
    monkeypatch.setattr("os.geteuid", lambda: 0)
    with pytest.raises(SystemExit, match="once without sudo"):
        set_up("")
