"""What a guest is told while something is not being saved."""

from slapstation.base.errors import reason
from slapstation.base.language import _
from slapstation.base.textfile import Unreadable
from slapstation.store.documents import NewerData
from slapstation.store.folder import WEAR
from slapstation.store.worker import EXPECTED


def scores_not_saved(error: Exception) -> str:
    match error:
        case NewerData() | Unreadable() if error.file_name == WEAR:
            return _("The switches' counts aren't being saved: {file} cannot be used").format(file=WEAR)
        case NewerData():
            words = _("Scores aren't being saved: {file} is from a newer Slapstation; update this one")
            return words.format(file=error.file_name)
        case Unreadable():
            return _("Scores aren't being saved: {file} cannot be read").format(file=error.file_name)
    if isinstance(error, EXPECTED):
        return _("Scores aren't being saved: {reason}").format(reason=reason(error))
    return _("Some scores aren't being saved: the log says why")


def slow_disk() -> str:
    return _("Scores aren't being saved: the disk is very slow")


def choices_not_saved(error: NewerData | Unreadable) -> str:
    if isinstance(error, NewerData):
        words = _("Choices aren't being saved: {file} is from a newer Slapstation; update this one")
        return words.format(file=error.file_name)
    return _("Choices aren't being saved: {file} cannot be read").format(file=error.file_name)
