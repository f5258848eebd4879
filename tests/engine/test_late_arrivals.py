"""Slaps that reach the referee after their stamps."""

import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratscrew import (
    Arrival,
    ArrivedLate,
    Button,
    FalseSlap,
    LaterHandScored,
    LateSlap,
    Mistake,
    Pattern,
    PileTaken,
    PileWon,
    Press,
    RecordError,
    RunnerUp,
    format_record,
    ms,
    parse_record,
)
from support.games import records

PAIR = (Pattern.PAIR,)
HANDS = ["8h 3c 5c 7c", "8d 4c 6c 9c", "2s Ts"]


def flip(seat, t_ms, card=None):
    return {"t_ns": ms(t_ms), "seat": seat, "button": "flip", "card": card}


def slap(seat, t_ms, arrives=None, **more):
    times = {"t_ns": ms(t_ms)} if arrives is None else {"t_ns": ms(arrives), "stamped_ns": ms(t_ms)}
    return {"seat": seat, "button": "slap", **times, **more}


def text_of(*lines):
    return "\n".join(map(json.dumps, lines))


def after_a_pair(*presses, hands=HANDS, **rules):
    """The pair is shown at 1,000 ms, and is in sight at 1,100. Slaps within 1 ms tie."""
    deal = {"hands": hands, "rules": {"preset": "classic", **rules}, "tie_ns": ms(1)}
    return parse_record(text_of(deal, flip(1, 0), flip(2, 1000), *presses)).replay()


def said(events, kind):
    return [event for event in events if isinstance(event, kind)]


def arrivals(events):
    return [event.arrival for event in said(events, ArrivedLate)]


# While the pile is still on the table.


def test_a_late_slap_takes_a_pile_that_nobody_has_taken_and_margins_count_from_its_stamp():
    outcome, events = after_a_pair(slap(1, 1300, arrives=1450), slap(2, 1600))
    (taken,) = said(events, PileTaken)
    assert outcome.piles == (PileWon(1, PAIR, margin_ns=ms(300)),)
    assert (taken.race.first, arrivals(events)) == (Press(ms(1300), 1, Button.SLAP), [Arrival.COUNTED])


def test_it_goes_ahead_of_a_hand_whose_tie_window_is_still_open():
    outcome, events = after_a_pair(slap(2, 1450), slap(1, 1300, arrives=1450.5))
    assert (outcome.piles, said(events, PileTaken)[0].race.tied) == ((PileWon(1, PAIR, ms(150)),), ())


@pytest.mark.parametrize("stamp_ms", [1299, 1300, 1300.4])
def test_it_ties_with_such_a_hand_if_their_stamps_do(stamp_ms):
    _outcome, events = after_a_pair(slap(2, 1300), slap(1, stamp_ms, arrives=1300.5))
    assert said(events, PileTaken)[0].race.tied == (1, 2)


@pytest.mark.parametrize(("first", "second"), [(1, 2), (2, 1)])
def test_of_two_that_arrive_together_the_earlier_stamp_wins(first, second):
    outcome, _events = after_a_pair(slap(first, 1300, arrives=1500), slap(second, 1320, arrives=1500))
    assert outcome.piles == (PileWon(first, PAIR, ms(20)),)


@pytest.mark.parametrize("arrives", [1750, 1900, 2700])
def test_it_is_good_however_many_cards_have_covered_its_pattern_and_takes_them_all(arrives):
    covering = [each for each in (flip(3, 1700), flip(1, 2500)) if each["t_ns"] < ms(arrives)]
    outcome, events = after_a_pair(*covering, slap(2, 1600, arrives=arrives))
    assert (outcome.piles, outcome.false_slaps) == ((PileWon(2, PAIR),), 0)
    assert len(said(events, PileTaken)[0].pile) == 2 + len(covering)


@pytest.mark.parametrize(("flip_ms", "cards_played"), [(2799, 2), (2800, 3)])
def test_the_next_card_waits_its_whole_grace_from_when_the_verdict_was_given(flip_ms, cards_played):
    outcome, _events = after_a_pair(slap(1, 1300, arrives=2000), flip(1, flip_ms))
    assert outcome.cards_played == cards_played


