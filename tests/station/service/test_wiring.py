import json
import re
import subprocess
from pathlib import Path
from random import Random

import pytest

from ratscrew import ms, seconds, us
from slapstation.base import header
from slapstation.config import load_settings, parse_settings
from slapstation.devices.gpio.devicetree import interface_pins
from support.builder import Workshop
from support.devicetree import PI_4, PI_5, write_tree
from support.tools import need_programs

DESK = Path(__file__).parents[3] / "hardware/desk.toml"
CONFIG = """# Grandad's cabinet
Seats = 3  # for now

[Pins]
Slap = [
    17,  # by the window
    27,
    22,
]
"""


@pytest.fixture
def shop(monkeypatch):
    Path("cabinet.toml").write_text(CONFIG)
    return Workshop(monkeypatch, parse_settings(CONFIG))


def faults(out):
    return re.findall(r"(?m)^([A-Z ]+): seat (\d)'s (\w+)", out)


def test_good_wiring_passes_and_each_switch_s_bounce_is_shown(shop, command):
    status, out, _ = command("doctor", "--buttons")
    assert (status, "wired correctly" in out) == (0, True)
    assert sum(bool(re.search(r"bounced for [01]\.\d\d ms, with \d+ edges", line)) for line in shop.said) == 8


@pytest.mark.parametrize(
    ("spoil", "named"),
    [
        (lambda shop: shop.buttons["seat 2's SLAP"].clear(), [("DEAD", "2", "SLAP")]),
        (lambda shop: shop.stuck.add(27), [("STUCK", "2", "SLAP")]),
        (lambda shop: shop.normally_closed.add(27), [("NORMALLY CLOSED", "2", "SLAP")]),
        (lambda shop: shop.noisy.add(27), [("NOISY", "2", "SLAP")]),
        (
            lambda shop: shop.buttons.update({"seat 2's SLAP": [7], "seat 3's FLIP": [27]}),
            [("SWAPPED", "2", "SLAP"), ("SWAPPED", "3", "FLIP")],
        ),
        (
            lambda shop: shop.buttons.update({"seat 2's SLAP": [27, 22], "seat 3's SLAP": [27, 22]}),
            [("SHORTED", "2", "SLAP"), ("SHORTED", "3", "SLAP")],
        ),
    ],
    ids=["dead", "stuck", "normally closed", "noisy", "swapped", "shorted"],
)
def test_each_fault_in_a_button_is_named_by_seat_wire_and_header_pin(shop, command, spoil, named):
    spoil(shop)
    status, out, _ = command("doctor", "--buttons")
    assert (status, faults(out)) == (1, named)
    assert "seat 2's SLAP, the orange wire SLAP2 to GPIO 27 (header pin 13)" in out


@pytest.mark.parametrize(
    ("spoil", "named"),
    [
        (lambda shop: shop.lamps[2].clear(), [("DEAD", "2", "lamp")]),
        (lambda shop: shop.always_lit.add(2), [("STUCK", "2", "lamp")]),
        (
            lambda shop: shop.lamps.update({1: [13], 2: [12]}),
            [("SWAPPED", "1", "lamp"), ("SWAPPED", "2", "lamp")],
        ),
        (lambda shop: shop.lamps[3].append(13), [("SHORTED", "2", "lamp")]),
    ],
)
def test_each_fault_in_a_lamp_is_named(shop, command, spoil, named):
    spoil(shop)
    assert faults(command("doctor", "--buttons")[1]) == named


