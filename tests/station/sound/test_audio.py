"""The audio files, as they are shipped: how loud, how deep, in tune, and without a click."""

from functools import cache
from itertools import combinations

import numpy as np
import pytest
import soundfile
from mutagen.oggvorbis import OggVorbis

from slaplab.studio import effects, files, instruments, meter, music, notation, score
from slaplab.studio.signals import filtered, sample_times
from slapstation.show.cues import VOICED, Cue, Tune
from slapstation.sound import catalogue
from slapstation.sound.catalogue import RATE, SLAPS, SOUNDINGS

HIJAZ = {notation.midi_number(f"{name}4") % 12 for name in ("D", "Eb", "F#", "G", "A", "Bb", "C")}
TRACKS = [track for tune in Tune for track in catalogue.tracks(tune)]
OTHERS = [cue for cue in Cue if cue not in SLAPS]
each_track = pytest.mark.parametrize("track", TRACKS, ids=lambda track: track.path.stem)


@cache
def effect(cue, seat=None):
    return files.read(catalogue.effect_path((cue, seat)))


def voices(*cues):
    return [effect(*sounding) for sounding in SOUNDINGS if sounding[0] in cues]


def bars(track, first, last):
    start, stop = (round(bar * track.bar_s * RATE) for bar in (first, last))
    return soundfile.read(track.path, start=start, stop=stop)[0]


def likeness(one, other):
    length = min(len(one), len(other))
    return np.corrcoef(one[:length], other[:length])[0, 1]


def test_the_meter_reads_the_standard_s_own_tone():
    tone = np.sin(2 * np.pi * 997 * sample_times(1))
    assert meter.momentary_lufs(tone) == pytest.approx(-3.01, abs=0.1)
    assert meter.centroid_hz(tone) == pytest.approx(997, abs=1)


@pytest.mark.slow
@pytest.mark.parametrize(("speaker", "lead"), [(np.asarray, 4), (meter.on_a_small_speaker, 1.5)])
def test_in_every_voice_a_slap_is_the_loudest_sound_and_a_big_one_is_louder(speaker, lead):
    def loudness(*cues):
        return [meter.momentary_lufs(speaker(wave)) for wave in voices(*cues)]

    slaps = loudness(Cue.SLAP)
    assert min(loudness(Cue.BIG_SLAP)) > max(slaps) + 1.5
    assert min(slaps) > max(loudness(*OTHERS)) + lead
    assert min(slaps) > max(loudness(Cue.BURN)) + 3


def test_in_every_voice_a_slap_is_the_deepest_sound():
    assert max(map(meter.centroid_hz, voices(*SLAPS))) < min(map(meter.centroid_hz, voices(*OTHERS)))


@pytest.mark.slow
def test_a_slap_has_the_most_of_the_lowest_octave_that_a_small_speaker_plays():
    def thump(wave):
        return np.sum(filtered(meter.on_a_small_speaker(wave), "lowpass", 400, order=8) ** 2)

    assert min(map(thump, voices(*SLAPS))) > 2 * max(map(thump, voices(*OTHERS)))


