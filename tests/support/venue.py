"""A cabinet at a party, and the things that go wrong with it."""

import json
import shutil
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path

from ratscrew import ms, seconds
from slapstation.devices.usb.mock import MockBus
from slapstation.testing import VirtualCabinet
from support import usb

_RULES = (
    'rules.preset = "classic"\nrules.patterns = ["pair", "sandwich", "jack", "flush"]\nrules.minutes = 0.05'
)


def make_repeatable(monkeypatch, rng):
    """Ids come from the seed, and the wall clock moves on a second whenever it is read."""
    times = (datetime(2026, 12, 31, 20, tzinfo=UTC) + timedelta(seconds=passed) for passed in count())
    monkeypatch.setattr("slapstation.store.order.now", times.__next__)
    monkeypatch.setattr("secrets.token_hex", lambda size: rng.randbytes(size).hex())


class CoarseCabinet(VirtualCabinet):
    """It runs at a few frames a second, which changes no stamp."""

    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        self.inside.frame_ns = ms(125)


class Venue:
    """Starts the cabinet, and starts it again from whatever a power cut left."""

    def __init__(self, folder, rng, monkeypatch, command, *, has_pads):
        self.folder, self.seats, self.has_pads = folder, rng.randint(2, 6), has_pads
        self._rng, self._monkeypatch, self._command = rng, monkeypatch, command
        self._starts, self._running = count(), ExitStack()
        self._start()

    def _start(self):
        boot = f"boot {next(self._starts)}"
        self._monkeypatch.setattr("slapstation.store.nights.boot_id", lambda: boot)
        cabinet = CoarseCabinet(
            f"seats = {self.seats}\n{_RULES}", data_dir=self.folder, seed=self._rng.random()
        )
        self.cabinet = self._running.enter_context(cabinet)
        if self.has_pads:
            self._bus = MockBus(cabinet.inside.clock)
            cabinet.inside.pads = {seat: self._bus.plug_in(str(seat)) for seat in range(1, self.seats + 1)}
            self._running.enter_context(cabinet.inside.using_usb(self._bus))
            usb.set_up(cabinet, *cabinet.inside.pads.values())
        cabinet.wait(ms(500))

    def close(self):
        self._running.close()

    def cut_the_power(self, while_it_is_off=lambda: None):
        left = self.folder.with_name(f"{self.folder.name} cut")
        shutil.copytree(self.folder, left)
        self.close()
        shutil.rmtree(self.folder)
        left.rename(self.folder)
        while_it_is_off()
        self._start()

    def set_the_clock_wrong(self):
        stuck = datetime(self._rng.choice([1970, 1999, 2026, 2031]), 1, 1, tzinfo=UTC)
        self._monkeypatch.setattr("slapstation.store.order.now", lambda: stuck)

    def lose_the_display(self, lasting_ns):
        self.cabinet.inside.display_lost = True
        self.cabinet.wait(lasting_ns)
        self.cabinet.inside.display_lost = False
        self.cabinet.wait(ms(250))

    def lose_a_pad(self, lasting_ns):
        """If a game waits for it and two are left, the guests may go on without it until the next cut."""
        cabinet, here = self.cabinet, self.cabinet.inside.flow.view().seats_with_buttons
        cabinet.inside.pads[here[-1]].is_plugged_in = False
        cabinet.wait(lasting_ns)
        if len(here) <= 2 or self._rng.random() >= 0.4 or not cabinet.inside.cabinet.machine.trouble:
            cabinet.inside.pads[here[-1]] = self._bus.plug_in(str(here[-1]))
        else:
            cabinet.press(1, "flip", hold=seconds(2.5))
        cabinet.wait(ms(500))

    def scores(self, *args):
        status, out, errors = self._command("scores", *args, "--data-dir", self.folder)
        assert (status, errors) == (0, "")
        return out

    def listed(self, *args):
        return [json.loads(line) for line in self.scores(*args, "--json").splitlines()]

    def figures(self):
        return [self.listed(*args) for args in ([], ["--players"], ["--nights"])]

    def copy_in(self, other_folder):
        for kind in ("games", "nights", "decisions"):
            shutil.copytree(Path(other_folder, kind), self.folder / kind, dirs_exist_ok=True)
