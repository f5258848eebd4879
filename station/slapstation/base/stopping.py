"""Stopping when asked to, as by `kill`, `timeout` or a closed terminal."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

if sys.platform == "win32":
    STOP_SIGNALS = (signal.SIGTERM, signal.SIGBREAK)  # The second is Ctrl-Break.
else:
    STOP_SIGNALS = (signal.SIGTERM, signal.SIGHUP)


@contextmanager
def stopping_on_signals() -> Iterator[None]:
    """Unwind as Ctrl-C does, so that lamps go out, and helper processes and scratch files go too.

    It also keeps SDL from taking SIGTERM for a click on the close box, which only a window would notice.
    """
    with ExitStack() as restore:
        for number in STOP_SIGNALS if threading.current_thread() is threading.main_thread() else ():
            if signal.getsignal(number) is signal.SIG_DFL:  # `nohup` has its way.
                signal.signal(number, lambda got, _frame: sys.exit(128 + got))
                restore.callback(signal.signal, number, signal.SIG_DFL)
        yield
