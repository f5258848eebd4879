"""The keyboard. SDL's key events have no useful stamp, so a key is stamped when the window hands it over."""

from random import Random

from ratscrew import Press
from slapstation.base.clock import Clock
from slapstation.base.language import N_
from slapstation.config.settings import Settings, Switch
from slapstation.devices.bounce import LONGEST_BOUNCE_NS, bounce
from slapstation.devices.gpio.buttons import GpioButtons
from slapstation.devices.gpio.mock import MockPins
from slapstation.devices.source import Reading, Source


class Keyboard(Source):
    """Keys as the seats' buttons. The window's keys are handed to `key`."""

    name = N_("keyboard (assumed)")
    is_stamped_by_window = True

    def __init__(self, settings: Settings, clock: Clock) -> None:
        self.tie_ns = settings.keys.tie_ns
        self._clock = clock
        self._switches = {key: switch for switch, key in settings.button_keys.items()}
        self._presses: list[Press] = []
        self._down: set[Switch] = set()

    def key(self, name: str, down: bool, t_ns: int) -> None:
        if (switch := self._switches.get(name)) is None:
            return
        if not down:
            self._down.discard(switch)
        elif switch not in self._down:
            self._down.add(switch)
            self._presses.append(Press(t_ns, *switch))

    def poll(self) -> Reading:
        presses, self._presses = self._presses, []
        return Reading(presses, self._clock(), frozenset(self._down))


class KeyedPins(GpioButtons):
    """Keys that close mock pins, with bounce, to try the whole GPIO path on a laptop."""

    is_stamped_by_window = True
    _SHORTEST_NS = 3 * LONGEST_BOUNCE_NS  # A key's down and up can be handed over together.

    def __init__(self, pins: MockPins, settings: Settings) -> None:
        self._pins = pins
        super().__init__(pins, settings, N_("mock pins, driven by the keyboard (assumed)"))
        self.tie_ns = settings.keys.tie_ns
        self._gpios = {key: settings.button_pins[switch] for switch, key in settings.button_keys.items()}
        self._still_from_ns = dict.fromkeys(self._gpios, 0)
        self._rng = Random(0)

    def key(self, name: str, down: bool, t_ns: int) -> None:
        if name in self._gpios:
            t_ns = max(t_ns, self._still_from_ns[name])
            self._still_from_ns[name] = t_ns + self._SHORTEST_NS
            self._pins.plan(self._gpios[name], bounce(t_ns, down, self._rng))
