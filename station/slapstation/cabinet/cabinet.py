"""The cabinet: presses go from the input, through the timeline, to the flow. It has no loop of its own."""

from __future__ import annotations

import logging
from collections.abc import Set
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING

from ratscrew import Press, seconds
from slapstation.base.clock import Clock
from slapstation.base.keys import KeyHandler
from slapstation.base.language import ENGLISH, _, speak
from slapstation.cabinet import notices
from slapstation.cabinet.controls import Controls
from slapstation.cabinet.flow import Flow
from slapstation.cabinet.late_notice import LateNotice
from slapstation.cabinet.needed_seats import needed_seats
from slapstation.config.settings import Settings, Switch
from slapstation.devices.gestures import Gestures
from slapstation.devices.gpio.service_button import ServiceButton
from slapstation.devices.health import Health, Wear
from slapstation.devices.lamps import Lamps
from slapstation.devices.source import Source
from slapstation.devices.timeline import Timeline
from slapstation.scenekit.intents import Exit
from slapstation.scenekit.view import Machine, View
from slapstation.scenes.play.interrupted import draw_what_a_fault_needs
from slapstation.screen import table
from slapstation.show.cues import Music
from slapstation.show.effects import FlashLimit
from slapstation.store.store import Store

if TYPE_CHECKING:
    from slapstation.screen.canvas import Canvas

log = logging.getLogger(__name__)

_WEAR_EVERY_NS = seconds(600)
_EACH_NOTICE_NS = seconds(4)
_SAME_ERROR_NS = seconds(60)
_LONGEST_HOLD_NS = seconds(0.35)  # Or on a slow machine, a brief message would be gone before it was shown.
_FRAMES_AVERAGED = 30


