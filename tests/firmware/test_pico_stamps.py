"""The shipped image for the Pico, in rp2040js: what it makes of its pins."""

import json
from contextlib import closing
from itertools import accumulate
from pathlib import Path
from random import Random

import pytest

from ratscrew import Button, ms, us
from slaplab.simulation.rp2040js import FIRST_TICK, TICK_NS, Pico
from slaplab.simulation.switches import log_uniform
from slaplab.simulation.vcd import format_trace
from slapstation.config.settings import Switch
from slapstation.devices.board import protocol
from slapstation.devices.board.protocol import SWITCHES
from slapstation.devices.debounce import stamps_in
from slapstation.service import wires
from support.emulated_pico import BOUNCES

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("emulator")]

LED_PIN = 25
SLAP_1, SLAP_2 = SWITCHES[:2]


def started(pico):
    pico.wait_until_enumerated()
    pico.open_port()
    pico.run(ms(30))
    pico.write(protocol.encode(protocol.Start(1)))
    pico.run(ms(31))
    return pico


@pytest.fixture
def pico():
    with closing(Pico()) as made:
        yield started(made)


def listen(pico, until_ns):
    """The stamps of each button's presses on the emulator's clock, and the last mark."""
    messages = protocol.Decoder().feed(pico.run(until_ns))
    presses = {message.sequence: message for message in messages if isinstance(message, protocol.Pressed)}
    stamps_ns = {switch: [] for switch in SWITCHES}
    for press in presses.values():
        stamps_ns[SWITCHES[press.button]].append(pico.time_of(press.ticks))
    return stamps_ns, [message for message in messages if isinstance(message, protocol.Mark)][-1]


def alternating(times_ns):
    return [(t_ns, number % 2 == 0) for number, t_ns in enumerate(times_ns)]


def just_after(times_ns):
    """A stamp is up to a tick late, and the pin's synchroniser adds a little."""
    return [pytest.approx(t_ns + 60, abs=60) for t_ns in times_ns]


def test_the_benchmark_meets_its_targets(command):
    status, out, _ = command("bench", "firmware", "--board", "pico", "--races", 200, "--json")
    row = json.loads(out)
    assert (status, row["races"], row["wrong"], row["lost_or_doubled"]) == (0, 200, 0, 0)
    assert 0 <= row["earliest_stamp_ns"] < row["latest_stamp_ns"] <= 250
    assert 0 < row["widest_dead_heat_ns"] < 350


def test_the_benchmark_fails_on_a_first_touch_that_is_briefer_than_a_tick(command):
    touches = alternating([ms(1), ms(1) + 20, ms(1) + us(50), ms(40)])
    Path("mine.vcd").write_text(format_trace({SLAP_1: touches}, set(), 0))
    options = "--board", "pico", "--races", 30, "--switches", "mine.vcd", "--touch-ns", 1, "--json"
    status, out, _ = command("bench", "firmware", *options)
    row = json.loads(out)
    assert (status, row["latest_stamp_ns"]) == (1, pytest.approx(us(50), abs=250))
    assert row["wrong"] > 0


def test_a_first_touch_of_one_tick_is_kept_at_every_phase_of_the_sampler(pico):
    touches_ns = [pico.now_ns + ms(1 + 25 * number) + 7 * number for number in range(15)]
    for t_ns in touches_ns:
        pico.plan(SLAP_1, alternating([t_ns, t_ns + TICK_NS + 1, t_ns + us(300), t_ns + ms(2)]))
    assert listen(pico, touches_ns[-1] + ms(10))[0][SLAP_1] == just_after(touches_ns)


@pytest.mark.parametrize("stall_ms", [0, 400], ids=["running", "with the processor stalled"])
def test_every_button_is_debounced_exactly_as_on_the_pi(pico, stall_ms):
    rng, expected_ns = Random(1), {}

    def step_ns(closed):
        """Mostly brief touches, so that many go unconfirmed for long, and now and then a rest."""
        if rng.random() < 0.04:
            return rng.randrange(ms(15), ms(25))
        return log_uniform(rng, us(5), us(250)) if closed else rng.randrange(us(300), us(1_050))

    for switch in SWITCHES:
        steps_ns = [step_ns(closed=number % 2 == 0) for number in range(299)]
        edges = alternating(accumulate(steps_ns, initial=pico.now_ns + ms(1)))
        pico.plan(switch, edges)
        expected_ns[switch] = just_after(stamps_in(edges))
    pico.stall_processor(pico.now_ns + ms(stall_ms))

    stamps_ns, mark = listen(pico, pico.now_ns + ms(700))

    assert sum(map(len, expected_ns.values())) > 20
    assert (stamps_ns, mark.overflows) == (expected_ns, 0)


