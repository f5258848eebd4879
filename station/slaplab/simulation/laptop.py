"""A keyboard and a mouse for a `VirtualCabinet`."""

from collections.abc import Hashable, Mapping

from ratscrew import ms
from slapstation.base.clock import FRAME_NS
from slapstation.base.keys import Focus, Key, Keymap, Pointer, Stroke, WindowEvent
from slapstation.cabinet.controls import KEYS, Controls
from slapstation.scenekit.menu import SETTLE_NS
from slapstation.testing.virtual import VirtualCabinet

_SIZE = (800, 480)
_TAP_NS = ms(60)


class Laptop:
    """The keyboard and mouse of a computer that is running the game.

    With `keyed`, the seats' keys work the cabinet's pins, as they do with `--input mock`.
    """

    def __init__(self, cabinet: VirtualCabinet, *, keyed: bool = False) -> None:
        self._cabinet, self._controls = cabinet, cabinet.inside.cabinet.controls
        self._names: Mapping[str, str] = {}
        if keyed:
            self._controls.on_key = self._work_pin
            cabinet.wait(FRAME_NS)

    def unplug(self) -> None:
        """The cabinet's buttons are keys no longer."""
        cabinet = self._cabinet.inside.cabinet
        cabinet.controls = Controls(cabinet.settings, cabinet.flow, cabinet.service, on_key=None)
        self._cabinet.wait(FRAME_NS)

    def press(self, *keys: Key | str) -> None:
        """Tap each in turn. A string is a key's place: what a US keyboard prints there."""
        for key in keys:
            place = key if isinstance(key, str) else next(name for name in KEYS if KEYS[name] is key)
            self.hold(place)
            self.let_go(place)

    def type(self, text: str) -> None:
        for character in text:
            name = "space" if character == " " else character.lower()
            self._send(Stroke(name, name, True, self._cabinet.now_ns, character))
            self.let_go(name)

    def hold(self, place: str) -> None:
        name = self._names.get(place, place)
        text = " " if name == "space" else name if len(name) == 1 else ""
        self._send(Stroke(place, name, True, self._cabinet.now_ns, text))

    def let_go(self, place: str) -> None:
        self._send(Stroke(place, self._names.get(place, place), False, self._cabinet.now_ns))

    def use_layout(self, names: Mapping[str, str]) -> None:
        """What is printed at each place."""
        self._names = names
        self._send(Keymap(names))

    def focus(self, is_ours: bool) -> None:
        self._send(Focus(is_ours))

    def click(self, words: str, *, at_once: bool = False) -> None:
        """Draw the screen, and click where it says this. `at_once` makes it a double click's second half."""
        self._cabinet.wait(0 if at_once else SETTLE_NS)
        self._send(Pointer(self._under(words), clicked=True))

    def point_at(self, words: str) -> None:
        self._send(Pointer(self._under(words), clicked=False))

    def _under(self, words: str) -> Hashable:
        canvas = self._cabinet.inside.canvas(_SIZE)
        canvas.labels = []
        self._cabinet.inside.draw(canvas)
        labels, canvas.labels = canvas.labels, None
        targets = [canvas.target_at(*ink.center) for text, ink in labels if text == words]
        if not targets:
            raise ValueError(f"the screen does not say {words!r}; it says {[text for text, _ink in labels]}")
        return next((target for target in targets if target is not None), None)

    def _send(self, event: WindowEvent) -> None:
        self._controls.handle(event)
        self._cabinet.wait(_TAP_NS)

    def _work_pin(self, key: str, down: bool, _t_ns: int) -> None:
        settings = self._cabinet.inside.settings
        switch = next(switch for switch, name in settings.button_keys.items() if name == key)
        self._cabinet.drive(settings.button_pins[switch], down)
