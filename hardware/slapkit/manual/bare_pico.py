"""The words that make two domes work on a bare Pico. Every manual starts with them."""

# ruff: noqa: E501  (the manual's text)

from slapkit import adafruit
from slapkit.manual.pico_diagrams import plug_pins

FLASHING = [
    "Hold the Pico's white button down while you plug it into a laptop. A drive called **RPI-RP2** appears.",
    "In the Slapstation folder, open **firmware**, and drag **slapstation-pico.uf2** onto that drive. A Pico 2's drive is **RP2350**, and takes **slapstation-pico2.uf2**.",
]
FLASHED = "The drive disappears by itself."
WIRING = [
    "Unplug the Pico, and turn it over. Fold tape over the whole row of pins that starts with **VBUS**. It carries power, and no plug may go there.",
    "In the other row, count from the USB socket. Push the plug of a pair with wide spades onto **pins {} and {}**, for the red dome. Push another onto **pins {} and {}**, for the green one.".format(
        *plug_pins(1), *plug_pins(2)
    ),
    "Push each pair's spades onto **COM** and **NO** of its dome's switch, either way round. Go by the letters on the switch. If the switch came separately, twist it into the stem.",
    "Plug the Pico in again.",
]
WIRED = "Press each dome. The small green light beside the Pico's USB socket is on only while one is down."
FAULTS = [
    "- **No drive appears.** Try another USB cable, since some only charge.",
    "- **The light stays dark.** Count the pins again, and see that one spade is on COM. A Pico W never lights.",
    "- **The light stays on.** Move a spade from NC to NO.",
    f"- **A spade is loose.** That tab is the narrow kind. Pinch the spade flatter, or use a pair with narrow spades ({adafruit.NARROW_PAIRS}).",
]
