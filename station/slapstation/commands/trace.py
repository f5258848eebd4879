from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from heapq import merge
from pathlib import Path

from ratscrew import Press
from ratscrew.units import SECOND
from slaplab.simulation import vcd
from slapstation.base.textfile import read_blocks, tidied
from slapstation.commands import common
from slapstation.config.settings import Switch
from slapstation.devices.debounce import stamps_in
from slapstation.show.words import counted


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE.vcd", help="wires named slap1…flip6; 0 is closed")
    common.add_json(parser, "a line a press")


def presses_in(trace: vcd.Trace) -> Iterator[Press]:
    """Find the presses by the cabinet's own rule, in order. Each wire keeps its last level after the end."""
    wires = (_presses_on(switch, wire) for switch, wire in trace.edges.items())
    return merge(*wires, key=lambda press: press.order)


def _presses_on(switch: Switch, wire: vcd.TracedSwitch) -> Iterator[Press]:
    return (Press(t_ns, *switch) for t_ns in stamps_in(wire, wire.starts_closed))


def read_trace(path: Path) -> vcd.Trace:
    with common.reading(path) as on_read:
        return vcd.Trace(map(tidied, read_blocks(path, "trace", vcd.MAX_BYTES, on_read)), str(path))


def run(args: Namespace) -> None:
    trace, presses = read_trace(args.file), 0
    for press in presses_in(trace):
        presses += 1
        if args.json:
            common.say_json({"t_ns": press.t_ns, "seat": press.seat, "button": press.button})
        else:
            whole, ns = divmod(press.t_ns, SECOND)
            common.say(f"{whole:5}.{ns:09} s  seat {press.seat}  {press.button}")
    if not args.json:
        edges = counted(sum(map(len, trace.edges.values())), "edge")
        common.say(f"{presses} {'press' if presses == 1 else 'presses'} in {edges}.")
