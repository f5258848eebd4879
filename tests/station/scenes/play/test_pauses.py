"""However play stops, it steals no race, scores no reaction and takes back no pile."""

import shutil

import pytest

from ratscrew import Flipped, Rules, ms, seconds
from slapstation.game.tally import Tally
from slapstation.testing import VirtualCabinet
from support.table import categories_scored, flips, hold, pair_on_the_table, saved

CLASSIC = Rules.of("classic")


def card_shown_as_a_pause_is_asked(cabinet, second_card, rules=CLASSIC, before_ms=250):
    """Seat 1 flips an eight and keeps holding FLIP. Seat 2's card shows just before the hold is complete."""
    cabinet.deal("8h 3c 5c", f"{second_card} Kc 6c", rules=rules)
    hold(cabinet, 1)
    cabinet.wait(seconds(2) - ms(before_ms + 30))
    cabinet.flip(2)
    return cabinet.now_ns


def lose_the_display(cabinet):
    cabinet.inside.display_lost = True
    cabinet.wait(seconds(5))
    cabinet.inside.display_lost = False


def visit_the_service_menu(cabinet):
    cabinet.service()
    cabinet.wait(seconds(3))
    cabinet.choose("Done")
    cabinet.choose("Play on")


def pause(cabinet):
    hold(cabinet, 2)
    cabinet.wait_for("paused")
    cabinet.wait(seconds(3))
    cabinet.choose("Play on")


def doze(cabinet):
    cabinet.inside.flow.scene.patience_ns = 1
    cabinet.wait(seconds(5))
    assert cabinet.scene == "still there"
    cabinet.press(1, "flip")


STOPS = [pause, visit_the_service_menu, lose_the_display, doze]


@pytest.mark.parametrize("reaction_ms", [280, 900, 1499, 1800])
def test_a_pause_does_not_steal_a_race(cabinet, reaction_ms):
    card_shown_as_a_pause_is_asked(cabinet, "8d")
    cabinet.slap(2, ms(reaction_ms))
    assert cabinet.last_pile.seat == 2
    cabinet.wait_for("paused", seconds(1))
    assert cabinet.inside.match.tally.seats[2].reactions_ns == [ms(reaction_ms)]


def test_a_pause_waits_just_as_long_with_no_pattern_so_that_it_is_no_hint():
    waits_ns = []
    for card in ("8d", "4d"):
        with VirtualCabinet() as cabinet:
            shown_ns = card_shown_as_a_pause_is_asked(cabinet, card)
            cabinet.wait(ms(400))
            assert "Pausing after" in cabinet.words
            cabinet.wait_for("paused")
            waits_ns.append(cabinet.now_ns - shown_ns)
    assert ms(1500) <= waits_ns[0] == waits_ns[1] < ms(1540)


def test_a_pause_waits_longer_at_a_slower_pace(cabinet):
    shown_ns = card_shown_as_a_pause_is_asked(cabinet, "8d", Rules.of("classic", pace_ms=1650), before_ms=100)
    cabinet.wait_for("paused")
    assert ms(1750) <= cabinet.now_ns - shown_ns < ms(1790)


def test_no_card_is_flipped_while_a_pause_is_on_its_way_and_an_early_flip_is_kept(cabinet):
    card_shown_as_a_pause_is_asked(cabinet, "4d")
    cabinet.wait(seconds(1))
    cabinet.press(1, "flip")
    assert "FLIP!" not in cabinet.words
    cabinet.wait_for("paused")
    cabinet.choose("Play on")
    assert len(flips(cabinet)) == 2
    cabinet.wait_for("game")
    cabinet.wait(ms(50))
    assert len(flips(cabinet)) == 3


def test_a_due_pile_is_played_out_and_its_verdict_seen_before_a_pause(cabinet):
    cabinet.deal("Jh 3c", "7d 4c", rules=Rules(hold_ms=3000))
    cabinet.flip(1)
    cabinet.flip(2)
    shown_ns = cabinet.now_ns
    hold(cabinet, 1)
    cabinet.wait_for("paused")
    assert cabinet.last_pile.seat == 1
    assert ms(3800) <= cabinet.now_ns - shown_ns < ms(3840)


