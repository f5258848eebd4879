from contextlib import closing
from random import Random

import pytest

from ratscrew import ms, us
from slapstation.base.clock import VirtualClock
from slapstation.config import Settings
from slapstation.devices.bounce import tap
from slapstation.devices.debounce import Debouncer
from slapstation.devices.gpio.buttons import GpioButtons
from slapstation.devices.gpio.mock import MockPins
from slapstation.devices.gpio.pins import GUARD_NS


def stamps(edges):
    debouncer = Debouncer()
    for edge in edges:
        debouncer.edge(*edge)
    debouncer.settle(ms(10_000))
    return debouncer.stamps


def closed(*spans_us):
    return [edge for start, end in spans_us for edge in ((us(start), True), (us(end), False))]


@pytest.mark.parametrize(
    ("spans_us", "presses_us"),
    [
        pytest.param(
            [(100, 105), (130, 140), (400, 50_000)], [100], id="bounce is stamped at its first touch"
        ),
        pytest.param([(0, 10_000)], [0], id="a 10 ms tap"),
        pytest.param([(0, 5_000_000)], [0], id="a held button"),
        pytest.param([(0, 999)], [], id="a spike"),
        pytest.param([(0, 600), (700, 1100)], [0], id="closed time adds up"),
        pytest.param([(0, 5), (1005, 9000)], [1005], id="a spike 1 ms early does not backdate"),
        pytest.param([(0, 9000), (20_000, 25_000), (44_999, 50_000)], [0], id="release chatter"),
        pytest.param([(0, 9000), (29_000, 35_000)], [0, 29_000], id="armed again after 20 ms open"),
        pytest.param([(t, t + 5) for t in range(0, 30_000, 500)], [], id="a buzz that never closes for long"),
        pytest.param(
            [*((t, t + 5) for t in range(0, 9500, 500)), (9600, 50_000)], [9600], id="a press after a buzz"
        ),
    ],
)
def test_the_debounce_rule(spans_us, presses_us):
    assert stamps(closed(*spans_us)) == [us(t) for t in presses_us]


def test_fifteen_bouncing_presses_a_second_all_count():
    rng, times = Random(1), [ms(1000) * i // 15 for i in range(60)]
    assert stamps([edge for t in times for edge in tap(t, rng, ms(33), most=57)]) == times


def test_a_button_that_is_closed_at_the_start_is_no_press():
    debouncer = Debouncer(closed=True)
    for edge in [(ms(50), False), (ms(51), True), (ms(60), False), (ms(100), True)]:
        debouncer.edge(*edge)
    debouncer.settle(ms(200))
    assert debouncer.stamps == [ms(100)]


@pytest.mark.parametrize(("closed_us", "presses"), [(400, 0), (999, 0), (1000, 1)])
def test_however_often_the_pins_are_read_a_touch_is_a_press_only_after_a_millisecond(closed_us, presses):
    clock, settings = VirtualClock(), Settings()
    pins, found = MockPins(clock), []
    with closing(GpioButtons(pins, settings)) as buttons:
        pins.plan(settings.pins.slap[0], closed((10_000, 10_000 + closed_us)))
        pins.delay_ns[settings.pins.slap[0]] = GUARD_NS
        for t_ns in range(ms(10), ms(16), us(50)):
            clock.now_ns = t_ns
            found += buttons.poll().presses
    assert len(found) == presses
