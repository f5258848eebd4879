"""Getting about a virtual cabinet's screens, by its buttons."""

from ratscrew import ms, seconds
from slapstation.base.clock import FRAME_NS
from slapstation.base.language import _
from slapstation.scenekit.menu import Menu
from slapstation.testing.virtual import VirtualCabinet


def wait_for(cabinet: VirtualCabinet, scene: str, most_ns: int = seconds(70)) -> None:
    deadline_ns = cabinet.now_ns + most_ns
    while cabinet.scene != scene:
        if cabinet.now_ns > deadline_ns:
            raise TimeoutError(f"waited for {scene}, and the cabinet is at {cabinet.scene}")
        cabinet.wait(FRAME_NS)


def choose(cabinet: VirtualCabinet, label: str, seat: int = 1) -> None:
    """FLIP along a menu to an item, and SLAP it. Its label is in English, or is a player's name."""
    menu = cabinet._cabinet.flow.scene
    assert isinstance(menu, Menu), cabinet.scene
    cabinet.wait(ms(400))
    labels = [item.label for item in menu.items(cabinet._cabinet.flow.view())]
    for _flip in range((labels.index(label if label in labels else _(label)) - menu.cursor) % len(labels)):
        cabinet.press(seat, "flip")
    cabinet.press(seat, "slap")
