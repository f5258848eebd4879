"""The parts' values, which the hub boards and the simulations share."""

# The input network, which closes fast and opens slowly. hardware/electronics.md gives the reasons.
PULL_UP_OHMS = 27_000
SERIES_OHMS = 10
CAPACITOR_FARADS = 33e-9
PROTECTOR_OHMS = 1_500
PULL_UP = f"{PULL_UP_OHMS / 1000:g} kΩ"
SERIES = f"{SERIES_OHMS:g} Ω"
CAPACITOR = f"{CAPACITOR_FARADS * 1e9:g} nF"
PROTECTOR = f"{PROTECTOR_OHMS / 1000:g} kΩ"

CLAMP = "BAT85"
"""The Schottky diode from each of a Pi's inputs to 3.3 V. It saves a pin that meets a lamp's wire.

Its leakage would shorten the network's hold, so the kits list a 1% pull-up, which more than makes that up.
"""

# The lamps run from the computer's 5 V. The driver switches their + wires, so a dark lamp has no voltage.
DRIVER = "TBD62783A"
DRIVER_SUPPLY, DRIVER_GROUND = 9, 10
LAMP_OHMS = 150
"""The resistor in each lamp's + wire. A short puts under 0.25 W in it, and a bare LED gets about 20 mA."""
LAMP_RESISTOR = f"{LAMP_OHMS:g} Ω"
