"""ngspice runs the netlist in each shipped board's file, with leads where they should and should not be."""

from itertools import combinations, product

import numpy as np
import pytest

from slapkit.hub.lead import CORES
from slapstation.devices.debounce import CONFIRM_NS
from slapstation.service import part_values
from support.hub import Fitted, with_pins_swapped
from support.kit_netlists import hub_and_pods
from support.kit_spice import Bench, limits_passed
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
LIT = {"odd": 1, "even": 1}
STATES = [{}, LIT, {"odd": 1}, {"three": 0}]


def hub(name):
    need_programs("the hubs' simulations", "ngspice", "ngspice")
    return hub_and_pods(name)


@pytest.fixture(params=["hub-pi", "hub-pico"])
def kit(request):
    return hub(request.param)


def far_end(bench, seat, lead=STRAIGHT):
    return {far: bench.node(f"J{seat}", near) for near, far in enumerate(lead, 1)}


def add_pod(bench, name, end, pressed=(), lamp=()):
    tabs = {(core.job, core.tab): end[core.pin] for core in CORES}
    bench.add_lamp(name, tabs["lamp", "+"], tabs["lamp", "−"], *lamp)
    bench.add(*(f"R{job}{name} {tabs[job, 'NO']} {tabs[job, 'COM']} 0.5" for job in pressed))


def add_network_socket(bench, name, end):
    """A winding across each pair, and 75 Ω from the middle of each winding to one point."""
    for one, other in PAIRS:
        tap = f"tap{name}_{one}"
        bench.add(f"Ra{tap} {end[one]} {tap} 0.5", f"Rb{tap} {end[other]} {tap} 0.5")
        bench.add(f"V{tap} {tap} t{tap} 0", f"Rt{tap} t{tap} middle{name} 75")


def lamp_milliamps(kit, lamp=(), **state):
    bench = Bench(kit, five_volts=5).steer(**state)
    for seat in SEATS:
        add_pod(bench, seat, far_end(bench, seat), lamp=lamp)
    waves = bench.run([f"i(vlamp{seat})" for seat in SEATS])
    return [round(1000 * waves[f"i(vlamp{seat})"][0], 1) for seat in SEATS]


@pytest.mark.parametrize(
    ("lamp", "milliamps"),
    [(["RED"], 3.6), (["WHITE"], 2.5), (["RED", 0.01], 19), (["WHITE", 0.01], 12.3)],
    ids=["a red dome's own", "a white dome's own", "a plain red LED", "a plain white LED"],
)
def test_a_lamp_lights_from_five_volts_only_when_its_pin_is_high(kit, lamp, milliamps):
    assert lamp_milliamps(kit, lamp, odd=1) == pytest.approx([milliamps, 0] * 3, rel=0.03)
    assert lamp_milliamps(kit, lamp, even=1) == pytest.approx([0, milliamps] * 3, rel=0.03)


def test_swapping_the_drivers_ground_and_supply_lights_nothing_properly(kit):
    swapped = kit._replace(parts=with_pins_swapped(kit.parts, "U1", 9, 10))
    assert lamp_milliamps(swapped, odd=1) != lamp_milliamps(kit, odd=1)


def test_a_shorted_lamp_does_not_overheat_its_resistor(kit):
    bench = Bench(kit).steer(odd=1)
    bench.add(f"Vshort {bench.node('J1', 4)} {bench.node('J1', 5)} 0")
    amps = bench.run(["i(vshort)"])["i(vshort)"][0]
    assert 0.15 < amps**2 * part_values.LAMP_OHMS / 0.95 < 0.25


@pytest.mark.parametrize("job", ["slap", "flip"])
def test_a_press_pulls_down_its_own_pin_and_no_other(kit, job):
    bench = Bench(kit).steer(**LIT)
    for seat in SEATS[::2]:
        add_pod(bench, seat, far_end(bench, seat), [job])
    inputs = [f"n{each}{seat}" for each, seat in product(("slap", "flip"), SEATS)]
    volts = {pin: wave[0] for pin, wave in bench.run(inputs).items() if pin != "time"}
    assert max(volts.pop(f"n{job}{seat}") for seat in SEATS[::2]) < 0.2
    assert min(volts.values()) > 3.25


@pytest.mark.parametrize("lead", LEADS)
@pytest.mark.parametrize("other_end", ["pod", "pressed pod", "another seat", "network socket"])
def test_no_lead_in_a_wrong_socket_passes_a_limit(kit, lead, other_end):
    for state in STATES:
        bench = Bench(kit).steer(**state)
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
        assert limits_passed(bench.strains()) == []


def test_a_network_socket_is_not_overheated(kit):
    bench = Bench(kit).steer(**LIT)
    add_network_socket(bench, 1, far_end(bench, 1))
    taps = [f"i(vtap1_{one})" for one, _ in PAIRS]
    waves = bench.run(taps)
    assert max(75 * waves[tap][0] ** 2 for tap in taps) < 1 / 16  # The smallest resistors' watts.


@pytest.mark.parametrize("lead", ["straight", "crossover", "gigabit crossover"])
def test_passive_power_over_ethernet_finds_no_way_back(kit, lead):
    bench = Bench(kit).steer(**LIT)
    end = far_end(bench, 1, LEADS[lead])
    bench.add("Vpoe plus minus 48")
    bench.add(*(f"Rpoe{pin} {end[pin]} {'plus' if pin < 7 else 'minus'} 0.5" for pin in (4, 5, 7, 8)))
    assert abs(bench.run(["i(vpoe)"])["i(vpoe)"][0]) < 1e-5
    assert limits_passed(bench.strains()) == []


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


