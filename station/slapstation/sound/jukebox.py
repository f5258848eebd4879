"""Keeps the right music playing. SDL streams and loops it, so a slow frame cannot interrupt it."""

import math

import pygame

from slapstation.show.cues import Music, Tune
from slapstation.sound import catalogue
from slapstation.sound.catalogue import Track

_FADE_MS = 300
_BREATH_MS = 70
"""One arrangement fades for this long before the bar line, and the next comes in on it."""
_FRAME_MS = 35
"""Two frames, so that one of them falls in time to take the breath."""
_ONSET_MS = 20
_STEPS = 128
"""SDL's volumes are whole numbers up to this."""


class Jukebox:
    """The player of music. Call `play` every frame."""

    def __init__(self) -> None:
        self.peak = 0.0
        """The most of full scale that the music can take just now."""
        self._track: Track | None = None
        self._from_bar = 0.0
        self._is_leaving = False
        self._is_handing_over = False
        self._bars: dict[Tune, int] = {}
        """The bar at which each tune will resume."""

    def play(self, music: Music | None, gain: float) -> None:
        steps = math.ceil(gain * _STEPS)  # Rounded up, so that quiet is never silent.
        pygame.mixer.music.set_volume(steps / _STEPS)
        self.peak = catalogue.MUSIC_CEILING * steps / _STEPS
        wanted = _arrangement(music) if music and steps else None
        if not pygame.mixer.music.get_busy():
            if wanted:
                self._start(wanted)
            else:
                self.peak, self._is_handing_over = 0, False
        elif self._track and not self._is_leaving:
            self._follow(self._track, wanted)

    def _follow(self, track: Track, wanted: Track | None) -> None:
        bar = self._from_bar + pygame.mixer.music.get_pos() / 1000 / track.bar_s
        self._bars[track.tune] = int(track.wrapped(bar))
        left_ms = round((1 - bar % 1) * track.bar_s * 1000)
        if wanted is None or wanted.tune is not track.tune:
            self._leave(_FADE_MS)
        elif wanted != track and _BREATH_MS <= left_ms < _BREATH_MS + _FRAME_MS:
            self._bars[track.tune] = int(track.wrapped(bar + 1))
            self._is_handing_over = True
            self._leave(left_ms - _ONSET_MS)

    def _leave(self, fade_ms: int) -> None:
        self._is_leaving = True
        pygame.mixer.music.fadeout(fade_ms)

    def _start(self, track: Track) -> None:
        is_same_tune = self._track is not None and self._track.tune is track.tune
        if track.tune is Tune.WIN and not is_same_tune:
            self._bars[Tune.WIN] = 0  # Every win gets its fanfare.
        bar = self._bars.get(track.tune, 0)
        fade_ms = _ONSET_MS if self._is_handing_over or bar == 0 else _FADE_MS
        self._track, self._from_bar = track, bar
        self._is_leaving = self._is_handing_over = False
        pygame.mixer.music.load(track.path)
        pygame.mixer.music.play(loops=-1, start=bar * track.bar_s, fade_ms=fade_ms)


def _arrangement(music: Music) -> Track:
    tracks = catalogue.tracks(music.tune)
    return tracks[max(0, min(int(music.urgency * len(tracks)), len(tracks) - 1))]
