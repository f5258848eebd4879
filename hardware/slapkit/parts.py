"""What to buy, counted from the model. Prices are estimates in US dollars, for whole packs."""

# ruff: noqa: E501  (tables)

from collections import Counter
from collections.abc import Iterator
from math import ceil

from slapkit import adafruit, leads, materials
from slapkit.design import Design
from slapkit.hub.lead import PAIR_MM
from slapkit.hub.parts import Purchase
from slapkit.hub.pico import parts as pico_parts
from slapkit.hub.pico.order import pod_order
from slapkit.model import buttons, inspection
from slapkit.model.buttons import DOME_COLOURS
from slapkit.part import Part
from slapstation.config.box import Box

COMPUTER, BUTTONS, HUB, BOX, POSTAGE = (
    "Computer and screen",
    "Buttons and leads",
    "The hub",
    "The box",
    "Postage",
)


def _computer(design: Design) -> Iterator[Part]:
    size = design.size
    if design.is_pods and design.circuit.on_board:
        yield Part(
            "Computer",
            1,
            "Your laptop, with a USB socket. Or a Raspberry Pi 4 or 5, its supply, a microSD card, a micro-HDMI lead and a TV",
            0,
        )
        return
    yield Part("Raspberry Pi", 1, "Pi 4 or Pi 5 with 2 GB or more, running 64-bit Raspberry Pi OS", 55)
    yield Part("Pi power supply", 1, "The official USB-C one: 15 W for a Pi 4, 27 W for a Pi 5", 12)
    yield Part(
        "Pi cooling",
        1,
        "For a Pi 5, its official Active Cooler. For a Pi 4, a stick-on heat sink with no fan. The 40-pin header and the four holes must stay free",
        8,
    )
    yield Part("microSD card", 1, "32 GB, A2 or high-endurance", 10)
    yield Part("HDMI cable", 1, "Micro-HDMI to HDMI, 2 m", 6)
    if design.is_pods:
        yield Part("Screen", 1, "Your TV or monitor, with HDMI. The sound comes from it too", 0)
        return
    screen = f"HDMI, {size.screen_width_mm:g} × {size.screen_height_mm:g} × {size.screen_depth_mm:g} mm, with {size.vesa_mm:g} mm VESA holes"
    lying = ". IPS, so that it reads from every side. It must have a separate power brick: no mains lead may enter the box"
    yield Part(
        "Screen", 1, screen + (lying if design.plan.table_top else ". A monitor lags less than a TV"), 100
    )
    yield Part("Speaker", 1, "USB, with its amplifier built in. A Pi 5 has no audio jack", 14)
    yield Part(
        "Mains extension lead", 1, "Ready-made, with three or more sockets. It stays outside the box", 10
    )


def _domes(design: Design) -> Iterator[Part]:
    size, seats = design.size, design.settings.seat_numbers
    is_adafruit = size.dome_recess_mm and size.dome_mm in (Box.dome_mm, 100)  # It is sold as 100 mm.
    if is_adafruit:
        dome = (
            "Adafruit's Massive Arcade Button with LED, 100 mm. It comes with its switch, lamp, ring and nut"
        )
    else:
        dome = f"{size.dome_mm:g} mm arcade button for a {size.dome_hole_mm:g} mm hole, with a microswitch, and an LED for 5 to 12 V (not a filament bulb)"
    for colour, count in Counter(DOME_COLOURS[seat][0] for seat in seats).items():
        at = " and ".join(str(seat) for seat in seats if DOME_COLOURS[seat][0] == colour)
        number = adafruit.DOME_NUMBERS.get(colour, "") if is_adafruit else ""
        what = f"Seat{'s' * (count > 1)} {at}. {dome}"
        yield Part(f"SLAP dome, {colour}", count, what, adafruit.DOME_DOLLARS, number=number)


def _small_buttons(design: Design, bought: Counter[str]) -> Iterator[Part]:
    size = design.size
    barrel = (
        "a screw-on nut"
        if design.is_pods
        else f"a nut, on a barrel long enough for {size.sheet_mm:g} mm wood"
    )
    small = f"Arcade button for a {size.flip_hole_mm:g} mm hole, with {barrel}. It has a microswitch with 4.8 mm tabs, and reaches at most {size.flip_depth_mm:g} mm below its rim"
    if (size.flip_mm, size.flip_hole_mm) == (Box.flip_mm, Box.flip_hole_mm):
        small += ". SparkFun's Concave Button (9336) is of this kind"
    yield Part("FLIP button", bought["FLIP button"], small, 2.5)
    same = "The same as the FLIP button" if bought["FLIP button"] else small
    yield Part("Power and service buttons", bought["Power button"] + bought["Service button"], same, 2.5)


