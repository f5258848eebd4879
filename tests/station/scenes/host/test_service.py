from ratscrew import Button, ms, seconds, us
from slapstation.config.settings import Switch
from slapstation.game.notes import Notes
from slapstation.game.scoring import Category
from slapstation.testing import VirtualCabinet
from support.drill import drill_of


def test_the_service_button_interrupts_a_game_which_is_then_offered_again(cabinet):
    cabinet.deal("2c 3c", "4d 5d")
    cabinet.flip(1)
    cabinet.service()
    assert cabinet.scene == "service"
    cabinet.choose("Done")
    cabinet.choose("Play on")
    cabinet.wait_for("game")
    assert [str(card) for card in cabinet.outcome.pile] == ["2c"]


def test_clearing_the_scores_and_shutting_down_have_to_be_confirmed(cabinet):
    cabinet.inside.store.games.save_drill(drill_of(ms(300)), Notes(names={1: "ANN"}))
    cabinet.service()
    assert cabinet.scene == "service"
    for label in ("Clear scores", "No", "Shut down", "No"):
        cabinet.choose(label)
    assert (
        len(cabinet.inside.store.scores.ledger.all_time[Category.DRILL]),
        bool(cabinet.inside.shut_down),
    ) == (
        1,
        False,
    )
    for label in ("Clear scores", "Yes, clear scores", "Shut down", "Yes, shut down"):
        cabinet.choose(label)
    assert (cabinet.inside.store.scores.ledger.all_time[Category.DRILL], bool(cabinet.inside.shut_down)) == (
        [],
        True,
    )


def test_the_lamp_and_sound_tests_and_the_volume(cabinet):
    cabinet.service()
    assert cabinet.scene == "service"
    for label in ("Volume", "Sound test", "Sound test", "Lamp test"):
        cabinet.choose(label)
    assert [seat for _, (cue, seat) in cabinet.inside.sounds if cue.name == "WIN"] == [1, 2]
    assert cabinet.inside.store.preferences.volume == 100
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
        cabinet.service()
        assert cabinet.scene == "service"
        cabinet.choose("Switch test")
        cabinet.press(2, "slap")
        counts = cabinet.inside.cabinet.machine.wear_of
        assert counts(Switch(2, Button.SLAP)) == (2, 30, 0)
        assert [counts(Switch(seat, Button.SLAP)).is_wearing_out for seat in (1, 2)] == [False, True]
        cabinet.press(3, "flip", hold=seconds(2.1))
        assert cabinet.scene == "service"


def test_a_game_that_is_on_offer_is_still_offered_after_a_visit_to_the_service_menu(cabinet):
    cabinet.deal("2c 3c", "4d 5d")
    cabinet.flip(1)
    for _ in range(4):
        cabinet.service()
    assert cabinet.scene == "resume"
