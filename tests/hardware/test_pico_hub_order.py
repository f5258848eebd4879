"""What goes to the board house, for the panel and the pod board: Gerbers, parts list and placements."""

import csv
import io
import re
import shutil
from cmath import rect
from functools import cache
from math import radians

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

from slapkit.hub import gerbers, kicad, pcb
from slapkit.hub.pico import order
from slapkit.hub.pico.files import order_files
from slapkit.hub.pico.hub import PICO
from support import kicad_library
from support.hub import HARDWARE, board_path, children, field, netlist, shipped
from support.tools import need, need_programs

pytestmark = pytest.mark.slow

REMAKE = "run `python -m slapkit.hub hardware`"
ORDERS = {"hub-pico": order.panel_order, "pod-board": order.pod_order}
each_board = pytest.mark.parametrize("name", ORDERS)
LAYERS = (
    "F_Cu.gtl",
    "B_Cu.gbl",
    "F_Mask.gts",
    "B_Mask.gbs",
    "F_SilkS.gto",
    "Edge_Cuts.gm1",
    "PTH.drl",
    "NPTH.drl",
)

# For each stock number: its value, KiCad's footprint for it, and what must be added to that footprint's
# angle to give JLCPCB's. The angles come from public boards that were fitted to JLCPCB's library.
STOCK = {
    "C25804": ("10kΩ", "Resistor_SMD", "R_0603_1608Metric", 0),
    "C22843": ("1.5kΩ", "Resistor_SMD", "R_0603_1608Metric", 0),
    "C23179": ("470Ω", "Resistor_SMD", "R_0603_1608Metric", 0),
    "C17917": ("150Ω", "Resistor_SMD", "R_1206_3216Metric", 0),
    "C14663": ("100nF", "Capacitor_SMD", "C_0603_1608Metric", 0),
    "C1671": ("47pF", "Capacitor_SMD", "C_0603_1608Metric", 0),
    "C7420333": ("BAT54S", "Package_TO_SOT_SMD", "SOT-23", 180),
    "C7420376": ("SRV05-4", "Package_TO_SOT_SMD", "SOT-23-6", 270),
    "C146353": ("TBD62783A", "Package_SO", "SOIC-18W_7.5x11.6mm_P1.27mm", 270),
    "C2905423": ("Pico", "Connector_PinSocket_2.54mm", "PinSocket_1x20_P2.54mm_Vertical", 270),
    "C158012": (None, "Connector_JST", "JST_XH_B2B-XH-A_1x02_P2.50mm_Vertical", 180),
    "C131339": (None, "Connector_JST", "JST_PH_B3B-PH-K_1x03_P2.00mm_Vertical", 180),
    # KiCad lacks this jack. Amphenol's, whose latch is on top too, has the same pins and pegs.
    "C385834": (None, "Connector_RJ", "RJ45_Amphenol_RJHSE5380", 180),
}


def rows(name, file):
    return list(csv.DictReader(io.StringIO((HARDWARE / name / file).read_text("utf-8"))))


def stock_numbers(name):
    return {
        each: row["LCSC Part #"] for row in rows(name, "bom.csv") for each in row["Designator"].split(",")
    }


def shipped_zip(name):
    return (HARDWARE / name / "gerbers.zip").read_bytes()


@cache
def render(name, zipped, layer):
    need_programs("reading the Gerbers back", "gerbv", "gerbv")
    png = gerbers.render(zipped, {layer: "#ffffff"}, "#000000", ORDERS[name]().size)
    return np.array(Image.open(io.BytesIO(png)).convert("L")).astype(int)


def pixel(image, at):
    column, row = ((mm + gerbers.MARGIN) * gerbers.PIXELS_A_MM for mm in (at.real, at.imag))
    return image[len(image) - 1 - int(row), int(column)]


def checked(name, folder, text):
    need(kicad.is_installed(), "the hub's copper checks", "sudo apt install --no-install-recommends kicad")
    shutil.copy(board_path(name).with_suffix(".kicad_pro"), folder)
    path = folder / board_path(name).name
    path.write_text(text, "utf-8")
    return kicad.check_and_plot(path, pour="filled_polygon" not in text)


def pads_of(footprint):
    """Each pad's number, place and size. Places are complex numbers, with y up. Shields are left out."""
    found = []
    for pad in children(footprint, "pad"):
        (x, y, *_), size = field(pad, "at"), field(pad, "drill" if children(pad, "drill") else "size")
        if pad[1] != "SH":
            found.append((int(pad[1] or 0), complex(x, -y), sorted(size)))
    return found


def pads_on_the_board(name):
    found = {}
    for footprint in children(shipped(name), "footprint"):
        x, y, *angle = field(footprint, "at")
        origin, turn = complex(x - pcb.LEFT, pcb.BOTTOM - y), rect(1, radians(sum(angle)))
        reference = next(text[2] for text in children(footprint, "fp_text") if str(text[1]) == "reference")
        found[reference] = [(number, origin + at * turn, size) for number, at, size in pads_of(footprint)]
    return found


def legs_as_placed(row, stock_number):
    """Where the board house would put a part's legs, going by KiCad's footprint and one placement."""
    _, library, name, correction = STOCK[stock_number]
    legs = pads_of(kicad_library.footprint(library, name))
    xs, ys = zip(*((at.real, at.imag) for number, at, _ in legs if number), strict=True)
    middle = complex(min(xs) + max(xs), min(ys) + max(ys)) / 2
    placed = complex(*(float(row[axis].removesuffix("mm")) for axis in ("Mid X", "Mid Y")))
    turn = rect(1, radians(float(row["Rotation"]) - correction))
    return [(number, placed + (at - middle) * turn, size) for number, at, size in legs]


