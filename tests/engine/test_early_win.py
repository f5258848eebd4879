"""A game that its mode ended sooner than the rules would have."""

from dataclasses import replace
from pathlib import Path

import pytest

from ratscrew import Button, Flipped, GameWon, PileTaken, Press, RecordError, format_record, ms, parse_record
from ratscrew.early_win import EarlyWin

SAMPLE = (Path(__file__).parents[1] / "samples/early-win.jsonl").read_text()


def test_the_record_alone_gives_the_winner():
    """Never change a sample."""
    record = parse_record(SAMPLE)
    outcome, events = record.replay()
    assert (outcome.winner, outcome.piles[0].margin_ns) == (2, ms(50))
    assert GameWon(ms(850), 2, on_time=False, early=True) in events
    assert parse_record(format_record(record)) == record


def test_no_card_is_flipped_after_it():
    record = parse_record(SAMPLE)
    later = replace(record, presses=(*record.presses, Press(ms(5000), 2, Button.FLIP)))
    assert later.replay()[0] == record.replay()[0]


def test_a_record_that_stops_short_of_that_pile_has_no_winner():
    assert replace(parse_record(SAMPLE), early_win=EarlyWin(2, pile=2)).replay()[0].winner is None


def test_it_comes_before_a_win_by_the_rules_at_the_same_pile():
    record = parse_record(SAMPLE.replace('"Jh 3c 5c", "Jd 4c 6c"', '"Jh", "4c"'))
    events = replace(record, early_win=EarlyWin(1, pile=1)).replay()[1]
    assert [event.seat for event in events if isinstance(event, GameWon)] == [1]


def test_a_referee_that_is_told_a_winner_notes_it_for_the_record():
    record, heard = replace(parse_record(SAMPLE), early_win=None), []
    referee = record.referee()
    referee.ask_after_each_pile(lambda events: heard.extend(events) or 1)
    returned = [event for press in record.in_order() for event in referee.press(press)]
    assert ([type(event) for event in heard], referee.early_win) == ([PileTaken], EarlyWin(1, pile=1))
    assert [type(event) for event in returned[:2]] == [Flipped, GameWon]


@pytest.mark.parametrize(
    ("given", "problem"),
    [
        ('{"seat": 3, "pile": 1}', "early_win.seat: must be a number from 1 to 2"),
        ('{"seat": 2}', '"pile" is missing'),
    ],
)
def test_an_ending_that_cannot_be_is_refused(given, problem):
    with pytest.raises(RecordError, match=problem):
        parse_record(SAMPLE.replace('{"seat": 2, "pile": 1}', given))


def test_time_is_up_only_after_the_time_that_a_record_says_was_added():
    text = (Path(__file__).parents[1] / "samples/added-time.jsonl").read_text()
    with_it, without = (parse_record(text.replace("1500", ms)).replay()[0] for ms in ("1500", "0"))
    assert [(outcome.winners, len(outcome.piles)) for outcome in (with_it, without)] == [((1,), 2), ((1,), 1)]
