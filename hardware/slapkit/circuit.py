"""The circuit of a kit: which buttons and lamps it has, and which pin its hub joins each one to."""

from dataclasses import dataclass

from slapkit.hub.board import BACK_BUTTONS
from slapstation.base import header
from slapstation.config import Settings
from slapstation.service import wires

_DEFAULTS = Settings()


@dataclass(frozen=True)
class Channel:
    """A channel is one seat's button or lamp, with the pin that it is wired to."""

    job: str
    seat: int
    pin: str
    """The pin's name, such as "GPIO 17 (pin 11)" on a Pi or "GP5" on a Pico."""

    @property
    def name(self) -> str:
        return f"{self.job.upper()}{self.seat}"


class Circuit:
    """A circuit lists a kit's buttons and lamps. Their pins are the hub's, whatever the settings say."""

    def __init__(self, settings: Settings) -> None:
        self.on_board = settings.uses_board
        """Whether a Pico reads the buttons."""
        self.inputs = [self._channel(str(switch.button), switch.seat) for switch in settings.switches]
        self.lamps = [self._channel("lamp", seat) for seat in settings.lamp_pins]
        self.back_buttons = {
            name: gpio
            for name, gpio in BACK_BUTTONS.items()
            if name != "SERVICE" or settings.service_pin is not None
        }
        """The GPIO of each button on a cabinet's back wall, by its name."""

    def _channel(self, job: str, seat: int) -> Channel:
        if self.on_board:
            return Channel(job, seat, f"GP{wires.pico_pin(job, seat)}")
        gpio = wires.gpio_of(_DEFAULTS, job, seat)
        return Channel(job, seat, f"GPIO {gpio} (pin {header.HEADER_PIN[gpio]})")
