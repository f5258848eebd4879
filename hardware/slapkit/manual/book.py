"""The whole manual: its cover, what to know and buy, and then one step a page."""

# ruff: noqa: E501  (the manual's text)

import io
from math import ceil

from PIL import Image, ImageDraw
from reportlab.lib.units import mm

from slapkit import parts, tables
from slapkit.design import Design
from slapkit.manual import cabinet, layout, pods
from slapkit.manual.illustration import Illustration
from slapkit.manual.layout import BODY, COLUMN, HEIGHT, MARGIN, WIDTH, Book, prose
from slapkit.manual.paint import GOLD, HEADING, TEXT, Area, paint, write
from slapkit.manual.render import render
from slapkit.manual.sketch import INK
from slapkit.manual.step import ManualStep, duration

Chapters = dict[str, list[ManualStep]]
_FRONT_MATTER = "Before you start"


def _steps_of(chapters: Chapters) -> list[ManualStep]:
    return [step for steps in chapters.values() for step in steps]


def _ordering_steps(chapters: Chapters) -> str:
    """Name the steps that order circuit boards, as in "steps 6 and 7"."""
    numbers = [str(n) for n, step in enumerate(_steps_of(chapters), 1) if step.title.startswith("Order")]
    return f"step{'s' * (len(numbers) > 1)} {' and '.join(numbers)}"


def hours_of_work(chapters: Chapters) -> int:
    """Add up the steps' estimates, with none skipped. Waiting for the post or a printer is not counted."""
    return ceil(sum(step.total_minutes for step in _steps_of(chapters)) / 60)


def _cover_picture(design: Design) -> Illustration:
    return pods.finished_picture(design) if design.is_pods else cabinet.finished_picture(design)


def cover_png(design: Design) -> bytes:
    return picture_png(_cover_picture(design))


