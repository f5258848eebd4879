"""The database is an index: whatever happens to it, the records and the host's decisions give it back."""

import os
import shutil
import sqlite3
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ratscrew import Button, format_record, ms, seconds
from slapstation.base import disk
from slapstation.base.clock import VirtualClock
from slapstation.config.settings import Switch
from slapstation.game.notes import Notes
from slapstation.store import entries, index
from support.drill import drill_of
from support.stored import BO, DATA, boards, noted, opened, save, signed, winners, won_game

DATABASE = DATA / "scores.db"
SLAP_PRESSES = (Switch(1, Button.SLAP), "presses")


def shown(store):
    return store.scores.ledger.tonight, store.scores.ledger.all_time, store.wear.totals, store.trouble


NAMES = st.sampled_from(["AL", "BO", "CY", ""])
DOINGS = st.one_of(
    st.tuples(st.just("game"), NAMES, NAMES, st.sampled_from([250, 300]), st.sampled_from([0, 20_000])),
    st.tuples(st.just("drill"), NAMES, st.sampled_from([250, 300])),
    st.tuples(st.just("sign again"), NAMES),
    st.tuples(st.sampled_from(["clear", "wear", "next night", "write"])),
)


@pytest.mark.slow
@settings(max_examples=25)
@given(st.lists(DOINGS, min_size=3, max_size=15))
def test_deleting_the_database_and_starting_again_gives_the_same_leaderboards(doings):
    shutil.rmtree(DATA, ignore_errors=True)
    clock, last = VirtualClock(), None
    with opened(clock) as store:
        for doing in doings:
            clock.now_ns += seconds(60)
            match doing:
                case "game", one, two, first_ms, tie_ns:
                    game = replace(won_game(first_ms), tie_ns=tie_ns)
                    last = signed(store.games.assign_id(game, "Classic"), (one, two))
                    store.games.save(last)
                case "drill", name, reaction_ms:
                    store.games.save_drill(drill_of(ms(reaction_ms)), Notes(names={1: name}))
                case "sign again", name if last:
                    store.games.save(signed(last, ("", name)))
                case ("clear",):
                    store.scores.clear()
                case ("wear",):
                    store.wear.add({SLAP_PRESSES: 3})
                case ("next night",):
                    clock.now_ns += seconds(7 * 3600)
                    store.scores.keep_up()
                    last = None
                case ("write",):
                    store.work()
        store.work()
        before = shown(store)
    DATABASE.unlink()
    with opened(clock) as store:
        assert shown(store) == before


def test_the_scores_command_says_the_same_with_no_database_and_writes_nothing(command):
    with opened() as store:
        for name in ("A", "B", "C"):
            save(store, ("", name))
        store.games.save_drill(drill_of(ms(300)), Notes(names={1: "AL"}))
    before = command("scores", "--json", "--data-dir", DATA)
    assert before[1].count('"drill"') == 2
    DATABASE.unlink()
    files = sorted(DATA.rglob("*"))
    assert (command("scores", "--json", "--data-dir", DATA), sorted(DATA.rglob("*"))) == (before, files)


@pytest.mark.slow
def test_records_that_a_restored_database_does_not_know_are_listed(command):
    with opened() as store:
        save(store, ("", "OLD"))
        unsigned = save(store, ())
        shutil.copy(DATABASE, "backup.db")
        store.games.save(signed(unsigned, ("", "MID")))
        save(store, ("", "NEW"))
    listed = command("scores", "--data-dir", DATA)
    shutil.copy("backup.db", DATABASE)
    assert command("scores", "--data-dir", DATA) == listed
    with opened() as store:
        assert winners(store) == ["MID", "NEW", "OLD"]


def test_a_record_that_is_deleted_takes_its_scores_with_it():
    with opened() as store:
        save(store)
        quicker = save(store, first_ms=250, second_ms=251)
    (DATA / f"games/{quicker.notes['id']}.jsonl").unlink()
    with opened() as store:
        assert boards(store.scores.ledger.tonight) == boards(store.scores.ledger.all_time) == BO


def test_a_copy_of_a_record_does_not_score_twice():
    with opened() as store:
        save(store)
    (path,) = DATA.glob("games/*")
    shutil.copy(path, path.with_stem(f"{path.stem} (copy)"))
    with opened() as store:
        assert boards(store.scores.ledger.all_time) == BO


def test_a_start_reads_no_record_again_unless_the_scoring_has_changed(monkeypatch):
    with opened() as store:
        save(store)
    monkeypatch.setattr(entries, "scores_of", lambda *game: {})
    with opened() as store:
        assert boards(store.scores.ledger.all_time) == BO
    monkeypatch.setattr(index, "SCORING_VERSION", entries.SCORING_VERSION + 1)
    with opened() as store:
        assert boards(store.scores.ledger.all_time) == {}


