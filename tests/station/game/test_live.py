"""A game on a clock that can be stopped. The cabinet's clock is at 50 s when each game starts."""

from dataclasses import replace

import pytest

from ratscrew import Button, Press, RunnerUp, format_record, ms, parse_record, seconds
from slapstation.game.gameclock import GameClock
from slapstation.game.live import LiveGame
from slapstation.game.notes import Ending, Notes
from slapstation.game.tally import MOST_NOTED, Pauses
from support.match import PERSON, Sitting, dealt, in_ms, slowed

START_NS = seconds(50)


def at(t_ms):
    return START_NS + ms(t_ms)


class Playing(Sitting):
    """Times are milliseconds on the cabinet's clock, from the start."""

    def __init__(self, *hands, occupants=(), tie_ns=0, **rules):
        super().__init__(dealt(*hands, "", tie_ns=tie_ns, **rules), *occupants)
        self.game = LiveGame(self.match, at(-1000))
        self.game.start(at(0))

    def until(self, t_ms):
        self.game.advance(at(t_ms) + 1)
        if self.match.unshown:
            self.game.shown(at(t_ms) + 1)
            self.game.advance(at(t_ms) + 2)
        return self

    def takes(self, seat, button, t_ms):
        taken = self.game.press(Press(at(t_ms), seat, Button(button)))
        self.until(t_ms)
        return taken

    def flip(self, seat, t_ms):
        assert self.takes(seat, "flip", t_ms) is True
        return self

    def slap(self, seat, t_ms):
        assert self.takes(seat, "slap", t_ms) is True
        return self

    def stops_at_ms(self):
        t_ms = in_ms(self.match.referee.now_ns)
        while self.game.clock.running and t_ms < 10_000:
            t_ms += 10 - t_ms % 10
            self.until(t_ms)
        return t_ms


def pair(**options):
    return Playing("8h 3c 5c", "8d 4c 6c", **options).flip(1, 0).flip(2, 1000)


def due_pile(**rules):
    """It is taken at 2200 ms."""
    return Playing("Jh 3c", "8d 4c", **rules).flip(1, 0).flip(2, 1000)


def taken_up(record):
    return LiveGame.taken_up(Sitting(record).match, seconds(900))


# The clock.


def test_game_time_leaves_every_pause_out():
    clock = GameClock(100)
    assert (clock.at(90), clock.at(130), clock.counts(99), clock.counts(100)) == (0, 30, False, True)
    clock.stop(130)
    clock.stop(140)
    assert (clock.running, clock.at(500), clock.counts(120)) == (False, 30, False)
    clock.start(200)
    clock.start(210)
    assert (clock.running, clock.at(150), clock.at(220), clock.counts(199)) == (True, 30, 50, False)


def test_a_clock_can_start_part_way_and_cannot_be_stopped_before_it_started():
    clock = GameClock(100, game_ns=7)
    clock.stop(90)
    assert clock.at(500) == 7


def test_a_game_starts_stopped():
    game = LiveGame(Sitting(dealt("8h", "8d")).match, at(0))
    game.advance(at(9000))
    assert game.press(Press(at(9000), 1, Button.FLIP)) is False
    assert (game.stopped_at_ns, game.pause_asked_by, game.match.events) == (0, None, [])


def test_a_press_made_in_a_pause_is_refused_and_a_later_one_is_in_game_time():
    table = pair()
    table.game.stop(at(1200))
    table.game.stop(at(3000))
    table.game.start(at(5000))
    assert (table.game.stopped_at_ns, table.game.press(Press(at(4999), 1, Button.SLAP))) == (ms(1200), False)
    assert table.slap(2, 5100).slaps == [(1300, 2)]


def test_a_reaction_that_spans_a_pause_is_not_timed_and_the_pause_is_noted():
    table = pair()
    table.game.stop(at(1200))
    table.game.start(at(5000))
    assert Notes.of(table.game.record()).pauses_ns == ()
    assert table.slap(2, 5100).match.tally.seats[2].reactions_ns == []
    assert Notes.of(table.game.record()).pauses_ns == (ms(1200),)


def test_a_card_that_no_frame_has_shown_appears_when_play_goes_on():
    table = Playing("8h 3c", "8d 4c")
    table.game.press(Press(at(0), 1, Button.FLIP))
    table.game.advance(at(5))
    table.game.stop(at(10))
    assert table.match.top_shown_ns == ms(10)


