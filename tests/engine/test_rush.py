"""Rush at the referee: rounds, points and records."""

import json
from pathlib import Path

import pytest

from ratscrew import (
    Button,
    Card,
    FalseSlap,
    Flipped,
    GameWon,
    LockoutsEnded,
    Pattern,
    PileTaken,
    Press,
    RecordError,
    RoundEnded,
    RunnerUp,
    format_record,
    ms,
    parse_cards,
    parse_record,
)

SAMPLE = (Path(__file__).parents[1] / "samples/rush.jsonl").read_text()
ROUNDS = [{"length_ms": 10_000}, {"length_ms": 8_000, "stake": 3, "patterns": ["jack"], "pace_ms": 500}]


def first_line(**rush):
    rules = {"patterns": ["pair"], "burn": 2, "pace_ms": 1000}
    plan = {"playing": [1, 2], "break_ms": 2000, "rounds": ROUNDS} | rush
    return json.dumps({"hands": ["", "", ""], "rules": rules, "tie_ns": 100, "rush": plan})


class Game:
    """Round 1 is from 2 s to 12 s, and round 2 from 14 s to 22 s."""

    def __init__(self):
        self.referee = parse_record(first_line()).referee()
        self.table, self.events = self.referee.table, []

    def press(self, t_ns, seat=1, button=Button.FLIP, card=None):
        new = self.referee.press(Press(t_ns, seat, button, t_ns, card=card and Card.parse(card)))
        self.events += new
        return new

    def flip(self, cards, seat=1):
        for card in cards.split():
            self.press(max(self.referee.flip_from_ns, self.referee.now_ns), seat, card=card)

    def slap(self, *seats):
        t_ns = self.referee.now_ns + ms(300)
        for seat in seats:
            self.press(t_ns, seat, Button.SLAP)
        self.events += self.referee.finish()

    def ring(self):
        return self.press(self.referee.bell_ns)

    @property
    def points(self):
        return [self.table.count(seat) for seat in self.table.seats]


@pytest.fixture
def game():
    return Game()


def test_no_card_is_flipped_in_a_break_too_soon_or_without_its_face(game):
    assert game.press(ms(2000) - 1, card="8h") == game.press(ms(2000)) == []
    (flipped,) = game.press(ms(2000), seat=2, card="8h")
    assert (type(flipped), flipped.seat, str(flipped.card), game.table.turn) == (Flipped, 2, "8h", None)
    assert game.press(ms(3000) - 1, card="9h") == []
    assert game.press(ms(3000), card="Kh")
    assert (game.table.pile, game.table.challenge) == (list(parse_cards("8h Kh")), None)


def test_a_pile_scores_its_cards_times_the_round_s_stake(game):
    game.flip("2c 8h 8d")
    game.slap(2)
    game.ring()
    game.flip("4c Jd")
    game.slap(2)
    assert (game.points, game.table.pile, game.referee.winner) == ([0, 3 + 2 * 3, 0], [], None)


def test_a_round_s_end_sweeps_the_pile_ends_lock_outs_and_brings_the_next_rules(game):
    game.flip("8h 8d")
    game.slap(1)
    game.flip("2c")
    game.slap(1)
    assert (game.referee.locked_out, len(game.table.burned)) == ({1}, 2)
    assert game.press(ms(12_000) - 1) == []
    assert game.press(ms(12_000)) == [RoundEnded(ms(12_000), 1, parse_cards("2c"))]
    referee = game.referee
    assert (game.table.pile, game.table.burned, referee.locked_out, game.points) == ([], [], set(), [0, 0, 0])
    assert (referee.round, referee.rules.patterns, referee.rules.pace_ms) == (2, (Pattern.JACK,), 500)
    assert (referee.flip_from_ns, referee.bell_ns) == (ms(14_000), ms(22_000))


def test_the_last_card_of_a_round_has_its_whole_time_even_if_it_is_shown_late(game):
    late = Game()
    assert late.press(ms(11_000) + 1, card="8h") == []
    assert late.referee.flip_from_ns is None

    assert game.referee.press(Press(ms(11_000), 1, Button.FLIP, card=Card.parse("8h")))
    assert (game.referee.flip_from_ns, game.referee.bell_ns) == (None, None)
    game.referee.show(ms(11_400))
    assert (game.referee.flip_from_ns, game.referee.bell_ns) == (None, ms(12_400))


