"""Diagrams that only a pod kit has. y runs down."""

from collections.abc import Mapping

from slapkit.hub import board
from slapkit.hub.board import Hub
from slapkit.model.assembly import BLACK, BOARD_GREEN, PLASTIC, SLEEVE, STEEL
from slapkit.model.hub_case import PART_COLOURS, led_place
from slapkit.svg import Svg

_INK, _GREY, _RED = "#1d2142", "#7d8394", "#d9432f"


def pair_icon() -> Svg:
    svg = Svg(0, -22, 90, 44)
    for y in (-10, 10):
        svg.wire([(10, y / 4), (35, y / 4), (50, y), (66, y)], "grey", 3)
        svg.rect(64, y - 6, 22, 12, SLEEVE, 2, 1)
    svg.rect(2, -7, 12, 14, "white", 1, 1)
    return svg


def wired_socket(pairs: Mapping[str, tuple[int, ...]]) -> Svg:
    """Draw a pod's socket from above, with each pair of wires in its terminals."""
    svg = Svg(0, 0, 860, 600)

    def terminal_y(pin: int) -> float:
        return 75 + 50 * pin

    svg.rect(10, 170, 190, 260, BLACK, 10, 1.5)
    svg.text(100, 300, "socket", 24, fill="white")
    svg.rect(170, 95, 120, 410, BOARD_GREEN, 8, 1.5)
    # The lamp's terminals are between FLIP's, so its pair is drawn last, and passes over one of those wires.
    rows = {"slap": 90, "flip": 250, "lamp": 420}
    for job in (job for job in rows if job in pairs):
        middle = rows[job]
        for pin, way in zip(pairs[job], (-1, 1), strict=True):
            y = terminal_y(pin)
            route = [(290, y), (340, y), (470, middle + 7 * way), (680, middle + 7 * way)]
            svg.wire(
                [*route, (730, middle + 24 * way), (770, middle + 24 * way)],
                "violet" if job == "lamp" else "grey",
                8,
            )
            svg.rect(765, middle + 24 * way - 14, 70, 28, SLEEVE, 5, 1.5)
        svg.rect(505, middle - 34, 140, 68, "white", 4, 1.5)
        svg.text(575, middle - 14, job.upper(), 24, fill=_INK)
        svg.text(575, middle + 16, "{} and {}".format(*pairs[job]), 22, fill=_INK)
    used = {pin for pins in pairs.values() for pin in pins}
    for pin in range(1, 9):
        y = terminal_y(pin)
        svg.add("circle", cx=255, cy=y, r=17, fill=STEEL, stroke=_INK, stroke_width=1.5)
        svg.line([(244, y + 11), (266, y - 11)], _INK, 3)
        svg.text(205, y, str(pin), 28, fill="white")
        if pin not in used:
            svg.text(302, y, "empty", 19, "start", _GREY)
    if "lamp" in pairs:
        svg.text(660, 490, "This pair has 12 V.", 22, fill=_RED)
    svg.text(430, 570, "The wires' own colours do not matter.", 20, fill=_GREY)
    return svg


def labelled_hub(hub: Hub) -> Svg:
    """Draw the hub's case with its labels: from the front, from behind and from above."""
    svg, scale, left = Svg(0, 0, 860, 700), 4.2, 200

    def face(words: str, top: float, height: float) -> None:
        svg.rect(left - 15, top, scale * board.WIDTH + 30, height, PLASTIC, 10, 1.5)
        svg.text(left - 35, top + height / 2, words, 22, "end", _INK)

    def label(y: float, places: Mapping[str, float], margin: float, size: float) -> None:
        first, last = min(places.values()), max(places.values())
        svg.rect(first - margin, y - 17, last - first + 2 * margin, 34, "white", 0, 1.5)
        for words, x in places.items():
            svg.text(x, y, words, size, fill=_INK)

    face("front", 10, 125)
    seats = {str(seat): left + scale * board.seat_x(seat) for seat in board.SEATS}
    label(40, seats, 37, 28)
    for x in seats.values():
        svg.rect(x - 31, 68, 62, 55, BLACK, 3)

    face("back", 165, 125)
    behind = {o.name: left + scale * (board.WIDTH - o.x) for o in hub.openings if o.faces == "back"}
    label(195, behind, 46, 18)
    for name, x in behind.items():
        svg.add("circle", cx=x, cy=255, r=22 if name == "12 V" else 11, fill=BLACK)

    face("top", 320, scale * board.DEPTH - 10)
    x, y = led_place(hub)
    x, y = left + scale * x, 320 + scale * (board.DEPTH - y)
    svg.add("circle", cx=x, cy=y, r=18, fill=BLACK)
    svg.add("circle", cx=x, cy=y, r=9, fill=PART_COLOURS["LED"])
    label(y, {"12 V ON": x - 80}, 50, 18)
    svg.text(left + scale * board.WIDTH / 2, 665, "front edge", 18, fill=_INK)
    return svg