# Asking to pause.


def two_pairs_slapped():
    first = Playing("8h 9h 2c", "8d 9d 3c").flip(1, 0).flip(2, 1000).slap(1, 1300)
    return first.flip(1, 2200).flip(2, 3000).slap(1, 3300)


def first_may_pause_ms(table):
    return next(t_ms for t_ms in range(0, 9000, 10) if table.game.may_pause(at(t_ms) + 1))


@pytest.mark.parametrize(
    ("table", "pause_ms"),
    [
        (lambda: Playing("8h", "8d"), 0),
        (pair, 2500),
        (lambda: Playing("8h 3c", "9d 4c").flip(1, 0).flip(2, 1000), 2500),
        (lambda: Playing("8h 3c", "9d 4c", pace_ms=2000).flip(1, 0), 2100),
        (lambda: due_pile(hold_ms=3000), 4000),
        (lambda: pair().slap(1, 1300), 2100),
        (two_pairs_slapped, 4100),
    ],
    ids=["no card", "a pattern", "none", "a slow pace", "a long hold", "a verdict", "a later verdict"],
)
def test_a_pause_waits_until_the_top_card_or_the_verdict_has_had_its_time(table, pause_ms):
    table = table()
    assert table.game.may_pause(at(60_000)) is False
    table.game.ask_to_pause(2)
    assert (first_may_pause_ms(table), table.game.pause_asked_by) == (pause_ms, 2)


def test_a_pause_may_come_at_the_very_end_of_the_card_s_time_but_not_with_a_card_unshown():
    table = Playing("8h 3c", "8d 4c")
    table.game.press(Press(at(0), 1, Button.FLIP))
    table.game.advance(at(5))
    table.game.ask_to_pause(1)
    assert table.game.may_pause(at(60_000)) is False
    table.game.shown(at(10))
    assert (table.game.may_pause(at(1510) - 1), table.game.may_pause(at(1510))) == (False, True)


def test_a_pause_that_was_asked_for_holds_the_cards_back_even_across_a_photo_finish():
    table = pair()
    table.game.ask_to_pause(1)
    assert len(table.flip(1, 1800).flips) == 2
    table.game.stop(at(1900))
    table.game.start(at(2000))
    assert len(table.until(2100).flips) == 2


def test_cards_are_flipped_again_after_a_pause():
    table = pair()
    table.game.ask_to_pause(1)
    table.game.wind_down(at(2500))
    assert (table.stops_at_ms(), table.game.pause_asked_by) == (2900, None)
    table.game.start(at(9000))
    assert table.flip(1, 9100).flips[-1] == (3000, 1, "person")


# Winding down.


def test_winding_down_flips_nothing_and_stops_once_the_top_card_has_had_its_chance():
    table = pair().flip(1, 1100)
    table.game.wind_down(at(1100))
    assert (table.stops_at_ms(), len(table.flips)) == (2500, 2)


def test_it_stops_at_the_very_moment_that_the_last_hand_could_have_landed():
    table = Playing("8h", "8d")
    table.game.wind_down(at(100))
    table.game.wind_down(at(300))
    table.game.advance(at(500) - 1)
    assert table.game.clock.running
    table.game.advance(at(500))
    assert (table.game.clock.running, table.game.stopped_at_ns) == (False, ms(500))


def test_winding_down_takes_only_a_player_s_hand_in_a_race():
    table = pair()
    table.game.wind_down(at(1200))
    taken = [table.takes(1, "flip", 1250), table.takes(3, "slap", 1260), table.takes(2, "slap", 1300)]
    assert [*taken, table.takes(1, "slap", 1400)] == [False, False, True, True]
    assert (table.takers, len(table.said(RunnerUp))) == ([2], 1)

    plain = Playing("8h 3c", "9d 4c").flip(1, 0)
    plain.game.wind_down(at(200))
    assert (plain.takes(2, "slap", 300), plain.slaps) == (False, [])


def test_a_hand_that_is_taken_while_winding_down_is_judged_before_the_game_stops():
    table = pair().until(3000)
    table.game.wind_down(at(3000))
    assert table.game.press(Press(at(3500), 2, Button.SLAP))
    table.game.advance(at(3500))
    assert table.game.clock.running
    assert table.until(3500).takers == [2]


