"""The cabinet: presses go from the input, through the timeline, to the flow. It has no loop of its own."""

import logging
import sys
from collections.abc import Iterable, Sequence, Set
from contextlib import suppress
from typing import NamedTuple

from ratscrew import Press, seconds
from slapstation.base.clock import Clock
from slapstation.base.keys import KeyHandler
from slapstation.base.language import ENGLISH, _, speak
from slapstation.base.live_events import EventListener, LiveEvent
from slapstation.cabinet import notices
from slapstation.cabinet.announcer import Announcer
from slapstation.cabinet.controls import Controls
from slapstation.cabinet.failed_modes import FailedModes
from slapstation.cabinet.flow import Flow
from slapstation.cabinet.reporter import Reporter
from slapstation.config.settings import Settings, Switch
from slapstation.devices.gestures import Gestures, ServiceHold
from slapstation.devices.gpio.relays import Relays
from slapstation.devices.gpio.service_button import ServiceButton
from slapstation.devices.health import Health, Wear
from slapstation.devices.source import Source
from slapstation.devices.timeline import Timeline, in_each_seat_s_order
from slapstation.extending.extensions import Extensions
from slapstation.packs.loading import PackFault
from slapstation.scenekit import Exit, GameTime, HostMenu, Machine, PlaySound, View
from slapstation.scenekit.intents import FireOutput, SetUpButtons, ShutDown
from slapstation.scenes.host.service import Service
from slapstation.scenes.play.attract import Attract
from slapstation.scenes.play.interrupted import draw_what_a_fault_needs
from slapstation.scenes.play.lobby import Lobby
from slapstation.screen import table, theme
from slapstation.screen.budget import BUSY_STEP_WORK
from slapstation.screen.canvas import Canvas
from slapstation.screen.layout import layout_of
from slapstation.show.cues import Music, Sounding
from slapstation.show.effects import FlashLimit
from slapstation.show.speech import Speech
from slapstation.store.store import Store

log = logging.getLogger(__name__)

_WEAR_EVERY_NS = seconds(600)
_EACH_NOTICE_NS = seconds(4)
_SAME_ERROR_NS = seconds(60)
_LONGEST_HOLD_NS = seconds(0.35)  # Or on a slow machine, a brief message would be gone before it was shown.
_FRAMES_AVERAGED = 30
_ASLEEP_NS = seconds(20)
"""With no frame for this long, nobody was playing. Windows' clock runs on while a laptop sleeps."""


class Outputs(NamedTuple):
    """What a step of the cabinet wants lit, played and done."""

    lamps: Set[int]
    """The seats whose domes are lit."""
    sounds: Sequence[Sounding]
    volume: int
    music: Music | None
    music_volume: int
    speech: Speech | None
    voice_volume: int
    shut_down: ShutDown | None
    events: Sequence[LiveEvent]
    """The step has already handed these to `Cabinet.listeners`."""
    is_asleep: bool