def _leads(design: Design) -> Iterator[Part]:
    lead = f"RJ45 network patch lead, {leads.lead_metres(design):g} m, Cat5e or Cat6: unshielded, stranded copper, not crossover"
    yield Part("Lead", design.settings.seats, lead, 3)
    pairs = Counter(channel.job for channel in design.circuit.inputs + design.circuit.lamps)
    at_back = 0 if design.is_pods else len(design.circuit.back_buttons)
    ready = f"Two wires of about {PAIR_MM} mm, from a 2-pin JST XH plug to two spades"
    narrow = pairs["slap"] + pairs["flip"] + at_back
    yield adafruit.wire_pairs(
        "Wire pair, narrow spades", narrow, f"{ready} of 4.8 mm (0.187 in)", adafruit.NARROW_PAIRS
    )
    in_case = "" if pairs["lamp"] else ". These are only in case the domes' switches have wide tabs"
    wide = f"{ready} of 6.3 mm (0.25 in){in_case}"
    yield adafruit.wire_pairs("Wire pair, wide spades", pairs["slap"], wide, adafruit.WIDE_PAIRS)
    if not at_back:
        return
    extension = f"Two wires of {leads.extension_mm(design)} mm or more, from a 2-pin JST XH plug to a 2-pin JST XH socket (2.5 mm, often sold as 2.54)"
    yield Part("Extension for a wire pair", at_back, extension, 7, 5)
    if design.circuit.on_board:
        to_pi = f"Three wires of {leads.TO_PI_MM} mm, from a 3-pin JST PH plug (2 mm) to three single sockets for 2.54 mm pins"
        yield Part("Lead to the Pi", 1, to_pi, 1.25, number="Adafruit 3894")


def _purchase(purchase: Purchase) -> Part:
    part, needed = purchase
    number = f"{part.maker} {part.number}" if part.number else ""
    return Part(part.name, needed, part.specification, part.pack_dollars, part.pack, number)


def _first_game(design: Design) -> Iterator[Part]:
    """List what the first chapter needs besides the kit. A kit with the Pico's hub has it all already."""
    if not design.circuit.on_board:
        for part in map(_purchase, (Purchase(pico_parts.PICO, 1), Purchase(pico_parts.USB_CABLE, 1))):
            yield part._replace(specification=f"{part.specification}. Only the first chapter uses it")


def _hub(design: Design) -> Iterator[Part]:
    yield from map(_purchase, design.hub.purchases)
    if not design.circuit.on_board:  # The Pico's hub comes with its pod boards.
        order = pod_order(design.settings.seats)
        what = f"From JLCPCB, with its fees: {order.boards} boards from hardware/pod-board, with {order.assembled} assembled"
        yield Part("Assembled pod boards", 1, what, order.dollars)
        yield Part("The pod boards' postage", 1, "An estimate, for the slowest post", order.postage)


def _postage(design: Design) -> Iterator[Part]:
    """List a parcel from each kind of shop. A circuit board's postage is in its own price."""
    what = "The domes, and whatever else has an Adafruit number"
    yield Part("Parcel from Adafruit", 1, what, adafruit.POSTAGE_DOLLARS)
    if not design.circuit.on_board:
        yield Part(
            "Parcel from a distributor", 1, "The electronic parts, from DigiKey, Mouser or the like", 8
        )
    wood = "" if design.is_pods else ", but for the wood, which you fetch"
    yield Part("Parcel from a general shop", 1, f"Everything else{wood}", 7)


def sections(design: Design) -> dict[str, list[Part]]:
    """Return the parts list, by the title of each section."""
    bought = design.assemblies[0].bought
    listed = {
        BUTTONS: [*_domes(design), *_small_buttons(design, bought), *_leads(design), *_first_game(design)]
    }
    listed[HUB] = list(_hub(design))
    listed[BOX] = list(materials.box_materials(design))
    listed[POSTAGE] = list(_postage(design))
    listed[COMPUTER] = list(_computer(design))
    return {
        title: [part._replace(quantity=int(part.quantity)) for part in parts if part.quantity]
        for title, parts in listed.items()
    }


def cost(design: Design) -> int:
    """Return what a builder pays in whole dollars, besides the computer and screen, and before tax."""
    listed = (part for title, parts in sections(design).items() if title != COMPUTER for part in parts)
    return ceil(round(sum(part.dollars for part in listed), 2))


def summary(design: Design) -> str:
    return (
        f"Besides the computer and screen, it costs about ${cost(design)}, with whole packs, smallest orders and postage. "
        f"Every wire is ready-made, and it has {design.hub.solder_joints or 'no'} solder joints."
    ) + (f" Printing it takes {design.print_figures}." if design.is_pods else "")


def _woodworking_tools(design: Design) -> list[str]:
    size = design.size
    saws = sorted({size.dome_hole_mm, size.flip_hole_mm, size.dome_recess_mm, 28} - {0})
    bits = [2, 2.5, 3.5, 4.5, *[buttons.PEG_HOLE] * buttons.has_pegs(size)]
    return [
        f"A drill, with bits of {', '.join(f'{mm:g}' for mm in bits)} mm, a countersink, and hole saws of {', '.join(f'{mm:g}' for mm in saws)} mm",
        "A jigsaw, and a circular saw with a straight edge; or have a shop cut the pieces",
        f"A screwdriver with a shaft of {max(screw.shaft for screw in design.carcass.assembly.screws):g} mm or more",
        "A tape measure, square, awl, clamps, sandpaper and safety glasses",
    ]


def tools(design: Design) -> list[str]:
    listed = [
        "A small cross-head screwdriver, a ruler, scissors and tape",
        "A paper printer, card and glue, for the gauge",
    ]
    if not (design.is_pods and design.circuit.on_board):
        listed.append("A laptop that can write a microSD card, and Wi-Fi")
    if design.circuit.on_board:
        listed.append("Pliers, to tidy the boards' snapped edges")
    if design.hub.solder_joints:
        listed.append("A soldering iron, thin solder with a flux core, side cutters and safety glasses")
        listed.append("A multimeter")
    if design.is_pods:
        return [*listed, f"A 3D printer with a bed of {inspection.BED} mm or more"]
    return listed + _woodworking_tools(design)
