"""Each event says when, who and why, since nothing else knows the rules."""

import pytest

from ratscrew import (
    Button,
    Call,
    Card,
    Challenged,
    FalseSlap,
    Flipped,
    Found,
    GameWon,
    LateSlap,
    LockoutsEnded,
    Mistake,
    Outcome,
    Pattern,
    PileDue,
    PileTaken,
    Press,
    Race,
    Referee,
    Rules,
    RunnerUp,
    ms,
    parse_cards,
    seconds,
    us,
)  # fmt: skip
from support.story import Story


def flip(t_ms, seat):
    return Press(ms(t_ms), seat, Button.FLIP, ms(t_ms))


def slap(t_ms, seat):
    return Press(ms(t_ms), seat, Button.SLAP)


def referee_of(*hands, tie_ns=0, **rules):
    return Referee([parse_cards(hand) for hand in hands], Rules.of("classic", **rules), tie_ns=tie_ns)


def told(referee, *presses):
    return [event for press in presses for event in referee.press(press)] + referee.finish()


def test_a_challenge_that_is_not_answered_wins_the_pile_and_the_game():
    assert told(referee_of("Jh", "7d"), flip(5, 1), flip(1000, 2)) == [
        Flipped(ms(5), 1, Card("J", "h"), flip(5, 1)),
        Challenged(ms(5), 1, 1),
        Flipped(ms(1000), 2, Card("7", "d"), flip(1000, 2)),
        PileDue(ms(1000), 1),
        PileTaken(ms(2200), 1, parse_cards("Jh 7d"), 0, None),
        GameWon(ms(2200), 1, on_time=False),
    ]


def test_a_race_names_its_first_hand_its_pattern_and_each_runner_up():
    referee = referee_of("8h 3c 4c", "8d Kc", "2s 5s 6s")
    events = told(referee, flip(0, 1), slap(300, 3), flip(1000, 2), slap(1300, 2), slap(1310, 1))
    race = Race(slap(1300, 2), (Found(Pattern.PAIR, (0, 1)),), ms(1000), ())
    assert events[1] == FalseSlap(ms(300), 3, Mistake.NO_PATTERN, parse_cards("8h"), 1, True)
    assert events[3:] == [
        PileTaken(ms(1300), 2, parse_cards("8h 8d"), 1, race),
        RunnerUp(ms(1310), 1, ms(10), slap(1310, 1)),
    ]


def test_a_dead_heat_names_the_seats_in_it_and_a_flip_is_not_one():
    referee = referee_of("8h 3c 4c", "8d Kc", "2s", tie_ns=us(20))
    events = told(referee, flip(0, 1), flip(1000, 2), slap(1300, 2), slap(1300.01, 1), flip(1300.01, 3))
    assert (events[2].race.tied, events[2].seat) == ((1, 2), 2)


def test_a_pattern_under_a_card_that_is_too_new_to_see_is_timed_from_its_own_card():
    referee = referee_of("2h 8d 3c", "8h Kc")
    events = told(referee, flip(0, 1), flip(1000, 2), flip(2000, 1), flip(3000, 2), slap(3050, 1))
    (taken,) = [event for event in events if isinstance(event, PileTaken)]
    assert (taken.race.shown_ns, taken.race.found) == (ms(2000), (Found(Pattern.PAIR, (1, 2)),))


def test_a_late_slap_and_the_end_of_lock_outs_name_their_seat():
    late = told(referee_of("8h 3c 4c", "8d Kc"), flip(0, 1), flip(1000, 2), flip(2000, 1), slap(2300, 2))
    assert late[-1] == LateSlap(ms(2300), 2)
    both_wrong = told(referee_of("3h 9c 2c", "6d 4d", ""), flip(0, 1), slap(300, 1), slap(400, 2))
    assert both_wrong[-1] == LockoutsEnded(ms(400), 2)


def test_a_run_through_the_ace_is_a_pattern_that_is_not_in_this_game():
    game = Story("Kc 2h 9c", "Ad 7s 6s", preset="slapjack").flip(1, 2, 1).slap(2)
    assert [slap.why for slap in game.said(FalseSlap)] == [Mistake.NOT_IN_FORCE]


def test_without_lock_outs_a_false_slap_only_burns():
    game = Story("3h 9c", "6d 4d 5d 7d", lockout=False, burn=2).flip(1).slap(2)
    assert [(slap.burned, slap.locked_out) for slap in game.said(FalseSlap)] == [(2, False)]


