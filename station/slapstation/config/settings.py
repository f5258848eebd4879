"""Every setting, its default and its limits. docs/reference/settings.md explains them."""

import re
import string
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar, cast

from ratscrew import Button, Rules, fields
from ratscrew.cards import MAX_SEATS, MIN_SEATS
from ratscrew.fields import FieldError
from ratscrew.units import MS, US
from slapstation.base import header
from slapstation.config.box import Box
from slapstation.config.outputs import Output, check_outputs, read_outputs
from slapstation.config.schema import group, number, one_of, per_seat, read_group, setting, switch, whole
from slapstation.config.screen import Screen
from slapstation.config.venue import VenueSettings

_T = TypeVar("_T")

INPUTS = ("auto", "gpio", "pico", "serial", "usb", "keyboard", "mock")
MAX_TIE_NS = 50 * MS
ARDUINO_SKEW_NS = 2 * US
"""How much one seat's wiring may delay a touch more than another's, through the input network."""
PICO_SKEW_NS = 300
"""The same for a Pico, which needs no such network. On its hub, two seats differ by under 150 ns."""
UNFILTERED_ERROR_NS = 2 * MS
"""How late a stamp on GPIO can be without the kit's input network.

Every brief touch may be lost, one after another, so the only limit is the end of the bounce. This covers
the longest bounce of the benchmarks' switches, which is longer than any in the recordings.
"""

# SDL's names. Escape pauses, so no seat may have it.
KEY_NAMES = (
    *string.ascii_lowercase, *string.digits, *",./;'[]\\-=`", *(f"[{digit}]" for digit in string.digits),
    "up", "down", "left", "right", "space", "return", "enter", "tab", "backspace",
    "left shift", "right shift", "left ctrl", "right ctrl", "left alt", "right alt",
)  # fmt: skip


class Switch(NamedTuple):
    """One button of one seat."""

    seat: int
    button: Button

    def __str__(self) -> str:
        return f"seat {self.seat}'s {self.button.upper()}"


class Wiring(NamedTuple):
    """How a button is joined to its pin. The usual one closes to ground when it is pressed."""

    normally_closed: bool = False
    active_high: bool = False
    """Its switch goes to 3.3 V, and the pin is pulled down."""

    @property
    def pressed_is_high(self) -> bool:
        return self.normally_closed != self.active_high


def _all_or_some_pins(value: object) -> bool | tuple[int, ...]:
    if isinstance(value, list | tuple):
        return tuple(header.read_pin(pin) for pin in value)
    try:
        return fields.switch(value)
    except FieldError:
        raise FieldError(f"must be true, false or a [list] of pins, not {fields.quote(value)}") from None


def _key(value: object) -> str:
    name = str(value).strip().lower()
    if len(name) == 1 and name not in KEY_NAMES:
        fix = "name what a US keyboard has in its place, without Shift, and set by_position = true"
        raise FieldError(f"there is no key {fields.quote(name)}; {fix}")
    return name if name in KEY_NAMES else fields.choice(name, KEY_NAMES, "key")


def _service_pin(value: object) -> int | str:
    word = str(value).strip().lower()
    return word if word in ("auto", "none") else header.read_pin(value)


def read_input(value: object) -> str:
    """Read the name of an input. "board" is another name for "serial"."""
    name = fields.choice(value, (*INPUTS, "board"))
    return "serial" if name == "board" else name


def _skew(value: object) -> int | str:
    return "auto" if str(value).strip().lower() == "auto" else fields.whole(value, 0, MAX_TIE_NS)


def _sound_device(value: object) -> str:
    name = fields.text(value).strip()
    if not name:
        raise FieldError('is empty; write "auto", "default", or a sound card\'s name')
    return name.lower() if name.lower() in ("auto", "default") else name


@dataclass(frozen=True)
class Pins:
    """The `[pins]` table: the GPIO of each button and lamp, by seat, and how they are wired."""

    slap: tuple[int, ...] = per_seat((17, 27, 22, 23, 24, 25), header.read_pin)
    flip: tuple[int, ...] = per_seat((5, 6, 7, 8, 9, 11), header.read_pin)
    lamp: tuple[int, ...] = per_seat((12, 13, 16, 19, 20, 26), header.read_pin)
    service: int | str = setting(cast(int | str, "auto"), _service_pin)
    tie_ns: int = whole(20 * US, 0, MAX_TIE_NS)
    tie_measured: bool = switch(False)
    normally_closed: bool | tuple[int, ...] = setting(cast(bool | tuple[int, ...], False), _all_or_some_pins)
    active_high: bool | tuple[int, ...] = setting(cast(bool | tuple[int, ...], False), _all_or_some_pins)

    def wiring(self, gpio: int) -> Wiring:
        """How a seat's button on this pin is wired."""
        given = self.normally_closed, self.active_high
        return Wiring(*(which if isinstance(which, bool) else gpio in which for which in given))