def test_play_resumes_after_a_count_of_three_in_which_slaps_do_nothing(cabinet):
    pair_on_the_table(cabinet)
    hold(cabinet, 2)
    cabinet.wait(seconds(20))
    cabinet.choose("Play on")
    cabinet.press(2, "slap")
    cabinet.wait(seconds(2.8))
    assert (cabinet.scene, cabinet.last_pile) == ("countdown", None)
    cabinet.wait_for("game", ms(200))
    assert [cue.name for _, (cue, _) in cabinet.inside.sounds].count("COUNT") == 3


def test_a_hand_on_its_way_when_the_service_menu_opens_takes_the_pile_and_chooses_nothing(cabinet):
    pair_on_the_table(cabinet)
    cabinet.wait(ms(150))
    cabinet.service()
    cabinet.slap(2, ms(700))
    assert (cabinet.last_pile.seat, cabinet.scene) == (2, "service")


def test_a_slap_at_a_menu_is_never_a_false_one_and_a_passer_by_s_is_no_slap_at_all(cabinet):
    cabinet.deal("8h 3c", "4d 3d", rules="classic")
    cabinet.flip(1)
    cabinet.service()
    cabinet.slap(2, ms(200))
    assert cabinet.outcome.false_slaps == 0
    pair_on_the_table(cabinet)
    cabinet.service()
    cabinet.slap(5, ms(200))
    cabinet.press(5, "flip")
    assert (cabinet.last_pile, list(cabinet.inside.match.roster.seating)) == (None, [1, 2])


@pytest.mark.slow
@pytest.mark.parametrize("stop", STOPS)
def test_a_reaction_that_spans_a_pause_is_not_scored_live_or_in_the_record(cabinet, stop):
    cabinet.deal("8h 3c", "8d", rules=Rules.of("slapjack", patterns=["pair"]))
    cabinet.flip(1)
    cabinet.flip(2)
    cabinet.wait(ms(250))
    stop(cabinet)
    cabinet.wait_for("game")
    cabinet.drive(17, True)
    cabinet.drive(27, True, after=ms(20))
    assert categories_scored(cabinet) == {1: {"wins", "biggest"}}
    (record,) = saved(cabinet)
    replayed = Tally(record, record.replay()[1])
    assert [(figures.races, figures.reactions_ns) for figures in replayed.seats.values()][:2] == [(1, [])] * 2


def test_a_reaction_that_spans_a_power_cut_is_not_scored(tmp_path):
    with VirtualCabinet(data_dir=tmp_path) as cabinet:
        cabinet.deal("8h", "8d", rules=Rules.of("classic", hold_ms=9000))
        cabinet.flip(1)
        cabinet.flip(2)
        cabinet.wait(ms(250))
    with VirtualCabinet(data_dir=tmp_path) as cabinet:
        cabinet.choose("Play on")
        cabinet.wait_for("game")
        cabinet.press(1, "slap")
        assert categories_scored(cabinet) == {1: {"wins", "biggest"}}


def test_a_hand_that_lands_after_a_photo_finish_was_not_in_the_race(cabinet):
    cabinet.deal("8h 3c", "8d 4c", "2c", rules="classic")
    cabinet.flip(1)
    cabinet.flip(2)
    cabinet.slap(1)
    cabinet.slap(2, ms(301))
    cabinet.wait_for("photo")
    cabinet.wait_for("game")
    cabinet.press(3, "slap")
    assert [hand.seat for hand in cabinet.inside.match.tally.contests[0].hands] == [1, 2]


def pile_won_by_play(cabinet):
    """Seat 1's jack wins a pile that shows a pattern, and nobody slaps."""
    cabinet.deal("7h Jh 3c", "2d 7d 4c", rules=Rules(patterns=("top-bottom",)))
    for seat in (1, 2, 1, 2):
        cabinet.flip(seat)


@pytest.mark.parametrize("stop", STOPS)
def test_a_pile_that_was_won_by_play_stays_won(cabinet, stop):
    pile_won_by_play(cabinet)
    cabinet.wait(seconds(1.3))
    won = cabinet.outcome.piles
    stop(cabinet)
    cabinet.wait_for("game")
    cabinet.press(2, "slap")
    assert [(pile.seat, pile.patterns) for pile in cabinet.outcome.piles] == [(1, ())]
    assert cabinet.outcome.piles == won


