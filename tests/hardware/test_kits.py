"""The parts list, wiring table, cutting files and software must all tell the same story."""

import csv
import io
import re
from itertools import combinations, product
from math import dist, pi

import ezdxf
import pytest
from gpiozero.pins.mock import MockFactory

from slapkit import cutting
from slapkit.hub.pico.pod import POD_BOARD
from slapstation.config import parse_settings
from slapstation.service import wires as wire_names
from slapstation.testing import VirtualCabinet
from support.kits import design, kit, named

pytestmark = pytest.mark.slow

LAYOUTS = ("", 'screen.layout = "table"\n')
CABINETS = [
    f'seats = {seats}\ninput = "gpio"\nbox.wiring = "hub"\n{layout}'
    for seats, layout in product(range(2, 7), LAYOUTS)
]
PODS = 'seats = 4\nbox.form = "pods"'
HUB_CABINET = 'seats = 4\ninput = "serial"\nbox.wiring = "hub"'
ODD = ['seats = 2\none_button = true\npins = {slap = [3, "BOARD12"], lamp = []}\nbox.dome_recess_mm = 0\n']


def wiring_rows(config):
    """The GPIO and the header pin of each button and lamp in the wiring table."""
    rows = re.findall(r"(?m)^\| (\w+) \|.* GPIO (\d+) \(\D+(\d+)\) \|$", kit(config)["wiring.md"])
    return {name: (int(gpio), int(pin)) for name, gpio, pin in rows}


@pytest.mark.parametrize("config", CABINETS + ODD, ids=named)
def test_the_lists_agree_on_every_quantity(config):
    settings, files, wires = parse_settings(config), kit(config), wiring_rows(config)
    counts = {job: sum(name.startswith(job) for name in wires) for job in ("SLAP", "FLIP", "LAMP")}
    assert counts == {
        "SLAP": settings.seats,
        "FLIP": settings.seats * (not settings.one_button),
        "LAMP": len(settings.lamp_pins),
    }
    listed = {row["part"]: int(row["quantity"]) for row in csv.DictReader(io.StringIO(files["parts.csv"]))}
    domes = sum(count for part, count in listed.items() if part.startswith("SLAP dome"))
    assert (domes, listed.get("FLIP button", 0)) == (counts["SLAP"], counts["FLIP"])
    at_back = len(wires) - sum(counts.values())
    assert listed["Power and service buttons"] == listed["Extension for a wire pair"] == at_back == 2
    assert listed["Wire pair, narrow spades"] == counts["SLAP"] + counts["FLIP"] + at_back
    assert listed["Wire pair, wide spades"] == listed["Lead"] == settings.seats
    assert all(f"| {part} | {count} |" in files["parts.md"] for part, count in listed.items())
    assert len(set(wires.values())) == len(wires)


@pytest.mark.parametrize("config", CABINETS[::2], ids=named)
def test_a_cabinet_wired_by_the_table_works(config):
    header, rows = MockFactory().board_info.headers["J8"].pins, wiring_rows(config)
    assert len(rows) == 3 * parse_settings(config).seats + 2
    with VirtualCabinet(config) as cabinet:
        for name, (gpio, pin) in rows.items():
            assert header[pin].name == f"GPIO{gpio}"
            if name[:4] in ("SLAP", "FLIP", "SERV"):
                cabinet.drive(f"BOARD{pin}", True)
                cabinet.wait(60_000_000)
                seen = {
                    f"{button.upper()}{seat}" for seat, button in cabinet.inside.cabinet.source.poll().down
                }
                cabinet.drive(gpio, False)
                cabinet.wait(100_000_000)
                assert seen == {name} or (name, cabinet.scene) == ("SERVICE", "service")
            elif name.startswith("LAMP"):
                cabinet.inside.settle()
                cabinet.inside.lamps.light({int(name[4])})
                assert cabinet.is_high(f"BOARD{pin}")


@pytest.mark.parametrize(("kind", "hub"), [("gpio", "hub-pi"), ("pico", "hub-pico")])
def test_settings_for_wiring_by_hand_make_a_kit_with_a_hub_and_say_what_to_change(kind, hub):
    by_hand = design(f'seats = 2\ninput = "{kind}"')
    assert by_hand.hub.name == hub
    assert by_hand.warnings == [
        'When this kit is built, change cabinet.toml to suit its hub: under [box], set wiring = "hub".'
    ]