def test_a_seat_with_no_cards_burns_none():
    game = Story("3h 9c", "6d", "").flip(1).slap(3)
    assert [slap.burned for slap in game.said(FalseSlap)] == [0]


def test_with_no_penalties_a_false_slap_costs_nothing():
    game = Story("3h 9c", "6d 4d", lockout=False, burn=0).flip(1).slap(2)
    assert (game.hand(2), game.referee.locked_out) == ("6d 4d", set())


@pytest.mark.parametrize(("early_ns", "won"), [(0, True), (1, False)])
def test_a_timed_game_ends_with_the_first_pile_from_the_very_end_of_its_time(early_ns, won):
    referee = referee_of("8h 3c", "8d Kc", minutes=1)
    last = told(referee, flip(0, 1), flip(1000, 2), Press(seconds(60) - early_ns, 1, Button.SLAP))[-1]
    assert (last == GameWon(seconds(60), 1, on_time=True)) == won


def test_a_timed_game_goes_on_past_a_pile_that_is_taken_in_time():
    referee = referee_of("8h 3c", "8d Kc", minutes=1)
    told(referee, flip(0, 1), flip(1000, 2), slap(59_000, 1))
    assert (referee.winner, referee.table.challenge) == (None, None)


def test_nobody_flips_once_the_game_is_won():
    referee = referee_of("Jh", "7d")
    told(referee, flip(0, 1), flip(1000, 2))
    assert (referee.flip_from_ns, told(referee, flip(9000, 1))) == (None, [])


def test_at_equal_times_slaps_are_judged_by_seat_and_then_flips():
    in_order = [slap(5, 2), slap(5, 3), flip(5, 1), slap(6, 1)]
    assert sorted([*in_order[2:], in_order[1], in_order[0]], key=lambda press: press.order) == in_order


def test_by_default_a_nanosecond_decides_a_race():
    referee = Referee([parse_cards("8h 3c"), parse_cards("8d")], Rules.of("classic"))
    told(referee, flip(0, 1), flip(1000, 2), slap(1300, 1), Press(ms(1300) + 1, 2, Button.SLAP))
    assert referee.winner == 1


def test_during_a_race_only_its_rivals_can_still_slap_and_nobody_can_flip():
    referee = referee_of("8h 3c", "8d Kc", tie_ns=us(20))
    for press in (flip(0, 1), flip(1000, 2), slap(1300, 2)):
        referee.press(press)
    assert (referee.call(1), referee.call(2), referee.flip_from_ns) == (Call.GOOD, Call.NOTHING, None)
    assert referee.deadline_ns == ms(1300) + us(20) + 1


def test_a_card_may_be_shown_at_the_moment_of_its_flip_but_only_once():
    referee = referee_of("8h 3c", "8d Kc")
    referee.press(Press(ms(5), 1, Button.FLIP))
    referee.show(ms(5))
    referee.show(ms(90))
    assert referee.flip_from_ns == ms(705)


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda referee: referee.press(slap(9, 3)), "there is no seat 3 at a table of 2"),
        (lambda referee: referee.press(slap(0, 1)), "a press at 0 ns came after time 7 ns had been judged"),
        (lambda referee: referee.show(6), "a card cannot be shown at 6 ns: 7 ns has been judged"),
    ],
)
def test_a_referee_that_is_misused_says_how(misuse, message):
    referee = referee_of("8h", "8d")
    referee.advance(7)
    with pytest.raises(ValueError, match=f"^{message}$"):
        misuse(referee)


def test_an_outcome_has_the_cards_on_the_table_and_counts_false_slaps():
    game = Story("3h 9c 2c", "6d 4d 5d", "7s 8s").flip(1).slap(2).slap(3)
    assert Outcome.of(game.referee, game.events).as_dict() == {
        "winner": None, "winners": [], "hands": ["9c 2c", "4d 5d", "8s"], "pile": "3h", "burned": "6d 7s",
        "cards_played": 1, "false_slaps": 2, "piles": [],
    }  # fmt: skip


def test_an_outcome_names_the_winner_and_a_pile_won_by_play():
    game = Story("Jh", "7d").flip(1, 2).settle()
    result = Outcome.of(game.referee, game.events).as_dict()
    assert (result["winner"], result["piles"]) == (1, [{"seat": 1, "by": "play"}])