@pytest.mark.slow
@pytest.mark.parametrize("how", ["power cut", "tidy stop", "error"])
@pytest.mark.parametrize("slapped", [False, True])
def test_a_pile_stays_won_through_a_restart(tmp_path, how, slapped):
    with VirtualCabinet(data_dir=tmp_path / "tidy stop") as cabinet:
        pile_won_by_play(cabinet)
        if slapped:
            cabinet.slap(2, ms(1250) - ms(100))
        cabinet.wait(seconds(1.25))
        won = cabinet.outcome.piles
        if how == "error":
            cabinet.inside.cabinet.recover()
            assert (cabinet.scene, cabinet.outcome.piles) == ("resume", won)
        shutil.copytree(cabinet.data_dir, tmp_path / "power cut")
    with VirtualCabinet(data_dir=tmp_path / how.replace("error", "tidy stop")) as cabinet:
        cabinet.choose("Play on")
        cabinet.wait_for("game")
        cabinet.press(2, "slap")
        assert [pile.seat for pile in cabinet.outcome.piles] == [pile.seat for pile in won] == [1 + slapped]


def test_a_pile_that_was_only_due_at_a_tidy_stop_can_still_be_slapped(tmp_path):
    with VirtualCabinet(data_dir=tmp_path) as cabinet:
        cabinet.deal("7h Jh", "2d 7d", rules=Rules(patterns=("top-bottom",)))
        for seat in (1, 2, 1, 2):
            cabinet.flip(seat)
        cabinet.wait(ms(200))
    with VirtualCabinet(data_dir=tmp_path) as cabinet:
        cabinet.choose("Play on")
        cabinet.wait_for("game")
        cabinet.press(2, "slap")
        assert cabinet.outcome.winner == 2


def test_a_false_slap_is_not_forgiven_by_a_power_cut(tmp_path):
    with VirtualCabinet(data_dir=tmp_path / "before") as cabinet:
        cabinet.deal("7h Jh", "2d 7d")
        cabinet.flip(1)
        cabinet.slap(2)
        assert cabinet.outcome.false_slaps == 1
        shutil.copytree(cabinet.data_dir, tmp_path / "after")
    with VirtualCabinet(data_dir=tmp_path / "after") as cabinet:
        assert cabinet.outcome.false_slaps == 1


@pytest.mark.parametrize(("scene", "patience_s"), [("resume", 60), ("paused", 300), ("still there", 10)])
def test_nothing_runs_out_or_is_chosen_while_the_display_is_lost(cabinet, scene, patience_s):
    pair_on_the_table(cabinet, Rules(pace_ms=1000, patterns=()))
    if scene == "resume":
        cabinet.service()
        cabinet.service()
    elif scene == "paused":
        hold(cabinet, 2)
    else:
        cabinet.inside.flow.scene.patience_ns = 1
    cabinet.wait_for(scene)
    cabinet.inside.display_lost = True
    cabinet.wait(seconds(1))
    cabinet.press(1, "slap")
    for _ in range(400):
        cabinet.inside.frame(cabinet.now_ns + seconds(1))
    cabinet.inside.display_lost = False
    cabinet.inside.frame(cabinet.now_ns + seconds(patience_s - 1))
    assert cabinet.scene == scene
    cabinet.wait(seconds(1.1))
    assert cabinet.scene != scene


@pytest.mark.cabinet("one_button = true")
def test_with_one_button_the_screen_offers_a_way_to_pause_that_costs_nothing(cabinet):
    cabinet.deal("8h 3c 5c", "8d 4c 6c", rules="classic")
    while sum(isinstance(event, Flipped) for event in cabinet.events) < 2:
        cabinet.wait(ms(50))
    assert not any("now to pause" in said for said in cabinet.words)
    cabinet.slap(2)
    cabinet.wait(ms(1100))
    assert "Hold your button now to pause" in cabinet.words
    hold(cabinet, 1, "slap", after=ms(250))
    cabinet.wait_for("paused", seconds(5))
    assert cabinet.outcome.false_slaps == 0
