"""No wire on a wrong tab harms the computer. ngspice tries them all, on each kit's own netlist."""

from itertools import product

import pytest

from slapstation.service import part_values
from support import kit_netlists
from support.hub import HARDWARE, Fitted
from support.kit_spice import LIMITS, limits_passed
from support.tools import need_programs
from support.wrong_wires import try_every_wiring, wirings

KITS = sorted(path.parent.name for path in HARDWARE.glob("*/cabinet.toml"))
FULL_PI_HUB = "six seats on the Pi's hub"
EACH_CIRCUIT = ["board-6", FULL_PI_HUB]


def netlist_of(name):
    need_programs("trying wrong wires", "ngspice", "ngspice")
    return kit_netlists.hub_and_pods("hub-pi") if name == FULL_PI_HUB else kit_netlists.of_kit(name)


def assert_no_wiring_harms(kit):
    strains, cases = try_every_wiring(kit)
    worst = {name: (strains[name].max(), cases[strains[name].argmax()]) for name in limits_passed(strains)}
    assert worst == {}


def test_every_kit_is_tried():
    assert {"first-build", "pods-4", "board-6", "gpio-4"} <= set(KITS)


def test_each_wire_meets_each_tab_of_its_own_seat_and_the_next():
    wires = [*product(("SLAP", "FLIP"), ("NO", "COM")), ("LAMP", "+"), ("LAMP", "−")]
    tried = wirings(wires, has_neighbour=True)
    assert len({move for wiring in tried if len(wiring) == 1 for move in wiring.items()}) == 6 * (16 - 1)
    assert [sum(len(wiring) == count for wiring in tried) for count in (0, 2, 4)] == [1, 15, 12]


@pytest.mark.slow
@pytest.mark.parametrize("name", [*KITS, FULL_PI_HUB])
def test_no_wire_on_a_wrong_tab_passes_a_limit(name):
    assert_no_wiring_harms(netlist_of(name))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["hub-pi", "hub-pico"])
def test_nor_does_one_of_the_power_and_service_buttons(name):
    need_programs("trying wrong wires", "ngspice", "ngspice")
    assert_no_wiring_harms(kit_netlists.back_buttons(name))


@pytest.mark.slow
def test_the_sweep_really_presses_the_buttons_lights_the_lamps_and_shuts_the_computer_down():
    kit = netlist_of("gpio-4")
    strains, cases = try_every_wiring(kit)

    def when_wired_rightly(measure, state, *pressed):
        return strains[measure][cases.index(((state, set(pressed)), {}))]

    presses = [(), ["first"], ["second"], ["first", "second"]]
    pull_ups = [when_wired_rightly("mA from 3.3 V", "dark", *pressed) for pressed in presses]
    assert pull_ups == pytest.approx([0, 0.49, 0.49, 0.98], abs=0.02)
    states = ("dark", "odd seats lit", "even seats lit", "lit", "shut down, with 5 V still on")
    lamps = [when_wired_rightly("mA from 5 V", state) for state in states]
    shorted_spare = 34.5
    assert lamps == pytest.approx([0, 7.9 + shorted_spare, 7.9, 15.8 + shorted_spare, 0], abs=0.2)
    assert when_wired_rightly("the 3.3 V rail's volts", states[-1]) < 0.01


def without_clamps(parts):
    return {name: part for name, part in parts.items() if not part.value.startswith("BAT")}


def shorting(value):
    shorted = value.replace(" ", "")
    return lambda parts: {
        name: Fitted("0.01Ω", part.nets) if part.value == shorted else part for name, part in parts.items()
    }


@pytest.mark.slow
@pytest.mark.parametrize("name", EACH_CIRCUIT)
@pytest.mark.parametrize(
    ("spoil", "limit"),
    [
        (without_clamps, "a pin's volts over its supply"),
        (shorting(part_values.PROTECTOR), "the 3.3 V rail's volts"),
        (shorting(part_values.LAMP_RESISTOR), "mA from 5 V"),
    ],
    ids=["no clamps", "no pin resistors", "no lamp resistors"],
)
def test_without_its_protection_a_kit_that_is_wired_rightly_passes_but_a_wrong_one_fails(name, spoil, limit):
    kit = netlist_of(name)
    parts = spoil({reference: part for reference, part in kit.parts.items() if part.value != "SPARE"})
    strains, cases = try_every_wiring(kit._replace(parts=parts), ["lit"])
    is_right = [not wiring for _, wiring in cases]
    assert strains[limit][is_right].max() < LIMITS[limit] < strains[limit].max()
