"""Given the same stamps and shown times, how and when presses arrive never changes a verdict."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ratscrew import (
    Button,
    Flipped,
    Pattern,
    PileWon,
    Press,
    Rules,
    format_record,
    ms,
    parse_record,
    seconds,
    us,
)
from slapstation.devices.timeline import Timeline
from slapstation.game.match import Match
from slapstation.game.roster import Occupant, Person, Roster
from slapstation.modes.rush import RushMode
from support.games import records


def play_live(record, occupants, delivery, **options):
    """Presses arrive up to 200 ms late and in any order. A card is shown 250 ms after its flip."""
    match, timeline = Match(replace(record, presses=()), Roster(occupants), Random(0), **options), Timeline()
    late = sorted(
        ((p.t_ns + delivery.randrange(ms(200)), replace(p, shown_ns=None)) for p in record.presses),
        key=lambda x: x[0],
    )
    now_ns, end_ns = 0, record.presses[-1].t_ns + seconds(1)
    while timeline.watermark_ns < end_ns:
        now_ns += delivery.randrange(ms(45))
        arrived = [press for t_ns, press in late if t_ns <= now_ns]
        del late[: len(arrived)]
        for press in timeline.release(arrived, min(end_ns, now_ns - ms(200))):
            match.press(press)
        match.advance(timeline.watermark_ns)
        if match.unshown:
            match.show(match.presses[match.unshown[0]].t_ns + ms(250))
    return match.finish(), match.record()


@pytest.mark.slow
@settings(max_examples=40)
@given(
    records(),
    st.lists(
        st.sampled_from([Occupant(Person()), Occupant(Person(handicap_ms=150)), Occupant(bot="Jackal")]),
        min_size=6,
    ),
)
def test_order_and_delay_of_arrival_never_change_a_verdict_and_the_record_replays(record, occupants):
    seated = dict(zip(range(1, len(record.hands) + 1), occupants, strict=False))
    outcome, written = play_live(record, seated, Random(1))
    assert play_live(record, seated, Random(2)) == (outcome, written)
    assert parse_record(format_record(written)).replay()[0] == outcome


@pytest.mark.parametrize("seed", range(6))
def test_nor_does_it_in_rush_with_its_handicaps_and_round_ends(seed):
    rng = Random(seed)
    deal = RushMode().start(Rules(), 4, [1, 2, 3], rng)
    rounds = tuple(replace(plan, length_ms=5000) for plan in deal.schedule.rounds)
    presses = tuple(
        Press(t_ns + rng.randrange(ms(200)), rng.randint(1, 4), rng.choice([Button.FLIP, *[Button.SLAP] * 4]))
        for t_ns in range(0, seconds(36), ms(300))
    )
    record = replace(
        deal, schedule=replace(deal.schedule, rounds=rounds, break_ms=500), presses=presses, tie_ns=ms(8)
    )
    seated = {1: Occupant(Person()), 2: Occupant(Person(handicap_ms=150)), 3: Occupant(bot="Jackal")}
    outcome, written = play_live(record, seated, Random(1), auto_handicap=True)
    assert play_live(record, seated, Random(2), auto_handicap=True) == (outcome, written)
    assert (parse_record(format_record(written)).replay()[0], bool(outcome.winner)) == (outcome, True)


@pytest.mark.parametrize("late_ms", [1.9, 5, 20, 60, 99])
def test_the_earlier_stamp_wins_though_it_arrives_later(cabinet, late_ms):
    cabinet.deal("8h 3c", "8d Kc", rules="classic")
    cabinet.flip(1)
    cabinet.flip(2)
    cabinet.delay(17, ms(late_ms))

    cabinet.slap(2, after=ms(300) + us(40))
    cabinet.slap(1, after=ms(300))

    assert cabinet.last_pile == PileWon(1, (Pattern.PAIR,), margin_ns=us(40))


def test_a_delayed_pin_s_level_is_true_at_once(cabinet):
    cabinet.delay(17, ms(50))
    cabinet.drive(17, closed=True, after=ms(1))
    cabinet.wait(ms(2))
    assert (cabinet.inside.pins.pin(17).state, cabinet.inside.cabinet.source.poll().down) == (False, set())


def test_an_edge_cannot_be_delivered_early(cabinet):
    with pytest.raises(ValueError, match="0 ends a delay"):
        cabinet.delay(17, -1)


def test_a_flip_and_a_winning_slap_that_arrive_together_after_a_stall_replay_to_the_live_result(cabinet):
    cabinet.deal("8h 3c 5c", "8d Kc", rules="classic")
    cabinet.flip(1)
    cabinet.flip(2)
    cabinet.wait(ms(650))
    cabinet.drive(5, closed=True, after=ms(80))
    cabinet.slap(2, after=ms(800))
    cabinet.stall(ms(200))
    next_frame_ns = cabinet.now_ns + seconds(1) // 60

    assert [str(card) for card in cabinet.outcome.hands[1]] == ["Kc", "8h", "8d", "3c"]
    flip, slap = cabinet.record.presses[-2:]
    assert flip.t_ns < slap.t_ns < flip.shown_ns == cabinet.inside.game.clock.at(next_frame_ns)
    assert cabinet.record.replay()[0] == cabinet.outcome


def test_nobody_is_penalised_for_a_card_that_a_frozen_screen_never_showed(cabinet):
    cabinet.deal("8h 3c 5c", "8d 4c 6c", rules="classic")
    cabinet.flip(1)
    cabinet.flip(2)
    cabinet.drive(5, closed=True, after=ms(800))
    cabinet.slap(2, after=seconds(3))
    cabinet.stall(seconds(4))

    assert sum(isinstance(event, Flipped) for event in cabinet.events) == 3
    assert (cabinet.outcome.false_slaps, cabinet.last_pile.seat) == (0, 2)
