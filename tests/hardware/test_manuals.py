"""The kits in hardware/, their manuals, and the command that makes them."""

import io
import re
from collections import Counter
from math import dist
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
import trimesh
from PIL import Image
from reportlab.lib.units import mm

from slapkit import cutting, leads, parts, tables
from slapkit.hub.board import BACK_BUTTONS, TO_PI
from slapkit.hub.lead import PAIR_MM
from slapkit.hub.marks import Text
from slapkit.hub.pico import silkscreen
from slapkit.hub.pico.layout import HUB_BOARD
from slapkit.hub.pico.pod import POD_BOARD
from slapkit.manual import drawings, first_button, full_size, layout, paint
from slapkit.manual.book import chapters_of, hours_of_work
from slapkit.manual.render import Mesh, ShownMesh, Viewpoint, render
from slapkit.manual.sheets import label_on
from slapkit.model import electronics, raspberry_pi, solids
from slapkit.model.fixings import WOOD_SCREW
from slapkit.template import template
from slapstation import cli
from slapstation.base import header
from slapstation.service.appliance import PACKAGES
from support.kits import design, named

pytestmark = pytest.mark.slow

HARDWARE = Path(__file__).parents[2] / "hardware"
SHIPPED = sorted(path.parent.name for path in HARDWARE.glob("*/cabinet.toml"))
BOOKS = [name for name in SHIPPED if name != "first-build"]
"""The kits whose manuals have a page for each step."""
PI_HUB_PODS = 'input = "gpio"\nbox.form = "pods"'


def shipped(name):
    return design((HARDWARE / name / "cabinet.toml").read_text())


def words_of(pdf):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(pdf)]


def look_alike(one, other):
    return one.size == other.size and np.mean(np.abs(np.int16(one) - np.int16(other)) > 40) < 0.001


def same(name, fresh, kept):
    """Another processor may round a solid differently."""
    if fresh == kept:
        return True
    if name.endswith(".png"):
        return look_alike(*(Image.open(io.BytesIO(data)) for data in (fresh, kept)))
    if name.endswith(".stl"):
        a, b = (trimesh.load(io.BytesIO(data), "stl") for data in (fresh, kept))
        return np.allclose([a.volume, a.area, *a.center_mass], [b.volume, b.area, *b.center_mass], rtol=1e-5)
    if name == "manual.pdf" and words_of(fresh) == words_of(kept):
        pages = zip(pypdfium2.PdfDocument(fresh), pypdfium2.PdfDocument(kept), strict=True)
        return all(look_alike(*(page.render(scale=0.7).to_pil() for page in pair)) for pair in pages)
    return False


@pytest.mark.parametrize("name", SHIPPED)
def test_the_ready_made_kits_are_fresh(command, name):
    ours = HARDWARE / name
    assert command("drawings", "--config", ours / "cabinet.toml", "--out", "kit")[0] == 0
    fresh, kept = (
        {path.name: path.read_bytes() for path in folder.iterdir() if path.name != "cabinet.toml"}
        for folder in (Path("kit"), ours)
    )
    stale = (fresh.keys() ^ kept.keys()) or [
        file for file in fresh if not same(file, fresh[file], kept[file])
    ]
    assert not stale, (
        f"run: python3 run.py drawings --config hardware/{name}/cabinet.toml --out hardware/{name}"
    )


def test_the_hardware_folder_is_small():
    assert "pods-4" in SHIPPED
    assert sum(path.stat().st_size for path in HARDWARE.rglob("*") if path.is_file()) < 20_000_000


def steps_of(kit, name=None):
    return [step for chapter in chapters_of(kit, name).values() for step in chapter]


@pytest.mark.parametrize("name", BOOKS)
def test_the_manual_states_the_kit_s_figures_and_each_step_s_time(name):
    kit, pages = shipped(name), words_of(HARDWARE / name / "manual.pdf")
    chapters = chapters_of(kit, name)
    assert kit.warnings == []
    assert f"${parts.cost(kit)} with postage" in pages[0]
    assert f"{hours_of_work(chapters)} hours of work" in pages[0]
    assert f"{kit.hub.solder_joints} solder joints" in pages[0]
    assert "Nobody has built one yet" in pages[1]
    steps = [step for chapter in chapters.values() for step in chapter]
    for number, (step, page) in enumerate(zip(steps, pages[-len(steps) :], strict=True), 1):
        assert re.search(rf"{number} {re.escape(step.title)} \d+ (min|h)", pages[2])
        assert re.search(r"\d (min|h)\b", page)
        assert ("Skip this" in page) == bool(step.skip_if)
        assert ("Full size" in page) == any(re.search("(?i)screw|bolt", card.name) for card in step.cards)


