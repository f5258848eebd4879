import inspect
from contextlib import ExitStack, closing
from datetime import timedelta

import pytest

gpiod = pytest.importorskip("gpiod", reason="the kernel's pin factory; to run them: use Linux")

from gpiod.line import Bias, Clock, Direction

from ratscrew import Button, Press, ms, us
from slapstation.base.clock import VirtualClock
from slapstation.base.errors import UserError
from slapstation.config import Settings
from slapstation.config.settings import Switch
from slapstation.devices.gpio.buttons import GpioButtons
from slapstation.devices.gpio.kernel import KernelFactory, find_chip
from slapstation.devices.gpio.lamps import PinLamps
from slapstation.devices.gpio.pins import Contact, OpenDrain
from support import kernel

SLAP1, SLAP2, LAMP1 = 17, 27, 12


class Rig:
    def __init__(self, **chip):
        self.chip, self.clock = kernel.Chip(**chip), VirtualClock()
        self.held = ExitStack()
        factory = self.held.enter_context(closing(KernelFactory(self.chip, self.clock)))
        self.buttons = self.held.enter_context(closing(GpioButtons(factory, Settings(seats=2))))
        self.lamps = self.held.enter_context(closing(PinLamps(factory, Settings(seats=2).lamp_pins)))

    def poll(self, at_ms):
        self.clock.now_ns = ms(at_ms)
        return self.buttons.poll()


@pytest.fixture
def rig():
    rig = Rig()
    yield rig
    rig.held.close()


@pytest.mark.parametrize(("fake", "real"), [(kernel.Chip, gpiod.Chip), (kernel.Line, gpiod.LineRequest)])
def test_the_stand_in_takes_the_same_arguments_as_gpiod(fake, real):
    for name in (vars(fake).keys() & vars(real).keys()) - {"__init__"}:
        if callable(getattr(fake, name)):
            ours, theirs = (list(inspect.signature(getattr(kind, name)).parameters) for kind in (fake, real))
            assert ours == theirs, name


def test_each_line_is_requested_alone_with_the_longest_queue_and_no_kernel_debounce(rig):
    line = rig.chip.lines[SLAP1]
    assert line.queue.maxlen == 1024
    assert (line.settings.bias, line.settings.event_clock) == (Bias.PULL_UP, Clock.MONOTONIC)
    assert line.settings.debounce_period == timedelta()


def test_a_press_keeps_the_kernel_s_stamp_however_late_it_is_read(rig):
    rig.chip.edge(SLAP1, 10_000_040, True)
    rig.chip.edge(SLAP2, 10_000_001, True)
    reading = rig.poll(500)
    assert sorted(reading.presses, key=lambda p: p.t_ns) == [
        Press(10_000_001, 2, Button.SLAP),
        Press(10_000_040, 1, Button.SLAP),
    ]
    assert reading.watermark_ns == ms(498)


def test_an_edge_that_comes_while_other_lines_are_being_read_is_not_behind_the_watermark(rig, monkeypatch):
    def preempted(timeout):
        """Seat 1's queue has been looked at already."""
        rig.chip.edge(SLAP1, ms(11), True)
        rig.clock.now_ns = ms(30)
        return False

    with monkeypatch.context() as patch:
        patch.setattr(rig.chip.lines[SLAP2], "wait_edge_events", preempted)
        first = rig.poll(10)
    assert (first.presses, first.watermark_ns) == ([], ms(8))
    assert rig.poll(40).presses == [Press(ms(11), 1, Button.SLAP)]


def test_buttons_with_no_lamps_beside_them_wait_for_an_edge_that_is_stamped_but_not_yet_queued():
    chip, clock = kernel.Chip(), VirtualClock()
    with closing(KernelFactory(chip, clock)) as factory, closing(GpioButtons(factory, Settings())) as buttons:
        clock.now_ns = ms(10)
        watermark_ns = buttons.poll().watermark_ns
        chip.edge(SLAP1, ms(8.1), True)
        clock.now_ns = ms(20)
        assert watermark_ns <= buttons.poll().presses[0].t_ns == ms(8.1)


def test_a_pin_that_may_have_a_lamp_on_it_is_left_pulled_down_as_at_boot():
    chip = kernel.Chip()
    factory = KernelFactory(chip, VirtualClock())
    for gpio in (LAMP1, LAMP1, 5):
        Contact(factory, gpio, print).close()
        assert chip.biases[gpio][-2] == "PULL_UP"
    assert [chip.biases[gpio][-1] for gpio in (LAMP1, 5)] == ["PULL_DOWN", "PULL_UP"]


