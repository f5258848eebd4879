"""The time from a press to its verdict on the screen, in real time, in the cabinet's own loop.

The baseline shares that loop: it reads the pins as each frame starts, and has its verdict in that frame.
"""

import gc
import multiprocessing
import os
import tempfile
from bisect import bisect_left
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from ctypes import c_int64
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from statistics import median, quantiles

from ratscrew import Button, Press, Rules, parse_cards
from ratscrew.units import MS, SECOND
from slaplab.bench.score import Progress, Row
from slaplab.simulation.cable import BRIDGES, Cable
from slaplab.simulation.simavr import Chip
from slapstation.base.clock import FRAME_NS, real_clock
from slapstation.base.errors import UserError
from slapstation.cabinet import loop
from slapstation.cabinet.cabinet import Cabinet
from slapstation.config.settings import Settings, Switch
from slapstation.devices.board.link import BoardLink
from slapstation.devices.bounce import Edges, tap
from slapstation.devices.gpio.buttons import GpioButtons
from slapstation.devices.gpio.mock import MockPins
from slapstation.devices.lamps import NoLamps
from slapstation.devices.source import Source
from slapstation.game.live import LiveGame
from slapstation.game.roster import Roster
from slapstation.scenekit.mode import FixedRules
from slapstation.screen.layout import layout_of
from slapstation.screen.window import Window
from slapstation.sound.speaker import Speaker
from slapstation.store.store import Store

clock = real_clock

_HANDS = tuple(parse_cards(hand) for hand in ("Js 2c", "3c", "4c", "5c", "6c", "7c"))
_LEAD_NS = 70 * MS  # Long enough for the last race's button to have armed again.
_STARTING_SECONDS = 60
PATIENCE_NS = 10 * SECOND
"""A race takes about a tenth of a second. With no verdict for this long, the timing stops."""
MOST_BEHIND_MS = 4
"""A simulator that is further behind real time than this, a quarter of a frame, spoils the figures."""

_Plan = Callable[[Switch, Edges], None]


def _be_the_board(built: Path, orders: Connection, behind_ns: c_int64) -> None:
    """In a process of its own, so that the simulator takes no time from the cabinet.

    It keeps in `behind_ns` the furthest that the simulated time has been behind the real time.
    """
    chip = Chip(built)
    cable, zero_ns = Cable(chip, BRIDGES["16U2"]), clock()
    orders.send(cable.path)
    while True:
        if orders.poll(0.0005):
            switch, edges = orders.recv()
            chip.plan(switch, [(t_ns - zero_ns, closed) for t_ns, closed in edges])
        cable.run(clock() - zero_ns)
        behind_ns.value = max(behind_ns.value, clock() - zero_ns - chip.now_ns)


def _open(
    kind: str, built: Path | None, settings: Settings, behind_ns: c_int64, parts: ExitStack
) -> tuple[Source, _Plan]:
    if kind == "gpio":
        pins = MockPins(clock)
        return GpioButtons(pins, settings), lambda switch, edges: pins.plan(
            settings.button_pins[switch], edges
        )
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_be_the_board, args=(built, theirs, behind_ns), daemon=True)
    process.start()
    parts.callback(process.terminate)
    if not ours.poll(_STARTING_SECONDS):
        raise UserError("the board's simulator did not start; --timed-races 0 does without it")
    board = parts.enter_context(closing(BoardLink(settings, clock, partial(list, [ours.recv()]))))
    board.connect()
    return board, lambda switch, edges: ours.send((switch, edges))


