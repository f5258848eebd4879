"""Steps that pods and cabinets both have."""

# ruff: noqa: E501  (the manual's text)

from slapkit import cutting, wire_list
from slapkit.design import Design
from slapkit.manual import diagrams, illustration
from slapkit.manual.illustration import Dimension
from slapkit.manual.render import Viewpoint
from slapkit.manual.step import Figure, ManualStep, PartCard, card
from slapkit.model import buttons
from slapkit.model.assembly import PALE_WOOD, Assembly, BuildStage, FlatShape, Piece
from slapkit.model.solids import Frame
from slapkit.svg import Svg

BARE_MM = 150
"""How much of a lead's jacket comes off."""
ALL_CORRECT = (
    "The command's last line is **Everything is wired correctly**, or it names each wire that is not."
)
_CALIBRATE = (
    "Measure how finely your Pi can judge. Keep off the buttons while it runs:",
    "$ python3 run.py calibrate",
)


def gauge_step(design: Design) -> ManualStep:
    size, bench = design.size, Assembly("Gauge", [BuildStage("dome")])
    body = buttons.body_depth(size)
    upturned = Frame(x=(0, -1, 0), y=(-1, 0, 0))
    buttons.add_dome(bench, size, upturned, body + 6, 1, buttons.ButtonFitting("dome"))
    gauge = FlatShape(cutting.gauge(size).outline, 1.5, "card", Frame(y=(0, 0, 1)))
    bench.add(Piece("Gauge", gauge, PALE_WOOD, "dome"))
    picture, half = illustration.assembled(bench.pieces, Viewpoint(12, 10)), size.dome_mm / 2 + 10
    picture.dimensions.append(Dimension((half, 0, 0), (half, 0, size.dome_depth_mm), (18, 0, 0)))
    if body:
        picture.dimensions.append(Dimension((-half, 0, 0), (-half, 0, body), (-18, 0, 0)))
    has_flip = not design.settings.one_button
    sizes = {size.dome_hole_mm, size.flip_hole_mm * has_flip, 0 if design.is_pods else size.dome_recess_mm}
    holes = ", ".join(f"{diameter:g} mm" for diameter in sorted(sizes - {0}))
    trial = f"Make each hole ({holes}) in {'card or ' * design.is_pods}scrap, or have **coupon** cut, and try the buttons in them."
    if has_flip:
        trial += f" A FLIP must reach no more than {size.flip_depth_mm:g} mm below its rim."
    return ManualStep(
        "Try one dome first",
        [
            "Makers' domes differ, and we found no drawing of one. So check yours before you make anything.",
            "Print page 1 of **template-a4.pdf** or **template-letter.pdf** at 100%. Glue the gauge to card, and cut it out. Keep the labels.",
            "Fit the dome's switch. Turn the dome over, and stand the gauge astride it, on the underside of its rim and in line with its switch.",
            trial,
            "Only if one does not fit: clone Slapstation with git, on any computer with Python 3.11 or later. Put the cabinet.toml that made this kit in its folder, and correct the sizes under **[box]** (docs/settings.md lists them). Type this there, and follow the new kit:",
            "$ python3 run.py drawings --out my-kit",
        ],
        [picture],
        "Both of the gauge's legs touch the rim. Each button's stem goes through its hole, and its rim does not.",
        [card(bench, "SLAP dome"), card(bench, "Gauge")],
    )


def computer_step(design: Design, shipped_as: str | None, figure: Figure, joining: list[str]) -> ManualStep:
    on_laptop = design.is_pods and design.circuit.on_board
    if on_laptop:
        lines = [
            "On the laptop, install Python 3.11 or later. Clone Slapstation with git, and open a terminal in its folder. **Every command from here on is typed there.**"
        ]
    else:
        lines = [
            "Put 64-bit Raspberry Pi OS on the card; Lite will do. Start the Pi with a screen, and a keyboard or SSH. **Every command from here on is typed on the Pi.**",
            "$ sudo apt update",
            "$ sudo apt install git libasound2",
            "$ sudo apt install libdrm2 libgbm1 libegl1",
            "$ sudo apt install libgles2 libgl1-mesa-dri",
            "Clone Slapstation on it with git, and go into its folder.",
        ]
    if shipped_as:
        lines += ["Take this kit's settings:", f"$ cp hardware/{shipped_as}/cabinet.toml ."]
    else:
        lines.append("Put the cabinet.toml that made this kit in that folder.")
    lines += joining
    if design.circuit.on_board:
        others = " On a Mac or Windows, install avrdude your own way." * on_laptop
        lines += [
            f"With the Nano plugged in, give it its program.{others}",
            "$ sudo apt install avrdude",
            "$ python3 run.py flash",
        ]
    check = "No line says **FAULT**. If one does, it gives the fix."
    return ManualStep("Set up the computer", lines, [figure], check, command="python3 run.py doctor")


def _spades(count: int) -> PartCard:
    icon = Svg(0, -22, 90, 44)
    icon.rect(8, -8, 30, 16, "#e57368", 3, 1)
    icon.rect(38, -12, 44, 24, "#e57368", 4, 1)
    return PartCard("Crimp connector", count, icon)