@pytest.mark.parametrize("name", [*BOOKS, None])
def test_a_manual_starts_with_a_button_uses_every_piece_and_types_only_real_commands(name):
    kit = shipped(name) if name else design(PI_HUB_PODS)
    chapters = chapters_of(kit, name)
    first = [line for step in chapters[first_button.TITLE] for line in step.lines]
    assert next(iter(chapters)) == first_button.TITLE
    for needed in ("Raspberry Pi Imager", "$ scp -r", "$ ssh", "$ python3 run.py doctor --buttons"):
        assert any(needed in line for line in first)

    steps = [step for chapter in chapters.values() for step in chapter]
    used = Counter()
    for step in (step for step in steps if step.title != "Measure the buttons"):
        for card in step.cards:
            used[card.name] += card.quantity * step.times
    bought = sum((assembly.bought for assembly in kit.assemblies), Counter())
    listed = {part.name: part.quantity for section in parts.sections(kit).values() for part in section}
    bought.update({part: count for part, count in listed.items() if "wire pair" in part.lower()})
    assert {piece: used[piece] for piece in bought} == bought

    typed = [line[2:] for step in steps for line in step.lines if line.startswith("$ ")]
    typed += [step.command for step in steps]
    ours = [
        line.split("run.py")[1].split() for line in typed if "run.py " in line and "--version" not in line
    ]
    assert len([cli._parse(words) for words in ours]) >= 4
    libraries = {word for line in typed for word in line.split() if word.startswith("lib")}
    assert libraries == {package for package in PACKAGES if package.startswith("lib")}
    words = " ".join(line for step in steps for line in step.lines)
    paths = re.findall(r"(?:hardware|docs)/[\w/.-]*\w", words)
    assert paths
    assert [path for path in paths if not (HARDWARE.parent / path).exists()] == []


def test_a_screw_and_its_ruler_print_at_full_size():
    book, screw, pixels_a_mm = layout.Book("A screw"), WOOD_SCREW.longest(40), 10
    full_size.draw_strip(book.page, [screw], paint.Area(0, 0, 170 * mm, 0))
    page = pypdfium2.PdfDocument(book.finish())[0].render(scale=pixels_a_mm / mm).to_pil().convert("L")

    def ink_across(left, right, height):
        row = np.array(page)[-height * pixels_a_mm, left * pixels_a_mm : right * pixels_a_mm]
        return np.ptp(np.flatnonzero(row < 220)) / pixels_a_mm

    assert ink_across(24, 100, 12) == pytest.approx(40, abs=0.3)
    assert ink_across(100, 168, 8) == pytest.approx(50, abs=0.3)


@pytest.mark.parametrize(
    ("title", "board"), [("Plug in the Pico", HUB_BOARD), ("Plug in the wires", POD_BOARD)]
)
def test_a_board_s_picture_has_every_word_of_its_silkscreen(title, board):
    printed = {mark.words for mark in silkscreen.front(board) if isinstance(mark, Text)}
    assert len(printed) > 3
    assert printed <= set(texts_of(step_of(shipped("pods-4"), title).figures[0]))


def test_the_hub_s_labels_are_in_the_order_that_each_side_is_seen():
    assert "1 2 3 4 5 6 SERVICE POWER" in words_of(template(design(PI_HUB_PODS), "a4"))[0]


def test_the_number_printed_beside_each_wire_to_the_pi_is_that_button_s_pin():
    socket = HUB_BOARD.socket(TO_PI)
    numbers = [m for m in silkscreen.front(HUB_BOARD) if isinstance(m, Text) and m.words.isdigit()]
    lines = " ".join(step_of(shipped("board-6"), "Join them to the Pi").lines)
    assert set(socket.nets.values()) == set(BACK_BUTTONS)
    for pad, name in socket.nets.items():
        printed = min(numbers, key=lambda mark: dist(mark.at, socket.pad_at(pad))).words
        assert header.HEADER[int(printed)] == BACK_BUTTONS[name]
        assert f"beside the **{printed}** on the hub. Push its end onto the Pi's **pin {printed}**" in lines


def test_the_manual_of_a_builder_s_own_kit_never_overwrites_the_settings_that_made_it():
    lines = [line for step in steps_of(design(PI_HUB_PODS)) for line in step.lines]
    assert [line for line in lines if line.startswith("$ cp ")] == []


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_manual_has_the_builder_keep_their_own_settings_before_it_copies_the_kit_s(name):
    words = " ".join(words_of(HARDWARE / name / "manual.pdf"))
    assert words.count("cp hardware/") == words.count("rename it. Then take this kit's: cp hardware/") == 1


