"""Kits are slow to make, so tests share them."""

import atexit
from functools import cache

from slapkit.design import Design
from slapkit.files import plain_files
from slapstation.config import parse_settings


def named(config):
    return " ".join(config.replace('"', "").split())


@cache
def design(config):
    return Design(parse_settings(config))


atexit.register(design.cache_clear)  # Or the solids' library reports each one that is still held as a leak.


@cache
def kit(config):
    """Its files as text, without the manual."""
    return {name: data.decode("utf-8-sig", "replace") for name, data in plain_files(design(config)).items()}