@dataclass(frozen=True)
class KeySettings:
    """The `[keys]` table: each seat's keys, where the keyboard is the input."""

    slap: tuple[str, ...] = per_seat(("a", "d", "g", "j", "l", "down"), _key)
    flip: tuple[str, ...] = per_seat(("q", "e", "t", "u", "o", "up"), _key)
    by_position: bool = switch(True)
    """Whether "a" is the key where a US keyboard has its A, or else the one that prints A."""
    tie_ns: int = whole(8 * MS, 0, MAX_TIE_NS)


def _keys(value: object) -> KeySettings:
    """Keys that a file names are the ones that print those names, unless it says otherwise."""
    keys = read_group(KeySettings, value)
    written = fields.table(value, vars(keys)).keys()
    if "by_position" not in written and written & {"slap", "flip"}:
        return replace(keys, by_position=False)
    return keys


@dataclass(frozen=True)
class BoardSettings:
    """The `[board]` table: the button board's port, and its allowance for the wiring."""

    port: str = setting("auto", lambda value: re.sub("(?i)^auto$", "auto", fields.text(value)))
    skew_ns: int | str = setting(cast(int | str, "auto"), _skew)


@dataclass(frozen=True)
class SoundSettings:
    """The `[sound]` table: the volumes, and which sound card to use."""

    volume: int = whole(80, 0, 100)
    music_volume: int = whole(80, 0, 100)
    voice_volume: int = whole(100, 0, 100)
    device: str = setting("auto", _sound_device)


@dataclass(frozen=True)
class UsbSettings:
    """The `[usb]` table: how USB buttons are read. Which button is whose is set up on screen."""

    read_by: str = one_of("auto", "kernel", "sdl")
    report_ms: float = number(0, 0, 40)
    """How often the devices report. At 0, each one's own figure is believed."""


