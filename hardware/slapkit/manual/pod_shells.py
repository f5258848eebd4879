"""The steps that make the pods' shells and the hub's case, in each of the three ways."""

# ruff: noqa: E501  (the manual's text)

from collections.abc import Iterator

from slapkit import cutting, materials
from slapkit.design import BuildMethod, Design
from slapkit.manual.illustration import BEHIND, assembled, exploded
from slapkit.manual.render import Viewpoint
from slapkit.manual.sheets import sheets_drawing
from slapkit.manual.step import ManualStep, card, cards
from slapkit.model import inspection
from slapkit.model.assembly import Assembly, Piece


def _print_step(method: BuildMethod) -> ManualStep:
    bed = Assembly("Bed", [])
    for row, assembly in enumerate((method.pod, method.case)):
        for column, piece in enumerate(assembly.printed):
            bed.add(
                Piece(
                    piece.name,
                    inspection.on_the_bed(piece).translate((230 * column, -210 * row, 0)),
                    piece.colour,
                    "",
                )
            )
    counts = {
        piece.name: assembly.count for assembly in (method.pod, method.case) for piece in assembly.printed
    }
    files = ", ".join(f"{counts[piece.name]} of **{cutting.file_name(piece)}.stl**" for piece in bed.pieces)
    return ManualStep(
        "Print the parts",
        [
            f"Print {files}.",
            "Each goes the way up that the picture has it. The files are already turned so.",
            f"Use PLA or PETG, 0.2 mm layers, four walls and {materials.INFILL:.0%} infill. **No supports.**",
            "Print one pod first, and try the buttons in it.",
        ],
        [assembled(bed.pieces, Viewpoint(18, 42))],
        "Each shell stands flat on its base. The buttons go through their holes without force.",
        [card(bed, name, count) for name, count in counts.items()],
        only_if=method.name,
    )


def _laser_steps(design: Design, method: BuildMethod) -> Iterator[ManualStep]:
    sheets = cutting.sheets(design)
    first = next(iter(sheets.values()))[0]
    yield ManualStep(
        "Cut the sheets",
        [
            f"Measure your plywood. If it is not within 0.2 mm of {first.thickness:g} mm, set **laser_sheet_mm** under [box], and make your own kit.",
            f"Cut each file, as SVG or DXF, as often as the picture says. Each is for a sheet of {first.width:g} × {first.height:g} mm.",
            "Cut on the line. The beam's width leaves room for glue.",
        ],
        [sheets_drawing(sheets)],
        "Two walls' fingers slide together, and end flush.",
        only_if=method.name,
    )
    for assembly, title, more in (
        (
            method.pod,
            "Glue the pod's shell",
            "The back has the notch for the lead, at the end nearer the dome's hole. Glue the liner under the top, with their holes in line.",
        ),
        (
            method.case,
            "Glue the hub's cover",
            "The front has the wide notch, and the top has its slot near the back and its round window on the right. The back's three notches are towards the right.",
        ),
    ):
        yield ManualStep(
            title,
            ["Try it dry first, with every slot downwards.", more, "Glue the fingers, and tape the walls square until they set. **Do not glue the base.**"],
            [exploded(assembly, "shell")],
            "It stands on its base without rocking, and each slot in a wall is over a hole.",
            cards(assembly, "shell"), only_if=method.name, times=assembly.count,
        )  # fmt: skip


def _drill_steps(method: BuildMethod) -> Iterator[ManualStep]:
    for assembly, title, more in (
        (method.pod, "Drill the pod's box", "The lid, the floor and the back each have a template."),
        (
            method.case,
            "Drill the hub's box",
            "The lid has one hole. For each slot, drill both ends, saw between them, and file it smooth.",
        ),
    ):
        picture = exploded(assembly, "shell", BEHIND._replace(up=38))
        picture.add(assembly["Box's lid"], (0, 0, 150))
        yield ManualStep(
            title,
            [
                f"Print the **{assembly.name}** pages of the templates at 100%. Tape each to the outside of its face, and prick the crosses. {more}",
                "Clamp the box, and wear safety glasses. Drill every hole small, and open the big ones slowly with the step bit. If a rib inside is in the way, cut it off.",
                "Bolt on the feet, with the nuts inside.",
            ],
            [picture],
            "It stands on all four feet, and no hole has a sharp edge.",
            cards(assembly, "shell"), only_if=method.name, times=assembly.count,
        )  # fmt: skip


def steps(design: Design) -> list[ManualStep]:
    printed, laser, drilled = design.build_methods
    return [_print_step(printed), *_laser_steps(design, laser), *_drill_steps(drilled)]
