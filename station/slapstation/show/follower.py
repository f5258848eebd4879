"""Follows a match's events: what to say, what to sound, and what is in motion. Times are game time.

Until somebody has slapped, nothing here looks at whether the pile shows a pattern.
"""

from collections.abc import Mapping

from ratscrew import (
    Challenged,
    Event,
    FalseSlap,
    Flipped,
    LateSlap,
    LockoutsEnded,
    PileTaken,
    Press,
    RunnerUp,
    WentOut,
    ms,
    seconds,
)
from ratscrew.units import MS
from slapstation.base.language import _
from slapstation.game.contest import Contest
from slapstation.game.match import Match
from slapstation.show import words
from slapstation.show.answers import Answers
from slapstation.show.cues import Cue, Sounding

SAID_NS = ms(1300)
"""How long a slip stays in the news."""
PHOTO_MARGIN_NS = ms(10)
BIG_PILE = 8
LAST_SECONDS = 10
_GATHER_NS = ms(150)  # How long after the first hand the photo waits for the rest.
_FLIGHT_FROM, _FLIGHT_TO = 0.58, 0.98  # Shares of a show, in which a slapped pile flies to its taker.
_LATEST_FLIGHT = 0.75  # In a game for points, the pile waits for later hands, up to this share.
_LONGEST_SHOW_NS = ms(800)
_URGENT_FROM = 0.4  # The share of a game after which the music starts to rise.