def test_a_touch_that_is_not_yet_confirmed_holds_the_watermark(rig):
    rig.chip.edge(SLAP1, ms(10), True)
    reading = rig.poll(12.5)
    assert (reading.presses, reading.watermark_ns) == ([], ms(10))


def test_a_first_touch_labelled_rising_is_still_the_touch(rig):
    rig.chip.edge(SLAP1, ms(10), True, says_closed=False)
    rig.chip.edge(SLAP1, ms(10) + us(5), False)
    rig.chip.edge(SLAP1, ms(10) + us(90), True)
    assert [press.t_ns for press in rig.poll(20).presses] == [ms(10)]


def test_a_spike_whose_last_label_is_wrong_is_no_press(rig):
    rig.chip.edge(SLAP1, ms(10), False, says_closed=True)
    first = rig.poll(20)
    assert (first.presses, first.watermark_ns) == ([], ms(10))
    second = rig.poll(120)
    assert (second.presses, second.noise, second.watermark_ns) == ([], {(1, Button.SLAP): 1}, ms(118))


def test_a_press_whose_last_label_is_wrong_counts_from_when_it_was_seen(rig):
    rig.chip.edge(SLAP1, ms(10), True, says_closed=False)
    first = rig.poll(12)
    assert (first.presses, first.watermark_ns) == ([], ms(10))
    rig.chip.edge(SLAP1, ms(50), False)
    second = rig.poll(60)
    assert (second.presses, second.watermark_ns) == ([Press(ms(12), 1, Button.SLAP)], ms(58))


def test_a_closed_line_with_no_event_holds_the_watermark_until_the_event_comes(rig):
    rig.poll(10)
    rig.chip.levels[SLAP1] = False
    assert [rig.poll(at_ms).watermark_ns for at_ms in (26, 42)] == [ms(8), ms(8)]
    rig.chip.edge(SLAP1, ms(11), True)
    reading = rig.poll(58)
    assert (reading.presses, reading.watermark_ns) == ([Press(ms(11), 1, Button.SLAP)], ms(56))


def test_a_line_that_is_set_aside_holds_nothing(rig):
    rig.buttons.isolate({Switch(1, Button.SLAP)})
    rig.chip.levels[SLAP1] = False
    assert rig.poll(26).watermark_ns == ms(24)


def test_an_edge_whose_event_never_comes_holds_the_watermark_for_only_a_tenth_of_a_second(rig):
    rig.poll(10)
    rig.chip.levels[SLAP1] = False
    assert [rig.poll(at_ms).watermark_ns for at_ms in (20, 119, 120, 500)] == [ms(8), ms(8), ms(118), ms(498)]


def test_after_a_second_the_level_stands_in_for_the_event_which_is_no_second_press_if_it_comes(rig):
    rig.chip.levels[SLAP1] = False
    rig.poll(20)
    rig.chip.levels[SLAP1] = True
    rig.poll(60)
    assert (rig.poll(1019).presses, rig.poll(1100).presses) == ([], [Press(ms(20), 1, Button.SLAP)])
    rig.chip.edge(SLAP1, ms(15), True)
    rig.chip.edge(SLAP1, ms(55), False)
    reading = rig.poll(1200)
    assert (reading.presses, reading.down, reading.watermark_ns) == ([], set(), ms(1198))


def test_a_release_whose_event_is_lost_costs_neither_the_next_press_nor_a_stuck_button(rig):
    rig.chip.edge(SLAP1, ms(10), True)
    rig.poll(20)
    rig.chip.levels[SLAP1] = True
    rig.poll(60)
    rig.chip.edge(SLAP1, ms(300), True)
    assert rig.poll(320).presses == [Press(ms(300), 1, Button.SLAP)]
    rig.chip.levels[SLAP1] = True
    assert [bool(rig.poll(at_ms).down) for at_ms in (360, 1400)] == [True, False]


def test_a_press_that_is_over_before_the_kernel_s_thread_wakes_still_counts(rig):
    """Its release overwrites its stamp, so the kernel makes one event, labelled open."""
    rig.chip.levels[SLAP1] = False
    rig.poll(20)
    rig.chip.edge(SLAP1, ms(55), False)
    assert rig.poll(70).presses == [Press(ms(20), 1, Button.SLAP)]


@pytest.mark.parametrize(("stamp_ns", "kept_ns"), [(ms(20) + us(100), ms(20) + us(100)), (ms(21), ms(20))])
def test_a_stamp_that_bounce_overwrote_is_put_back_to_when_the_line_was_seen_closed(rig, stamp_ns, kept_ns):
    rig.chip.levels[SLAP1] = False
    rig.poll(20)
    rig.chip.edge(SLAP1, stamp_ns, True)
    assert rig.poll(36).presses == [Press(kept_ns, 1, Button.SLAP)]


