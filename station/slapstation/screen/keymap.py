"""SDL's keys, as places and names."""

from string import ascii_lowercase

import pygame

from slapstation.base.keys import Keymap, Stroke

_PLACES = {
    **dict(enumerate(ascii_lowercase + "1234567890", pygame.KSCAN_A)),
    **dict(enumerate("-=[]\\", pygame.KSCAN_MINUS)),
    **dict(enumerate(";'`,./", pygame.KSCAN_SEMICOLON)),
}
"""Each key's place, by its scancode. They run in this order, as USB numbers them."""
_SCANCODES = 512
_CHARACTERS = range(ord("!"), 0x2000)
"""Every alphabet that has a keyboard layout."""


def read_keymap() -> Keymap:
    # pygame cannot be asked what a scancode prints. But the tuple that `get_pressed` returns turns a key
    # code into a scancode before it looks it up, so one that holds its own indices answers the reverse.
    scancode_of = pygame.key.ScancodeWrapper(range(_SCANCODES))  # type: ignore[arg-type]
    names = {}
    for code in _CHARACTERS:
        if (scancode := scancode_of[code]) and chr(code).isprintable():
            names[_place(scancode)] = chr(code)
    return Keymap(names)


def stroke_of(event: pygame.Event, t_ns: int) -> Stroke:
    is_down = event.type == pygame.KEYDOWN
    name = chr(event.key) if event.key in _CHARACTERS else pygame.key.name(event.key)
    return Stroke(_place(event.scancode), name, is_down, t_ns, _text_of(event) if is_down else "")


def _text_of(event: pygame.Event) -> str:
    """What the key types with no Shift. SDL's own text is switched off, since it wakes the input method."""
    is_character = event.key == pygame.K_SPACE or event.key in _CHARACTERS
    is_shortcut = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    return chr(event.key) if is_character and chr(event.key).isprintable() and not is_shortcut else ""


def _place(scancode: int) -> str:
    return _PLACES.get(scancode, f"scancode {scancode}")