def test_a_slap_just_before_the_bell_takes_the_pile_and_the_second_hand_is_timed(game):
    game.flip("8h 8d")
    game.press(ms(12_000) - 1, 1, Button.SLAP)
    assert (game.referee.bell_ns, game.referee.flip_from_ns) == (None, None)
    game.press(ms(12_000))
    game.press(ms(12_100), 2, Button.SLAP)
    assert [type(event) for event in game.events[2:]] == [PileTaken, RoundEnded, RunnerUp]
    assert game.points == [2, 0, 0]


def test_a_false_slap_burns_whole_cards_worth_as_far_as_the_points_go_and_the_taker_gets_them(game):
    game.flip("2c 3c 8h 8d")
    game.slap(1)
    game.ring()
    game.flip("5c")
    game.slap(1)
    assert (game.events[-1].burned, game.events[-1].locked_out, game.points) == (1, True, [1, 0, 0])
    game.flip("Jc")
    game.slap(2)
    assert (game.events[-1].burned, game.points) == (1, [1, 9, 0])


def test_with_no_points_a_false_slap_only_locks_out_and_nobody_is_ever_out(game):
    game.flip("2c")
    game.slap(1)
    assert (type(game.events[-1]), game.events[-1].burned, game.referee.locked_out) == (FalseSlap, 0, {1})
    game.slap(2)
    assert (type(game.events[-1]), game.referee.locked_out, game.points) == (LockoutsEnded, set(), [0, 0, 0])


def test_a_passer_by_is_a_player_once_they_have_taken_a_pile(game):
    game.flip("2c")
    game.slap(3)
    assert game.table.players == {1, 2}
    game.ring()
    game.flip("Jc")
    game.slap(3)
    assert game.table.players == {1, 2, 3}


@pytest.mark.parametrize(("flipper", "taker"), [(1, 2), (2, 1)])
def test_a_dead_heat_goes_to_the_next_in_turn_and_then_to_the_fewest_points(game, flipper, taker):
    game.flip("8h 8d", seat=flipper)
    game.slap(1, 2)
    assert game.table.count(taker) == 2
    game.flip("9h 9d", seat=flipper)
    game.slap(1, 2)
    assert game.points == [2, 2, 0]


def test_the_most_points_win_at_the_last_bell_and_not_before(game):
    game.flip("8h 8d")
    game.slap(2)
    game.ring()
    assert (game.referee.finish(), game.referee.winner) == ([], None)
    assert game.ring() == [RoundEnded(ms(22_000), 2, ()), GameWon(ms(22_000), 2, on_time=True)]
    referee = game.referee
    assert (referee.winner, referee.overtime, referee.flip_from_ns, referee.bell_ns) == (2, False, None, None)


def test_a_tie_plays_on_until_a_pile_leaves_one_seat_ahead(game):
    game.flip("2c 3c 4c 5c 8h 8d")
    game.slap(1)
    game.ring()
    game.flip("2c Jc")
    game.slap(2)
    assert game.ring() == [RoundEnded(ms(22_000), 2, ())]
    assert (game.referee.overtime, game.referee.bell_ns, game.referee.flip_from_ns) == (
        True,
        None,
        ms(22_800),
    )
    game.flip("Jd")
    game.slap(3)
    assert (game.points, game.referee.winner) == ([6, 6, 3], None)
    game.flip("Jh")
    game.slap(2)
    assert game.events[-1] == GameWon(game.events[-2].t_ns, 2, on_time=True)


def test_the_sample_replays_and_is_written_back_unchanged():
    """Never change the sample."""
    record = parse_record(SAMPLE)
    with_every_rule = SAMPLE.replace('"grace_ms": 800', '"grace_ms": 800, "slap_in": true')
    assert (format_record(record), record.dealt_in, "rush" in record.notes) == (
        with_every_rule,
        (1, 2),
        False,
    )
    assert record.replay()[0].as_dict() == {
        "winner": 2,
        "winners": [2],
        "points": [1, 6, 0],
        "hands": ["", "", ""],
        "pile": "",
        "burned": "",
        "cards_played": 7,
        "false_slaps": 1,
        "piles": [
            {"seat": 1, "by": "slap", "patterns": ["pair"], "margin_ns": ms(50)},
            {"seat": 2, "by": "slap", "patterns": ["jack"], "margin_ns": None},
        ],
    }


