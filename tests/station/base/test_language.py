"""Every word that a guest reads is translated and fits, and no logic or stored data depends on one.

After changing a message, run `python -m slapstation.base.catalogues`, and translate what it lists.
"""

import re
from contextlib import ExitStack
from functools import cache
from importlib.resources import files
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import pygame
import pytest
from fontTools.ttLib import TTFont

from ratscrew import Rules, ms, us
from slaplab.simulation import tour
from slaplab.simulation.steps import choose
from slapstation.base import catalogues, language
from slapstation.base.errors import UserError
from slapstation.base.language import ENGLISH, languages, speaking
from slapstation.cabinet import loop
from slapstation.game.notes import Notes
from slapstation.screen.art import lettering
from slapstation.screen.pictures import as_rgb
from slapstation.show import words
from slapstation.testing import VirtualCabinet
from support.table import words_on

TRANSLATED = catalogues.codes()
NEVER_TRANSLATED = {"SLAPSTATION", "Test", "game", "ms", "µs", "s"}
SCREEN = pygame.Rect(0, 0, 800, 480)
COVER_WORDS_ON_PURPOSE = ("game: holding FLIP", "game: a false slap")
COMFORTABLE_PIXELS, LEAST_SHARE = 14, 0.75
"""A translation that is shrunk below this size must keep this share of the size of the English."""


@cache
def catalogue(code):
    return catalogues.read(catalogues.path_of(code))


@cache
def template():
    return catalogues.extract()


def messages_in(catalogue):
    return {(message.context, message.id) for message in catalogue if message.id}


def all_the_text_of(code):
    return " ".join(form for each in catalogue(code) if each.id for form in catalogues.forms(each.string))


def test_four_languages_are_offered_and_the_template_is_fresh():
    assert {"en", "es", "fr", "de"} <= set(languages())
    assert messages_in(catalogues.read(catalogues.TEMPLATE)) ^ messages_in(template()) == set()


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_message_is_translated_with_its_placeholders_and_compiled(code):
    assert messages_in(catalogue(code)) ^ messages_in(template()) == set()
    assert catalogues.untranslated(catalogue(code)) == []
    assert catalogues.unfillable(catalogue(code)) == []
    assert catalogues.path_of(code).with_suffix(".mo").read_bytes() == catalogues.compiled(catalogue(code))


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_font_has_every_character(code):
    letters = TTFont(files("slapstation.screen") / "fonts/Fredoka-SemiBold.ttf").getBestCmap()
    text = all_the_text_of(code).replace("\n", "")
    assert {character for character in text + text.upper() if ord(character) not in letters} == set()


