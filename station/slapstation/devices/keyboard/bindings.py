"""Which key is whose button, and what is printed on it, under the keyboard's layout."""

from collections.abc import Mapping

from slapstation.base.keys import Stroke
from slapstation.config.settings import Settings, Switch

_LAST_LETTER_DRAWN = "\u04ff"
"""The screen has Latin, Greek and Cyrillic letters. Keyboards for other scripts print the US letter too."""


class Bindings:
    """A map from keys to the seats' buttons, for one keyboard layout."""

    def __init__(self, settings: Settings, names: Mapping[str, str]) -> None:
        """`names` comes from a `Keymap`. If it is empty, the layout is taken to be the US one."""
        self.labels: dict[Switch, str] = {}
        self._by_place: dict[str, Switch] = {}
        self._by_name: dict[str, Switch] = {}
        for switch, key in settings.button_keys.items():
            # A letter that this layout lacks, as Russian lacks "a", can only mean its place.
            if len(key) == 1 and (settings.keys.by_position or key not in names.values()):
                printed = names.get(key, key)
                self._by_place[key] = switch
                self.labels[switch] = _label(printed if printed <= _LAST_LETTER_DRAWN else key)
            else:
                self._by_name[key] = switch
                self.labels[switch] = _label(key)

    def switch_of(self, stroke: Stroke) -> Switch | None:
        return self._by_name.get(stroke.name) or self._by_place.get(stroke.place)


def _label(name: str) -> str:
    return name.title() if len(name.title()) == len(name) else name  # A capital ß would be "Ss".