def test_lateness_does_not_make_a_good_slap_of_one_that_came_too_soon():
    outcome, events = after_a_pair(slap(3, 1050, arrives=1300))
    assert (outcome.piles, [event.why for event in said(events, FalseSlap)]) == ((), [Mistake.TOO_SOON])


def test_a_false_slap_is_not_called_too_soon_for_a_card_that_was_flipped_after_it():
    _outcome, events = after_a_pair(slap(3, 900, arrives=1050))
    assert [event.why for event in said(events, FalseSlap)] == [Mistake.NO_PATTERN]


def test_a_false_one_does_not_join_a_race_that_is_open():
    outcome, events = after_a_pair(slap(2, 1300), slap(3, 1050, arrives=1300.5), slap(3, 1300.7))
    assert (outcome.piles, outcome.false_slaps, said(events, RunnerUp)) == ((PileWon(2, PAIR),), 1, [])


def test_one_that_was_a_card_too_late_is_still_free_when_another_card_has_come():
    outcome, events = after_a_pair(flip(3, 1700), flip(1, 2500), slap(2, 2400, arrives=2700))
    assert (outcome.false_slaps, said(events, LateSlap)) == (0, [LateSlap(ms(2400), 2)])


def test_a_seat_that_was_locked_out_at_its_stamp_gains_nothing_when_the_lock_outs_have_ended_since():
    presses = slap(1, 500), flip(1, 1700), slap(2, 2600), flip(2, 2400), slap(1, 1300, arrives=2700)
    outcome, _events = after_a_pair(*presses, hands=HANDS[:2])
    assert (outcome.piles, outcome.false_slaps) == ((), 2)


def test_a_late_runner_up_has_its_true_margin_though_a_slower_hand_was_timed_first():
    outcome, _events = after_a_pair(slap(1, 1300), slap(3, 1400), slap(2, 1320, arrives=1500))
    assert outcome.piles == (PileWon(1, PAIR, ms(20)),)


# Once the pile has gone.


@pytest.mark.parametrize("stamp_ms", [1100, 1300, 1401])
def test_a_verdict_stands_against_a_hand_that_would_have_won_or_tied_and_it_is_given_no_margin(stamp_ms):
    outcome, events = after_a_pair(slap(2, 1400), slap(1, stamp_ms, arrives=1500), slap(1, 1600))
    assert (outcome.piles, arrivals(events)) == ((PileWon(2, PAIR),), [Arrival.MISSED])


def test_it_costs_nothing_though_it_arrives_when_a_new_card_is_in_sight():
    outcome, events = after_a_pair(slap(2, 1400), flip(2, 2200), slap(1, 1300, arrives=2500))
    assert (outcome.false_slaps, arrivals(events)) == (0, [Arrival.MISSED])


def test_nor_does_a_false_one_and_it_is_not_said_to_have_missed_the_pile():
    outcome, events = after_a_pair(slap(2, 1400), slap(1, 1099, arrives=1500))
    assert (outcome.false_slaps, arrivals(events)) == (0, [Arrival.HARMLESS])


def test_nor_is_one_from_a_seat_that_was_locked_out():
    _outcome, events = after_a_pair(slap(1, 500), slap(2, 1400), slap(1, 1300, arrives=1500))
    assert arrivals(events) == [Arrival.HARMLESS]


@pytest.mark.parametrize(("arrives", "taker", "arrival"), [(2199, 2, "counted"), (2200, 1, "missed")])
def test_a_due_pile_is_the_late_hand_s_until_play_has_taken_it(arrives, taker, arrival):
    hands, rules = ["Jh 3c", "Xr 4c"], {"patterns": ["joker"]}
    outcome, events = after_a_pair(slap(2, 2100, arrives=arrives), hands=hands, **rules)
    assert ([pile.seat for pile in outcome.piles], arrivals(events)) == ([taker], [arrival])


