"""What a game puts on the leaderboards. Bots, guesses and pauses are kept off them, and handicaps apart."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from ratscrew import Button, Presser, Record
from slapstation.game.contest import Contest
from slapstation.game.handicap import delayed_leaders
from slapstation.game.notes import Notes
from slapstation.game.presence import people_at_end
from slapstation.game.tally import Tally


class Category(StrEnum):
    """What a leaderboard ranks."""

    WINS = "wins"
    FASTEST = "fastest"
    CLOSEST = "closest"
    BIGGEST = "biggest"
    DRILL = "drill"
    HANDICAP = "handicap"
    """Wins in games with a handicap."""

    @property
    def adds_up(self) -> bool:
        """Whether a name has its total, and not its best."""
        return self in (Category.WINS, Category.HANDICAP)

    @property
    def sign(self) -> int:
        """Times this, the best value is the lowest."""
        return -1 if self.adds_up or self is Category.BIGGEST else 1


@dataclass(frozen=True)
class Score:
    category: Category
    value: int
    """A count, or nanoseconds."""
    tie_ns: int = 0


class _Feat(NamedTuple):
    seat: int
    category: Category
    value: int


def scores_of(record: Record, tally: Tally) -> dict[int, list[Score]]:
    """Each seat's best in each category. A game with no winner scores nothing."""
    winner = tally.winner
    if winner is None:
        return {}
    people, slowed = people_at_end(record), handicapped(record)
    feats = list(_win(record, tally, winner, people, Category.HANDICAP if slowed else Category.WINS))
    if not record.schedule:  # With rounds, piles and guesses are not like other games'.
        if not slowed:  # A handicap on anybody helps the others to piles.
            feats += _feats_of_cards(tally, people)
        feats += _feats_of_speed(tally, people - slowed)
    return _bests(feats, record.tie_ns)


def own_hands_ns(tally: Tally, seat: int) -> list[int]:
    """The reactions of a seat's person in each race, leaving out guesses and any stand-in's."""
    return [
        contest.reactions_ns[seat]
        for contest in tally.contests
        if seat in contest.reactions_ns and (hand := contest.hand_of(seat)) and hand.by is Presser.PERSON
    ]


def _timed_people(contest: Contest) -> set[int]:
    return {hand.seat for hand in contest.hands if hand.by is Presser.PERSON} & contest.reactions_ns.keys()


def looked(tally: Tally, seat: int) -> bool:
    """Somebody who is wrong more often than right is guessing, and will be quick by luck sooner or later."""
    return tally.seats[seat].false_slaps <= len(tally.seats[seat].reactions_ns)


def handicapped(record: Record) -> set[int]:
    """The seats that the players chose to slow."""
    if delayed_leaders(record):
        return set(Notes.of(record).handicaps_ms)
    delayed = {p.seat for p in record.presses if p.button is Button.SLAP and p.raw_ns is not None}
    return delayed | Notes.of(record).handicaps_ms.keys()


def _rivals(record: Record, tally: Tally) -> set[int]:
    """The seats at which a person really played, even if they walked off later.

    A passer-by has to slap a pile, or race for one in a bot's place. A press alone is nothing.
    """
    bots, pressed = Notes.of(record).bots, {p.seat for p in record.presses if p.by is Presser.PERSON}
    raced = {hand.seat for contest in tally.contests for hand in contest.hands if hand.by is Presser.PERSON}

    def took_part(seat: int) -> bool:
        figures = tally.seats[seat]
        if seat not in record.dealt_in:
            return figures.piles > 0
        has_played = figures.flips_by_hand or figures.false_slaps or not record.rules.patterns
        return seat in raced or (seat not in bots and bool(has_played))

    return set(filter(took_part, pressed))


def _win(record: Record, tally: Tally, winner: int, people: set[int], category: Category) -> Iterator[_Feat]:
    if winner in people and _rivals(record, tally) - {winner}:
        yield _Feat(winner, category, 1)


def _feats_of_cards(tally: Tally, people: set[int]) -> Iterator[_Feat]:
    for taken in tally.piles:
        bot_slapped = (
            taken.race and taken.race.first.seat == taken.seat and taken.race.first.by is Presser.BOT
        )
        if taken.seat in people and not bot_slapped:
            yield _Feat(taken.seat, Category.BIGGEST, len(taken.pile) + taken.burned)


def _feats_of_speed(tally: Tally, people: set[int]) -> Iterator[_Feat]:
    honest = {seat for seat in people if looked(tally, seat)}
    for contest in tally.contests:
        timed = honest & _timed_people(contest)
        first = contest.hands[0].seat
        if first not in timed:
            continue
        yield _Feat(first, Category.FASTEST, contest.reactions_ns[first])
        if contest.margin_ns and contest.hands[1].seat in timed and not contest.dead_heat:
            yield _Feat(first, Category.CLOSEST, contest.margin_ns)


def _bests(feats: Iterable[_Feat], tie_ns: int) -> dict[int, list[Score]]:
    best: dict[int, dict[Category, Score]] = {}
    for seat, category, value in feats:
        held = best.setdefault(seat, {}).get(category)
        if held is None or value * category.sign < held.value * category.sign:
            best[seat][category] = Score(category, value, tie_ns)
    return {seat: list(scores.values()) for seat, scores in sorted(best.items())}
