"""The first build's manual, which is the two sides of one sheet."""

# ruff: noqa: E501  (the manual's text)

from collections.abc import Sequence
from math import cos, pi, sin

from reportlab.lib.units import mm

from slapkit import adafruit
from slapkit.first_build import parts
from slapkit.first_build.carton import Carton
from slapkit.manual import bare_pico, computer, layout, pico_diagrams, sketch
from slapkit.manual.illustration import Dimension, Illustration, assembled, upturned
from slapkit.manual.layout import HEIGHT, MARGIN, WIDTH, Book
from slapkit.manual.paint import GOLD, HEADING, PALE, TEXT, Area, paint, write
from slapkit.manual.render import Viewpoint
from slapkit.manual.sketch import GREY, INK
from slapkit.manual.step import Figure
from slapkit.model.assembly import Piece
from slapkit.svg import Svg

TITLE, SUBTITLE = "The first build", "two domes and a Pico in a cardboard box"
_TYPE = 0.84
"""The size of the words, as a share of the other manuals'."""


def _area(left: float, top: float, width: float, height: float) -> Area:
    """Return an area that is given in millimetres from the top left corner of the page."""
    return Area(left * mm, HEIGHT - (top + height) * mm, width * mm, height * mm)


def finished_picture(carton: Carton) -> Illustration:
    return assembled(carton.assembly.pieces, Viewpoint(24, 24))


def _cutting_picture(carton: Carton) -> Illustration:
    picture = upturned(assembled([carton.assembly["Box"], *carton.flaps()], Viewpoint(0, 70)))
    floor = -carton.inside_height
    holes = [(carton.dome_x(seat), 0, floor) for seat in (1, 2)]
    picture.dimensions.append(Dimension(holes[0], holes[1], (0, 36, 0)))
    return picture


def _hole_picture() -> Svg:
    svg = Svg(0, 0, 480, 132)
    for place, words in enumerate(("dent", "pierce and snip", "trim")):
        x = 80 + 160 * place
        svg.rect(x - 62, 2, 124, 100, "#d6ab72", 8)
        svg.add(
            "circle",
            cx=x,
            cy=52,
            r=36,
            fill="white" if place == 2 else "none",
            stroke="#8a5a2b",
            stroke_width=3,
        )
        for cut in range(4 * (place == 1)):
            across, down = 36 * cos(cut * pi / 4), 36 * sin(cut * pi / 4)
            svg.line([(x - across, 52 - down), (x + across, 52 + down)], INK, 3)
        svg.text(x, 119, words, 21, fill=INK)
    return svg


def _fitting_picture(carton: Carton) -> Illustration:
    """Draw one dome with its parts apart, above and below a patch of the box's top."""
    x, picture = carton.dome_x(1), Illustration(Viewpoint(-20, 14))
    patch = carton.assembly["Box"].solid.trim_by_plane((0, 0, 1), carton.inside_height + 0.1)
    for keep, beyond in (((1, 0, 0), x - 52), ((-1, 0, 0), -x - 52), ((0, 1, 0), -52), ((0, -1, 0), -52)):
        patch = patch.trim_by_plane(keep, beyond)
    picture.add(Piece("Box", patch, carton.assembly["Box"].colour, ""))
    lifts = {
        "SLAP dome": 82,
        "SLAP dome's cap": 82,
        "SLAP dome's ring": 24,
        "SLAP dome's nut": -24,
        "SLAP dome's switch": -22,
        "SLAP dome's tabs": -22,
        "Spades": -22,
    }
    for name, lift in lifts.items():
        for piece in carton.assembly.named(name)[:1]:
            picture.add(piece, (0, 0, lift))
    picture.guides.append(((x, 0, 10), (x, 0, carton.inside_height + 80)))
    picture.labels = {
        "SLAP dome's cap": "dome",
        "SLAP dome's ring": "ring",
        "Box": "box",
        "SLAP dome's nut": "nut",
        "SLAP dome's switch": "switch",
    }
    return picture


def _inside_picture(carton: Carton) -> Illustration:
    hidden = ("SLAP dome's cap", "SLAP dome's ring")
    seen = [piece for piece in carton.assembly.pieces if piece.name not in hidden]
    return upturned(assembled(seen, Viewpoint(-12, 66)))


