"""The built firmware, in simavr."""

import json
import re
import subprocess
from itertools import accumulate
from pathlib import Path

import pytest

from ratscrew import Button, ms, us
from slaplab.bench import firmware
from slaplab.simulation import switches
from slaplab.simulation.vcd import format_trace
from slapstation.config.settings import Switch
from slapstation.devices.board.protocol import SWITCHES

pytestmark = pytest.mark.slow


def test_a_short_sweep_meets_the_targets_and_neither_a_polling_loop_nor_the_old_network_does(built):
    ours, polling, old = firmware.run(built, 300, 30, switches.built_in(), lambda jobs, _: jobs)
    assert (ours["races"], ours["human_races"], ours["uart_overruns"]) == (300, 30, 0)
    assert [not firmware.missed_targets(row) for row in (ours, polling, old)] == [True, False, False]
    assert min(polling["wrong"], old["wrong"]) > 0


def test_the_benchmark_takes_a_trace_and_fails_on_a_touch_too_brief_to_keep(built, command):
    touches = [(ms(1), True), (ms(1) + 150, False), (ms(1) + us(50), True), (ms(40), False)]
    Path("mine.vcd").write_text(format_trace({Switch(1, Button.SLAP): touches}, set(), 0))
    quick = ("--races", 30, "--human-races", 0, "--no-baselines", "--json")
    status, out, _ = command("bench", "firmware", "--switches", "mine.vcd", *quick)
    assert (status, json.loads(out)["worst_error_ns"]) == (1, pytest.approx(us(52), abs=us(2)))


def test_every_button_is_its_own_and_every_lamp_too(rig):
    board = rig()
    for switch in SWITCHES:
        board.tap(switch.seat, button=switch.button)
        board.board.light({switch.seat})
        board.run(ms(40))
        assert board.chip.lit == {switch.seat}
    assert [(press.seat, press.button) for press in board.presses] == list(SWITCHES)


@pytest.mark.parametrize("button", Button)
@pytest.mark.parametrize(
    ("spans_us", "presses_us"),
    [
        pytest.param([(0, 800)], [], id="a spike"),
        pytest.param([(0, 300), (600, 900)], [], id="two spikes that add up to less than a press"),
        pytest.param([(0, 1150)], [0], id="a touch that is just long enough"),
        pytest.param([(0, 5), (1300, 9000)], [1300], id="a spike does not backdate"),
        pytest.param([(0, 9000), (20_000, 25_000), (44_000, 50_000)], [0], id="release chatter"),
        pytest.param([(0, 9000), (29_300, 35_000)], [0, 29_300], id="armed again after 20 ms"),
        pytest.param([(t, t + 5) for t in range(0, 30_000, 700)], [], id="a buzz"),
        pytest.param([(0, 200_000)], [0], id="held for longer than the timer's period"),
        pytest.param(
            [(t, t + 33_000) for t in range(0, 200_000, 66_666)], range(0, 200_000, 66_666), id="15 a second"
        ),
    ],
)
def test_the_board_debounces_as_the_pi_does(rig, button, spans_us, presses_us):
    board = rig()
    start_ns = board.clock() + ms(1)
    board.chip.plan(
        Switch(3, button), [(start_ns + us(t), not i) for span in spans_us for i, t in enumerate(span)]
    )
    reference_ns = board.tap(1, after_ns=ms(1) - us(500))
    board.run(ms(300))
    reference, *presses = board.presses
    found_us = [(press.t_ns - reference.t_ns + reference_ns - start_ns) / us(1) for press in presses]
    assert found_us == pytest.approx(list(presses_us), abs=80, rel=0.002)


def test_a_button_that_is_closed_at_power_on_is_no_press_but_is_seen_to_be_held(rig):
    board = rig(connect=False)
    board.chip.plan(Switch(2, Button.SLAP), [(0, True)])
    board.connect()
    board.run(ms(50))
    assert (board.presses, board.readings[-1].down) == ([], {Switch(2, Button.SLAP)})


def test_the_lamps_go_dark_when_the_host_goes_quiet_or_closes(rig):
    board = rig()
    board.board.light({1, 6})
    board.run(ms(30))
    board.cable.run(board.clock() + ms(450))
    assert board.chip.lit == {1, 6}
    board.cable.run(board.clock() + ms(100))
    assert board.chip.lit == set()
    board.run(ms(30))
    assert board.chip.lit == {1, 6}
    board.board.close()
    board.cable.run(board.clock() + ms(3))
    assert board.chip.lit == set()


def test_an_overflow_is_reported_and_what_was_queued_still_arrives(rig):
    board = rig()
    for burst in range(6):
        for switch in SWITCHES:
            board.tap(switch.seat, ms(1 + 35 * burst), switch.button)
    board.cable.run(board.clock() + ms(230))
    board.run(ms(200))
    assert len(board.presses) == 64
    assert sum(bool(reading.lost) for reading in board.readings) == 1


def test_nothing_but_the_interrupt_uses_its_registers_and_nothing_turns_interrupts_off(built):
    """Library code is compiled without our flags, so it has to be checked."""
    listing = subprocess.run(
        ["avr-objdump", "-d", built / "slapstation.elf"], capture_output=True, text=True
    ).stdout
    functions = dict(re.findall(r"<(\w+)>:\n(.*?)\n\n", listing + "\n\n", re.DOTALL))
    assert {name for name, code in functions.items() if re.search(r"\br[2-5]\b", code)} == {
        "__vector_4",
        "done",
    }
    assert {name for name, code in functions.items() if "\tcli" in code} == {"_exit"}


def test_the_stack_stays_well_inside_the_256_bytes_that_the_makefile_allows(rig):
    board = rig()
    for switch in SWITCHES:
        board.tap(switch.seat, button=switch.button)
    board.run(ms(100))
    assert any(board.chip.ram[0x8C0:0x900])
    assert not any(board.chip.ram[0x800:0x840])


def test_a_long_bounce_of_brief_touches_keeps_its_first_stamp_however_busy_the_board_is(rig):
    """Touches between two scans are unseen until the interrupt listens again, and that is no opening."""
    board = rig()
    for _ in range(150):
        start_ns = board.clock() + ms(1)
        *touches_ns, last_ns = accumulate([start_ns, *(us(board.rng.uniform(350, 370)) for _ in range(3))])
        edges = [(t_ns + us(5) * i, not i) for t_ns in touches_ns for i in (0, 1)]
        board.chip.plan(Switch(6, Button.SLAP), [*edges, (last_ns, True), (start_ns + ms(5), False)])
        for switch in board.rng.sample([s for s in SWITCHES if s.seat < 6], board.rng.randint(4, 10)):
            board.tap(switch.seat, ms(1) + us(board.rng.uniform(30, 500)), switch.button)
        board.presses.clear()
        board.run(ms(40))
        assert board.presses[0].seat == 6
