"""The look of the manual's pages: A4 on its side, with words on the left and the picture on the right."""

import io
import re
from collections.abc import Sequence
from html import escape
from string import ascii_uppercase

from reportlab.lib.pagesizes import A4, landscape
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Frame, KeepInFrame, Paragraph, Table

from slapkit.manual import full_size
from slapkit.manual.paint import BOLD, GOLD, HEADING, PALE, TEXT, TYPED, Area, balloon, paint, write
from slapkit.manual.sketch import ACCENT, GREY, INK
from slapkit.manual.step import Figure, ManualStep, PartCard, duration
from slapkit.svg import COLOURS, Svg

WIDTH, HEIGHT = landscape(A4)
MARGIN = 13 * mm
BODY = Area(MARGIN, 15 * mm, WIDTH - 2 * MARGIN, HEIGHT - 46 * mm)
COLUMN = 96 * mm
_CHECK_HEIGHT, _CARD_HEIGHT = 17 * mm, 27 * mm
_GREEN, _PALE_GREEN = "#1f7a47", "#e6f4ea"
_BLUE = "#23789c"

PLAIN = ParagraphStyle("plain", fontName=TEXT, fontSize=10.3, leading=14.2, textColor=INK, spaceAfter=7)
_LISTED = ParagraphStyle("listed", PLAIN, leftIndent=15, bulletFontName=BOLD, bulletColor=ACCENT)
_TYPED = ParagraphStyle(
    "typed", _LISTED, fontName=TYPED, fontSize=9.4, leading=12, textColor=_GREEN, spaceAfter=8
)
_TYPED_ON = ParagraphStyle("typed, with more to come", _TYPED, spaceAfter=2)
_SUBHEADING = ParagraphStyle(
    "subheading", PLAIN, fontName=HEADING, fontSize=14, leading=18, spaceBefore=8, spaceAfter=3
)
_CHECKED = ParagraphStyle("checked", PLAIN, textColor=_GREEN)
_SMALL = ParagraphStyle("small", PLAIN, fontSize=7.6, leading=9.6, spaceAfter=0)
_CAPTION = ParagraphStyle("caption", _SMALL, fontSize=7, leading=8.2, alignment=1)
_UNBROKEN = re.compile(
    rf"(?<=\d) (?=(mm|V|mA|k?Ω|nF|{'|'.join(COLOURS)})\b|×)"
    r"|((?<=×)|(?<=\b[Pp]in)|(?<=GPIO)|(?<=\bpage)) (?=\d)"
)
"""The spaces that tie a number to its unit, its colour or its name."""


