"""Who a player is, and what the cabinet knows of them."""

import secrets
from dataclasses import dataclass
from typing import Annotated, NamedTuple, Self
from zlib import crc32

from msgspec import Meta

from slapstation.base.language import N_

LETTERS = 3
CREATURES = (
    # Translators: creatures. A ram is a male sheep.
    N_("Cat"), N_("Falcon"), N_("Crocodile"), N_("Scarab"), N_("Hippo"), N_("Lioness"), N_("Ram"), N_("Frog"),
    N_("Owl"), N_("Baboon"),
)  # fmt: skip
"""The creatures that players can be. Bots have others. Records hold these names."""

NOBODY = "?"
"""Stands for a player whom the host has removed."""

Name = Annotated[str, Meta(max_length=40, pattern=r"^[^\x00-\x1f\x7f-\x9f]*\Z")]
"""Stored text that is safe to draw and to print."""


def new_identity() -> str:
    """An id for a player, a night or a decision. It is random, so no two cabinets give out the same one.

    It starts with a letter, so that no spreadsheet takes it for a number.
    """
    digits = secrets.token_hex(8)
    return "abcd"[int(digits[0], 16) % 4] + digits[1:]


def creature_for(name: str, chosen: str = "") -> str:
    """Somebody who never chose gets the same one everywhere."""
    return chosen if chosen in CREATURES else CREATURES[crc32(name.encode(errors="replace")) % len(CREATURES)]


@dataclass(frozen=True)
class Profile:
    """A player. The id says who they are, and the initials and the creature are how they are shown."""

    id: Name
    """In a record that has names and no ids, each name is its own id."""
    name: Name
    creature: Name = ""

    @classmethod
    def new(cls, name: str, creature: str) -> Self:
        return cls(new_identity(), name, creature)

    @property
    def face(self) -> str:
        return creature_for(self.name, self.creature)


class KnownPlayer(NamedTuple):
    """What the cabinet keeps to hand about every player that it has met."""

    profile: Profile
    best_ns: int | None


class Rival(NamedTuple):
    """The opponent that a player has met most, and how they stand."""

    name: str
    ahead: int
    """Games in which the player finished ahead of them."""
    behind: int


@dataclass(frozen=True)
class PlayerCard:
    """The figures on one player's card."""

    name: str
    creature: str
    games: int = 0
    wins: int = 0
    rating: int | None = None
    """None until they have played another player on even terms."""
    best_ns: int | None = None
    median_ns: int | None = None
    """The median of their recent games' median reactions."""
    trend_ns: tuple[int, ...] = ()
    """The median of each of their last few games, oldest first."""
    tie_ns: int = 0
    rival: Rival | None = None
