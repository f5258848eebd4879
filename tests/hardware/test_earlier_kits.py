"""A cabinet.toml that made a kit in an earlier release still plays, and makes one or is told how."""

import re
from pathlib import Path

import pytest
import tomlkit

from slapkit import parts
from slapkit.design import Design
from slapstation.base.errors import UserError
from slapstation.config import parse_settings
from slapstation.service import wires
from slapstation.testing import VirtualCabinet

pytestmark = pytest.mark.slow

SAMPLES = Path(__file__).parents[1] / "samples"
FILES = {
    path.relative_to(SAMPLES).with_suffix("").as_posix(): path.read_text("utf-8")
    for path in [SAMPLES / "cabinet.toml", *sorted(SAMPLES.glob("kits/*/*.toml"))]
}
WRITTEN_BY_USERS = {
    "laser-cut pods": 'seats = 3\n[box]\nform = "pods"\nlaser_sheet_mm = 3.6',
    "strips by name, on an Arduino": 'seats = 2\ninput = "serial"\n[box]\nwiring = "strips"',
    "a named port": 'seats = 2\n[board]\nport = "/dev/ttyUSB0"',
    "a wide recess": "seats = 2\n[box]\ndome_recess_mm = 96",
}
CHANGES = {"a wide recess": ("dome_recess_mm", 94.5)}
"""The files that make no kit as they are, with the one line under [box] that each must be told to change."""
EVERY = FILES | WRITTEN_BY_USERS


@pytest.mark.parametrize("name", EVERY)
def test_it_still_plays(name):
    with VirtualCabinet(EVERY[name]) as cabinet:
        cabinet.deal("8h 3c", "8d 4c")
        cabinet.play_out(until=lambda: cabinet.last_pile)
        assert "pair" in map(str, cabinet.last_pile.patterns)


@pytest.mark.parametrize("name", EVERY)
def test_it_makes_a_kit_or_is_told_the_one_line_that_does(name):
    text = EVERY[name]
    if name in CHANGES:
        key, value = CHANGES[name]
        with pytest.raises(UserError, match=rf'under \[box\], set {key} (=|to) "?{re.escape(str(value))}'):
            Design(parse_settings(text))
        document = tomlkit.parse(text)
        document.setdefault("box", {})[key] = value
        text = tomlkit.dumps(document)
    kit = Design(parse_settings(text))
    told = ["Pods are printed, and nothing is laser-cut. Under [box], delete laser_sheet_mm."]
    assert [each for each in kit.warnings if each != kit.settings_to_change] == told * ("laser" in name)
    assert parts.cost(kit) > 0


@pytest.mark.parametrize("name", sorted(EVERY.keys() - CHANGES.keys()))
def test_changed_as_the_kit_says_it_plays_on_the_pins_of_that_kit(name):
    kit, document = Design(parse_settings(EVERY[name])), tomlkit.parse(EVERY[name])
    for table, key, value in re.findall(r'(?:under \[(\w+)\], )?set (\w+) = "(\w+)"', kit.settings_to_change):
        (document.setdefault(table, {}) if table else document)[key] = value
    for table, keys in re.findall(r"under \[(\w+)\], delete ([\w ]+)", kit.settings_to_change):
        for key in keys.split(" and "):
            del document[table][key]
    changed = parse_settings(tomlkit.dumps(document))
    assert (changed.box.has_hub, Design(changed).settings_to_change) == (True, "")
    for each in [] if changed.uses_board else kit.circuit.inputs + kit.circuit.lamps:
        assert each.pin.startswith(f"GPIO {wires.gpio_of(changed, each.job, each.seat)} ")


@pytest.mark.parametrize(("name", "hub"), [("pods-4", "Pi"), ("pods-4-laptop", "Pico"), ("board-6", "Pico")])
def test_a_kit_on_the_pi_s_hub_keeps_it_and_one_on_a_nano_s_gets_the_pico_s(name, hub):
    assert Design(parse_settings(FILES[f"kits/release-3/{name}"])).hub.controller == hub
