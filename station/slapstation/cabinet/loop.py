"""The real-time loop: a cabinet, a window and a speaker."""

import time
from collections.abc import Callable

from ratscrew import ms
from ratscrew.units import MS, SECOND
from slapstation.base.clock import Clock
from slapstation.base.keys import WindowHandler
from slapstation.cabinet.cabinet import Cabinet
from slapstation.cabinet.pace import Pace
from slapstation.devices.lamps import Lamps
from slapstation.scenekit.intents import ShutDown
from slapstation.screen.window import Window
from slapstation.sound.speaker import Speaker

_MOST_ERRORS_RUNNING = 10


def run(
    cabinet: Cabinet,
    lamps: Lamps,
    window: Window,
    speaker: Speaker,
    clock: Clock,
    on_event: WindowHandler | None,
    each_frame: Callable[[], bool],
) -> ShutDown | None:
    """Run until the cabinet shuts down, the window is closed, or `each_frame` returns False."""
    lag_ns = ms(cabinet.settings.screen.display_lag_ms)
    pace = Pace.with_vsync(window.refresh_hz) if window.vsync else Pace()
    stamps = cabinet.source.is_stamped_by_window
    looked_ns = errors = 0
    display_lost, shut_down = False, None
    while not (shut_down or window.closed) and each_frame():
        start_ns = presented_ns = clock()
        if start_ns - looked_ns >= SECOND // 4:
            display_lost, looked_ns = not window.can_be_seen(), start_ns
        try:
            window.pump(on_event)
            outputs = cabinet.step(display_lost=display_lost)
            shut_down = outputs.shut_down
            lamps.light(outputs.lamps)
            cabinet.draw(window.canvas)
            if window.present():
                presented_ns = clock()
                cabinet.shown(presented_ns + lag_ns)
            speaker.play(outputs.sounds, outputs.volume, outputs.music, outputs.music_volume)
            if not window.canvas.late_frames:  # A frame that was held back proves nothing.
                errors = 0
        except Exception:
            if (errors := errors + 1) == _MOST_ERRORS_RUNNING:
                raise
            window.canvas.discard()
            cabinet.recover()
        next_ns = pace.next_frame_ns(start_ns, presented_ns)
        while (left_ns := next_ns - clock()) > 0:
            if stamps:  # A key is stamped when it is pumped, so pump every millisecond.
                window.pump(on_event)
            time.sleep((min(left_ns, MS) if stamps else left_ns) / SECOND)
    return shut_down
