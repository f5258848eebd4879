"""The first build: its two pages, its list, its box, and a game on its settings."""

import re
from itertools import combinations
from math import dist
from pathlib import Path

import pypdfium2
import pytest

from ratscrew import Flipped, ms, us
from slapkit import parts as kit_parts
from slapkit.first_build import parts
from slapkit.first_build.carton import WIRES, Carton
from slapkit.hub.lead import PAIR_MM
from slapkit.manual import pico_diagrams
from slapkit.model import solids
from slapstation.config import parse_settings
from slapstation.service import wires
from slapstation.testing import VirtualCabinet
from support.kits import design

ROOT = Path(__file__).parents[2]
KIT = ROOT / "hardware/first-build"
CONFIG = (KIT / "cabinet.toml").read_text()


def test_two_pages_and_the_readme_give_the_whole_price_and_name_files_that_exist():
    pages = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(KIT / "manual.pdf")]
    assert len(pages) == 2
    for text in (pages[0], (KIT / "README.md").read_text()):
        assert all(part.number in text for part in parts.PARTS)
        assert f"${parts.COST}" in text
    prices = [float(dollars) for dollars in re.findall(r"\$(\d+\.\d\d)", pages[0])]
    assert parts.COST - 1 < sum(prices) <= parts.COST
    assert sum(map(int, re.findall(r"(\d+) min\b", " ".join(pages)))) == 20
    images = re.findall(r"slapstation-\w+\.uf2", pages[0])
    assert [(ROOT / "firmware" / name).exists() for name in images] == [True, True]


def test_everything_that_it_buys_goes_into_the_pods():
    pods = design((ROOT / "hardware/pods-4/cabinet.toml").read_text())
    listed = [part for section in kit_parts.sections(pods).values() for part in section]
    for part in parts.PARTS:
        assert any(part.number == each.number or part.name == each.name for each in listed), part.name


def test_each_plug_covers_its_seat_s_slap_and_the_ground_next_to_it():
    for seat in (1, 2):
        first, second = (wire.header_pin for wire in WIRES if wire.seat == seat)
        assert second == first + 1
        assert {wires.PICO_HEADER[first], wires.PICO_HEADER[second]} == {wires.pico_pin("slap", seat), "GND"}


def test_the_pico_s_underside_is_drawn_as_a_mirror_image_of_its_top():
    (x1, y1), (x20, y20), (x40, y40) = map(pico_diagrams.from_below, (1, 20, 40))
    assert x40 < x1 == x20
    assert y40 == y1 < y20


def test_the_props_stand_under_the_rings_nothing_clashes_and_the_wires_reach():
    carton = Carton(parse_settings(CONFIG).box)
    box = carton.assembly
    for prop, ring in zip(box.named("Prop"), box.named("SLAP dome's ring"), strict=True):
        bearing = (prop.solid.project() ^ ring.solid.project()).decompose()
        assert len(bearing) >= 3
        assert prop.solid.bounding_box()[2::3] == pytest.approx((0, carton.inside_height))
    long_flap = carton.flaps()[0].solid.bounding_box()
    assert long_flap[4] - long_flap[1] >= carton.inside_height
    names = ("Box", "Prop", "SLAP dome", "SLAP dome's switch", "Spades", "Pico", "USB cable")
    groups = [solids.union(piece.solid for piece in box.named(name)) for name in names]
    assert max((one ^ other).volume() for one, other in combinations(groups, 2)) < 30
    for wire in box.named("Wire"):
        corners = wire.solid.bounding_box()
        assert 2 * dist(corners[:3], corners[3:]) < PAIR_MM


@pytest.mark.slow
def test_two_domes_alone_join_start_and_win_a_close_race():
    with VirtualCabinet(CONFIG) as cabinet:
        cabinet.wait(ms(2000))
        for seat in (1, 2, 1, 2):
            cabinet.press(seat, "slap")
            cabinet.wait(ms(700))
        cabinet.wait_for("game")
    with VirtualCabinet(CONFIG) as cabinet:
        cabinet.deal("8h 3c", "8d Kc")
        while sum(isinstance(event, Flipped) for event in cabinet.events) < 2:
            cabinet.wait(ms(20))
        cabinet.slap(1, after=ms(300) + us(2))
        cabinet.slap(2, after=ms(300))
        assert cabinet.last_pile.seat == 2


def test_settings_that_a_carton_cannot_hold_are_told_what_to_change(command):
    Path("cabinet.toml").write_text('seats = 4\ninput = "gpio"\nbox.form = "carton"')
    status, _, error = command("drawings", "--out", "kit")
    assert status == 2
    assert 'set seats = 2 and one_button = true and input = "pico"' in error
    assert not Path("kit").exists()
