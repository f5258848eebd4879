"""The parts' values, which the terminal strips and the hub boards share."""

# The input network, which closes fast and opens slowly. hardware/electronics.md gives the reasons.
PULL_UP_OHMS = 27_000
SERIES_OHMS = 10
CAPACITOR_FARADS = 33e-9
PROTECTOR_OHMS = 1_500
PULL_UP = f"{PULL_UP_OHMS / 1000:g} kΩ"
SERIES = f"{SERIES_OHMS:g} Ω"
CAPACITOR = f"{CAPACITOR_FARADS * 1e9:g} nF"
PROTECTOR = f"{PROTECTOR_OHMS / 1000:g} kΩ"

DRIVER = "ULN2803A"
DRIVER_GROUND, DRIVER_COMMON = 9, 10
FUSE = "500 mA"