@dataclass(frozen=True)
class Settings:
    """Everything in `cabinet.toml`, with the defaults filled in. It checks the wiring when it is made."""

    seats: int = whole(MAX_SEATS, MIN_SEATS, MAX_SEATS)
    input: str = setting("auto", read_input)
    one_button: bool = switch(False)
    pack: str = setting("", fields.text)
    pins: Pins = group(Pins)
    keys: KeySettings = setting(KeySettings(), _keys)
    board: BoardSettings = group(BoardSettings)
    usb: UsbSettings = group(UsbSettings)
    screen: Screen = group(Screen)
    sound: SoundSettings = group(SoundSettings)
    box: Box = group(Box)
    venue: VenueSettings = group(VenueSettings)
    rules: Rules = setting(Rules(), Rules.read)
    outputs: tuple[Output, ...] = setting((), read_outputs)

    def __post_init__(self) -> None:
        buttons = [str(button) for button in self.buttons]
        self._check_wiring("pins", [*buttons, "lamp"] if self.pins.lamp else buttons, "GPIO {}")
        self._check_wiring("keys", buttons, 'the key "{}"')
        for seat, gpio in self.lamp_pins.items():
            if gpio not in header.LAMP_SAFE:
                problem = f"seat {seat}'s lamp is on GPIO {gpio}, which would light it at boot"
                raise FieldError(f"{problem}; use GPIO 9 to 27, but not 14 or 15", "pins", "lamp")
        for button, gpio in self.button_pins.items():
            if gpio in header.PULLED_UP and self.pins.wiring(gpio).active_high:
                problem = f"{button} is on GPIO {gpio}, which the Pi itself pulls up; choose another pin"
                raise FieldError(problem, "pins", "active_high")
        lamps = [(f"seat {seat}'s lamp", gpio) for seat, gpio in self.lamp_pins.items()]
        for job, gpio in [*self.button_pins.items(), *lamps]:
            if gpio == self.pins.service:
                problem = f"the service button and {job} are both on GPIO {gpio}; move one"
                raise FieldError(problem, "pins", "service")
        if self.outputs:
            check_outputs(self.outputs, self._jobs_by_pin(), self.seats, uses_board=self.uses_board)

    def _jobs_by_pin(self) -> dict[int, str]:
        """What this input has on the Pi's own pins."""
        if self.input in ("usb", "keyboard"):
            return {}
        jobs = {} if self.service_pin is None else {self.service_pin: "the service button"}
        if not self.uses_board:
            jobs |= {gpio: str(button) for button, gpio in self.button_pins.items()}
            jobs |= {gpio: f"seat {seat}'s lamp" for seat, gpio in self.lamp_pins.items()}
            if self.box.has_hub:
                jobs.setdefault(header.HUB_PULSE_PIN, "the hub's calibration pulse")
        return jobs

    @property
    def pin_jobs(self) -> dict[int, str]:
        """What each of the Pi's pins is used for, the outputs included."""
        outputs = {
            output.gpio: output.title(number)
            for number, output in enumerate(self.outputs, 1)
            if output in self.gpio_outputs
        }
        return self._jobs_by_pin() | outputs

    def _check_wiring(self, section: str, jobs: list[str], place: str) -> None:
        """Every seat has one of each, and nothing is used twice."""
        given = getattr(self, section)
        users: dict[object, tuple[str, str]] = {}
        is_default = {job: getattr(given, job) == getattr(type(given), job) for job in jobs}
        for job in sorted(jobs, key=is_default.__getitem__, reverse=True):  # Blame a line that was written.
            values = getattr(given, job)
            if len(values) < self.seats:
                has_no_flips = job == "flip" and not values
                fix = "set one_button = true" if has_no_flips else "add to the list, or change seats"
                problem = f"lists {len(values)}, but there are {self.seats} seats; {fix}"
                raise FieldError(problem, section, job)
            for seat, value in enumerate(values[: self.seats], 1):
                user = f"seat {seat}'s {job}"
                if value in users:
                    other, other_job = users[value]
                    other += " (by default)" if is_default[other_job] else ""
                    problem = f"{user} and {other} are both on {place.format(value)}; move one"
                    raise FieldError(problem, section, job)
                users[value] = user, job

    @property
    def buttons(self) -> tuple[Button, ...]:
        return (Button.SLAP,) if self.one_button else tuple(Button)

    @property
    def second_button(self) -> Button:
        """The button that joins a running game, and pauses it."""
        return Button.SLAP if self.one_button else Button.FLIP

    @property
    def seat_numbers(self) -> range:
        return range(1, self.seats + 1)

    @property
    def switches(self) -> list[Switch]:
        return [Switch(seat, button) for seat in self.seat_numbers for button in self.buttons]

    def _by_switch(self, slaps: tuple[_T, ...], flips: tuple[_T, ...]) -> dict[Switch, _T]:
        lists = {Button.SLAP: slaps, Button.FLIP: flips}
        return {switch: lists[switch.button][switch.seat - 1] for switch in self.switches}

    @property
    def button_pins(self) -> dict[Switch, int]:
        return self._by_switch(self.pins.slap, self.pins.flip)

    @property
    def unusual_wiring(self) -> dict[int, Wiring]:
        """The wiring of each seat's button that is normally closed or active high, by its pin."""
        wirings = {gpio: self.pins.wiring(gpio) for gpio in self.button_pins.values()}
        return {gpio: wiring for gpio, wiring in wirings.items() if wiring != Wiring()}

    @property
    def gpio_tie_ns(self) -> int:
        """The default and a calibration rest on the input network, which needs the usual wiring."""
        is_chosen = self.pins.tie_ns != Pins.tie_ns and not self.pins.tie_measured
        if self.unusual_wiring.keys() & self.pins.slap and not is_chosen:
            return Pins.tie_ns + UNFILTERED_ERROR_NS
        return self.pins.tie_ns

    @property
    def button_keys(self) -> dict[Switch, str]:
        return self._by_switch(self.keys.slap, self.keys.flip)

    @property
    def lamp_pins(self) -> dict[int, int]:
        return dict(zip(self.seat_numbers, self.pins.lamp, strict=False))

    @property
    def uses_board(self) -> bool:
        """Whether the buttons are on a Pico or an Arduino."""
        return self.input in ("pico", "serial") or (self.input == "auto" and self.board.port != "auto")

    @property
    def uses_pico(self) -> bool:
        return self.input == "pico"

    @property
    def has_lamps(self) -> bool:
        return bool(self.pins.lamp) and self.box.form != "carton"

    def _free_pins(self) -> list[int]:
        used = () if self.uses_board else (*self.button_pins.values(), *self.lamp_pins.values())
        hubs_own = header.SERVICE_PIN, header.HUB_PULSE_PIN, header.SPARE_PIN
        return [gpio for gpio in (*hubs_own, 4, *header.LAMP_SAFE, 5, 6, 7, 8) if gpio not in used]

    @property
    def service_pin(self) -> int | None:
        """The service button's pin. It is on the Pi, even where the other buttons are on the board."""
        if isinstance(self.pins.service, int):
            return self.pins.service
        return self._free_pins()[0] if self.pins.service == "auto" else None

    @property
    def spare_pin(self) -> int:
        """A free pin for `calibrate` to pulse. It is an output's only if there is no other."""
        free = [gpio for gpio in self._free_pins() if gpio != self.service_pin]
        return min(free, key=self.output_pins.__contains__)

    @property
    def gpio_outputs(self) -> tuple[Output, ...]:
        """The outputs on the Pi's own pins. Where the buttons are on a board, the spare output is too."""
        return tuple(output for output in self.outputs if not (output.is_spare and self.uses_board))

    @property
    def has_pico_output(self) -> bool:
        return self.gpio_outputs != self.outputs

    @property
    def output_pins(self) -> set[int]:
        return {output.gpio for output in self.gpio_outputs}
