"""The real program in a real window under Xvfb, worked by xdotool.

Run as a script, this is Slapstation, except that it answers each line of input with what its screen says.
"""

import json
import os
import select
import subprocess
import sys
import time
from contextlib import contextmanager

PATIENCE_S = 90
SCREEN = (1280, 720)


@contextmanager
def xvfb():
    """Gives the environment for its clients. Without -noreset, it would forget its keyboard's layout."""
    read, write = os.pipe()
    screen = "{}x{}x24".format(*SCREEN)
    options = ["-displayfd", str(write), "-screen", "0", screen, "-nolisten", "tcp", "-noreset"]
    with (
        subprocess.Popen(["Xvfb", *options], pass_fds=[write], stderr=subprocess.DEVNULL) as server,
        open(read) as said,
    ):
        os.close(write)
        try:
            yield os.environ | {"DISPLAY": f":{said.readline().strip()}", "SDL_VIDEODRIVER": "x11"}
        finally:
            server.terminate()


@contextmanager
def running(command, desktop, **options):
    """A program that runs beside the test, and is ended after it."""
    with subprocess.Popen(
        command, env=desktop, stdout=subprocess.PIPE, encoding="utf-8", **options
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


class Watched:
    def __init__(self, desktop, *arguments, shown_on=None):
        """`shown_on` is the desktop that xdotool works, if the program is a client of one inside that."""
        self._desktop, self._started_s = shown_on or desktop, time.monotonic()
        self.process = subprocess.Popen(
            [sys.executable, __file__, "--data-dir", "data", *arguments],
            env=desktop,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.communicate()

    def age_s(self):
        return time.monotonic() - self._started_s

    def run(self, *command):
        done = subprocess.run([*map(str, command)], env=self._desktop, check=True, capture_output=True)
        return done.stdout.decode().strip()

    def look(self):
        print(file=self.process.stdin, flush=True)
        for line in self.process.stdout:
            if line.startswith("{"):
                return json.loads(line)
        raise AssertionError(f"the program ended, with {self.process.wait()}")

    def until(self, is_so):
        deadline = time.monotonic() + PATIENCE_S
        while not is_so(seen := self.look()):
            assert time.monotonic() < deadline, seen
            time.sleep(0.05)
        return seen

    def wait_for(self, scene):
        """Only for a scene that stays: on a busy machine, a brief one could come and go unseen."""
        return self.until(lambda seen: seen["scene"] == scene)

    def wait_to_read(self, words):
        return self.until(lambda seen: words in seen["words"])

    def settle(self):
        """A menu takes no second click or slap at once. This goes by the cabinet's own clock."""
        start_ns = self.look()["now_ns"]
        self.until(lambda seen: seen["now_ns"] - start_ns > 400_000_000)

    def keys(self, *keys):
        self.run("xdotool", "key", *keys)

    def click(self, words):
        self.wait_to_read(words)
        self.settle()
        x, y = self.wait_to_read(words)["words"][words]
        self.run("xdotool", "mousemove", x, y, "click", 1)


def _play_and_answer():
    from slapstation.cabinet import loop
    from slapstation.cli import main

    def run(cabinet, lamps, window, speaker, clock, on_event, each_frame):
        typed = []

        def listen(event):
            typed.append(getattr(event, "text", ""))
            on_event(event)

        def answer_then_go_on():
            if select.select([sys.stdin], [], [], 0)[0] and sys.stdin.readline():
                print(json.dumps(_describe(cabinet, window) | {"typed": "".join(typed)}), flush=True)
            return each_frame()

        return real_run(cabinet, lamps, window, speaker, clock, listen, answer_then_go_on)

    real_run, loop.run = loop.run, run
    return main(sys.argv[1:])


def _describe(cabinet, window):
    """`words` has where each text is on the desktop."""
    import pygame

    canvas, view = window.canvas, cabinet.flow.view()
    canvas.labels = labels = []
    cabinet.draw(canvas)
    canvas.finish()
    canvas.labels = None
    frame = pygame.Rect((0, 0), canvas.size).fit(pygame.Rect(window._window.position, window._window.size))
    (left, top), stretch = frame.topleft, frame.width / canvas.size[0]
    game = cabinet.flow.dealer.game
    return {
        "scene": cabinet.flow.scene.name,
        "now_ns": view.now_ns,
        "words": {
            text: [round(left + ink.centerx * stretch), round(top + ink.centery * stretch)]
            for text, ink in labels
        },
        "keys": [[label for _button, label in keys] for keys in view.machine.keys.values()],
        "people": sorted(view.seating.people),
        "presses": [[p.seat, p.button] for p in game.record().presses if p.by == "person"] if game else [],
        "size": window._window.size,
        "position": window._window.position,
        "drawn_at": canvas.size,
        "has_focus": pygame.key.get_focused(),
        "has_pointer": pygame.mouse.get_focused(),
        "driver": pygame.display.get_driver(),
    }


if __name__ == "__main__":
    raise SystemExit(_play_and_answer())
