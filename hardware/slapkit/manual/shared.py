"""Steps that pods and cabinets both have."""

# ruff: noqa: E501  (the manual's text)

import json
from collections import Counter

from slapkit import cutting
from slapkit.design import Design
from slapkit.manual import computer, diagrams, illustration, pico_diagrams
from slapkit.manual.illustration import Dimension
from slapkit.manual.render import Viewpoint
from slapkit.manual.step import Figure, ManualStep, PartCard, card
from slapkit.model import buttons
from slapkit.model.assembly import PALE_WOOD, Assembly, BuildStage, FlatShape, Piece
from slapkit.model.buttons import DOME_COLOURS
from slapkit.model.solids import Frame
from slapstation.config import screen

ALL_CORRECT = (
    "The command's last line is **Everything is wired correctly**, or it names each wire that is not."
)
DOCTOR = "python3 run.py doctor --buttons"
FINDING_TABS = "**COM** and **NO** are marked on each switch's side, and may not be where the picture has them. Leave **NC** bare."
_CALIBRATE = (
    "Measure how finely your Pi can judge. Keep off the buttons while it runs:",
    "$ python3 run.py calibrate",
)


def dome_colours(design: Design) -> str:
    return ", ".join(f"{seat} {DOME_COLOURS[seat][0]}" for seat in design.settings.seat_numbers)


def gauge_step(design: Design, shipped_as: str | None) -> ManualStep:
    size, bench = design.size, Assembly("Gauge", [BuildStage("dome")])
    standoff = buttons.standoff(size)
    upturned = Frame((0, 0, -standoff), x=(0, -1, 0), y=(-1, 0, 0))
    nut_at = max(standoff, buttons.body_depth(size)) + 6
    buttons.add_dome(bench, size, upturned, nut_at, 1, buttons.ButtonFitting("dome"))
    gauge = FlatShape(cutting.gauge(size).outline, 1.5, "card", Frame(y=(0, 0, 1)))
    bench.add(Piece("Gauge", gauge, PALE_WOOD, "dome"))
    picture, half = illustration.assembled(bench.pieces, Viewpoint(12, 10)), size.dome_mm / 2 + 10
    picture.dimensions.append(Dimension((half, 0, 0), (half, 0, size.dome_depth_mm - standoff), (18, 0, 0)))
    stands_on = "ring" if standoff else "rim"
    ring = "Leave its big ring on. " if standoff else "Take its big ring off. " * bool(size.dome_recess_mm)
    lines = [
        f"Adafruit's model of its dome has no switch, and other makers' domes differ. So check one before you {'print' if design.is_pods else 'cut'} anything.",
        "Print page 1 of this kit's **template-a4.pdf** or **template-letter.pdf** at 100%. Glue the gauge to card, and cut it out. Keep the labels.",
        f"Turn a dome over, with its switch on and no wires. {ring}Stand the gauge astride it, on its {stands_on}, in line with its switch.",
    ]
    if not design.settings.one_button:
        lines.append(
            f"Measure a FLIP button. Its barrel must be under {size.flip_hole_mm:g} mm across, and it must reach no more than {size.flip_depth_mm:g} mm below its rim."
        )
    if not design.is_pods:
        lines.append(
            "Try each of your hole saws in scrap, or have **coupon** cut, and try the buttons in the holes."
        )
    settings = f"hardware/{shipped_as}/cabinet.toml" if shipped_as else "the cabinet.toml that made this kit"
    lines += [
        f"Only if one does not fit: rename any other cabinet.toml in the Slapstation folder, and copy {settings} there. Correct its sizes under **[box]**, which docs/reference/settings.md lists. Type this, and follow the new kit:",
        "$ python3 run.py drawings --out my-kit",
    ]
    check = f"Both of the gauge's legs touch the {stands_on}."
    return ManualStep(
        "Measure the buttons", lines, [picture], check, 15, [card(bench, "SLAP dome"), card(bench, "Gauge")]
    )


