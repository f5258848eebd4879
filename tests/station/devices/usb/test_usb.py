"""USB buttons at the cabinet: setting up, racing, and being unplugged."""

import json
import shutil
from pathlib import Path

import pytest

from ratscrew import PileTaken, ms, seconds, us
from slaplab.simulation.encoders import hold, tap
from slapstation.base.keys import Key
from slapstation.config.usb import Push, axis_of
from slapstation.devices.usb.device import Change
from slapstation.devices.usb.mock import ESC
from slapstation.store.usb import FORMAT, UsbFile
from support.readers import SAMPLES
from support.usb import FLIP, SLAP, SPARE, seat_of, set_up, usb_cabinet

FILE = Path("data/usb.json")


@pytest.fixture
def rig():
    """Two encoders of one make, set up as seats 1 and 2."""
    with usb_cabinet("left", "right") as (cabinet, bus, left, right):
        set_up(cabinet, left, right)
        yield cabinet, bus, left, right


def jack_on_the_table(cabinet, first):
    cabinet.deal("Jh 3c", "8d Kc", rules="slapjack")
    tap(cabinet, first, FLIP)


def race(cabinet):
    """Who took the pile, and whether it was a dead heat."""
    cabinet.wait(ms(300))
    (taken,) = [event for event in cabinet.events if isinstance(event, PileTaken)]
    return taken.seat, bool(taken.race.tied)


def notices(cabinet):
    return " ".join(cabinet.inside.cabinet.notices())


# Setting up.


def test_each_button_is_asked_for_on_screen_and_then_the_title_shows():
    with usb_cabinet("left", "right") as (cabinet, _bus, left, right):
        for seat, encoder in ((1, right), (2, left)):
            for name, code in (("SLAP", SLAP), ("FLIP", FLIP)):
                assert f"Seat {seat}, press {name}" in cabinet.words
                tap(cabinet, encoder, code)
        assert "Hold a spare button" in cabinet.words
        hold(cabinet, left, SPARE)
        assert cabinet.scene == "attract"
        assert (seat_of(cabinet, right), seat_of(cabinet, left), seat_of(cabinet, left, SPARE)) == (
            1,
            2,
            None,
        )


def test_a_button_cannot_have_two_jobs_and_one_press_that_echoes_is_one():
    with usb_cabinet("left") as (cabinet, _bus, encoder):
        encoder.tap(SLAP + 5, cabinet.now_ns + ms(10))
        tap(cabinet, encoder, SLAP, SLAP)
        assert {"Seat 1, press FLIP", "That is seat 1's SLAP. Press another"} <= set(cabinet.words)


def test_a_trigger_that_is_two_buttons_is_one_press_however_slowly_it_is_squeezed():
    with usb_cabinet("left") as (cabinet, _bus, pad):
        pad.tap(SLAP + 5, cabinet.now_ns + ms(600), ms(100))
        pad.tap(SLAP, cabinet.now_ns, ms(900))
        cabinet.wait(seconds(1))
        assert "Seat 1, press FLIP" in cabinet.words


def test_a_button_that_is_sent_only_on_release_is_refused_as_the_one_to_hold():
    """An I-PAC's Start is like that."""
    start, why = SPARE + 1, "That did not stay down. If you held it, choose another"
    with usb_cabinet("panel") as (cabinet, _bus, panel):
        tap(cabinet, panel, SLAP, FLIP, 10, 11)
        panel.tap(start, cabinet.now_ns + seconds(3), ms(30))
        cabinet.wait(seconds(6))
        assert {"Hold a spare button", why} <= set(cabinet.words)

        panel.tap(SPARE, cabinet.now_ns, seconds(5))
        cabinet.wait(seconds(1))
        assert (cabinet.scene, why in cabinet.words) == ("button set-up", False)
        cabinet.wait(seconds(5))
        assert cabinet.scene == "attract"
        hold(cabinet, panel, SPARE)
        assert cabinet.scene == "service"


def test_a_button_on_autofire_is_refused_as_the_one_to_hold():
    with usb_cabinet("pad") as (cabinet, _bus, pad):
        tap(cabinet, pad, SLAP, FLIP, 10, 11)
        for shot in range(40):
            pad.tap(SPARE, cabinet.now_ns + shot * ms(100), ms(50))
        cabinet.wait(seconds(5))
        assert "Hold a spare button" in cabinet.words


