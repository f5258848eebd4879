"""Buttons wired straight to pins."""

from collections.abc import Set
from contextlib import ExitStack
from functools import partial

from ratscrew import Press
from slapstation.base.errors import naming
from slapstation.base.language import N_
from slapstation.config.settings import Settings, Switch
from slapstation.devices.debounce import Debouncer
from slapstation.devices.gpio.pins import Contact, PinFactory
from slapstation.devices.source import Reading, Source


class GpioButtons(Source):
    """The seats' buttons, each on a pin. Closing it lets go of its pins."""

    def __init__(self, factory: PinFactory, settings: Settings, name: str = "") -> None:
        """Give a `name` if the pins are not real."""
        is_measured = settings.pins.tie_measured and settings.gpio_tie_ns == settings.pins.tie_ns
        measured, assumed = N_("GPIO, kernel stamps (measured)"), N_("GPIO, kernel stamps (assumed)")
        self._name = name or (measured if is_measured else assumed)
        self.tie_ns = settings.gpio_tie_ns
        self._factory = factory
        self._switches = {gpio: switch for switch, gpio in settings.button_pins.items()}
        self._debouncers: dict[Switch, Debouncer] = {}
        self._active: dict[Switch, Debouncer] = {}  # Only these need looking at.
        self._isolated: Set[Switch] = frozenset()
        with ExitStack() as held:
            for switch, gpio in settings.button_pins.items():
                with naming(switch):
                    contact = Contact(factory, gpio, partial(self._edge, switch), settings.pins.wiring(gpio))
                held.enter_context(contact)
                self._active[switch] = self._debouncers[switch] = Debouncer(contact.is_pressed)
            self._held = held.pop_all()

    @property
    def name(self) -> str:
        return self._name

    def _edge(self, switch: Switch, t_ns: int, closed: bool) -> None:
        debouncer = self._active[switch] = self._debouncers[switch]
        debouncer.edge(t_ns, closed)

    def poll(self) -> Reading:
        watermark_ns = drained_ns = self._factory.drain()
        presses: list[Press] = []
        noise: dict[Switch, int] = {}
        for switch, debouncer in list(self._active.items()):
            debouncer.settle(drained_ns)
            presses += [Press(t_ns, *switch) for t_ns in debouncer.stamps]
            debouncer.stamps.clear()
            if debouncer.noise:
                noise[switch], debouncer.noise = debouncer.noise, 0
            if debouncer.at_rest:
                del self._active[switch]
            elif debouncer.touch_ns is not None and switch not in self._isolated:
                watermark_ns = min(watermark_ns, debouncer.touch_ns)
        down = {switch for switch, debouncer in self._active.items() if debouncer.down}
        lost = {self._switches[gpio] for gpio in self._factory.lost if gpio in self._switches}
        self._factory.lost.clear()
        return Reading(presses, watermark_ns, down, noise, lost)

    def isolate(self, switches: Set[Switch]) -> None:
        self._isolated = switches
        self._factory.isolated = {gpio for gpio, switch in self._switches.items() if switch in switches}

    def close(self) -> None:
        self._held.close()
