"""Data folders as the first release left them. tests/endurance cuts the power at each step of an upgrade."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from ratscrew import format_record
from slapstation.base import disk
from slapstation.store.migrations import tables as migrations
from slapstation.store.records import read_record
from support.readers import SAMPLES
from support.stored import DATA, boards, noted, opened, save, signed, winners, won_game

DATABASE = DATA / "scores.db"
SAMPLE = SAMPLES / "format-1"
WANT = json.loads((SAMPLE / "expected.json").read_text())["boards"]
LATEST = len(migrations.MIGRATIONS)


@pytest.fixture(autouse=True)
def _the_sample():
    shutil.copytree(SAMPLE, DATA)


def sql(script):
    with closing(sqlite3.connect(DATABASE)) as connection:
        connection.executescript(script)


def stored_format():
    with closing(sqlite3.connect(DATABASE)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


def all_time():
    with opened() as store:
        assert store.trouble is None
        return json.loads(json.dumps(boards(store.scores.ledger.all_time)))


def after_a_rebuild():
    DATABASE.unlink()
    return all_time()


def clear_as_the_release_did(season=1):
    sql("DELETE FROM scores; DELETE FROM bests")
    (DATA / "preferences.json").write_text(json.dumps({"format": 1, "season": season}))


def play_as_the_release_did(game, name, season):
    record = noted(signed(won_game(), ("", name)), id=game, season=season, night="n")
    disk.write(DATA / f"games/{game}.jsonl", format_record(record))
    sql(f"""
        INSERT INTO games VALUES ('{game}', '', 'n', 0, 'Classic', 2, 'won', 2, '{name}', 2, 1);
        INSERT INTO scores VALUES ('{game}', 'wins', 2, '{name}', 'n', 1, 0);
        INSERT INTO bests VALUES ('', 'wins', '{name}', -1, 0), ('n', 'wins', '{name}', -1, 0);
    """)


def test_drills_and_counts_that_were_only_in_the_database_outlast_it():
    assert (all_time(), stored_format()) == (WANT, LATEST)
    assert after_a_rebuild() == WANT
    with opened() as store:
        assert store.wear.totals[1, "slap", "presses"] == 29


def test_so_do_games_whose_records_had_been_deleted(command):
    shutil.rmtree(DATA / "games")
    listed = command("scores", "--json", "--data-dir", DATA)
    assert (all_time(), after_a_rebuild()) == (WANT, WANT)
    assert command("scores", "--json", "--data-dir", DATA) == listed


def test_a_migrated_database_is_scored_again_from_its_records():
    sql("UPDATE scores SET value = 99 WHERE board = 'biggest'; UPDATE bests SET rank = -99 WHERE rank < -1")
    assert all_time() == WANT


def test_the_scores_command_reads_format_1_and_leaves_it_so(command):
    before = {path: path.read_bytes() for path in DATA.rglob("*.*")}
    status, table, _ = command("scores", "--data-dir", DATA)
    assert (status, table.count("drill"), table.count("280 ms")) == (0, 4, 2)
    assert {path: path.read_bytes() for path in DATA.rglob("*.*")} == before


def test_the_next_migration_runs_once_and_in_order(monkeypatch):
    later = ("CREATE TABLE pets (name TEXT)", "ALTER TABLE pets ADD COLUMN creature TEXT")
    monkeypatch.setattr(migrations, "MIGRATIONS", (*migrations.MIGRATIONS, *later))
    assert (all_time(), all_time(), stored_format()) == (WANT, WANT, LATEST + 2)
    assert not list(DATA.glob("*.damaged*"))


@pytest.mark.slow
@pytest.mark.parametrize("done", range(migrations.MIGRATIONS[1].count(";") + 1))
def test_a_migration_that_fails_after_any_statement_changes_nothing_and_is_done_again(monkeypatch, done):
    first, second = migrations.MIGRATIONS[:2]
    broken = ";".join([*second.split(";")[:done], "SELECT * FROM no_such_table"])
    with monkeypatch.context() as patch:
        patch.setattr(migrations, "MIGRATIONS", (first, broken))
        with opened() as store:
            game = save(store, ())
            assert (store.games.is_saved(game), "no_such_table" in store.trouble) == (False, True)
    assert DATABASE.read_bytes() == (SAMPLE / "scores.db").read_bytes()
    assert all_time() == WANT
    assert read_record(DATA / f"games/{game.notes['id']}.jsonl").presses == game.presses


def test_a_database_restored_from_an_sql_dump_is_known_by_its_tables():
    sql("PRAGMA user_version = 0")
    assert (all_time(), stored_format()) == (WANT, LATEST)


def test_restoring_the_old_database_counts_nothing_twice_and_undoes_no_clear():
    all_time()
    shutil.copy(SAMPLE / "scores.db", DATABASE)
    assert all_time() == WANT
    with opened() as store:
        assert store.wear.totals[1, "slap", "presses"] == 29
        store.scores.clear()
    shutil.copy(SAMPLE / "scores.db", DATABASE)
    assert all_time() == {}


def test_an_old_folder_can_be_copied_onto_a_cabinet_that_has_already_been_started():
    shutil.rmtree(DATA)
    assert all_time() == {}
    shutil.copytree(SAMPLE, DATA, dirs_exist_ok=True)
    assert (all_time(), after_a_rebuild()) == (WANT, WANT)


@pytest.mark.parametrize(
    "deleted", [[], ["preferences.json"], ["scores.db"], ["scores.db", "preferences.json"]]
)
def test_what_the_release_cleared_stays_cleared(deleted):
    clear_as_the_release_did()
    play_as_the_release_did("20270101-000000-a", "NEW", season=1)
    for name in deleted:
        (DATA / name).unlink()
    with opened() as store:
        assert winners(store) == ["NEW"]
        save(store)
    DATABASE.unlink()
    (DATA / "preferences.json").unlink(missing_ok=True)
    with opened() as store:
        assert winners(store) == ["BO", "NEW"]


@pytest.mark.parametrize("deleted", ["preferences.json", "scores.db"])
def test_so_does_a_clear_that_no_game_came_after(deleted):
    clear_as_the_release_did()
    (DATA / deleted).unlink()
    assert all_time() == {}
    (DATA / "preferences.json").unlink(missing_ok=True)
    assert after_a_rebuild() == {}


@pytest.mark.parametrize("with_database", [True, False])
def test_games_played_after_the_release_forgot_its_season_still_count(with_database):
    clear_as_the_release_did()
    play_as_the_release_did("20270101-000000-a", "MID", season=1)
    (DATA / "preferences.json").unlink()
    play_as_the_release_did("20270102-000000-b", "NEW", season=0)
    if not with_database:
        DATABASE.unlink()
    with opened() as store:
        assert winners(store) == ["MID", "NEW"]
        store.scores.clear()
    assert after_a_rebuild() == {}


def test_a_game_that_was_being_signed_at_the_last_power_cut_is_not_taken_for_a_cleared_one():
    (path,) = DATA.glob("games/*")
    shutil.copy(path, DATA / "unfiled")
    sql("DELETE FROM scores WHERE board != 'drill'; DELETE FROM bests WHERE board != 'drill'")
    assert all_time() == WANT
