"""A scene with something to read: a page on an upright screen, or a placard for each side of a table top."""

from collections.abc import Hashable
from typing import NamedTuple

from ratscrew import Button, Press
from slapstation.base.keys import Key
from slapstation.scenekit.intents import Intents
from slapstation.scenekit.scene import Scene
from slapstation.scenekit.seats import draw_seats
from slapstation.scenekit.view import View
from slapstation.screen import theme, widgets
from slapstation.screen.canvas import Canvas
from slapstation.screen.layout import PLACARD


class Prompts(NamedTuple):
    """What each button does."""

    slap: str = ""
    flip: str = ""


class Paged(Scene):
    """A scene that is a page to read, with a prompt for each button."""

    with_plates = True
    """Whether an upright screen shows the seats. A table top has room for them anyway."""

    def prompts(self, view: View) -> Prompts:
        return Prompts()

    def steer(self, view: View, key: Key) -> Intents:
        """Enter stands for SLAP's prompt, and the right arrow for FLIP's."""
        prompts = self.prompts(view)
        if key is Key.ENTER and prompts.slap:
            yield from self.use(view, Button.SLAP)
        elif key is Key.RIGHT and prompts.flip:
            yield from self.use(view, Button.FLIP)

    def click(self, view: View, target: Hashable) -> Intents:
        if isinstance(target, Button):
            yield from self.use(view, target)

    def use(self, view: View, button: Button) -> Intents:
        """Do what this button's prompt says, for the keyboard or the mouse."""
        return self.press(view, Press(view.now_ns, view.last_seat, button))

    def draw_page(self, canvas: Canvas, view: View, now_ns: int) -> None:
        """Draw the page about its middle, within `canvas.page`, which is of the screen's shape."""
        raise NotImplementedError

    def draw_placard(self, canvas: Canvas, view: View, now_ns: int) -> None:
        """Draw a table top's placard, within `layout.PLACARD`. Left alone, it is the page, made smaller."""
        with canvas.at(0, -10, zoom=0.42):
            self.draw_page(canvas, view, now_ns)

    def draw_plates(self, canvas: Canvas, view: View, now_ns: int) -> None:
        draw_seats(canvas, view, view.seating)

    def draw(self, canvas: Canvas, view: View, now_ns: int) -> None:
        layout = view.layout
        prompts = (*self.prompts(view), view.settings.one_button and self.repeat_ns is not None)
        if layout.placards:
            canvas.at_each(layout.placards, draw_blank_placard)
            for spot in layout.placards:
                with canvas.at(*spot):
                    self.draw_placard(canvas, view, now_ns)
            canvas.at_each(layout.placards, _draw_placard_prompts, *prompts)
        if not layout.is_table_top:
            with canvas.on(layout.page(with_plates=self.with_plates)):
                self.draw_page(canvas, view, now_ns)
                with canvas.at(0, canvas.page.prompts_y):
                    canvas.group(widgets.prompts, *prompts)
        if self.with_plates or layout.is_table_top:
            self.draw_plates(canvas, view, now_ns)


def draw_blank_placard(canvas: Canvas) -> None:
    canvas.box(0, 0, *PLACARD, theme.mix(theme.PANEL, theme.NIGHT, 0.4), theme.BRONZE, radius=24)


def _draw_placard_prompts(canvas: Canvas, slap: str, flip: str, tap_and_hold: bool) -> None:
    with canvas.at(0, 108, zoom=0.72):
        widgets.prompts(canvas, slap, flip, tap_and_hold)