def test_holding_a_seat_s_button_in_place_of_a_spare_one_begins_again():
    with usb_cabinet("pad") as (cabinet, _bus, pad):
        tap(cabinet, pad, SLAP, FLIP, 10, 11)
        hold(cabinet, pad, FLIP)
        assert "Seat 1, press SLAP" in cabinet.words


def test_seats_that_are_skipped_say_that_they_have_no_buttons():
    with usb_cabinet("left", config="seats = 4") as (cabinet, _bus, encoder):
        tap(cabinet, encoder, SLAP, FLIP, SLAP, SLAP)
        tap(cabinet, encoder, SLAP)
        assert (cabinet.scene, cabinet.words.count("No buttons")) == ("lobby", 3)


def test_buzzers_need_one_button_a_seat_and_a_double_press_skips_nothing():
    with usb_cabinet("hub", config="seats = 3\none_button = true") as (cabinet, _bus, buzzers):
        buzzers.tap(704, cabinet.now_ns + ms(150))
        tap(cabinet, buzzers, 704, 709, 714, 704)
        assert [seat_of(cabinet, buzzers, code) for code in (714, 709, 704)] == [3, 2, 1]


@pytest.mark.parametrize("upset", ["hold", "unplug"])
def test_a_hold_or_an_unplugging_begins_the_set_up_again(upset):
    with usb_cabinet("left", "right") as (cabinet, _bus, left, right):
        tap(cabinet, left, SLAP, FLIP)
        if upset == "hold":
            hold(cabinet, right, SLAP)
        left.is_plugged_in = upset != "unplug"
        cabinet.wait(ms(50))
        assert "Seat 1, press SLAP" in cabinet.words


def test_the_service_button_is_held_and_the_buttons_can_be_set_up_again(rig):
    cabinet, _bus, left, right = rig
    tap(cabinet, left, SPARE)
    assert cabinet.scene == "attract"
    hold(cabinet, left, SPARE)
    assert cabinet.scene == "service"
    labels = [item.label for item in cabinet.inside.flow.scene.items(cabinet.inside.flow.view())]
    tap(cabinet, left, *[FLIP] * labels.index("Set up buttons"), SLAP)
    set_up(cabinet, right, left)
    assert (seat_of(cabinet, right), seat_of(cabinet, left)) == (1, 2)


@pytest.mark.slow
@pytest.mark.parametrize("how", ["esc", "service", "waiting"])
def test_a_set_up_that_is_given_up_keeps_the_buttons_as_they_were(rig, how):
    cabinet, _bus, left, right = rig
    cabinet.inside.cabinet.source.ask_for_set_up(True)
    tap(cabinet, right, SLAP)
    if how == "esc":
        tap(cabinet, right, ESC)
    elif how == "service":
        cabinet.inside.cabinet.service()
    else:
        cabinet.wait(seconds(121))
    cabinet.wait(ms(50))
    assert (seat_of(cabinet, left), seat_of(cabinet, right)) == (1, 2)


def test_esc_quits_from_a_first_set_up_since_there_is_nothing_to_go_back_to():
    with usb_cabinet() as (cabinet, _bus):
        assert "No buttons are plugged in" in cabinet.words
        flow = cabinet.inside.flow
        flow.key(Key.ESCAPE)
        cabinet.wait(ms(20))
        assert cabinet.inside.shut_down.power_off is False


def test_a_keyboard_that_is_in_use_can_still_reach_the_service_menu_and_others_are_left_alone(rig):
    cabinet, bus, left, _right = rig
    other = bus.plug_in("back", name="Keyboard")
    hold(cabinet, other, ESC)
    assert (cabinet.scene, left.is_in_use, other.is_in_use) == ("attract", True, False)
    hold(cabinet, left, ESC)
    assert cabinet.scene == "service"


# Knowing them again.


@pytest.mark.parametrize(
    ("ports", "seats"),
    [
        (("right", "left"), [2, 1]),
        (("elsewhere", "left"), [2, 1]),
        (("right",), [2]),
        (("one", "another"), [None, None]),
        (("spare", "right", "left"), [None, 2, 1]),
    ],
)
def test_after_a_restart_twins_are_told_apart_by_port_and_never_guessed_at(ports, seats):
    with usb_cabinet("left", "right") as (cabinet, _bus, *encoders):
        set_up(cabinet, *encoders)
    with usb_cabinet(*ports) as (cabinet, _bus, *encoders):
        assert [seat_of(cabinet, encoder) for encoder in encoders] == seats