def _measure(kind: str, built: Path | None, races: int, progress: Progress) -> Row:
    settings, rng = Settings(), Random(1)
    behind_ns = multiprocessing.RawValue(c_int64)
    starts_ns: list[int] = []
    ours_ns: list[int] = []
    polled_ns: list[int] = []
    with ExitStack() as parts:
        store = parts.enter_context(
            closing(Store(Path(parts.enter_context(tempfile.TemporaryDirectory())), settings, clock))
        )
        window = parts.enter_context(
            closing(Window(settings.screen, layout_of(settings), clock, windowed=True, vsync=False))
        )
        speaker = parts.enter_context(closing(Speaker(settings.seat_numbers)))
        source, plan = _open(kind, built, settings, behind_ns, parts)
        cabinet = Cabinet(settings, source, store, clock, seed=0)
        shown_ns: list[int] = []
        cabinet.shown = partial(_noting, cabinet.shown, shown_ns)  # type: ignore[method-assign]
        game: LiveGame | None = None
        press_ns, give_up_ns = 0, clock() + PATIENCE_NS
        bar = iter(progress(range(races), "race"))
        next(bar)

        def each_frame() -> bool:
            nonlocal game, press_ns, give_up_ns
            if game and game.match.tally.piles:
                ours_ns.append(shown_ns[-1] - press_ns)
                polled_ns.append(shown_ns[bisect_left(starts_ns, press_ns)] - press_ns)
                game, give_up_ns = None, clock() + PATIENCE_NS
                next(bar, None)
            racing = game and cabinet.flow.scene.name == "game"
            if len(starts_ns) > 60 and not cabinet.machine.trouble and not racing:
                game = _jack_on_the_table(cabinet)
                press_ns = clock() + _LEAD_NS + rng.randrange(FRAME_NS)
                plan(Switch(rng.randint(1, 6), Button.SLAP), tap(press_ns, rng))
            starts_ns.append(clock())
            return len(ours_ns) < races and clock() < give_up_ns

        gc.freeze()
        loop.run(cabinet, NoLamps(), window, speaker, clock, None, each_frame)
    row: Row = {"input": kind, "timed_races": len(ours_ns)}
    behind_ms = round(behind_ns.value / MS, 1) if kind == "board" else None
    return row | _figures(ours_ns, polled_ns) | {"simulator_behind_ms": behind_ms}


def _figures(ours_ns: list[int], polled_ns: list[int]) -> Row:
    if len(ours_ns) < 2:  # Too few for a percentile.
        return {}
    extra_ns = [ours - polled for ours, polled in zip(ours_ns, polled_ns, strict=True)]
    return {
        "median_ms": round(median(ours_ns) / MS, 1),
        "p99_ms": round(_p99(ours_ns) / MS, 1),
        "polling_median_ms": round(median(polled_ns) / MS, 1),
        "polling_p99_ms": round(_p99(polled_ns) / MS, 1),
        "p99_frames_later": round((_p99(ours_ns) - _p99(polled_ns)) / FRAME_NS, 2),
        "two_frames_late": sum(extra > 1.5 * FRAME_NS for extra in extra_ns),
    }


def _noting(shown: Callable[[int], None], times_ns: list[int], t_ns: int) -> None:
    times_ns.append(t_ns)
    shown(t_ns)


def _p99(times_ns: list[int]) -> float:
    return quantiles(times_ns, n=100, method="inclusive")[98]


def _jack_on_the_table(cabinet: Cabinet) -> LiveGame:
    flow = cabinet.flow
    flow.roster.reseat(Roster.of_people(cabinet.settings.seat_numbers).seating)
    flow.start_game(FixedRules(Rules.of("slapjack", sight_ms=0)), _HANDS)
    game = flow.dealer.game
    assert game
    game.match.press(Press(0, 1, Button.FLIP, shown_ns=0))
    return game


def run(races: int, built: Path | None, progress: Progress) -> Iterator[Row]:
    """The board is measured if its simulator has been `built`."""
    for driver in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
        os.environ.setdefault(driver, "dummy")
    for kind in ("gpio", "board") if built else ("gpio",):
        yield _measure(kind, built, races, progress)


def warnings(row: Row, races: int) -> Iterator[str]:
    """Why a row's figures should not be trusted."""
    fix = "Run it again on an idle machine."
    if row["timed_races"] < races:
        yield f"No verdict came on {row['input']} for {PATIENCE_NS // SECOND} s, so its timing stopped. {fix}"
    if (behind_ms := row["simulator_behind_ms"] or 0) > MOST_BEHIND_MS:
        yield (
            f"The board's simulator fell up to {behind_ms} ms behind real time, "
            f"so the board's times may be too long by that much. {fix}"
        )
