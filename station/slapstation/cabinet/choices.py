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
        self._last = store.preferences, self._guests, store.preferences
        """What `in_force` was last worked out from, and what it came to."""
        language.speak(self.in_force.language)

    @property
    def in_force(self) -> Preferences:
        kept = self._store.preferences
        if self._last[0] is not kept or self._last[1] is not self._guests:
            self._last = kept, self._guests, replace(kept, **self._guests) if self._guests else kept
        return self._last[2]

    def for_this_visit(self, wanted: Preferences) -> None:
        if not self._store.preferences.locked:
            self._guests = wanted.changes_from(self._store.preferences)

    def for_good(self, wanted: Preferences) -> None:
        changed = wanted.changes_from(self._store.preferences)
        self._guests = {} if wanted.locked else {k: v for k, v in self._guests.items() if k not in changed}
        self._store.prefer(wanted)
        language.speak(wanted.language)

    def end_visit(self) -> None:
        self._guests = {}