def lands(legs, pads):
    """The second strip's pads are numbered from 21, as the Pico's pins are."""
    return len(legs) == len(pads) and all(
        any(
            number % 20 == pad % 20 and abs(at - there) < 0.03 and size == pytest.approx(room, abs=0.03)
            for pad, there, room in pads
        )
        for number, at, size in legs
    )


@each_board
@pytest.mark.parametrize("source", ["KiCad file", "description"])
def test_kicad_finds_no_fault_and_plots_the_shipped_gerbers(name, source, tmp_path):
    art = ORDERS[name]().art
    text = pcb.artwork_file(art) if source == "description" else board_path(name).read_text("utf-8")
    result = checked(name, tmp_path, text)
    assert result.is_clean, result.report
    for layer in LAYERS:
        difference = render(name, result.gerbers, layer) - render(name, shipped_zip(name), layer)
        assert np.abs(difference).max() < 100, f"{layer}: {REMAKE}"


def test_kicad_notices_a_track_that_goes_to_the_wrong_pin(tmp_path):
    art = order.pod_order().art
    astray = art.laid[0]._replace(start=art.placed[0].pad_at(4), end=art.placed[0].pad_at(6))
    report = checked(
        "pod-board", tmp_path, pcb.artwork_file(art._replace(laid=[astray, *art.laid[1:]]))
    ).report
    assert "[unconnected_items]" in report
    assert "[clearance]" in report


@each_board
def test_the_other_shipped_files_are_fresh(name):
    for file, text in order_files(ORDERS[name]()).items():
        assert (HARDWARE / name / file).read_text("utf-8") == text, f"{file}: {REMAKE}"


@each_board
def test_every_part_is_bought_once_by_the_number_for_its_value_and_placed_once(name):
    parts = netlist(shipped(name))
    bought = [each for row in rows(name, "bom.csv") for each in row["Designator"].split(",")]
    assert (
        sorted(bought) == sorted(row["Designator"] for row in rows(name, "placements.csv")) == sorted(parts)
    )
    for reference, number in stock_numbers(name).items():
        assert STOCK[number][0] in (None, parts[reference].value)


@each_board
def test_each_placement_puts_every_leg_on_its_own_pad_and_no_other_rotation_does(name):
    pads, numbers = pads_on_the_board(name), stock_numbers(name)
    for row in rows(name, "placements.csv"):
        reference = row["Designator"]
        turned = (row | {"Rotation": float(row["Rotation"]) + by} for by in (0, 90, 180, 270))
        landings = [lands(legs_as_placed(each, numbers[reference]), pads[reference]) for each in turned]
        assert (row["Layer"], landings) == ("Top", [True, False, False, False]), reference


@each_board
def test_the_gerbers_have_paste_or_a_hole_under_every_placed_leg(name):
    numbers = stock_numbers(name)
    for row in rows(name, "placements.csv"):
        for number, at, size in legs_as_placed(row, numbers[row["Designator"]]):
            layer = "F_Paste.gtp" if len(size) == 2 else "PTH.drl" if number else "NPTH.drl"
            assert pixel(render(name, shipped_zip(name), layer), at) > 127, row


def test_the_panel_is_one_piece_within_100_mm_and_only_its_tabs_hold_the_pod_boards():
    edges = render("hub-pico", shipped_zip("hub-pico"), "Edge_Cuts.gm1") > 30
    size = [np.ptp(pixels) / gerbers.PIXELS_A_MM for pixels in np.nonzero(edges)]
    assert size == pytest.approx([100, 100], abs=0.2)

    def pieces(cuts):
        regions, _ = ndimage.label(~cuts)
        jacks = (pads_on_the_board("hub-pico")[jack] for jack in ("J1", "J11", "J21", "J31"))
        return {pixel(regions, at) for pads in jacks for number, at, _ in pads if number == 1} - {
            regions[0, 0]
        }

    holes = render("hub-pico", shipped_zip("hub-pico"), "NPTH.drl") > 30
    assert (len(pieces(edges)), len(pieces(edges | ndimage.binary_dilation(holes, iterations=8)))) == (1, 4)


def test_the_smallest_order_leaves_nothing_to_solder_for_six_seats_and_its_price_counts_every_joint():
    panels = order.panel_order()
    values = [part.value for part in netlist(shipped("hub-pico")).values()]
    assert (PICO.solder_joints, panels.assembled * values.count("LEAD")) == (0, 6)
    kinds = [
        str(pad[2]) for part in children(shipped("hub-pico"), "footprint") for pad in children(part, "pad")
    ]
    bill = dict(panels.charges)
    assert f"{2 * kinds.count('smd')} joints by machine" in bill
    assert f"Hand soldering, and its {2 * kinds.count('thru_hole')} joints" in bill
    pico_and_cable = 5 + 2.95
    assert PICO.dollars == pytest.approx(sum(bill.values()) + panels.postage + pico_and_cable)


@pytest.mark.parametrize(("seats", "boards", "assembled"), [(2, 5, 5), (5, 5, 5), (6, 10, 6)])
def test_an_order_for_pod_boards_asks_for_enough_and_pays_for_them(seats, boards, assembled):
    pods = order.pod_order(seats)
    steps = " ".join(pods.steps)
    assert re.findall(r"(\d+) boards", steps) == [str(boards)]
    assert f"a quantity of {assembled}." in steps
    assert dict(pods.charges)[f"{boards} bare boards, lead-free"] == pytest.approx(0.64 * boards)
