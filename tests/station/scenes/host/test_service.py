from ratscrew import Button, ms, seconds, us
from slaplab.simulation.tour import choose, wait_for
from slapstation.config.settings import Switch
from slapstation.game.notes import Notes
from slapstation.game.scoring import Category
from slapstation.testing import VirtualCabinet
from support.drill import drill_of
from support.table import press_service


def test_the_service_button_interrupts_a_game_which_is_then_offered_again(cabinet):
    cabinet.deal("2c 3c", "4d 5d")
    cabinet.flip(1)
    press_service(cabinet)
    assert cabinet.scene == "service"
    choose(cabinet, "Done")
    choose(cabinet, "Play on")
    wait_for(cabinet, "game")
    assert [str(card) for card in cabinet.outcome.pile] == ["2c"]


def test_clearing_the_scores_and_shutting_down_have_to_be_confirmed(cabinet):
    cabinet._store.save_drill(drill_of(ms(300)), Notes(names={1: "ANN"}), 0)
    press_service(cabinet)
    assert cabinet.scene == "service"
    for label in ("Clear scores", "No", "Shut down", "No"):
        choose(cabinet, label)
    assert (len(cabinet._store.ledger.all_time[Category.DRILL]), cabinet._cabinet.flow.actions.shut_down) == (
        1,
        False,
    )
    for label in ("Clear scores", "Yes, clear scores", "Shut down", "Yes, shut down"):
        choose(cabinet, label)
    assert (cabinet._store.ledger.all_time[Category.DRILL], cabinet._cabinet.flow.actions.shut_down) == (
        [],
        True,
    )


def test_the_lamp_and_sound_tests_and_the_volume(cabinet):
    press_service(cabinet)
    assert cabinet.scene == "service"
    for label in ("Volume", "Sound test", "Sound test", "Lamp test"):
        choose(cabinet, label)
    assert [seat for _, (cue, seat) in cabinet._sounds if cue.name == "WIN"] == [1, 2]
    assert cabinet._store.preferences.volume == 100
    seen = set()
    for _ in range(12):
        cabinet.wait(ms(400))
        seen.add(frozenset(cabinet.lit))
    assert seen == {frozenset([seat]) for seat in range(1, 7)}


def test_counts_are_kept_across_restarts_and_point_to_a_switch_that_is_wearing_out(tmp_path):
    with VirtualCabinet(data_dir=tmp_path) as cabinet:
        for spike in range(30):
            cabinet.drive(27, True, after=ms(100) * spike)
            cabinet.drive(27, False, after=ms(100) * spike + us(50))
        cabinet.wait(seconds(3))
        cabinet.press(2, "slap")
    with VirtualCabinet(data_dir=tmp_path) as cabinet:
        press_service(cabinet)
        assert cabinet.scene == "service"
        choose(cabinet, "Switch test")
        cabinet.press(2, "slap")
        counts = cabinet._cabinet.flow.machine.wear_of
        assert counts(Switch(2, Button.SLAP)) == (2, 30, 0)
        assert [counts(Switch(seat, Button.SLAP)).is_wearing_out for seat in (1, 2)] == [False, True]
        cabinet.press(3, "flip", hold=seconds(2.1))
        assert cabinet.scene == "service"


def test_a_game_that_is_on_offer_is_still_offered_after_a_visit_to_the_service_menu(cabinet):
    cabinet.deal("2c 3c", "4d 5d")
    cabinet.flip(1)
    for _ in range(4):
        cabinet._cabinet.service()
    assert cabinet.scene == "resume"
