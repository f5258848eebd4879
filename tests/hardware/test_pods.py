"""Pods: they stay put, take a hard slap, print from one spool, and need nothing soldered."""

import io
from copy import copy
from dataclasses import replace
from math import hypot
from pathlib import Path

import pytest
import trimesh

from slapkit import parts, printing
from slapkit.design import Design
from slapkit.model import boards, holding, inspection, solids, strength
from slapkit.model.assembly import Assembly, Piece
from slapkit.model.solids import Frame
from slapkit.printing import slicer
from slapkit.printing.stl import stl
from slapstation.config import load_settings
from support.kits import design, named
from support.manual import section
from support.tools import need_programs

pytestmark = pytest.mark.slow

HARDWARE = Path(__file__).parents[2] / "hardware"
PODS, ON_A_PI = (f'seats = 4\ninput = "{kind}"\nbox.form = "pods"' for kind in ("pico", "gpio"))
TIPS, SLIDES = (f"a slap of 100 N at 45° {verb} it" for verb in ("tips", "slides"))


def without(assembly, stage):
    rest = copy(assembly)
    rest.pieces = [piece for piece in assembly.pieces if piece.stage != stage]
    return rest


def test_the_pods_that_are_tested_here_are_the_shipped_ones():
    shipped, tested = Design(load_settings(HARDWARE / "pods-4/cabinet.toml")), design(PODS)
    assert (shipped.size, shipped.hub, shipped.settings.switches) == (
        tested.size,
        tested.hub,
        tested.settings.switches,
    )
    assert tested.warnings == []


class TestStayingPut:
    @pytest.mark.parametrize("config", [PODS, PODS + "\none_button = true"], ids=named)
    def test_a_clamped_pod_neither_tips_nor_slides(self, config):
        assert (holding.SLAP_NEWTONS, holding.SLAP_SLANT, holding.FRICTION) == (100, 45, 0.6)
        assert list(holding.faults(design(config).pod)) == []

    def test_without_its_clamp_it_does_both(self):
        assert list(holding.faults(without(design(PODS).pod, "clamp"))) == [TIPS, SLIDES]

    @pytest.mark.parametrize(("newtons", "faults"), [(0, [TIPS, SLIDES]), (500, [SLIDES])])
    def test_a_slack_clamp_is_not_enough(self, newtons, faults):
        assert list(holding.faults(design(PODS).pod, newtons)) == faults

    def test_the_forces_agree_with_a_case_worked_by_hand(self):
        """A point 100 mm above a clamp, which is between two pads 60 mm apart, in a square of 100 mm."""
        bench = Assembly("Bench", [])
        for x, y in ((-30, 0), (30, 0), (-50, -50), (50, -50), (-50, 50), (50, 50)):
            bench.add(Piece("Rubber pad", solids.block(x, y, 2, 2, 0, 2), "", ""))
        for name, top in (("Pod shell", 99), ("SLAP dome", 100), ("G-clamp's screw", 10)):
            bench.add(Piece(name, solids.block(0, 0, 0.002, 0.002, 5, top), "", ""))
        tipping = 70.71 * (100 - 50) / 50
        assert holding.clamp_forces(bench) == pytest.approx((tipping, tipping + 70.71 / 0.6), rel=1e-3)

        bench["SLAP dome"].solid = bench["SLAP dome"].solid.translate((0, 45, 0))
        pushed_sideways = tipping + 2 * hypot(70.71 / 2, 70.71 * 45 / 60) / 0.6
        assert holding.clamp_forces(bench).against_both > pushed_sideways

    def test_the_clamp_bears_on_the_seat_and_the_table_and_is_in_the_price(self):
        pod = design(PODS).pod
        for clamp, towards, held in (("G-clamp", -0.1, "Pod base"), ("G-clamp's screw", 0.1, "Table")):
            assert (pod[clamp].solid.translate((0, 0, towards)) ^ pod[held].solid).volume() > 20
        (clamps,) = (part for part in parts.sections(design(PODS))[parts.BOX] if part.name == "G-clamp")
        assert (clamps.quantity, clamps.dollars > 0) == (4, True)


