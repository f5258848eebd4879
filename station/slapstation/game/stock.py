"""The cards of a game of rounds. Each is drawn as it is flipped, with the same chance of making a pattern.

Whether it will is decided first, by a throw that looks at nothing. So there is no rhythm to learn and no
deck to count. All that can be foreseen is that a pile's first card makes no pattern, unless jacks are in.
"""

from collections.abc import Collection, Iterable, Sequence
from random import Random

from ratscrew import DECK, JOKERS, Card, Pattern, Rules, find_patterns
from ratscrew.patterns import abridged

PATTERN_SHARE = 1 / 3
_FEATURED_SHARE = 0.4
"""How often a card is picked to show off the round's new pattern, or to lead up to it."""
_IN_VIEW = 5


def draw(pile: Sequence[Card], rules: Rules, featured: Collection[Pattern], rng: Random) -> Card:
    """The next card for `pile`. It is never the twin of one that is in view."""
    pile = abridged(pile, len(pile))
    wants_pattern, features = rng.random() < PATTERN_SHARE, rng.random() < _FEATURED_SHARE
    in_view = {*pile[:1], *pile[-_IN_VIEW:]}
    deck = DECK + JOKERS if rules.has_jokers else DECK
    cards = sorted(deck, key=lambda card: rng.random())  # A shuffle, and twice as quick as `rng.shuffle`.

    def makes(card: Card, patterns: Iterable[Pattern]) -> bool:
        return bool(find_patterns([*pile, card], patterns, wrap=rules.wrap))

    if wants_pattern:
        for patterns in (featured, rules.patterns) if features else (rules.patterns,):
            if found := next((card for card in cards if makes(card, patterns) and card not in in_view), None):
                return found
    elif features:
        cards.sort(key=lambda card: not _leads_up_to(featured, pile, card))
    return next((card for card in cards if card not in in_view and not makes(card, rules.patterns)), cards[0])


def _leads_up_to(patterns: Collection[Pattern], pile: Sequence[Card], card: Card) -> bool:
    """Most patterns can follow any card. These would seldom be seen without help."""
    if Pattern.MARRIAGE in patterns:
        return card.rank in "KQ"
    if Pattern.SIX_NINE in patterns:
        return card.rank in "69"
    if Pattern.TENS_SANDWICH in patterns:
        return card.rank in "A23456789"
    return Pattern.FLUSH in patterns and bool(pile) and card.suit == pile[-1].suit
