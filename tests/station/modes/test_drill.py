"""The reflex drill, when the buttons or the display fail."""

from ratscrew import seconds


def with_pads(cabinet):
    for seat in (1, 2):
        cabinet.plug_in_pad(seat)
        cabinet.press(seat, "slap")


def test_it_waits_for_a_pad_that_switches_off_and_then_starts_again(cabinet):
    with_pads(cabinet)
    cabinet.start("drill")
    cabinet.wait(seconds(10))
    cabinet.unplug_pad(2)
    cabinet.wait(seconds(40))
    assert (cabinet.scene, {"Starting again", "Wake the pad"} <= set(cabinet.words)) == ("drill", True)
    cabinet.plug_in_pad(2)
    cabinet.play_out()
    cabinet.wait(seconds(5))
    assert cabinet.words.count("8 of 8 jacks") == 2


def test_a_seat_whose_pad_is_off_is_not_called_ready_and_is_waited_for(cabinet):
    with_pads(cabinet)
    cabinet.unplug_pad(2)
    assert (cabinet.words.count("Ready"), "Wake the pad" in cabinet.words) == (1, True)
    cabinet.choose("Reflex drill")
    cabinet.wait(seconds(10))
    assert (cabinet.scene, "flip" in cabinet.sounds) == ("drill", False)


def test_a_lost_display_costs_no_jack(cabinet):
    cabinet.start("drill", seats=(1,))
    cabinet.inside.display_lost = True
    cabinet.wait(seconds(20))
    cabinet.inside.display_lost = False
    cabinet.play_out()
    cabinet.wait(seconds(5))
    assert "8 of 8 jacks" in cabinet.words