def test_a_record_that_stops_short_has_no_winner_and_names_no_burned_card():
    outcome, _events = parse_record("\n".join(SAMPLE.splitlines()[:10])).replay()
    assert (outcome.winner, outcome.points, outcome.pile, outcome.burned) == (
        None, (1, 0, 0), parse_cards("5s"), ()
    )  # fmt: skip


def test_a_plan_needs_only_the_rounds_lengths():
    record = parse_record('{"hands": ["", ""], "rules": "classic", "rush": {"rounds": [{"length_ms": 1}]}}')
    only_round = {"length_ms": 1, "stake": 1, "patterns": ["pair", "sandwich"], "pace_ms": 700}
    assert record.schedule.as_dict() == {"playing": [1, 2], "break_ms": 0, "rounds": [only_round]}


def test_the_limits_themselves_are_allowed():
    rounds = [{"length_ms": 3_600_000, "stake": 1000}] * 20
    assert parse_record(first_line(rounds=rounds, break_ms=0)).schedule.ends_ns(20) == ms(72_000_000)


@pytest.mark.parametrize("note", [True, "fast", {"hour": 5}, ["rounds"]])
def test_an_ordinary_game_may_still_have_notes_called_rush_and_card(note):
    deal = json.dumps({"hands": ["8h", "", "8d"], "rush": note})
    record = parse_record(deal + '\n{"t_ns": 0, "seat": 1, "button": "flip", "card": "my best"}')
    assert (record.schedule, record.notes, record.presses[0].card) == (None, {"rush": note}, None)
    assert (record.dealt_in, "points" in record.replay()[0].as_dict()) == ((1, 3), False)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (first_line(rounds=None), 'line 1: rush: "rounds" is missing; add it'),
        (first_line(rounds=[]), "line 1: rush.rounds: a game has 1 to 20 rounds, not 0"),
        (first_line(rounds=ROUNDS * 11), "line 1: rush.rounds: a game has 1 to 20 rounds, not 22"),
        (first_line(rounds=[{}]), 'line 1: rush.rounds.1: "length_ms" is missing; add it'),
        (first_line(rounds=[{"length_ms": 0}]), "rounds.1.length_ms: must be a number from 1 to 3,600,000"),
        (
            first_line(rounds=[*ROUNDS, {"length_ms": 1, "stake": 0}]),
            "3.stake: must be a number from 1 to 1,000,",
        ),
        (first_line(rounds=[{"length_ms": 1, "patterns": ["pear"]}]), '1.patterns: unknown pattern "pear"'),
        (first_line(rounds=[{"length_ms": 1, "pace_ms": 50}]), "1.pace_ms: must be more than sight_ms"),
        (first_line(rounds=[{"length_ms": 1, "steak": 2}]), 'did you mean "stake"?'),
        (first_line(playing=[]), "line 1: rush.playing: nobody is playing; list some seats"),
        (first_line(playing=[4]), "line 1: rush.playing: must be a number from 1 to 3, not 4"),
        (first_line(break_ms=-1), "line 1: rush.break_ms: must be a number from 0 to 3,600,000"),
        ('{"hands": ["", ""], "rush": true}', "line 1: rush: must be a group of settings, not true"),
        (first_line().replace('"", "", ""', '""').replace("[1, 2]", "[1]"), "hands: a game has 2 to 6 hands"),
        (
            first_line().replace('["",', '["8h",'),
            'line 1: hands: nobody holds cards in a game of rounds; write "" for each seat',
        ),
        (first_line().replace("{", '{"format": 2, ', 1), "line 1: format 2 is newer"),
        (
            first_line() + '\n{"t_ns": 0, "seat": 1, "button": "flip", "card": "1x"}',
            'line 2: card: "1x" is not a',
        ),
    ],
    ids=lambda value: value[-30:],
)
def test_a_bad_plan_is_refused_with_its_line_and_field(text, error):
    with pytest.raises(RecordError) as refused:
        parse_record(text)
    assert error in str(refused.value)


def test_burns_by_several_seats_add_up(game):
    for seat in (1, 2):
        game.flip("8h 8d")
        game.slap(seat)
    game.flip("2c")
    game.slap(1, 2)
    assert (len(game.table.burned), game.points) == (4, [0, 0, 0])


def test_no_card_is_flipped_while_the_record_s_tie_window_is_open(game):
    game.flip("8h 8d")
    game.press(ms(3300), 1, Button.SLAP)
    assert (game.referee.flip_from_ns, game.referee.deadline_ns) == (None, ms(3300) + 101)