def _icon(part_name: str) -> Svg:
    if part_name.endswith("dome"):
        svg = Svg(0, -22, 90, 44)
        sketch.dome_from_side(svg, 45, 5, 36, 1 if part_name.startswith("Red") else 2)
        return svg
    others = {"Wire pair": pico_diagrams.pair_icon, "USB cable": pico_diagrams.cable_icon}
    return others.get(part_name, pico_diagrams.pico_icon)()


def _words(book: Book, area: Area, lines: Sequence[str]) -> None:
    book.fill(area, layout.prose(lines, scale=_TYPE))


def _step(book: Book, name: str, title: str, area: Area, lines: Sequence[str], check: str = "") -> None:
    """Write a step in an area: its number, title and time, and then its words."""
    page, top = book.page, area.y + area.height
    page.setFillColor(GOLD)
    page.roundRect(area.x, top - 8 * mm, 8 * mm, 8 * mm, 2.2 * mm, stroke=0, fill=1)
    write(
        page, area.x + 4 * mm, top - 5.8 * mm, str(list(parts.MINUTES).index(name) + 1), HEADING, 15, INK, 0.5
    )
    write(page, area.x + 10.5 * mm, top - 5.8 * mm, title, HEADING, 14, INK)
    write(page, area.x + area.width, top - 5.6 * mm, f"{parts.MINUTES[name]} min", HEADING, 10, GREY, 1)
    _words(book, area._replace(height=area.height - 10 * mm), [*lines, *[f"? {check}"] * bool(check)])


def _draw(book: Book, figure: Figure, *place: float) -> None:
    paint(book.page, figure, _area(*place))


def _panel(book: Book, area: Area) -> None:
    book.page.setFillColor(PALE)
    book.page.roundRect(*area, 3 * mm, stroke=0, fill=1)


def _band(book: Book) -> None:
    page = book.page
    page.setFillColor(INK)
    page.rect(0, HEIGHT - 32 * mm, WIDTH, 32 * mm, stroke=0, fill=1)
    write(page, MARGIN, HEIGHT - 13 * mm, "SLAPSTATION", HEADING, 13, GOLD)
    write(page, MARGIN, HEIGHT - 25 * mm, TITLE, HEADING, 32, "white")
    figures = [
        (f"{sum(parts.MINUTES.values())} minutes", "by our estimate"),
        (f"${parts.COST}", "with postage"),
        ("Scissors", "are the only tool"),
        ("Not yet built", "by anybody: tell us how it went"),
    ]
    for (figure, words), x in zip(figures, (133, 170, 205, 257), strict=True):
        write(page, x * mm, HEIGHT - 19 * mm, figure, HEADING, 19, GOLD, 0.5)
        write(page, x * mm, HEIGHT - 25 * mm, words, TEXT, 8.5, "white", 0.5)


def _shopping(book: Book, carton: Carton) -> None:
    page = book.page
    write(page, MARGIN, HEIGHT - 101 * mm, "You need", HEADING, 14, INK)
    for row, part in enumerate(parts.PARTS):
        top = 104 + 11 * row
        _draw(book, _icon(part.name), 13, top, 19, 9.5)
        y = HEIGHT - (top + 4) * mm
        write(page, 35 * mm, y, f"{part.quantity} × {part.name}", HEADING, 10, INK)
        write(
            page,
            35 * mm,
            y - 3.8 * mm,
            parts.what_to_order(part),
            TEXT,
            7.5,
            GREY,
        )
        write(page, 92 * mm, y, f"${part.dollars:.2f}", TEXT, 8.6, INK, 1)
    write(page, 35 * mm, HEIGHT - 162 * mm, "Postage, about", HEADING, 10, INK)
    write(page, 92 * mm, HEIGHT - 162 * mm, f"${adafruit.POSTAGE_DOLLARS:.2f}", TEXT, 8.6, INK, 1)
    lines = [
        f"**The box that they came in,** or any corrugated box that is at least {carton.length} × {carton.width} mm, and {carton.inside_height} mm deep.",
        "Scissors, sticky tape, and a laptop with a USB A socket and the Slapstation folder. Step 6 also says how to use a Raspberry Pi.",
    ]
    _words(book, _area(13, 166, 79, 32), lines)