def crimp_step(design: Design, first: list[str]) -> ManualStep:
    cores = wire_list.cores(design)
    return ManualStep(
        "Crimp the lead",
        [
            *first,
            f"Take {BARE_MM} mm of the jacket off the cut end, without nicking a core. Keep each pair twisted up to its last 40 mm.",
            f"Keep the {len(cores)} cores in the picture. Cut the others short, at different lengths, and tape them. **Never join two cores.**",
            "Choose the size of spade that fits each tab. The cores are thin, so strip 15 mm and fold it in three before you crimp.",
        ],
        [diagrams.stripped_lead(cores, BARE_MM)],
        "No spade comes off when you tug it hard. If one does, fold the core once more, and use a new spade.",
        [_spades(len(cores))],
        times=design.settings.seats,
    )


def tabs_step(design: Design, first: list[str]) -> ManualStep:
    cores = wire_list.seat_wires(design)
    lines = [
        *first,
        "Find **COM** and **NO** on each switch. They are marked on its side, and may not be where the picture has them. If in doubt, use the multimeter: they beep only while the button is down.",
        "Push each spade fully onto its tab. Leave **NC** bare."
        + " A switch's pair goes either way round." * design.is_pods,
    ]
    if twelve := next((core.colour for core in cores if core.tab == "+"), None):
        live = f"The {twelve} wire has 12 V, and so has the lamp's other wire."
        if design.is_pods:
            live = "Both wires of the LAMP pair have 12 V."
        lines.append(
            f"The lamp's two tabs are on the dome's LED holder. If they are not marked, guess: a lamp that stays dark only needs them swapped. **{live} Neither may go on a switch.**"
        )
    check = f"Read each {'flag' if design.is_pods else 'colour'} against the picture once more. No bare metal touches another tab."
    figure = diagrams.tabs(cores, design.is_pods)
    return ManualStep("Put each wire on its tab", lines, [figure], check, times=design.settings.seats)


def test_steps(design: Design, figures: tuple[Figure, Figure], plugging: list[str]) -> list[ManualStep]:
    """Return the steps that try the buttons and then the lamps.

    The buttons come first, since that shows a lamp's wire on a switch before it has 12 V.
    """
    stop = [
        *plugging,
        "**Leave the 12 V supply out.** Start the computer, and type the check below.",
        "It asks for each button in turn. Press it as it says."
        + " SERVICE and POWER are on the back of the hub." * (design.is_pods and not design.circuit.on_board),
    ]
    crossed = " Or the lead is T568A: swap its orange and green pairs." * bool(design.hub)
    if design.is_pods:
        crossed = " Or a pod's SLAP and FLIP pairs are on each other's switches."
    if design.settings.one_button:
        crossed = ""
    faults = [
        "# If it says",
        "- **DEAD**: a spade is loose, or on the wrong tab."
        + " Or a wire is in the wrong terminal." * design.is_pods,
        "- **STUCK**: a dome's nut is too tight, or two spades touch.",
        "- **NORMALLY CLOSED**: move the spade from NC to NO.",
        "- **SWAPPED**: two plugs are in each other's sockets." + crossed,
    ]
    if design.hub:
        faults.append("- If they all fail, **hardware/hub.md** lists the likely causes.")
    steps = [
        ManualStep(
            "Try every button",
            [*stop, *faults],
            [figures[0]],
            ALL_CORRECT,
            command="python3 run.py doctor --buttons --no-lamps",
        )
    ]
    if design.circuit.lamps:
        lines = [
            "Do this only once the buttons have passed.",
            "Plug the 12 V supply into the mains, and measure its plug: about 12 V, with + in the middle.",
            "Plug it into the back of the hub. The green LED lights."
            if design.hub
            else "Plug it into its socket.",
            "Type the check below. After the buttons, it lights each dome in turn.",
            "If a dome stays dark, unplug the supply, and swap the two spades on its LED holder.",
        ]
        steps.append(
            ManualStep(
                "Light the lamps", lines, [figures[1]], ALL_CORRECT, command="python3 run.py doctor --buttons"
            )
        )
    return steps


def jumpers_step(figure: Figure) -> ManualStep:
    """Return the step that calibrates a cabinet with strips, which needs the box open."""
    lines = [
        "Shut the Pi down, and unplug it. Join every SLAP's PIN terminal to the pin marked **calibration only**, in grey. Start it again.",
        *_CALIBRATE,
        "Shut the Pi down, unplug it, and take the grey wires off.",
    ]
    return ManualStep(
        "Calibrate",
        lines,
        [figure],
        "It printed how finely your Pi can judge, and no grey wire is left in the box.",
    )


def play_step(design: Design, figure: Figure, first: list[str]) -> ManualStep:
    lines = list(first)
    if design.hub and not design.circuit.on_board:
        lines += _CALIBRATE
    lines += ["Play. Esc on the title quits.", "$ python3 run.py"]
    if design.is_pods and design.circuit.on_board:
        lines.append(
            "The hub's POWER and SERVICE buttons work only with a Pi. hardware/hub-nano says how to join them to one, with three jumper wires. On a laptop, F2 opens the host's menu."
        )
    else:
        lines += [
            "Make the Pi start the game whenever it is plugged in. Then POWER, held for two seconds, shuts it down, and SERVICE opens the host's menu.",
            "$ sudo python3 run.py install",
            "$ sudo reboot",
        ]
    return ManualStep(
        "Play",
        lines,
        [figure],
        "The title shows, and each player joins by slapping their dome. Then please tell us how it went: see page 2.",
    )
