import re
from pathlib import Path
from random import Random

from ratscrew import ms, us
from slapstation.base.clock import VirtualClock
from slapstation.base.errors import UserError
from slapstation.devices.bounce import tap
from slapstation.devices.gpio.mock import ClockedPin, MockPins
from slapstation.devices.gpio.pins import Contact
from slapstation.service.probe import ProbeRig
from slapstation.service.wires import back_buttons


class Workshop:
    """A wired-up panel on mock pins, and a builder who does what the program asks."""

    def __init__(self, monkeypatch, settings):
        self.clock, self.rng = VirtualClock(), Random(1)
        self.pins = MockPins(self.clock)
        self.buttons = {str(switch): [gpio] for switch, gpio in settings.button_pins.items()}
        self.back_buttons = {str(button): [button.gpio] for button in back_buttons(settings)}
        self.lamps = {seat: [gpio] for seat, gpio in settings.lamp_pins.items()}
        self.normally_closed, self.stuck, self.noisy, self.always_lit = set(), set(), set(), set()
        self.jumpers_ns = {}
        self.driven, self.taken, self.said = set(), set(), []
        self.busy = set()
        self.delays_ns = {}
        """For a button's name, how long the builder takes each time that it is asked for. None is never."""
        self.hold_ns = ms(150)
        self.says_fitted = True
        self.holds_ns = {}
        """How long each pin stays low after it stops driving low. Bare wires rise at once."""
        self.says_filtered = self.bounces = True
        self._low_until_ns = {}

        bench = ProbeRig(self.hear, self.look, self.clock, self.pause)
        for module in ("doctor", "calibrate"):
            monkeypatch.setattr(f"slapstation.commands.{module}.ProbeRig", lambda: bench)
            monkeypatch.setattr(f"slapstation.commands.{module}.open_pins", lambda clock: self.pins)
        monkeypatch.setattr("slapstation.devices.gpio.devicetree.TREE", Path("device-tree").absolute())
        monkeypatch.setattr("slapstation.service.probe.Contact", self._contact_unless_busy)
        monkeypatch.setattr(ClockedPin, "_set_function", self._watching(ClockedPin._set_function))
        monkeypatch.setattr(ClockedPin, "drive_high", self._unless_grounded(ClockedPin.drive_high))
        monkeypatch.setattr(ClockedPin, "_get_state", self._reading(ClockedPin._get_state))

    def _reading(self, get_state):
        def read(pin):
            if pin._number not in self._low_until_ns:
                return get_state(pin)
            self.clock.now_ns += us(15)
            is_high = self.clock() >= self._low_until_ns[pin._number]
            if is_high:
                del self._low_until_ns[pin._number]
            return is_high

        return read

    def _contact_unless_busy(self, factory, gpio, on_edge, wiring):
        if gpio in self.busy:
            raise UserError(f"GPIO {gpio} is held")
        return Contact(factory, gpio, on_edge, wiring)

    def _watching(self, set_function):
        def watched(pin, function):
            self.taken.add(pin._number)
            self._low_until_ns.pop(pin._number, None)
            was = pin.function
            set_function(pin, function)
            if function == "output":
                self.driven.add(pin._number)
            if (was, function) == ("output", "input"):
                self._low_until_ns[pin._number] = self.clock() + self.holds_ns.get(pin._number, 0)
            if pin._number == 10 and function != was:
                for gpio, delay_ns in self.jumpers_ns.items():
                    self.pins.plan(
                        gpio, [(self.clock() + delay_ns + self.rng.randrange(400), function == "output")]
                    )

        return watched

    def _unless_grounded(self, drive_high):
        """A pull-up cannot lift a pin whose switch is closed."""
        return lambda pin: (
            pin.drive_low() if pin._number in self.stuck | self.normally_closed else drive_high(pin)
        )

    def hear(self, text):
        self.said.append(text)
        if asked := re.match(r"Press (.*) once", text):
            delay_ns = (self.delays_ns.get(asked[1]) or [ms(600)]).pop(0)
            if delay_ns is None:
                return
            edges = tap(self.clock() + delay_ns, self.rng if self.bounces else None, self.hold_ns)
            for gpio in set((self.buttons | self.back_buttons)[asked[1]]) - self.stuck:
                self.pins.plan(
                    gpio, [(t_ns, closed != (gpio in self.normally_closed)) for t_ns, closed in edges]
                )

    def look(self, question):
        if "input network" in question:
            return "y" if self.says_filtered else ""
        if "fitted?" in question:
            return "y" if self.says_fitted else ""

        def is_on(gpio):
            return self.pins.pin(gpio).function == "output" and self.pins.pin(gpio).state

        return " ".join(
            str(s) for s, gpios in self.lamps.items() if s in self.always_lit or any(map(is_on, gpios))
        )

    def pause(self, t_ns):
        for gpio in self.noisy if self.rng.random() < 0.02 else ():
            level = not self.pins.pin(gpio).state
            self.pins.plan(gpio, [(self.clock() + 1, not level), (self.clock() + us(30), level)])
        self.clock.now_ns += t_ns