@pytest.mark.parametrize("job", ["--buttons", "--learn"])
@pytest.mark.parametrize(
    "delays_ns",
    [
        pytest.param([ms(9_995), None, None], id="as the wait runs out"),
        pytest.param([seconds(11), None], id="late"),
        pytest.param([seconds(11), ms(1_300)], id="late, and again at once"),
        pytest.param([seconds(11), seconds(2)], id="late, and again when the next is asked for"),
        pytest.param([seconds(21), None], id="after two waits"),
    ],
)
def test_one_slow_press_is_no_fault(shop, command, job, delays_ns):
    shop.delays_ns = {"seat 2's SLAP": list(delays_ns), "seat 2's FLIP": [seconds(3)]}
    status, out, _ = command("doctor", job, "--no-lamps")
    assert (status, faults(out)) == (0, [])
    assert load_settings(Path("cabinet.toml")).button_pins == parse_settings(CONFIG).button_pins


def test_a_builder_who_holds_on_is_told_to_let_go(shop, command):
    shop.hold_ns = seconds(11)
    assert command("doctor", "--buttons")[0] == 0
    assert shop.said.count("  Now let go.") == 8


def test_a_dead_button_is_asked_for_twice_and_its_neighbours_once(shop, command):
    shop.buttons["seat 2's SLAP"].clear()
    command("doctor", "--buttons")
    asked = [line for line in shop.said if line.startswith("Press seat 2")]
    assert [line.split()[3] for line in asked] == ["SLAP", "SLAP", "FLIP"]


@pytest.mark.parametrize(
    ("spoil", "named"),
    [
        (lambda shop: shop.back_buttons["the service button"].clear(), "DEAD: the service button, the green"),
        (lambda shop: shop.stuck.add(18), "STUCK: the service button, the green wire SERVICE to GPIO 18"),
        (lambda shop: shop.back_buttons["the power button"].clear(), "DEAD: the power button"),
        (lambda shop: shop.back_buttons.update({"the power button": [18]}), "SWAPPED: the power button"),
    ],
)
def test_faults_in_the_service_and_power_buttons_are_named(shop, command, spoil, named):
    spoil(shop)
    status, out, _ = command("doctor", "--buttons")
    assert (status, "1 fault found" in out, named in out) == (1, True, True)


def test_back_buttons_that_are_not_fitted_yet_are_no_fault(shop, command):
    shop.back_buttons, shop.says_fitted = {name: [] for name in shop.back_buttons}, False
    status, out, _ = command("doctor", "--buttons")
    assert (status, out.count("Not fitted, so not tried")) == (0, 2)


def test_once_the_overlay_holds_the_power_pin_nobody_is_asked_to_press_it(shop, command):
    shop.busy.add(3)
    status, out, _ = command("doctor", "--buttons")
    assert (status, "A long press should now shut the Pi down" in out) == (0, True)
    assert not any("power" in line for line in shop.said)


def test_the_power_pin_is_left_to_a_live_i2c_bus(shop, command):
    write_tree(PI_5)
    status, out, _ = command("doctor", "--buttons")
    assert (status, "I²C has GPIO 3" in out, 3 in shop.taken) == (0, True, False)


def test_bare_buttons_are_no_fault_and_are_given_an_honest_tie(shop, command):
    status, out, _ = command("doctor", "--buttons")
    assert (status, "Unfiltered: seat 1's SLAP and seat 2's" in out) == (0, True)
    assert "set tie_ns = 2020000" in out


def test_the_kit_s_network_is_recognised(shop, command):
    shop.holds_ns = {17: us(130), 27: us(300), 22: us(760)}
    status, out, _ = command("doctor", "--buttons")
    assert (status, "Every SLAP has the input network" in out, "Unfiltered" in out) == (0, True, False)


def test_one_seat_with_the_old_network_is_named_though_its_switch_never_bounces(shop, command):
    shop.holds_ns = {17: us(300), 27: us(4), 22: us(300)}
    shop.bounces = False
    status, out, _ = command("doctor", "--buttons")
    assert (status, "Unfiltered: seat 2's SLAP. " in out, "Every SLAP" in out) == (0, True, False)


def test_too_big_a_capacitor_is_a_fault(shop, command):
    shop.holds_ns = {17: us(300), 27: ms(3), 22: us(300)}
    status, out, _ = command("doctor", "--buttons")
    assert (status, faults(out), "Every SLAP" in out) == (1, [("SLOW", "2", "SLAP")], False)


