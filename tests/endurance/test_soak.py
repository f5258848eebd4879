"""The whole cabinet on a virtual clock, stepping from event to event and drawing a sample of frames."""

import errno
import gc
import logging
import os
import threading
from collections import Counter
from pathlib import Path
from random import Random

import pygame
import pytest

from ratscrew import Button, ms, seconds, us
from slapstation.base import disk
from slapstation.config.settings import Switch
from slapstation.devices.bounce import tap
from slapstation.game.live import LiveGame
from slapstation.sound.speaker import Speaker
from slapstation.store import order
from slapstation.store.records import read_record
from slapstation.testing import VirtualCabinet

pytestmark = pytest.mark.slow


class Party:
    def __init__(self, cabinet, monkeypatch, size=(800, 480)):
        self.cabinet, self.rng, self.canvas = cabinet, Random(1), cabinet.inside.canvas(size)
        self.scenes, self.live, self.checked, self.won = Counter(), {}, 0, 0
        end = LiveGame.finish

        def end_and_remember(game):
            record = end(game)
            self.live[record.notes["id"]] = game.match.finish()
            self.won += record.notes["ended"] == "won"
            return record

        monkeypatch.setattr(LiveGame, "finish", end_and_remember)

    def step(self, t_ns):
        cabinet = self.cabinet
        cabinet.inside.frame(cabinet.now_ns + t_ns)
        del cabinet.inside.sounds[:-100]  # Only a virtual cabinet keeps them.
        scene = cabinet.inside.scene_name
        self.scenes[scene] += 1
        if self.rng.random() < 0.01 or self.scenes[scene] < 20:
            cabinet.inside.draw(self.canvas)
        for game in [
            game for game in self.live if not cabinet.inside.store._worker.is_waiting(f"game {game}")
        ]:
            assert read_record(cabinet.data_dir / f"games/{game}.jsonl").replay()[0] == self.live.pop(game)
            self.checked += 1

    def tap(self, switch, after_ns=0, hold_ns=40_000_000):
        cabinet = self.cabinet
        cabinet.inside.pins.plan(
            cabinet.inside.settings.button_pins[switch], tap(cabinet.now_ns + after_ns, self.rng, hold_ns)
        )


@pytest.mark.parametrize(
    "config", ["seats = 6", 'seats = 3\nscreen.layout = "table"', "seats = 2\none_button = true"], ids=repr
)
def test_mashing_never_crashes_or_strands_the_cabinet(monkeypatch, length, config):
    with VirtualCabinet(config + "\nrules.minutes = 0.5") as cabinet:
        party, switches = Party(cabinet, monkeypatch), cabinet.inside.settings.switches
        rng, end_ns = party.rng, cabinet.now_ns + seconds(3600 * length(0.5, 10))
        while cabinet.now_ns < end_ns:
            hands, pace_ms = rng.sample(switches, rng.randint(1, len(switches))), rng.choice([30, 150, 600])
            for _ in range(rng.randrange(600)):
                for switch in rng.sample(hands, min(len(hands), rng.choice([1, 1, 1, 2]))):
                    party.tap(
                        switch,
                        rng.randrange(ms(5)),
                        rng.choice([ms(12)] * 200 + [ms(700)] * 9 + [seconds(2.5)]),
                    )
                party.step(ms(1 + rng.expovariate(1 / pace_ms)))
            if rng.random() < 0.02:
                cabinet.inside.cabinet.service()
            if rng.random() < 0.1:  # Everybody walks away, and it must find its own way home.
                for _ in range(900):
                    if cabinet.inside.scene_name != "attract":
                        party.step(ms(500))
                assert cabinet.inside.scene_name == "attract"
        assert party.checked >= 3
        assert {"attract", "lobby", "ready", "game", "results", "leaderboard"} <= party.scenes.keys()
        print(f"{party.checked} games, {party.scenes.total():,} steps, {len(party.scenes)} scenes")


