"""`drills/`: a record of each reflex drill that somebody signed."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ratscrew import fields, format_cards
from slapstation.base.textfile import KB
from slapstation.game.drill_sheet import CARDS, MISS_NS, DrillSheet
from slapstation.game.notes import LAST_ORDER, LONGEST_NAME, Notes
from slapstation.game.results import DrillResult
from slapstation.store.documents import count, format_document, label, read_document

FORMAT = 2


@dataclass(frozen=True)
class DrillRecord:
    notes: Notes
    tie_ns: int
    sheets: Mapping[int, DrillSheet]


def format_drill(drill: DrillResult, notes: Notes) -> str:
    """Cards are numbered from 1, in the order in which they were shown."""
    players = [
        {
            "seat": seat,
            "player": notes.players.get(seat, ""),
            "name": notes.names.get(seat, ""),
            "creature": notes.creatures.get(seat, ""),
            "hits": [{"card": place + 1, "reaction_ns": ns} for place, ns in sheet.hits_ns.items()],
            "wrong": [place + 1 for place in sorted(sheet.wrong)],
        }
        for seat, sheet in sorted(drill.sheets.items())
    ]
    content = {
        "played_at": notes.played_at,
        "night": notes.night,
        "order": notes.order,
        "uptime_ns": notes.uptime_ns,
        "tie_ns": drill.tie_ns,
        "cards": format_cards(drill.cards),
        "players": players,
    }
    return format_document(FORMAT, content)


def read_drill(path: Path) -> DrillRecord:
    stored = read_document(path, "drill record", 64 * KB, FORMAT)
    names, creatures, ids, sheets = {}, {}, {}, {}
    for player in stored["players"]:
        seat = count(player["seat"])
        hits_ns = {
            _place(hit["card"]): fields.whole(hit["reaction_ns"], 0, MISS_NS) for hit in player["hits"]
        }
        sheets[seat] = DrillSheet(hits_ns, {_place(card) for card in player["wrong"]})
        if name := label(player["name"])[:LONGEST_NAME]:
            names[seat], creatures[seat] = name, label(player.get("creature", ""))
            if player.get("player"):
                ids[seat] = label(player["player"])
    notes = Notes(
        played_at=label(stored["played_at"]),
        night=label(stored["night"]),
        order=min(count(stored.get("order", 0)), LAST_ORDER),
        season=count(stored.get("season", 0)),
        uptime_ns=count(stored["uptime_ns"]),
        rulings=count(stored.get("rulings", 0)),
        names=names,
        creatures=creatures,
        players=ids,
    )
    return DrillRecord(notes, count(stored["tie_ns"]), sheets)


def _place(card: object) -> int:
    return fields.whole(card, 1, CARDS) - 1
