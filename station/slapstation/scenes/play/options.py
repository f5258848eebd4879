"""Choices that any guest may make, for their visit."""

from slapstation.base.language import N_, _
from slapstation.scenekit.intents import Exit, Go, SetVisitOptions
from slapstation.scenekit.items import Item, option_settings
from slapstation.scenekit.menu import Menu
from slapstation.scenekit.view import View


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
