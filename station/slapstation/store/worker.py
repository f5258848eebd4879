"""Runs jobs off the game's thread. A job is done when it has succeeded, and is tried again until then."""

import logging
import sqlite3
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from slapstation.base.errors import UserError, reason
from slapstation.store.documents import NewerData

log = logging.getLogger(__name__)

RETRY_SECONDS = 3.0
CHORE_DELAY_SECONDS = 1
"""The chore waits for the cabinet's start to be over."""
CHORE_REST_SECONDS = 0.01
"""Between its steps, the game's thread has Python to itself."""
MOST_WAITING = 500
"""Unsaved games wait in memory. Past this many, the oldest is given up."""

EXPECTED = (OSError, sqlite3.Error, NewerData, UserError)
"""What a disk or its files can cause. Any other error is a mistake in the program."""

Job = Callable[[], object]


@dataclass(eq=False)
class _Request:
    """A waiting job. No two are equal, so a job that is asked for again while it runs is run again."""

    key: str
    job: Job
    bulky: bool


class Worker:
    """A queue of jobs. They run on its own thread after `start`, or else whenever `work` is called."""

    def __init__(self, chore: Job, is_chore_done: Callable[[], bool], on_stop: Job) -> None:
        """The chore is long work. Each call of `chore` takes one short step of it, between the jobs."""
        self.failure: Exception | None = None
        """Why something could not be done, the last time that it was tried."""
        self._waiting: dict[str, _Request] = {}
        self._failed: dict[_Request, Exception] = {}  # Since everything was last tried afresh.
        self._given_up: set[str] = set()
        self._logged: set[str] = set()
        self._chore, self._is_chore_done = chore, is_chore_done
        self._on_stop = on_stop
        self._lock = threading.Lock()
        self._wake = threading.Event()
        self._stopping = False
        self._thread = threading.Thread(target=self._run, name="store", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def submit(self, key: str, job: Job, *, bulky: bool = False) -> None:
        """A waiting job with the same key is replaced. Only `bulky` ones are ever given up."""
        with self._lock:
            self._waiting[key] = _Request(key, job, bulky)
            self._given_up.discard(key)
            held = [each for each, request in self._waiting.items() if request.bulky]
            if len(held) > MOST_WAITING:
                self._given_up.add(held[0])
                del self._waiting[held[0]]
                log.error("gave up on saving %s", held[0])
        self._wake.set()

    def is_waiting(self, key: str) -> bool:
        return key in self._waiting

    def is_done(self, key: str) -> bool:
        with self._lock:
            return key not in self._waiting and key not in self._given_up

    def work(self) -> None:
        """Try each waiting job once, and do the whole chore."""
        self._failed.clear()
        self._try_jobs()
        failed_at_first = len(self._failed)
        # A new failure may have sent the chore back to its start, and could do so for ever.
        while len(self._failed) == failed_at_first and not self._is_chore_done():
            self._try_chore()
            self._try_jobs()
        self._report()

    def stop(self, timeout_seconds: float = 5) -> None:
        """Try the jobs once more. A hung disk cannot keep the program from ending."""
        if self._thread.is_alive():
            self._stopping = True
            self._wake.set()
            self._thread.join(timeout_seconds)
        elif not self._stopping:
            self._finish()

    def _try_jobs(self) -> None:
        """Try each that has not failed yet, with any that come meanwhile. A failure holds up no other."""
        while request := self._next_request():
            if self._try(request):
                with self._lock:
                    if self._waiting.get(request.key) is request:
                        del self._waiting[request.key]

    def _next_request(self) -> _Request | None:
        with self._lock:
            return next((request for request in self._waiting.values() if request not in self._failed), None)

    def _try_chore(self) -> bool:
        return self._try(_Request("chore", self._chore, bulky=False))

    def _try(self, request: _Request) -> bool:
        try:
            request.job()
        except Exception as error:
            self._failed[request] = error
            if (problem := reason(error)) not in self._logged:
                self._logged.add(problem)
                log.error("%s failed: %s", request.key, problem, exc_info=not isinstance(error, EXPECTED))
            return False
        return True

    def _report(self) -> None:
        self.failure = next(iter(self._failed.values()), None)
        if not self.failure:
            self._logged.clear()

    def _run(self) -> None:
        chore_due = time.monotonic() + CHORE_DELAY_SECONDS
        retry_due = 0.0
        while not self._stopping:
            if not self._failed or time.monotonic() >= retry_due:
                self._failed.clear()
                retry_due = time.monotonic() + RETRY_SECONDS
            self._try_jobs()
            if not self._is_chore_done() and time.monotonic() >= chore_due:
                succeeded = self._try_chore()
                chore_due = time.monotonic() + CHORE_REST_SECONDS if succeeded else retry_due
            self._report()

            due = [retry_due] if self._failed else []
            if not self._is_chore_done():
                due.append(chore_due)
            self._wake.wait(min(due) - time.monotonic() if due else None)
            self._wake.clear()
        self._finish()

    def _finish(self) -> None:
        self._failed.clear()
        self._try_jobs()
        self._report()
        self._on_stop()