@pytest.mark.parametrize("stall_ms", [0, 100], ids=["running", "with the processor stalled"])
def test_noise_that_runs_into_a_press_does_not_backdate_it_past_the_limit(pico, stall_ms):
    buzz_ns = [pico.now_ns + ms(1) + us(700) * touch + us(5) * edge for touch in range(14) for edge in (0, 1)]
    press_ns = buzz_ns[-1] + us(100)
    pico.plan(SLAP_1, alternating([*buzz_ns, press_ns, press_ns + ms(5)]))
    pico.stall_processor(pico.now_ns + ms(stall_ms))
    assert listen(pico, pico.now_ns + ms(120))[0][SLAP_1] == just_after([press_ns])


def test_more_edges_than_the_log_holds_are_reported_and_the_next_press_is_right(pico):
    """They also take DMA to the end of a run, where it must start itself again."""
    pico.stall_processor(pico.now_ns + ms(60))
    pico.plan(SLAP_2, alternating(pico.now_ns + ms(1) + 500 * edge for edge in range(32_700)))
    assert listen(pico, pico.now_ns + ms(100))[1].overflows == 1

    touches_ns = [pico.now_ns + ms(1 + 50 * number) for number in range(6)]
    for t_ns, bounce in zip(touches_ns, BOUNCES, strict=False):
        pico.plan(SLAP_1, [(t_ns + edge_ns, closed) for edge_ns, closed in bounce.edges(ms(5))])
    stamps_ns, mark = listen(pico, pico.now_ns + ms(300))
    assert (stamps_ns[SLAP_1], mark.overflows) == (just_after(touches_ns), 1)


def test_no_mark_passes_a_touch_that_is_still_to_be_confirmed(pico):
    start_ns = pico.now_ns + ms(1)
    buzz_ns = [start_ns + us(800) * touch + us(5) * edge for touch in range(10) for edge in (0, 1)]
    pico.plan(SLAP_1, alternating([*buzz_ns, start_ns + ms(8), start_ns + ms(15)]))
    _, mark = listen(pico, start_ns + ms(8))
    assert [pico.time_of(mark.ticks)] == listen(pico, start_ns + ms(20))[0][SLAP_1] == just_after([start_ns])


def test_a_button_that_is_closed_at_power_on_is_no_press_but_is_seen_to_be_held():
    with closing(Pico()) as pico:
        pico.plan(Switch(2, Button.FLIP), [(0, True)])
        stamps_ns, mark = listen(started(pico), ms(60))
    assert (any(stamps_ns.values()), mark.down) == (False, 1 << SWITCHES.index(Switch(2, Button.FLIP)))


def test_its_own_led_shows_a_press_with_no_program_running():
    with closing(Pico()) as pico:
        pico.plan(SLAP_2, alternating([ms(40), ms(60)]))
        lit = [(pico.run(ms(t_ms)), LED_PIN in pico.high_pins) for t_ms in (35, 50, 90)]
    assert lit == [(b"", False), (b"", True), (b"", False)]


@pytest.mark.parametrize("seat", [1, 2])
def test_the_led_stays_dark_for_a_first_build_s_plug_that_is_one_pin_along(seat):
    """The plug then joins the same ground to the pin on its other side."""
    gp = wires.pico_pin("slap", seat)
    wrong_gp = wires.PICO_HEADER[2 * wires.pico_ground(gp) - wires.PICO_HEADER_PIN[gp]]
    switch = next(each for each in SWITCHES if wires.pico_pin(str(each.button), each.seat) == wrong_gp)
    with closing(Pico()) as pico:
        pico.plan(switch, alternating([ms(40), ms(60)]))
        pico.run(ms(50))
        assert LED_PIN not in pico.high_pins


def test_skipping_the_sampler_s_idle_loops_changes_not_one_byte():
    def heard(every_cycle):
        with closing(Pico(every_cycle=every_cycle)) as pico:
            for number, (switch, bounce) in enumerate(zip(SWITCHES, BOUNCES, strict=False)):
                start_ns = ms(32) + 37 * number
                pico.plan(switch, [(start_ns + t_ns, closed) for t_ns, closed in bounce.edges(ms(2))])
            return started(pico).run(ms(37))

    skipped = heard(every_cycle=False)
    assert sum(isinstance(message, protocol.Pressed) for message in protocol.Decoder().feed(skipped)) == 12
    assert skipped == heard(every_cycle=True)


def test_the_tick_at_which_the_count_wraps_is_as_long_as_any_other(pico):
    pico.run(ms(1_990))
    wrap_ns = pico.time_of(FIRST_TICK) + (2**32 - FIRST_TICK) * TICK_NS
    touches_ns = {switch: wrap_ns + 70 * (number - 6) for number, switch in enumerate(SWITCHES)}
    for switch, t_ns in touches_ns.items():
        pico.plan(switch, alternating([t_ns, t_ns + ms(5)]))
    stamps_ns, _ = listen(pico, wrap_ns + ms(20))
    assert stamps_ns == {switch: just_after([t_ns]) for switch, t_ns in touches_ns.items()}
