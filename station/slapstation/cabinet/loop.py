"""The real-time loop: a cabinet, a window and a speaker."""

import time
from collections.abc import Callable

from ratscrew import ms
from ratscrew.units import MS, SECOND
from slapstation.base.clock import Clock
from slapstation.base.keys import WindowHandler
from slapstation.cabinet.cabinet import Cabinet
from slapstation.cabinet.pace import Pace
from slapstation.screen.window import Window
from slapstation.sound.speaker import Speaker

_MOST_ERRORS_RUNNING = 10


def run(
    cabinet: Cabinet,
    window: Window,
    speaker: Speaker,
    clock: Clock,
    on_event: WindowHandler | None,
    each_frame: Callable[[], bool],
) -> None:
    """Run until the window is closed, or `each_frame` returns False."""
    sounds = cabinet.flow.actions.sounds
    lag_ns = ms(cabinet.settings.screen.display_lag_ms)
    pace = Pace.with_vsync(window.refresh_hz) if window.vsync else Pace()
    stamps = cabinet.source.is_stamped_by_window
    looked_ns = errors = 0
    while not window.closed and each_frame():
        start_ns = presented_ns = clock()
        if start_ns - looked_ns >= SECOND // 4:
            cabinet.display_lost, looked_ns = not window.can_be_seen(), start_ns
        try:
            window.pump(on_event)
            cabinet.step()
            cabinet.draw(window.canvas)
            if window.present():
                presented_ns = clock()
                cabinet.shown(presented_ns + lag_ns)
            chosen = cabinet.flow.choices.in_force
            speaker.play(sounds, chosen.volume, cabinet.music, chosen.music_volume)
            errors = 0
        except Exception:
            if (errors := errors + 1) == _MOST_ERRORS_RUNNING:
                raise
            window.canvas.discard()
            cabinet.recover()
        sounds.clear()
        next_ns = pace.next_frame_ns(start_ns, presented_ns)
        while (left_ns := next_ns - clock()) > 0:
            if stamps:  # A key is stamped when it is pumped, so pump every millisecond.
                window.pump(on_event)
            time.sleep((min(left_ns, MS) if stamps else left_ns) / SECOND)
