"""The circuit of a kit: which pin each button and lamp is wired to, and the colours of the wires."""

from dataclasses import dataclass

from slapstation.base import header
from slapstation.config import Settings
from slapstation.service import part_values, wires

PULL_UP_OHMS, PULL_UP = part_values.PULL_UP_OHMS, part_values.PULL_UP
SERIES_OHMS, SERIES = part_values.SERIES_OHMS, part_values.SERIES
CAPACITOR_FARADS, CAPACITOR = part_values.CAPACITOR_FARADS, part_values.CAPACITOR
PROTECTOR_OHMS, PROTECTOR = part_values.PROTECTOR_OHMS, part_values.PROTECTOR
TERMINALS = ("V+", "SW", "CAP", "GND", "PIN")
"""The names of one button's terminals, in their order along a twelve-way strip."""

DRIVER, FUSE = part_values.DRIVER, part_values.FUSE
DRIVER_GROUND, DRIVER_COMMON = part_values.DRIVER_GROUND, part_values.DRIVER_COMMON
INPUTS_A_STRIP = 2
LOGIC_COLOUR, TWELVE_COLOUR, RETURN_COLOUR = "red", "violet", "white"
"""The wire colours for the strips' V+, the lamps' 12 V, and a lamp's return to the driver.

No colour is used for two voltages.
"""

PI_3V3, PI_GROUND, POWER_GROUND, SERVICE_GROUND, DRIVER_RETURN = 1, 9, 6, 14, 39
"""The numbers of the pins on the Pi's header that give power and ground."""


@dataclass(frozen=True)
class Channel:
    """A channel is one seat's button or lamp, with the pin that it is wired to."""

    job: str
    seat: int
    pin: str
    """The pin's name, such as "GPIO 17" on a Pi or "A0" on the board."""
    header_pin: int | None

    @property
    def name(self) -> str:
        return f"{self.job.upper()}{self.seat}"

    @property
    def colour(self) -> str:
        return wires.COLOURS[self.job]

    @property
    def place(self) -> str:
        return f"{self.pin} (pin {self.header_pin})" if self.header_pin else self.pin

    @property
    def driver_pins(self) -> tuple[int, int]:
        """Return a lamp's input and output pins on the driver, which face each other across the chip."""
        return self.seat, 19 - self.seat


class Circuit:
    """A circuit says which pin each of a kit's buttons and lamps is wired to."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.on_board = settings.uses_board
        self.controller = "Nano" if self.on_board else "Pi"
        self.volts = "5 V" if self.on_board else "3.3 V"
        self.supply = "5V" if self.on_board else f"3V3 (pin {PI_3V3})"
        self.ground = "GND" if self.on_board else f"GND (pin {PI_GROUND})"
        self.driver_ground = "GND" if self.on_board else f"GND (pin {DRIVER_RETURN})"
        self.inputs = [self._channel(switch.button, switch.seat) for switch in settings.switches]
        self.lamps = [self._channel("lamp", seat) for seat in settings.lamp_pins]
        self.strips = -(-len(self.inputs) // INPUTS_A_STRIP)

        taken = () if self.on_board else settings.button_pins.values()
        self.back_buttons: dict[str, tuple[int, int]] = {}
        """The buttons that go straight to the Pi, each with its GPIO number and its ground's header pin."""
        if header.POWER_PIN not in (*taken, settings.service_pin):
            self.back_buttons["POWER"] = header.POWER_PIN, POWER_GROUND
        if settings.service_pin is not None:
            self.back_buttons["SERVICE"] = settings.service_pin, SERVICE_GROUND

    def _channel(self, job: str, seat: int) -> Channel:
        if self.on_board:
            return Channel(str(job), seat, wires.board_pin(job, seat), None)
        gpio = wires.gpio_of(self.settings, job, seat)
        return Channel(str(job), seat, f"GPIO {gpio}", header.HEADER_PIN[gpio])

    def terminals(self, channel: Channel) -> str:
        """Say where an input's network is. It takes five ways of a strip, and leaves the sixth empty."""
        strip, place = divmod(self.inputs.index(channel), INPUTS_A_STRIP)
        return f"strip {'ABCDEF'[strip]}, ways {6 * place + 1}-{6 * place + len(TERMINALS)}"

    def header_uses(self) -> dict[int, tuple[str, str]]:
        """Return what is on each of the Pi's header pins, and the colour of its wire."""
        uses = {c.header_pin: (c.name, c.colour) for c in self.inputs + self.lamps if c.header_pin}
        if not self.on_board:
            uses |= {PI_3V3: ("strips' V+", "red"), PI_GROUND: ("strips' GND", "black")}
            uses |= {DRIVER_RETURN: ("driver's GND", "black")} if self.lamps else {}
            uses[header.HEADER_PIN[self.settings.spare_pin]] = "calibration only", "grey"
        for name, (gpio, ground) in self.back_buttons.items():
            uses |= {header.HEADER_PIN[gpio]: (name, "green"), ground: (f"{name} ground", "black")}
        return uses
