"""For the host: options that last, the language, and what guests may change or sign."""

from dataclasses import replace

from slapstation.base.language import N_, _, languages, own_name
from slapstation.scenekit import HostMenu, Intents, Item, MenuPage, View, next_option, setting
from slapstation.scenekit.intents import SaveHostOptions
from slapstation.scenekit.items import evening_out_settings, option_settings


class HostOptions(HostMenu):
    """The host's menu of the options that are kept after the guests have left."""

    name = "host options"
    title = N_("Options for good")

    def first_page(self, view: View) -> list[Item]:
        kept, rules = view.kept, view.preferences.house_rules
        another_language = SaveHostOptions(replace(kept, language=next_option(kept.language, languages())))
        lock = SaveHostOptions(replace(kept, locked=not kept.locked))
        about_lock = _("Guests cannot change options or house rules, even for their visit")
        keep = SaveHostOptions(replace(kept, house_rules=rules))
        rules_state = _("Kept") if rules == kept.house_rules else _("Keep them")
        refused = MenuPage(_("Refused initials"), self._refused)
        return [
            setting(_("Language"), own_name(), _("The translations were made by a model"), another_language),
            setting(_("Lock options"), kept.locked, about_lock, lock),
            *option_settings(kept, view.settings, SaveHostOptions),
            *evening_out_settings(kept, view.modes, SaveHostOptions),
            setting(_("House rules"), rules_state, _("Set them in the lobby, and then keep them here"), keep),
            self.door(refused.title, refused, _("Add some, or allow some")),
        ]

    def _refused(self, view: View) -> list[Item]:
        kept, refused = view.kept, view.kept.refused_initials

        def refuse(name: str) -> Intents:
            yield SaveHostOptions(replace(kept, refused_initials=tuple(sorted({*refused, name}))))

        items = [self.asking(_("Add"), _("Refuse more initials"), refuse)]
        for name in refused:
            others = tuple(other for other in refused if other != name)
            allow = SaveHostOptions(replace(kept, refused_initials=others))
            items.append(Item(name, [allow], _("Allow these initials"), verb=_("Allow")))
        return items
