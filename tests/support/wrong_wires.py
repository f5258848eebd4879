"""Every wrong way of putting a seat's wires on its tabs, tried in one run of ngspice.

A switch joins each wire to each tab that it could reach. One sweep counts through the wirings, and another
through the computer's states and the buttons' presses. Every seat has the same mistake at once, which
tries them all, and is harder on the supplies than one mistake is.
"""

from itertools import combinations, product

from support.kit_spice import Bench, node

STATES = {
    "dark": {"five", "three"},
    "lit": {"five", "three", "odd", "even"},
    "odd seats lit": {"five", "three", "odd"},
    "even seats lit": {"five", "three", "even"},
    "lit, with the inputs driven low": {"five", "three", "odd", "even", "draining"},
    "shut down, with 5 V still on": {"five"},
    "unplugged": set(),
}
PRESSES = (set(), {"first"}, {"second"}, {"first", "second"})
"""Which of a place's two switches are pressed."""
_SWITCH_TABS, _LAMP_TABS = ("COM", "NO", "NC"), ("+", "−")


def _switches(wires):
    return list(dict.fromkeys(device for device, _ in wires if device != "LAMP"))


def _tabs(wires):
    """A dome has a lamp's tabs even where no wires are meant for them."""
    return [*product(_switches(wires), _SWITCH_TABS), *product(["LAMP"], _LAMP_TABS)]


def wirings(wires, has_neighbour):
    """Each wiring says where the misplaced wires are. The first has none, and so is the right one.

    A wire is named by its own tab. It goes to a tab, and to its own place (0) or the next (1).
    """
    reach = list(product(_tabs(wires), range(1 + has_neighbour)))
    moves = [{wire: to} for wire in wires for to in reach if to != (wire, 0)]
    swaps = [{one: (other, 0), other: (one, 0)} for one, other in combinations(wires, 2)]
    pairs = [[wire for wire in wires if wire[0] == device] for device in dict.fromkeys(d for d, _ in wires)]
    plugs = [
        {wire: (tab, 0) for wire, tab in zip(one + other, other[::a] + one[::b], strict=True)}
        for (one, other), a, b in product(combinations(pairs, 2), (1, -1), (1, -1))
    ]
    return [{}, *moves, *swaps, *plugs]


def _signal(name, counter, levels):
    """A node that is at 1 V for some counts of a sweep, and at 0 V for the others."""
    points = ", ".join(f"{count},{int(level)}" for count, level in enumerate(levels))
    return f"B{name} {name} 0 v=pwl(v({counter}), {points})"


def _add_places(bench, places, tried):
    wires, tabs = list(places[0]), _tabs(places[0])

    def tab_node(place, tab):
        return f"tab{place % len(places)}_{tabs.index(tab)}"

    for number, (wire, tab, along) in enumerate(product(wires, tabs, range(1 + (len(places) > 1)))):
        is_on = [wiring.get(wire, (wire, 0)) == (tab, along) for wiring in tried]
        bench.add(_signal(f"on{number}", "wiring", is_on))
        for place, nets in enumerate(places):
            ends = f"{node(nets[wire])} {tab_node(place + along, tab)}"
            bench.add(f"Swire{place}_{number} {ends} on{number} 0 CONTACT")
    for place in range(len(places)):
        bench.add_lamp(place, *(tab_node(place, ("LAMP", tab)) for tab in _LAMP_TABS))
        for switch, finger in zip(_switches(wires), ("first", "second"), strict=False):
            common, open_tab, closed_tab = (tab_node(place, (switch, tab)) for tab in _SWITCH_TABS)
            bench.add(f"Sno{finger}{place} {common} {open_tab} {finger} 0 CONTACT")
            bench.add(f"Snc{finger}{place} {common} {closed_tab} not{finger} 0 CONTACT")


def try_every_wiring(kit, states=tuple(STATES)):
    """Return the computer's strains in every case, and the cases, in the same order."""
    return _try(kit, wirings(kit.seats[0], len(kit.seats) > 1), states)


def try_as_wired(kit, states=tuple(STATES)):
    """Return the computer's strains with every wire on its own tab."""
    strains, _ = _try(kit, [{}, {}], states)  # A sweep needs two points.
    return strains


def _try(kit, tried, states):
    bench, moments = Bench(kit), list(product(states, PRESSES))
    _add_places(bench, kit.seats, tried)
    for name in ("five", "three", "odd", "even", "draining", "first", "second"):
        bench.add(_signal(name, "moment", [name in STATES[state] | pressed for state, pressed in moments]))
    bench.add(*(f"Bnot{name} not{name} 0 v=1-v({name})" for name in ("first", "second")))
    for reference in (name for name, part in kit.parts.items() if part.value == "SPARE"):
        bench.add(f"Rshorted {bench.node(reference, 1)} {bench.node(reference, 2)} 0.1")
    bench.add("Vwiring wiring 0 0", "Vmoment moment 0 0")
    strains = bench.strains(f"dc Vwiring 0 {len(tried) - 1} 1 Vmoment 0 {len(moments) - 1} 1")
    cases = list(product(moments, tried))
    assert all(len(values) == len(cases) for values in strains.values()), "ngspice left some cases out"
    return strains, cases