@pytest.mark.parametrize("pressed", [(), ("slap", "flip")], ids=["at rest", "pressed"])
def test_no_lead_plugged_in_live_passes_a_pins_limits(kit, pressed):
    """Each contact makes first on one seat, and last on another."""
    bench = Bench(kit).steer(**LIT)
    for seat in SEATS:
        add_live_lead(bench, seat, [(seat + n) % 6 + 1 for n in range(6)], pressed)
    assert [name for name in limits_passed(bench.strains("tran 100n 45u")) if "pin" in name] == []


def hold_us(parts, *, pull_up_ohms, leak_amps, touch_us, rises_at):
    """How long seat 1's SLAP stays low after a touch through 0.3 m of lead and a worn contact."""
    kit = hub("hub-pi")
    bench = Bench(kit._replace(parts=parts), pull_up_ohms=pull_up_ohms).steer()
    end_us = 1 + touch_us
    bench.add(
        f"Vhand hand 0 pwl(0 0 1u 0 1.001u 1 {end_us}u 1 {end_us + 0.001}u 0)",
        f"Llead {bench.node('J1', 2)} tab 0.18u",
        f"Rloss {bench.node('J1', 2)} tab 2k",
        "Clead tab 0 15p",
        "Bcontact tab 0 i=v(tab)*v(hand)/2.05",
        f"Bleak header3 nslap1 i={leak_amps}*tanh(v(header3,nslap1)/0.03)",
    )
    waves = bench.run(["nslap1"], f"tran 2u {end_us + 1000}u")
    rising = slice(waves["nslap1"].argmin(), None)
    return np.interp(rises_at, waves["nslap1"][rising], waves["time"][rising]) * 1e6 - end_us


def with_values(parts, **values):
    return parts | {name: Fitted(value, parts[name].nets) for name, value in values.items()}


@pytest.mark.parametrize("left_out", [(), ("D12", "D1")], ids=["the hub", "wired by hand"])
def test_the_networks_diodes_do_not_shorten_its_hold(left_out):
    """The benchmarks leave the diodes out, and allow 5% on the pull-up. The kits' pull-up is within 1%.

    This is the corner that holds least, and the clamp leaks the most that its data sheet allows.
    """
    parts = with_values(hub("hub-pi").parts, C11="36.3nF", R12="10.5Ω")
    corner = {"pull_up_ohms": 33e3, "touch_us": 1, "rises_at": 1.0}
    bare = {name: part for name, part in parts.items() if name not in ("D1", "D11", "D12")}
    built = {name: part for name, part in parts.items() if name not in left_out}
    simulated_us = hold_us(with_values(bare, R11="25.65kΩ"), leak_amps=0, **corner)
    assert (
        hold_us(with_values(built, R11="26.73kΩ"), leak_amps=2e-6, **corner)
        >= simulated_us
        == pytest.approx(112, abs=2)
    )


def test_the_tvs_diodes_capacitance_does_not_stretch_the_longest_spike_into_a_press():
    slowest = with_values(hub("hub-pi").parts, C11="36.3nF", R11="27.27kΩ")
    held_us = hold_us(slowest, pull_up_ohms=73e3, leak_amps=0, touch_us=200, rises_at=2.0)
    assert 600 < held_us < CONFIRM_NS / 1000 - 200


def falls_past(threshold, times, volts):
    after = np.argmax(volts < threshold)
    assert after > 0
    return np.interp(threshold, volts[[after, after - 1]], times[[after, after - 1]])


class TestCalibrating:
    SLAPS = tuple(f"nslap{seat}" for seat in SEATS)

    def bench(self, pull_up_ohms=50e3, **values):
        kit = hub("hub-pi")
        kit = kit._replace(parts=with_values(kit.parts, **values))
        return Bench(kit, schottky="TYPICAL", pull_up_ohms=pull_up_ohms).steer()

    def pulse(self, bench, pin):
        """Low from 1 µs to 2 ms, by the weakest output that a Pi may have: 0.4 V at 7 mA."""
        bench.add(
            "Vdrive drive 0 pwl(0 0 1u 0 1.005u 1 2m 1 2.000005m 0)", f"Bpin {pin} 0 i=v({pin})*v(drive)/57"
        )
        return bench.run([*self.SLAPS, "ncalibrate"], "tran 2u 2.11m")

    def test_the_spare_pin_pulls_every_slap_low_together_though_their_capacitors_differ(self):
        bench = self.bench(C11="29.7nF", C21="36.3nF")
        waves = self.pulse(bench, bench.node("J9", 19))
        for threshold, within in ((1.8, 20e-9), (1.2, 20e-9), (0.8, 1e-6)):
            crossed = [falls_past(threshold, waves["time"], waves[pin]) for pin in self.SLAPS]
            assert max(crossed) < 20e-6
            assert max(crossed) - min(crossed) < within
        assert waves["ncalibrate"][-1] > 3, "the spare pin rises at once, which tells diodes from jumpers"

    def test_a_slaps_own_pin_can_time_its_own_capacitor(self):
        bench = self.bench()
        waves = self.pulse(bench, bench.node("J9", 11))
        assert waves["nslap1"][-1] < 1
        assert min(waves[pin].min() for pin in self.SLAPS[1:]) > 2.6

    def test_the_spare_pins_own_pull_down_leaves_the_slaps_alone(self):
        bench = self.bench(pull_up_ohms=1e9)
        bench.add(f"Rdown {bench.node('J9', 19)} 0 33k")
        waves = bench.run(self.SLAPS)
        assert min(waves[pin][0] for pin in self.SLAPS) > 3.2
