"""Broken buttons, lost edges, a lost display and errors of our own."""

import socket
from pathlib import Path

import pytest

from ratscrew import Rules, ms, seconds, us
from slapstation.app import play as app
from slapstation.base.clock import VirtualClock
from slapstation.base.errors import UserError
from slapstation.cabinet import loop
from slapstation.config import Settings
from slapstation.devices.gpio.mock import MockPins
from slapstation.scenes.play.attract import Attract
from slapstation.store.records import read_record

SLAP1, FLIP1, SLAP3 = 17, 5, 22
PATIENT = Rules.of("classic", pace_ms=60_000)


def pair_on_the_table(cabinet, rules="classic"):
    cabinet.deal("8h 3c 5c", "8d Kc 6c", "2s 4s", rules=rules)
    cabinet.flip(1)
    cabinet.flip(2)


def buzz(cabinet, gpio, period_ns, closed_ns, length_ns):
    for t_ns in range(0, length_ns, period_ns):
        cabinet.inside.pins.plan(
            gpio, [(cabinet.now_ns + t_ns, True), (cabinet.now_ns + t_ns + closed_ns, False)]
        )


def test_a_stuck_button_is_shown_after_15_seconds_and_comes_back_when_it_behaves(cabinet):
    cabinet.drive(SLAP3, True)
    cabinet.wait(seconds(14.9))
    assert cabinet.inside.cabinet.notices() == []
    cabinet.wait(seconds(0.2))
    assert cabinet.inside.cabinet.notices() == ["Seat 3's SLAP is stuck, and is ignored until it behaves"]
    pair_on_the_table(cabinet)
    cabinet.slap(1)
    assert cabinet.last_pile.seat == 1

    cabinet.drive(SLAP3, False)
    cabinet.wait(seconds(3.1))
    pair_on_the_table(cabinet)
    cabinet.slap(3)
    assert (cabinet.last_pile.seat, cabinet.inside.cabinet.notices()) == (3, [])


@pytest.mark.parametrize("is_frozen", [False, True])
def test_a_hand_that_was_resting_on_its_dome_can_lift_and_slap_at_once(cabinet, is_frozen):
    cabinet.drive(SLAP3, True)
    cabinet.wait(seconds(16))
    pair_on_the_table(cabinet)
    cabinet.drive(SLAP3, False, after=ms(150))
    cabinet.slap(3, after=ms(300))
    cabinet.slap(1, after=ms(400))
    cabinet.stall(ms(320) * is_frozen)
    assert (cabinet.last_pile.seat, cabinet.inside.cabinet.notices()) == (3, [])


def test_the_cabinet_flips_for_a_seat_whose_flip_is_stuck(cabinet):
    cabinet.drive(FLIP1, True)
    cabinet.wait(seconds(16))
    cabinet.deal("8h 3c", "4d Kc")
    cabinet.wait(seconds(0.4))
    assert [press.by for press in cabinet.record.presses] == ["cabinet"]


@pytest.mark.parametrize(
    ("period_ns", "closed_ns"), [(ms(25), ms(2)), (us(500), us(5))], ids=["presses", "spikes"]
)
def test_a_chattering_button_is_set_aside_and_holds_nothing_up(cabinet, period_ns, closed_ns):
    buzz(cabinet, SLAP3, period_ns, closed_ns, seconds(6))
    cabinet.wait(seconds(3))
    assert cabinet.inside.cabinet.notices() == [
        "Seat 3's SLAP is chattering, and is ignored until it behaves"
    ]
    pair_on_the_table(cabinet)
    cabinet.slap(1)
    assert (cabinet.last_pile.seat, cabinet.outcome.false_slaps) == (1, 0)
    assert cabinet.now_ns - cabinet.inside.cabinet.timeline.watermark_ns == ms(2)
    cabinet.wait(seconds(6))
    assert cabinet.inside.cabinet.notices() == []