class Commentary:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.flip: Flipped | None = None
        self.taken: PileTaken | None = None
        """The last pile, until a card is flipped on the next."""
        self.slip: FalseSlap | LateSlap | LockoutsEnded | None = None
        self.slips: dict[int, FalseSlap | LateSlap] = {}
        """Each seat's latest, on this pile."""
        self.answers = Answers(match)
        self.last_pile = False
        self._later_hands_until_ns = 0  # Until when a later hand scores for the last pile.
        self._going_out: set[int] = set()  # The seats that the last pile put out.
        self._events_heard = len(match.events)
        self._stood_in_for: set[int] = set()
        self._announced: dict[Cue, object] = {Cue.CROWN: self.leader(match.referee.now_ns)}
        if match.won and match.tally.piles:  # A game that is taken up has no news, unless it is over.
            self.taken = match.tally.piles[-1]

    @property
    def contest(self) -> Contest | None:
        """The race for `taken`, if there was one, with the hands that a handicap is still holding back."""
        if not (self.taken and self.taken.race):
            return None
        contest, held = self.match.tally.contests[-1], self.match.delayed
        return contest.with_hands(held) if held else contest

    @property
    def last_race(self) -> Contest:
        """The latest race, even if cards have been flipped since. There must have been one."""
        return self.contest or self.match.tally.contests[-1]

    def is_held(self, seat: int) -> bool:
        """Whether the seat has slapped the pile on the table, and its handicap is still running."""
        held = self.match.delayed
        return bool(held) and self.contest is None and any(slap.seat == seat for slap in held)

    @property
    def show_ns(self) -> int:
        """How long a pile's taking is celebrated. It is over before the next card can come."""
        return max(1, min(_LONGEST_SHOW_NS, self.match.rules.grace_ms * MS))

    def name(self, seat: int) -> str:
        return words.name_of(seat, self.match.roster.seating.get(seat))

    def flown(self, game_ns: int) -> float:
        """How far the last pile has gone to its taker: under 0 before it sets off, over 1 once there."""
        if self.taken is None:
            return 1
        show_ns = self.show_ns
        waits_for_hands = min(_LATEST_FLIGHT, (self._later_hands_until_ns - self.taken.t_ns) / show_ns)
        starts = max(_FLIGHT_FROM, waits_for_hands) if self.taken.race else 0
        return ((game_ns - self.taken.t_ns) / show_ns - starts) / (_FLIGHT_TO - max(starts, _FLIGHT_FROM))

    def counts(self, game_ns: int) -> dict[int, int]:
        """The cards or points to show. A pile is added as it arrives, so a photo finish is not given away."""
        table, still_to_come = self.match.table, min(1, max(0, 2 - 2 * self.flown(game_ns)))
        if not still_to_come:
            return {seat: table.count(seat) for seat in table.seats}
        gains = self._gains()
        return {seat: table.count(seat) - round(gains.get(seat, 0) * still_to_come) for seat in table.seats}

    def _gains(self) -> dict[int, int]:
        """What each seat got from `taken`: the pile or a later hand's points."""
        contest = self.contest
        gains = {seat: scored.points for seat, scored in contest.later_hands.items()} if contest else {}
        return gains | {self.taken.seat: self.match.tally.worth(self.taken)} if self.taken else gains

    def multipliers(self, game_ns: int) -> dict[int, int]:
        """Those to show. Until a pile has arrived, they are the ones that the pile was slapped with."""
        match, contest, seats = self.match, self.contest, self.match.table.seats
        catch_up = match.deal.schedule.catch_up if match.deal.schedule else None
        if contest and catch_up and self.flown(game_ns) < 1:
            before = contest.counts_before
            return {seat: catch_up.multiplier(before[seat], max(before.values())) for seat in seats}
        if match.won or not match.deal.schedule:
            return dict.fromkeys(seats, 1)
        return {seat: match.table.multiplier(seat) for seat in seats}

    def locked_out(self, game_ns: int) -> set[int]:
        """The seats to show as locked out. Like a count, going out waits for the pile to arrive."""
        untold = self._going_out if self.flown(game_ns) < 1 else set()
        return self.match.referee.locked_out - untold

    def leader(self, game_ns: int, counts: Mapping[int, int] | None = None) -> int | None:
        """Who wears the crown: whoever is alone in front, once there has been something to win.

        `counts` saves working those out again.
        """
        counts = counts or self.counts(game_ns)
        first, second = sorted(counts, key=counts.__getitem__, reverse=True)[:2]
        piles_arrived = len(self.match.tally.piles) - (self.flown(game_ns) < 1)
        return first if counts[first] > counts[second] and piles_arrived else None

    def called_to_flip(self, game_ns: int) -> int | None:
        """The seat of the person that everybody is waiting for."""
        match = self.match
        seat, from_ns = match.table.turn, match.referee.flip_from_ns
        if (
            seat is None
            or from_ns is None
            or game_ns < from_ns
            or match.won
            or match.flipper.held
            or match.round
        ):
            return None
        by_hand = not match.roster.seating[seat].bot and seat not in match.flipper.cabinet_flips
        return seat if by_hand else None

    def last_seconds(self, game_ns: int) -> int:
        """The seconds left, once there are ten or fewer; otherwise 0."""
        left = (
            0
            if self.match.referee.ends_ns is None or self.match.won
            else words.seconds_left(self.match.referee.ends_ns - game_ns)
        )
        return left if left <= LAST_SECONDS else 0

    def urgency(self, game_ns: int) -> float:
        """From 0 to 1, as the end comes near: by the clock, or else by the leader's share of the cards."""
        match = self.match
        if match.referee.ends_ns:
            gone = game_ns / max(1, match.referee.ends_ns - seconds(LAST_SECONDS))
        else:
            cards = match.tally.held[-1].cards
            gone = (max(cards) / sum(cards) - 0.5) / 0.4
        return min(1, max(0, (gone - _URGENT_FROM) / (1 - _URGENT_FROM)))

    def wants_photo(self, stopped_at_ns: int) -> bool:
        """Whether the last race was close, its hands have landed, and the game has not stopped for it yet."""
        photo_ns = self._photo_ns()
        return photo_ns is not None and stopped_at_ns < photo_ns <= self.match.referee.now_ns

    def is_in_doubt(self, stopped_at_ns: int) -> bool:
        """Whether the last race may yet have a photo finish, which nothing must give away."""
        if self.contest is None:
            return False
        if (photo_ns := self._photo_ns()) is not None:
            return stopped_at_ns < photo_ns
        return self.match.referee.now_ns < self.contest.taken.t_ns + PHOTO_MARGIN_NS

    def _photo_ns(self) -> int | None:
        """It waits for every hand that can still score, since none counts while the game is stopped."""
        contest = self.contest
        if contest is None or not _is_photo_finish(contest):
            return None
        gathered_ns = contest.taken.t_ns + min(_GATHER_NS, ms(self.match.rules.grace_ms) // 2)
        return max(gathered_ns, self._later_hands_until_ns)

    def follow(self) -> list[Sounding]:
        """Catch up with the match. Returns the sounds to make."""
        match = self.match
        sounds = [sound for event in match.events[self._events_heard :] if (sound := self._hear(event))]
        self._events_heard = len(match.events)
        answers = self.answers.follow(self.locked_out(match.referee.now_ns))
        return [*self._announce_changes(), *sounds, *answers, *self._hear_returns()]

    def _hear(self, event: Event) -> Sounding | None:
        self.answers.hear(event)
        match event:
            case Flipped():
                self.flip, self.taken = event, None
                return Cue.FLIP, None
            case Challenged():
                return Cue.CHALLENGE, None
            case PileTaken():
                self.taken, self.slip, self.slips = event, None, {}
                self._going_out.clear()
                self._later_hands_until_ns = self.match.referee.later_hands_until_ns or 0
                if event.race is None:
                    return Cue.SWEEP, event.seat
            case RunnerUp() if not self.answers.was_heard_while_held(event.press):
                return Cue.PAW, None
            case FalseSlap():
                self.slip = self.slips[event.seat] = event
                return Cue.BURN, None
            case LateSlap():
                self.slip = self.slips[event.seat] = event
                return Cue.PAW, None
            case WentOut():
                self._going_out.add(event.seat)
            case LockoutsEnded():
                self.slip = event
        return None

    def _hear_returns(self) -> list[Sounding]:
        """A press that takes a seat back from its stand-in never reaches the referee."""
        seating = self.match.roster.seating
        stood_in_for, self._stood_in_for = self._stood_in_for, {s for s in seating.people if seating[s].bot}
        return [(Cue.JOIN, seat) for seat in stood_in_for - self._stood_in_for if seat in seating.people]

    def _slap_sound(self) -> tuple[Cue, int | None, object]:
        """It is in the winner's voice, so it waits to see whether that would give a photo finish away."""
        contest = self.contest
        if contest is None or self.match.referee.now_ns < contest.taken.t_ns + PHOTO_MARGIN_NS:
            return Cue.SLAP, None, None
        taken = contest.taken
        seat = taken.seat if self._photo_ns() is None else min(hand.seat for hand in contest.hands)
        return Cue.BIG_SLAP if len(taken.pile) + taken.burned >= BIG_PILE else Cue.SLAP, seat, taken

    def _announce_changes(self) -> list[Sounding]:
        """Each of these sounds once, when what it is about changes."""
        match, now_ns = self.match, self.match.referee.now_ns
        self.last_pile = bool(match.referee.ends_ns and now_ns >= match.referee.ends_ns and not match.won)
        called = self.called_to_flip(now_ns)
        has_arrived = self.flown(now_ns) >= 1
        leader = self.leader(now_ns) if has_arrived and not match.won else None
        winner = match.won.seat if match.won and has_arrived else None
        news: list[tuple[Cue, int | None, object]] = [
            self._slap_sound(),
            (Cue.READY, called, called and (called, match.referee.flip_from_ns)),
            (Cue.CROWN, leader, leader),
            (Cue.WIN, winner, winner),
            (Cue.TICK, None, self.last_seconds(now_ns)),
            (Cue.LAST_PILE, None, self.last_pile),
            (Cue.ROUND, None, match.round and match.round.number),
        ]
        sounds: list[Sounding] = []
        for cue, seat, about in news:
            if about and about != self._announced.get(cue):
                self._announced[cue] = about
                sounds.append((cue, seat))
        return sounds


def _is_photo_finish(contest: Contest) -> bool:
    """Whether two hands were close on the buttons, and no head start had settled it between them."""
    close = [
        hand
        for hand in contest.hands
        if contest.behind_ns(hand) < PHOTO_MARGIN_NS and hand.t_ns - contest.taken.t_ns < PHOTO_MARGIN_NS
    ]
    return len(close) > 1


def verdict(contest: Contest, tie_ns: int) -> str:
    """The pattern, and how close it was."""
    pattern = words.pattern_name(contest.race.found[0].pattern)
    if contest.dead_heat:
        return _("{pattern} · dead heat").format(pattern=pattern)
    if contest.margin_ns is None:
        return pattern
    return _("{pattern} · by {time}").format(pattern=pattern, time=words.duration(contest.margin_ns, tie_ns))


def upset(contest: Contest, taker: str) -> str:
    """What gave the pile to `taker`, if the buttons did not. Otherwise it is empty."""
    if contest.by_late_press:
        return words.late_press_lost(taker)
    return words.head_start_won(taker) if contest.by_head_start else ""


def placing(contest: Contest, hand: Press) -> str:
    """How a hand that did not take the pile came in, on the buttons."""
    if contest.firsts == (hand.seat,) and contest.margin_ns is not None:
        return _("First by {time}").format(time=words.duration(contest.margin_ns, contest.tie_ns))
    return words.behind(contest.behind_ns(hand), contest.tie_ns)
