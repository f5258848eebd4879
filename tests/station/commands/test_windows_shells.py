"""What Windows' shells leave to the program."""

import io
import sys
from pathlib import Path

from ratscrew import format_record
from slapstation import cli
from support.stored import won_game


def test_replay_expands_wildcards_itself(command, monkeypatch):
    folder = Path("party [2]")
    folder.mkdir()
    for name in ("a.jsonl", "b.jsonl"):
        (folder / name).write_text(format_record(won_game()))
    one = command("replay", folder / "a.jsonl", "--json")[1]
    monkeypatch.setattr(sys, "platform", "win32")
    assert command("replay", folder / "*.jsonl", "--json") == (0, one * 2, "")
    assert "*.txt" in command("replay", folder / "*.txt")[2]


def test_output_to_a_file_loses_no_letter_to_a_code_page(command, monkeypatch):
    Path("Игра.jsonl").write_text(format_record(won_game()))
    command("replay", "Игра.jsonl")  # Its modules are loaded while this is still the real system.
    file = io.BytesIO()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", io.TextIOWrapper(file, "cp1252"))
        patch.setattr(sys, "platform", "win32")
        assert cli.main(["replay", "Игра.jsonl"]) == 0
        assert file.getvalue().decode().startswith("Игра.jsonl: ")
