"""The keyboard and the mouse: whether a key is a seat's button, a letter typed, or a way round the menus.

Only the first kind reaches a game, and there are none of those unless the keyboard is the input.
"""

from collections import deque
from collections.abc import Callable, Mapping, Set

from ratscrew import Button
from slapstation.base.keys import Focus, Key, KeyHandler, Keymap, Pointer, Stroke, WindowEvent
from slapstation.base.language import _, spoken
from slapstation.cabinet.flow import Flow
from slapstation.config.settings import Settings, Switch
from slapstation.devices.keyboard.bindings import Bindings
from slapstation.scenekit import Scene
from slapstation.screen.plate import Keys
from slapstation.show.words import key_name

KEYS = {
    "return": Key.ENTER,
    "enter": Key.ENTER,
    "space": Key.ENTER,
    "escape": Key.ESCAPE,
    "backspace": Key.BACKSPACE,
    "up": Key.UP,
    "down": Key.DOWN,
    "left": Key.LEFT,
    "right": Key.RIGHT,
    "f2": Key.SERVICE,
}
_JOINS_FOR_THE_ARROWS = "right shift"
_LAST_LATIN_LETTER = "\u024f"


def _text_of(stroke: Stroke) -> str:
    """Initials are in Latin letters. Keyboards for other scripts print the US letter on each key too."""
    is_letter_key = len(stroke.place) == 1 and stroke.place.isalpha()
    return stroke.place if is_letter_key and stroke.text > _LAST_LATIN_LETTER else stroke.text


class Controls:
    """Sorts the window's keys and clicks. `handle` stamps buttons at once, and leaves the rest for `step`."""

    def __init__(
        self, settings: Settings, flow: Flow, on_service: Callable[[], None], on_key: KeyHandler | None
    ) -> None:
        self.on_key = on_key
        """Where the seats' buttons are keys, this works them."""
        self.keys: Mapping[int, Keys] = {}
        """What to show as each seat's keys."""
        self.keys_down: Set[Switch] = frozenset()
        self.has_focus = True
        self.is_in_use = False
        """Whether a key has been pressed. A click does not count: on a cabinet it may be a touch."""
        self.drawn: Scene | None = None
        """The scene in the last frame, which is the one that the mouse is pointing at."""
        self._settings, self._flow, self._on_service = settings, flow, on_service
        self._bindings = Bindings(settings, {})
        self._waiting: deque[Key | str | Pointer | Switch] = deque()
        self._down: dict[str, Switch] = {}  # By place.
        self._handed_over: dict[str, str] = {}  # Those of them that the input knows to be down.
        self._tapped: set[Switch] = set()  # Since the last step, so that a slow frame misses none.
        self._labelled: tuple[object, ...] = ()
        self._arrows_seat = next(
            (switch.seat for switch, key in settings.button_keys.items() if key == "down"), None
        )

    def handle(self, event: WindowEvent) -> None:
        match event:
            case Keymap(names):
                self._bindings = Bindings(self._settings, names)
            case Focus(is_ours):
                self.has_focus = is_ours
            case Pointer():
                self.has_focus |= event.clicked
                self._waiting.append(event)
            case Stroke(down=True):
                self.is_in_use = self.has_focus = True
                self._key_down(event)
            case Stroke():
                self._down.pop(event.place, None)
                if (key := self._handed_over.pop(event.place, None)) and self.on_key:
                    self.on_key(key, False, event.t_ns)

    def catch_up_to(self, switch: Switch) -> None:
        """Act on the keys and clicks that came before this seat's key, in a menu."""
        while switch in self._waiting and (first := self._waiting.popleft()) != switch:
            self._act_on(first)

    def step(self) -> None:
        while self._waiting:
            self._act_on(self._waiting.popleft())
        if self.on_key:
            self._look_at_the_keys()

    def _act_on(self, waiting: Key | str | Pointer | Switch) -> None:
        match waiting:
            case Switch():
                pass  # It only keeps the place of a seat's key, which comes through the input.
            case Key.SERVICE:
                self._on_service()
            case Pointer() as pointer:
                self._follow(pointer)
            case key:
                self._flow.key(key)

    def _follow(self, pointer: Pointer) -> None:
        if pointer.clicked and isinstance(pointer.target, Key):
            self._waiting.appendleft(pointer.target)
        elif self._flow.scene is self.drawn:
            self._flow.point(pointer)

    def _key_down(self, stroke: Stroke) -> None:
        scene, view = self._flow.scene, self._flow.view()
        key, switch = KEYS.get(stroke.name), self._switch_of(stroke)
        if scene.takes_typing(view) and (typed := _text_of(stroke) or key):
            self._waiting.append(typed)
        elif switch and self.on_key:
            self._down[stroke.place] = switch
            self._tapped.add(switch)
            if not scene.watches_keys:
                self._handed_over[stroke.place] = name = self._settings.button_keys[switch]
                self.on_key(name, True, stroke.t_ns)
                if scene.repeat_ns is not None:
                    self._waiting.append(switch)
        elif key:
            self._waiting.append(key)

    def _switch_of(self, stroke: Stroke) -> Switch | None:
        switch = self._bindings.switch_of(stroke)
        if seat := self._seat_that_lends_the_arrows():
            if stroke.name == _JOINS_FOR_THE_ARROWS:
                return switch or Switch(seat, Button.SLAP)
            if stroke.name in ("up", "down"):
                return None
        return switch

    def _seat_that_lends_the_arrows(self) -> int | None:
        """Up and Down are seat 6's by default. While nobody sits there, a menu needs them more."""
        is_free = self._arrows_seat not in self._flow.roster.seating.people
        lends = self._settings.keys.by_position and is_free and self._flow.scene.is_menu
        return self._arrows_seat if lends else None

    def _look_at_the_keys(self) -> None:
        self.keys_down = frozenset({*self._down.values(), *self._tapped})
        self._tapped.clear()
        lender = self._seat_that_lends_the_arrows()
        state = self._bindings, lender, spoken()
        if state != self._labelled:
            self._labelled = state
            keys = {seat: self._keys_of(seat) for seat in self._settings.seat_numbers}
            if lender:
                keys[lender] = ((Button.SLAP, _("R Shift")),)
            self.keys = keys

    def _keys_of(self, seat: int) -> Keys:
        """FLIP's first."""
        buttons = [button for button in (Button.FLIP, Button.SLAP) if button in self._settings.buttons]
        return tuple((button, key_name(self._bindings.labels[Switch(seat, button)])) for button in buttons)
