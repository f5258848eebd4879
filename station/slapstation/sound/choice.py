"""Which sound card to try first, and why the one in use was chosen."""

from collections.abc import Sequence

from slapstation.sound.soundcards import SoundCard, SoundCardKind

_LIKELIEST_HEARD = (SoundCardKind.USB, SoundCardKind.OTHER, SoundCardKind.HDMI, SoundCardKind.JACK)
_REASONS = {
    SoundCardKind.USB: "it is a USB speaker",
    SoundCardKind.OTHER: "there is no USB speaker that works",
    SoundCardKind.HDMI: "there is no USB speaker that works, and the screen takes sound",
    SoundCardKind.JACK: "there is no USB speaker that works, and the screen takes no sound",
}


def candidates(wanted: str, cards: Sequence[SoundCard]) -> list[SoundCard | None]:
    """What to try for the setting `sound.device`, in order. None is the system's default."""
    if wanted == "default":
        return [None]
    if wanted != "auto":
        by_id = [card for card in cards if wanted.casefold() == card.id.casefold()]
        return [*(by_id or (card for card in cards if wanted.casefold() in card.name.casefold()))]
    ranked = [card for kind in _LIKELIEST_HEARD for card in cards if card.kind is kind]
    if any(card.kind in (SoundCardKind.HDMI, SoundCardKind.JACK) for card in cards):
        return [*ranked, None]  # A Pi's default is merely card 0, which on a Pi 4 is often the jack.
    speakers = [card for card in ranked if card.kind is SoundCardKind.USB]
    return [*speakers, None, *(card for card in ranked if card not in speakers)]


def reason_for(card: SoundCard | None, wanted: str) -> str:
    """The words that follow "because", for one of the `candidates`."""
    if wanted != "auto":
        return f'sound.device is "{wanted}"'
    return _REASONS[card.kind if card else SoundCardKind.OTHER]
