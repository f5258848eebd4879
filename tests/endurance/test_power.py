import json
import os
import select
import signal
import subprocess
import sys
import traceback
from functools import partial
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest

from ratscrew import Rules, ms
from slaplab.simulation import tour
from slapstation.store.records import read_record
from slapstation.testing import VirtualCabinet
from slapstation.testing.inside import Inside
from support.tools import need, need_programs

pytestmark = pytest.mark.slow

TESTS = Path(__file__).parents[1]


@pytest.fixture(autouse=True)
def _linux():
    need(sys.platform == "linux", "power cuts", "use Linux")


def intercepted(what, story):
    need_programs("power cuts", "gcc", "cc")
    subprocess.run(
        ["cc", "-shared", "-fPIC", "-o", "intercept.so", TESTS / "support/intercept.c", "-ldl"], check=True
    )
    python_path = os.pathsep.join([str(TESTS), *sys.path])
    env = os.environ | {"LD_PRELOAD": str(Path("intercept.so").absolute()), "PYTHONPATH": python_path}
    done = subprocess.run(
        [sys.executable, "-m", "support.power", what, story], env=env, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    print(done.stdout)
    return json.loads(done.stdout)


@pytest.mark.parametrize("story", ["saving", "hosting", "upgrade", "tournament"])
def test_a_cut_at_any_system_call_loses_nothing_that_was_shown_as_saved(story):
    calls = intercepted("cut", story)
    assert all(calls.get(name) for name in ("write", "fsync", "rename", "unlink"))
    assert calls.get("pwrite") or calls.get("pwrite64")  # SQLite was seen too.


@pytest.mark.parametrize("story", ["saving", "hosting", "upgrade", "tournament"])
def test_a_failure_of_any_one_system_call_is_recovered_from(story):
    assert intercepted("fail", story)["failures"] > 50


def play_until_killed(seed, pipe):
    """Short games, with the store on its own thread. Each is named on `pipe` once it is shown as saved."""
    with patch("slapstation.testing.virtual.Inside", partial(Inside, threaded=True)):
        cabinet, waiting = VirtualCabinet("seats = 2", data_dir=Path("data"), seed=seed), []

    def tell():
        while waiting and cabinet.inside.store.games.is_saved(waiting[0]):
            os.write(pipe, f"{waiting.pop(0).notes['id']}\n".encode())

    cabinet.inside.after_each_step = tell
    os.write(pipe, b"started\n")
    if cabinet.inside.flow.dealer.game:
        cabinet.choose("Play on")
        cabinet.wait_for("game")
    while True:
        if cabinet.scene != "game":
            tour.deal_so_that(cabinet, "2c 9d Jh 4s", Rules(minutes=0.2))
        cabinet.play_out()
        waiting.append(cabinet.record)
        os.write(pipe, b"saving\n")
        cabinet.wait(ms(500))


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_kills_at_random_moments_lose_no_saved_game_and_the_cabinet_always_starts_again(length):
    rng, saved, interrupted = Random(1), set(), 0
    for seed in range(length(40, 1000)):
        read, write = os.pipe()
        if not (child := os.fork()):
            try:
                play_until_killed(seed, write)
            except BaseException:
                traceback.print_exc()
            finally:
                sys.stderr.flush()
                os._exit(1)
        os.close(write)
        with open(read) as said:
            assert said.readline() == "started\n"
            # A third of the kills come at any time, a third as a game is being saved, and a third just
            # after one is shown as saved. Their moments have to be real time.
            moment, lines = ("any", "saving", "saved")[seed % 3], []
            while moment != "any":
                lines.append(next(said))
                if moment == ("saving" if lines[-1] == "saving\n" else "saved"):
                    break
            select.select([], [], [], rng.uniform(0, {"any": 0.25, "saving": 0.1, "saved": 0.01}[moment]))
            os.kill(child, signal.SIGKILL)
            assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
            saved |= {line.strip() for line in [*lines, *said]} - {"saving"}
        assert saved <= {path.stem for path in Path("data").glob("games/*.jsonl")}
        interrupted += any(Path("data").glob("unfiled/*.jsonl"))

    with VirtualCabinet("seats = 2", data_dir=Path("data")) as cabinet:
        cabinet.wait(ms(50))
        indexed = {game.id for game in cabinet.inside.store._archive._index.database.games(10**9)}
        assert cabinet.inside.store.trouble is None
    assert saved
    assert saved <= indexed
    assert all(read_record(Path(f"data/games/{game}.jsonl")).replay()[0].winner for game in saved)
    assert not list(Path("data").glob("*.damaged*"))
    print(f"{len(saved)} games shown as saved; {interrupted} kills left a game unfiled")
