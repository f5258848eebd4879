"""An axis as a button: where it goes down and comes up, and where it is taken to rest."""

from random import Random

import pytest

from ratscrew import ms
from slapstation.config.usb import Push, axis_of
from slapstation.devices.usb.axes import FROM_THE_MIDDLE, Axis

PULL, LET_GO = [-0.8, -0.3, 0.1, 0.6, 1], [0.6, 0.1, -0.3, -0.8, -1]
ONE_PULL = ["trigger down", "trigger up"]


def follow(axis, positions, every_ms=8):
    changes = [change for step, to in enumerate(positions) for change in axis.move(step * ms(every_ms), to)]
    return [f"{axis_of(code)[1]} {'down' if down else 'up'}" for code, down in changes]


@pytest.mark.parametrize("every_ms", [1, 8, 200])
def test_a_trigger_is_one_press_at_any_speed_and_letting_it_go_is_none(every_ms):
    assert follow(Axis(2, -1), 2 * (PULL + LET_GO), every_ms) == 2 * ONE_PULL


def test_a_trigger_whose_first_report_is_half_way_is_still_a_trigger():
    assert follow(Axis(2, -1), [0, 1, *LET_GO]) == ONE_PULL


def test_a_finger_that_trembles_at_the_threshold_is_one_press():
    assert follow(Axis(2, -1), [-0.8, *[0.3, 0.1, 0.25, -0.1] * 20, -1]) == ONE_PULL


@pytest.mark.parametrize("rest", [-1, -0.3, 0, 0.3])
def test_an_axis_that_drifts_where_it_rests_presses_nothing(rest):
    rng = Random(1)
    assert follow(Axis(3, rest), [max(-1, rest + rng.uniform(-0.25, 0.25)) for _ in range(2000)]) == []


def test_a_stick_that_reads_as_one_end_until_its_first_report_is_a_stick():
    pushed_left = follow(Axis(3, -1), [*[0.01, 0] * 20, -1, 0])
    assert pushed_left == ["minus down", "minus up"]


def test_a_trigger_that_is_held_as_the_pad_wakes_presses_nothing_until_it_is_pulled():
    assert follow(Axis(2, 1), [0.99, *LET_GO, *[-0.99, -1] * 20, *PULL, *LET_GO]) == ONE_PULL


def test_a_broken_stick_that_trembles_at_one_end_presses_nothing():
    assert follow(Axis(0, -1, FROM_THE_MIDDLE), [-0.9, -1] * 50) == []


def test_a_d_pad_that_is_rocked_across_lets_one_side_go_before_it_presses_the_other():
    assert follow(Axis(16, 0, FROM_THE_MIDDLE), [1, -1, 0]) == [
        "plus down",
        "plus up",
        "minus down",
        "minus up",
    ]


@pytest.mark.parametrize("found_at", [-1, 0, 1])
def test_a_trigger_that_was_set_up_is_one_wherever_it_is_found(found_at):
    assert follow(Axis(2, found_at, [Push.TRIGGER]), [-1, *PULL, *LET_GO]) == ONE_PULL
