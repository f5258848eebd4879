"""Handicaps: what a delay does to a slap, and how the automatic ones are worked out."""

import pytest

from ratscrew import Button, FalseSlap, LateSlap, PileTaken, Press, Rules, RunnerUp, ms
from slapstation.game import handicap
from slapstation.game.contest import Contest
from slapstation.game.roster import Occupant, Person
from support.match import PERSON, Sitting, dealt, pair_at_1000, slowed

# Delays.


def test_a_delayed_hand_loses_a_race_and_the_record_has_both_of_its_times():
    table = pair_at_1000(slowed(200), PERSON).slap(1, 1300)
    delayed = Press(ms(1500), 1, Button.SLAP, raw_ns=ms(1300))
    assert (table.match.delayed, table.match.awaits_verdict, table.slaps) == ([delayed], True, [])
    table.slap(2, 1400).until(1500)
    assert (table.takers, table.match.presses[-1], table.match.delayed) == ([2], delayed, [])
    assert (table.match.awaits_verdict, table.replays_alike()) == (False, True)


def test_delayed_hands_land_in_the_order_of_their_new_times():
    table = pair_at_1000(slowed(300), slowed(100)).slap(1, 1300).slap(2, 1350).until(2000)
    assert table.slaps == [(1450, 2), (1600, 1)]


def test_a_hand_that_comes_second_is_delayed_too():
    table = pair_at_1000(slowed(200), PERSON).slap(2, 1300).slap(1, 1350).until(2000)
    assert [second.margin_ns for second in table.said(RunnerUp)] == [ms(250)]


@pytest.mark.parametrize(
    ("slap_ms", "lands_ns"), [(1899, ms(2099)), (1900, ms(2100) - 1), (2099, ms(2100) - 1)]
)
def test_a_delay_is_cut_short_before_its_race_closes(slap_ms, lands_ns):
    table = pair_at_1000(slowed(200), PERSON).slap(2, 1300).slap(1, slap_ms).until(3000)
    assert [(second.t_ns, second.press.raw_ns) for second in table.said(RunnerUp)] == [
        (lands_ns, ms(slap_ms))
    ]


def test_a_slap_after_its_race_has_closed_is_not_delayed():
    table = pair_at_1000(slowed(200), PERSON).slap(2, 1300).slap(1, 2100).until(3000)
    assert (table.slaps[1:], table.said(RunnerUp)) == ([(2100, 1)], [])


def test_a_false_slap_is_not_delayed():
    table = Sitting(dealt("2h 3h", "8d 9d"), slowed(200), PERSON).flip(1, 0).slap(1, 300)
    assert [slap.t_ns for slap in table.said(FalseSlap)] == [ms(300)]


@pytest.mark.parametrize("slap_ms", [1600, 1750], ids=["before the next flip", "before it is in sight"])
def test_a_delay_is_cut_short_before_the_next_card_comes_into_sight(slap_ms):
    table = pair_at_1000(slowed(400), PERSON).flip(1, 1100).slap(1, slap_ms).until(3000)
    assert (table.said(PileTaken)[0].t_ns, table.said(LateSlap)) == (
        table.match.presses[2].shown_ns + ms(100) - 1,
        [],
    )


def test_a_delay_is_not_cut_short_by_a_card_that_was_already_in_sight():
    table = Sitting(dealt("2h 8h 5c", "3d 8d 4c"), slowed(400), PERSON).flip(1, 0).flip(2, 1000).flip(1, 2000)
    assert table.flip(2, 3000).slap(1, 3300).until(4000).slaps == [(3700, 1)]


def test_a_delay_is_cut_short_for_a_card_that_was_flipped_but_not_yet_shown():
    table = pair_at_1000(slowed(400), PERSON)
    table.match.press(Press(ms(1800), 1, Button.FLIP))
    table.match.press(Press(ms(1801), 1, Button.SLAP))
    table.match.advance(ms(1810))
    table.match.show(ms(1820))
    assert table.until(3000).said(PileTaken)[0].t_ns == ms(1920) - 1


def test_a_slap_at_the_very_moment_that_the_pattern_is_in_sight_has_its_whole_delay():
    table = pair_at_1000(slowed(400), PERSON)
    table.match.press(Press(table.match.top_shown_ns + ms(100), 1, Button.SLAP))
    assert table.until(2000).slaps == [(1500, 1)]


def due_pair():
    """Two eights against a queen: the pile is due to seat 1, and is taken at 3200 ms."""
    table = Sitting(dealt("Qh 2h", "8d 8c 4d", "5c"), PERSON, slowed(400), slowed(400))
    return table.flip(1, 0).flip(2, 1000).flip(2, 2000)


def test_a_delay_is_cut_short_before_a_due_pile_is_taken():
    table = due_pair()
    due_ns = table.match.referee.due_ns
    assert [(taken.seat, taken.t_ns) for taken in table.slap(2, 3000).until(4000).said(PileTaken)] == [
        (2, due_ns - 1)
    ]


def test_a_delay_is_not_cut_short_once_somebody_else_has_slapped():
    assert due_pair().slap(2, 3000).slap(1, 3100).until(4000).slaps == [(3100, 1), (3400, 2)]


def test_a_delayed_hand_is_dropped_if_its_seat_has_been_locked_out_meanwhile():
    table = pair_at_1000(slowed(200), PERSON).slap(1, 1300)
    table.match.referee.locked_out.add(1)
    assert table.until(2000).slaps == []


