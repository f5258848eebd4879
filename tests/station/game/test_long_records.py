"""A record ten times as long takes at most twelve times the work. Work is counted here, and never timed."""

import json
import sys
import tracemalloc
from dataclasses import replace
from itertools import cycle
from random import Random

import pytest

from ratscrew import DECK, Button, Card, FalseSlap, Pattern, Press, find_patterns, ms, parse_record, seconds
from ratscrew.patterns import abridged
from slapstation.game import stock
from slapstation.game.playback import Playback
from slapstation.game.roster import Roster

HOUR_NS = seconds(3600)


def rush(presses, tie_ns=0):
    rules = {"patterns": ["pair"], "sight_ms": 1, "pace_ms": 2, "grace_ms": 2, "burn": 0, "lockout": False}
    deal = {
        "rules": rules,
        "hands": ["", ""],
        "tie_ns": tie_ns,
        "rush": {"rounds": [{"length_ms": 3_600_000}]},
    }
    return replace(parse_record(json.dumps(deal)), presses=tuple(presses))


def flip(t_ms, card):
    return Press(ms(t_ms), 1, Button.FLIP, card=Card.parse(card))


def slap(t_ms):
    return Press(ms(t_ms), 1, Button.SLAP)


def one_pile(cards):
    """It never shows a pair, and is slapped at every card."""
    flips = zip(range(0, 2 * cards, 2), cycle(["3c", "8h"]))
    return rush(press for t_ms, card in flips for press in (flip(t_ms, card), slap(t_ms + 1)))


def many_piles(piles, tie_ns=0):
    each = ((flip(t_ms, "8h"), flip(t_ms + 2, "8d"), slap(t_ms + 3)) for t_ms in range(0, 10 * piles, 10))
    return rush((press for presses in each for press in presses), tie_ns)


def all_in_one_tie_window(piles):
    return many_piles(piles, tie_ns=HOUR_NS)


def replayed(record):
    outcome, _events = record.replay()
    return outcome.false_slaps + len(outcome.piles)


def played_back(record):
    match = Playback(record, Roster.of_people([1, 2]))
    match.advance(2 * HOUR_NS)
    return match.tally.seats[1].false_slaps + len(match.tally.piles)


def lines_run(judge, record):
    """Also what `judge` returned."""
    lines, before = 0, sys.gettrace()

    def count(frame, event, arg):
        nonlocal lines
        lines += 1
        return count

    sys.settrace(count)
    try:
        result = judge(record)
    finally:
        sys.settrace(before)
    return lines, result


def bytes_needed(work):
    """Copying a pile is one line, however long it is. But it shows here."""
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.slow
@pytest.mark.parametrize("judge", [replayed, played_back])
@pytest.mark.parametrize("make", [one_pile, many_piles, all_in_one_tie_window])
def test_the_lines_that_are_run_keep_in_step_with_the_record(make, judge):
    (short, few_verdicts), (long, verdicts) = lines_run(judge, make(30)), lines_run(judge, make(300))
    assert (few_verdicts, verdicts) == (30, 300)
    assert long <= 12 * short


def test_neither_a_slap_nor_drawing_a_card_copies_a_long_pile():
    cards = 5_000
    record, copy_bytes = one_pile(cards), 8 * cards
    referee = record.referee()
    *presses, last_slap = record.in_order()
    for press in presses:
        referee.press(press)

    events = []
    assert bytes_needed(lambda: events.extend(referee.press(last_slap))) < copy_bytes / 2
    assert bytes_needed(lambda: stock.draw(referee.table.pile, referee.rules, (), Random(0))) < copy_bytes / 2
    (false_slap,) = events
    assert isinstance(false_slap, FalseSlap)
    assert false_slap.in_sight == (referee.table.pile[0], *referee.table.pile[-53:])


def test_a_pile_without_its_middle_shows_the_same_patterns_and_a_deck_is_left_whole():
    pile, seen = Random(0).choices(DECK, k=2_000), set()
    for cards in range(len(pile)):
        patterns = [found.pattern for found in find_patterns(pile[:cards])]
        assert [found.pattern for found in find_patterns(abridged(pile, cards))] == patterns
        seen.update(patterns if cards > 54 else ())
    assert {Pattern.TOP_BOTTOM, Pattern.BURGER} <= seen
    assert abridged(pile, 54) == tuple(pile[:54])
