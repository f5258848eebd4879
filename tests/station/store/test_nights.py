"""When tonight goes on and when it ends, on a Pi and on a laptop."""

from datetime import UTC, datetime, timedelta

import pytest

from ratscrew import seconds
from slapstation.base.clock import VirtualClock
from slapstation.store import nights, order
from support.stored import BO, boards, opened, save, signed, won_game


class Computer:
    """It has an uptime and a date. Only Linux has a name for its boot."""

    def __init__(self, monkeypatch, boot_file, *, is_linux):
        self.date = datetime(2026, 12, 31, 22, tzinfo=UTC)
        self._boot_file, self._is_linux, self._boots = boot_file, is_linux, 0
        monkeypatch.setattr(order, "now", lambda: self.date)
        monkeypatch.setattr(nights, "BOOT_ID", boot_file)
        self.reboot()

    def reboot(self):
        self.uptime, self._boots = VirtualClock(seconds(100)), self._boots + 1
        if self._is_linux:
            self._boot_file.write_text(f"boot {self._boots}")

    def wait(self, **duration):
        self.date += timedelta(**duration)
        self.uptime.now_ns += seconds(timedelta(**duration).total_seconds())

    def launch(self):
        return opened(self.uptime)

    def play_and_quit(self):
        with self.launch() as store:
            save(store)

    def tonight_at_launch(self):
        with self.launch() as store:
            return tonight(store)


def tonight(store):
    store.scores.keep_up()
    store.work()
    return boards(store.scores.ledger.tonight)


@pytest.fixture
def pi(monkeypatch, tmp_path):
    return Computer(monkeypatch, tmp_path / "boot_id", is_linux=True)


@pytest.fixture
def windows_or_mac(monkeypatch, tmp_path):
    return Computer(monkeypatch, tmp_path / "boot_id", is_linux=False)


@pytest.fixture(params=["pi", "windows_or_mac"])
def computer(request):
    return request.getfixturevalue(request.param)


def test_tonight_survives_a_relaunch_and_the_quiet_hours_count_from_the_last_game(computer):
    computer.play_and_quit()
    computer.wait(hours=3)
    with computer.launch() as store:
        store.journal.turn_to(store.tonight.id)  # This writes tonight.json again.
        assert tonight(store) == BO
    computer.wait(hours=2, minutes=59)
    with computer.launch() as store:
        assert tonight(store) == BO
        computer.wait(minutes=1)
        assert tonight(store) == {}


def test_six_hours_with_the_program_closed_end_the_night(computer):
    computer.play_and_quit()
    computer.wait(hours=6)
    assert computer.tonight_at_launch() == {}


def test_a_game_that_is_put_away_in_the_morning_does_not_bring_the_night_back(computer):
    with computer.launch() as store:
        left_on_the_table = store.games.assign_id(won_game(), "Classic")
        computer.wait(hours=9)
        store.games.save(signed(left_on_the_table))
        assert tonight(store) == {}
    assert computer.tonight_at_launch() == {}


@pytest.mark.parametrize("days", [-20_000, -1, 1, 20_000])
def test_a_date_that_jumps_in_mid_party_splits_no_night(computer, days):
    with computer.launch() as store:
        save(store)
        computer.date += timedelta(days=days)
        assert tonight(store) == BO


@pytest.mark.parametrize("days", [-20_000, -1, 1, 20_000])
def test_on_a_pi_the_date_has_no_say_at_a_relaunch_either(pi, days):
    pi.play_and_quit()
    pi.date += timedelta(days=days)
    assert pi.tonight_at_launch() == BO


def test_a_pi_that_boots_with_last_night_s_date_starts_a_new_night(pi):
    pi.play_and_quit()
    pi.reboot()
    assert pi.tonight_at_launch() == {}


def test_on_windows_and_macos_tonight_survives_a_reboot(windows_or_mac):
    windows_or_mac.wait(hours=30)
    windows_or_mac.play_and_quit()
    windows_or_mac.reboot()
    assert windows_or_mac.tonight_at_launch() == BO


@pytest.mark.parametrize(("put_back", "expected"), [(timedelta(minutes=5), BO), (timedelta(days=5), {})])
def test_on_windows_and_macos_the_date_may_be_put_back_a_little(windows_or_mac, put_back, expected):
    windows_or_mac.play_and_quit()
    windows_or_mac.date -= put_back
    assert windows_or_mac.tonight_at_launch() == expected
