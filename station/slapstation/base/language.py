"""Every word that a guest reads comes through here, so that a gettext catalogue can translate it.

Give `_` a whole sentence in plain quotes, and fill it in afterwards: `_("{name} wins!").format(name=name)`.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from gettext import NullTranslations, translation
from pathlib import Path

ENGLISH = "en"
DOMAIN = "slapstation"
CATALOGUES = Path(__file__).parents[1] / "locale"

_catalogue = NullTranslations()
_spoken = ENGLISH


def languages() -> tuple[str, ...]:
    """The codes of English, and then of each language that has a catalogue."""
    return ENGLISH, *sorted(path.parts[-3] for path in CATALOGUES.glob(f"*/LC_MESSAGES/{DOMAIN}.mo"))


def speak(code: str) -> None:
    """Speak one of `languages` from now on."""
    global _catalogue, _spoken
    if code != _spoken:
        _catalogue = NullTranslations() if code == ENGLISH else translation(DOMAIN, CATALOGUES, [code])
        _spoken = code


def spoken() -> str:
    """The code of the language in use."""
    return _spoken


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Speak this language for a `with` block, and then the one from before it."""
    before = _spoken
    speak(code)
    try:
        yield
    finally:
        speak(before)


def _(message: str) -> str:
    """The message in the language in use."""
    return _catalogue.gettext(message) if message else ""  # A catalogue keeps its header under "".


def ngettext(singular: str, plural: str, count: int) -> str:
    """The form of the message that suits `count`."""
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For a word that means one thing here and another elsewhere."""
    return _catalogue.pgettext(context, message)


def own_name() -> str:
    """What the language in use calls itself."""
    return pgettext("this language's own name for itself", "English")


def number(value: float, style: str = ",") -> str:
    """`format(value, style)`, with the marks that the language in use puts in a number."""
    marks = {".": pgettext("decimal mark", "."), ",": pgettext("mark between thousands", ",")}
    return format(value, style).translate(str.maketrans(marks))


def N_(message: str) -> str:
    """Mark a message in a table for translation. Pass it to `_` when it is shown."""
    return message