def test_pads_with_serial_numbers_may_all_be_moved(rig):
    cabinet, bus, *_ = rig
    pads = [bus.plug_in(port, serial=port) for port in "ab"]
    cabinet.inside.cabinet.source.ask_for_set_up(True)
    set_up(cabinet, *pads)
    with usb_cabinet() as (cabinet, bus):
        pads = [bus.plug_in("a", serial="b"), bus.plug_in("b", serial="a")]
        assert [seat_of(cabinet, pad) for pad in pads] == [2, 1]
    assert [device["port"] for device in json.loads(FILE.read_text())["kernel"]] == ["b", "a"]


def test_unplugging_pauses_the_game_until_that_encoder_is_back(rig):
    cabinet, bus, left, right = rig
    bus.plug_in("a spare twin")
    jack_on_the_table(cabinet, left)
    right.is_plugged_in = False
    tap(cabinet, left, SLAP)
    cabinet.wait(seconds(10))
    assert (cabinet.scene, cabinet.last_pile) == ("interrupted", None)
    assert "Seat 2 is unplugged" in notices(cabinet)

    right = bus.plug_in("right")
    cabinet.wait_for("game")
    right.tap(SLAP, cabinet.now_ns + ms(300))
    cabinet.wait(ms(300))
    assert race(cabinet) == (2, False)


def test_a_hold_goes_on_without_an_encoder_that_has_gone(rig):
    cabinet, _bus, left, right = rig
    jack_on_the_table(cabinet, left)
    right.is_plugged_in = False
    cabinet.wait(seconds(1))
    hold(cabinet, left, SLAP)
    cabinet.wait_for("game", seconds(10))
    assert notices(cabinet) == ""


def test_with_none_of_the_known_buttons_a_hold_sets_up_others(rig):
    with usb_cabinet("left", name="Another make") as (cabinet, _bus, pad):
        assert "hold any button to set up others" in notices(cabinet)
        hold(cabinet, pad, FLIP)
        assert "Seat 1, press SLAP" in cabinet.words


def test_a_set_up_for_one_button_is_asked_for_again_when_seats_have_two():
    with usb_cabinet("hub", config="seats = 2\none_button = true") as (cabinet, _bus, buzzers):
        tap(cabinet, buzzers, 1000, 1001, 1000)
    with usb_cabinet("hub") as (cabinet, *_):
        assert cabinet.scene == "button set-up"


# Racing.


@pytest.mark.parametrize("stall_ns", [0, ms(200)])
@pytest.mark.parametrize("winner", [1, 2])
def test_the_earlier_stamp_wins_however_late_it_is_read(rig, winner, stall_ns):
    cabinet, _bus, *encoders = rig
    jack_on_the_table(cabinet, encoders[0])
    for seat, encoder in enumerate(encoders, 1):
        encoder.tap(SLAP, cabinet.now_ns + ms(20) + ms(25) * (seat != winner))
    cabinet.stall(stall_ns)
    assert race(cabinet) == (winner, False)


def test_buttons_in_one_report_are_a_dead_heat_whatever_their_order():
    verdicts = set()
    for codes in ((10, 20), (20, 10)):
        FILE.unlink(missing_ok=True)
        with usb_cabinet("panel") as (cabinet, _bus, encoder):
            tap(cabinet, encoder, 10, FLIP, 20, 21, 10)
            jack_on_the_table(cabinet, encoder)
            for code in codes:
                encoder.queue(Change(cabinet.now_ns + ms(20), code, True))
            verdicts.add(race(cabinet))
    ((_seat, is_dead_heat),) = verdicts
    assert is_dead_heat


@pytest.mark.parametrize("start_us", range(0, 8_300, 1_700))
def test_reports_one_interval_apart_are_a_dead_heat(rig, start_us):
    cabinet, _bus, left, right = rig
    jack_on_the_table(cabinet, left)
    left.queue(Change(cabinet.now_ns + us(start_us), SLAP, True))
    right.queue(Change(cabinet.now_ns + us(start_us + 8_300), SLAP, True))
    assert race(cabinet)[1]