def paragraph(text: str, style: ParagraphStyle = PLAIN, bullet: str | None = None) -> Paragraph:
    text = _UNBROKEN.sub("\N{NO-BREAK SPACE}", text)
    return Paragraph(re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", escape(text, quote=False)), style, bullet)


def _scaled(style: ParagraphStyle, scale: float) -> ParagraphStyle:
    """Return a style with smaller type. The space about it shrinks faster, as a crowded page needs."""
    sizes = {
        name: getattr(style, name) * scale for name in ("fontSize", "leading", "leftIndent", "bulletFontSize")
    }
    spaces = {name: getattr(style, name) * scale**3 for name in ("spaceBefore", "spaceAfter")}
    return ParagraphStyle(style.name, style, **sizes, **spaces)


def prose(lines: Sequence[str], numbered: bool = False, scale: float = 1) -> list[Flowable]:
    """Turn lines of text into paragraphs.

    A line may start with "# " for a heading, "- " for a bullet, "$ " for something to type,
    or "? " for a check.
    """
    flowables, number = [], 0
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        mark, words = line[:2], line[2:]
        if mark == "# ":
            style, bullet = _SUBHEADING, None
        elif mark == "- ":
            style, bullet = _LISTED, "•"
        elif mark == "$ ":
            style, bullet = (_TYPED if following[:2] != "$ " else _TYPED_ON), None
        elif mark == "? ":
            style, bullet, words = _CHECKED, None, f"**Check:** {words}"
        else:
            number += 1
            style, bullet, words = (_LISTED, str(number), line) if numbered else (PLAIN, None, line)
        flowables.append(paragraph(words, _scaled(style, scale), bullet))
    return flowables


def table(rows: Sequence[Sequence[str]], shares: Sequence[float], width: float, scale: float = 1) -> Table:
    """Return a table whose first row is its heading. A row of one cell starts a section."""
    style: list[tuple[object, ...]] = [
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        ("LINEBELOW", (0, 0), (-1, -1), 0.4, "#d5d8e2"),
        ("LINEBELOW", (0, 0), (-1, 0), 1, INK),
        ("TOPPADDING", (0, 0), (-1, -1), 1.7),
        ("BOTTOMPADDING", (0, 0), (-1, -1), 1.7),
    ]
    cells = []
    for place, row in enumerate(rows):
        is_section = len(row) == 1
        words = [f"**{cell}**" if cell and (is_section or not place) else cell for cell in row]
        cells.append([paragraph(each, _scaled(_SMALL, scale)) for each in words])
        if is_section:
            span = (0, place), (-1, place)
            style += [("SPAN", *span), ("BACKGROUND", *span, "#fdf0cd")]
            style.append(("NOSPLIT", (0, place), (-1, min(place + 3, len(rows) - 1))))
    return Table(
        cells, [width * share / sum(shares) for share in shares], style=style, repeatRows=1, hAlign="LEFT"
    )


class Book:
    """A book is the manual's PDF while it is being written, one page after another."""

    def __init__(self, title: str) -> None:
        self._written, self.title = io.BytesIO(), title
        self.page = Canvas(self._written, (WIDTH, HEIGHT), invariant=True, lang="en-GB")
        self.page.setTitle(f"Slapstation: {title}")
        self.page.setAuthor("Slapstation")

    def finish(self) -> bytes:
        self.page.save()
        return self._written.getvalue()

    def fill(self, area: Area, flowables: Sequence[Flowable]) -> None:
        """Put paragraphs or tables into an area. If they are too long for it, they shrink."""
        frame = Frame(*area, leftPadding=0, rightPadding=0, topPadding=0, bottomPadding=0)
        frame.addFromList([KeepInFrame(area.width, area.height, list(flowables), mode="shrink")], self.page)

    def start(self, title: str, chapter: str, number: int | None = None) -> float:
        """Start a page with its title and footer, and return how far across the title reaches."""
        page, x, y = self.page, MARGIN, HEIGHT - 21 * mm
        name = f"page{page.getPageNumber()}"
        page.bookmarkPage(name)
        page.addOutlineEntry(f"{number}. {title}" if number else title, name)
        if number:
            page.setFillColor(GOLD)
            page.roundRect(x, y - 4.6 * mm, 15 * mm, 15 * mm, 4 * mm, stroke=0, fill=1)
            write(page, x + 7.5 * mm, y - 0.3 * mm, str(number), HEADING, 26, INK, 0.5)
            x += 19 * mm
        write(page, x, y, title, HEADING, 24, INK)
        write(page, WIDTH - MARGIN, y + 1 * mm, chapter.upper(), HEADING, 11, GREY, at=1)
        self.footer()
        return float(x + stringWidth(title, HEADING, 24))

    def footer(self) -> None:
        write(self.page, MARGIN, 7 * mm, f"Slapstation · {self.title}", TEXT, 7.5, GREY)
        write(self.page, WIDTH - MARGIN, 7 * mm, f"page {self.page.getPageNumber()}", TEXT, 7.5, GREY, at=1)

    def figures(self, figures: Sequence[Figure], area: Area, letters: dict[str, str] | None = None) -> None:
        """Draw figures in an area. Two go one above the other, and more go in two columns."""
        columns = 1 if len(figures) < 3 else 2
        rows = -(-len(figures) // columns)
        shares = [1.0] * rows
        if columns == 1 and all(isinstance(figure, Svg) for figure in figures):  # To one scale.
            shares = [figure.box[3] for figure in figures if isinstance(figure, Svg)]
        width, unit = area.width / columns, area.height / sum(shares)
        for place, figure in enumerate(figures):
            row, column = divmod(place, columns)
            cell = Area(
                area.x + column * width, area.y + unit * sum(shares[row + 1 :]), width, unit * shares[row]
            )
            paint(self.page, figure, cell.inset(2 * mm, 2 * mm), letters)

    def _chip(self, x: float, text: str, colour: str) -> float:
        width, y = stringWidth(text, HEADING, 12) + 7 * mm, HEIGHT - 22 * mm
        self.page.setFillColor(colour)
        self.page.roundRect(x + 4 * mm, y, width, 7.5 * mm, 3.75 * mm, stroke=0, fill=1)
        write(self.page, x + 7.5 * mm, y + 2.3 * mm, text, HEADING, 12, "white")
        return float(x + 4 * mm + width)

    def _cards(self, cards: Sequence[PartCard], letters: dict[str, str], bottom: float) -> float:
        """Draw a step's part cards, upwards from `bottom`, and return the height of their top edge."""
        columns = max(3, -(-len(cards) // 2))
        rows, width = -(-len(cards) // columns), COLUMN / columns
        for place, card in enumerate(cards):
            row, column = divmod(place, columns)
            cell = Area(
                MARGIN + column * width, bottom + (rows - 1 - row) * _CARD_HEIGHT, width, _CARD_HEIGHT
            )
            cell = cell.inset(0.8 * mm, 0.8 * mm)
            paint(
                self.page, card.icon, Area(cell.x + 3 * mm, cell.y + 6.8 * mm, cell.width - 6 * mm, 14 * mm)
            )
            self.page.setStrokeColor("#c9cdd9")
            self.page.setLineWidth(0.7)
            self.page.roundRect(*cell, 2 * mm)
            top = cell.y + cell.height - 3.2 * mm
            if letter := letters.get(card.name, card.letter):
                balloon(self.page, cell.x + 3.2 * mm, top, letter, 2.4 * mm)
            write(
                self.page,
                cell.x + cell.width - 1.5 * mm,
                top - 3.5,
                f"{card.quantity}×",
                HEADING,
                11,
                ACCENT,
                1,
            )
            self.fill(Area(cell.x + 2, cell.y + 1, cell.width - 4, 6 * mm), [paragraph(card.name, _CAPTION)])
        return float(bottom + rows * _CARD_HEIGHT)

    def _skip_note(self, skip_if: str, top: float) -> float:
        """Say who may skip a step, at the top of its words, and return where the words can start."""
        words = paragraph(f"**Skip this** if {skip_if}.", ParagraphStyle("skip", PLAIN, textColor=_BLUE))
        height = words.wrap(COLUMN - 6 * mm, BODY.height)[1] + 4 * mm
        self.page.setFillColor("#e3f1f7")
        self.page.roundRect(MARGIN, top - height, COLUMN, height, 2 * mm, stroke=0, fill=1)
        words.drawOn(self.page, MARGIN + 3 * mm, top - height + 1.8 * mm)
        return float(top - height - 3 * mm)

    def _check(self, step: ManualStep) -> None:
        page, bar = self.page, BODY._replace(height=_CHECK_HEIGHT)
        page.setFillColor(_PALE_GREEN if step.command else PALE)
        page.roundRect(*bar, 3 * mm, stroke=0, fill=1)
        x, y = bar.x + 8 * mm, bar.y + bar.height / 2
        page.setFillColor(_GREEN)
        page.circle(x, y, 4.2 * mm, stroke=0, fill=1)
        page.setStrokeColor("white")
        page.setLineWidth(2)
        tick = page.beginPath()
        tick.moveTo(x - 5.5, y)
        tick.lineTo(x - 1.5, y - 4.5)
        tick.lineTo(x + 6, y + 4.5)
        page.drawPath(tick)
        write(page, x + 6.5 * mm, y - 4.5, "Check", HEADING, 13, _GREEN)
        words, width = paragraph(step.check), bar.width - 38 * mm
        height = words.wrap(width, bar.height)[1] + 13 * bool(step.command)
        words.drawOn(page, bar.x + 33 * mm, y - height / 2)
        write(page, bar.x + 33 * mm, y + height / 2 - 9, step.command, TYPED, 10.5, _GREEN)

    def step(self, step: ManualStep, chapter: str, number: int) -> None:
        x = self.start(step.title, chapter, number)
        if step.times > 1:
            x = self._chip(x, f"{step.times} times", ACCENT)
        time = duration(step.minutes) + " each" * (step.times > 1) + f", and {step.wait}" * bool(step.wait)
        self._chip(x, time, INK)
        bottom, top = BODY.y + _CHECK_HEIGHT + 3 * mm, BODY.y + BODY.height
        pictured = {piece.name for figure in step.figures for piece in getattr(figure, "pieces", ())}
        letters = dict(
            zip((card.name for card in step.cards if card.name in pictured), ascii_uppercase, strict=False)
        )
        left = MARGIN + COLUMN + 6 * mm
        right = Area(left, bottom, WIDTH - MARGIN - left, top - bottom)
        if fixings := [card.fixing for card in step.cards if card.fixing]:
            full_size.draw_strip(self.page, fixings, right)
            right = right._replace(
                y=bottom + full_size.STRIP_HEIGHT, height=right.height - full_size.STRIP_HEIGHT
            )
        self.figures(step.figures, right, letters)
        if step.skip_if:
            top = self._skip_note(step.skip_if, top)
        above_cards = self._cards(step.cards, letters, bottom) + 1 * mm
        self.fill(Area(MARGIN, above_cards, COLUMN, top - above_cards), prose(step.lines, numbered=True))
        self._check(step)
        self.page.showPage()