class Cabinet:
    """The whole game, between an input and a screen.

    For each frame, call `step`, then `draw`, then `shown` once the frame is on the display.
    """

    def __init__(
        self,
        settings: Settings,
        source: Source,
        store: Store,
        clock: Clock,
        seed: int | None,
        *,
        on_key: KeyHandler | None = None,
        service_button: ServiceButton | None = None,
        relays: Relays | None = None,
        extensions: Extensions | None = None,
    ) -> None:
        """`on_key` is given where the source's buttons are keys."""
        self.settings = settings
        self.source = source
        self.store = store
        self._extensions = extensions or Extensions(clock)
        self.listeners: list[EventListener] = [self._extensions.hear]
        """Each is given every live event, on the game's thread."""
        self.pack_faults: Sequence[PackFault] = ()
        """The title and the service menu name these."""
        self._relays = relays
        self._reporter = Reporter(theme.seat_colours(settings.screen.seat_colours))
        self._display_lost = False
        self._service_button = service_button
        self.is_service_waiting = False
        self._is_laptop_with_a_board = (
            settings.uses_board and not service_button and settings.pins.service == "auto"
        )
        source.poll()  # Whatever was pressed while we were starting up is not a late press.
        self.timeline = Timeline(clock())
        self.health = Health()
        self._clock = clock
        self._gestures = Gestures(settings.one_button)
        self._service_hold = ServiceHold(settings)
        self._flashes = FlashLimit()
        self._announcer = Announcer()
        self._late_notice = notices.LateNotice()
        self._wear_saved_ns = self._shown_ns = self._stepped_ns = self._advanced_ns = clock()
        self._keys_unheard_ns = 0  # The longest that a frame of this game has kept a key from being stamped.
        self._is_held = False  # Whether the display still has an earlier frame.
        self._held_since_ns = clock()
        self._changes_drawn = 0
        self._was_busy = False  # Whether the last step left the frame less time than usual.
        self._errors = 0
        self._error_ns: int | None = None
        self.machine = Machine(
            source.tie_ns,
            layout_of(settings),
            self._wear_of,
            outputs=settings.outputs,
            has_output_pins=bool(relays and relays.has_pins),
        )
        now_ns = self.timeline.watermark_ns
        self.flow = Flow(
            settings, store, seed, lambda: self.machine, now_ns, self._gestures.forget, self._extensions.modes
        )
        self.failed_modes = FailedModes(self.flow)
        self.controls = Controls(settings, self.flow, self.service, on_key)

    @property
    def input_label(self) -> str:
        return notices.about_input(self.source, self._keys_unheard_ns)

    def step(self, *, display_lost: bool = False) -> Outputs:
        """Read the input, and judge all that it has brought."""
        flow = self.flow
        # A sleeping screen may look unplugged, and the press that wakes it must still be heard.
        self._display_lost = display_lost = display_lost and not flow.scene.is_dark
        self.failed_modes.leave()
        was_replaying = flow.organiser.is_replaying
        flow.continue_replay()
        if self.machine.set_up:
            self.source.wait_for(flow.needed_seats())
        reading = self.source.poll()
        now_ns = self._stepped_ns = self._clock()
        reading = self.health.check(reading, now_ns)
        self.source.isolate(self.health.faults.keys())
        trouble = _(reading.trouble or (notices.NO_DISPLAY if display_lost else ""))
        is_blind = bool(trouble and self.machine.trouble)  # Presses from just before it began still count.
        self.machine = self.machine._replace(
            tie_ns=self.source.tie_ns, faults=self.health.faults, trouble=trouble, set_up=reading.set_up
        )
        if reading.set_up and reading.set_up.is_running:
            flow.show_set_up()
        if reading.lost:  # Before these presses are judged: the one that mattered may be missing.
            self._interrupt_briefly(_(notices.LOST))

        for press in self.timeline.release(self._in_order(reading.presses), reading.watermark_ns):
            if not is_blind:
                self.controls.catch_up_to(Switch(press.seat, press.button))
                self._press(press)
            elif press.stamped_ns is not None:  # It may be from before the trouble began.
                flow.offer_to_game(press)
        self._follow_the_focus()
        self._advance(self.timeline.watermark_ns, reading.down)
        if trouble:
            self._gestures.forget()
            self.machine = self.machine._replace(last_trouble=trouble)
            flow.interrupt()
        for press in self._gestures.follow(reading.down, self.timeline.watermark_ns, flow.scene.repeat_ns):
            flow.press(press)
        if self._is_service_asked_for() or reading.service_pressed or self.is_service_waiting:
            self.service()
        self._step_the_controls()
        self.failed_modes.leave()
        self._extensions.name_the_slow()

        self.store.scores.keep_up()
        self._late_notice.follow(flow.dealer.game, now_ns)
        if now_ns - self._wear_saved_ns >= _WEAR_EVERY_NS:
            self._save_wear()
        outputs = self._outputs(now_ns)
        self._was_busy = bool(was_replaying or reading.presses or outputs.sounds)
        return outputs

    def _in_order(self, presses: Iterable[Press]) -> Iterable[Press]:
        """The window gives one stamp to all that came in a slow frame. A menu needs each seat's own order."""
        is_needed = self.source.is_stamped_by_window and self.flow.scene.repeat_ns is not None
        return in_each_seat_s_order(presses) if is_needed else presses

    def _follow_the_focus(self) -> None:
        """Buttons that are heard through the window are dead without it, so the game stops there and then."""
        can_hear = self.controls.has_focus or not (self.controls.on_key or self.source.needs_focus())
        if can_hear != self.machine.has_focus:
            self.machine = self.machine._replace(has_focus=can_hear)
        if not can_hear:
            self.flow.stop_for_the_focus()

    def _is_service_asked_for(self) -> bool:
        """A hold counts only in the lobby, since elsewhere people rest their hands on the buttons."""
        if self._service_button and self._service_button.pressed():
            return True
        is_in_lobby = isinstance(self.flow.scene, Lobby)
        return is_in_lobby and self._service_hold.is_complete(self.machine.held, self.timeline.watermark_ns)

    def _step_the_controls(self) -> None:
        controls = self.controls
        controls.step()
        self.machine = self.machine._replace(keys=controls.keys, keys_down=controls.keys_down)

    def _outputs(self, now_ns: int) -> Outputs:
        sounds, shut_down = [], None
        for request in self.flow.actions.take_requests():
            match request:
                case PlaySound(cue, seat):
                    sounds.append((cue, seat))
                case SetUpButtons(wanted):
                    self.source.ask_for_set_up(wanted)
                case FireOutput(index) if self._relays:
                    self._relays.fire(index)
                case ShutDown():
                    shut_down = request
        scene, view = self.flow.scene, self.flow.view()
        lamps, chosen = self._flashes.allow(scene.lamps(view, now_ns), now_ns), view.preferences
        music = scene.music(view), chosen.music_volume
        voice = self._announcer.follow(scene, view), chosen.voice_volume
        events = self._reporter.follow(self.flow.dealer.game, scene, view)
        if self._relays:
            self._relays.follow(events)
        self._hand_out(events)
        return Outputs(lamps, sounds, chosen.volume, *music, *voice, shut_down, events, scene.is_dark)

    def _hand_out(self, events: Sequence[LiveEvent]) -> None:
        for event in events:
            for listener in self.listeners:
                listener(event)

    def _advance(self, t_ns: int, down: Set[Switch] = frozenset()) -> None:
        """Holds count only at the watermark, where we know which buttons are still down."""
        held_since = self._gestures.held_since()
        held = {switch: since_ns for switch, since_ns in held_since.items() if switch in down}
        if held != self.machine.held:
            self.machine = self.machine._replace(held=held)
        game = self.flow.dealer.game
        if t_ns - self._advanced_ns >= _ASLEEP_NS and game and game.clock.running:
            self._interrupt_briefly(_("The computer was asleep"))
        self._advanced_ns = t_ns
        self.flow.advance(t_ns)

    def _press(self, press: Press) -> None:
        self._advance(press.t_ns)
        in_menu = self.flow.scene.repeat_ns is not None
        if self.flow.offer_to_game(press) and in_menu:
            return  # A hand that was on its way to the pile when the menu covered it.
        if self._gestures.begin(press, in_menu=in_menu):
            self.flow.press(press)

    def service(self) -> None:
        """The service button opens the service menu, or goes back to it, or leaves it.

        The menu does not cover a pile that is due, which would go to its owner before anybody could slap.
        """
        game = self.flow.dealer.game
        is_in_view = self.flow.scene.game_time is GameTime.RUNS
        self.is_service_waiting = bool(game and is_in_view and game.match.table.due)
        if not self.is_service_waiting:
            self.flow.leave_by(Exit.SERVICE)
            self._save_wear()

    def _interrupt_briefly(self, why: str) -> None:
        """Stop the game for some trouble that is already over."""
        self.machine = self.machine._replace(last_trouble=why, last_trouble_ns=self._clock())
        self.flow.interrupt()

    def draw(self, canvas: Canvas) -> None:
        """Describe a frame. Where nobody is timed, a costly one is spread over several frames."""
        if self.flow.scene.is_dark:
            self.flow.scene.draw(canvas, self.flow.view(), self._clock())
            self.controls.drawn, self._is_held = self.flow.scene, False
            return
        if canvas.layout is not self.machine.layout:
            self.machine = self.machine._replace(layout=canvas.layout)
        view, has_acted = self.flow.view(), self.flow.changes != self._changes_drawn
        self._changes_drawn = self.flow.changes
        canvas.use_deck(view.preferences.four_colour)
        if self._was_busy:
            canvas.charge(BUSY_STEP_WORK)
        if isinstance(self.flow.scene, Attract):
            canvas.prepare(self._draw_the_lobby, self.flow.scene)
        canvas.prepare(table.draw_what_a_slap_needs, view.layout)
        canvas.prepare(draw_what_a_fault_needs)
        canvas.prepare_stage(self.flow.scene.next_stage(view))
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

    def _draw_the_lobby(self, canvas: Canvas, _before: Attract) -> None:
        """Its posters take longer to paint than the first press can wait."""
        view = self.flow.view()
        Lobby(view).draw(canvas, view, view.now_ns)

    def _describe(self, canvas: Canvas, view: View) -> None:
        now_ns, scene = self._clock(), self.flow.scene
        canvas.set_stage_if_ready(scene.stage(view))
        scene.draw(canvas, view, now_ns)
        footnotes = [self.input_label if scene.names_the_input else "", scene.footnote(view)]
        wrong = self.notices()
        notice = wrong[now_ns // _EACH_NOTICE_NS % len(wrong)] if wrong else ""
        canvas.group(notices.draw, view.layout, " · ".join(filter(None, footnotes)), notice, *self._hints())
        self.controls.drawn = scene

    def _hints(self) -> tuple[str, str]:
        """For Esc and F2. Only a laptop offers the service menu to a click: a cabinet's may be a touch."""
        is_laptop = bool(self.controls.on_key) or self._is_laptop_with_a_board
        escape = self.flow.escape_hint
        return (
            _(escape) if escape and (is_laptop or self.controls.is_in_use) else "",
            _("F2 for service") if is_laptop else "",
        )

    def notices(self) -> list[str]:
        """What is wrong just now."""
        said = [self.machine.trouble, self.store.trouble, *notices.about_faults(self.health.faults)]
        said += self._late_notice.notices(self._clock())
        if not self.machine.has_focus:
            said.append(_(notices.NO_FOCUS))
        said += self._extensions.troubles.notices(however_old=isinstance(self.flow.scene, Service))
        if self.pack_faults and isinstance(self.flow.scene, Attract | Service):
            said.append(notices.about_a_pack(self.pack_faults, self._clock()))
        offer = self.flow.dealer.offer
        if offer.unknown and (offer.is_a_fallback or isinstance(self.flow.scene, Service | HostMenu)):
            said.append(offer.complaint)
        return [notice for notice in said if notice]

    def shown(self, t_ns: int) -> None:
        machine = self.machine
        frame_ns = machine.frame_ns + (t_ns - self._shown_ns - machine.frame_ns) // _FRAMES_AVERAGED
        self.machine, self._shown_ns = machine._replace(frame_ns=frame_ns), t_ns
        game = self.flow.dealer.game
        if game is None or not self.controls.on_key:
            self._keys_unheard_ns = 0
        elif game.clock.running:
            self._keys_unheard_ns = max(self._keys_unheard_ns, self._clock() - self._stepped_ns)
        if not (self._display_lost or self._is_held):
            self.flow.shown(t_ns)

    def recover(self) -> None:
        """Call while handling an unexpected error. It is logged with the record, and play goes on."""
        error = sys.exception()
        with suppress(Exception):  # If that goes wrong too, the usual way is left.
            if error and self.failed_modes.recover_from(error):
                return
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
        self._hand_out(self._reporter.finish(self.flow.dealer.game))
        self.flow.dealer.signing.close()  # Whoever starts it next may be a stranger to the last game.
        self._save_wear()
        speak(ENGLISH)  # The terminal's messages are never translated.
