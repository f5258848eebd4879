"""The preferences in force: the host's, which are stored, and over them the guests', which last a visit."""

from dataclasses import replace
from typing import Any

from slapstation.base import language
from slapstation.config.preferences import Preferences
from slapstation.store.store import Store


class Choices:
    """The keeper of the preferences that are in force."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._guests: dict[str, Any] = {}
        self.in_force = store.preferences
        language.speak(self.in_force.language)

    def for_this_visit(self, wanted: Preferences) -> None:
        if not self._store.preferences.locked:
            self._guests, self.in_force = wanted.changes_from(self._store.preferences), wanted

    def for_good(self, wanted: Preferences) -> None:
        changed = wanted.changes_from(self._store.preferences)
        self._guests = {} if wanted.locked else {k: v for k, v in self._guests.items() if k not in changed}
        self._store.prefer(wanted)
        self.in_force = replace(wanted, **self._guests)
        language.speak(wanted.language)

    def end_visit(self) -> None:
        self._guests, self.in_force = {}, self._store.preferences