class TestStrength:
    def test_every_way_of_breaking_has_a_margin_of_two_and_the_manual_says_so(self):
        stated, kit = section("docs/reference/measurements.md", "The pods"), design(PODS)
        for part, load, limit, unit in (checks := strength.checks(kit.pod_plan)):
            assert f"| {part} | {load:.0f} {unit} | {limit:.0f} {unit} | {limit / load:.1f} |" in stated
        assert min(check.margin for check in checks) >= 2
        assert all(f"{round(newtons, -1):.0f} N" in stated for newtons in holding.clamp_forces(kit.pod))

    def test_a_thin_top_is_found_out(self):
        plan = copy(design(PODS).pod_plan)
        plan.top = 1.6
        assert strength.faults(plan) == ["the top bends under the dome, with a margin of only 1.1"]

    def test_the_solids_are_as_thick_as_the_calculation_takes_them(self):
        kit = design(PODS)
        plan, (flip_x, flip_y) = kit.pod_plan, kit.pod_plan.flip

        def thickness(piece, x, y):
            top, bottom, *_ = kit.pod[piece].solid.ray_cast((x, y, 100), (x, y, -1))
            return top.position[2] - bottom.position[2]

        assert thickness("Pod shell", -30.1, 0.1) == pytest.approx(plan.top)
        assert thickness("Pod shell", flip_x + 0.1, flip_y + 20) == pytest.approx(4.4)
        assert thickness("Pod base", 0.1, plan.clamp[1] + 0.1) == pytest.approx(13)


class TestPrinting:
    @pytest.mark.parametrize("config", [PODS, ON_A_PI], ids=named)
    def test_the_stored_figures_are_for_these_very_solids(self, config):
        assert design(config).print_figures.sliced, "run `python -m slapkit.printing`"

    def test_no_figures_are_stored_for_a_solid_that_no_kit_has(self):
        pieces = [p for config in (PODS, ON_A_PI) for each in design(config).assemblies for p in each.printed]
        assert set(printing.stored()) == set(map(printing.fingerprint, pieces))

    def test_four_pods_take_one_spool_with_some_to_spare_and_at_most_50_hours(self):
        grams, hours, _ = design(PODS).print_figures
        filament = parts.sections(design(PODS))[parts.BOX][0]
        assert (grams <= 850, hours <= 50, filament.quantity > 1.1 * grams, filament.packs) == (
            True,
            True,
            True,
            1,
        )

    def test_the_slicer_still_gives_the_stored_figures(self):
        need_programs("the slicer's tests need PrusaSlicer", "prusa-slicer", slicer.PROGRAM)
        piece = design(PODS).case["Hub base"]
        assert slicer.slice_piece(piece)[0] == pytest.approx(printing.figures(piece), rel=0.05)

    def test_a_changed_solid_or_setting_gets_an_estimate_that_says_so(self, monkeypatch):
        shell = design(PODS).pod["Pod shell"]
        grams, hours, _ = printing.figures(shell)
        dented = replace(shell, shape=shell.solid - solids.block(0, -60, 80, 1, 55, 57))
        assert printing.figures(dented) == pytest.approx((grams, hours, False), rel=0.1)
        assert "an estimate" in parts.summary(design(PODS + "\none_button = true"))
        assert "estimate" not in parts.summary(design(PODS))
        monkeypatch.setitem(printing.CHANGES, "perimeters", "2")
        assert not printing.figures(shell).sliced

    @pytest.mark.parametrize("config", [PODS, ON_A_PI], ids=named)
    def test_another_program_reads_each_stl_as_one_closed_body_on_a_180_mm_bed(self, config):
        printed = [piece for assembly in design(config).assemblies for piece in assembly.printed]
        assert len(printed) == 4
        for piece in printed:
            mesh = trimesh.load(io.BytesIO(stl(piece)), "stl")
            assert (mesh.is_volume, mesh.body_count) == (True, 1), piece.name
            assert mesh.volume == pytest.approx(piece.solid.volume(), rel=1e-3)
            assert mesh.bounds[0] == pytest.approx([0, 0, 0], abs=0.01)
            assert max(mesh.extents) <= 170  # This leaves room for a skirt.

    def test_a_shell_that_is_the_wrong_way_up_too_big_or_in_two_is_found_out(self):
        shell = design(PODS).pod["Pod shell"]
        for change, fault in (
            ({"bed": Frame()}, "needs supports"),
            ({"shape": shell.solid.scale((1.2, 1.2, 1.2))}, "is too big for a 180 mm bed"),
            ({"shape": shell.solid - solids.block(-30, 0, 1, 400, -1, 200)}, "is not one closed body"),
        ):
            bed = Assembly("Bed", [])
            bed.add(replace(shell, **change))
            assert inspection.faults(bed) == [f"Pod shell {fault}"]


def in_the_way(assembly, room):
    return [p.name for p in assembly.pieces if "lead" not in p.name.lower() and (p.solid ^ room).volume() > 1]


