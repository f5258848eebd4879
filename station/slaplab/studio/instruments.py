"""The synthesised instruments. A pitched one takes a frequency and a length, and a drum takes nothing."""

from collections.abc import Callable
from functools import cache

import numpy as np

from slaplab.studio.signals import Wave, faded, harmonics, mix, noise, phase, sample_times

Instrument = Callable[[float, float], Wave]
Drum = Callable[[], Wave]

_HIGHEST_HZ = 9000


def _harmonic_numbers(hertz: float, most: int) -> range:
    """Return the numbers of the harmonics that are low enough to be worth making."""
    return range(1, min(most, int(_HIGHEST_HZ / hertz)) + 1)


def _string(hertz: float, length: float, damping: float, tilt: float) -> Wave:
    """Play a pair of strings, plucked near the bridge. High harmonics die first."""
    t = sample_times(length)
    wave = np.zeros_like(t)
    for n in _harmonic_numbers(hertz, 14):
        pair = np.sin(2 * np.pi * n * hertz * 0.9988 * t) + np.sin(2 * np.pi * n * hertz * 1.0012 * t)
        wave += np.sin(n * 0.45) / n**tilt * np.exp(-t * damping * (1 + 0.45 * n)) * pair
    return 0.6 * wave


def _breath(hertz: float, t: Wave, scoop: float, vibrato: float) -> Wave:
    """Return the phase of a wind player's note, which slides up to pitch, and wavers once it is held."""
    waver = vibrato * np.clip((t - 0.15) / 0.3, 0, 1) * np.sin(2 * np.pi * 5.5 * t)
    return phase(hertz * (1 - scoop * np.exp(-t / 0.025) + waver))


def _struck(hertz: float, length: float, modes: list[tuple[float, float, float]]) -> Wave:
    """Play something struck.

    Each mode is a ratio to the pitch, a strength, and the time that it takes to die away.
    """
    t = sample_times(length)
    wave = np.zeros_like(t)
    for ratio, strength, decay in modes:
        if ratio * hertz < 2 * _HIGHEST_HZ:
            wave += strength * np.sin(2 * np.pi * ratio * hertz * t) * np.exp(-t / decay)
    return faded(wave, 0.001, length / 3)


@cache
def oud(hertz: float, length: float) -> Wave:
    return faded(_string(hertz, length + 0.08, damping=2.6, tilt=1.1), 0.004, 0.08)


@cache
def qanun(hertz: float, length: float) -> Wave:
    """Play a note on a qanun: a zither, whose strings ring on."""
    return 0.7 * faded(_string(hertz, length + 0.3, damping=2.8, tilt=0.8), 0.002, 0.25)


@cache
def ney(hertz: float, length: float) -> Wave:
    """Play a note on a ney: a reed flute."""
    t = sample_times(length + 0.06)
    tone = harmonics(_breath(hertz, t, 0.025, 0.007), (1, 0.3, 0.2, 0.05))
    air = noise(length + 0.06, hertz, 3 * hertz) * (0.12 + 0.3 * np.exp(-t / 0.06))
    return 0.55 * faded(tone + air, min(0.05, length / 4), 0.09)


@cache
def mizmar(hertz: float, length: float) -> Wave:
    """Play a note on a mizmar: a nasal shawm."""
    numbers = _harmonic_numbers(hertz, 12)
    strengths = [(1 + 2.5 * np.exp(-(((n * hertz - 1400) / 600) ** 2))) / n for n in numbers]
    angle = _breath(hertz, sample_times(length + 0.02), 0.03, 0.006)
    return 0.3 * faded(harmonics(angle, strengths), 0.015, 0.05)


@cache
def trumpet(hertz: float, length: float) -> Wave:
    t = sample_times(length + 0.03)
    angle = _breath(hertz, t, 0.02, 0.004)
    brightness = 0.76 * (1 - np.exp(-t / 0.018)) * (0.88 + 0.12 * np.exp(-t / 0.2))
    wave = np.zeros_like(t)
    for n in _harmonic_numbers(hertz, 14):
        wave += brightness ** (n - 1) * np.sin(n * angle)
    return 0.38 * faded(wave, 0.01, 0.06)