def test_winding_down_takes_no_slap_from_a_seat_that_is_locked_out():
    table = Playing("8h 3c 5c", "8d 4c").flip(1, 0).slap(1, 300).flip(2, 1000).until(1200)
    table.game.wind_down(at(1200))
    assert table.takes(1, "slap", 1300) is False


def test_a_hand_that_is_taken_while_winding_down_does_not_put_off_the_stop():
    table = pair(grace_ms=0).until(3000)
    table.game.wind_down(at(3000))
    assert table.slap(2, 3300).stops_at_ms() == 3400


def test_winding_down_waits_for_a_delayed_hand():
    table = pair(occupants=(slowed(600), PERSON)).until(3000)
    table.game.wind_down(at(3000))
    assert (table.slap(1, 3100).stops_at_ms(), table.takers) == (4500, [1])


def test_going_on_calls_off_winding_down():
    table = Playing("8h 3c", "9d 4c")
    table.game.wind_down(at(0))
    table.game.start(at(100))
    assert table.flip(1, 200).until(3000).game.clock.running


# Records.


def test_a_game_is_taken_up_just_after_its_last_press():
    game = taken_up(pair().until(1200).game.record())
    assert (game.clock.running, game.stopped_at_ns) == (False, ms(1000) + 1)
    game.start(seconds(901))
    assert game.clock.at(seconds(902)) == ms(2000) + 1


def test_a_due_pile_that_may_have_been_shown_as_taken_is_taken():
    record = due_pile().game.record()
    assert (Notes.of(record).stopped_ns, len(taken_up(record).match.tally.piles)) == (None, 1)


def test_a_pile_that_was_still_due_when_the_game_stopped_is_still_due():
    table = due_pile()
    table.game.stop(at(1500))
    game = taken_up(table.game.record())
    assert (game.match.table.due, game.stopped_at_ns) == (1, ms(1500))


def test_the_time_of_a_stop_is_noted_only_for_a_due_pile():
    table = pair()
    table.game.stop(at(1500))
    assert Notes.of(table.game.record()).stopped_ns is None


def test_a_finished_record_says_how_it_ended():
    won = Playing("8h", "8d").flip(1, 0).flip(2, 1000).slap(1, 1300)
    left = Playing("Jh", "8d").flip(1, 0).flip(2, 1000)
    left.game.stop(at(1500))
    assert Notes.of(won.game.finish()).ended is Ending.WON
    assert Notes.of(left.game.finish()) == replace(Notes(), ended=Ending.ABANDONED)
    assert left.takers == [1]


# Pauses.


@pytest.mark.parametrize(
    ("earlier_ns", "later_ns", "noted_ns"),
    [(0, 9, []), (9, 10, [10]), (10, 19, []), (0, 25, [20]), (20, 99, [])],
)
def test_a_pause_is_noted_when_it_is_the_last_to_come_between_two_times(earlier_ns, later_ns, noted_ns):
    paused = Pauses()
    paused.add(20)
    paused.add(10)
    for _ in range(2):
        assert paused.note_if_between(earlier_ns, later_ns) is bool(noted_ns)
    assert paused.noted_ns == noted_ns


def test_noted_pauses_are_read_back_in_any_order():
    paused = Pauses([30, 10])
    paused.add(20)
    assert (paused.note_if_between(5, 15), paused.note_if_between(15, 25)) == (True, True)
    assert paused.noted_ns == [10, 20, 30]


def test_once_no_more_can_be_noted_every_later_reaction_is_taken_to_span_one():
    full = Pauses(range(10, 10 * MOST_NOTED + 1, 10))
    assert (full.note_if_between(5000, 5000), full.note_if_between(4995, 4999)) == (True, False)
    assert Pauses(full.noted_ns[1:]).note_if_between(6000, 6001) is False


def test_a_timed_game_gets_back_the_time_for_which_a_pause_held_its_cards():
    table = Sitting(dealt("2c 3c", "6d 7d", minutes=1, pace_ms=900)).flip(1, 1000).until(1500)
    table.match.flipper.held = True
    table.until(3400)
    record = table.match.record()
    assert (record.added_ms, table.match.referee.ends_ns) == (1501, ms(61_501))
    assert parse_record(format_record(record)).referee().ends_ns == ms(61_501)
