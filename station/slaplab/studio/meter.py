"""Measures sound. Loudness is that of ITU-R BS.1770."""

import numpy as np
import pyloudnorm

from slaplab.studio.signals import Wave, filtered
from slapstation.sound.catalogue import RATE


def integrated_lufs(wave: Wave) -> float:
    """Return the loudness of a whole tune, leaving out its silences."""
    return float(pyloudnorm.Meter(RATE).integrated_loudness(wave))


def momentary_lufs(wave: Wave) -> float:
    """Return the loudness of the loudest 400 ms."""
    meter = pyloudnorm.Meter(RATE)
    meter.integrated_loudness(np.pad(wave, (0, RATE // 2)))
    return float(max(meter.blockwise_loudness))


def peak_db(wave: Wave) -> float:
    return float(20 * np.log10(np.abs(wave).max()))


def centroid_hz(wave: Wave) -> float:
    """Return the mean frequency, weighted by power. A deep sound has a low one."""
    power = np.abs(np.fft.rfft(wave)) ** 2
    return float(np.average(np.fft.rfftfreq(len(wave), 1 / RATE), weights=power))


def on_a_small_speaker(wave: Wave) -> Wave:
    """Filter a sound as a model of a small speaker, which falls away by 48 dB an octave under 200 Hz."""
    return filtered(wave, "highpass", 200, order=8)
