"""What a plug does when it is on the wrong pins of the computer, by ngspice and each kit's own netlist."""

import pytest

from slapkit.first_build import carton
from slapstation.base import header
from support import kit_netlists
from support.hub import Fitted
from support.kit_netlists import BY_USB, PI, PICO
from support.kit_spice import Bench, limits_passed, node
from support.tools import need_programs
from support.wrong_wires import try_as_wired

pytestmark = pytest.mark.slow


def other_row(pin):
    """The hub's odd pins are on the Pi's even ones, and its even pins hang in the air."""
    return pin + 1 if pin % 2 else None


def inner_row(pin):
    return None if pin % 2 else pin - 1


def along(way):
    """The Pico's pins are numbered round its edge, so its two rows count in opposite directions."""

    def pico_pin(socket):
        pin = socket + way if socket <= 20 else socket - way
        return pin if 1 <= pin <= 40 and (pin <= 20) == (socket <= 20) else None

    return pico_pin


RIBBON_MISTAKES = {
    "turned round": lambda pin: 41 - pin,
    "a row out": other_row,
    "a row in": inner_row,
    "turned round and a row out": lambda pin: other_row(41 - pin),
    "turned round and a row in": lambda pin: inner_row(41 - pin),
}
PICO_MISTAKES = {
    "turned round": lambda socket: (socket + 19) % 40 + 1,
    "a pin to the left": along(1),
    "a pin to the right": along(-1),
}


@pytest.fixture(autouse=True)
def _ngspice():
    need_programs("trying wrong plugs", "ngspice", "ngspice")


def misplaced(kit, lands_on):
    return kit._replace(header={lands_on(pin): net for pin, net in kit.header.items() if lands_on(pin)})


def pi_hub():
    """`doctor` drives only those buttons' pins low that have worked, and with a wrong ribbon none has."""
    return kit_netlists.hub_and_pods("hub-pi")._replace(
        computer=PI._replace(drained_pins=(header.HUB_PULSE_PIN,))
    )


@pytest.mark.parametrize("mistake", RIBBON_MISTAKES)
def test_a_misplaced_ribbon_passes_no_limit(mistake):
    assert limits_passed(try_as_wired(misplaced(pi_hub(), RIBBON_MISTAKES[mistake]))) == []


def test_it_would_if_the_hub_took_every_ground_pin():
    kit = pi_hub()
    grounds = {pin: "GND" for pin, use in header.HEADER.items() if use == "GND"}
    kit = kit._replace(header=kit.header | grounds)
    assert limits_passed(try_as_wired(kit)) == []
    assert any(limits_passed(try_as_wired(misplaced(kit, mistake))) for mistake in RIBBON_MISTAKES.values())


@pytest.mark.parametrize("mistake", PICO_MISTAKES)
def test_a_misplaced_pico_passes_no_limit(mistake):
    kit = misplaced(kit_netlists.hub_and_pods("hub-pico"), PICO_MISTAKES[mistake])
    assert limits_passed(try_as_wired(kit)) == []


def test_it_would_if_the_hub_joined_every_ground_socket():
    kit = kit_netlists.hub_and_pods("hub-pico")
    kit = kit._replace(header=kit.header | {pin: "GND" for pin, use in PICO.header.items() if use == "GND"})
    assert limits_passed(try_as_wired(kit)) == []
    assert any(limits_passed(try_as_wired(misplaced(kit, mistake))) for mistake in PICO_MISTAKES.values())


@pytest.mark.parametrize(("hub", "guard"), [("hub-pi", "R3"), ("hub-pico", "R10")])
def test_a_lamp_driver_that_is_turned_round_is_harmless_thanks_to_one_resistor(hub, guard):
    kit = kit_netlists.hub_and_pods(hub)
    value, nets = kit.parts["U1"]
    turned = kit.parts | {"U1": Fitted(value, {(pad + 8) % 18 + 1: net for pad, net in nets.items()})}
    unguarded = turned | {guard: Fitted("0.01Ω", kit.parts[guard].nets)}
    assert limits_passed(try_as_wired(kit._replace(parts=turned))) == []
    assert "a pin's mA" in limits_passed(try_as_wired(kit._replace(parts=unguarded)))


def harmful_pins(kit, net):
    others = {pin: each for pin, each in kit.header.items() if each != net}
    free = [pin for pin in header.HEADER if pin not in others]
    assert len(free) == 38
    return [pin for pin in free if limits_passed(try_as_wired(kit._replace(header=others | {pin: net})))]


@pytest.mark.parametrize("net", ["POWER", "SERVICE"])
def test_a_wire_from_the_pico_s_hub_is_harmless_on_any_pin_of_the_pi(net):
    assert harmful_pins(kit_netlists.back_buttons("hub-pico"), net) == []


def test_without_its_resistor_it_would_short_every_supply_pin():
    kit = kit_netlists.back_buttons("hub-pico")
    bare = kit._replace(
        parts={reference: Fitted("0.01Ω", part.nets) for reference, part in kit.parts.items()}
    )
    assert {1, 2, 4, 17} <= set(harmful_pins(bare, "POWER"))


def test_the_power_button_still_pulls_its_pin_low_against_the_pi_s_own_resistor():
    kit = kit_netlists.back_buttons("hub-pico")
    bench, (place,) = Bench(kit).steer(), kit.seats
    bench.add(f"Rpressed {node(place['POWER', 'NO'])} {node(kit.header[BY_USB])} 0.1")
    pin = bench.pins[header.POWER_PIN]
    assert 0.6 < bench.run([pin])[pin][0] < 0.8  # A Pi 4 reads low below 0.8 V.


def test_the_first_build_s_plug_is_harmless_on_all_but_one_pair_of_pins_which_is_in_the_taped_row():
    """Those two are GND and VSYS. The first build lights no lamps."""
    kit = kit_netlists.first_build()
    first = [kit.header[wire.header_pin] for wire in carton.WIRES if wire.seat == 1]
    alone = [{tab: net for tab, net in kit.seats[0].items() if net in first}]
    pairs = [(pin, pin + 1) for pin in range(1, 40) if pin != 20]

    def harms(pair):
        on_pins = dict(zip(pair, first, strict=True))
        moved = kit._replace(header={1: "unused"} | on_pins, seats=alone)  # The bench needs one GP pin.
        return limits_passed(try_as_wired(moved, ["dark"]))

    assert [pair for pair in pairs if harms(pair)] == [(38, 39)]
    mirrored = {41 - wire.header_pin for wire in carton.WIRES}
    assert not mirrored & {38, 39}, "counting along the wrong row must not lead there"
