"""Makes every file of a kit."""

from collections.abc import Callable

from slapkit import cutting, parts, printing, tables
from slapkit.design import Design
from slapkit.hub.pico.pod import POD_BOARD
from slapkit.manual.book import cover_png, manual
from slapkit.model.assembly import Piece
from slapkit.printing.stl import stl
from slapkit.table_text import markdown_table
from slapkit.template import PAPERS, template

Files = dict[str, bytes]

MADE_BY = "Made by Slapstation's `drawings` command"
KIT_MARKERS = (MADE_BY, "Made by `slapstation drawings`")
"""If a folder's README has either of these, the folder is a kit, of this release or an earlier one."""


def cut_files(design: Design) -> dict[str, cutting.CutDrawing]:
    """Return a cabinet's cutting files by name. Pods have none."""
    if design.is_pods:
        return {}
    cuts = {name: cutting.CutDrawing.of_sheet(sheet) for name, (sheet, _) in cutting.sheets(design).items()}
    for name in ("Panel", "Dome plate"):
        cuts |= {
            cutting.file_name(p): cutting.CutDrawing.of(p.flat) for p in design.carcass.assembly.named(name)
        }
    return cuts | {"coupon": cutting.coupon(design.size)}


def _printed_file(piece: Piece, count: int) -> str:
    name, (grams, hours, _) = cutting.file_name(piece), printing.figures(piece)
    return f"{count} of [{name}]({name}.stl) ({grams:.0f} g and {hours:.1f} hours each)"


def _board_folder(name: str, is_shipped: bool) -> str:
    folder = f"`hardware/{name}`"
    return "the files in " + (f"[{folder}](../{name}/README.md)" if is_shipped else f"the project's {folder}")


def _index(design: Design, is_shipped: bool) -> str:
    rows = [("buy", "the [parts list](parts.md), also as [CSV](parts.csv)")]
    rows.append(("order the hub", _board_folder(design.hub.name, is_shipped)))
    if not design.circuit.on_board:
        rows.append(("order the pod boards", _board_folder(POD_BOARD.name, is_shipped)))
    rows.append(("wire", "the [wiring table](wiring.md)"))
    templates = "on [A4](template-a4.pdf) or [Letter](template-letter.pdf)"
    if design.is_pods:
        printed = (_printed_file(piece, each.count) for each in design.assemblies for piece in each.printed)
        rows.append(("print", f"{', '.join(printed)}. {printing.SETTINGS}"))
        rows.append(("check a dome, and label the seats", f"the gauge and labels {templates}"))
    else:
        rows.append(("cut by hand", f"the [cut list](cut-list.md), and the templates {templates}"))
        cuts = ", ".join(f"{name} ([DXF]({name}.dxf), [SVG]({name}.svg))" for name in cut_files(design))
        rows.append(
            ("cut by machine", f"{cuts}. Red, or the layer CUT, goes right through; blue is only marked")
        )
    warnings = "".join(f"> {warning}\n\n" for warning in design.warnings)
    return f"""\
# {design.title}, {design.subtitle}

![{design.title}](picture.png)

**Start with the [manual](manual.pdf).** {parts.summary(design)}

{warnings}{markdown_table(("to", "use"), rows)}
{MADE_BY} from `cabinet.toml`. To change anything, change that and run it again.
Nobody has built one yet: the design is checked only as a model.
"""


def _texts(design: Design, shipped_as: str | None) -> Files:
    texts = {
        "README.md": _index(design, bool(shipped_as)),
        "parts.csv": "\ufeff" + tables.parts_csv(design),  # The mark makes Excel read Ω and × properly.
        "parts.md": tables.parts_markdown(design),
        "wiring.md": tables.wiring(design),
    }
    if not design.is_pods:
        texts["cut-list.md"] = tables.cut_list(design)
    return {name: text.encode() for name, text in texts.items()}


def _for_machines(design: Design) -> Files:
    files = {f"{cutting.file_name(p)}.stl": stl(p) for each in design.assemblies for p in each.printed}
    for name, cuts in cut_files(design).items():
        files |= {f"{name}.svg": cuts.svg().encode(), f"{name}.dxf": cuts.dxf().encode()}
    return files


def _templates(design: Design) -> Files:
    return {f"template-{paper}.pdf": template(design, paper) for paper in PAPERS}


def plain_files(design: Design, shipped_as: str | None = None) -> Files:
    """Return a kit's files by name, leaving out the manual and the picture, which are slow to make."""
    return _texts(design, shipped_as) | _for_machines(design) | _templates(design)


def kit_jobs(design: Design, shipped_as: str | None = None) -> dict[str, Callable[[], Files]]:
    """Return the jobs that make all of a kit's files, by name.

    For a kit that is shipped in hardware/, `shipped_as` is the name of its folder.
    """
    return {
        "the checks and the lists": lambda: _texts(design, shipped_as),
        "the files to print" if design.is_pods else "the files to cut": lambda: _for_machines(design),
        "the templates": lambda: _templates(design),
        "the picture": lambda: {"picture.png": cover_png(design)},
        "the manual": lambda: {"manual.pdf": manual(design, shipped_as)},
    }
