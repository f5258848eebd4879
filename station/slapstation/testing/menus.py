"""Working a virtual cabinet's menus by its buttons, as a guest would."""

from collections.abc import Callable

from ratscrew import Button, ms
from slapstation.base.language import _
from slapstation.cabinet.mash_filter import REST_NS
from slapstation.scenekit import SETTLE_NS, AtSeats, Ceremony, Menu, Paged
from slapstation.scenekit.ceremony import DEAF_NS
from slapstation.testing.inside import Inside

MOST_PRESSES = 100
"""More than it takes to go round any menu, or to spell any name."""
_HOLD_FOR_FLIP_NS = ms(600)


def choose(inside: Inside, label: str, seat: int | None = None) -> None:
    """Without a `seat`, the first person chooses, and the others agree if it takes a vote."""
    presser = seat or min(inside.flow.view().seating.people or inside.pads, default=1)
    get_ready(inside, presser)
    scene, offers = inside.flow.scene, offered(inside, presser)
    place = next((offers.index(text) for text in (label, _(label)) if text in offers), None)
    if place is None:
        on_offer = list(filter(None, offers)) or "nothing"
        raise ValueError(f"cannot choose {label!r}: the scene {scene.name!r} offers {on_offer}")
    if isinstance(scene, Menu):
        quorum = scene.items(inside.flow.view())[place].quorum
        voters = list(quorum.seats) if quorum and seat is None else []
        _flip_until(inside, presser, label, lambda: scene.cursor == place)
        for voter in voters[: len(voters) // 2 + 1] or [presser]:
            _join(inside, voter)
            use(inside, voter, Button.SLAP)
    elif isinstance(scene, AtSeats):
        pick = scene.options(inside.flow.view(), presser)[place]
        _flip_until(inside, presser, label, lambda: scene.choosers[presser].pick == pick)
        use(inside, presser, Button.SLAP)
    else:
        use(inside, presser, (Button.SLAP, Button.FLIP)[place])
    inside.settle()


def offered(inside: Inside, seat: int) -> list[str]:
    """A menu's labels, the names that a seat can pick, or else what SLAP and FLIP do."""
    scene, view = inside.flow.scene, inside.flow.view()
    if isinstance(scene, Menu):
        return [item.label for item in scene.items(view)]
    if isinstance(scene, AtSeats) and seat in scene.choosers and not scene.choosers[seat].speller:
        return [scene.label(view, pick) for pick in scene.options(view, seat)]
    return list(scene.prompts(view)) if isinstance(scene, Paged) else []


def get_ready(inside: Inside, seat: int) -> None:
    """Get past the title, wait until the screen is listening, and sit down if it asks for that."""
    inside.settle()
    if inside.scene_name == "attract":
        inside.press(seat, Button.SLAP)
    scene = inside.flow.scene
    if isinstance(scene, Ceremony):
        inside.wait(scene.began_ns + DEAF_NS - inside.clock())
    inside.wait(REST_NS if scene.ignores_mashing else SETTLE_NS)
    _join(inside, seat)


def use(inside: Inside, seat: int, button: Button) -> None:
    """Where a seat has one button, a hold stands for FLIP."""
    if button is Button.FLIP and inside.settings.one_button:
        inside.press(seat, Button.SLAP, _HOLD_FOR_FLIP_NS)
    else:
        inside.press(seat, button)


def _join(inside: Inside, seat: int) -> None:
    """A seat's first press only sits it down."""
    scene = inside.flow.scene
    if isinstance(scene, AtSeats) and seat not in scene.choosers:
        use(inside, seat, Button.FLIP)
    elif isinstance(scene, Menu) and scene.with_plates and inside.flow.view().is_new(seat):
        inside.press(seat, Button.SLAP)
        inside.wait(SETTLE_NS)


def _flip_until(inside: Inside, seat: int, label: str, is_there: Callable[[], bool]) -> None:
    scene = inside.flow.scene
    for _press in range(MOST_PRESSES):
        if inside.flow.scene is not scene:
            break
        if is_there():
            return
        use(inside, seat, Button.FLIP)
    raise TimeoutError(f"seat {seat} could not get to {label!r}; {inside.describe()}")
