"""However late a line's events come, each press counts once, and the watermark is never held for long."""

from contextlib import closing
from random import Random

import pytest

from ratscrew import ms, seconds, us
from slaplab.simulation import interrupts
from slapstation.base.clock import FRAME_NS, VirtualClock
from slapstation.config import Settings
from slapstation.devices.bounce import tap
from slapstation.devices.gpio.buttons import GpioButtons
from slapstation.devices.gpio.levels import LONGEST_WAIT_NS
from slapstation.devices.gpio.mock import MockPins
from slapstation.devices.gpio.pins import GUARD_NS

SLAP1 = 17


def readings(plan, lasting_ns):
    """Each frame's time and reading, after `plan` has been given the pins."""
    clock = VirtualClock()
    pins = MockPins(clock)
    with closing(GpioButtons(pins, Settings())) as buttons:
        plan(pins)
        for clock.now_ns in range(FRAME_NS, lasting_ns, FRAME_NS):
            yield clock.now_ns, buttons.poll()


def hammering(rng):
    """The start and the edges of 60 presses, of any length that a hand makes."""
    starts_ns = [ms(400) * count + rng.randrange(ms(100)) for count in range(1, 61)]
    return starts_ns, [edge for t_ns in starts_ns for edge in tap(t_ns, rng, rng.randrange(ms(25), ms(250)))]


def stamps(plan, lasting_ns):
    """Every press's stamp, how many were behind the watermark, and the furthest that it was held back."""
    found, behind, watermark_ns, held_ns = [], 0, 0, 0
    for now_ns, reading in readings(plan, lasting_ns):
        found += [press.t_ns for press in reading.presses]
        behind += sum(press.t_ns < watermark_ns for press in reading.presses)
        watermark_ns = max(watermark_ns, reading.watermark_ns)
        held_ns = max(held_ns, now_ns - watermark_ns)
    return found, behind, held_ns


@pytest.mark.parametrize("late_ms", [3, 10, 20, 45, 90])
def test_events_that_are_under_a_tenth_of_a_second_late_keep_their_stamps_and_their_place(late_ms):
    starts_ns, edges = hammering(Random(late_ms))

    def plan(pins):
        pins.delay_ns[SLAP1] = ms(late_ms)
        pins.plan(SLAP1, edges)

    found, behind, _held_ns = stamps(plan, seconds(26))
    assert (found, behind) == (starts_ns, 0)


@pytest.mark.parametrize("late_ms", [150, 390, 700, 1500])
def test_later_events_still_make_one_press_each_and_hold_no_verdict_for_long(late_ms):
    starts_ns, edges = hammering(Random(late_ms))

    def plan(pins):
        pins.delay_ns[SLAP1] = ms(late_ms)
        pins.plan(SLAP1, edges)

    found, _behind, held_ns = stamps(plan, seconds(28))
    assert len(found) == len(starts_ns)
    assert all(
        0 <= stamp_ns - t_ns < FRAME_NS + GUARD_NS for stamp_ns, t_ns in zip(found, starts_ns, strict=True)
    )
    assert held_ns <= LONGEST_WAIT_NS + 2 * FRAME_NS + GUARD_NS


@pytest.mark.parametrize("wake_ms", [2, 20, 60])
def test_no_press_is_lost_to_a_thread_that_sleeps_through_its_bounce_or_its_release(wake_ms):
    starts_ns, edges = hammering(Random(wake_ms))
    events = interrupts.events(edges, lambda: ms(wake_ms))
    found, behind, _held_ns = stamps(lambda pins: pins.queue(SLAP1, edges, events), seconds(26))
    assert (len(found), behind) == (len(starts_ns), 0)
    assert all(
        0 <= stamp_ns - t_ns < FRAME_NS + GUARD_NS for stamp_ns, t_ns in zip(found, starts_ns, strict=True)
    )


@pytest.mark.parametrize("has_events", [True, False])
def test_a_line_that_never_stops_moving_cannot_hold_the_watermark_for_long(has_events):
    edges = [(us(700) * count, count % 2 == 1) for count in range(1, 4000)]
    events = interrupts.events(edges, lambda: ms(30)) if has_events else []
    _found, _behind, held_ns = stamps(lambda pins: pins.queue(SLAP1, edges, events), seconds(4))
    assert held_ns <= LONGEST_WAIT_NS + 2 * FRAME_NS + GUARD_NS