def test_a_spike_is_no_press_though_the_event_for_its_end_is_late(rig):
    rig.chip.edge(SLAP1, ms(10), True)
    rig.chip.levels[SLAP1] = True
    assert (rig.poll(20).presses, rig.poll(36).presses) == ([], [])
    rig.chip.edge(SLAP1, ms(10.2), False)
    reading = rig.poll(52)
    assert (reading.presses, reading.noise, reading.watermark_ns) == ([], {(1, Button.SLAP): 1}, ms(50))


def test_a_press_is_not_passed_when_the_program_is_held_up_between_the_level_and_the_queue(rig, monkeypatch):
    """The other way round, the queue would be empty, and the line open again by the time that it is read."""
    line = rig.chip.lines[SLAP1]

    def held_up(timeout):
        rig.chip.edge(SLAP1, ms(5), True)
        rig.chip.edge(SLAP1, ms(45), False)
        rig.clock.now_ns = ms(80)
        return False

    rig.chip.levels[SLAP1] = False
    with monkeypatch.context() as patch:
        patch.setattr(line, "wait_edge_events", held_up)
        assert rig.poll(10).watermark_ns <= ms(5)
    assert rig.poll(90).presses == [Press(ms(5), 1, Button.SLAP)]


def test_a_level_that_is_ahead_of_its_event_is_not_taken_for_a_wrong_label(rig):
    rig.chip.edge(SLAP1, ms(1), True)
    rig.chip.edge(SLAP1, ms(1) + us(5), False)
    rig.chip.levels[SLAP1] = False  # Stamped at 19.9 ms, and not yet queued.
    rig.poll(20)
    rig.chip.edge(SLAP1, ms(19.9), True)
    assert [press.t_ns for press in rig.poll(40).presses] == [ms(19.9)]


def test_an_overflowing_line_is_reported_and_crowds_out_no_other(rig):
    rig.chip.edge(SLAP2, ms(1), True)
    for edge in range(3000):
        rig.chip.edge(SLAP1, ms(1) + edge * us(3), edge % 2 == 0)
    reading = rig.poll(50)
    assert reading.lost == {(1, Button.SLAP)}
    assert Press(ms(1), 2, Button.SLAP) in reading.presses


def test_closing_puts_the_lamps_out_and_releases_every_line(rig):
    rig.lamps.light({1})
    lamp = rig.chip.lines[LAMP1]
    assert rig.chip.levels[LAMP1]
    rig.held.close()
    assert not rig.chip.levels[LAMP1]
    assert (lamp.settings.direction, rig.chip.lines, rig.chip.closed) == (Direction.INPUT, {}, True)


def test_a_busy_pin_names_its_wire_and_its_holder():
    chip = kernel.Chip(busy={27: "spi0 CS0"})
    with pytest.raises(
        UserError, match=r"seat 2's SLAP: GPIO 27 \(header pin 13\) is held by \"spi0 CS0\"; stop"
    ):
        GpioButtons(KernelFactory(chip, VirtualClock()), Settings())
    assert chip.lines == {}


def find_among(monkeypatch, paths, open_chip):
    monkeypatch.setattr("slapstation.devices.gpio.kernel.glob", lambda pattern: paths)
    monkeypatch.setattr(gpiod, "Chip", open_chip)
    return find_chip()


def test_the_chip_is_found_by_its_label_and_not_its_number(monkeypatch):
    chips = {"0": kernel.Chip("gpio-brcmstb@107d508500"), "4": kernel.Chip("pinctrl-rp1")}
    assert find_among(monkeypatch, chips, chips.get) is chips["4"]
    assert chips["0"].closed


def test_a_missing_or_forbidden_chip_names_the_fix(monkeypatch):
    def forbid(path):
        raise PermissionError(13, "Permission denied")

    with pytest.raises(UserError, match="usermod -aG gpio"):
        find_among(monkeypatch, ["/dev/gpiochip0"], forbid)
    with pytest.raises(UserError, match="--input keyboard"):
        find_among(monkeypatch, [], forbid)


def test_the_calibration_pin_is_only_ever_pulled_low_or_let_go():
    chip = kernel.Chip()
    drain = OpenDrain(KernelFactory(chip, VirtualClock()), 10)
    line = chip.lines[10]
    drain.pull(True)
    assert (line.settings.direction, chip.levels[10]) == (Direction.OUTPUT, False)
    drain.pull(False)
    assert line.settings.direction == Direction.INPUT
    drain.close()
    assert chip.lines == {}
