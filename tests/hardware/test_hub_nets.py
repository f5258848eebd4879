"""The nets in the shipped file of the Pi's hub, against the software and the parts' pin-outs.

The pin-outs are written out here, apart from the description that the boards are made from. No net is
known by its name: each is followed from pad to pad.
"""

from itertools import combinations

import pytest
from gpiozero.pins.mock import MockFactory

from slapkit.hub import lead
from slapkit.hub.choice import changes_for_hub
from slapstation.config import parse_settings
from support.hub import netlist, shipped, with_pins_swapped

SEATS = range(1, 7)
DRIVER = ["IN1", "IN2", "IN3", "IN4", "IN5", "IN6", "IN7", "IN8", "VCC",
          "GND", "OUT8", "OUT7", "OUT6", "OUT5", "OUT4", "OUT3", "OUT2", "OUT1"]  # fmt: skip
PI = [pin.name for _, pin in sorted(MockFactory().board_info.headers["J8"].pins.items())]
CATHODE, ANODE = 1, 2
LEAD = {(core.job, core.tab): core.pin for core in lead.CORES}


def software_pins(seats=6):
    settings = parse_settings(f'seats = {seats}\ninput = "gpio"')
    gpios = {(str(switch.button), switch.seat): gpio for switch, gpio in settings.button_pins.items()}
    gpios |= {("lamp", seat): gpio for seat, gpio in settings.lamp_pins.items()}
    gpios |= {"SERVICE": settings.service_pin, "POWER": 3, "calibrate": settings.spare_pin, "spare": 21}
    return {use: f"GPIO{gpio}" for use, gpio in gpios.items()}


class Tracer:
    def __init__(self, parts):
        self.parts = parts

    def pin(self, name):
        """The net on the computer's pins of that name."""
        (net,) = {net for pad, net in self.parts["J9"].nets.items() if PI[pad - 1] == name}
        return net

    def driver(self, name):
        return self.parts["U1"].nets.get(DRIVER.index(name) + 1)

    def across(self, net, value):
        """The nets at the other ends of the parts of that value."""
        ends = (set(part.nets.values()) for part in self.parts.values() if part.value == value)
        return sorted(other for nets in ends if net in nets for other in nets - {net})

    def cathodes(self, anode, value):
        diodes = (part.nets for part in self.parts.values() if part.value == value)
        return {nets[CATHODE] for nets in diodes if nets[ANODE] == anode}

    def legs_on(self, net):
        return sum(list(part.nets.values()).count(net) for part in self.parts.values())


def assert_wired_rightly(parts):
    trace, pins = Tracer(parts), software_pins()
    ground, logic, five_volts = (trace.pin(name) for name in ("GND", "3V3", "5V"))

    assert (trace.driver("VCC"), trace.driver("GND")) == (five_volts, ground)
    assert (trace.across(five_volts, "33nF"), trace.legs_on(five_volts)) == ([ground], 3)
    assert trace.driver("IN7") == trace.pin(pins["spare"])
    assert (trace.across(trace.driver("OUT7"), "150Ω"), ground) == (
        [parts["J7"].nets[1]],
        parts["J7"].nets[2],
    )

    for seat in SEATS:
        value, socket = parts[f"J{seat}"]
        assert (value, set(socket)) == (f"SEAT {seat}", set(LEAD.values()))
        for job in ("slap", "flip"):
            switch, pin = socket[LEAD[job, "NO"]], trace.pin(pins[job, seat])
            (capacitor,) = trace.across(switch, "10Ω")
            assert socket[LEAD[job, "COM"]] == ground
            assert trace.across(switch, "27kΩ") == [logic]
            assert trace.across(capacitor, "33nF") == [ground]
            assert trace.across(capacitor, "1.5kΩ") == [pin]
            assert switch in trace.cathodes(ground, "P4KE12A")
            beyond_diodes = {logic, trace.pin(pins["calibrate"])} if job == "slap" else {logic}
            assert trace.cathodes(pin, "BAT85") == beyond_diodes
            assert [trace.legs_on(net) for net in (switch, capacitor, pin)] == [4, 3, 2 + len(beyond_diodes)]
        lamp_pin = trace.pin(pins["lamp", seat])
        assert [trace.driver(f"IN{seat}")] == (trace.across(lamp_pin, "1.5kΩ") if seat == 1 else [lamp_pin])
        assert trace.across(trace.driver(f"OUT{seat}"), "150Ω") == [socket[LEAD["lamp", "+"]]]
        assert socket[LEAD["lamp", "−"]] == ground

    for socket, name in (("J8", "POWER"), ("J10", "SERVICE")):
        assert parts[socket] == (name, {1: trace.pin(pins[name]), 2: ground})
        assert trace.across(trace.pin(pins[name]), name) == [ground, ground], "its socket and its button"


@pytest.fixture
def parts():
    return netlist(shipped("hub-pi"))


def test_every_net_goes_where_the_software_and_the_parts_expect(parts):
    assert_wired_rightly(parts)


@pytest.mark.slow
def test_swapping_any_two_of_the_drivers_pins_is_caught(parts):
    swaps = [pads for pads in combinations(range(1, 19), 2) if set(pads) & set(parts["U1"].nets)]
    assert len(swaps) == 152  # All but the swap of its two unused pins.
    for one, other in swaps:
        with pytest.raises(AssertionError):
            assert_wired_rightly(with_pins_swapped(parts, "U1", one, other))


@pytest.mark.parametrize("seats", range(2, 6))
def test_fewer_seats_use_the_same_pins(seats):
    assert software_pins(seats).items() <= software_pins().items()


@pytest.mark.parametrize(
    ("config", "moved"),
    [
        ("", []),
        ("seats = 2\npins = {slap = [17, 27], lamp = []}", []),
        ("seats = 2\none_button = true\npins.flip = [4, 21]", []),
        ("seats = 2\npins = {slap = [27, 17], service = 4}", ["service", "slap"]),
        ('input = "pico"\nseats = 2\npins.slap = [27, 17]', []),
    ],
)
def test_settings_that_the_copper_cannot_follow_are_named(config, moved):
    told = [f"under [pins], delete {' and '.join(moved)}"] if moved else []
    assert changes_for_hub(parse_settings(f'box.wiring = "hub"\n{config}')) == told


@pytest.mark.parametrize(
    ("config", "told"),
    [
        ('input = "serial"', ['set input = "pico"']),
        (
            'board = {port = "/dev/ttyUSB0", skew_ns = 2_000_000}',
            ['set input = "pico"', "under [board], delete port and skew_ns"],
        ),
        ('input = "pico"\nboard = {port = "COM4", skew_ns = 900}', []),
        ('seats = 2\noutputs = [{on = "game won", pin = "spare"}, {on = "game won", pin = 24}]', [
            'take the output off GPIO 24, which the hub uses (its own output is pin = "spare")'
        ]),
        ('input = "pico"\noutputs = [{on = "game won", pin = 24}]', []),
    ],
)  # fmt: skip
def test_so_are_an_arduino_s_settings_and_outputs_on_the_hub_s_pins(config, told):
    assert changes_for_hub(parse_settings(f'box.wiring = "hub"\n{config}')) == told
