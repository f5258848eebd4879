"""Saving, hosting or an upgrade, with the power cut, or the disk failing, at each system call in turn.

test_power.py runs this in a process that has intercept.c preloaded.
"""

import ctypes
import errno
import json
import logging
import os
import shutil
import sys
from collections import Counter
from contextlib import closing, contextmanager
from dataclasses import replace
from hashlib import sha256
from itertools import count
from pathlib import Path

from ratscrew import Button, ms
from slapstation.base.clock import VirtualClock
from slapstation.config import Settings
from slapstation.config.settings import Switch
from slapstation.game.evening.evening import Evening
from slapstation.game.evening.facts import Arrived, Dealt, Finished, ModeChoice, TournamentBegun
from slapstation.game.evening.tournament import Tournament
from slapstation.game.notes import Ending, Notes
from slapstation.game.players import Profile
from slapstation.game.rulings import Rename, Undo, Void
from slapstation.store.records import read_record
from slapstation.store.store import Store
from support.drill import drill_of
from support.stored import boards, noted, save, signed, winners, won_game

HOOK = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_char_p, ctypes.c_int, ctypes.c_char_p)
SLOT = ctypes.c_void_p.in_dll(ctypes.CDLL(os.environ["LD_PRELOAD"]), "on_call")


SAMPLE = Path(__file__).parents[1] / "samples/format-1"


@contextmanager
def intercepting(folder, on_call):
    @HOOK
    def hook(name, fd, path):
        SLOT.value = None
        try:
            target = Path(path.decode() if path else os.readlink(f"/proc/self/fd/{fd}")).absolute()
            return on_call(name.decode(), target) if target.is_relative_to(folder.parent) else 0
        except BaseException:
            logging.exception("the check failed")
            os._exit(1)
        finally:
            SLOT.value = ctypes.cast(hook, ctypes.c_void_p).value

    SLOT.value = ctypes.cast(hook, ctypes.c_void_p).value
    yield
    SLOT.value = None


def started(folder):
    return closing(Store(folder, Settings(), VirtualClock(), threaded=False))


def settle(store):
    for _ in range(3):
        store.work()
    assert store.trouble is None, store.trouble


class Saving:
    """`promised` gains each thing as soon as the cabinet would show it as saved."""

    def __init__(self, folder):
        self.promised = {}

    def happen(self, folder):
        def done(**news):
            settle(store)
            self.promised.update(news)

        with started(folder) as store:
            game = store.games.assign_id(won_game(), "Classic")
            for presses in (1, 2):
                store.games.checkpoint(replace(game, presses=game.presses[:presses]))
                done(presses=presses)
            game = noted(game, pauses_ns=(ms(1100),))
            store.games.checkpoint(replace(game, presses=game.presses[:2]))
            done(pauses=1)
            store.games.save(noted(game, ended=Ending.WON))
            done(presses=4, filed=True)
            store.games.save(signed(game))
            done(wins=[("BO", "1")])
            for volume in (20, 40):
                store.prefer(replace(store.preferences, volume=volume))
                done(volume=volume)
            store.games.save_drill(drill_of(ms(300)), Notes(names={1: "AL"}))
            done(drill=[("AL", "300 ms")])
            store.wear.add({(Switch(1, Button.SLAP), "presses"): 7})
            done(wear=7)
            self.promised.update(wins=None, drill=None)
            store.scores.clear()
            done(cleared=True)

    def check(self, store, folder):
        promised = self.promised
        found, games = (
            boards(store.scores.ledger.all_time),
            [read_record(path) for path in folder.glob("games/*.jsonl")],
        )
        assert len(games) == 1 or not promised.get("filed")
        assert not (games and store.games.interrupted)
        kept = [record for record in [*games, store.games.interrupted] if record]
        assert max((len(record.presses) for record in kept), default=0) >= promised.get("presses", 0)
        assert all("pauses_ns" in record.notes for record in kept) or not promised.get("pauses")
        assert store.preferences.volume in {None: (80, 20), 20: (20, 40), 40: (40,)}[promised.get("volume")]
        assert store.wear.totals[1, "slap", "presses"] in (7, promised.get("wear", 0))
        for board, rows in (("wins", [("BO", "1")]), ("drill", [("AL", "300 ms")])):
            assert found.get(board) in (rows, promised.get(board))
        assert not (found and promised.get("cleared"))
        if "wear" in promised:  # A clear takes every score, or none.
            assert ("wins" in found) == ("drill" in found)


class Hosting:
    """A night's journal, the file that names it, and the host's decisions."""

    def __init__(self, folder):
        with started(folder) as store:
            self.game = save(store).notes["id"]
        self.facts, self.facts_saved, self.winners = [], 0, [["BO"]]

    def happen(self, folder):
        """`winners` ends with what is being saved, and starts with the last that was shown as saved."""
        players = tuple(Profile(name, name) for name in ("AL", "BO", "CY"))
        begun = TournamentBegun(ModeChoice("Classic"), players, Tournament.drawn(["AL", "BO", "CY"], 2))
        with started(folder) as store:
            store.journal.turn_to(store.tonight.id)
            settle(store)
            for facts in ([Arrived(players[0]), begun], [Dealt(self.game, {1: "AL"})], [Finished(self.game)]):
                for fact in facts:
                    self.facts.append(store.journal.add(store.tonight.id, fact).fact)
                settle(store)
                self.facts_saved = len(self.facts)

            def undo():
                store.scores.rule(Undo((list(store.scores.rulings.standing)[-1],)))

            for decide, after in (
                (lambda: store.scores.rule(Rename(players[1], "BEA", "Owl")), ["BEA"]),
                (lambda: store.scores.rule(Void(self.game)), []),
                (undo, ["BEA"]),
                (store.scores.clear, []),
                (undo, ["BEA"]),
            ):
                self.winners.append(after)
                decide()
                settle(store)
                store.scores.keep_up()
                del self.winners[0]

    def check(self, store, folder):
        found = [entry.fact for entries in store.journal.nights.values() for entry in entries]
        assert found == self.facts[: max(len(found), self.facts_saved)]
        assert winners(store) in self.winners
        assert {known.profile.name for known in store.scores.ledger.known.values()} - {"AL"} == set(
            winners(store)
        )