def picture_png(illustration: Illustration) -> bytes:
    """Return an illustration as a PNG, for a kit's README. It is drawn at twice the size, to smooth it."""
    picture = render(illustration.shown, illustration.view, 1500, 900)
    pen, top = ImageDraw.Draw(picture.image), picture.image.height - 1
    for x0, y0, x1, y1 in picture.lines.tolist():
        pen.line([(x0, top - y0), (x1, top - y1)], INK, 2)
    written = io.BytesIO()
    picture.image.resize((picture.image.width // 2, top // 2), Image.Resampling.LANCZOS).save(written, "PNG")
    return written.getvalue()


def _cover(book: Book, design: Design, chapters: Chapters) -> None:
    page, band = book.page, 52 * mm
    paint(page, _cover_picture(design), Area(MARGIN, 36 * mm, WIDTH - 2 * MARGIN, HEIGHT - band - 42 * mm))
    page.setFillColor(INK)
    page.rect(0, HEIGHT - band, WIDTH, band, stroke=0, fill=1)
    write(page, MARGIN, HEIGHT - 17 * mm, "SLAPSTATION", HEADING, 20, GOLD)
    write(page, MARGIN, HEIGHT - 34 * mm, design.title, HEADING, 44, "white")
    write(page, MARGIN, HEIGHT - 44 * mm, f"How to build it, {design.subtitle}", TEXT, 13, "white")
    printing = (
        f", and {design.print_figures.hours:.0f} of printing" if design.is_pods else ", by our estimate"
    )
    figures = [
        (f"${parts.cost(design)}", "with postage, but no computer"),
        (f"{hours_of_work(chapters)} hours", f"of work{printing}"),
        ("Ready-made", "wires: none to cut or crimp"),
        (str(design.hub.solder_joints), "solder joints"),
        ("Not yet built", "by anybody: see page 2"),
    ]
    for place, (figure, words) in enumerate(figures):
        x = MARGIN + (WIDTH - 2 * MARGIN) * (place + 0.5) / len(figures)
        write(page, x, 19 * mm, figure, HEADING, 26, INK, 0.5)
        write(page, x, 13 * mm, words, TEXT, 9, INK, 0.5)
    page.showPage()


def _read_first(book: Book, design: Design) -> None:
    book.start("Read this first", _FRONT_MATTER)
    columns = [
        [
            "# Nobody has built one yet",
            "This kit exists only as a computer model. It is checked for parts that clash and screws that come through or cannot be reached, but no real button, board or computer has been tried in it. Expect a surprise or two.",
            *(
                ["# About this kit", *(f"- {warning}" for warning in design.warnings)]
                if design.warnings
                else []
            ),
            "# Please report back",
            "Open an issue on the page where you got Slapstation, whether it worked or not. Say:",
            "- which kit you built, what it cost, and how long it took;",
            "- who made your domes, and their sizes;",
            "- the number of any step that was wrong or unclear;",
            "- what **doctor --buttons** printed. A photograph helps too.",
        ],
        [
            "# Stay safe",
            "- There is no mains wiring. Use only enclosed, ready-made supplies.",
            "- Unplug them, and any USB cable, before you move a wire.",
            *["- **Nothing above 3.3 V may touch a Pi's GPIO pins.**"] * (not design.circuit.on_board),
            *["- Solder in fresh air, and wash your hands afterwards."] * bool(design.hub.solder_joints),
            "- The hub uses network leads, but it is not a network. Plug only its own seats into it.",
            "- Your buttons may come with a USB encoder. This kit does not use it.",
            "# If you made the first build",
            "You have the Pico, its cable, one red dome, one green dome, and a pack of wire pairs with wide spades. Order that much less.",
            "# Where the files are",
            "**The Slapstation folder** is the whole project, wherever you got it. It has run.py in it. This kit's own files are beside this manual.",
        ],
        [
            "# Tools",
            *(f"- {tool}" for tool in parts.tools(design)),
            "# How to read a step",
            "Its parts are at the bottom left, with letters that match the picture. What is already built is pale, and dashed lines show where the rest goes.",
            "Screws are also shown at full size, beside a ruler. Print the page at 100%, and lay your screw on it.",
            "Each step ends with a check. Where that has a command, the program makes it for you. Type it in the Slapstation folder.",
        ],
    ]
    width = (BODY.width - 20 * mm) / 3
    for place, lines in enumerate(columns):
        book.fill(BODY._replace(x=BODY.x + place * (width + 10 * mm), width=width), prose(lines))
    book.page.showPage()


def _contents(book: Book, chapters: Chapters) -> None:
    book.start("The steps, and which to skip", _FRONT_MATTER)
    halves: list[list[list[str]]] = [[], []]
    number, count = 0, len(_steps_of(chapters))
    for title, steps in chapters.items():
        rows = halves[number + len(steps) / 2 > count / 2]
        rows.append([f"{title}: {duration(sum(step.total_minutes for step in steps))}"])
        for step in steps:
            number += 1
            note = f"Skip it if {step.skip_if}" if step.skip_if else f"Then {step.wait}" * bool(step.wait)
            rows.append([f"**{number}**", step.title, duration(step.total_minutes), note])
    width = (BODY.width - 8 * mm) / 2
    for place, rows in enumerate(halves):
        table = layout.table([["", "step", "work", ""], *rows], (5, 23, 11, 25), width, scale=1.15)
        book.fill(BODY._replace(x=BODY.x + place * (width + 8 * mm), width=width), [table])
    about = "The times are estimates for somebody who has not done it before. Nobody has been timed."
    write(book.page, MARGIN, 13 * mm, about, TEXT, 9, INK)
    book.page.showPage()


def _overview(book: Book, design: Design) -> None:
    for title, lines, figures in (pods if design.is_pods else cabinet).overview(design):
        book.start(title, _FRONT_MATTER)
        words = COLUMN * 0.75
        book.fill(BODY._replace(width=words), prose(lines))
        book.figures(figures, BODY._replace(x=BODY.x + words + 6 * mm, width=BODY.width - words - 6 * mm))
        book.page.showPage()


def _shopping(book: Book, design: Design, chapters: Chapters) -> None:
    rows = [[tables.PART_COLUMNS[0], "need", *tables.PART_COLUMNS[2:]]]
    for title, listed in parts.sections(design).items():
        dollars = sum(part.dollars for part in listed)
        rows += [
            [f"{title}: ${dollars:.2f}" if dollars else title],
            *(list(tables.part_row(part)) for part in listed),
        ]
    pages = [layout.table(rows, (21, 6.5, 69, 18, 8, 6.5), BODY.width)]
    room = BODY._replace(height=BODY.height - 12 * mm)  # Below two lines of words.
    while pages[-1].wrap(room.width, room.height)[1] > room.height:
        pages += pages.pop().split(room.width, room.height)
    about = f"{tables.ABOUT_PRICES} The boards take longest to come, so do {_ordering_steps(chapters)} today."
    for place, table in enumerate(pages):
        book.start("What to buy" + ", continued" * bool(place), _FRONT_MATTER)
        words = layout.paragraph(parts.summary(design) if place else about)
        book.fill(BODY._replace(y=room.y + room.height, height=BODY.height - room.height), [words])
        book.fill(room, [table])
        book.page.showPage()


def chapters_of(design: Design, shipped_as: str | None = None) -> Chapters:
    if design.is_pods:
        return pods.chapters(design, shipped_as)
    return cabinet.chapters(design, shipped_as)


def manual(design: Design, shipped_as: str | None) -> bytes:
    book, chapters = Book(f"{design.title}, {design.subtitle}"), chapters_of(design, shipped_as)
    _cover(book, design, chapters)
    _read_first(book, design)
    _contents(book, chapters)
    _overview(book, design)
    _shopping(book, design, chapters)
    steps = [(chapter, step) for chapter, steps in chapters.items() for step in steps]
    for number, (chapter, step) in enumerate(steps, 1):
        book.step(step, chapter, number)
    return book.finish()
