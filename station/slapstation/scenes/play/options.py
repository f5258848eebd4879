"""Choices that any guest may make, for their visit."""

from slapstation.base.language import N_, _
from slapstation.scenekit import Exit, Go, Item, Menu, View
from slapstation.scenekit.intents import SetVisitOptions
from slapstation.scenekit.items import option_settings


class Options(Menu):
    """The guests' menu for sound, motion and colour."""

    name = "options"
    title = N_("Options")

    def items(self, view: View) -> list[Item]:
        items = [
            Item(_("Done"), [Go(Exit.BACK)], _("These last until everybody has left")),
            *option_settings(view.preferences, view.settings, SetVisitOptions),
        ]
        if view.machine.keys:
            items.append(Item(_("Key test"), [Go(Exit.KEY_TEST)], _("Find keys that block each other")))
        return items