class Gremlin:
    """Does one kind of harm at a time, and mends it a little later."""

    def __init__(self, party):
        self.party, self.cabinet, self.rng = party, party.cabinet, party.rng
        self.done, self.mend, self.mend_ns = Counter(), None, 0
        self.speaker = Speaker([1])

    def meddle(self):
        if self.mend and self.cabinet.now_ns >= self.mend_ns:
            self.mend = self.mend()
        elif not self.mend and self.rng.random() < 0.01:
            harm = self.HARMS[self.done.total() % len(self.HARMS)]
            self.done[harm.__name__] += 1
            gpio = self.rng.choice(list(self.cabinet.inside.settings.button_pins.values()))
            self.mend, self.mend_ns = harm(self, gpio), self.cabinet.now_ns + seconds(self.rng.uniform(1, 20))

    def _buzz(self, gpio, period_ns, closed_ns, count):
        starts = range(self.cabinet.now_ns, self.cabinet.now_ns + count * period_ns, period_ns)
        self.cabinet.inside.pins.plan(
            gpio, [edge for t in starts for edge in ((t, True), (t + closed_ns, False))]
        )

    def stick(self, gpio):
        self._buzz(gpio, seconds(20), seconds(18), 1)

    def chatter(self, gpio):
        self._buzz(gpio, ms(24), ms(2), 120)

    def interfere(self, gpio):
        for line in self.cabinet.inside.settings.button_pins.values():
            self._buzz(line, us(100), us(20), 20)

    def lose_edges(self, gpio):
        self.cabinet.inside.pins.lost.add(gpio)

    def freeze(self, gpio):
        self.cabinet.stall(seconds(self.rng.uniform(0.1, 4)))

    def lose_display(self, gpio):
        self.cabinet.inside.display_lost = True
        return lambda: setattr(self.cabinet.inside, "display_lost", False)

    def lose_sound(self, gpio):
        pygame.mixer.quit()
        self.speaker.play([sound for _, sound in self.cabinet.inside.sounds], 80)

    def refuse_writes(self, gpio):
        def refuse(*args):
            raise OSError(self.rng.choice([errno.ENOSPC, errno.EROFS, errno.EIO]), "refused")

        put, disk._put = disk._put, refuse
        return lambda: setattr(disk, "_put", put)

    def slow_disk(self, gpio):
        self.cabinet.inside.store.work = lambda: None
        return lambda: delattr(self.cabinet.inside.store, "work")

    def jump_the_date(self, gpio):
        self.year = self.rng.randint(1970, 2100)

    def damage_database(self, gpio):
        if self.done["damage_database"] % 25 == 1:  # Each costs a rebuild of everything so far.
            self.cabinet.inside.store._archive.close()
            (self.cabinet.data_dir / "scores.db").write_bytes(b"beer" * 99)

    def crash(self, gpio):
        try:
            raise RuntimeError("a bug")
        except RuntimeError:
            self.cabinet.inside.cabinet.recover()

    HARMS = (
        stick, chatter, interfere, lose_edges, freeze, lose_display, lose_sound, refuse_writes, slow_disk,
        jump_the_date, damage_database, crash,
    )  # fmt: skip


def footprint():
    gc.collect()
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return {
        "memory": pages * os.sysconf("SC_PAGE_SIZE"),
        "threads": threading.active_count(),
        "files": len(os.listdir("/proc/self/fd")),
    }


@pytest.mark.skipif(not Path("/proc/self/statm").exists(), reason="the soak; to run them: use Linux")
def test_a_soak_with_every_kind_of_fault_never_crashes_or_hangs_and_every_record_replays(monkeypatch, length):
    monkeypatch.setattr(logging.getLogger("slapstation"), "propagate", False)  # pytest would keep every line.
    monkeypatch.setattr(logging, "lastResort", logging.NullHandler())
    monkeypatch.setattr(disk, "_put", disk._put)
    games, marks = length(25, 1000), {}
    with VirtualCabinet("seats = 4\nrules.minutes = 0.4") as cabinet:
        party = Party(cabinet, monkeypatch)
        gremlin, rng, won_ns, won = Gremlin(party), party.rng, cabinet.now_ns, 0
        gremlin.year, real = 2026, order.datetime
        monkeypatch.setattr(
            order, "datetime", type("Wall", (), {"now": lambda zone: real(gremlin.year, 1, 1, tzinfo=zone)})
        )
        while party.won < games:
            gremlin.meddle()
            if cabinet.inside.scene_name == "game":
                match = cabinet.inside.match
                good = bool(match.rules.patterns_in(match.table.pile))
                for seat in range(1, 5):
                    if rng.random() < (0.5 if good else 0.005):
                        party.tap(Switch(seat, Button.SLAP), rng.randrange(ms(60)))
                if match.table.turn and rng.random() < 0.5:
                    party.tap(Switch(match.table.turn, Button.FLIP))
            elif rng.random() < 0.4:
                party.tap(Switch(rng.randint(1, 4), Button.SLAP))
            party.step(ms(250))
            if party.won > won:
                won, won_ns = party.won, cabinet.now_ns
                if won in (games // 10, games):
                    cabinet.wait(ms(50))
                    marks[won] = footprint()
            assert cabinet.now_ns - won_ns < seconds(3600), f"stranded at {cabinet.inside.scene_name}"

        if gremlin.mend:
            gremlin.mend()
        cabinet.wait_for("attract", seconds(500))
        party.step(ms(20))
        assert (party.live, cabinet.inside.store.trouble) == ({}, None)
    assert len(gremlin.done) == len(Gremlin.HARMS)
    early, late = marks.values()
    print(f"{party.checked} records replayed; {gremlin.done.total()} faults; early {early}; late {late}")
    # In a short run the caches are still filling, so memory is judged only in the full one.
    assert all(late[what] <= 1.05 * early[what] for what in length(["threads"], early))
