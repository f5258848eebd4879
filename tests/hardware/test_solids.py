"""Every form, as solids: nothing clashes, every screw holds and can be reached, and every seat is fair."""

import random
from copy import copy
from itertools import combinations, product
from math import atan2, degrees, dist

import pytest

from slapkit import cutting, parts
from slapkit.design import Design
from slapkit.manual.book import chapters_of
from slapkit.model import fixings, inspection, solids, switch
from slapkit.model.assembly import Assembly, BuildStage, FlatShape, Keepout, Piece
from slapkit.model.floor_plan import FloorPlan
from slapkit.model.solids import DOWN, UP, Frame
from slapstation.base.errors import UserError
from slapstation.config import parse_settings
from slapstation.screen.layout import table_top
from support.kits import design, named

pytestmark = pytest.mark.slow

SEATS = range(2, 7)
FORMS = {
    "upright": "",
    "table": 'screen.layout = "table"\n',
    "upright hub": 'box.wiring = "hub"\n',
    "table hub": 'screen.layout = "table"\nbox.wiring = "hub"\n',
    "pods": 'box.form = "pods"\n',
}
EVERY = [
    f'seats = {seats}\ninput = "{kind}"\n{form}'
    for seats, kind, form in product(SEATS, ("gpio", "pico"), FORMS.values())
    if (kind == "gpio" or "box" in form) and (seats == 6 or "pods" not in form)
]
SIZES = [
    "box = {sheet_mm = 25, screen_width_mm = 165, screen_height_mm = 105}",
    "box = {sheet_mm = 12, screen_width_mm = 1000, screen_height_mm = 600, screen_depth_mm = 150}",
    "box = {dome_mm = 60, dome_recess_mm = 0, flip_mm = 65, flip_hole_mm = 60, vesa_drop_mm = 60}",
    "box = {dome_mm = 130, dome_recess_mm = 125, dome_body_mm = 40, dome_depth_mm = 150, vesa_mm = 200}",
]
PODS = 'seats = 4\ninput = "pico"\nbox.form = "pods"'


def middle(piece):
    box = piece.solid.bounding_box()
    return tuple((box[axis] + box[axis + 3]) / 2 for axis in range(3))


@pytest.mark.parametrize("config", EVERY, ids=named)
def test_nothing_clashes_and_every_screw_holds_and_can_be_reached(config):
    assert [inspection.faults(assembly) for assembly in design(config).assemblies] in ([[]], [[], []])


@pytest.mark.parametrize(
    "config",
    [
        *(f"seats = 5\n{FORMS[form]}{sizes}" for form in ("upright", "table") for sizes in SIZES),
        *(f'seats = 5\ninput = "pico"\n{FORMS["table"]}{sizes[:-1]}, wiring = "hub"}}' for sizes in SIZES),
        PODS + "\none_button = true",
        PODS + "\nbox.dome_mm = 100\nbox.dome_body_mm = 25\nbox.flip_depth_mm = 80",
        PODS + "\nbox.dome_mm = 60\nbox.dome_recess_mm = 0\nbox.dome_depth_mm = 53",
        PODS + "\none_button = true\nbox.dome_mm = 44\nbox.dome_recess_mm = 0\nbox.dome_depth_mm = 40",
        "seats = 3\nbox = {dome_mm = 44, dome_recess_mm = 0, flip_mm = 20, flip_hole_mm = 16}",
    ],
    ids=named,
)
def test_the_same_holds_at_other_sizes(config):
    assert [fault for assembly in design(config).assemblies for fault in inspection.faults(assembly)] == []


