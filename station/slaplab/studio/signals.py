"""Arithmetic on sound. Times are in seconds, and full scale is 1."""

from collections.abc import Iterable
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from scipy import signal

from slapstation.sound.catalogue import RATE

Wave = NDArray[np.float64]
PlacedSound = tuple[float, float, Wave]
"""A sound in a mix: when it starts, its gain, and its wave."""


def sample_times(length: float) -> Wave:
    return np.arange(round(length * RATE), dtype=np.float64) / RATE


def phase(hertz: Wave) -> Wave:
    """Return the phase angle, at each sample, of a tone whose pitch moves."""
    return 2 * np.pi * np.cumsum(hertz) / RATE


def harmonics(angle: Wave, strengths: Iterable[float]) -> Wave:
    wave = np.zeros_like(angle)
    for number, strength in enumerate(strengths, 1):
        wave += strength * np.sin(number * angle)
    return wave


def filtered(wave: Wave, kind: Literal["lowpass", "highpass"], hertz: float, order: int = 2) -> Wave:
    return np.asarray(signal.sosfilt(signal.butter(order, hertz, kind, fs=RATE, output="sos"), wave))


def noise(length: float, low_hz: float, high_hz: float, seed: int = 0) -> Wave:
    white = np.random.RandomState(seed).standard_normal(round(length * RATE))
    band = filtered(filtered(white, "highpass", low_hz), "lowpass", high_hz)
    return band / float(band.std()) / 3


def faded(wave: Wave, attack: float = 0.002, release: float = 0.03) -> Wave:
    """Fade a sound in from nothing and out to nothing, so that neither end clicks."""
    t = sample_times(len(wave) / RATE)
    ramp = np.minimum(1, t / attack) * np.minimum(1, t[::-1] / release)
    return np.asarray(wave * np.sin(ramp * np.pi / 2) ** 2)


def mix(parts: Iterable[PlacedSound], length: float = 0) -> Wave:
    placed = [(round(start * RATE), gain, wave) for start, gain, wave in parts]
    mixed = np.zeros(max([round(length * RATE), *(first + len(wave) for first, _, wave in placed)]))
    for first, gain, wave in placed:
        mixed[first : first + len(wave)] += gain * wave
    return mixed


def with_reverb(wave: Wave, wet: float, length: float) -> Wave:
    """Add a hall's echo, which dies away by 60 dB in `length`."""
    echo = faded(noise(length, 250, 4500, seed=7) * 1000 ** (-sample_times(length) / length), attack=0.025)
    echo /= np.sqrt(np.sum(echo**2))
    return mix([(0, 1, wave), (0, wet, signal.oaconvolve(wave, echo))])


def limited(wave: Wave, ceiling: float) -> Wave:
    """Round a sound's peaks off under the ceiling. Its quiet parts pass unchanged."""
    return ceiling * np.tanh(wave / ceiling)
