import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from pathlib import Path
from random import Random

from ratscrew import PRESETS, Rules, Skill, format_record
from ratscrew.cards import MAX_SEATS, MIN_SEATS
from slaplab.simulation.people import simulate
from slapstation.commands import common
from slapstation.show.words import counted


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--games", type=common.count(1, 10**6), default=10, metavar="N", help="default: 10")
    add("--seats", type=common.count(MIN_SEATS, MAX_SEATS), metavar="N", help="default: the settings'")
    add("--rules", type=common.checked(Rules.read), metavar="PRESET", help=", ".join(PRESETS))
    add("--seed", type=int, default=0, metavar="S", help="the same seed gives the same games")
    add("--out", type=Path, metavar="DIR", help="write a record of each game here")
    add("--max-flips", type=common.count(1, 250_000), default=50_000, metavar="N", help="default: 50,000")
    common.add_config(parser)
    common.add_json(parser, "a line a game")


def run(args: Namespace) -> int:
    settings = common.settings_of(args)
    rules, seats = args.rules or settings.rules, args.seats or settings.seats
    if args.out:
        args.out.mkdir(parents=True, exist_ok=True)
    wins: Counter[int | None] = Counter()
    for game in common.progress(range(1, args.games + 1), "game"):
        record, outcome = simulate(rules, [Skill()] * seats, Random(f"{args.seed}/{game}"), args.max_flips)
        wins[outcome.winner] += 1
        path = args.out and args.out / f"{rules.preset}-{seats}-seats-seed-{args.seed}-{game:04}.jsonl"
        if path:
            common.write_new(path, format_record(record).encode(), "choose another --out or --seed")
        if args.json:
            common.say_json(outcome.as_dict() | {"file": path and str(path), "stopped": not outcome.winner})
        else:
            ending = f"seat {outcome.winner} won" if outcome.winner else "stopped with no winner"
            common.say(f"game {game}: {ending} after {counted(outcome.cards_played, 'flip')}")
    if not args.json:
        common.say("Wins: " + ", ".join(f"seat {seat}: {wins[seat]}" for seat in range(1, seats + 1)))
    if wins[None]:
        print(f"{counted(wins[None], 'game')} stopped at --max-flips {args.max_flips}.", file=sys.stderr)
    return 0
