"""Every manual's first chapter: two domes that work, on the desk, before anything is made."""

# ruff: noqa: E501  (the manual's text)

from slapkit.design import Design
from slapkit.manual import bare_pico, computer, pico_diagrams, sketch
from slapkit.manual.step import ManualStep, PartCard
from slapkit.svg import Svg

TITLE = "Make a button work"
_TWO_DOMES = "--config hardware/first-build/cabinet.toml"
"""Naming the file leaves the builder's own cabinet.toml alone, which may be the one that made this kit."""
_ALREADY = "you made the first build"


def _first_game_picture() -> Svg:
    svg = Svg(0, 0, 860, 560)
    for seat, x in ((1, 130), (2, 730)):
        svg.wire(sketch.curve([(x, 450), ((x + 430) / 2, 500), (430, 450)]), "grey", 6)
        sketch.dome_from_above(svg, x, 450, 100, seat)
    svg.wire([(430, 260), (430, 420)], "black", 6)
    svg.text(446, 330, "USB", 22, "start", sketch.INK)
    sketch.block(svg, 430, 450, 110, 150, sketch.LIGHT_GREEN, "Pico")
    svg.rect(220, 6, 420, 260, sketch.SCREEN, 14, 1.5)
    for x, colour in ((340, sketch.ACCENT), (420, sketch.INK)):
        svg.rect(x, 60, 104, 150, "white", 10, 1.5)
        sketch.name(svg, x + 44, 135, "8", 80, fill=colour)
    return svg


def steps(design: Design) -> list[ManualStep]:
    needed = [
        PartCard("Pico", 1, pico_diagrams.pico_icon()),
        PartCard("USB cable", 1, pico_diagrams.cable_icon()),
    ]
    flashing = [*bare_pico.FLASHING, "# If it does not work", bare_pico.FAULTS[0]]
    wiring = [*bare_pico.WIRING, "# If it does not work", *bare_pico.FAULTS[1:]]
    takes_laptop = design.is_pods and design.circuit.on_board
    on_laptop = [
        f"**For a laptop:** {computer.ON_A_LAPTOP} Every command in this manual is typed there."
    ] * takes_laptop
    on_linux = f" {computer.ON_LINUX}" * takes_laptop
    playing = [
        *on_laptop,
        "Stand each dome in a mug, and plug the Pico into the computer. Try them with this, typed on one line:",
        f"$ python3 run.py doctor --buttons {_TWO_DOMES}",
        f"Press each dome when it asks. If it finds a fault, it says what to do.{on_linux} Then play, again on one line:",
        f"$ python3 run.py {_TWO_DOMES}",
        "Slap to join, and again to start. The cards turn by themselves. Esc pauses, and Ctrl-C in the terminal quits.",
        "You can play like this while you wait for the boards. **hardware/first-build** puts it all in a cardboard box.",
        *[
            "The finished kit has no Pico. When the hub comes, pull the two plugs off the Pico, and put it away."
        ]
        * (not design.circuit.on_board),
    ]
    return [
        ManualStep("Give the Pico its program", flashing, [pico_diagrams.flashing_picture()], bare_pico.FLASHED, 1, needed, skip_if=_ALREADY),
        ManualStep("Wire two domes", wiring, [pico_diagrams.two_domes_picture()], bare_pico.WIRED, 4, skip_if=_ALREADY),
        *computer.pi_steps(skip_if="you will play on a laptop, or your Pi is ready" if takes_laptop else "your Pi already runs Slapstation"),
        ManualStep("Play a first game", playing, [_first_game_picture()], "The doctor says **Everything is wired correctly**, and each dome joins the game.", 5, skip_if=f"{_ALREADY} on this computer"),
    ]  # fmt: skip
