from ratscrew import Button, Press
from slapstation.devices.timeline import Timeline


def slap(t_ns, seat=1):
    return Press(t_ns, seat, Button.SLAP)


def test_presses_come_out_in_stamp_order_once_the_watermark_is_past_them():
    timeline = Timeline()
    assert timeline.release([slap(30), slap(20)], 20) == []
    assert timeline.release([slap(25)], 30) == [slap(20), slap(25)]
    assert timeline.release([], 31) == [slap(30)]


def test_at_equal_times_slaps_come_by_seat_and_then_flips():
    flip = Press(5, 1, Button.FLIP)
    assert Timeline().release([flip, slap(5, 3), slap(5, 2)], 6) == [slap(5, 2), slap(5, 3), flip]


def late(stamped_ns, t_ns, seat=1):
    return Press(t_ns, seat, Button.SLAP, stamped_ns=stamped_ns)


def test_the_watermark_never_goes_back_and_a_press_behind_it_comes_out_when_it_next_moves():
    timeline = Timeline(100)
    assert timeline.release([slap(99)], 50) == []
    assert timeline.watermark_ns == 100
    assert timeline.release([], 101) == [late(99, 100)]


def test_late_presses_come_out_first_and_in_the_order_of_their_stamps():
    ready = Timeline(100).release([slap(100), slap(90, 2), slap(80, 3)], 110)
    assert ready == [late(80, 100, 3), late(90, 100, 2), slap(100)]


def test_a_press_exactly_at_the_watermark_is_in_time():
    assert Timeline().release([slap(0)], 1) == [slap(0)]


def test_every_late_press_is_logged_with_whose_it_was_and_how_late(caplog):
    caplog.set_level("INFO", "slapstation")
    timeline = Timeline(100)
    timeline.release([slap(70, 2), slap(99)], 100)
    assert (len(caplog.messages), caplog.messages[0]) == (
        2,
        "seat 2's slap arrived late, 30 ns behind the watermark",
    )
