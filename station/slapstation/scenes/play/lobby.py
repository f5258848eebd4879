"""Join, pick a game, and start."""

from math import ceil

from ratscrew import parse_cards
from slapstation.base.language import N_, _
from slapstation.game.evening.competition import Occasion
from slapstation.scenekit import Exit, Go, Intent, Intents, Item, Menu, Mode, View
from slapstation.scenekit.intents import CloseSigning, GoToOwnScene, PickMode, PlayFor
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
        carry_on = _("Carry on") if view.evening.running else _("Tournaments")
        party = _("Party"), _("A queue, a tournament, or best of three"), carry_on
        house_rules = _("House rules"), _("Switch any pattern or penalty"), _("Your own game")
        players = _("Players"), _("Sign in, add bots, or even out a child and an adult"), _("Names, bots")
        scores = _("Scores"), _("Tonight, and of all time"), _("Who is best")
        options = _("Options"), _("Volume, motion, colours and flipping"), _("Sight and sound")
        items = [
            *(_game(view, mode) for mode in view.modes if not mode.has_own_scenes),
            _door(Exit.HOUSE_RULES, *house_rules, "Kd Qs"),
            *(_game(view, mode) for mode in view.modes if mode.has_own_scenes),
            _door(Exit.PLAYERS, *players, "Qc Jd"),
            _door(Exit.SCORES, *scores, "As"),
            _door(Exit.OPTIONS, *options, ""),
        ]
        place = 1 if view.evening.running else len(items)  # One FLIP away, while it is wanted.
        items.insert(place, _door(Exit.PARTY, *party, "Kh Qd Js"))
        return items


def _game(view: View, mode: Mode) -> Item:
    length = _(mode.goal) or _(mode.length) or words.length(view.rules_of(mode))
    start: list[Intent] = [GoToOwnScene(mode.id)] if mode.has_own_scenes else [PickMode(mode), Go(Exit.PLAY)]
    return Item(_(mode.name), start, _(mode.about), length, tuple(mode.picture), verb=_("Start"))


def _door(exit: Exit, label: str, about: str, value: str, cards: str) -> Item:
    """A tile that opens another screen. With no `cards`, its picture is a card's back."""
    return Item(label, [Go(exit)], about, value, parse_cards(cards) or (None,), verb=_("Open"))
