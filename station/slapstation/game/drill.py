"""The reflex drill: a run of cards with eight jacks in it. The score is the mean time to slap one."""

from bisect import bisect_right
from dataclasses import dataclass, field
from random import Random

from ratscrew import DECK, Card, ms, seconds

LENGTH_NS = seconds(30)
CARDS, JACKS = 24, 8
MISS_NS = seconds(1)
"""What a missed jack counts as, and what each wrong slap adds to the total."""
GUESS_NS = ms(150)
"""Quicker than this, the hand was already moving. A jack is easier to spot than a pattern."""
_LEAST_HITS = 6


@dataclass
class DrillSheet:
    hits_ns: dict[int, int] = field(default_factory=dict)
    """Reactions, by the jack's place in the run."""
    wrong: set[int] = field(default_factory=set)

    @property
    def score_ns(self) -> int:
        misses = JACKS - len(self.hits_ns) + len(self.wrong)
        return (sum(self.hits_ns.values()) + misses * MISS_NS) // JACKS

    @property
    def counts(self) -> bool:
        """Somebody who hammers at every card is guessing, whatever their score."""
        return len(self.hits_ns) >= _LEAST_HITS and len(self.wrong) <= JACKS // 2


class DrillRun:
    def __init__(self, rng: Random) -> None:
        jacks = rng.choices([card for card in DECK if card.rank == "J"], k=JACKS)
        self.cards: list[Card] = rng.sample([card for card in DECK if not card.draws], CARDS - JACKS)
        for jack, place in zip(
            jacks, sorted(rng.sample(range(1, CARDS - JACKS + 1), JACKS), reverse=True), strict=True
        ):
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