def test_the_manual_of_a_builder_s_own_kit_says_how_to_send_its_settings_to_the_pi():
    lines = step_of(design(PI_HUB_PODS), "Try the buttons and lamps").lines
    assert "$ scp cabinet.toml player@slapstation.local:slapstation" in lines


@pytest.mark.parametrize("colours", ["", 'screen.seat_colours = ["blue", "white"]\n'])
def test_a_manual_gives_the_setting_that_matches_the_screen_to_its_domes_until_it_is_set(colours):
    def advice(config):
        words = " ".join(step_of(design(config + "seats = 3"), "Play").lines)
        return re.findall(r"seat_colours = \[.*?\]", words)

    (line,) = advice(colours)
    assert line == 'seat_colours = ["red", "green", "yellow"]'
    assert advice(f"screen.{line}\n") == []


@pytest.mark.parametrize("name", BOOKS)
def test_the_first_build_s_owner_is_told_to_leave_out_only_the_two_domes_that_they_have(name):
    assert "one red dome, one green dome" in " ".join(words_of(HARDWARE / name / "manual.pdf"))


def test_with_no_service_button_the_manual_gives_another_way_into_the_menu():
    words = " ".join(step_of(design('seats = 2\npins.service = "none"'), "Play").lines)
    assert ("SERVICE" in words, "F2" in words) == (False, True)


def test_the_step_that_takes_the_settings_says_what_to_change_in_them():
    lines = step_of(design("seats = 2\npins.slap = [4, 14]"), "Try the buttons and lamps").lines
    assert any('set wiring = "hub"; under [pins], delete slap.' in line for line in lines)


def test_a_picture_leaves_out_the_lines_that_are_hidden():
    cube = ShownMesh(Mesh(solids.block(0, 0, 10, 10, 0, 10)), "#ff0000")
    wall = ShownMesh(Mesh(solids.block(0, -30, 200, 1, -80, 100)), "#0000ff")
    alone = render([cube], Viewpoint(30, 30), 200, 200)
    assert len(alone.lines) == 9
    assert set(np.unique(alone.owners)) == {-1, 0}
    behind = render([cube, wall._replace(faint=True)], Viewpoint(30, 30), 200, 200)
    assert (len(behind.lines), behind.spot_on(0)) == (0, None)


def step_words(config):
    kit = design(f"{PI_HUB_PODS}\n{config}")
    return " ".join(line for step in steps_of(kit) for line in step.lines) + tables.wiring(kit)


@pytest.mark.parametrize(("config", "lacks"), [("one_button = true", "FLIP"), ("pins.lamp = []", "LAMP")])
def test_no_step_asks_for_a_part_that_the_pods_lack(config, lacks):
    assert (lacks in step_words(""), lacks in step_words(config)) == (True, False)


def test_drawings_never_overwrite_somebody_s_own_files(command, monkeypatch):
    monkeypatch.setattr("slapkit.files.manual", lambda *_: b"")
    Path("README.md").write_text("mine")
    assert command("drawings", "--out", ".")[0] == 2
    assert Path("README.md").read_text() == "mine"


def test_an_earlier_kit_may_be_made_again_and_a_keyboard_cabinet_is_told_what_it_got(command):
    Path("README.md").write_text("Made by `slapstation drawings` from `cabinet.toml`. ![The box](box.svg)")
    Path("box.svg").write_text("old")
    Path("cabinet.toml").write_text(
        'seats = 2\ninput = "keyboard"\none_button = true\npins.lamp = []\nbox.dome_recess_mm = 0'
    )
    status, out, _ = command("drawings", "--out", ".")
    assert status == 0
    assert "do not fit this one: box.svg." in out
    assert Path("box.svg").read_text() == "old"
    told = 'suit its hub: set input = "gpio"; under [box], set wiring = "hub".'
    assert all(told in text for text in (out, Path("README.md").read_text(), words_of(Path("manual.pdf"))[1]))


def test_each_piece_s_name_is_on_solid_wood_and_big_enough_to_read():
    for piece in (piece for piece, _ in cutting.distinct_pieces(shipped("gpio-4").carcass.assembly.flats)):
        label = label_on(cutting.CutDrawing.of(piece.flat), piece.name, 14)
        (across, up), (left, bottom, *_) = label.extent, piece.flat.outline.bounds()
        words = piece.flat.frame.place(solids.block(left + label.x, bottom + label.y, across, up, 1, 2))
        assert (words - piece.solid).volume() < 0.01, piece.name
        assert label.size > 5, piece.name


def step_of(kit, title):
    return next(step for step in steps_of(kit) if step.title == title)


