"""Signing in at a virtual cabinet by its buttons, as a guest would."""

import re

from ratscrew import Button, seconds
from slapstation.base.language import _
from slapstation.scenekit import AtSeats, Choice
from slapstation.screen.chooser import BACK, Spelling
from slapstation.testing.inside import Inside
from slapstation.testing.menus import MOST_PRESSES, choose, get_ready, offered, use

_WAYS_TO_THE_LOBBY = ("Back", "Done", "Another game", "Carry on")
_MOST_SCREENS = 8


def sign_in(inside: Inside, seat: int, name: str) -> None:
    if not re.fullmatch("[A-Z]{3}", name):
        raise ValueError(f"cannot sign in as {name!r}: a name is three letters from A to Z")
    for _screen in range(_MOST_SCREENS):
        get_ready(inside, seat)
        scene, offers = inside.flow.scene, offered(inside, seat)
        if isinstance(scene, AtSeats) and seat in scene.choosers:
            _give_name(inside, scene, seat, name)
            return
        if scene.name == "lobby":
            choose(inside, "Players", seat)
            choose(inside, "Sign in", seat)
            sign_in(inside, seat, name)
            inside.run_until(lambda: inside.scene_name == "lobby", "the lobby", seconds(70))
            return
        if isinstance(scene, AtSeats):  # It is asking other seats, and not this one.
            inside.run_until(lambda: not isinstance(inside.flow.scene, AtSeats), "the others", seconds(130))
        elif ways := [label for label in _WAYS_TO_THE_LOBBY if _(label) in offers]:
            choose(inside, ways[0], seat)
        else:
            break
    raise ValueError(f"seat {seat} cannot sign in as {name} from here; {inside.describe()}")


def _give_name(inside: Inside, scene: AtSeats, seat: int, name: str) -> None:
    """Pick the name if it is on offer, and otherwise spell it."""
    chooser = scene.choosers[seat]
    if name in offered(inside, seat):
        choose(inside, name, seat)
        return
    if chooser.speller is None:
        choose(inside, Choice.NEW.value, seat)
        get_ready(inside, seat)  # Or all these slaps in a row might be taken for mashing.
    for _press in range(MOST_PRESSES):
        if chooser.speller is None:
            return
        spelling = chooser.speller.shown
        if spelling.objection or inside.flow.scene is not scene:
            break
        is_there = spelling.cursor == _next_cell(spelling, name)
        use(inside, seat, Button.SLAP if is_there else Button.FLIP)
    raise ValueError(f"seat {seat} could not spell {name}; {inside.describe()}")


def _next_cell(spelling: Spelling, name: str) -> int:
    if spelling.letters == name:
        return 0  # The first creature, which is that of a player who has this name already.
    if name.startswith(spelling.letters):
        for place, cell in enumerate(spelling.cells):
            if name[len(spelling.letters)] in cell:
                return place
    return spelling.cells.index(BACK)
