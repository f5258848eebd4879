from argparse import ArgumentParser, Namespace

from slapstation.commands import common
from slapstation.config import find_config, format_settings, load_settings
from slapstation.config.file import as_dict


def add_arguments(parser: ArgumentParser) -> None:
    common.add_config(parser)
    common.add_json(parser, "as one object")


def run(args: Namespace) -> None:
    path = find_config(args.config)
    settings = load_settings(path)
    if args.json:
        common.say_json(as_dict(settings))
    else:
        source = f"From {path}, and the defaults" if path else "No cabinet.toml was found: the defaults"
        common.say(f"# {source}.")
        common.say(format_settings(settings).rstrip())
