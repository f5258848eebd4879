"""Makes every file of a kit."""

from slapkit import cutting, parts, pictures, tables, wire_list
from slapkit.design import Design
from slapkit.harness import harness_source
from slapkit.manual.book import cover_png, manual
from slapkit.schematic import schematic
from slapkit.template import PAPERS, template

MADE_BY = "Made by Slapstation's `drawings` command"
KIT_MARKERS = (MADE_BY, "Made by `slapstation drawings`")
"""If a folder's README has either of these, the folder is a kit, of this release or an earlier one."""


def cut_files(design: Design) -> dict[str, cutting.CutDrawing]:
    cuts = {name: cutting.CutDrawing.of_sheet(sheet) for name, (sheet, _) in cutting.sheets(design).items()}
    if not design.is_pods:
        for name in ("Panel", "Dome plate"):
            cuts |= {
                cutting.file_name(p): cutting.CutDrawing.of(p.flat)
                for p in design.carcass.assembly.named(name)
            }
    return cuts | {"coupon": cutting.coupon(design.size)}


def _index(design: Design, is_shipped: bool) -> str:
    rows = [("buy", "the [parts list](parts.md), also as [CSV](parts.csv)")]
    if design.hub:
        folder = f"`hardware/{design.hub.name}`"
        link = f"[{folder}](../{design.hub.name}/README.md)" if is_shipped else f"the project's {folder}"
        rows.append(("order the hub's board", f"`gerbers.zip`, in {link}"))
    drawings = ", [header](header.svg), [terminals](strip.svg), [schematic](schematic.svg) and [harness](harness.svg) ([source](harness.yml))"
    rows.append(("wire", "the [wiring table](wiring.md)" + ("" if design.hub else drawings)))
    printed = [cutting.file_name(piece) for assembly in design.assemblies for piece in assembly.printed]
    rows += [("print", ", ".join(f"[{name}]({name}.stl)" for name in printed))] if printed else []
    templates = "the templates on [A4](template-a4.pdf) or [Letter](template-letter.pdf)"
    rows.append(
        ("drill", templates)
        if design.is_pods
        else ("cut by hand", f"the [cut list](cut-list.md), and {templates}")
    )
    cuts = ", ".join(f"{name} ([DXF]({name}.dxf), [SVG]({name}.svg))" for name in cut_files(design))
    rows.append(("cut by machine", f"{cuts}. Red, or the layer CUT, goes right through; blue is only marked"))
    warnings = "".join(f"> {warning}\n\n" for warning in design.warnings)
    return f"""\
# {design.title}, {design.subtitle}

![{design.title}](picture.png)

**Start with the [manual](manual.pdf).** {parts.summary(design)}

{warnings}{tables.markdown(("to", "use"), rows)}
{MADE_BY} from `cabinet.toml`. To change anything, change that and run it again.
Nobody has built one yet: the design is checked only as a model.
"""


def plain_files(design: Design, shipped_as: str | None = None) -> dict[str, bytes]:
    """Return a kit's files by name, leaving out the manual and the picture, which are slow to make."""
    texts = {
        "README.md": _index(design, bool(shipped_as)),
        "parts.csv": "\ufeff" + tables.parts_csv(design),  # The mark makes Excel read Ω and × properly.
        "parts.md": tables.parts_markdown(design),
        "wiring.md": tables.wiring(design),
    }
    if not design.is_pods:
        texts["cut-list.md"] = tables.cut_list(design)
    if not design.hub:
        texts |= {
            "harness.yml": harness_source(design.circuit, wire_list.run_mm(design)),
            "header.svg": str(pictures.header_picture(design.circuit)),
            "strip.svg": str(pictures.strip_picture(design.circuit)),
            "schematic.svg": schematic(design.circuit),
        }
    for name, cuts in cut_files(design).items():
        texts |= {f"{name}.svg": cuts.svg(), f"{name}.dxf": cuts.dxf()}
    files = {name: text.encode() for name, text in texts.items()}
    files |= {f"template-{paper}.pdf": template(design, paper) for paper in PAPERS}
    for assembly in design.assemblies:
        files |= {f"{cutting.file_name(piece)}.stl": cutting.stl(piece) for piece in assembly.printed}
    return files


def kit_files(design: Design, shipped_as: str | None = None) -> dict[str, bytes]:
    """Return all of a kit's files by name, except harness.svg, which WireViz makes.

    For a kit that is shipped in hardware/, `shipped_as` is the name of its folder.
    """
    pictured = {"manual.pdf": manual(design, shipped_as), "picture.png": cover_png(design)}
    return plain_files(design, shipped_as) | pictured