@pytest.mark.parametrize("wrong", ["Vince {nome}!", "Vince!", "Vince {name!"])
def test_a_new_catalogue_is_started_and_one_that_would_crash_is_refused(wrong, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(catalogues, "CATALOGUES", tmp_path)
    small = catalogues._blank()
    small.add("{name} wins!")
    catalogues.refresh("it", small)
    assert "it: 0 of 1 translated" in capsys.readouterr().out
    path = catalogues.path_of("it")
    edited = path.read_text().replace('wins!"\nmsgstr ""', f'wins!"\nmsgstr "{wrong}"')
    path.write_text(edited)
    with pytest.raises(UserError, match="must have the same"):
        catalogues.refresh("it", small)
    assert path.read_text() == edited


class Label(NamedTuple):
    text: str
    ink: pygame.Rect
    pixels: int


def labels_on_the_tour(code, canvases, monkeypatch):
    """By stop and layout. A tour is slow, so each stop is drawn in both layouts."""
    sizes, fitted, found = [], lettering.fitted, {}
    config = f'seats = 6\nscreen.language = "{code}"'
    with VirtualCabinet(config) as cabinet, monkeypatch.context() as patch:
        patch.setattr(lettering, "fitted", lambda *recipe: sizes.append(fitted(*recipe)) or sizes[-1])
        for stop in tour.tour(cabinet):
            for name, canvas in canvases.items():
                labels = found[stop, name] = []
                canvas.labels = _Noting(labels, sizes)
                cabinet._draw(canvas)
    return found


class _Noting(NamedTuple):
    """Stands in for a canvas's `labels`, and adds the size at which each was just drawn."""

    labels: list
    sizes: list

    def append(self, label):
        self.labels.append(Label(*label, self.sizes[-1]))


def faults_in(labels, english, stop):
    for label, original in zip(labels, english, strict=True):
        if not SCREEN.contains(label.ink):
            yield f"{label.text!r} is cut off"
        if label.pixels < min(COMFORTABLE_PIXELS, LEAST_SHARE * original.pixels):
            yield f"{label.text!r} is only {label.pixels} pixels; {original.text!r} is {original.pixels}"
    for one, other in combinations(labels, 2):
        if one.ink.colliderect(other.ink) and stop not in COVER_WORDS_ON_PURPOSE:
            yield f"{one.text!r} overlaps {other.text!r}"


def words_in(text):
    return set(re.findall(r"[^\W\d]+", text))


def test_on_the_smallest_screen_every_stop_is_translated_whole_and_readable(monkeypatch):
    with ExitStack() as parts:
        canvases = {}
        for name in ("table", "upright"):
            model = parts.enter_context(VirtualCabinet(f'seats = 6\nscreen.layout = "{name}"'))
            canvases[name] = model._canvas(SCREEN.size)
        tours = {code: labels_on_the_tour(code, canvases, monkeypatch) for code in languages()}
    english, faults = tours.pop(ENGLISH), {}
    for code, stops in tours.items():
        known = words_in(f"{all_the_text_of(code)} {all_the_text_of(code).upper()}") | NEVER_TRANSLATED
        for (stop, layout), labels in stops.items():
            strange = words_in(" ".join(label.text for label in labels)) - known
            not_initials = [word for word in strange if not (word.isupper() and len(word) <= 3)]
            left = [f"{word!r} is not from the catalogue" for word in not_initials]
            for fault in (*faults_in(labels, english[stop, layout], stop), *left):
                faults.setdefault(f"{code}: {fault}", f"{stop}, {layout}")
    assert not faults, "\n".join(f"{fault} ({where})" for fault, where in faults.items())


def change_to_german(cabinet):
    cabinet._cabinet.service()
    choose(cabinet, "Options")
    while language.spoken() != "de":
        choose(cabinet, "Language")


def test_the_host_s_change_of_language_reaches_every_word_at_once_and_lasts(tmp_path):
    with VirtualCabinet('screen.language = "fr"', data_dir=tmp_path) as cabinet:
        canvas = cabinet._canvas(SCREEN.size)
        cabinet._after_each_step = lambda: cabinet._draw(canvas)
        change_to_german(cabinet)
        remembered = as_rgb(cabinet._draw(canvas).picture())
        said = words_on(cabinet)
        assert as_rgb(canvas.picture()) == remembered
        assert {"Sprache", "Deutsch", "Eingabe: simulierte Pins · Gleichstand bis 20 µs"} <= set(said)
    assert language.spoken() == ENGLISH, "the terminal speaks English again"
    with VirtualCabinet(data_dir=tmp_path):
        assert language.spoken() == "de"


def test_remembered_marks_are_not_used_in_another_language():
    def draw(canvas):
        canvas.text(words.wins(2), 800, 450, 40)

    with VirtualCabinet() as cabinet:
        canvas = cabinet._canvas(SCREEN.size)
        for code, has_changed in (("en", True), ("en", False), ("de", True)):
            with speaking(code):
                canvas.group(draw)
                assert canvas.finish() == has_changed


def test_the_terminal_speaks_english_while_the_screen_does_not(command, monkeypatch):
    spoken = []
    monkeypatch.setattr(loop, "run", lambda *parts: spoken.append(language.spoken()))
    Path("cabinet.toml").write_text('screen.language = "de"\nkeys.tie_ns = 2_500_000')
    status, out, _errors = command("play", "--input", "keyboard", "--windowed")
    assert (status, spoken) == (0, ["de"])
    assert "Input: keyboard (assumed) · slaps within 2.5 ms tie" in out


def test_a_record_holds_english_names_in_any_language():
    with VirtualCabinet('seats = 2\nscreen.language = "de"') as cabinet:
        cabinet.press(1, "slap")
        choose(cabinet, "Quick game")
        tour.wait_for(cabinet, "game")
        record = cabinet._need_game().record()
    notes = Notes.of(record)
    assert notes.mode == "Quick game"
    assert notes.bots == {2: "Ibis"}


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("en", ["2.205 ms", "0.5 µs", "12,345", "0 wins", "1 minute", "0.5 minutes"]),
        ("es", ["2,205 ms", "0,5 µs", "12.345", "0 victorias", "1 minuto", "0,5 minutos"]),
        ("fr", ["2,205 ms", "0,5 µs", "12\xa0345", "0 victoire", "1 minute", "0,5 minutes"]),
        ("de", ["2,205 ms", "0,5 µs", "12.345", "0 Siege", "1 Minute", "0,5 Minuten"]),
    ],
)
def test_numbers_and_plurals_follow_the_language(code, said):
    with speaking(code):
        numbers = [words.duration(ms(2.205)), words.exactly(us(0.5)), language.number(12345)]
        lengths = [words.length(Rules(minutes=minutes)) for minutes in (1, 0.5)]
        assert [*numbers, words.wins(0), *lengths] == said