class TestTheChecksCanFail:
    @staticmethod
    def two_boards(length):
        bench = Assembly("Bench", [BuildStage("first"), BuildStage("second")])
        lower, upper = (
            bench.add(
                Piece(
                    name,
                    FlatShape(solids.rectangle(0, 0, 99, 99), 18, "plywood", Frame((0, 0, z))),
                    "",
                    "first",
                )
            )
            for name, z in (("Wall", 0), ("Mast", 18))
        )
        bench.screw(fixings.WOOD_SCREW.longest(length), (50, 50, 36), DOWN, 18, [upper], lower, "first")
        return bench

    @pytest.mark.parametrize(
        ("length", "faults"),
        [
            (30, []),
            (40, ["Wood screw 4 × 40 comes through Wall"]),
            (20, ["Wood screw 4 × 20 has only 2 mm in Wall"]),
        ],
    )
    def test_a_screw_of_the_wrong_length(self, length, faults):
        assert inspection.faults(self.two_boards(length)) == faults

    @pytest.mark.parametrize(
        ("stage", "faults"), [("second", []), ("first", ["Wood screw 4 × 30 cannot be reached past Screen"])]
    )
    def test_a_screw_under_a_screen_that_is_already_fitted(self, stage, faults):
        bench = self.two_boards(30)
        bench.add(Piece("Screen", solids.block(50, 50, 200, 50, 136, 400), "", stage))
        assert inspection.faults(bench) == faults

    def test_two_things_in_one_place(self):
        bench = self.two_boards(30)
        bench.add(Piece("Speaker", solids.block(0, 0, 20, 20, 35.5, 60), "", "second"))
        assert inspection.faults(bench) == ["Mast hits Speaker"]

    def test_a_pod_with_no_room_for_a_spade(self):
        pod = copy(design(PODS).pod)
        for spades, button in zip(pod.named("Spades"), ("SLAP dome", "FLIP button"), strict=True):
            _, _, low, _, tip, high = spades.solid.bounding_box()
            for y, hit in (
                (tip - 2, ["Spades hits Rib"]),
                (tip + 3, []),
            ):  # Then only its wire is in the way.
                rib = Piece("Rib", solids.block(middle(spades)[0], y, 30, 2, low, high), "", "shell")
                pod.pieces = [*design(PODS).pod.pieces, rib]
                assert inspection.faults(pod) == [*hit, f"Rib leaves no room for the {button}'s spades"]

    @pytest.mark.parametrize("button", ["SLAP dome", "FLIP button", "Service button"])
    def test_a_cabinet_with_no_room_for_a_spade_that_points_another_way(self, button):
        box = copy(design('seats = 2\ninput = "gpio"\n').carcass.assembly)
        beside = solids.moved(middle(box[f"{button}'s tabs"]), (1, 0, 0), -35)
        box.pieces = [
            *box.pieces,
            Piece("Batten", solids.block(0, 0, 4, 4, -2, 2).translate(beside), "", "frame"),
        ]
        assert inspection.faults(box) == [f"Batten leaves no room for the {button}'s spades"]

    def test_two_buttons_whose_spades_can_meet(self):
        bench, room = Assembly("Bench", []), switch.room(False, switch.ANY_WAY)
        bench.add(Piece("Panel", solids.block(0, 0, 300, 300, 60, 78), "", ""))
        bench.keepouts = [Keepout("these", room), Keepout("those", room.translate((70, 0, 0)))]
        assert inspection.faults(bench) == ["these can meet those"]


@pytest.mark.parametrize("seats", SEATS)
def test_upright_seats_have_a_good_view_and_shoulder_room_or_the_kit_says_so(seats):
    kit = design(f'seats = {seats}\ninput = "gpio"\n')
    box = kit.carcass.assembly
    face_x, face_y, _ = middle(box["Screen's face"])
    eyes = []
    for dome in box.named("SLAP dome"):  # Walk from each dome, away from the screen, to the panel's edge.
        x, y, _ = middle(dome)
        far = (3 * x - 2 * face_x, 3 * y - 2 * face_y, middle(box["Panel"])[2])
        edge = box["Panel"].solid.ray_cast((x, y, far[2]), far)[-1].position
        assert dist(edge[:2], (x, y)) == pytest.approx(110, abs=0.5)
        eyes.append((x + (edge[0] - x) * 260 / 110, y + (edge[1] - y) * 260 / 110))
    assert eyes == sorted(eyes)
    assert min(dist(*pair) for pair in combinations(eyes, 2)) >= 460
    widest = max(abs(degrees(atan2(x - face_x, face_y - y))) for x, y in eyes)
    assert (widest <= 45) == (seats <= 4)
    assert any(f"{widest:.0f}° off" in words and "pods" in words for words in kit.warnings) == (seats > 4)
    assert min(dome.solid.min_gap(box["Screen"].solid, 200) for dome in box.named("SLAP dome")) >= 150


@pytest.mark.parametrize("seats", SEATS)
def test_on_a_table_top_each_dome_is_nearest_to_its_own_plate_on_the_screen(seats):
    plan = FloorPlan(parse_settings(f"seats = {seats}\n{FORMS['table']}"))
    plates = {
        seat: ((spot.x / 1600 - 0.5) * 545, (0.5 - spot.y / 900) * 325)
        for seat, spot in table_top(seats).plates.items()
    }
    assert [min(plates, key=lambda n: dist(plates[n], seat.dome)) for seat in plan.seats] == list(plates)


@pytest.mark.parametrize("seats", SEATS)
def test_a_table_top_is_flush_and_nobody_stands_at_a_button_a_vent_or_a_lead(seats):
    kit = design(f'seats = {seats}\ninput = "gpio"\n{FORMS["table"]}')
    box, top = kit.carcass.assembly, kit.carcass.top
    proud = {piece.name for piece in box.pieces if piece.solid.bounding_box()[5] > top + 0.01}
    assert proud == {"SLAP dome", "SLAP dome's cap", "FLIP button"}
    assert box["Guard"].solid.bounding_box()[5] == pytest.approx(top)

    people = [
        seat.edge.frame(0, 0).place(solids.block(seat.along, 80, 460, 160, 0, 300)) for seat in kit.plan.seats
    ]
    assert all((a ^ b).volume() < 1 for a, b in combinations(people, 2))
    openings = 0
    for wall in kit.carcass.walls.values():
        flat = wall.flat
        holes = flat.frame.place(flat.outline.hull().extrude(flat.thickness)) - wall.solid
        for hole in (hole for hole in holes.decompose() if hole.volume() > 100):
            in_front = (hole + hole.translate(solids.scaled(flat.frame.z, 250))).hull()
            assert all((in_front ^ person).is_empty() for person in people), wall.name
            openings += 1
    assert openings == 4 + 2 + 1  # Handles, buttons, and the leads' slot.


