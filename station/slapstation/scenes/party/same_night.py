"""Asks whether the party has gone on after a power cut. With no clock battery, a Pi cannot tell."""

from slapstation.base.language import N_, _
from slapstation.scenekit import Exit, Go, Item, Menu, View
from slapstation.scenekit.intents import SetNight


class SameNight(Menu):
    """The question that the first guest after a power cut is asked. The likelier answer comes first."""

    name = "same night"
    title = N_("The power was cut")
    columns = 2

    def items(self, view: View) -> list[Item]:
        cut = view.power_cut
        same = SetNight(cut.night if cut else view.night), Go(Exit.DONE)
        new = SetNight(view.night), Go(Exit.DONE)
        items = [
            Item(_("Same night"), same, _("Tonight's scores and players carry on")),
            Item(_("New night"), new, _("The last night's scores are kept")),
        ]
        return items if cut and cut.was_in_mid_party else items[::-1]
