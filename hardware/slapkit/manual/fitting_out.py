"""The steps that fit a cabinet out: its boards, back buttons and screen."""

# ruff: noqa: E501  (the manual's text)

from collections.abc import Iterator
from dataclasses import replace

from slapkit.design import Design
from slapkit.hub.board import TO_PI
from slapkit.manual import diagrams, pico_diagrams
from slapkit.manual.render import Viewpoint
from slapkit.manual.stages import detail_step, stage_step
from slapkit.manual.step import ManualStep, PartCard
from slapkit.model.electronics import PLUG
from slapstation.base import header


def _electronics_step(design: Design) -> ManualStep:
    lines = [
        "Shut the Pi down, and unplug it. Fit its heat sink, as its maker says.",
        f"Screw both boards to the base on their spacers, by the low slot; page 5 has the whole box. The Pi goes {PLUG} mm behind the hub, so that their lead reaches. Drill 2 mm pilot holes.",
        f"Keep {PLUG} mm clear in front of every socket, and of the slot: the pale blue blocks.",
        "Stick the speaker down with double-sided tape, and plug it into the Pi.",
    ]
    if design.circuit.on_board:
        lines.append("Join the Pico to the Pi with its USB cable.")
    else:
        lines.append(design.hub.how_to_connect)
    check = "Nothing rattles, and a plug goes into every socket."
    return detail_step(design, "Fit the electronics", "electronics", Viewpoint(12, 52), lines, check, 30)


def _back_buttons_step(design: Design) -> ManualStep:
    names = design.circuit.back_buttons
    lines = [
        f"Fit a button for {' and one for '.join(f'**{name}**' for name in names)}, beside the low slot. Write each one's name by it.",
        "Push the narrow spades of a wire pair onto each button's **COM** and **NO**, either way round.",
        "Plug each pair into an extension. Plug that into the hub's small white socket that has the button's name.",
    ]
    view = Viewpoint(205 if design.plan.table_top else 192, 48)
    check = "Each button clicks and springs back, and no spade comes off at a gentle tug."
    step = detail_step(design, "Fit the back buttons", "back buttons", view, lines, check, 10)
    wires = [
        PartCard("Wire pair, narrow spades", len(names), pico_diagrams.pair_icon()),
        PartCard("Extension for a wire pair", len(names), pico_diagrams.extension_icon()),
    ]
    return replace(step, cards=[*step.cards, *wires])


def _to_pi_step(design: Design) -> ManualStep:
    pins = [header.HEADER_PIN[gpio] for gpio in design.circuit.back_buttons.values()]
    lines = [
        f"With the Pi unplugged, push the three-wire lead into the hub's socket **{TO_PI}**.",
        *(
            f"Follow the wire that is beside the **{pin}** on the hub. Push its end onto the Pi's **pin {pin}**."
            for pin in pins
        ),
        "Go by the numbers, and not by the wires' colours. Tie any other wire out of the way.",
        "The buttons' ground is in the Pico's USB cable, so they work only while that is plugged in.",
    ]
    check = "Count the pins again. A wire on a wrong pin harms nothing, but its button will not work."
    return ManualStep("Join them to the Pi", lines, [diagrams.to_pi_diagram(design.hub, pins)], check, 5)


def _screen_step(design: Design) -> ManualStep:
    is_table = design.plan.table_top
    if is_table:
        lines = [
            "Take the monitor's stand off. Plug in its HDMI lead and its power brick's low-voltage lead, and pass them out through the well's slots.",
            "Switch it on and set it up now, since its own buttons will be hidden. Lay it on the cradle, with its lower edge to the front.",
            "Stand the box across two chairs. Put the bolts and washers up through the base's big holes, into the monitor.",
        ]
    else:
        lines = [
            "Take the monitor's stand off, and plug in its leads.",
            "While somebody holds it, bolt it to the mast, with the washers under the heads.",
        ]
    screens_lead = "the screen's low-voltage lead" if is_table else "the HDMI lead"
    outside = "Every supply stays outside, and so does the screen's " + (
        "power brick." if is_table else "own power lead."
    )
    lines += [
        "If a bolt stops before it is tight, add a washer. Never force it.",
        f"Only these go through the low slot: {screens_lead} and the Pi's USB-C supply lead. Tie them to the base just inside it.",
        f"**No mains lead goes into the box.** {outside}",
        "Plug the HDMI lead into the Pi.",
    ]
    view = Viewpoint(20, 15) if is_table else Viewpoint(125, 20)
    return stage_step(
        design, "Fit the screen", "screen", view, lines, "The screen does not move when you push it.", 20
    )


def fitting_out_steps(design: Design) -> Iterator[ManualStep]:
    yield _electronics_step(design)
    yield _back_buttons_step(design)
    if design.circuit.on_board:
        yield _to_pi_step(design)
    yield _screen_step(design)