def _first_page(book: Book, carton: Carton) -> None:
    _band(book)
    _draw(book, finished_picture(carton), 13, 36, 79, 58)
    _shopping(book, carton)
    _step(
        book,
        "pico",
        "Give the Pico its program",
        _area(102, 37, 92, 42),
        bare_pico.FLASHING,
        bare_pico.FLASHED,
    )
    _draw(book, pico_diagrams.flashing_picture(), 200, 39, 84, 34)
    _step(book, "wires", "Wire the domes", _area(102, 82, 62, 88), bare_pico.WIRING, bare_pico.WIRED)
    _draw(book, pico_diagrams.two_domes_picture(), 166, 82, 118, 86)
    _panel(book, _area(102, 174, 182, 24))
    for place, lines in enumerate((bare_pico.FAULTS[:2], bare_pico.FAULTS[2:])):
        _words(book, _area(105 + 90 * place, 176.5, 86, 21), lines)


def _second_page(book: Book, carton: Carton, shipped_as: str | None) -> None:
    _draw(book, _cutting_picture(carton), 13, 57, 85, 53)
    lines = [
        "Unplug the Pico. Twist each switch off its dome, with its wires still on.",
        "Cut off the box's open flaps. Keep the long ones.",
        f"Cut two holes in its taped bottom, {carton.apart} mm apart, which leaves three fingers between the domes. Mark each by twisting the end of a dome's stem into the cardboard. **Never cut towards your hand.**",
    ]
    _step(book, "box", "Cut the box", _area(13, 12, 85, 46), lines)
    _draw(book, _hole_picture(), 20, 111, 71, 19)
    lines = [
        "Unscrew each dome's nut. Stand the dome in its ring, with its pegs in the ring's notches. Push its stem in from outside.",
        "Tighten the nut by hand. Twist the switch back on, with its tabs towards the other dome.",
    ]
    _step(book, "domes", "Fit the domes", _area(106, 12, 76, 36), lines)
    _draw(book, _fitting_picture(carton), 102, 48, 84, 82)
    lines = [
        f"Trim each long flap to about {carton.length} mm long. Stand it inside the box, and cut down whichever is taller, flap or box, until **their edges are level**.",
        "Fold each in three, stand it round a switch, and tape it in. These props take a slap straight to the table.",
        "Plug the cable into the Pico, and tape it to the box. Cut a notch in the wall for it to leave by.",
    ]
    _step(book, "props", "Prop them up", _area(190, 12, 94, 48), lines)
    _draw(book, _inside_picture(carton), 190, 58, 94, 72)

    lines = [
        "Turn the box over, with red on your left. Tape it down, and plug it in.",
        computer.ON_A_LAPTOP,
        *computer.taking_settings(shipped_as),
        f"Try both domes, and then play. The first run downloads what it needs. {computer.ON_LINUX}",
        "$ python3 run.py doctor --buttons",
        "$ python3 run.py",
        "Slap to join, and again to start. The cards turn by themselves.",
    ]
    _step(book, "play", "Play", _area(13, 135, 108, 64), lines)
    _panel(book, _area(126, 134, 112, 64))
    title = f"# On a Raspberry Pi 4 or 5: {computer.PI_MINUTES} minutes more"
    _words(
        book,
        _area(129, 136, 106, 61),
        [title, *computer.PI_IN_BRIEF, "Plug the Pico into the Pi, and type the commands of step 6 there."],
    )
    lines = [
        "# Nothing is wasted",
        "The Pico, its cable, the domes and the wires all go into the pods.",
        "They light the domes, and add FLIP buttons and two more seats. They need no soldering either.",
        "See **hardware/pods-4**.",
    ]
    _words(book, _area(243, 136, 41, 63), lines)


def manual(carton: Carton, shipped_as: str | None) -> bytes:
    book = Book(f"{TITLE}, {SUBTITLE}")
    _first_page(book, carton)
    book.footer()
    book.page.showPage()
    _second_page(book, carton, shipped_as)
    book.footer()
    book.page.showPage()
    return book.finish()
