"""Rush's cards are rich in patterns, and nothing that a player can count says when one is coming."""

from collections import Counter, defaultdict
from math import sqrt
from random import Random

import pytest

from ratscrew import Pattern, Rules
from slapstation.game import stock

ALL_FIVE = Pattern.PAIR, Pattern.SANDWICH, Pattern.FLUSH, Pattern.MARRIAGE, Pattern.JACK


def flips(patterns, count):
    """Each pile before a flip, the card, and the patterns that it makes. One pattern in five is missed."""
    rules, rng, pile = Rules(patterns=patterns), Random(1), []
    for _ in range(count):
        card = stock.draw(pile, rules, patterns[-1:], rng)
        found = {each.pattern for each in rules.patterns_in([*pile, card])}
        yield pile, card, found
        pile = [] if found and rng.random() < 0.8 else [*pile, card]


@pytest.mark.slow
@pytest.mark.parametrize(
    "patterns", [ALL_FIVE[:1], ALL_FIVE[:4], ALL_FIVE, (*ALL_FIVE, Pattern.JOKER)], ids=len
)
def test_no_rhythm_count_or_card_in_view_changes_the_chance_of_a_pattern(patterns):
    outcomes, seen, history = defaultdict(list), Counter(), [False] * 3
    dry_run = 0
    for pile, card, found in flips(patterns, 6000):
        if pile or Pattern.JACK in patterns:
            top = pile[-1].rank if pile else None
            clues = {
                "any": True,
                "pile": len(pile),
                "dry run": dry_run,
                "last three": tuple(history[-3:]),
                "top": top,
                "two of a suit": len({each.suit for each in pile[-2:]}),
                "its rank, so far in this deck": seen[top],
            }
            for clue in clues.items():
                outcomes[clue].append(bool(found))
        history.append(bool(found))
        dry_run = 0 if found else dry_run + 1
        seen = Counter() if seen.total() == 52 else seen
        seen[card.rank] += 1

    for clue, made in outcomes.items():
        if len(made) >= 50:
            assert abs(sum(made) - len(made) / 3) < 4 * sqrt(len(made) * 2 / 9), clue


@pytest.mark.parametrize(
    "new", [*ALL_FIVE[1:], Pattern.TENS, Pattern.TOP_BOTTOM, Pattern.TENS_SANDWICH, Pattern.SIX_NINE]
)
def test_a_round_s_new_pattern_is_a_good_share_of_its_patterns(new):
    patterns = (*(pattern for pattern in ALL_FIVE[:2] if pattern is not new), new)
    made = [found for _pile, _card, found in flips(patterns, 600) if found]
    assert sum(new in found for found in made) > len(made) / 5


def test_no_card_is_the_twin_of_one_in_view():
    assert not any(card in [*pile[:1], *pile[-5:]] for pile, card, _found in flips(ALL_FIVE, 1000))