def test_a_slap_is_heard_at_once():
    assert all(np.abs(wave[: RATE // 500]).max() > 0.5 for wave in voices(*SLAPS))


@pytest.mark.slow
@pytest.mark.parametrize("cue", VOICED)
def test_every_seat_has_its_own_voice(cue):
    tunes = [filtered(wave[len(wave) // 6 :], "highpass", 400, order=4) for wave in voices(cue)]
    assert max(likeness(one, other) for one, other in combinations(tunes, 2)) < 0.8


def test_the_suspense_rises_for_as_long_as_the_replay():
    suspense = effect(Cue.PHOTO)
    assert len(suspense) / RATE == pytest.approx(2.4, abs=0.02)
    levels = [part.std() for part in np.array_split(suspense, 4)]
    assert levels == sorted(levels)


def test_an_effect_ends_in_silence_and_stays_under_the_peaks_in_the_index():
    for sounding in SOUNDINGS:
        levels = np.abs(effect(*sounding))
        assert np.all(levels <= np.repeat(catalogue.peaks(sounding), catalogue.PEAK_STEP)[: len(levels)])
        assert levels.max() < 0.9, sounding
        assert levels[-1] < 0.003, sounding


@pytest.mark.slow
@each_track
def test_a_tune_is_under_its_ceiling_and_well_under_a_slap(track):
    wave = files.read(track.path)
    assert np.abs(wave).max() <= catalogue.MUSIC_CEILING
    assert meter.integrated_lufs(wave[: 12 * RATE]) < meter.momentary_lufs(effect(Cue.SLAP, 1)) - 8


@pytest.mark.slow
@each_track
def test_a_tune_loops_onto_what_it_would_have_played_next(track):
    tags = OggVorbis(track.path)
    start, end = int(tags["LOOPSTART"][0]), int(tags["LOOPEND"][0])
    assert [start, end] == [round(bar * track.bar_s * RATE) for bar in (track.loop_from, track.loop_at)]
    assert end - start > 45 * RATE
    wave = files.read(track.path)  # Whole, because libsndfile misses when it seeks near the end.
    landing, onward = (wave[at - 2400 : at + 2400] for at in (start, end))
    assert likeness(landing, onward) > 0.98
    assert abs(landing[2400] - onward[2400]) < 0.01


@pytest.mark.slow
def test_the_music_of_play_rises_and_has_none_of_a_card_s_snap():
    def snap(wave):
        return np.abs(filtered(wave, "highpass", 4000, order=8)).max()

    tracks = catalogue.tracks(Tune.PLAY)
    waves = [bars(track, 0, 8) for track in tracks]
    for measures in ([1 / track.bar_s for track in tracks], list(map(meter.integrated_lufs, waves))):
        assert measures == sorted(set(measures))
    assert max(map(snap, waves)) < snap(effect(Cue.FLIP)) / 20


@pytest.mark.slow
def test_an_idle_cabinet_is_mostly_silent():
    (track,) = catalogue.tracks(Tune.ATTRACT)
    seconds = np.abs(bars(track, track.loop_from, track.loop_at)).reshape(-1, RATE).max(axis=1)
    assert np.mean(seconds < 0.001) > 0.7


def test_every_note_is_in_the_mode_and_in_its_section():
    pieces = [piece for pieces in score.COMPOSITIONS.values() for piece in pieces]
    keys = set()
    for section in (section for piece in pieces for section in (*piece.opening, *piece.loop)):
        for part in (line for line in section.lines if isinstance(line, score.InstrumentPart)):
            assert part.notes.count("|") + 1 == section.bars
            keys |= {notation.midi_number(note.name) % 12 for note in notation.read(part.notes)}
    assert keys == HIJAZ


def test_a_bar_of_the_wrong_length_is_named():
    with pytest.raises(ValueError, match="bar 2 is not 8 quavers long: D4 -"):
        notation.read("D4 - - - . . . . | D4 -")


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["oud", "qanun", "ney", "mizmar", "trumpet", "strings", "bass", "marimba", "chime"]
)
def test_an_instrument_is_in_tune(name):
    wave = getattr(instruments, name)(notation.hertz_of("A4"), 0.5)
    power, hertz = np.abs(np.fft.rfft(wave, RATE)) ** 2, np.arange(400, 480)
    assert abs(1200 * np.log2(np.average(hertz, weights=power[hertz]) / 440)) < 8  # Cents.


@pytest.mark.slow
def test_the_files_are_what_the_studio_makes():
    """If not, run `python -m slaplab.studio`. One voice and one tune stand for the rest."""
    for cue, seat in SOUNDINGS:
        if seat in (None, 2):
            assert likeness(effects.render(cue, seat), effect(cue, seat)) > 0.95, cue
    assert likeness(music.render(score.COMPOSITIONS[Tune.WIN][0]), bars(TRACKS[-1], 0, 30)) > 0.98
    assert {path.name for path in catalogue.FOLDER.glob("*.ogg")} == {
        path.name for path in (*map(catalogue.effect_path, SOUNDINGS), *(track.path for track in TRACKS))
    }