def test_a_dead_button_s_pin_is_never_driven_since_it_may_be_wired_to_the_supply(shop, command):
    shop.holds_ns = {17: us(300), 22: us(300)}
    shop.buttons["seat 2's SLAP"].clear()
    out = command("doctor", "--buttons")[1]
    assert (27 in shop.driven, "Every SLAP" in out) == (False, False)


def test_the_desk_s_settings_already_have_that_tie(shop, command):
    status, out, _ = command("doctor", "--buttons", "--config", DESK)
    assert (status, "Your tie_ns, 2.02 ms, covers that" in out) == (0, True)


@pytest.mark.parametrize("tree", [PI_4, PI_5], ids=["Pi 4", "Pi 5"])
def test_learn_leaves_live_interfaces_alone(shop, command, tree):
    write_tree(tree)
    users = {2: "i2c", 3: "i2c", 14: "serial", 15: "serial"}
    assert {gpio: user for gpio, user in interface_pins().items() if gpio in header.USABLE} == users
    assert command("doctor", "--learn")[0] == 0
    assert shop.taken == set(header.USABLE) - users.keys()


def test_learn_says_why_it_cannot_see_a_button_on_an_interface_s_pin(shop, command):
    write_tree(PI_5)
    shop.buttons["seat 1's SLAP"] = [14]
    status, _, errors = command("doctor", "--learn")
    assert (status, "GPIO 14 (serial)" in errors, "raspi-config" in errors) == (2, True, True)


def test_a_capture_is_a_trace_of_the_walk(shop, command):
    command("doctor", "--buttons", "--no-lamps", "--capture", "walk.vcd")
    assert shop.driven.isdisjoint([12, 13, 16])
    presses = [json.loads(line) for line in command("trace", "walk.vcd", "--json")[1].splitlines()]
    assert [(p["seat"], p["button"]) for p in presses] == [
        (s, b) for s in (1, 2, 3) for b in ("slap", "flip")
    ]
    assert presses[0]["t_ns"] == 3_600_000_000


def test_sigrok_opens_a_capture_and_sees_the_same_presses(shop, command):
    need_programs("opening a capture", "sigrok-cli", "sigrok-cli")
    command("doctor", "--buttons", "--no-lamps", "--capture", "walk.vcd")
    assert "$timescale 1 us $end" in Path("walk.vcd").read_text()  # Or the next line would take minutes.
    subprocess.run(["sigrok-cli", "-I", "vcd", "-i", "walk.vcd", "-O", "vcd", "-o", "again.vcd"], check=True)
    assert command("trace", "again.vcd") == command("trace", "walk.vcd")


@pytest.mark.parametrize("seed", range(4))
def test_learn_recovers_a_shuffled_wiring_and_never_drives_a_button_s_pin(shop, command, seed):
    rng = Random(seed)
    lamps = rng.sample(header.LAMP_SAFE, 3)
    buttons = rng.sample([gpio for gpio in header.USABLE if gpio not in lamps], 6)
    shop.lamps = {seat: [gpio] for seat, gpio in enumerate(lamps, 1)}
    shop.buttons = {name: [gpio] for name, gpio in zip(shop.buttons, buttons, strict=True)}

    assert command("doctor", "--learn")[0] == 0
    learned = load_settings(Path("cabinet.toml"))
    assert (list(learned.button_pins.values()), list(learned.pins.lamp)) == (buttons, lamps)
    assert shop.driven.isdisjoint(buttons)
    assert re.findall("#.*", Path("cabinet.toml").read_text()) == re.findall("#.*", CONFIG)
    assert Path("cabinet.toml.backup-1").read_text() == CONFIG
    shop.back_buttons["the service button"] = [learned.service_pin]
    assert command("doctor", "--buttons")[0] == 0


