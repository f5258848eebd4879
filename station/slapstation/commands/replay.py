import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from glob import glob
from pathlib import Path

from tqdm import tqdm

from ratscrew import Event, Outcome, PileWon, Record
from slapstation.base.errors import UserError
from slapstation.commands import common
from slapstation.game.spool import Spool
from slapstation.show.story import Story
from slapstation.store.records import open_record


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="game records")
    common.add_json(parser, "a line a file")
    parser.add_argument("--show", action="store_true", help="play each game on the screen")
    common.add_windowed(parser)
    common.add_config(parser)


def run(args: Namespace) -> int:
    status = 0
    paths = [path for given in args.files for path in _expanded(given)]
    for path in common.progress(paths, "game"):
        with closing(Spool()) as presses:
            try:
                deal = _read(path, presses)
            except UserError as error:  # One bad file does not keep the others from being judged.
                common.warn(str(error))
                status = 2
                continue
            if args.show:
                from slapstation.app.play import show  # Only now is pygame wanted.

                record = replace(deal, presses=tuple(presses.in_order()))
                show(record, common.settings_of(args), windowed=args.windowed)
            _judge(path, deal, presses, as_json=args.json)
    return status


def _expanded(given: Path) -> list[Path]:
    """Windows' shells leave `*` and `?` to the program. No file there can have either in its name."""
    if sys.platform != "win32":
        return [given]
    return sorted(map(Path, glob(str(given).replace("[", "[[]")))) or [given]


def _read(path: Path, presses: Spool) -> Record:
    with common.reading(path) as on_read, open_record(path, on_read) as reader:
        presses.add(reader.presses())
    if reader.cut_off_at:
        warning = f"{path}:{reader.cut_off_at}: warning: the last line is cut off; replaying up to there"
        common.warn(warning)
    return reader.deal


def _judge(path: Path, deal: Record, presses: Spool, *, as_json: bool) -> None:
    referee = deal.referee()

    def events() -> Iterator[Event]:
        for press in common.progress(presses.in_order(), "press", len(presses)):
            yield from referee.press(press)
        yield from referee.finish()

    def told(story: Story) -> Iterator[Event]:
        for event in events():
            for line in story.lines(event):
                common.say(line)
            yield event

    if as_json:
        _say_json(Outcome.of(referee, events()))
        return
    story = Story(deal)
    common.say(f"{path}: {story.opening}")
    outcome = Outcome.of(referee, told(story))
    common.say("\n".join(story.ending(outcome, presses.seats() | set(deal.dealt_in))))


def _say_json(outcome: Outcome) -> None:
    """Print the outcome a pile at a time, since there may be half a million."""
    result = replace(outcome, piles=()).as_dict() | {"piles": outcome.piles}
    with tqdm.external_write_mode():
        json.dump(result, sys.stdout, default=PileWon.as_dict)
        print()
