import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from slapstation.base.advice import command
from slapstation.commands import common
from slapstation.service import firmware


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", help="default: board.port, or the only board that is plugged in")
    parser.add_argument("--board", choices=firmware.BOOTLOADER_BAUD, help="default: try each in turn")
    common.add_config(parser)


def run(args: Namespace) -> None:
    port = args.port or common.settings_of(args).board.port
    port = firmware.only_port() if port == "auto" else port
    if os.name == "posix" and Path(port).exists():  # On Windows COM3 "exists" in every folder.
        port = str(Path(port).absolute())  # avrdude runs in another folder.
    firmware.flash(port, args.board, common.say)
    common.say(f"Written and verified. Check the wiring with {command('doctor --buttons --input serial')}.")