def test_a_hand_hammering_at_fifteen_a_second_is_never_taken_for_chatter(cabinet):
    cabinet.deal("2c", "3c", rules=PATIENT)
    buzz(cabinet, SLAP1, seconds(1) // 15, ms(30), seconds(4))
    cabinet.wait(seconds(4))
    assert (len(cabinet.record.presses), cabinet.inside.cabinet.notices()) == (60, [])


def test_a_burst_of_interference_on_every_line_is_no_slap(cabinet):
    pair_on_the_table(cabinet)
    cabinet.wait(ms(200))
    for gpio in Settings().button_pins.values():
        buzz(cabinet, gpio, us(100), us(30), ms(2))
    cabinet.wait(ms(100))
    assert (len(cabinet.record.presses), cabinet.scene, cabinet.inside.cabinet.notices()) == (2, "game", [])


def test_a_race_in_which_edges_were_lost_is_not_guessed_at_but_run_again(cabinet):
    pair_on_the_table(cabinet)
    cabinet.wait(ms(290))
    cabinet.slap(2)
    cabinet.stall(ms(50))
    cabinet.inside.pins.lost.add(SLAP1)
    assert (cabinet.scene, cabinet.last_pile) == ("interrupted", None)
    assert "signals were lost" in cabinet.inside.cabinet.machine.last_trouble
    cabinet.wait_for("game")
    cabinet.press(1, "slap")
    assert cabinet.last_pile.seat == 1


@pytest.mark.parametrize("frozen_s", [2, 10])
def test_after_a_freeze_there_is_time_to_read_that_signals_were_lost(cabinet, frozen_s):
    pair_on_the_table(cabinet)
    cabinet.stall(seconds(frozen_s))
    cabinet.inside.pins.lost.add(SLAP1)
    cabinet.wait(seconds(2))
    assert cabinet.scene == "interrupted"


def test_a_line_that_keeps_overflowing_is_set_aside_so_that_play_goes_on(cabinet):
    pair_on_the_table(cabinet)
    for _ in range(400):
        cabinet.inside.pins.lost.add(SLAP3)
        cabinet.wait(ms(16))
    assert cabinet.scene == "game"


@pytest.mark.slow
def test_losing_the_display_pauses_the_game(cabinet):
    pair_on_the_table(cabinet)
    cabinet.inside.display_lost = True
    cabinet.wait(seconds(60))
    cabinet.press(1, "slap")
    assert (cabinet.scene, len(cabinet.record.presses)) == ("interrupted", 2)
    cabinet.inside.display_lost = False
    cabinet.wait_for("game", seconds(3.1))


def test_a_laptop_that_sleeps_in_mid_game_wakes_to_the_game_as_it_was(cabinet):
    pair_on_the_table(cabinet, rules=Rules.of("classic", minutes=1))
    cabinet.wait(ms(300))
    cabinet.stall(seconds(9 * 3600))
    cabinet.wait(ms(20))
    assert cabinet.scene != "game"
    cabinet.wait_for("game", seconds(10))
    cabinet.wait(ms(300))
    cabinet.press(1, "slap")
    assert (cabinet.last_pile.seat, cabinet.outcome.cards_played, cabinet.outcome.winner) == (1, 2, None)


def test_an_unexpected_error_is_logged_with_its_record_and_the_game_is_offered_again(cabinet, caplog):
    pair_on_the_table(cabinet)
    for scene in ("resume", "attract"):  # A game that fails twice running is given up.
        try:
            raise ZeroDivisionError("a bug")
        except ZeroDivisionError:
            cabinet.inside.cabinet.recover()
        assert cabinet.scene == scene
        if scene == "resume":
            cabinet.choose("Play on")
            cabinet.wait_for("game", seconds(3.1))
    cabinet.wait(ms(20))
    crash = cabinet.data_dir / "crashes/crash-1.jsonl"
    assert ("ZeroDivisionError: a bug" in caplog.text, str(crash) in caplog.text) == (True, True)
    assert read_record(crash).replay()[0].cards_played == 2


@pytest.fixture
def running(monkeypatch):
    """Runs the real program on mock pins and a virtual clock, calling `each_frame` as it draws."""
    clock = VirtualClock()
    pins = MockPins(clock)
    lamp = pins.pin(12)

    monkeypatch.setattr(app, "clock", clock)
    monkeypatch.setattr("slapstation.app.devices.MockPins", lambda clock, wiring: pins)
    monkeypatch.setattr(loop.time, "sleep", lambda s: setattr(clock, "now_ns", clock.now_ns + round(s * 1e9)))
    monkeypatch.setattr(socket, "socket", None)  # The game opens no port.

    def run(each_frame):
        lit = []

        def draw(*args):
            lit.append(lamp.state)
            if len(lit) > 100:
                pytest.fail("the program is still running")
            each_frame(len(lit))

        monkeypatch.setattr(Attract, "draw", draw)
        try:
            app.play(Settings(input="mock"), Path("data"), 1, windowed=True)
        finally:
            assert (lit[0], lamp.function, pins.pins) == (True, "input", {})
        return len(lit)

    return run


@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT"])
def test_a_signal_puts_the_lamps_out_and_releases_the_pins_and_a_passing_error_stops_nothing(running, name):
    import signal

    def each_frame(frame):
        if frame == 5:
            signal.raise_signal(getattr(signal, name))
        return 1 / (frame - 2)

    assert running(each_frame) == 5
    assert "ZeroDivisionError" in Path("data/slapstation.log").read_text()


@pytest.mark.slow
def test_an_error_that_never_goes_away_ends_the_program_tidily_for_systemd_to_restart(running):
    with pytest.raises(UserError, match="please report it"):
        running(lambda frame: 1 / 0)
