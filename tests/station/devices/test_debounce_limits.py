"""The debounce rule to the nanosecond, and its count of noise."""

import pytest

from ratscrew import ms, us
from slapstation.devices.debounce import Debouncer, stamps_in


def edges(*spans_ns):
    return [edge for start, end in spans_ns for edge in ((start, True), (end, False))]


def buzz(start_ns):
    """Touches that keep a press from being either confirmed or cancelled, for 9 ms."""
    return edges(*((t, t + us(5)) for t in range(start_ns, start_ns + us(9500), us(500))))


def after(all_edges, until_ns):
    debouncer = Debouncer()
    for edge in all_edges:
        debouncer.edge(*edge)
    debouncer.settle(until_ns)
    return debouncer


@pytest.mark.parametrize(("short_ns", "presses"), [(0, [0]), (1, [])])
def test_every_closed_spell_counts_towards_the_millisecond(short_ns, presses):
    spells = edges((0, us(400)), (us(500), us(800)), (us(900), us(1200) - short_ns))
    assert list(stamps_in(spells)) == presses


def test_each_spike_is_one_piece_of_noise():
    debouncer = after(edges((0, us(5)), (ms(5), ms(5) + us(5)), (ms(9), ms(30))), ms(100))
    assert (debouncer.noise, debouncer.stamps) == (2, [ms(9)])


def test_a_buzz_holds_the_watermark_for_ten_milliseconds_and_no_longer():
    buzzing = [*edges((0, us(5))), *buzz(ms(5)), (us(14_600), True)]
    before, at = after(buzzing, ms(15) - 1), after(buzzing, ms(15))
    assert (before.touch_ns, before.noise) == (ms(5), 1)
    assert (at.touch_ns, at.noise) == (us(14_600), 2)


@pytest.mark.parametrize(("closed_ns", "presses"), [(ms(1), [us(9600)]), (ms(1) - 1, [])])
def test_a_press_that_follows_a_buzz_needs_a_whole_millisecond_of_its_own(closed_ns, presses):
    assert list(stamps_in([*buzz(0), *edges((us(9600), us(9600) + closed_ns))])) == presses


def test_a_switch_that_is_left_closed_is_a_press_and_one_with_no_edges_is_none():
    assert (list(stamps_in([(ms(50), True)])), list(stamps_in([]))) == ([ms(50)], [])
