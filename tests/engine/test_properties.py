from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratscrew import DECK, Button, Press, Record, Rules, deal, ms, parse_cards
from support.games import records


@pytest.mark.slow
@given(records())
def test_no_card_is_ever_lost_or_doubled(record):
    referee, dealt = record.referee(), Counter(card for hand in record.hands for card in hand)
    table = referee.table
    for press in record.in_order():
        referee.press(press)
        assert (
            Counter([*table.pile, *table.burned, *(c for s in table.seats for c in table.hand(s))]) == dealt
        )
        assert (table.turn is None) != (table.due is None)


@pytest.mark.slow
@given(records(), st.integers(1, 5))
def test_no_seat_is_favoured_for_turning_the_table_turns_every_verdict_with_it(record, by):
    seats = len(record.hands)

    def turned(seat):
        return seat and (seat - 1 + by) % seats + 1

    moved = replace(
        record,
        hands=tuple(record.hands[(i - by) % seats] for i in range(seats)),
        lead=turned(record.lead),
        presses=tuple(replace(press, seat=turned(press.seat)) for press in record.presses),
    )
    before, after = record.replay()[0], moved.replay()[0]
    assert after.piles == tuple(replace(pile, seat=turned(pile.seat)) for pile in before.piles)
    assert after.winner == turned(before.winner)


def test_exact_dead_heats_are_shared_evenly_between_the_seats():
    wins = Counter()
    for flipper in range(1, 7):
        hands = tuple((*parse_cards("Js" * (seat == flipper)), DECK[seat]) for seat in range(1, 7))
        presses = (
            Press(0, flipper, Button.FLIP),
            *(Press(ms(300), seat, Button.SLAP) for seat in range(1, 7)),
        )
        (pile,) = Record(hands, Rules.of("slapjack"), presses, flipper).replay()[0].piles
        wins[pile.seat] += 1
    assert wins == Counter(range(1, 7))


def test_a_deal_uses_the_whole_deck_and_any_seat_may_get_the_longer_hand():
    deals = [deal(6, Random(seed), playing=[1, 3, 4]) for seed in range(30)]
    assert all(Counter(card for hand in hands for card in hand) == Counter(DECK) for hands in deals)
    assert {tuple(map(len, hands)) for hands in deals} == {
        (18, 0, 17, 17, 0, 0),
        (17, 0, 18, 17, 0, 0),
        (17, 0, 17, 18, 0, 0),
    }


def test_by_default_every_seat_is_dealt_in():
    assert [len(hand) for hand in deal(4, Random(1))] == [13, 13, 13, 13]
