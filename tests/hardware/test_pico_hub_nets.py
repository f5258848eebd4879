"""The nets in the shipped panel and pod board, against the software's pins and KiCad's own symbols.

No net is known by its name: each is followed from pad to pad.
"""

from itertools import combinations

import pytest

from slapkit.hub import lead
from slapstation.service import part_values, wires
from support.hub import netlist, shipped, with_pins_swapped
from support.kicad_library import pin_numbers

pytestmark = pytest.mark.slow

LEAD = {(core.job, core.tab): core.pin for core in lead.CORES}
# From the Pico's data sheet: the header's pins that are not GP0 to GP22, which count up through the rest.
GROUNDS, THREE_VOLTS, VSYS, VBUS = (3, 8, 13, 18, 23, 28, 33, 38), 36, 39, 40
JOINED_GROUNDS = (3, 8, 13, 18, 33)
GP_PINS = [pin for pin in range(1, 30) if pin not in GROUNDS]
ANODE, CATHODE, MIDDLE = 1, 2, 3  # A BAT54S's pins, which KiCad's symbol draws but does not name.


def assert_hub_wired_rightly(parts):
    pico = parts["J8"].nets | parts["J9"].nets
    (ground,) = {pico.get(pin) for pin in JOINED_GROUNDS}
    logic, five_volts = pico.get(THREE_VOLTS), pico.get(VBUS)

    def named(part, library):
        return {name: part.nets.get(pad) for name, pad in pin_numbers(library, part.value).items()}

    def on(net, value):
        return [part for part in parts.values() if part.value == value and net in part.nets.values()]

    def across(net, value):
        return [other for part in on(net, value) for other in set(part.nets.values()) - {net}]

    def legs_on(net):
        return sum(list(part.nets.values()).count(net) for part in parts.values())

    driver = named(parts["U1"], "Transistor_Array")
    assert (driver["VCC"], driver["GND"], driver["I8"]) == (five_volts, ground, ground)
    assert (across(five_volts, "100nF"), legs_on(five_volts)) == ([ground], 3)

    def assert_driven(channel, gp, plus):
        pin = pico.get(GP_PINS[gp])
        assert [driver[f"I{channel}"]] == (across(pin, "1.5kΩ") if channel == 1 else [pin])
        assert across(plus, f"{part_values.LAMP_OHMS}Ω") == [driver[f"O{channel}"]]

    assert_driven(7, wires.PICO_SPARE, parts["J7"].nets[1])
    assert parts["J7"].nets[2] == ground
    for seat in range(1, 7):
        value, jack = parts[f"J{seat}"]
        assert (value, set(jack)) == (f"SEAT {seat}", set(LEAD.values()))
        assert {jack[LEAD[use]] for use in (("slap", "COM"), ("flip", "COM"), ("lamp", "−"))} == {ground}
        assert_driven(seat, wires.pico_pin("lamp", seat), jack[LEAD["lamp", "+"]])
        for job in ("slap", "flip"):
            switch, pin = jack[LEAD[job, "NO"]], pico.get(GP_PINS[wires.pico_pin(job, seat)])
            assert (across(switch, "10kΩ"), across(switch, "1.5kΩ")) == ([logic], [pin])
            assert [clamp.nets for clamp in on(pin, "BAT54S")] == [
                {ANODE: ground, CATHODE: logic, MIDDLE: pin}
            ]
            assert across(pin, "47pF") == [ground]
            suppressors = [named(part, "Power_Protection") for part in on(switch, "SRV05-4")]
            assert [(pins["VN"], pins["VP"]) for pins in suppressors] == [(ground, None)]
            assert (legs_on(switch), legs_on(pin)) == (5, 4)
    assert len(pico) == len(JOINED_GROUNDS) + 2 + 19, "any other pin of the Pico must be left alone"

    for socket, name, pad in (("J15", "POWER", 3), ("J16", "SERVICE", 1)):
        value, nets = parts[socket]
        assert (value, across(nets[1], "470Ω"), nets[2]) == (name, [parts["J10"].nets[pad]], ground)
        assert (legs_on(nets[1]), legs_on(parts["J10"].nets[pad])) == (2, 2)


@pytest.fixture(scope="module")
def panel():
    return netlist(shipped("hub-pico"))


def test_every_net_of_the_hub_goes_where_the_software_and_the_parts_expect(panel):
    assert_hub_wired_rightly(panel)


def turned_round(pin):
    return (pin + 19) % 40 + 1


@pytest.mark.parametrize(
    "socket_of",
    [turned_round, lambda pin: pin - 1, lambda pin: pin + 1],
    ids=["turned round", "a pin inwards", "a pin outwards"],
)
def test_a_misplaced_pico_puts_its_five_volts_nowhere_but_on_the_lamp_driver(panel, socket_of):
    sockets = panel["J8"].nets | panel["J9"].nets
    assert {sockets.get(socket_of(pin)) for pin in (VSYS, VBUS)} <= {None, sockets[VBUS]}


def test_a_pico_that_is_turned_round_shorts_no_pin(panel):
    sockets = panel["J8"].nets | panel["J9"].nets
    met = {pin: sockets.get(turned_round(pin)) for pin in range(1, 41)}
    ground = sockets[GROUNDS[0]]
    assert {pin for pin, net in met.items() if net == ground} <= {*GROUNDS}
    others = [net for net in met.values() if net not in (None, ground)]
    assert len(others) == len(set(others)), "no two of its pins are joined"


@pytest.mark.parametrize(("reference", "pads"), [("U1", 18), ("J3", 8), ("D41", 3), ("J8", 20), ("J7", 2)])
def test_swapping_any_two_unlike_pins_of_a_part_is_caught(panel, reference, pads):
    nets = panel[reference].nets
    swaps = [pair for pair in combinations(range(1, pads + 1), 2) if nets.get(pair[0]) != nets.get(pair[1])]
    assert swaps
    for one, other in swaps:
        with pytest.raises((AssertionError, ValueError)):
            assert_hub_wired_rightly(with_pins_swapped(panel, reference, one, other))


@pytest.mark.parametrize(
    ("board", "prefix"), [("pod-board", "J"), ("hub-pico", "J1"), ("hub-pico", "J2"), ("hub-pico", "J3")]
)
def test_a_pod_board_takes_each_pair_to_its_own_socket_and_to_nothing_else(board, prefix):
    parts = netlist(shipped(board))
    pod = dict(parts[f"{prefix}{number}"] for number in range(1, 5))
    jack = pod["LEAD"]
    for job, live, back in (("slap", "NO", "COM"), ("flip", "NO", "COM"), ("lamp", "+", "−")):
        assert pod[job.upper()] == {1: jack[LEAD[job, live]], 2: jack[LEAD[job, back]]}
    legs = [net for part in parts.values() for net in part.nets.values()]
    assert [legs.count(net) for net in jack.values()] == [2] * 6
