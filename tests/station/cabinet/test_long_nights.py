"""A long night is worked out again over several frames, and comes to the same as it would in one."""

import pytest

from ratscrew import seconds
from slapstation.base.clock import FRAME_NS
from slapstation.game.bots import FIRST_RUNG
from slapstation.game.evening import facts
from slapstation.game.evening.competition import Occasion
from slapstation.game.evening.evening import Evening
from slapstation.game.evening.queue import Queue
from slapstation.game.players import Profile
from slapstation.game.rulings import Remove
from slapstation.modes import MODES
from slapstation.scenes.party.line_up import LineUp

ANN, BOB, CAT, DAN = PLAYERS = tuple(Profile(name, name) for name in ("ANN", "BOB", "CAT", "DAN"))


@pytest.fixture
def organiser(cabinet):
    """Ann and Bob have played 60 games, while the others waited."""
    organiser = cabinet.inside.flow.organiser
    organiser.add(facts.QueueBegun(MODES[0].choice, PLAYERS, Queue().joined_by(["ANN", "BOB", "CAT", "DAN"])))
    for game in map(str, range(60)):
        organiser.add(facts.Dealt(game, {1: "ANN", 2: "BOB"}), Occasion.QUEUE)
        organiser.add(facts.Finished(game, (1, 2)), Occasion.QUEUE)
        organiser.add(facts.Played(ANN, game, 0, FIRST_RUNG, True, 1))
    return organiser


def worked_out_at_once(cabinet):
    store = cabinet.inside.store
    return Evening.of(store.journal.nights, store.scores.rulings)


def test_a_ruling_takes_effect_whole_within_a_second(cabinet, organiser):
    before = organiser.evening
    organiser.rule(Remove(ANN))
    cabinet.wait(3 * FRAME_NS)
    assert organiser.evening is before
    cabinet.wait(seconds(1))
    assert organiser.evening.queue.players == ["CAT", "DAN", "BOB"]
    assert organiser.evening == worked_out_at_once(cabinet)


def test_a_fact_that_follows_a_ruling_closely_is_added_after_it(cabinet, organiser):
    organiser.rule(Remove(ANN))
    organiser.add(facts.MovedUp(DAN), Occasion.QUEUE)
    assert organiser.evening.queue.players == ["DAN", "CAT", "BOB"]
    cabinet.wait(seconds(1))
    assert organiser.evening == worked_out_at_once(cabinet)


def test_a_second_ruling_does_not_lose_the_first(cabinet, organiser):
    organiser.rule(Remove(ANN))
    cabinet.wait(3 * FRAME_NS)
    organiser.rule(Remove(CAT))
    cabinet.wait(seconds(1))
    assert organiser.evening.queue.players == ["DAN", "BOB"]


def test_the_queue_is_never_called_from_before_a_signature(cabinet, organiser):
    organiser.play_for(Occasion.QUEUE)
    organiser.amend(organiser.evening.competition(Occasion.QUEUE), facts.Signed("59", {2: CAT}))
    assert organiser.evening.queue.players[0] == "CAT"
    cabinet.inside.flow.open_scene(LineUp)
    assert cabinet.inside.flow.scene._queue.players == ["DAN", "CAT", "BOB", "ANN"]