def test_only_a_person_who_is_playing_has_a_handicap_and_never_one_that_could_reach_the_next_pile():
    stand_in = Occupant(Person(handicap_ms=100), "Camel")
    match = Sitting(dealt("2h", "3h", "4h", ""), slowed(5000), stand_in, Occupant(bot="Camel")).match
    assert [match.head_starts.handicap_ms(seat) for seat in (1, 2, 3, 4)] == [690, 0, 0, 0]


@pytest.mark.parametrize(("grace_ms", "most_ms"), [(800, 690), (301, 300), (300, 290), (5, 0), (0, 0)])
def test_the_longest_handicap_is_under_both_the_pace_and_the_grace(grace_ms, most_ms):
    assert handicap.most_ms(Rules(grace_ms=grace_ms)) == most_ms


# Evening out by reactions.


def test_the_quicker_person_is_slowed_from_the_next_pile_s_first_card():
    table = pair_at_1000(auto_handicap=True).slap(1, 1300).slap(2, 1500)
    assert table.match.head_starts.handicap_ms(1) == 0
    table.flip(1, 2200)
    assert [table.match.head_starts.handicap_ms(seat) for seat in (1, 2)] == [200, 0]


def test_a_chosen_handicap_overrides_the_automatic_one():
    table = pair_at_1000(slowed(50), PERSON, auto_handicap=True).slap(1, 1300).slap(2, 1500).flip(1, 2200)
    assert table.match.head_starts.handicap_ms(1) == 50


@pytest.mark.parametrize(("second_flips", "handicap_ms"), [(True, 450), (False, 0)])
def test_only_a_flip_by_hand_shows_that_somebody_who_never_slaps_is_playing(second_flips, handicap_ms):
    table = Sitting(dealt("8h 3c 5c", "8d 4c 6c"), auto_handicap=True).flip(1, 0)
    table = table.flip(2, 5600) if second_flips else table
    assert table.slap(1, 6000).flip(1, 7000).match.head_starts.handicap_ms(1) == handicap_ms


def test_nobody_is_slowed_for_somebody_whose_cards_a_bot_has_taken_over():
    table = pair_at_1000(auto_handicap=True).slap(1, 1300).slap(2, 1500)
    table.match.roster.stand_in(2)
    assert table.flip(1, 2200).match.head_starts.handicap_ms(1) == 0


class Races:
    """Seats 1 and 2 are dealt in. A race is a second after the one before."""

    def __init__(self):
        self.even_out, self.contests = handicap.EvenOut(dealt("2h", "3h", "")), []

    def run(self, reactions_ms, times=1, flipping=()):
        """A reaction of None is a hand that could not be timed."""
        for _ in range(times):
            t_ns = ms(1000) * len(self.contests)
            timed = {seat: ms(each) for seat, each in reactions_ms.items() if each}
            hands = [Press(t_ns, seat, Button.SLAP) for seat in reactions_ms]
            self.contests.append(Contest(None, None, t_ns, hands, timed))
            for seat in (*reactions_ms, *flipping):
                self.even_out.saw_playing(seat, t_ns)
        return self

    def handicaps_ms(self, people=(1, 2, 3)):
        return self.even_out.handicaps_ms(self.contests, people)


def test_before_any_race_nobody_has_a_handicap():
    assert Races().handicaps_ms() == {}


def test_reactions_are_compared_within_a_race_by_their_median_to_ten_milliseconds():
    races = Races().run({1: 300, 2: 426}).run({1: 800, 2: 900}).run({1: 300, 2: 1200})
    assert races.handicaps_ms() == {1: 130, 2: 0}


def test_three_people_are_each_slowed_to_the_slowest():
    assert Races().run({1: 300, 2: 400, 3: 600}, times=3).handicaps_ms() == {1: 300, 2: 200, 3: 0}


def test_a_missing_hand_is_a_slow_one_but_a_guess_says_nothing():
    assert Races().run({1: 300}, flipping=[2]).handicaps_ms() == {1: 450, 2: 0}
    assert Races().run({1: 300, 2: None}).handicaps_ms() == {1: 0}


def test_somebody_who_was_dealt_in_was_there_from_the_start():
    assert Races().run({1: 300}, times=2).run({1: 300, 2: 300}).handicaps_ms() == {1: 450, 2: 0}


def test_a_race_that_only_a_bot_slapped_is_passed_over():
    races = Races().run({3: 300}, flipping=[1, 2]).run({3: 200, 1: 300, 2: 350})
    assert races.handicaps_ms(people=(1, 2)) == {1: 50, 2: 0}


def test_a_passer_by_counts_after_three_races_and_not_for_those_before_they_came():
    races = Races().run({1: 300, 2: 300}, times=9).run({1: 300, 2: 300, 3: 400}, times=2)
    assert races.handicaps_ms() == {1: 0, 2: 0}
    assert races.run({1: 300, 2: 300}, flipping=[3]).handicaps_ms() == {1: 100, 2: 100, 3: 0}


def test_somebody_who_does_nothing_for_five_races_is_forgotten():
    races = Races().run({1: 300, 2: 400}).run({1: 300}, times=4)
    assert races.handicaps_ms() == {1: 100, 2: 0}
    assert races.run({1: 300}).handicaps_ms() == {1: 0}


def test_somebody_who_has_done_nothing_since_before_the_first_five_races_is_forgotten():
    races = Races().run({}, flipping=[2]).run({1: 300}, times=5)
    del races.contests[0]
    assert races.handicaps_ms() == {1: 0}


def test_only_the_last_forty_races_count():
    races = Races().run({1: 300, 2: 600}, times=50).run({1: 300, 2: 400}, times=20)
    assert races.handicaps_ms() == {1: 200, 2: 0}
