"""Lamps on pins, behind a driver that lights each when its pin is high."""

from collections.abc import Mapping, Set
from contextlib import ExitStack, closing

from gpiozero import OutputDevice

from slapstation.base.errors import naming
from slapstation.devices.gpio.pins import PinFactory


class Lamp:
    """One lamp on one pin. Closing it puts it out."""

    def __init__(self, factory: PinFactory, gpio: int) -> None:
        self._device = OutputDevice(gpio, initial_value=False, pin_factory=factory)
        self._lit = False

    def set(self, lit: bool) -> None:
        if lit != self._lit:
            self._device.value = self._lit = lit

    def close(self) -> None:
        self.set(False)
        self._device.close()


class PinLamps:
    """The seats' `Lamps`, each on a pin. Closing puts them out."""

    def __init__(self, factory: PinFactory, gpios: Mapping[int, int]) -> None:
        self._lamps: dict[int, Lamp] = {}
        with ExitStack() as held:
            for seat, gpio in gpios.items():
                with naming(f"seat {seat}'s lamp"):
                    self._lamps[seat] = held.enter_context(closing(Lamp(factory, gpio)))
            self._held = held.pop_all()

    def light(self, seats: Set[int]) -> None:
        for seat, lamp in self._lamps.items():
            lamp.set(seat in seats)

    def close(self) -> None:
        self._held.close()