def texts_of(svg):
    return [body for tag, body, _ in svg.shapes if tag == "text"]


@pytest.mark.parametrize("config", ["seats = 4", 'screen.layout = "table"\nbox.sheet_mm = 12.7'], ids=named)
def test_a_piece_s_drawing_gives_the_same_size_as_its_title_and_no_ordinate_hides_a_line(config):
    for piece in design(config).carcass.assembly.flats:
        svg = drawings.pieces_drawing([(piece, 1)])
        assert {f"{side:g}" for side in piece.flat.size} <= set(texts_of(svg))
        tags = [tag for tag, *_ in svg.shapes if tag.startswith("poly")]
        assert tags[::-1].index("polyline") == len(cutting.CutDrawing.of(piece.flat).paths)
        assert {hole.job for hole in piece.flat.holes} & {"POWER", "SERVICE"} <= set(texts_of(svg))


@pytest.mark.parametrize(("name", "lead"), [("gpio-4", "the HDMI lead"), ("board-6", "low-voltage lead")])
def test_the_leads_that_go_into_a_cabinet_are_named_and_none_has_mains(name, lead):
    lines = step_of(shipped(name), "Fit the screen").lines
    assert lead in next(line for line in lines if "low slot" in line)
    assert any("No mains lead goes into the box" in line for line in lines)


HUB_CABINETS = [
    f'seats = {seats}\ninput = "{kind}"\n{form}box.wiring = "hub"\n{screen}'
    for kind in ("gpio", "pico")
    for form in ("", 'screen.layout = "table"\n')
    for seats, screen in [
        *((seats, "") for seats in range(2, 7)),
        (6, "box.screen_width_mm = 1000\nbox.screen_height_mm = 600"),
    ]
]


@pytest.mark.parametrize("config", HUB_CABINETS, ids=named)
def test_the_leads_reach_each_back_button_and_every_plug_has_room(config):
    kit = design(config)
    box = kit.carcass.assembly
    left, front, *_, top = box["Hub board"].solid.bounding_box()
    wood = solids.union(piece.solid for piece in box.flats)
    for name in BACK_BUTTONS:
        socket = kit.hub.socket(name)
        plug = np.array([left + socket.x, front + socket.y, top + 30])
        tabs = np.reshape(box[f"{name.capitalize()} button's switch"].solid.bounding_box(), (2, 3)).mean(
            axis=0
        )
        assert not wood.ray_cast(tuple(plug), tuple(tabs))
        assert np.abs(tabs - plug).sum() + 30 <= PAIR_MM + leads.extension_mm(kit)  # Laid square.
        if kit.circuit.on_board:
            to_pi, (x, y, *_) = kit.hub.socket(TO_PI), box["Raspberry Pi"].solid.bounding_box()
            pin = (x + raspberry_pi.HEADER_X - 25, y + raspberry_pi.HEADER_Y)  # The header's far end.
            assert dist(pin, (left + to_pi.x, front + to_pi.y)) + 2 * 30 <= leads.TO_PI_MM  # Up, and down.

    rooms = box.named(electronics.PLUG_ROOM)
    assert len(rooms) == 6 + 3 + 1 + kit.circuit.on_board  # The seats', the Pi's, the slot, and a Pico's.
    everything = solids.union(piece.solid for piece in box.pieces if piece not in rooms)
    assert (solids.union(room.solid for room in rooms) ^ everything).volume() < 1


def test_what_is_behind_a_clear_thing_shows_through():
    cube = ShownMesh(Mesh(solids.block(0, 0, 10, 10, 0, 10)), "#ff0000")
    pane = ShownMesh(Mesh(solids.block(0, -6, 30, 1, -10, 20)), "#ffffff")
    opaque, clear = (
        render([cube, pane._replace(clear=each)], Viewpoint(0, 0), 60, 60) for each in (False, True)
    )
    redness = [int(np.subtract(*each.image.getpixel((30, 30))[:2])) for each in (opaque, clear)]
    assert redness[0] == 0
    assert redness[1] > 100


def test_leaders_that_cross_swap_their_ends():
    assert paint.untangled([(1, 0), (10, 1)], [(0, 2), (0, 3)]) == [(0, 2), (0, 3)]
    assert paint.untangled([(1, 0), (10, 1)], [(0, 3), (0, 2)]) == [(0, 2), (0, 3)]


def test_no_line_breaks_between_a_number_and_its_colour():
    assert layout.paragraph("are 1 red, 2 green, on pin 9").text.split(" ")[1:] == [
        words.replace(" ", "\N{NO-BREAK SPACE}") for words in ("1 red,", "2 green,", "on", "pin 9")
    ]
