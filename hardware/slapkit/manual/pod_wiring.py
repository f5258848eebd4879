"""The steps that fit a pod's buttons, socket and lead, and wire them."""

# ruff: noqa: E501  (the manual's text)

from slapkit import wire_list
from slapkit.design import Design
from slapkit.manual import pod_diagrams, shared
from slapkit.manual.illustration import exploded
from slapkit.manual.render import Viewpoint
from slapkit.manual.step import ManualStep, PartCard, card, cards
from slapkit.model.assembly import Assembly
from slapkit.model.buttons import DOME_COLOURS
from slapstation.config import Settings


def _buttons_step(pod: Assembly, settings: Settings) -> ManualStep:
    colours = ", ".join(f"{seat} {DOME_COLOURS[seat][0]}" for seat in settings.seat_numbers)
    front = "towards you, with the pod upright and FLIP on the right"
    if settings.one_button:
        front = "away from the side that the lead will leave by"
    lines = [
        "The pictures from here on show a printed pod, but all three are alike. On a bought box, the buttons go in the lid.",
        "Take the switch and the nut off each button. A dome's switch comes off with a small twist. If it has a big ring, leave that out; if it has pegs underneath, cut them off.",
        "Put each button through its hole, and put its nut and switch back.",
        f"Turn it until **its switch's tabs point to the front**: {front}. Tighten its nut by hand.",
        f"Tape a round label on each pod. By their domes, they are {colours}.",
    ]
    picture = exploded(pod, "buttons", Viewpoint(40, 10), {"shell": (0, 0, 0)})
    check = "Each button clicks and springs back. If a dome sticks, ease its nut."
    return ManualStep("Fit the buttons", lines, [picture], check, cards(pod, "buttons"), times=pod.count)


def _socket_step(design: Design) -> ManualStep:
    pairs = wire_list.pod_pairs(design)
    lines = [
        f"Take a pair of wires for each switch{', and one for the lamp' * ('lamp' in pairs)}. Try their spades on the tabs: each must be a tight fit.",
        "**Fold each pair's flag round it now,** and tape it, since the pairs may look alike.",
        "Cut off each pair's plug, close to the plug. Strip 6 mm of each wire, and twist its strands.",
        "Screw each pair into the two terminals that its flag names, either way round. **Go by the socket's own numbers:** their order may not be the picture's.",
        "Leave every other terminal empty.",
    ]
    check = "No wire comes out when you tug it. With the spades apart, the multimeter must not beep between any two neighbouring screws: a stray strand could send 12 V to the computer."
    needed = [
        card(design.build_methods[0].pod, "Socket"),
        PartCard("Pair of wires", len(pairs), pod_diagrams.pair_icon()),
    ]
    return ManualStep(
        "Wire the socket",
        lines,
        [pod_diagrams.wired_socket(pairs)],
        check,
        needed,
        times=design.settings.seats,
    )


def _lead_step(pod: Assembly) -> ManualStep:
    lines = [
        "Lay the base with the eight holes for ties at the back, and the four that are closest together on the left.",
        "Lay the socket between the other four, with its terminals to the right. Pass two ties up through the base, over it, and down again. Pull them tight.",
        "Plug in a lead. **Do not cut it.** In a bought box, pass it in through the back first.",
        "Lead it round the corner to the back, and tie it twice. Pull those ties hard, and trim all four. To change a lead later, snip its two.",
        "Fold the pod's long label round the lead's far end.",
    ]
    check = "Hold the base, and pull the lead hard. It does not slide, and its plug does not move."
    needed = [each for each in cards(pod, "lead") if each.name != "Socket"]
    return ManualStep(
        "Tie in the socket and lead",
        lines,
        [exploded(pod, "lead", Viewpoint(14, 52))],
        check,
        needed,
        times=pod.count,
    )


def steps(design: Design) -> list[ManualStep]:
    pod = design.build_methods[0].pod
    beside = "Lay the shell on its side, close to its base. Take one pair at a time, by its flag."
    return [
        _buttons_step(pod, design.settings),
        _socket_step(design),
        _lead_step(pod),
        shared.tabs_step(design, [beside]),
    ]
