"""Short ways to set a virtual cabinet's table, and to look at it."""

from ratscrew import Flipped, ms, seconds
from slapstation.store.records import read_record

LONG_HOLD_NS = seconds(2.1)


def roster(cabinet):
    return cabinet.inside.flow.roster


def flips(cabinet):
    return [event.press for event in cabinet.events if isinstance(event, Flipped)]


def pair_on_the_table(cabinet, rules="classic"):
    cabinet.deal("8h 3c 5c", "8d Kc 6c", rules=rules)
    cabinet.flip(1)
    cabinet.flip(2)


def saved(cabinet):
    return [read_record(path) for path in sorted(cabinet.data_dir.glob("games/*.jsonl"))]


def hold(cabinet, seat, button="flip", after=0, lasting=LONG_HOLD_NS):
    """Plan a long press, and let no time pass."""
    gpio = cabinet.inside.settings.button_pins[seat, button]
    start_ns = max(cabinet.now_ns + after, cabinet.inside.free_ns.get((seat, button), 0))
    cabinet.inside.free_ns[seat, button] = start_ns + lasting + ms(30)
    cabinet.inside.pins.plan(gpio, [(start_ns, True), (start_ns + lasting, False)])


def categories_scored(cabinet):
    """What each seat scored in the game that has just been won."""
    cabinet.wait_for("results")
    scores = cabinet.inside.flow.dealer.signing.result.scores
    return {seat: {str(score.category) for score in scores[seat]} for seat in scores}
