"""The tie that is advised for buttons without the input network, against the model's worst stamp."""

from contextlib import closing
from functools import partial
from random import Random

import pytest

from ratscrew import ms, us
from slaplab.bench.rounds import BoardPanel, Host
from slaplab.simulation import interrupts, switches
from slaplab.simulation.network import BARE, OLD, PI, corners
from slaplab.simulation.simavr import Chip
from slapstation.config.settings import Pins
from slapstation.devices.debounce import stamps_in
from slapstation.service.filtering import BOARD_NOTE, UNFILTERED_ERROR_NS, unfiltered_tie_ns

pytestmark = pytest.mark.slow

unfiltered = pytest.mark.parametrize("network", [BARE, OLD], ids=["bare wires", "1 nF"])


def test_the_allowance_outlasts_every_built_in_bounce():
    assert switches.built_in().harshness()["longest_bounce_ns"] < UNFILTERED_ERROR_NS


@unfiltered
def test_the_advised_tie_covers_the_latest_stamp_on_gpio(network):
    rng, wirings = Random(1), corners(network, PI)
    errors_ns = []
    for press in switches.built_in().presses:
        for wiring in rng.sample(wirings, 3):
            edges = wiring.pin_edges(press.edges(ms(80)))
            events = interrupts.events(edges, partial(interrupts.usual_wake_ns, rng))
            errors_ns += stamps_in((t_ns, closed) for t_ns, closed, _ in events)
    assert us(200) < max(errors_ns) <= unfiltered_tie_ns() - Pins.tie_ns


@unfiltered
def test_the_advised_skew_covers_the_latest_stamp_on_the_board(built, network):
    rng = Random(1)
    errors_ns = []
    with closing(Chip(built)) as chip:
        host = Host(chip, BoardPanel(switches.built_in(), network))
        for _ in range(100):
            hands = {seat: chip.now_ns + us(10) + rng.randrange(us(20)) for seat in range(1, 7)}
            stamps_ns = host.play(hands, rng).stamps_ns
            errors_ns += [stamps_ns[seat][0] - t_ns for seat, t_ns in hands.items()]
    assert us(200) < max(errors_ns) <= UNFILTERED_ERROR_NS
    assert f"skew_ns = {UNFILTERED_ERROR_NS} " in BOARD_NOTE
