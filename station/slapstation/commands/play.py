from argparse import ArgumentParser, Namespace

from slapstation.commands import common
from slapstation.config.settings import INPUTS


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--input", type=str.lower, choices=INPUTS, help="mock: keys drive mock pins")
    parser.add_argument("--seed", type=int, metavar="S", help="repeat a run's deals")
    common.add_windowed(parser)
    common.add_config(parser)
    common.add_data_dir(parser)


def run(args: Namespace) -> None:
    settings = common.settings_of(args, args.input)
    from slapstation.app.play import play  # After the settings: a mistake in them needs no display.

    play(settings, args.data_dir, args.seed, windowed=args.windowed)
