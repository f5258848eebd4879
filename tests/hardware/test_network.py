"""The input network: in ngspice, and in the closed form that the benchmarks use."""

import json

import pytest

from ratscrew import ms, us
from slaplab.simulation import spice, switches
from slaplab.simulation.network import BOARD, KIT, OLD, PI, corners
from slapstation.devices.debounce import stamps_in
from slapstation.devices.gpio.pins import WAKE_NS
from support.tools import need_programs


@pytest.fixture
def ngspice():
    need_programs("the input network", "ngspice", "ngspice")


@pytest.mark.slow
def test_in_ngspice_only_our_network_both_rejects_noise_and_decides_no_race(ngspice, command):
    status, out, _ = command("bench", "network", "--presses", 1, "--json")
    rows = [json.loads(line) for line in out.splitlines()]
    good = [row["method"] for row in rows if row["spread_us"] <= 0.7 and row["noise_margin_v"] > 0]
    assert (status, good) == (0, ["slapstation", "slapstation"])


@pytest.mark.slow
@pytest.mark.parametrize("pin", [PI, BOARD], ids=["Pi", "board"])
@pytest.mark.parametrize("network", [KIT, OLD], ids=["kit", "old"])
def test_the_closed_form_agrees_with_ngspice(ngspice, network, pin):
    wirings = corners(network, pin)[::9]
    contact = [(0, True), (us(4), False), (ms(1), True), (ms(1) + us(50), False)]
    for wiring, simulated in zip(wirings, spice.pin_edges(wirings, contact, ms(1)), strict=True):
        worked_out = wiring.pin_edges(contact)
        assert len(worked_out) == len(simulated) == 4
        for (t_ns, closed), (ours_ns, _), (theirs_ns, _) in zip(contact, worked_out, simulated, strict=True):
            close_enough = {"abs": 60} if closed else {"rel": 0.05, "abs": 700}
            assert ours_ns - t_ns == pytest.approx(theirs_ns - t_ns, **close_enough)


@pytest.mark.parametrize("touch_ns", range(1_000, 4_000, 250))
def test_at_every_corner_a_first_touch_is_the_only_edge_until_the_kernel_has_woken(touch_ns):
    for wiring in corners(KIT, PI):
        (fell_ns, _), (rose_ns, _) = wiring.pin_edges([(0, True), (touch_ns, False)])
        assert fell_ns < us(1)
        assert rose_ns - fell_ns > WAKE_NS


@pytest.mark.parametrize("pin", [PI, BOARD], ids=["Pi", "board"])
def test_at_no_corner_is_a_spike_stretched_into_a_press(pin):
    spikes = switches.built_in().spikes
    for wiring in corners(KIT, pin):
        assert not any(list(stamps_in(wiring.pin_edges(spike))) for spike in spikes)