class Upgrade:
    """The first start on a format 1 folder, in which everything has been promised already."""

    def __init__(self, folder):
        shutil.copytree(SAMPLE, folder)

    def happen(self, folder):
        with started(folder) as store:
            settle(store)

    def check(self, store, folder):
        want = json.loads((SAMPLE / "expected.json").read_text())
        assert json.loads(json.dumps(boards(store.scores.ledger.all_time))) == want["boards"]
        assert store.wear.totals[1, "slap", "presses"] == want["presses"]
        assert store.games.interrupted


class UpgradeInMidTournament:
    """The first start on a format 3 folder, whose evening becomes a journal."""

    def __init__(self, folder):
        shutil.copytree(SAMPLE.with_name("format-3"), folder)

    happen = Upgrade.happen

    def check(self, store, folder):
        want = json.loads((folder / "expected.json").read_text())
        assert json.loads(json.dumps(boards(store.scores.ledger.all_time))) == want["boards"]
        tournament = Evening.of(store.journal.nights, store.scores.rulings).tournament
        assert list(tournament.to_play[0].players) == want["up next"]


STORIES = {"saving": Saving, "hosting": Hosting, "upgrade": Upgrade, "tournament": UpgradeInMidTournament}


def check(story, folder):
    """Start the store on what is left, and then again with the database deleted."""
    for _ in range(2):
        with started(folder) as store:
            store.work()
            assert (store.trouble, list(folder.glob("*.damaged*"))) == (None, [])
            story.check(store, folder)
        (folder / "scores.db").unlink()


class Platter:
    """What is certain to be on the disk: a file's bytes at its last sync, and a folder's names at its own."""

    def __init__(self, top):
        self.top, self.synced, self.held = top, {}, []

    def _identity(self, path):
        self.held.append(os.open(path, os.O_PATH))  # So that its inode's number is never used again.
        return path.stat().st_ino

    def _listing(self, folder):
        return {path.name: (self._identity(path), path.is_dir()) for path in folder.iterdir()}

    def sync(self, path):
        self.synced[self._identity(path)] = self._listing(path) if path.is_dir() else path.read_bytes()

    def copy(self, out, folder, inode, names_land):
        """`names_land`: renames and removals reached the disk, though unsynced bytes did not."""
        out.mkdir()
        for name, (child, is_folder) in (
            self._listing(folder) if names_land else self.synced.get(inode, {})
        ).items():
            if is_folder:
                self.copy(out / name, folder / name, child, names_land)
            else:
                (out / name).write_bytes(self.synced.get(child, b""))


def fingerprint(top):
    return frozenset((path, path.is_dir() or sha256(path.read_bytes()).digest()) for path in top.rglob("*"))


def cut_everywhere(scratch, kind):
    top, image, calls = scratch / "card", scratch / "image", Counter()
    top.mkdir()
    story, platter = kind(top / "data"), Platter(top)
    for path in [top, *top.rglob("*")]:
        platter.sync(path)

    checked = set()

    def cut(name, path):
        for lost in ("everything unsynced", "unsynced bytes", "nothing"):
            if lost == "nothing":
                shutil.copytree(top, image)
            else:
                platter.copy(image, top, top.stat().st_ino, lost == "unsynced bytes")
            # Most calls change neither what is synced nor what is promised.
            case = repr(vars(story)), fingerprint(image)
            if case not in checked:
                checked.add(case)
                check(story, image / "data")
            shutil.rmtree(image)
        calls[name] += 1
        if "sync" in name:
            platter.sync(path)
        return 0

    with intercepting(top / "data", cut):
        story.happen(top / "data")
    cut("end", None)
    return calls


def fail_everywhere(scratch, kind):
    for victim in count():
        folder, calls = scratch / f"disk-{victim}" / "data", count()
        folder.parent.mkdir()
        story, error = kind(folder), (errno.ENOSPC, errno.EIO)[victim % 2]
        with intercepting(folder, lambda *call, v=victim, c=calls, e=error: e * (next(c) == v)):
            story.happen(folder)
        check(story, folder)
        if next(calls) <= victim:
            return {"failures": victim}
    raise AssertionError


if __name__ == "__main__":
    logging.getLogger("slapstation").addHandler(logging.NullHandler())
    logging.getLogger("slapstation").propagate = False
    trial = {"cut": cut_everywhere, "fail": fail_everywhere}[sys.argv[1]]
    print(json.dumps(trial(Path.cwd(), STORIES[sys.argv[2]])))
