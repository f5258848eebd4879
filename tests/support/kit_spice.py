"""A kit's netlist in ngspice, with its computer.

Each part is modelled by its own pin-out, so a net on the wrong leg misbehaves as it really would.
The computer's pins have no protection diodes here, so that nothing hides a voltage that reaches them.
"""

import re
import subprocess
import tempfile
from pathlib import Path

import numpy as np

# The Schottky diodes are fitted to their data sheets' forward voltages: TYPICAL, and the highest allowed.
# The driver has its data sheet's resistance, greatest input current and greatest leakage, and its diodes.
# It turns on smoothly, since a plain switch never settles when a misplaced plug leaves its ground loose.
MODELS = """
.model TYPICAL D(IS=2e-7 N=1.02 RS=2.3 CJO=12p)
.model HIGHEST D(IS=5.8e-8 N=1.26 RS=2 CJO=12p)
.model TVS D(IS=1e-11 RS=0.05 BV=11.4 CJO=1.5n)
.model ZENER D(IS=1e-13 RS=0.5 BV=6 CJO=30p)
.model SILICON D(IS=1e-14 CJO=3p)
.model RED D(IS=1e-19 N=2 RS=3 CJO=20p)
.model WHITE D(IS=1e-20 N=2.8 RS=10 CJO=20p)
.model CONTACT SW(VT=0.5 RON=0.1 ROFF=1e10)
.subckt channel in out supply ground
Rin in ground 55k
Bout supply out i=v(supply,out)*(1+tanh(8*(v(in,ground)-1.3)))/2/1.6
Rleak supply out 5meg
Dbody out supply SILICON
Dclamp ground out SILICON
.ends
"""
LED_OHMS = 680
"""The resistor that is built into a dome's lamp, by Adafruit's guide to its arcade buttons."""

_SUPPLY_PINS = {
    "GND": "0 0.05",
    "AGND": "0 0.05",
    "3V3": "header3 0.05",
    "5V": "rail5 0.05",
    "VBUS": "rail5 0.05",
    "VSYS": "rail5 0.05",
    "3V3_EN": "rail5 100k",
    "ADC_VREF": "header3 200",
}
"""The header's pins that are not a chip's: what each is joined to, and through how many ohms."""


def node(net):
    return "n" + re.sub(r"\W", "_", net.replace("+", "plus").replace("−", "minus")).lower()


