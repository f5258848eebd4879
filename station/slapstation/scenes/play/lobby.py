"""Join, pick a game, and start."""

from math import ceil

from ratscrew import parse_cards
from slapstation.base.language import N_, _
from slapstation.game.evening.competition import Occasion
from slapstation.scenekit import Exit, Go, Intent, Intents, Item, Menu, Mode, View
from slapstation.scenekit.intents import CloseSigning, GoToOwnScene, PickMode, PlayFor
from slapstation.screen.tiles import TilePicture
from slapstation.show import words


class Lobby(Menu):
    """The menu of games."""

    name = "lobby"
    title = N_("Pick a game")

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.columns = ceil(len(self.items(view)) / 2)

    def open(self, view: View) -> Intents:
        return CloseSigning(), PlayFor(Occasion.FRIENDLY)

    def items(self, view: View) -> list[Item]:
        """Party is never preselected, or a stranger's slaps would answer to somebody else's name."""
        party = _door(
            _("Party"),
            Exit.PARTY,
            about=_("A queue, a tournament, or best of three"),
            value=_("Carry on") if view.evening.running else _("Tournaments"),
            picture=parse_cards("Kh Qd Js"),
        )
        items = [
            *(_game(view, mode) for mode in view.modes if not mode.has_own_scenes),
            _door(
                _("House rules"),
                Exit.HOUSE_RULES,
                about=_("Switch any pattern or penalty"),
                value=_("Your own game"),
                picture=parse_cards("Kd Qs"),
            ),
            *(_game(view, mode) for mode in view.modes if mode.has_own_scenes),
            _door(
                _("Players"),
                Exit.PLAYERS,
                about=_("Sign in, add bots, or even out a child and an adult"),
                value=_("Names, bots"),
                picture=parse_cards("Qc Jd"),
            ),
            _door(
                _("Scores"),
                Exit.SCORES,
                about=_("Tonight, and of all time"),
                value=_("Who is best"),
                picture=parse_cards("As"),
            ),
            _door(
                _("Options"),
                Exit.OPTIONS,
                about=_("Volume, motion, colours and flipping"),
                value=_("Sight and sound"),
                picture=(None,),
            ),
        ]
        items.insert(1 if view.evening.running else len(items), party)  # One FLIP away, while it is wanted.
        return items


def _game(view: View, mode: Mode) -> Item:
    length = _(mode.goal) or _(mode.length) or words.length(view.rules_of(mode))
    start: list[Intent] = [GoToOwnScene(mode.id)] if mode.has_own_scenes else [PickMode(mode), Go(Exit.PLAY)]
    return Item(_(mode.name), start, _(mode.about), length, tuple(mode.picture), verb=_("Start"))


def _door(label: str, exit: Exit, *, about: str, value: str, picture: TilePicture) -> Item:
    return Item(label, [Go(exit)], about, value, picture, verb=_("Open"))
