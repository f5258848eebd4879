"""What must be true of every pattern, including one that has just been added."""

import pytest

from ratscrew import DECK, Pattern, PileWon, Rules, format_cards
from slapstation.screen.patterns import EXAMPLES
from slapstation.show import words


@pytest.mark.parametrize("pattern", Pattern)
def test_its_example_can_be_slapped_and_is_called_by_its_name(cabinet, pattern):
    cards = EXAMPLES[pattern]
    spare = (card for card in DECK if card not in cards)
    hands = [format_cards([*cards[seat::2], next(spare)]) for seat in (0, 1)]
    cabinet.deal(*hands, rules=Rules.of("slapjack", patterns=[pattern]))
    for place in range(len(cards)):
        cabinet.flip(place % 2 + 1)
    assert words.pattern_name(pattern) in cabinet.words
    cabinet.slap(2)
    assert cabinet.last_pile == PileWon(2, (pattern,))
