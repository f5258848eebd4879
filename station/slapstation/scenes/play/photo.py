"""The photo finish: game time stops while a close race is shown again."""

from ratscrew import Button, Press
from slapstation.base.language import N_
from slapstation.scenekit import Exit, GameTime, Go, Intents, PlaySound, View, Vote
from slapstation.scenekit.racing import Racing
from slapstation.show.cues import Cue


class Photo(Racing):
    """The replay of a close race, which comes before its verdict."""

    name = "photo"
    title = N_("PHOTO FINISH")
    game_time = GameTime.STOPS

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._to_skip = Vote()

    def press(self, view: View, press: Press) -> Intents:
        """A FLIP before the verdict is somebody still playing, and no wish to skip. So is a slow slap."""
        if press.button is Button.SLAP and not self.has_verdict and press.seat in view.seating.people:
            yield PlaySound(Cue.PAW)
        if press.button is Button.FLIP and self.has_verdict:
            self._to_skip.add(view, press.seat)
            if not self._to_skip.short_by(view):
                yield Go(Exit.DONE)
