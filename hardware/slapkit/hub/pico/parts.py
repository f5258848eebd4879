"""The parts that the board house fits, by LCSC's stock numbers. Prices are in US dollars, for a few."""

# ruff: noqa: E501  (a table)

from dataclasses import KW_ONLY, dataclass

from slapkit.hub.parts import Component
from slapstation.service import part_values


@dataclass(frozen=True)
class StockPart(Component):
    """A stock part is a component in JLCPCB's library."""

    _: KW_ONLY
    stock_number: str
    extended: bool = False
    """Whether there is a fee for loading it. "Basic" and "preferred" parts have none."""


# fmt: off
PULL_UP = StockPart("10 kΩ resistor", "0603, 1%", "UNI-ROYAL", "0603WAF1002T5E", 0.003, stock_number="C25804")
PROTECTOR = StockPart("1.5 kΩ resistor", "0603, 1%", "UNI-ROYAL", "0603WAF1501T5E", 0.003, stock_number="C22843")
BUTTON_RESISTOR = StockPart("470 Ω resistor", "0603, 1%", "UNI-ROYAL", "0603WAF4700T5E", 0.003, stock_number="C23179")
LAMP_RESISTOR = StockPart(f"{part_values.LAMP_RESISTOR} resistor", "1206, 0.25 W, 1%", "UNI-ROYAL", "1206W4F1500T5E", 0.006, stock_number="C17917", extended=True)
CAPACITOR = StockPart("100 nF capacitor", "0603, X7R, 50 V", "Yageo", "CC0603KRX7R9BB104", 0.012, stock_number="C14663")
FILTER = StockPart("47 pF capacitor", "0603, C0G, 5%", "Samsung", "CL10C470JB8NNNC", 0.007, stock_number="C1671")
CLAMP = StockPart("Clamp", "Two Schottky diodes in series, SOT-23. Not a BAT54A or BAT54C", "Hongjiacheng", "BAT54S", 0.014, stock_number="C7420333")
SUPPRESSOR = StockPart("Static suppressor", "TVS array for 5 V lines, SOT-23-6", "Hongjiacheng", "SRV05-4", 0.085, stock_number="C7420376")
DRIVER = StockPart("Lamp driver", "Eight high-side switches, SOIC-18, 7.5 mm wide", "Toshiba", f"{part_values.DRIVER}FWG", 1.5, stock_number="C146353", extended=True)
JACK = StockPart("Seat socket", "RJ45, latch up, unshielded, with no transformers or lights", "Ckmtw", "R-RJ45R08P-A004", 0.23, stock_number="C385834", extended=True)
WIRE_SOCKET = StockPart("Wire socket", "JST XH, two pins, upright", "JST", "B2B-XH-A(LF)(SN)", 0.05, stock_number="C158012", extended=True)
PI_SOCKET = StockPart("Socket for the Pi's lead", "JST PH, three pins, upright", "JST", "B3B-PH-K-S(LF)(SN)", 0.05, stock_number="C131339", extended=True)
PICO_SOCKET = StockPart("Pico's socket", "1 × 20, 2.54 mm, 8.5 mm high", "Kinghelm", "KH-2.54FH-1X20P-H8.5", 0.17, stock_number="C2905423", extended=True)

PICO = Component("Raspberry Pi Pico H", "A Pico or Pico 2 with its headers already fitted. The first build's serves", "Raspberry Pi", "SC0917", 5)
USB_CABLE = Component("Pico's cable", "USB A to micro-B. It must carry data. The first build's serves", "Adafruit", "592", 2.95)
# fmt: on
