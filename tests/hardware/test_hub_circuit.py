"""ngspice runs the netlist in each shipped board's file, with leads where they should and should not be."""

from itertools import combinations, product

import numpy as np
import pytest

from slapkit.hub.lead import CORES
from support.hub import Fitted, netlist, shipped, with_pins_swapped
from support.hub_spice import Bench
from support.tools import need_programs

pytestmark = pytest.mark.slow

SEATS = range(1, 7)
STRAIGHT = (1, 2, 3, 4, 5, 6, 7, 8)
LEADS = {
    "straight": STRAIGHT,
    "crossover": (3, 6, 1, 4, 5, 2, 7, 8),
    "gigabit crossover": (3, 6, 1, 7, 8, 2, 4, 5),
    "rollover": (8, 7, 6, 5, 4, 3, 2, 1),
}
PAIRS = ((1, 2), (3, 6), (4, 5), (7, 8))
STATES = [{"lit": ()}, {"lit": SEATS}, {"lit": (1, 3, 5)}, {"computer_on": False}, {"supply_volts": -12.6}]
OVER = 0.5
"""How far outside its supply a pin may go, by the ATmega328P's data sheet. We assume the same of a Pi."""


@pytest.fixture(params=["hub-pi", "hub-nano"])
def parts(request):
    need_programs("the hub's simulations", "ngspice", "ngspice")
    return netlist(shipped(request.param))


def far_end(bench, seat, lead=STRAIGHT):
    return {far: bench.node(f"J{seat}", near) for near, far in enumerate(lead, 1)}


def add_pod(bench, name, end, pressed=()):
    """Wired by the table that builders follow. Its lamp is an LED with 470 Ω, as a dome's is."""
    tabs = {(core.job, core.tab): end[core.pin] for core in CORES}
    bench.add(
        f"Vlamp{name} {tabs['lamp', '+']} anode{name} 0",
        f"Dlamp{name} anode{name} cathode{name} LED",
        f"Rlamp{name} cathode{name} {tabs['lamp', '−']} 470",
        *(f"R{job}{name} {tabs[job, 'NO']} {tabs[job, 'COM']} 0.5" for job in pressed),
    )


def add_network_socket(bench, name, end):
    """A winding across each pair, and 75 Ω from the middle of each winding to one point."""
    for one, other in PAIRS:
        tap = f"tap{name}_{one}"
        bench.add(f"Ra{tap} {end[one]} {tap} 0.5", f"Rb{tap} {end[other]} {tap} 0.5")
        bench.add(f"V{tap} {tap} t{tap} 0", f"Rt{tap} t{tap} middle{name} 75")


def assert_pins_are_safe(bench, analysis="op", on=True):
    lowest, highest = bench.pin_range(analysis)
    assert lowest > -OVER
    assert highest < bench.volts * on + OVER


def lamp_milliamps(parts, **state):
    bench = Bench(parts, **state)
    for seat in SEATS:
        add_pod(bench, seat, far_end(bench, seat))
    waves = bench.run([f"i(vlamp{seat})" for seat in SEATS])
    return [round(1000 * waves[f"i(vlamp{seat})"][0]) for seat in SEATS]


@pytest.mark.parametrize("seat", SEATS)
def test_a_lamps_pin_lights_that_lamp_alone(parts, seat):
    assert lamp_milliamps(parts, lit=[seat], supply_volts=12) == [11 * (n == seat) for n in SEATS]


def test_swapping_the_drivers_ground_and_twelve_volts_lights_nothing_properly(parts):
    assert lamp_milliamps(with_pins_swapped(parts, "U1", 9, 10), lit=[1], supply_volts=12)[0] != 11


def test_a_press_pulls_down_its_own_pin_and_no_other(parts):
    for seat, job in product(SEATS, ("slap", "flip")):
        bench = Bench(parts, lit=SEATS)
        add_pod(bench, seat, far_end(bench, seat), [job])
        inputs = [pin for pin in bench.pins if "lamp" not in pin]
        volts = {pin: wave[0] for pin, wave in bench.run(inputs).items() if pin != "time"}
        assert volts.pop(f"n{job}{seat}") < 0.2
        assert min(volts.values()) > bench.volts - 0.05


@pytest.mark.parametrize("lead", LEADS)
@pytest.mark.parametrize("other_end", ["pod", "pressed pod", "another seat", "network socket"])
def test_no_lead_in_a_wrong_socket_puts_twelve_volts_on_a_pin(parts, lead, other_end):
    for state in STATES:
        bench = Bench(parts, **state)
        for seat in SEATS:
            end = far_end(bench, seat, LEADS[lead])
            if other_end == "network socket":
                add_network_socket(bench, seat, end)
            elif other_end != "another seat":
                add_pod(bench, seat, end, ["slap", "flip"] if other_end == "pressed pod" else [])
            elif seat % 2:
                bench.add(
                    *(f"Rlead{seat}_{n} {end[n]} {bench.node(f'J{seat + 1}', n)} 0.1" for n in STRAIGHT)
                )
        assert_pins_are_safe(bench, on=state.get("computer_on", True))


def test_a_lamps_wire_on_a_switch_does_reach_the_pin(parts):
    """So the simulation can fail. It is why the buttons are checked before the supply is plugged in."""
    bench = Bench(parts)
    bench.add(f"Rmistake {bench.node('J1', 4)} {bench.node('J1', 2)} 0.5")
    assert bench.pin_range()[1] > 7