def test_a_game_is_saved_between_the_steps_of_a_rebuild_and_is_listed_last(monkeypatch, command):
    with opened() as store:
        for _ in range(3):
            save(store, ("", "OLD"))
        game = signed(store.games.assign_id(won_game(), "Classic"), ("", "NEW"))
    DATABASE.unlink()
    monkeypatch.setattr(index, "FILES_LISTED_A_STEP", 1)
    monkeypatch.setattr(index, "RECORDS_READ_A_STEP", 1)
    files_in, read_record, read = index.files_in, index.read_record, []

    def list_and_play(folder, suffix):
        if folder.name == "games":
            store.games.save(game)
        return list(files_in(folder, suffix))

    with monkeypatch.context() as patch, opened(work=False) as store:
        patch.setattr(index, "files_in", list_and_play)
        patch.setattr(index, "read_record", lambda path: read.append(path.stem) or read_record(path))
        store.work()
        assert boards(store.scores.ledger.all_time)["wins"] == [("OLD", "3"), ("NEW", "1")]
    assert read[0] == game.notes["id"]
    assert "NEW" in command("scores", "--games", "--limit", 1, "--data-dir", DATA)[1]


@pytest.mark.parametrize("deleted", [["scores.db"], ["scores.db", "preferences.json"], ["preferences.json"]])
def test_cleared_scores_stay_cleared(deleted):
    with opened() as store:
        save(store, ("", "OLD"))
        store.games.save_drill(drill_of(ms(300)), Notes(names={1: "OLD"}))
        store.scores.clear()
        store.prefer(replace(store.preferences, volume=20))
    for name in deleted:
        (DATA / name).unlink()
    with opened() as store:
        assert boards(store.scores.ledger.all_time) == {}
        save(store)
    DATABASE.unlink()
    with opened() as store:
        assert boards(store.scores.ledger.all_time) == BO


def test_a_database_from_before_a_clear_does_not_bring_its_scores_back():
    with opened() as store:
        save(store, ("", "OLD"))
        shutil.copy(DATABASE, "backup.db")
        store.scores.clear()
        save(store)
    shutil.copy("backup.db", DATABASE)
    with opened() as store:
        assert boards(store.scores.ledger.all_time) == BO


def test_deleting_a_decision_takes_it_back():
    with opened() as store:
        save(store)
        store.scores.clear()
    (decision,) = DATA.glob("decisions/*")
    decision.unlink()
    with opened() as store:
        assert boards(store.scores.ledger.all_time) == BO


def test_a_record_from_a_later_season_elsewhere_clears_nothing_and_is_cleared_like_any_other():
    with opened() as store:
        save(store)
    disk.write(DATA / "games/visitor.jsonl", format_record(noted(signed(won_game(), ("", "VIS")), season=9)))
    DATABASE.unlink()
    with opened() as store:
        assert winners(store) == ["BO", "VIS"]
        store.scores.clear()
    DATABASE.unlink()
    with opened() as store:
        assert winners(store) == []


def test_clearing_in_mid_game_does_not_void_that_game():
    with opened() as store:
        game = store.games.assign_id(won_game(), "Classic")
        store.games.checkpoint(replace(game, presses=game.presses[:2]))
        store.work()
        store.scores.clear()
        store.work()
        store.games.save(signed(game))
        store.work()
        assert boards(store.scores.ledger.all_time) == BO
    DATABASE.unlink()
    with opened() as store:
        assert boards(store.scores.ledger.all_time) == BO


def test_a_clear_that_has_to_wait_for_the_disk_takes_only_what_came_before_it(monkeypatch):
    put = disk._put

    def refuse_decisions(path, *args):
        if path.parent.name == "decisions":
            raise OSError("No room")
        put(path, *args)

    with opened() as store:
        with monkeypatch.context() as patch:
            patch.setattr(disk, "_put", refuse_decisions)
            store.games.save(signed(store.games.assign_id(won_game(), "Classic"), ("", "OLD")))
            store.scores.clear()
            save(store)
            store.games.save_drill(drill_of(ms(300)), Notes(names={1: "AL"}))
            store.work()
            assert store.trouble
        store.work()
        assert boards(store.scores.ledger.all_time) == BO | {"drill": [("AL", "300 ms")]}


def test_a_database_that_is_deleted_while_the_cabinet_runs_is_made_again():
    with opened() as store:
        save(store, ("", "OLD"))
        DATABASE.unlink()
        save(store)
        store.work()
        assert (winners(store), store.trouble, DATABASE.exists()) == (["BO", "OLD"], None, True)