def test_learn_changes_nothing_if_a_button_is_not_found(shop, command):
    shop.buttons["seat 3's FLIP"] = []
    status, _, errors = command("doctor", "--learn")
    assert (status, "seat 3's FLIP: no press was seen" in errors) == (2, True)
    assert Path("cabinet.toml").read_text() == CONFIG


def test_calibrate_finds_a_planted_skew_and_sets_tie_ns_to_cover_it(shop, command):
    shop.jumpers_ns = {17: us(5), 27: us(12), 22: us(5)}
    shop.holds_ns = {10: us(300)}
    status, out, _ = command("calibrate", "--pulses", 200)
    assert (status, re.findall(r"(?m)^\d +([\d.]+) µs +([\d.]+) µs", out)) == (
        0,
        [("0.0", "0.1"), ("7.0", "0.1"), ("0.0", "0.1")],
    )
    pins = load_settings(Path("cabinet.toml")).pins
    assert (pins.tie_ns, pins.tie_measured, shop.driven) == (us(11), True, {10})


@pytest.mark.parametrize(
    ("hold_ns", "says_filtered"),
    [(0, True), (us(4), True), (us(300), False)],
    ids=["bare wires", "the 1 nF network", "nobody vouches for every seat"],
)
def test_calibrate_allows_for_bounce_unless_every_seat_is_filtered(shop, command, hold_ns, says_filtered):
    shop.jumpers_ns = {17: us(5), 27: us(12), 22: us(5)}
    shop.holds_ns, shop.says_filtered = {10: hold_ns}, says_filtered
    status, out, _ = command("calibrate", "--pulses", 200)
    pins = load_settings(Path("cabinet.toml")).pins
    assert (status, pins.tie_ns, pins.tie_measured, "unfiltered" in out.lower()) == (
        0,
        us(2_020),
        False,
        True,
    )
    assert "Your tie_ns, 2.02 ms, covers that" in command("doctor", "--buttons")[1]


def test_doctor_advises_the_tie_that_calibrate_would_set_on_the_same_pi(shop, command):
    shop.jumpers_ns, shop.holds_ns = {17: 0, 27: us(50), 22: 0}, {10: us(300)}
    command("calibrate", "--pulses", 100)
    measured = load_settings(Path("cabinet.toml")).pins
    advice = command("doctor", "--buttons")[1]

    shop.holds_ns = {}
    command("calibrate", "--pulses", 100)
    tie_ns = load_settings(Path("cabinet.toml")).pins.tie_ns
    assert (measured.tie_measured, tie_ns) == (True, measured.tie_ns + ms(2))
    assert f"set tie_ns = {tie_ns} and" in advice


@pytest.mark.parametrize(("tie_ns", "enough"), [(us(120), False), (us(2_020) - 1, False), (us(2_020), True)])
def test_doctor_accepts_no_finer_tie_than_it_asks_for(shop, command, tie_ns, enough):
    Path("cabinet.toml").write_text(f"{CONFIG}tie_ns = {tie_ns}\n")
    out = command("doctor", "--buttons")[1]
    assert ("covers that" in out, "set tie_ns = 2020000" in out) == (enough, not enough)


def test_calibrate_refuses_inputs_that_open_too_slowly(shop, command):
    shop.jumpers_ns, shop.holds_ns = {17: 0, 27: 0, 22: 0}, {10: ms(3)}
    status, _, errors = command("calibrate", "--pulses", 100)
    assert (status, "too big a capacitor" in errors, Path("cabinet.toml").read_text()) == (2, True, CONFIG)


def test_calibrate_names_a_missing_jumper(shop, command):
    shop.jumpers_ns = {17: 0, 22: 0}
    status, _, errors = command("calibrate")
    assert (status, "no pulse reached seat 2's SLAP" in errors, "GPIO 10 (header pin 19)" in errors) == (
        2,
        True,
        True,
    )