@pytest.mark.parametrize("config", [PODS, ON_A_PI], ids=named)
def test_a_finger_reaches_every_latch(config):
    kit = design(config)
    for assembly, name, way in ((kit.pod, "Lead", 1), (kit.case, "Pod's lead", -1)):
        for lead in assembly.named(name):
            left, front, _, right, back, high = lead.solid.bounding_box()
            face = (front if way > 0 else back) + 10 * way
            finger = solids.block((left + right) / 2, face + 10 * way, 14, 20, high, high + 8)
            assert in_the_way(assembly, finger) == []


@pytest.mark.parametrize("config", [PODS, ON_A_PI], ids=named)
def test_every_socket_and_button_of_a_closed_hub_can_be_reached(config):
    kit = design(config)
    frame = Frame((0, 0, kit.case["Hub board"].solid.bounding_box()[2]))
    outside = solids.union(p.solid for p in kit.case.pieces if not p.name.endswith(("lead", "parts")))
    for opening in kit.hub.openings:
        width, height, above = opening.cutout
        if opening.faces == "up" and opening.name in ("POWER", "SERVICE", "TO PI"):
            continue  # These are for a cabinet's back wall.
        if opening.faces == "up":
            plug = frame.place(solids.block(opening.x, opening.y, width, height, above, 100))
        else:
            plug = boards.mouth(frame, opening).place(solids.block(0, 0, width, height, 0, 40))
        assert (plug ^ outside).volume() < 1, opening.name


def test_the_pi_is_screwed_to_its_hub_s_cover_within_reach_of_the_ribbon():
    kit = design(ON_A_PI)
    pi = kit.case["Raspberry Pi"]
    assert [screw.into.name for screw in kit.case.screws if pi in screw.through] == ["Hub cover"] * 4
    left, _, _, _, back, _ = pi.solid.bounding_box()
    ribbon = next(opening for opening in kit.hub.openings if opening.name == "RIBBON")
    assert (left + 32.5, 0 < ribbon.y - back < 30) == (pytest.approx(ribbon.x), True)
    assert design(PODS).case.named("Raspberry Pi") == []


@pytest.mark.parametrize("config", [PODS, ON_A_PI, PODS + "\none_button = true"], ids=named)
def test_no_pad_covers_a_screw_or_hangs_over_the_base(config):
    for assembly in design(config).assemblies:
        base = next(piece for piece in assembly.printed if piece.name.endswith("base")).solid.slice(0.01)
        for pad in assembly.named("Rubber pad"):
            assert (pad.solid.project() - base).area() < 1


def test_four_pods_need_no_solder_and_no_wire_ends_since_every_spade_is_bought_on_its_wire():
    kit = design(PODS)
    bought = {part.name: part.quantity for part in parts.sections(kit)[parts.BUTTONS]}
    spades = sum(len(piece.solid.decompose()) for piece in kit.pod.named("Spades")) * kit.pod.count
    assert spades == 2 * sum(count for name, count in bought.items() if "wire pair" in name.lower()) == 24
    assert bought["Lead"] == len(kit.case.named("Pod's lead")) == kit.pod.bought["Pod board"] == 4
    assert kit.hub.solder_joints == 0
    assert [tool for tool in parts.tools(kit) if "solder" in tool or "crimp" in tool] == []


@pytest.mark.parametrize("name", ["pods-4", "board-6", "gpio-4"])
def test_a_kit_s_price_counts_everything_but_the_computer_and_it_has_nothing_of_12_volts(name):
    kit = Design(load_settings(HARDWARE / name / "cabinet.toml"))
    listed = [part for title, each in parts.sections(kit).items() if title != parts.COMPUTER for part in each]
    assert all(part.dollars > 0 and part.packs * part.pack >= part.quantity for part in listed)
    assert 0 <= parts.cost(kit) - sum(part.dollars for part in listed) < 1
    assert len(parts.sections(kit)[parts.POSTAGE]) >= 2
    assert [part.name for part in listed if "12 V" in part.name + part.specification] == []
    on_hub = [part for part in parts.sections(kit)[parts.HUB] if "pod boards" not in part.name]
    assert sum(part.dollars for part in on_hub) == pytest.approx(kit.hub.dollars)


def test_drawings_names_each_step_in_a_pipe_before_it_starts_the_next(command, monkeypatch, capsys):
    said_before_the_manual = []
    monkeypatch.setattr("slapkit.files.cover_png", lambda *_: b"")
    monkeypatch.setattr(
        "slapkit.files.manual", lambda *_: said_before_the_manual.append(capsys.readouterr().out) or b""
    )
    status, rest, _ = command("drawings", "--config", HARDWARE / "pods-4/cabinet.toml", "--out", "kit")
    assert [line[:3] for line in said_before_the_manual[0].splitlines()] == ["1/5", "2/5", "3/5", "4/5"]
    assert (status, rest.splitlines()[0]) == (0, "5/5 the manual")
