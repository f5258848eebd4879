"""The drill's cards, when each is due, and what each slap at them comes to."""

from bisect import bisect_right
from collections.abc import Iterable
from random import Random

from ratscrew import DECK, Card, ms, seconds
from slapstation.game.results import CARDS, JACKS, MISS_NS, DrillResult, DrillSheet

MODE_ID = "drill"
LENGTH_NS = seconds(30)
GUESS_NS = ms(150)
"""Quicker than this, the hand was already moving. A jack is easier to spot than a pattern."""


class DrillRun:
    """One drill in progress."""

    def __init__(self, rng: Random) -> None:
        jacks = rng.choices([card for card in DECK if card.rank == "J"], k=JACKS)
        self.cards: list[Card] = rng.sample([card for card in DECK if not card.draws], CARDS - JACKS)
        places = sorted(rng.sample(range(1, CARDS - JACKS + 1), JACKS), reverse=True)
        for jack, place in zip(jacks, places, strict=True):
            self.cards.insert(place, jack)  # Never first and never two running, so each one is a change.
        spare = sorted(rng.randrange(LENGTH_NS - CARDS * MISS_NS) for _ in range(CARDS - 1))
        self.due_ns = [0] + [place * MISS_NS + extra for place, extra in enumerate(spare, 1)]
        self.shown_ns: list[int] = []
        self.sheets: dict[int, DrillSheet] = {}

    def slap(self, seat: int, t_ns: int) -> bool | None:
        """Whether the slap was right; None if the seat has already had its go at this card."""
        place, sheet = bisect_right(self.shown_ns, t_ns) - 1, self.sheets.setdefault(seat, DrillSheet())
        if place < 0 or place in sheet.hits_ns or place in sheet.wrong:
            return None
        reaction_ns = t_ns - self.shown_ns[place]
        if reaction_ns < GUESS_NS and place and self.cards[place - 1].rank == "J":
            return None  # Late for the jack before, which already counts as a miss.
        if self.cards[place].rank == "J" and reaction_ns >= GUESS_NS:
            sheet.hits_ns[place] = min(reaction_ns, MISS_NS)
            return True
        sheet.wrong.add(place)
        return False

    def result(self, seats: Iterable[int], tie_ns: int) -> DrillResult:
        sheets = {seat: self.sheets.get(seat, DrillSheet()) for seat in seats}
        best_first = dict(sorted(sheets.items(), key=lambda entry: entry[1].score_ns))
        return DrillResult(MODE_ID, self.cards, best_first, tie_ns)
