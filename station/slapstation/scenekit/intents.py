"""What a scene can ask for. It changes nothing itself: the flow carries these out, in order."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto

from slapstation.config.preferences import Preferences
from slapstation.game.evening.competition import Occasion
from slapstation.game.evening.facts import Fact, JournalLine
from slapstation.game.results import DrillResult
from slapstation.game.roster import Person
from slapstation.game.rulings import Ruling
from slapstation.scenekit.mode import Mode
from slapstation.show.cues import Cue


class Exit(Enum):
    """A way out of a scene. The flow table says where each one leads."""

    DONE = auto()
    BACK = auto()
    PLAY = auto()
    QUIT = auto()

    CARDS = auto()
    CHAMPION = auto()
    EVENING = auto()
    GAMES = auto()
    HOUSE_RULES = auto()
    KEY_TEST = auto()
    LAST_CALL = auto()
    LAST_RACE = auto()
    LESSON = auto()
    OPTIONS = auto()
    PARTY = auto()
    PAUSE = auto()
    PHOTO = auto()
    PLAYERS = auto()
    PODIUM = auto()
    QUEUE = auto()
    REMATCH = auto()
    SAME_NIGHT = auto()
    SCORES = auto()
    SIGN = auto()
    SIGN_IN = auto()
    SIGN_UP = auto()
    SWITCH_TEST = auto()
    TOURNAMENT = auto()
    UNDO = auto()

    # The cabinet takes these itself.
    IDLE = auto()
    FAULT = auto()
    SERVICE = auto()
    SET_UP = auto()


@dataclass(frozen=True)
class Go:
    """Leave this scene, once its other intents have been carried out."""

    exit: Exit


@dataclass(frozen=True)
class GoToOwnScene:
    """Leave for the scene in which a mode that `has_own_scenes` is played."""

    mode_id: str


@dataclass(frozen=True)
class GoBack:
    """Leave by `Exit.BACK`, if the flow table gives this scene one."""


@dataclass(frozen=True)
class PlaySound:
    cue: Cue
    seat: int | None = None


@dataclass(frozen=True)
class Join:
    """Seat a person, unless one is there."""

    seat: int


@dataclass(frozen=True)
class SeatBot:
    """With no level, empty the seat."""

    seat: int
    level: str | None


@dataclass(frozen=True)
class SetHandicap:
    seat: int
    handicap_ms: int


@dataclass(frozen=True)
class SeatPeople:
    """These people, and no others."""

    people: Mapping[int, Person]
    keeping_bots: bool = True


@dataclass(frozen=True)
class EndVisit:
    """Empty the seats, and forget the guests' options. Tonight's players are remembered."""


@dataclass(frozen=True)
class AddFact:
    """Note what has happened in the evening."""

    fact: Fact
    to: Occasion | None = None
    """Which competition it is about, unless it begins one or is about a player."""


@dataclass(frozen=True)
class TakeBack:
    """Undo something that was decided about a competition."""

    entry: JournalLine


@dataclass(frozen=True)
class PlayFor:
    """What the games from now on are for."""

    occasion: Occasion


@dataclass(frozen=True)
class SetNight:
    """Say which night is going on, after a power cut."""

    night: str


@dataclass(frozen=True)
class PickMode:
    mode: Mode


@dataclass(frozen=True)
class Deal:
    """Start a game of the mode that was picked."""


@dataclass(frozen=True)
class AskToPause:
    seat: int


@dataclass(frozen=True)
class EndGame:
    """Save the game in hand as it stands, if there is one."""

    quit_by: int | None = None


@dataclass(frozen=True)
class EndDrill:
    """Hold a drill's result, and save it for those who have names."""

    result: DrillResult


@dataclass(frozen=True)
class Sign:
    """These guests say who they are, and the last result goes on their cards."""

    players: Mapping[int, Person]


@dataclass(frozen=True)
class CloseSigning:
    """Everybody has had their chance to sign for the last result."""


@dataclass(frozen=True)
class LookUp:
    """Have these players' cards put in the ledger."""

    players: Collection[str]


@dataclass(frozen=True)
class SetVisitOptions:
    """A guest's choice, which lasts for the visit."""

    preferences: Preferences


@dataclass(frozen=True)
class SaveHostOptions:
    """The host's choice, which is stored."""

    preferences: Preferences


@dataclass(frozen=True)
class ApplyRuling:
    ruling: Ruling


@dataclass(frozen=True)
class ClearScores:
    pass


@dataclass(frozen=True)
class SetUpButtons:
    """Have the input learn its buttons again, or give that up. The cabinet opens the scene for it."""

    wanted: bool = True


@dataclass(frozen=True)
class ShutDown:
    power_off: bool = True
    """Otherwise only the program ends."""


Action = (
    PlaySound | Join | SeatBot | SetHandicap | SeatPeople | EndVisit | AddFact | TakeBack | PlayFor | PickMode
    | Deal | AskToPause | EndGame | EndDrill | Sign | CloseSigning | LookUp | SetVisitOptions
    | SaveHostOptions | ApplyRuling | ClearScores | SetUpButtons | ShutDown | SetNight
)  # fmt: skip
Intent = Action | Go | GoBack | GoToOwnScene
Intents = Iterable[Intent]
