"""Players in the store: rulings, ratings, the evening's file, and the commands."""

import json
import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest
from PIL import Image

from slapstation.game.evening.evening import Evening
from slapstation.game.players import Profile
from slapstation.game.rulings import Merge, Remove, Rename, Undo, Void
from support.readers import SAMPLES
from support.stored import DATA, boards, opened, save


def everything(store):
    database = store._archive._index.database
    cards = {player: database.players.card(player) for player in database.players.known()}
    return cards, store.scores.ledger.known, boards(store.scores.ledger.all_time), database.games(100)


def evening_of(store):
    return Evening.of(store.journal.nights, store.scores.rulings)


def listed(command):
    status, out, _ = command("scores", "--players", "--json", "--data-dir", DATA)
    assert status == 0
    return {row["name"]: row for row in map(json.loads, out.splitlines())}


@pytest.fixture
def sample():
    shutil.copytree(SAMPLES / "format-3", DATA)
    return json.loads((DATA / "expected.json").read_text())


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_after_any_games_and_rulings_a_rebuilt_database_says_the_same(seed):
    rng, names, games = Random(seed), ["AL", "BO", "CY", "DI"], []
    with opened() as store:
        for _step in range(25):
            if rng.random() < 0.6 or not games:
                first_ms = rng.randrange(220, 600)
                games.append(
                    save(store, rng.sample(names, 2), first_ms=first_ms, second_ms=first_ms + 9).notes["id"]
                )
            else:
                one, other = (Profile(name, name) for name in rng.sample(names, 2))
                rulings = [
                    Rename(one, other.name, "Owl"),
                    Merge(one, other),
                    Remove(one),
                    Void(rng.choice(games)),
                ]
                rulings += [Undo((each,)) for each in store.scores.rulings.standing]
                store.scores.clear() if rng.random() < 0.1 else store.scores.rule(rng.choice(rulings))
                store.work()
        live = everything(store)
    (DATA / "scores.db").unlink()
    with opened() as store:
        assert everything(store) == live


@pytest.mark.parametrize("rebuilt", [False, True])
def test_the_sample_of_players_and_an_evening_opens_whole(sample, rebuilt):
    if rebuilt:
        (DATA / "scores.db").unlink()
    with opened() as store:
        cards, *_rest = everything(store)
        assert {n: [c.creature, c.games, c.wins, c.rating] for n, c in cards.items()} == sample["players"]
        evening = evening_of(store)
        assert (list(evening.tournament.to_play[0].players), evening.queue.stays_on) == (
            sample["up next"],
            "ANN",
        )
        assert (evening.players[0].handicap_ms, evening.competition("tournament").mode.rules["burn"]) == (
            50,
            2,
        )
        assert (store.preferences.locked, store.preferences.refused_initials) == (True, ("BAD",))


@pytest.mark.parametrize(
    ("old", "new"),
    [('"TOM",', '"DBV",'), ('"through": 1', '"through": 0'), ('"players": [', '"players": [7,'), ("{", "[")],
)
def test_a_damaged_evening_is_left_where_it_is_and_the_cabinet_starts(sample, old, new):
    path = DATA / "evening.json"
    path.write_text(damaged := path.read_text().replace(old, new))
    with opened() as store:
        assert (evening_of(store).competitions, store.trouble) == ({}, None)
    assert path.read_text() == damaged


@pytest.mark.slow
def test_a_removal_keeps_the_records_outlasts_a_rebuild_and_can_be_undone(sample, command):
    before, records = listed(command), {path: path.read_bytes() for path in DATA.glob("games/*")}
    assert set(before) == set(sample["players"])
    status, out, _ = command("scores", "--remove", " tom", "--data-dir", DATA)
    assert (status, "scores --restore TOM" in out) == (0, True)
    for _time in ("with the old database", "with none"):
        assert set(listed(command)) == set(before) - {"TOM"}
        assert "TOM" not in command("scores", "--json", "--data-dir", DATA)[1]
        (DATA / "scores.db").unlink(missing_ok=True)
    with opened() as store:
        assert "TOM" not in store.scores.ledger.known
    assert command("scores", "--restore", "TOM", "--data-dir", DATA)[0] == 0
    assert listed(command) == before
    assert {path: path.read_bytes() for path in DATA.glob("games/*")} == records


@pytest.mark.slow
@pytest.mark.parametrize(
    ("args", "advice"),
    [
        (["--remove", "NOBODY"], "scores --players"),
        (["--remove", ""], "scores --players"),
        (["--restore", "ANN"], "those who have are BAD"),
        (["--poster", "night.jpg"], "ends in .png"),
        (["--poster", "data/evening.json/night.png"], "evening.json"),
    ],
)
def test_bad_requests_name_the_next_step_and_change_nothing(sample, command, args, advice):
    decisions = sorted(DATA.glob("decisions/*"))
    status, _, error = command("scores", *args, "--data-dir", DATA)
    assert (status, advice in error, sorted(DATA.glob("decisions/*"))) == (2, True, decisions)


@pytest.mark.slow
def test_the_poster_grows_with_what_the_night_had(sample, command):
    def height():
        assert command("scores", "--poster", "night.png", "--data-dir", DATA)[0] == 0
        with Image.open("night.png") as picture:
            assert len(picture.getcolors(10**6)) > 1000
            return picture.height

    with_a_bracket = height()
    (DATA / "evening.json").unlink()
    assert height() == with_a_bracket - 620
    assert command("scores", "--poster", "none.png", "--data-dir", "empty")[0] == 2


@pytest.mark.slow
@pytest.mark.parametrize("value", ["'x'", "x'00ff'", "1.5", "-3"])
def test_a_damaged_value_in_any_column_gives_no_traceback_and_the_cabinet_mends_it(value, command):
    shutil.copytree(SAMPLES / "format-3", DATA)
    with opened():
        pass
    with closing(sqlite3.connect(DATA / "scores.db")) as whole:
        columns = whole.execute(
            "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
        ).fetchall()
    healthy = (DATA / "scores.db").read_bytes()
    for table, column in columns:
        (DATA / "scores.db").write_bytes(healthy)
        with closing(sqlite3.connect(DATA / "scores.db")) as connection:
            try:
                with connection:
                    connection.execute(f"UPDATE OR IGNORE {table} SET {column} = {value}")
            except sqlite3.IntegrityError:
                continue
        for args in ([], ["--players"], ["--nights"]):
            status, _, error = command("scores", *args, "--data-dir", DATA)
            assert status == 0 or "scores.db: is damaged" in error, (table, column)
        with opened() as store:
            store.scores.look_up(["ANN"])
            for _try in range(2):
                store.work()
            assert store.trouble is None, (table, column)
