"""The doctor, with a mock Pico."""

from pathlib import Path

import pytest

from ratscrew import Button, ms
from slapstation.config import parse_settings
from slapstation.config.settings import Switch
from slapstation.service import appliance, checks
from support.pico import FIRST_BUILD, PODS, SPARE, PicoDesk

SLAP_1, SLAP_2 = Switch(1, Button.SLAP), Switch(2, Button.SLAP)


@pytest.fixture
def desk(monkeypatch):
    return PicoDesk(monkeypatch)


@pytest.fixture
def doctor(command):
    def run(config, option="--buttons"):
        Path("cabinet.toml").write_text(config)
        status, out, errors = command("doctor", option)
        return status, out + errors

    return run


@pytest.mark.parametrize("line", ['input = "pico"', 'input = "auto"', 'board.port = "a mock port"'])
def test_a_sound_first_build_is_asked_for_two_presses_and_nothing_else(desk, doctor, monkeypatch, line):
    monkeypatch.setattr("slapstation.commands.doctor.pi_model", lambda: "Raspberry Pi 4")
    assert doctor(FIRST_BUILD.replace('input = "pico"', line)) == (0, "\nEverything is wired correctly.\n")
    assert (desk.asked, desk.opened) == ([], [desk.pico.path])


@pytest.mark.parametrize(
    ("config", "wired_to", "said"),
    [
        (FIRST_BUILD, {SLAP_2: None}, "DEAD: seat 2's SLAP, on GP9 (the Pico's pin 12) and GND (pin 13)"),
        (FIRST_BUILD, {SLAP_1: SLAP_2, SLAP_2: SLAP_1}, "Swap the two plugs over"),
        (FIRST_BUILD, {SLAP_1: None, SLAP_2: None}, "look first at which row the plugs are on"),
        (PODS, {SLAP_1: None}, "SLAP on its pod board, by the lead in SEAT 1, to GP5 (the Pico's pin 7)"),
    ],
)
def test_a_wrong_wire_is_named_by_the_pico_s_pin(desk, doctor, config, wired_to, said):
    desk.wired_to = wired_to
    status, out = doctor(config)
    assert (status, said in out) == (1, True), out
    assert [words for words in ("network", "solder", "joint", "GPIO", "--learn") if words in out] == []


def test_a_dark_lamp_on_the_hub_is_named(desk, doctor):
    desk.dark = {2}
    status, out = doctor(PODS)
    assert (status, "1 fault found" in out, "SEAT 2, to GP17 (the Pico's pin 22)" in out) == (1, True, True)


def test_the_spare_output_is_fired_for_its_time_with_no_pi(desk, doctor):
    assert doctor(PODS + SPARE, "--outputs") == (0, "")
    assert desk.asked[0].startswith("Fire output 1 on the hub's SPARE, GP22 (the Pico's pin 29) for 1.5 s?")
    assert (desk.spare_ns, desk.pico.is_spare_on) == (ms(1500), False)


def test_the_system_check_finds_the_pico_and_gives_its_tie(desk, monkeypatch, tmp_path):
    monkeypatch.setattr(checks, "real_clock", desk.clock)
    monkeypatch.setattr(checks, "pi_model", lambda: None)
    monkeypatch.setattr("time.sleep", lambda _seconds: desk.pause(ms(5)))
    found = {each.check: each for each in checks.examine(parse_settings(SPARE), tmp_path)}
    assert found["input"].detail.startswith("pico, because")
    assert found["port"].detail == "Pico on a mock port (simulated figure); slaps within 0.5 µs tie"
    assert found["outputs"].status == "ok"


def test_modem_manager_is_kept_off_our_pico_and_no_other():
    assert 'ATTRS{idVendor}=="2e8a", ATTRS{serial}=="SLAPSTATION*", ENV{ID_MM_' in appliance.udev_rules()
