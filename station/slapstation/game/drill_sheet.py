"""What a drill's record says of one seat, and the score that follows from it."""

from dataclasses import dataclass, field

from ratscrew import seconds

CARDS, JACKS = 24, 8
MISS_NS = seconds(1)
"""What a missed jack counts as, and what each wrong slap adds to the total."""
_LEAST_HITS = 6


@dataclass
class DrillSheet:
    """One seat's slaps at a run of cards. Its score is the mean time to slap a jack."""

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
