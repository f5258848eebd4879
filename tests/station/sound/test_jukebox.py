"""Which music plays, and from where. SDL's player is a stand-in here; test_mixer.py has the real one."""

import pygame
import pytest

from slapstation.show.cues import Music, Tune
from slapstation.sound import catalogue
from slapstation.sound.jukebox import Jukebox

FRAME_S = 1 / 60
CALM, *_, URGENT = catalogue.tracks(Tune.PLAY)


class Player:
    def __init__(self):
        self.jukebox, self.now_s, self.ends_s = Jukebox(), 0, 0
        self.starts, self.fades = [], []

    def listen(self, music, seconds, gain=1):
        for _ in range(round(seconds / FRAME_S)):
            self.jukebox.play(music, gain)
            self.now_s += FRAME_S

    def load(self, path):
        assert not self.get_busy(), "cut off"
        self.track = next(each for tune in Tune for each in catalogue.tracks(tune) if each.path == path)

    def play(self, loops, start, fade_ms):
        assert loops == -1
        self.starts.append((self.track, round(start / self.track.bar_s, 6)))
        self.fades.append(fade_ms)
        self.began_s, self.ends_s = self.now_s, float("inf")

    def fadeout(self, fade_ms):
        self.fades.append(-fade_ms)
        self.ends_s = self.now_s + fade_ms / 1000

    def get_busy(self):
        return self.now_s < self.ends_s

    def get_pos(self):
        return round(1000 * (self.now_s - self.began_s))

    def set_volume(self, volume):
        self.volume = volume


@pytest.fixture
def player(monkeypatch):
    monkeypatch.setattr(pygame.mixer, "music", Player())
    return pygame.mixer.music


@pytest.mark.parametrize("after_bars", [2.1, 2.5, 2.9])
def test_urgency_changes_the_arrangement_on_the_next_bar_line(player, after_bars):
    player.listen(Music(Tune.PLAY), after_bars * CALM.bar_s)
    player.listen(Music(Tune.PLAY, 1), 5)
    assert player.starts == [(CALM, 0), (URGENT, 3)]
    assert player.began_s == pytest.approx(3 * CALM.bar_s, abs=0.025)


def test_a_game_goes_through_each_arrangement_once(player):
    for second in range(-5, 190):
        player.listen(Music(Tune.PLAY, second / 180), 1)
    assert [track for track, _ in player.starts] == catalogue.tracks(Tune.PLAY)


@pytest.mark.parametrize("meanwhile", [None, Music(Tune.LOBBY)])
@pytest.mark.parametrize(("bars", "bar"), [(5.5, 5), (40.5, 8)])
def test_a_tune_fades_out_and_comes_back_at_the_bar_that_it_left(player, meanwhile, bars, bar):
    player.listen(Music(Tune.PLAY), bars * CALM.bar_s)
    player.listen(meanwhile, 4)
    player.listen(Music(Tune.PLAY), 1)
    assert player.starts[-1] == (CALM, bar)
    assert (player.fades[1], player.fades[-1]) == (-300, 300)


def test_each_win_has_its_fanfare_once(player):
    for music in (Music(Tune.WIN), None, Music(Tune.WIN), Music(Tune.PLAY), Music(Tune.WIN)):
        player.listen(music, 10)
    assert [bar for track, bar in player.starts if track.tune is Tune.WIN] == [0, 5, 0]


def test_off_plays_nothing_and_the_lowest_volume_plays_something(player):
    player.listen(Music(Tune.LOBBY), 1, gain=0)
    assert player.starts == []
    player.listen(Music(Tune.LOBBY), 1, gain=0.001)
    assert (len(player.starts), player.volume) == (1, 1 / 128)