@cache
def strings(hertz: float, length: float) -> Wave:
    angle = 2 * np.pi * hertz * sample_times(length + 0.2)
    strengths = [1 / n**1.4 for n in _harmonic_numbers(hertz, 7)]
    section = harmonics(angle, strengths)
    section += 0.5 * (harmonics(angle * 0.997 + 1, strengths) + harmonics(angle * 1.003 + 2, strengths))
    return 0.3 * faded(section, 0.15, 0.3)


@cache
def bass(hertz: float, length: float) -> Wave:
    """Play a bass note.

    It is rich in harmonics, from which the ear supplies the note that a small speaker cannot play.
    """
    t = sample_times(length)
    tone = harmonics(2 * np.pi * hertz * t, (0.6, 0.7, 0.6, 0.4, 0.25, 0.12, 0.06))
    return 0.5 * faded(tone * np.exp(-t * 2.5), 0.008, 0.05)


@cache
def marimba(hertz: float, length: float) -> Wave:
    return _struck(hertz, length + 0.12, [(1, 0.9, 0.2), (4, 0.4, 0.04), (10, 0.12, 0.015)])


@cache
def chime(hertz: float, length: float) -> Wave:
    modes = [(1, 0.7, 0.3), (2, 0.25, 0.2), (3, 0.15, 0.12), (5.4, 0.1, 0.05)]
    return _struck(hertz, length + 0.25, modes)


@cache
def gong(hertz: float, length: float) -> Wave:
    ratios = (1, 1.006, 1.5, 2, 2.02, 2.52, 3.01, 3.47, 4.13, 4.9, 5.8, 6.9, 8.3)
    return 0.25 * _struck(hertz, length, [(r, 1 / r**0.3, length / (2 + r / 2)) for r in ratios])


def drumhead(from_hz: float, to_hz: float, decay: float) -> Wave:
    """Strike a drumhead, whose pitch falls as it settles."""
    t = sample_times(5 * decay)
    angle = phase(to_hz + (from_hz - to_hz) * np.exp(-t / (decay / 4)))
    return faded(np.sin(angle) * np.exp(-t / decay), 0.001, decay)


def noise_burst(low_hz: float, high_hz: float, decay: float, seed: int = 0) -> Wave:
    dying_away = np.exp(-sample_times(6 * decay) / decay)
    return faded(noise(6 * decay, low_hz, high_hz, seed) * dying_away, 0.0004, decay)


@cache
def doum() -> Wave:
    """Strike the middle of a goblet drum. The sound is short, or its pitch would jar with the bass."""
    return faded(mix([(0, 0.9, drumhead(160, 85, 0.06)), (0, 0.8, drumhead(330, 220, 0.045))]), 0.004)


@cache
def tek() -> Wave:
    """Strike the rim of a goblet drum."""
    ring = _struck(587, 0.15, [(1, 0.4, 0.03), (1.6, 0.3, 0.025), (2.3, 0.25, 0.02), (3.9, 0.15, 0.01)])
    return ring + 0.7 * noise_burst(1500, 7000, 0.025) * np.exp(-sample_times(0.15) / 0.03)


@cache
def muffled_tek() -> Wave:
    """Strike the rim with no snap, so that it cannot be taken for a card."""
    return faded(_struck(294, 0.2, [(1, 0.6, 0.05), (1.5, 0.35, 0.035), (2, 0.2, 0.025)]), 0.006)


@cache
def riq() -> Wave:
    """Strike a riq: a tambourine."""
    jingles = _struck(5200, 0.18, [(1, 0.1, 0.04), (1.31, 0.1, 0.05), (1.67, 0.08, 0.03)])
    return faded(jingles + 0.6 * noise_burst(5000, 11000, 0.03, seed=3), 0.004)


@cache
def cymbal() -> Wave:
    return noise_burst(3000, 10000, 0.25, seed=5)
