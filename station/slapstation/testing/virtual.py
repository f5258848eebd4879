"""The whole cabinet on mock pins and a virtual clock."""

from __future__ import annotations

import tempfile
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from random import Random
from types import TracebackType
from typing import TYPE_CHECKING, Self

from ratscrew import Button, Event, Outcome, PileWon, Record, Rules, ms, parse_cards, seconds
from slapstation.base.clock import FRAME_NS, VirtualClock
from slapstation.base.header import read_pin
from slapstation.base.language import _
from slapstation.cabinet.cabinet import Cabinet
from slapstation.config import load_settings, parse_settings
from slapstation.config.settings import Switch
from slapstation.devices.bounce import HOLD_NS, tap
from slapstation.devices.debounce import REARM_NS
from slapstation.devices.gpio.buttons import GpioButtons
from slapstation.devices.gpio.lamps import PinLamps
from slapstation.devices.gpio.mock import MockPins
from slapstation.devices.gpio.service_button import ServiceButton
from slapstation.game.live import LiveGame
from slapstation.game.mode import FixedRules
from slapstation.game.roster import Occupant, Person
from slapstation.show.cues import Sounding
from slapstation.store.store import Store

if TYPE_CHECKING:
    from slapstation.screen.canvas import Canvas


class VirtualCabinet:
    """Presses are planned on the pins, and time runs only when it is waited for or a result is read.

    Names that start with an underscore are for Slapstation's own tests, and may change.
    """

    _THREADED = False

    def __init__(self, config: str | Path = "", *, data_dir: Path | None = None, seed: int = 0) -> None:
        """`config` is the text of a `cabinet.toml`, or its path."""
        self._settings = load_settings(config) if isinstance(config, Path) else parse_settings(config)
        self._tie_ns = self._settings.gpio_tie_ns
        self._clock = VirtualClock(seconds(100))
        self._bounce = Random(seed)
        self._planned_ns = self._shown_ns = self.now_ns
        self._free_ns: dict[int, int] = {}
        self._canvases: dict[tuple[int, int], Canvas] = {}
        self._after_each_step: Callable[[], object] = lambda: None
        self._game: LiveGame | None = None
        self._sounds: deque[tuple[int, Sounding]] = deque(maxlen=100)
        with ExitStack() as parts:
            self.data_dir = data_dir or Path(parts.enter_context(tempfile.TemporaryDirectory()))
            self._pins = parts.enter_context(closing(MockPins(self._clock, self._settings.unusual_wiring)))
            parts.enter_context(self._pins.as_default())
            buttons = parts.enter_context(closing(GpioButtons(self._pins, self._settings, _("mock pins"))))
            lamps = parts.enter_context(closing(PinLamps(self._pins, self._settings.lamp_pins)))
            self._store = parts.enter_context(
                closing(Store(self.data_dir, self._settings, self._clock, threaded=self._THREADED))
            )
            service_button = None
            if (gpio := self._settings.service_pin) is not None:
                service_button = parts.enter_context(closing(ServiceButton(self._pins, gpio)))
            self._cabinet = Cabinet(
                self._settings,
                buttons,
                lamps,
                self._store,
                self._clock,
                Random(seed),
                service_button=service_button,
            )
            parts.callback(self._cabinet.close, for_good=False)
            self._parts = parts.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.close()

    def close(self) -> None:
        """Release the pins, and give gpiozero its own pin factory back."""
        self._parts.close()

    # Doing things.

    def deal(self, *hands: str, rules: Rules | str | None = None, lead: int | None = None) -> None:
        """Start a game at once, with a person at each hand. A hand's top card is its first."""
        flow, seats = self._cabinet.flow, self._settings.seats
        if not 2 <= len(hands) <= seats:
            raise ValueError(f"deal 2 to {seats} hands, not {len(hands)}")
        self._settle()
        rules = Rules.read(rules) if isinstance(rules, str) else rules or self._settings.rules
        cards = [parse_cards(hand) for hand in (*hands, *[""] * (seats - len(hands)))]
        flow.put_away(for_good=True)
        here = flow.roster.seating.people
        people = {seat: here.get(seat, Person()) for seat in range(1, len(hands) + 1)}
        flow.roster.reseat(
            {seat: Occupant(replace(person, handicap_ms=0)) for seat, person in people.items()}
        )
        flow.start_game(FixedRules(rules, "Test game"), cards, lead)
        self._frame(self.now_ns + FRAME_NS)

    def flip(self, seat: int) -> None:
        """Wait until a flip would count, press FLIP, and run until the card is shown."""
        self._settle()
        game = self._need_game()
        referee = game.match.referee
        while not game.match.won and self.scene in ("game", "photo", "countdown"):
            if (
                game.clock.running
                and referee.flip_from_ns is not None
                and referee.flip_from_ns <= referee.now_ns
            ):
                break
            self.wait(FRAME_NS)
        self._plan(seat, Button.FLIP, self.now_ns, HOLD_NS)
        self._settle()

    def slap(self, seat: int, after: int = ms(300)) -> None:
        """Plan a slap, `after` nanoseconds from when the last card was shown. No time passes."""
        self._plan(seat, Button.SLAP, self._shown_ns + after, HOLD_NS)

    def press(self, seat: int, button: Button | str, hold: int = HOLD_NS) -> None:
        """Press a button now, and run until it has been let go and can be pressed again."""
        gpio = self._plan(seat, Button(button), self.now_ns, hold)
        self.wait(self._free_ns[gpio] + self._pins.delay_ns.get(gpio, 0) - self.now_ns)

    def drive(self, pin: int | str, closed: bool, after: int = 0) -> None:
        """Plan one raw edge on a pin, `after` nanoseconds from now. `closed` means pressed."""
        self._pins.plan(read_pin(pin), [(self.now_ns + after, closed)])
        self._expect(read_pin(pin), self.now_ns + after)

    def delay(self, pin: int | str, duration: int) -> None:
        """From now on, deliver a pin's edges this many nanoseconds late. Its level is still true at once."""
        if duration < 0:
            raise ValueError(f"an edge cannot be delivered {-duration} ns before it happens; 0 ends a delay")
        self._pins.delay_ns[read_pin(pin)] = duration

    def wait(self, duration: int) -> None:
        """Run for this many nanoseconds, at 60 frames a second."""
        end_ns = self.now_ns + duration
        while self.now_ns < end_ns:
            self._frame(min(end_ns, self.now_ns + FRAME_NS))

    def stall(self, duration: int) -> None:
        """Let time pass while the program is frozen. The pins are still stamped."""
        self._clock.now_ns += duration

    # Looking at things. Each first lets the planned presses land.

    @property
    def now_ns(self) -> int:
        return self._clock.now_ns

    @property
    def scene(self) -> str:
        """The screen that is showing: "attract", "lobby", "game", "photo", "results" and so on."""
        self._settle()
        return self._scene_name()

    @property
    def events(self) -> list[Event]:
        """Everything that the referee has said in the latest game."""
        self._settle()
        return list(self._need_game().match.events)

    @property
    def outcome(self) -> Outcome:
        """The latest game as it stands."""
        events = self.events
        return Outcome.of(self._need_game().match.referee, events)

    @property
    def last_pile(self) -> PileWon | None:
        return next(reversed(self.outcome.piles), None)

    @property
    def record(self) -> Record:
        self._settle()
        return self._need_game().match.record()

    @property
    def lit(self) -> set[int]:
        """The seats whose lamp pins are high."""
        return {seat for seat, gpio in self._settings.lamp_pins.items() if self.is_high(gpio)}

    def is_high(self, pin: int | str) -> bool:
        self._settle()
        return bool(self._pins.pin(read_pin(pin)).state)

    def screenshot(self, path: str | Path, size: tuple[int, int] = (1280, 720)) -> None:
        """Save the screen as a PNG. This is the only method that loads pygame."""
        from slapstation.screen.pictures import save

        self._settle()
        save(self._draw(self._canvas(size)).picture(), Path(path))

    def _scene_name(self) -> str:
        return self._cabinet.flow.scene.name

    def _show(self) -> None:
        """A frame's work. Nothing is drawn unless a subclass wants it."""
        self._cabinet.step()
        self._after_each_step()

    def _canvas(self, size: tuple[int, int]) -> Canvas:
        from slapstation.screen.pictures import cabinet_canvas

        if size not in self._canvases:
            self._canvases[size] = self._parts.enter_context(cabinet_canvas(size, self._settings))
        return self._canvases[size]

    def _draw(self, canvas: Canvas) -> Canvas:
        self._cabinet.draw(canvas)
        canvas.finish()
        return canvas

    def _need_game(self) -> LiveGame:
        if self._game is None:
            raise ValueError("no game has started; call deal(), or join and start one with press()")
        return self._game

    def _plan(self, seat: int, button: Button, t_ns: int, hold_ns: int) -> int:
        gpio = self._settings.button_pins.get(Switch(seat, button))
        if gpio is None:
            raise ValueError(f"this cabinet has no {button.upper()} at seat {seat}")
        if t_ns < self.now_ns:
            raise ValueError(
                f"that moment was {self.now_ns - t_ns} ns ago; plan a press before waiting past it"
            )
        t_ns = max(t_ns, self._free_ns.get(gpio, 0))  # A button cannot go down before it has come up.
        self._pins.plan(gpio, tap(t_ns, self._bounce, hold_ns))
        self._free_ns[gpio] = t_ns + hold_ns + REARM_NS + ms(5)
        self._expect(gpio, t_ns)
        return gpio

    def _expect(self, gpio: int, t_ns: int) -> None:
        """Have `_settle` run until an edge at `t_ns` has been delivered and judged."""
        self._planned_ns = max(self._planned_ns, t_ns + self._pins.delay_ns.get(gpio, 0))

    def _settle(self) -> None:
        while self._cabinet.timeline.watermark_ns <= self._planned_ns + self._tie_ns + 1:
            self._frame(self.now_ns + FRAME_NS)

    def _frame(self, now_ns: int) -> None:
        cabinet, self._clock.now_ns = self._cabinet, now_ns
        self._show()
        self._game = cabinet.flow.dealer.game or self._game
        shown_ns = now_ns + ms(self._settings.screen.display_lag_ms)
        if self._game and self._game.match.unshown and self._scene_name() == "game":
            self._shown_ns = shown_ns
        cabinet.shown(shown_ns)
        self._sounds += [(now_ns, sound) for sound in cabinet.flow.actions.sounds]
        cabinet.flow.actions.sounds.clear()
        if not self._THREADED:
            self._store.work()
