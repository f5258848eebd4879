"""A plot of wrong winners against the gap between the first two hands."""

from collections.abc import Sequence
from pathlib import Path

from slaplab.bench.score import Row
from slapstation.base.advice import pip_install
from slapstation.base.errors import UserError
from slapstation.show import words

_STYLES = (("#0072B2", "o"), ("#D55E00", "s"), ("#E69F00", "^"), ("#009E73", "v"), ("#CC79A7", "D"))
_FEWEST_RACES = 10


def check_can_plot(path: Path) -> None:
    try:
        from matplotlib.backend_bases import FigureCanvasBase
    except ImportError:
        raise UserError(f"--plot needs matplotlib; run {pip_install('matplotlib')}") from None
    if path.suffix and path.suffix[1:].lower() not in FigureCanvasBase.get_supported_filetypes():
        raise UserError(f"{path}: a plot cannot be saved as {path.suffix}; give a name that ends in .png")
    if not path.parent.is_dir():
        raise UserError(f"{path}: there is no folder {path.parent}; make it, or give another name")


def plot(rows: Sequence[Row], title: str, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, 4.5), layout="constrained")
    axes = figure.subplots()
    for row, (colour, marker) in zip(rows, _STYLES, strict=False):
        bands = [band for band in row["by_gap"] if band[1] >= _FEWEST_RACES]
        label = f"{row['method']}: {row['wrong']:,} wrong in {row['races']:,}"
        shares = [100 * wrong / races for _, races, wrong in bands]
        axes.semilogx(
            [gap_ns for gap_ns, _, _ in bands],
            shares,
            color=colour,
            marker=marker,
            label=label,
            zorder=3 if row is rows[0] else 2,
        )
    axes.xaxis.set_major_formatter(lambda gap_ns, _: words.exactly(round(gap_ns)))
    axes.set(title=title, xlabel="Gap between the first two hands", ylabel="Races judged wrongly (%)")
    axes.grid(alpha=0.3)
    figure.legend(loc="outside lower center", ncols=2)
    figure.savefig(path, dpi=110)