def test_a_hand_that_its_handicap_puts_behind_has_missed_nothing():
    outcome, events = after_a_pair(slap(2, 1400), slap(1, 1450, arrives=1600, raw_ns=ms(1300)))
    assert (outcome.piles, arrivals(events)) == ((PileWon(2, PAIR, ms(50)),), [Arrival.COUNTED])


def in_rush(*presses):
    """The round is from 0 to 5 s, and a pair is shown at 1 s."""
    catch_up = {"later_hand_ms": 600}
    rush = {"rounds": [{"length_ms": 5000}] * 2, "catch_up": catch_up}
    deal = {"hands": ["", ""], "rules": "classic", "rush": rush}
    return parse_record(text_of(deal, flip(1, 0, "8h"), flip(2, 1000, "8d"), *presses)).replay()


def test_in_rush_a_hand_that_missed_the_verdict_scores_once_as_a_slower_hand_would():
    outcome, events = in_rush(slap(2, 1400), slap(1, 1300, arrives=1500), slap(1, 1380, arrives=1580))
    assert (outcome.points, len(said(events, LaterHandScored))) == ((1, 2), 1)


def test_a_round_that_has_ended_stays_ended():
    outcome, events = in_rush(flip(1, 5000), slap(2, 4900, arrives=5100))
    assert (outcome.points, arrivals(events)) == ((0, 0), [Arrival.MISSED])


# The record.


def test_a_record_keeps_both_times_and_neither_is_a_handicap_s():
    record = parse_record(text_of({"hands": HANDS}, slap(1, 1300, arrives=1500)))
    (press,) = parse_record(format_record(record)).presses
    assert (press.t_ns, press.stamped_ns, press.pressed_ns, press.raw_ns) == (
        *map(ms, (1500, 1300, 1300)),
        None,
    )


def test_a_stamp_from_after_the_judging_is_refused():
    with pytest.raises(RecordError, match="line 2: stamped_ns is after t_ns"):
        parse_record(text_of({"hands": HANDS}, slap(1, 1500, arrives=1300)))


@pytest.mark.slow
@given(records(), st.integers(0, 2**32))
def test_whatever_arrives_late_no_card_is_lost_and_no_pile_is_taken_back(record, seed):
    rng = Random(seed)
    presses = [
        replace(press, t_ns=press.t_ns + rng.choice([0, 1, ms(5), ms(300), ms(2000)]), stamped_ns=press.t_ns)
        if press.button is Button.SLAP and rng.random() < 0.5
        else press
        for press in record.presses
    ]
    outcome, events = replace(record, presses=tuple(presses)).replay()
    cards = [card for hand in (*outcome.hands, outcome.pile, outcome.burned) for card in hand]
    assert sorted(map(str, cards)) == sorted(str(card) for hand in record.hands for card in hand)
    assert len(said(events, ArrivedLate)) == sum(press.stamped_ns is not None for press in presses)
    taken_ns = [taken.t_ns for taken in said(events, PileTaken)]
    assert taken_ns == sorted(taken_ns)
    assert all(event.margin_ns >= 0 for event in said(events, RunnerUp))


@pytest.mark.slow
@given(records())
def test_a_slap_that_arrives_before_anything_else_has_happened_comes_to_what_it_would_have_in_time(record):
    _outcome, events = record.replay()
    times_ns = [press.t_ns for press in record.presses] + [event.t_ns for event in events]
    for place, press in list(enumerate(record.presses))[::10]:
        next_ns = min((t_ns for t_ns in times_ns if t_ns > press.t_ns), default=press.t_ns + 1)
        if press.button is Button.SLAP:
            late = replace(press, t_ns=next_ns - 1, stamped_ns=press.t_ns)
            in_time = replace(record, presses=record.presses[: place + 1]).replay()[0]
            is_in_a_window = any(0 <= press.t_ns - t.t_ns <= record.tie_ns for t in said(events, PileTaken))
            if not is_in_a_window:
                assert replace(record, presses=(*record.presses[:place], late)).replay()[0] == in_time