@pytest.mark.parametrize(("report_ms", "setting", "widest"), [(1, 0, 3.9), (8, 0, 24.9), (1, 4, 12.9)])
def test_the_screen_gives_the_widest_dead_heat(report_ms, setting, widest):
    config = f"seats = 2\nusb.report_ms = {setting}"
    with usb_cabinet("left", "right", config=config, report_ns=ms(report_ms)) as (cabinet, _bus, *encoders):
        set_up(cabinet, *encoders)
        (said,) = [line for line in cabinet.words if "kernel stamps" in line]
        assert f"slaps within {widest} ms may tie" in said


def test_a_switch_that_bounces_through_its_encoder_is_one_press(rig):
    cabinet, _bus, left, _right = rig
    for after_ms, down in ((8, True), (16, False), (24, True), (80, False), (88, True), (96, False)):
        left.queue(Change(cabinet.now_ns + ms(after_ms), SLAP, down))
    cabinet.wait(ms(200))
    assert cabinet.inside.cabinet._wear_of((1, "slap"))[:2] == (1, 2)


def test_lost_reports_stop_the_game_before_anything_is_judged(rig):
    cabinet, _bus, left, right = rig
    jack_on_the_table(cabinet, left)
    left.tap(SLAP, cabinet.now_ns + ms(50))
    right.has_lost = True
    cabinet.stall(ms(200))
    cabinet.wait(ms(100))
    assert (cabinet.scene, cabinet.last_pile) == ("interrupted", None)


# The file.


def test_a_set_up_of_format_1_opens_whole():
    """Never change the sample. A new format gets a new one beside it."""
    shutil.copytree(SAMPLES / "usb-1", "data")
    assert [len(device.jobs) for device in UsbFile(Path("data"), "sdl").known] == [2]
    pad = {"name": "Generic USB Joystick", "model": "0079:0006", "part": "0.0"}
    with usb_cabinet("usb-0000:01:00.0-1.2", "usb-0000:01:00.0-1.1", **pad) as (cabinet, _bus, two, one):
        assert (cabinet.inside.cabinet.source.tie_ns, seat_of(cabinet, one), seat_of(cabinet, two)) == (
            us(10_300),
            1,
            2,
        )
        hold(cabinet, one, SPARE)
        assert cabinet.scene == "service"


def test_saving_one_reader_s_set_up_keeps_the_other_s():
    shutil.copytree(SAMPLES / "usb-1", "data")
    file = UsbFile(Path("data"), "sdl")
    assert file.save(file.known)
    before = json.loads((SAMPLES / "usb-1/usb.json").read_text())
    assert json.loads(FILE.read_text()) == before | {"format": FORMAT}


def test_a_set_up_of_format_2_opens_whole():
    shutil.copytree(SAMPLES / "usb-2", "data")
    file = UsbFile(Path("data"), "kernel")
    on_receiver, on_bluetooth = file.known
    assert (on_receiver.identity.part, on_bluetooth.identity.address) == ("slot 2", "a4:53:85:00:00:01")
    assert [axis_of(code) for code in on_receiver.jobs] == [(5, Push.TRIGGER), (17, Push.MINUS), None]
    assert file.save(file.known)
    assert json.loads(FILE.read_text()) == json.loads((SAMPLES / "usb-2/usb.json").read_text())


@pytest.mark.parametrize("text", ["", "[]", '{"format": 1, "kernel": [7]}', '{"format": 1, "kernel": [{}]}'])
def test_a_damaged_file_is_set_aside_and_the_buttons_are_asked_for(text):
    FILE.parent.mkdir()
    FILE.write_text(text)
    with usb_cabinet("left") as (cabinet, *_):
        assert (cabinet.scene, Path("data/usb.json.damaged-1").read_text()) == ("button set-up", text)


def test_a_newer_file_is_left_alone_and_the_screen_says_that_nothing_was_saved():
    FILE.parent.mkdir()
    FILE.write_text('{"format": 3}')
    with usb_cabinet("left", "right") as (cabinet, _bus, *encoders):
        set_up(cabinet, *encoders)
        assert "could not be saved" in cabinet.inside.cabinet.input_label
        assert (seat_of(cabinet, encoders[1]), FILE.read_text()) == (2, '{"format": 3}')
