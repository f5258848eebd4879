"""Lamps on pins, behind a driver that lights each when its pin is high."""

from collections.abc import Mapping, Set
from contextlib import ExitStack

from gpiozero import OutputDevice

from slapstation.base.errors import naming
from slapstation.devices.gpio.pins import PinFactory


def open_lamp(factory: PinFactory, gpio: int) -> OutputDevice:
    """The lamp starts dark. Closing it lets go of the pin, which puts it out."""
    return OutputDevice(gpio, initial_value=False, pin_factory=factory)


class PinLamps:
    """The seats' `Lamps`, each on a pin. Closing puts them out."""

    def __init__(self, factory: PinFactory, gpios: Mapping[int, int]) -> None:
        self._lamps: dict[int, OutputDevice] = {}
        self._lit: Set[int] = frozenset()
        with ExitStack() as held:
            for seat, gpio in gpios.items():
                with naming(f"seat {seat}'s lamp"):
                    self._lamps[seat] = held.enter_context(open_lamp(factory, gpio))
            self._held = held.pop_all()

    def light(self, seats: Set[int]) -> None:
        if seats != self._lit:
            self._lit = frozenset(seats)
            for seat, lamp in self._lamps.items():
                lamp.value = seat in seats

    def close(self) -> None:
        self.light(set())
        self._held.close()