def wiring_step(design: Design, first: list[str], needed: list[PartCard]) -> ManualStep:
    """Return the step that joins one seat's buttons to its pod board."""
    jobs = Counter(each.job for each in design.circuit.inputs + design.circuit.lamps if each.seat == 1)
    lines = [
        *first,
        "Take a wire pair whose spades **grip** the dome's switch: there are two widths. Push them onto **COM** and **NO**, either way round. Push the plug into **SLAP**. It goes in only one way.",
        *["Join FLIP's switch to **FLIP** in the same way."] * jobs["flip"],
        *[
            "Join the two tabs on the dome's lamp holder to **LAMP**. They usually take the other width of spade. Guess which way round: the test will tell."
        ]
        * jobs["lamp"],
        FINDING_TABS,
    ]
    pairs = [
        PartCard("Wire pair, narrow spades", jobs["slap"] + jobs["flip"], pico_diagrams.pair_icon()),
        *[PartCard("Wire pair, wide spades", 1, pico_diagrams.pair_icon(spade_width=14))] * jobs["lamp"],
    ]
    check = "No spade comes off at a gentle tug, and no bare metal touches another tab. A wire on a wrong tab harms nothing."
    figure = diagrams.pod_wiring(list(jobs))
    return ManualStep(
        "Plug in the wires", lines, [figure], check, 5, [*needed, *pairs], times=design.settings.seats
    )


def test_step(design: Design, shipped_as: str | None, figure: Figure, plugging: list[str]) -> ManualStep:
    is_lit = bool(design.circuit.lamps)
    lines = [
        *plugging,
        *computer.taking_settings(shipped_as),
        *computer.SENDING_SETTINGS * (not shipped_as),
        *[design.settings_to_change] * bool(design.settings_to_change),
        "Type the check below. It asks for each button in turn"
        + (", and then lights each dome." if is_lit else "."),
        "# If it says",
        "- **DEAD**: a spade or a plug is loose.",
        "- **STUCK**: a nut is too tight, or two spades touch.",
        "- **NORMALLY CLOSED**: move the spade from NC to NO.",
        "- **SWAPPED**: two plugs are in each other's sockets.",
        *["- If a dome stays dark, swap its lamp's two spades."] * is_lit,
    ]
    title = "Try the buttons and lamps" if is_lit else "Try every button"
    return ManualStep(title, lines, [figure], ALL_CORRECT, 10, command=DOCTOR)


def _matching_the_domes(design: Design) -> list[str]:
    """Say how to give the seats their domes' colours on the screen, unless the settings already do."""
    names = buttons.SEAT_COLOURS[: design.settings.seats]
    codes = tuple(screen.DOME_COLOURS[name] for name in names)
    if design.settings.screen.seat_colours[: len(codes)] == codes:
        return []
    return [
        f"So that the screen matches the domes in this kit's list, set **seat_colours = {json.dumps(names)}** under **[screen]** in cabinet.toml. If yours have other colours, name those."
    ]


def play_step(design: Design, figure: Figure, first: list[str]) -> ManualStep:
    lines = [*first, *_matching_the_domes(design)]
    if not design.circuit.on_board:
        lines += _CALIBRATE
    lines += [
        "Play. Each player slaps to join, and again to start. Ctrl-C in the terminal quits.",
        "$ python3 run.py",
    ]
    starting = "start the game whenever it is plugged in"
    if design.is_pods and design.circuit.on_board:
        held = "SLAP" if design.settings.one_button else "FLIP"
        lines += [
            f"For the service menu, press F2. Or, in the lobby, hold down {held} on seats 1 and 2 for five seconds.",
            f"**Only on a Pi:** make it {starting}. To switch it off, choose **Shut down** in the service menu.",
        ]
    else:
        opener = "SERVICE" if "SERVICE" in design.circuit.back_buttons else "F2 on a keyboard"
        lines.append(
            f"Make the Pi {starting}. Then POWER, held for two seconds, shuts it down, and {opener} opens the service menu."
        )
    lines += ["$ sudo python3 run.py install", "$ sudo reboot"]
    check = "The title shows, and each player joins by slapping their dome. Then please tell us how it went: see page 2."
    return ManualStep("Play", lines, [figure], check, 10)