class Bench:
    """The computer is steered by the volts on five nodes, which are each 0 or 1.

    They are `five` and `three` for its supplies, `odd` and `even` for those seats' lamps, and `draining` for
    the pins that `doctor` and `calibrate` drive low to time the capacitors.
    The spare output is on with `odd`.
    """

    def __init__(self, kit, *, schottky="HIGHEST", five_volts=None, pull_up_ohms=50e3):
        self.kit, self.lines, self.schottky = kit, [], schottky
        self.pins = {}
        """The node of each of the computer's pins that the kit uses, by the pin's number."""
        for reference, part in kit.parts.items():
            self._fit(reference, part)
        self._fit_supplies(five_volts or kit.computer.highest_five_volts)
        self._fit_pins(pull_up_ohms)

    def add(self, *lines):
        self.lines += lines

    def steer(self, *, five=1, three=1, odd=0, even=0, draining=0):
        levels = {"five": five, "three": three, "odd": odd, "even": even, "draining": draining}
        self.add(*(f"V{name} {name} 0 {level}" for name, level in levels.items()))
        return self

    def node(self, reference, pad):
        return node(self.kit.parts[reference].nets.get(pad, f"{reference}_{pad}"))

    def add_lamp(self, name, plus, minus, colour="RED", ohms=LED_OHMS):
        self.add(
            f"Vlamp{name} {plus} anode{name} 0",
            f"Dlamp{name} anode{name} cathode{name} {colour}",
            f"Rlamp{name} cathode{name} {minus} {ohms}",
        )

    def _fit(self, reference, part):
        def legs(*pads):
            return " ".join(self.node(reference, pad) for pad in pads)

        match reference[0], part.value:
            case "R" | "C", value:
                self.add(f"{reference} {legs(1, 2)} {value.rstrip('ΩF')}")
            case "D", "BAT85":
                self.add(f"{reference} {legs(2, 1)} {self.schottky}")
            case "D", "P4KE12A":
                self.add(f"{reference} {legs(2, 1)} TVS")
            case "D", "BAT54S":
                self.add(*(f"{reference}_{a} {legs(a, k)} {self.schottky}" for a, k in ((1, 3), (3, 2))))
            case "U", "SRV05-4":
                self.add(f"D{reference} {legs(2, 5)} ZENER")
                for pad in (1, 3, 4, 6):
                    self.add(f"D{reference}_up{pad} {legs(pad, 5)} SILICON")
                    self.add(f"D{reference}_down{pad} {legs(2, pad)} SILICON")
            case "U", value if value.startswith("TBD62783A"):
                self.add(*(f"X{reference}_{n} {legs(n, 19 - n, 9, 10)} channel" for n in range(1, 9)))
            case kind, value:
                assert kind in "JS", f"{reference}, {value}, needs a model"

    def _fit_supplies(self, five_volts):
        self.add(
            f"Bsource5 source5 0 v={five_volts}*v(five)",
            "Vdrawn5 source5 rail5 0",
            "Bregulator 0 rail3 i=uramp(3.3*v(three)-v(rail3))/0.1",
            f"Rown rail3 0 {3.3 / self.kit.computer.least_own_amps}",
            "Cown rail3 0 10u",
            "Vdrawn3 rail3 header3 0",
        )
        for place, net in self.kit.header.items():
            if (use := self.kit.computer.header[place]) in _SUPPLY_PINS:
                self.add(f"Rheader{place} {node(net)} {_SUPPLY_PINS[use]}")

    def _fit_pins(self, pull_up_ohms):
        computer = self.kit.computer
        outputs = {pin: "odd" if seat % 2 else "even" for seat, pin in enumerate(computer.lamp_pins, 1)}
        outputs |= {computer.spare_pin: "odd"} | dict.fromkeys(computer.high_pins, "three")
        for place, net in self.kit.header.items():
            if (use := computer.header[place]) in _SUPPLY_PINS:
                continue
            self.pins[use] = node(net)
            self.add(f"Vpin{use} {node(net)} pad{use} 0", f"Cpad{use} pad{use} 0 5p")
            if use in outputs:
                self.add(f"Bout{use} pad{use} 0 i=(v(pad{use})-v(rail3)*v({outputs[use]}))/30")
                continue
            self.add(f"Rup{use} pad{use} rail3 {1800 if use in computer.pulled_up else pull_up_ohms}")
            if use in computer.drained_pins:
                self.add(f"Bout{use} pad{use} 0 i=v(pad{use})*v(draining)/30")

    def run(self, vectors, analysis="op"):
        """Each vector's values, and under "time" their times."""
        netlist = "\n".join([
            "kit", MODELS, *self.lines, ".options rshunt=1e9 method=gear", ".control", "set num_threads=1",
            "set wr_singlescale", f"save {' '.join(vectors)}", analysis, f"wrdata waves {' '.join(vectors)}",
            "quit", ".endc", ".end", "",
        ])  # fmt: skip
        with tempfile.TemporaryDirectory() as folder:
            done = subprocess.run(
                ["ngspice", "-b"], input=netlist, cwd=folder, capture_output=True, text=True
            )
            assert Path(folder, "waves").exists(), done.stderr
            assert "aborted" not in done.stderr, done.stderr
            columns = np.loadtxt(Path(folder, "waves"), ndmin=2).T
        return dict(zip(["time", *vectors], columns, strict=True))

    def strains(self, analysis="op"):
        """How hard the computer is pushed at each step of the analysis, by each measure in LIMITS."""
        currents = [f"i(vpin{pin})" for pin in self.pins]
        waves = self.run([*self.pins.values(), *currents, "rail3", "i(vdrawn3)", "i(vdrawn5)"], analysis)
        volts = np.array([waves[pin] for pin in self.pins.values()])
        milliamps = 1000 * np.abs([waves[current] for current in currents])
        return {
            "a pin's volts over its supply": volts.max(axis=0) - waves["rail3"],
            "a pin's volts under ground": -volts.min(axis=0),
            "a pin's mA": milliamps.max(axis=0),
            "all pins' mA": milliamps.sum(axis=0),
            "the 3.3 V rail's volts": waves["rail3"],
            "mA from 3.3 V": 1000 * waves["i(vdrawn3)"],
            "mA from 5 V": 1000 * waves["i(vdrawn5)"],
            "mA into 5 V": -1000 * waves["i(vdrawn5)"],
        }


LIMITS = {
    "a pin's volts over its supply": 0.5,
    "a pin's volts under ground": 0.5,
    "a pin's mA": 8,
    "all pins' mA": 50,
    "the 3.3 V rail's volts": 3.63,
    "mA from 3.3 V": 50,
    "mA from 5 V": 400,
    "mA into 5 V": 0.1,
}
"""The stricter of the Pi's and the Pico's limits. hardware/electronics.md says where each is from."""


def limits_passed(strains):
    return [name for name, values in strains.items() if values.max() > LIMITS[name]]