def area_of(points):
    following = [*points[1:], points[0]]
    return sum(a[0] * b[1] - a[1] * b[0] for a, b in zip(points, following, strict=True)) / 2


@pytest.mark.parametrize("config", [*CABINETS[4:6], *ODD], ids=named)
def test_the_sheets_files_cut_out_the_model_s_pieces_and_none_overlaps_another(config):
    for name, (sheet, _) in cutting.sheets(design(config)).items():
        document = ezdxf.read(io.StringIO(kit(config)[f"{name}.dxf"]))
        assert (document.units, document.audit().has_errors) == (ezdxf.units.MM, False)
        circles = document.modelspace().query("CIRCLE")
        outlines = [line.get_points("xy") for line in document.modelspace().query('LWPOLYLINE[layer=="CUT"]')]
        area = sum(map(area_of, outlines)) - sum(pi * circle.dxf.radius**2 for circle in circles)
        volume = sum(placed.piece.solid.volume() for placed in sheet.placed)
        assert area * sheet.thickness == pytest.approx(volume, rel=1e-3)
        assert kit(config)[f"{name}.svg"].count("<circle") == len(circles)

        boxes = []
        for points in (points for points in outlines if area_of(points) > 0):
            xs, ys = zip(*points, strict=True)
            boxes.append((min(xs), min(ys), max(xs), max(ys)))
        assert len(boxes) == len(sheet.placed)
        assert all(min(box) >= 0 and box[2] <= sheet.width and box[3] <= sheet.height for box in boxes)
        for a, b in combinations(boxes, 2):
            assert max(a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3]) >= 3.8


@pytest.mark.parametrize("config", CABINETS + ODD, ids=named)
def test_the_panel_has_a_hole_for_each_button_with_wood_between_them(config):
    circles = ezdxf.read(io.StringIO(kit(config)["panel.dxf"])).modelspace().query("CIRCLE")
    holes = [(c.dxf.center.x, c.dxf.center.y, c.dxf.radius) for c in circles]
    buttons = [hole for hole in holes if hole[2] > 5]
    holes = [hole for hole in holes if hole[2] != 4]  # A peg's notch is part of its dome's hole.
    assert len(buttons) == len(parse_settings(config).switches)
    assert all(dist(a[:2], b[:2]) - a[2] - b[2] >= 25 for a in buttons for b in holes if a != b)


@pytest.mark.parametrize("config", [HUB_CABINET, PODS], ids=named)
def test_the_doctor_and_the_wiring_table_name_the_pod_board_s_own_sockets(config):
    printed = {placed.marking for placed in POD_BOARD.placed}
    for job in ("SLAP", "FLIP", "LAMP"):
        said = wire_names.describe(parse_settings(config), job.lower(), 3)
        assert re.search(rf"{job} on (its|a) pod board", said)
        assert (job in printed, f"| {job} |" in kit(config)["wiring.md"]) == (True, True)


@pytest.mark.parametrize("config", [HUB_CABINET, PODS], ids=named)
def test_a_seat_s_lead_stays_whole_and_ends_at_a_pod_board(config):
    assert design(config).assemblies[0].bought["Pod board"] == 4
    assert ("| Assembled pod boards |" in kit(config)["parts.md"]) == (design(config).hub.controller == "Pi")


@pytest.mark.parametrize(("paper", "points"), [("a4", "841.8898 595.2756"), ("letter", "792 612")])
def test_the_template_is_drawn_in_millimetres_on_its_own_paper(paper, points):
    pdf = kit(CABINETS[0])[f"template-{paper}.pdf"]
    assert f"/MediaBox [ 0 0 {points} ]" in pdf
    assert "2.834646 0 0 2.834646" in pdf
    assert "160 12 m 260 12 l" in pdf


@pytest.mark.parametrize(
    ("line", "key"),
    [("active_high = true", "active_high"), ("slap = [3, 4]", "slap"), ("service = 4", "service")],
)
def test_pins_that_the_hub_lacks_are_named_and_the_table_gives_the_hub_s_own(line, key):
    config = f"{CABINETS[0]}pins.{line}"
    assert f"suit its hub: under [pins], delete {key}." in kit(config)["README.md"]
    assert wiring_rows(config) == wiring_rows(CABINETS[0])
    assert "suit its hub" not in kit(CABINETS[0])["README.md"]