@pytest.mark.parametrize("form", ["upright", "table"])
def test_the_screen_is_bolted_on_and_the_panel_lifts_off_past_it(form):
    box = design(f'seats = 4\ninput = "gpio"\n{FORMS[form]}').carcass.assembly
    bolts = [screw.frame.origin for screw in box.screws if screw.into is box["Screen"]]
    assert sorted(round(dist(a, b)) for a, b in combinations(bolts, 2)) == [100] * 4 + [141] * 2
    lifted = solids.union(p.solid for p in box.pieces_at("buttons")).translate(solids.scaled(UP, 90))
    fixed = solids.union(p.solid for p in box.pieces_at("screen") if p.stage != "feet")
    assert (lifted ^ fixed).volume() < 1
    assert lifted.bounding_box()[2] > box["Back wall"].solid.bounding_box()[5]


@pytest.mark.parametrize(("body", "rings"), [(17, 0), (18, 0), (19, 1), (31, 3)])
def test_a_dome_whose_body_is_deeper_than_the_panel_gets_spacers_and_its_rim_still_rests(body, rings):
    kit = design(f"seats = 2\nbox.dome_body_mm = {body}")
    box = kit.carcass.assembly
    assert len(box.named("Dome spacer")) == 2 * rings
    assert inspection.faults(box) == []
    assert (box["SLAP dome"].solid.translate((0, 0, -0.1)) ^ box["Panel"].solid).volume() > 100


@pytest.mark.parametrize(
    ("config", "advice"),
    [
        ("box.dome_mm = 60", "set dome_recess_mm to 56 or less, or to 0"),
        ("box = {dome_mm = 50, dome_recess_mm = 0, dome_hole_mm = 48}", "set dome_hole_mm to 46 or less"),
        ("box.dome_recess_mm = 20", "widen dome_recess_mm"),
        ("box.flip_mm = 28", "set flip_hole_mm to 26 or less"),
    ],
)
def test_what_cannot_be_built_is_refused_with_the_setting_to_change(config, advice):
    with pytest.raises(UserError, match=advice):
        Design(parse_settings(config))


FIRST_RELEASE = {
    "sheet_mm": (12, 25), "screen_width_mm": (150, 1000), "screen_height_mm": (90, 600),
    "screen_depth_mm": (5, 150), "dome_mm": (40, 130), "dome_depth_mm": (20, 150), "flip_mm": (15, 65),
}  # fmt: skip


@pytest.mark.parametrize("seed", range(30))
def test_any_sizes_that_the_first_release_drew_still_make_a_kit(seed):
    """It refused any button that would fall through its hole. Everything else in its ranges is tried."""
    dice = random.Random(seed)

    def within(low, high):
        return dice.choice([low, high, round(dice.uniform(low, high), 1)])

    size = {name: within(*limits) for name, limits in FIRST_RELEASE.items()}
    widest = min(125, size["dome_mm"] - 4.01)
    size["dome_hole_mm"] = within(15, min(60, widest - 1))
    size["dome_recess_mm"] = dice.choice([0, within(size["dome_hole_mm"] + 0.1, widest)])
    size["flip_hole_mm"] = within(10, min(60, size["flip_mm"] - 2.01))
    kind = dice.choice(["gpio", "serial", "keyboard"])
    config = f"seats = {2 + seed % 5}\n" + FORMS[("upright", "table")[seed % 2]]
    config += f'input = "{kind}"\n' + 'box.wiring = "hub"\n' * (kind == "serial")
    config += f"one_button = {dice.choice(['true', 'false'])}\n"
    kit = Design(parse_settings(config + "".join(f"box.{name} = {value}\n" for name, value in size.items())))
    placed = [each.piece for sheet, _ in cutting.sheets(kit).values() for each in sheet.placed]
    assert sorted(map(id, placed)) == sorted(map(id, kit.carcass.assembly.flats))
    assert parts.cost(kit) > 0
    if seed < 4:
        assert all(chapters_of(kit).values())


@pytest.mark.parametrize("seed", range(8))
def test_pods_of_any_size_make_a_kit_that_is_sound_or_says_what_is_wrong(seed):
    dice = random.Random(seed)
    limits = {
        "dome_mm": (40, 130),
        "dome_depth_mm": (20, 150),
        "flip_mm": (15, 65),
        "flip_depth_mm": (20, 100),
    }
    size = {name: dice.choice([low, high, dice.randint(low, high)]) for name, (low, high) in limits.items()}
    size |= {"dome_recess_mm": dice.choice([0, size["dome_mm"] - 10]), "flip_hole_mm": size["flip_mm"] - 5}
    kit = Design(parse_settings(PODS + "".join(f"\nbox.{name} = {value}" for name, value in size.items())))
    assert [
        words for words in kit.warnings if "180 mm bed" not in words and "by calculation" not in words
    ] == []
    assert "an estimate" in parts.summary(kit)
