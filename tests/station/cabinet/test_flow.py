"""The flow table, and the worked examples in CONTRIBUTING.md."""

import re
from enum import Enum
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

import pytest

from ratscrew import seconds
from slaplab.simulation import tour
from slapstation import modes, scenes
from slapstation.cabinet import flow_table
from slapstation.cabinet.flow_table import FLOW, REPLAY_FLOW
from slapstation.game.scoring import Category
from slapstation.scenekit.intents import Exit
from slapstation.scenekit.scene import Scene
from slapstation.scenes.play.lobby import Lobby
from slapstation.scenes.play.resume import Resume
from slapstation.testing import VirtualCabinet

GUIDE = Path(__file__).parents[3] / "CONTRIBUTING.md"
RELEASED_NAMES = {
    "attract", "lobby", "house rules", "players", "options", "ready", "lesson", "game", "photo", "paused",
    "countdown", "interrupted", "still there", "resume", "results", "initials", "leaderboard", "drill",
    "drill results", "service", "switch test", "replaying",
}  # fmt: skip
OWN_SCENES = {scene for pair in modes.OWN_SCENES.values() for scene in pair}
SCENES = (FLOW.keys() | REPLAY_FLOW.keys()) - {Scene}


def example(name):
    """The class that one of the guide's examples defines."""
    (code,) = [
        block
        for block in re.findall(r"(?ms)^```python\n(.*?)^```", GUIDE.read_text())
        if f"class {name}" in block
    ]
    exec(code, found := {})
    return found[name]


def test_every_scene_has_a_file_a_row_and_a_name_of_its_own():
    modules = walk_packages(scenes.__path__, f"{scenes.__name__}.")
    files = {module.name for module in modules if not module.ispkg}
    assert sorted(scene.__module__ for scene in SCENES - OWN_SCENES) == sorted(files)
    assert len({scene.name for scene in SCENES}) == len(SCENES)
    assert {scene.name for scene in SCENES} >= RELEASED_NAMES


def test_every_exit_that_a_scene_takes_is_in_its_row():
    for scene, row in FLOW.items():
        source = Path(import_module(scene.__module__).__file__).read_text()
        taken = {Exit[name] for name in re.findall(r"(?<!is )Exit\.([A-Z_]+)", source)}
        assert taken <= row.keys(), scene


def test_every_scene_can_be_reached():
    reached, frontier = (
        set(),
        {Resume, *FLOW[Scene].values(), *(playing for playing, _ in modes.OWN_SCENES.values())},
    )
    while frontier:
        reached |= frontier
        frontier = {following for scene in frontier for following in FLOW[scene].values()} - reached
    assert reached == FLOW.keys() - {Scene}


@pytest.mark.slow
def test_the_tour_stops_at_every_scene(cabinet):
    assert {cabinet.scene for _stop in tour.tour(cabinet)} == {
        scene.name for scene in FLOW if scene is not Scene
    }


def test_the_table_fits_on_one_screen():
    table = Path(flow_table.__file__).read_text().partition("FLOW: Table")[2].partition("REPLAY_FLOW")[0]
    assert len(table.splitlines()) <= 50


@pytest.mark.slow
def test_the_guide_s_mode_takes_one_file_and_one_row_to_be_played_resumed_and_scored(monkeypatch, tmp_path):
    monkeypatch.setattr(modes, "MODES", (*modes.MODES, example("FirstToFive")()))
    with VirtualCabinet("seats = 2", data_dir=tmp_path) as cabinet:
        cabinet.press(1, "slap")
        cabinet.press(2, "slap")
        cabinet.choose("First to five")
        assert "Take five piles" in cabinet.words
        cabinet.wait_for("game")
        cabinet.flip(cabinet.record.lead)
    with VirtualCabinet("seats = 2", data_dir=tmp_path) as cabinet:
        cabinet.choose("Play on")
        cabinet.play_out()
        takers = [pile.seat for pile in cabinet.outcome.piles]
        assert (takers.count(takers[-1]), cabinet.outcome.winner) == (5, takers[-1])
        assert f"Player {takers[-1]} wins!" in cabinet.words
        cabinet.sign_in(1, "DBV")
        cabinet.sign_in(2, "GCU")
        assert [player.name for player, _ in cabinet.inside.store.scores.ledger.all_time[Category.WINS]] == [
            ["DBV", "GCU"][takers[-1] - 1]
        ]
        cabinet.wait(seconds(1))
        tour.rematch(cabinet)
        assert "First to five" in cabinet.words


def test_the_guide_s_screen_works(monkeypatch, cabinet):
    thanks, new_exit = example("Thanks"), Enum("NewExit", ["THANKS"]).THANKS
    monkeypatch.setitem(FLOW, thanks, {Exit.BACK: Lobby})
    monkeypatch.setitem(FLOW[Lobby], new_exit, thanks)
    cabinet.press(1, "slap")
    cabinet.inside.flow.leave_by(new_exit)
    assert (cabinet.scene, "Thanks for playing" in cabinet.words) == ("thanks", True)
    cabinet.press(1, "slap")
    assert cabinet.scene == "lobby"
