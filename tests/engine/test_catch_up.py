"""How Rush evens out by points: later hands, and the multiplier for being behind."""

import json
from pathlib import Path

import pytest

from ratscrew import (
    Button,
    Card,
    FalseSlap,
    LaterHandScored,
    PileTaken,
    Press,
    RecordError,
    format_record,
    ms,
    parse_record,
)
from ratscrew.catch_up import CatchUp

SAMPLES = Path(__file__).parents[1] / "samples"
RULE = {"later_hand_ms": 600, "points_behind": 3, "top_multiplier": 3}


def first_line(catch_up=RULE, stake=1):
    rules = {"patterns": ["pair"], "burn": 2, "pace_ms": 1000}
    plan = {"playing": [1, 2, 3], "rounds": [{"length_ms": 20_000, "stake": stake}], "catch_up": catch_up}
    return json.dumps({"hands": [""] * 4, "rules": rules, "tie_ns": 100, "rush": plan})


class Game:
    """One round of 20 seconds, for seats 1 to 3. Seat 4 is free."""

    def __init__(self, **options):
        self.referee, self.events = parse_record(first_line(**options)).referee(), []

    def flip(self, cards):
        for card in cards.split():
            t_ns = max(self.referee.flip_from_ns, self.referee.now_ns)
            self.events += self.referee.press(Press(t_ns, 1, Button.FLIP, t_ns, card=Card.parse(card)))
        return self

    def race(self, after_ns):
        """By seat, how long after the top card each hand lands."""
        shown_ns = self.referee.now_ns
        for seat, t_ns in sorted(after_ns.items(), key=lambda hand: hand[1]):
            self.events += self.referee.press(Press(shown_ns + t_ns, seat, Button.SLAP))
        self.events += self.referee.finish()
        return self

    def ring(self):
        self.events += self.referee.press(Press(self.referee.bell_ns, 1, Button.FLIP))
        return self

    def said(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def points(self):
        return [self.referee.table.count(seat) for seat in self.referee.table.seats]


def test_the_first_hand_takes_the_pile_and_each_later_one_scores_a_card():
    game = Game(stake=2).flip("2c 8h 8d").race({1: ms(300), 2: ms(547), 3: ms(700)})
    assert game.points == [6, 2, 2, 0]
    assert game.said(LaterHandScored)[0] == LaterHandScored(ms(2547), seat=2, points=2, multiplier=1)


@pytest.mark.parametrize(("behind_ns", "points"), [(ms(600) - 1, 1), (ms(600), 0)])
def test_a_later_hand_scores_only_in_its_time(behind_ns, points):
    assert Game().flip("8h 8d").race({1: ms(300), 2: ms(300) + behind_ns}).points[1] == points


def test_a_seat_scores_once_for_a_pile():
    game = Game().flip("8h 8d").race({1: ms(300), 2: ms(400)}).race({1: ms(50), 2: ms(60)})
    assert game.points == [2, 1, 0, 0]


def test_a_seat_that_is_locked_out_scores_nothing_for_a_later_hand():
    assert Game().flip("8h").race({2: ms(300)}).flip("8d").race({1: ms(300), 2: ms(400)}).points == [
        2,
        0,
        0,
        0,
    ]


def test_a_passer_by_can_come_in_with_a_later_hand():
    game = Game().flip("8h 8d").race({1: ms(300), 4: ms(400)})
    assert (game.points[3], game.referee.table.players) == (1, {1, 2, 3, 4})


@pytest.mark.parametrize(("behind", "multiplier"), [(0, 1), (2, 1), (3, 2), (5, 2), (6, 3), (90, 3)])
def test_each_three_points_behind_add_one_to_the_multiplier_up_to_three(behind, multiplier):
    assert CatchUp(**RULE).multiplier(100 - behind, 100) == multiplier


def test_everybody_scores_with_the_multiplier_that_they_had_when_the_pile_was_slapped():
    game = Game().flip("2c 3c 8h 8d").race({1: ms(300)})
    game.flip("2d 3d 4d 9h 9d").race({2: ms(300), 1: ms(400), 3: ms(500)})
    assert [taken.multiplier for taken in game.said(PileTaken)] == [1, 2]
    assert game.points == [4 + 1, 5 * 2, 2, 0]


def test_a_false_slap_costs_the_same_with_a_multiplier():
    game = Game().flip("8h 8d").race({2: ms(300)}).flip("2c 3c 4c 5c 6c 9h 9d").race({1: ms(300)})
    game.flip("4d").race({2: ms(300)})
    assert (game.said(FalseSlap)[0].burned, game.points[1]) == (2, 0)


@pytest.mark.parametrize("earlier", [1, 2])
def test_whoever_loses_a_dead_heat_scores_as_a_later_hand_and_its_taker_does_not(earlier):
    game = Game().flip("8h 8d").race({1: ms(300)})
    game.flip("9h 9d").race({earlier: ms(300), 3 - earlier: ms(300) + 50})
    assert game.points == [2 + 1, 2, 0, 0]


def test_the_last_round_waits_for_later_hands_and_they_can_decide_the_game():
    game = Game().flip("2c 3c 8h 8d").race({1: ms(300)})
    game.referee.advance(ms(18_000))
    game.flip("9h 9d").race({2: ms(900)})
    assert (game.points, game.referee.bell_ns) == ([4, 4, 0, 0], ms(20_700))
    assert game.race({1: ms(500)}).ring().referee.winner == 1


def test_in_a_tie_break_only_piles_score():
    game = Game().flip("8h 8d").race({1: ms(300)}).flip("9h 9d").race({2: ms(300)}).ring()
    game.flip("2h 2d").race({3: ms(300), 1: ms(400)})
    assert (game.points, game.referee.winner) == ([2, 2, 2, 0], None)


def test_with_the_defaults_only_piles_score():
    game = Game(catch_up={}).flip("2c 3c 8h 8d").race({1: ms(300), 2: ms(400)})
    assert game.flip("9h 9d").race({2: ms(300)}).points == [4, 2, 0, 0]


def test_the_sample_states_its_rule_and_keeps_its_result():
    """Never change a sample."""
    record = parse_record((SAMPLES / "rush-catch-up.jsonl").read_text())
    outcome = record.replay()[0]
    assert (record.schedule.catch_up, outcome.winner, outcome.points) == (CatchUp(**RULE), 2, (6, 9, 4))
    assert parse_record(format_record(record)) == record


def test_a_record_from_before_the_rule_is_written_back_without_one():
    record = parse_record((SAMPLES / "rush.jsonl").read_text())
    assert (record.schedule.catch_up, "catch_up" in format_record(record)) == (None, False)


@pytest.mark.parametrize(
    ("catch_up", "problem"),
    [
        ({"points_behind": 0}, "rush.catch_up.points_behind: must be a number from 1"),
        ({"multiplier": 2}, 'did you mean "top_multiplier"'),
        (True, "rush.catch_up: must be a group of settings"),
    ],
)
def test_a_rule_that_cannot_be_used_is_refused(catch_up, problem):
    with pytest.raises(RecordError, match=problem):
        parse_record(first_line(catch_up))
