"""A stored game, played forward to its closest finish."""

from collections.abc import Iterator

from ratscrew import Button, Record
from slapstation.game.playback import Playback
from slapstation.game.roster import Roster
from slapstation.game.scoring import Category, scores_of
from slapstation.game.tally import Tally


def at_closest_finish(record: Record) -> Playback | None:
    """That race is the last of the match's contests. None if no finish of the game scores."""
    return next(filter(None, seek_closest_finish(record)), None)


def seek_closest_finish(record: Record) -> Iterator[Playback | None]:
    """`at_closest_finish`, a press at a time. It yields None after each, and last the match, if any."""
    referee, tally = record.referee(), Tally(record)
    for press in record.in_order():
        yield None
        for event in referee.press(press):
            tally.add(event)
    for event in referee.finish():
        tally.add(event)
    yield None
    margins_ns = {
        (score.value, seat)
        for seat, scores in scores_of(record, tally).items()
        for score in scores
        if score.category is Category.CLOSEST
    }
    if not margins_ns:
        return
    closest = next(
        c for c in tally.contests if c.hands[1:] and (c.margin_ns, c.hands[0].seat) == min(margins_ns)
    )
    yield None
    roster = Roster()
    roster.reseat_as_in(record)
    yield None
    match = Playback(record, roster)
    yield None
    slaps = (press for press in record.presses if press.button is Button.SLAP)
    judged_ns = max(press.t_ns for press in slaps if press.as_stamped() in closest.hands)
    for t_ns in sorted(press.t_ns for press in record.presses if press.t_ns <= judged_ns):
        yield None
        match.advance(t_ns)
    match.advance(judged_ns + record.tie_ns + 2)
    yield match
