"""Turns rows into the text of a CSV file or a Markdown table."""

import csv
import io
from collections.abc import Iterable, Sequence


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def markdown_table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return "".join(
        "| " + " | ".join(map(str, row)) + " |\n" for row in [columns, ["---"] * len(columns), *rows]
    )