def test_a_mistake_in_a_query_is_not_damage(monkeypatch):
    with opened() as store:
        save(store)
        with monkeypatch.context() as patch:
            patch.setattr(index.Database, "put", lambda self, *entry: self._sql.execute("SELECT * FROM none"))
            assert not store.games.is_saved(save(store, ("", "CY")))
        store.work()
        assert (winners(store), list(DATA.glob("*.damaged*"))) == (["BO", "CY"], [])


def test_a_database_that_has_lost_a_table_is_rebuilt():
    with opened() as store:
        save(store)
    sqlite3.connect(DATABASE).executescript("DROP TABLE bests").connection.close()
    with opened() as store:
        assert (boards(store.scores.ledger.all_time), (DATA / "scores.db.damaged-1").exists()) == (BO, True)


def make_huge(path):
    path.touch()
    os.truncate(path, 300 * 2**20)


BAD_FILES = {
    "garbage": lambda path: path.write_bytes(bytes(range(256)) * 9),
    "empty": Path.touch,
    "the wrong JSON": lambda path: path.write_text(
        '{"format": 1, "players": [1], "entries": 2, "counts": 3}'
    ),
    "deep": lambda path: path.write_text("[" * 50_000),
    "huge": make_huge,
    "a folder": Path.mkdir,
    "a pipe": lambda path: os.mkfifo(path),
    "a link to itself": lambda path: path.symlink_to(path.name),
}
PLACES = ["games/bad.jsonl", "unfiled/bad.jsonl", "drills/bad.json", "decisions/bad.json", "inherited.json"]


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="odd files; to run them: use Linux")
@pytest.mark.parametrize("kind", BAD_FILES)
def test_a_bad_file_costs_only_itself(kind, command):
    with opened() as store:
        save(store, ("", "OLD"))
    for place in PLACES:
        (DATA / place).parent.mkdir(exist_ok=True)
        BAD_FILES[kind](DATA / place)
    DATABASE.unlink()
    with opened() as store:
        assert store.games.is_saved(save(store))
        assert (winners(store), store.trouble, store.games.interrupted) == (["BO", "OLD"], None, None)
    status, table, _ = command("scores", "--data-dir", DATA)
    assert (status, "OLD" in table) == (0, True)
    assert all(os.path.lexists(DATA / place) for place in PLACES)


def test_a_record_that_cannot_be_read_today_is_named_and_is_read_tomorrow(monkeypatch, command):
    with opened() as store:
        name = save(store, ("", "SHY")).notes["id"]
        save(store)
    DATABASE.unlink()
    path_open = Path.open

    def refuse(path, *args, **options):
        if path.stem == name:
            raise PermissionError(13, "Permission denied")
        return path_open(path, *args, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse)
        with opened() as store:
            assert (winners(store), store.trouble) == (["BO"], None)
        assert f"{name}.jsonl: cannot read" in command("scores", "--data-dir", DATA)[2]
        assert "Copied 1 record" in command("scores", "--export", "out", "--data-dir", DATA)[1]
    with opened() as store:
        assert winners(store) == ["BO", "SHY"]


@pytest.mark.skipif(sys.platform != "linux", reason="odd file names; to run them: use Linux")
@pytest.mark.parametrize("folder", ["games", "unfiled"])
def test_a_record_with_a_latin_1_name_scores_like_any_other(folder, command):
    name = os.fsdecode(b"caf\xe9.jsonl")
    disk.write(DATA / folder / name, format_record(signed(won_game(), ("", "ZOE"))))
    with opened() as store:
        assert store.games.is_saved(save(store))
        assert (winners(store), store.trouble) == (["BO", "ZOE"], None)
    assert (DATA / "games" / name).exists()
    assert "caf" in command("scores", "--games", "--data-dir", DATA)[1]


def test_the_switches_counts_add_up_across_runs_and_outlast_the_database():
    for _ in range(2):
        with opened() as store:
            store.wear.add({SLAP_PRESSES: 3})
            store.work()
            store.wear.add({SLAP_PRESSES: 4})
        DATABASE.unlink()
    with opened() as store:
        assert store.wear.totals == {(1, "slap", "presses"): 14}


def test_damaged_counts_are_set_aside_and_newer_ones_are_left_alone():
    disk.write(DATA / "wear.json", '{"format": 1, "cou')
    with opened() as store:
        assert (store.wear.totals, store.trouble, (DATA / "wear.json.damaged-1").exists()) == ({}, None, True)
    disk.write(DATA / "wear.json", '{"format": 2}')
    with opened() as store:
        store.wear.add({SLAP_PRESSES: 3})
        assert store.games.is_saved(save(store))
        assert store.trouble.startswith("The switches' counts aren't being saved")
    assert (DATA / "wear.json").read_text() == '{"format": 2}'