class Cabinet:
    """For each frame, call `step`, then `draw`, then `shown` once the frame is on the display."""

    def __init__(
        self,
        settings: Settings,
        source: Source,
        lamps: Lamps,
        store: Store,
        clock: Clock,
        rng: Random,
        *,
        on_key: KeyHandler | None = None,
        service_button: ServiceButton | None = None,
    ) -> None:
        """`on_key` is given where the source's buttons are keys."""
        self.settings = settings
        self.source = source
        self.lamps = lamps
        self.store = store
        self.display_lost = False
        self._service_button = service_button
        source.poll()  # Whatever was pressed while we were starting up is not a late press.
        self.timeline = Timeline(clock())
        self.health = Health()
        self._clock = clock
        self._gestures = Gestures(settings.one_button)
        self._flashes = FlashLimit()
        self._late_notice = LateNotice()
        self._wear_saved_ns = self._shown_ns = self._stepped_ns = clock()
        self._keys_unheard_ns = 0  # The longest that a frame of this game has kept a key from being stamped.
        self._is_held = False  # Whether the display still has an earlier frame.
        self._held_since_ns = clock()
        self._errors = 0
        self._error_ns: int | None = None
        machine = Machine(source.tie_ns, wear_of=self._wear_of)
        self.flow = Flow(settings, store, rng, machine, self.timeline.watermark_ns, self._gestures.forget)
        self.controls = Controls(settings, self.flow, self.service)
        self.controls.on_key = on_key
        self.controls.needs_focus = source.needs_focus
        self.flow.actions.on_set_up = self._ask_for_set_up

    @property
    def input_label(self) -> str:
        return notices.about_input(self.source, self._keys_unheard_ns)

    @property
    def music(self) -> Music | None:
        return self.flow.scene.music(self.flow.view())

    def step(self) -> None:
        flow = self.flow
        if flow.machine.set_up:
            self.source.wait_for(needed_seats(flow))
        reading = self.source.poll()
        now_ns = self._stepped_ns = self._clock()
        reading = self.health.check(reading, now_ns)
        self.source.isolate(self.health.faults.keys())
        trouble = _(reading.trouble or (notices.NO_DISPLAY if self.display_lost else ""))
        is_blind = bool(trouble and flow.machine.trouble)  # Presses from just before it began still count.
        machine, tie_ns, faults = flow.machine, self.source.tie_ns, self.health.faults
        if (machine.tie_ns, machine.faults, machine.trouble) != (tie_ns, faults, trouble):
            flow.machine = replace(machine, tie_ns=tie_ns, faults=faults, trouble=trouble)
        flow.follow_set_up(reading.set_up)
        if reading.lost:  # Before these presses are judged: the one that mattered may be missing.
            self._interrupt(_(notices.LOST))

        for press in self.timeline.release(reading.presses, reading.watermark_ns):
            if not is_blind:
                self._press(press)
            elif press.stamped_ns is not None:  # It may be from before the trouble began.
                flow.offer_to_game(press)
        self._advance(self.timeline.watermark_ns, reading.down)
        if reading.lost:
            flow.tell_again()
        if trouble:
            self._gestures.forget()
            self._interrupt(trouble)
        for press in self._gestures.follow(reading.down, self.timeline.watermark_ns, flow.scene.repeat_ns):
            flow.press(press)
        if (self._service_button and self._service_button.pressed()) or reading.service_pressed:
            self.service()
        self.controls.step()

        self.lamps.light(self._flashes.allow(flow.scene.lamps(flow.view(), now_ns), now_ns))
        self.store.scores.keep_up()
        self._late_notice.follow(flow.dealer.game, now_ns)
        if now_ns - self._wear_saved_ns >= _WEAR_EVERY_NS:
            self._save_wear()

    def _advance(self, t_ns: int, down: Set[Switch] = frozenset()) -> None:
        """Holds count only at the watermark, where we know which buttons are still down."""
        held = {
            switch: since_ns for switch, since_ns in self._gestures.held_since().items() if switch in down
        }
        if held != self.flow.machine.held:
            self.flow.machine = replace(self.flow.machine, held=held)
        self.flow.advance(t_ns)

    def _press(self, press: Press) -> None:
        self._advance(press.t_ns)
        in_menu = self.flow.scene.repeat_ns is not None
        if self.flow.offer_to_game(press) and in_menu:
            return  # A hand that was on its way to the pile when the menu covered it.
        if self._gestures.begin(press, in_menu=in_menu):
            self.flow.press(press)

    def service(self) -> None:
        """The service button opens the service menu, or goes back to it, or leaves it."""
        self.flow.leave_by(Exit.SERVICE)
        self._save_wear()

    def _ask_for_set_up(self, wanted: bool) -> None:
        self.source.ask_for_set_up(wanted)

    def _interrupt(self, why: str) -> None:
        self.flow.machine = replace(self.flow.machine, last_trouble=why)
        self.flow.interrupt()

    def draw(self, canvas: Canvas) -> None:
        """Where nobody is timed, a costly frame is spread over several, and the last one stays up."""
        self.flow.layout = canvas.layout
        view, has_acted, self.flow.has_acted = self.flow.view(), self.flow.has_acted, False
        canvas.use_deck(view.preferences.four_colour)
        canvas.prepare(table.draw_what_a_slap_needs, view.layout)
        canvas.prepare(draw_what_a_fault_needs)
        if not self._is_held:
            self._held_since_ns = self._clock()
        self._is_held = False
        has_time = self._clock() - self._held_since_ns < _LONGEST_HOLD_NS
        if not (has_time and canvas.spreads_work and self.flow.scene.may_be_late(view)):
            self._describe(canvas, view)
        elif has_acted:  # That was work enough for this frame.
            canvas.hold()
            self._is_held = True
        else:
            self._is_held = not canvas.attempt(self._describe, view)

    def _describe(self, canvas: Canvas, view: View) -> None:
        now_ns, scene = self._clock(), self.flow.scene
        scene.draw(canvas, view, now_ns)
        footnotes = [self.input_label, scene.footnote(view)]
        wrong = self.notices()
        notice = wrong[now_ns // _EACH_NOTICE_NS % len(wrong)] if wrong else ""
        canvas.group(notices.draw, view.layout, " · ".join(filter(None, footnotes)), notice, *self._hints())
        self.controls.drawn = scene

    def _hints(self) -> tuple[str, str]:
        """For Esc and F2. Only a laptop offers the service menu to a click: a cabinet's may be a touch."""
        is_laptop, escape = bool(self.controls.on_key), self.flow.escape_hint
        return (
            _(escape) if escape and (is_laptop or self.controls.is_in_use) else "",
            _("F2 for service") if is_laptop else "",
        )

    def notices(self) -> list[str]:
        """What is wrong just now."""
        said = [self.flow.machine.trouble, self.store.trouble, *notices.about_faults(self.health.faults)]
        said += self._late_notice.notices(self._clock())
        return [notice for notice in said if notice]

    def shown(self, t_ns: int) -> None:
        machine = self.flow.machine
        frame_ns = machine.frame_ns + (t_ns - self._shown_ns - machine.frame_ns) // _FRAMES_AVERAGED
        self.flow.machine, self._shown_ns = replace(machine, frame_ns=frame_ns), t_ns
        game = self.flow.dealer.game
        if game is None or not self.controls.on_key:
            self._keys_unheard_ns = 0
        elif game.clock.running:
            self._keys_unheard_ns = max(self._keys_unheard_ns, self._clock() - self._stepped_ns)
        if not (self.display_lost or self._is_held):
            self.flow.shown(t_ns)

    def recover(self) -> None:
        """Call while handling an unexpected error. It is logged with the record, and play goes on."""
        flow, now_ns = self.flow, self._clock()
        again = self._error_ns is not None and now_ns - self._error_ns < _SAME_ERROR_NS
        self._errors, self._error_ns = self._errors + 1, now_ns
        game, record = flow.dealer.game, None
        with suppress(Exception):  # The scene and the game are in an unknown state.
            flow.put_away(for_good=False)
        with suppress(Exception):
            record = game.record() if game else None
        kept = f"; the record is in {self.store.games.save_crash(record, self._errors)}" if record else ""
        log.exception("unexpected error in %s%s", flow.scene.name, kept)

        unfinished = record if flow.dealer.game else None
        if unfinished and again:  # A game that fails twice would fail for ever.
            flow.dealer.give_up(unfinished)
            unfinished = None
        flow.start_again(unfinished)

    def _wear_of(self, switch: Switch) -> Wear:
        stored, unsaved = self.store.wear.totals, self.health.wear
        return Wear(*(stored.get((*switch, what), 0) + unsaved[switch, what] for what in Wear._fields))

    def _save_wear(self) -> None:
        self.store.wear.add(self.health.wear)
        self.health.wear.clear()
        self._wear_saved_ns = self._clock()

    def close(self, *, for_good: bool) -> None:
        """`for_good` gives up a game in progress; otherwise it is offered again at the next start."""
        self.flow.put_away(for_good=for_good)
        self._save_wear()
        speak(ENGLISH)  # The terminal's messages are never translated.