@pytest.mark.parametrize("lit", [(), SEATS], ids=["dark", "lit"])
def test_a_network_socket_is_not_overheated_nor_is_the_hub(parts, lit):
    bench = Bench(parts, lit=lit)
    add_network_socket(bench, 1, far_end(bench, 1))
    taps, lamp = [f"i(vtap1_{one})" for one, _ in PAIRS], [bench.node("R17", pad) for pad in (1, 2)]
    waves = bench.run([*taps, *lamp])
    assert max(75 * waves[tap][0] ** 2 for tap in taps) < 1 / 16  # The smallest resistors' watts.
    assert 0.2 < (waves[lamp[0]][0] - waves[lamp[1]][0]) ** 2 / 330 < 0.5


@pytest.mark.parametrize("lead", ["straight", "crossover", "gigabit crossover"])
def test_passive_power_over_ethernet_finds_no_way_back(parts, lead):
    bench = Bench(parts, lit=SEATS)
    end = far_end(bench, 1, LEADS[lead])
    bench.add("Vpoe plus minus 48")
    bench.add(*(f"Rpoe{pin} {end[pin]} {'plus' if pin < 7 else 'minus'} 0.5" for pin in (4, 5, 7, 8)))
    assert abs(bench.run(["i(vpoe)"])["i(vpoe)"][0]) < 1e-5
    assert_pins_are_safe(bench)


def test_a_reversed_supply_is_blocked(parts):
    def milliamps(parts):
        return abs(Bench(parts, supply_volts=-12.6).run(["i(vsupply)"])["i(vsupply)"][0]) * 1000

    assert milliamps(parts) < 0.1
    assert milliamps(with_pins_swapped(parts, "D7", 1, 2)) > 1000


def add_live_lead(bench, seat, order, pressed):
    """Five metres, plugged in, pulled out and plugged in again while charged. A contact makes in 1 ns."""
    near, far = ({pin: f"{end}{seat}_{pin}" for pin in STRAIGHT} for end in ("near", "far"))
    for place, pin in enumerate(order, 1):
        times = [(2000 * (place + 7 * turn), turn % 2) for turn in range(3)]
        hand = " ".join(f"{t_ns}n {was} {t_ns + 1}n {1 - was}" for t_ns, was in times)
        name, socket = near[pin], bench.node(f"J{seat}", pin)
        bench.add(
            f"V{name} hand{name} 0 pwl(0 0 {hand})",
            f"B{name} {socket} {name} i=v({socket},{name})*v(hand{name})/0.1",
            f"L{name} {name} wire{name} 1.5u",
            f"Rloss{name} {name} wire{name} 1k",
            f"R{name} wire{name} {far[pin]} 0.4",
        )
    for one, other in combinations(sorted(order), 2):
        farads = "250p" if (one, other) in PAIRS else "50p"
        bench.add(f"Clead{seat}_{one}{other} {far[one]} {far[other]} {farads}")
    add_pod(bench, seat, far, pressed)


@pytest.mark.parametrize("lit", [(), SEATS], ids=["dark", "lit"])
@pytest.mark.parametrize("pressed", [(), ("slap", "flip")], ids=["at rest", "pressed"])
def test_no_lead_plugged_in_live_puts_twelve_volts_on_a_pin(parts, lit, pressed):
    """Each contact makes first on one seat, and last on another."""
    bench = Bench(parts, lit=lit)
    for seat in SEATS:
        add_live_lead(bench, seat, [(seat + n) % 6 + 1 for n in range(6)], pressed)
    assert_pins_are_safe(bench, "tran 100n 45u")


def falls_past(threshold, times, volts):
    after = np.argmax(volts < threshold)
    assert after > 0
    return np.interp(threshold, volts[[after, after - 1]], times[[after, after - 1]])


class TestCalibrating:
    SLAPS = tuple(f"nslap{seat}" for seat in SEATS)

    @pytest.fixture
    def parts(self):
        need_programs("the hub's simulations", "ngspice", "ngspice")
        return netlist(shipped("hub-pi"))

    def pulse(self, bench, pin):
        """Low from 1 µs to 2 ms, by the weakest output that a Pi may have: 0.4 V at 7 mA."""
        bench.add(
            "Vdrive drive 0 pwl(0 0 1u 0 1.005u 1 2m 1 2.000005m 0)", f"Bpin {pin} 0 i=v({pin})*v(drive)/57"
        )
        return bench.run([*self.SLAPS, "ncalibrate"], "tran 2u 2.11m")

    def test_the_spare_pin_pulls_every_slap_low_together_though_their_capacitors_differ(self, parts):
        for seat, value in ((1, "29.7nF"), (2, "36.3nF")):
            parts[f"C{seat}1"] = Fitted(value, parts[f"C{seat}1"].nets)
        bench = Bench(parts)
        waves = self.pulse(bench, bench.node("J9", 19))
        for threshold, within in ((1.8, 20e-9), (1.2, 20e-9), (0.8, 1e-6)):
            crossed = [falls_past(threshold, waves["time"], waves[pin]) for pin in self.SLAPS]
            assert max(crossed) < 20e-6
            assert max(crossed) - min(crossed) < within
        assert waves["ncalibrate"][-1] > 3, "the spare pin rises at once, which tells diodes from jumpers"

    def test_a_slaps_own_pin_can_time_its_own_capacitor(self, parts):
        bench = Bench(parts)
        waves = self.pulse(bench, bench.node("J9", 11))
        assert waves["nslap1"][-1] < 1
        assert min(waves[pin].min() for pin in self.SLAPS[1:]) > 2.6

    def test_the_spare_pins_own_pull_down_leaves_the_slaps_alone(self, parts):
        bench = Bench(parts, pull_ups=False)
        bench.add(f"Rdown {bench.node('J9', 19)} 0 33k")
        waves = bench.run(self.SLAPS)
        assert min(waves[pin][0] for pin in self.SLAPS) > 3.2
