"""A cabinet as its builder and guests meet it: a terminal, buttons, lamps, a screen and a data folder."""

import re
import time
import tomllib
from itertools import pairwise

from appliance.rig import screens
from appliance.rig.machine import PATIENCE, wait_for

DATA = "/home/ada/.local/share/slapstation"
SERVICE, POWER = "the service button", "the power button"
CONFETTI, FAN = 21, 10
"""The pins of two outputs: one for a win, and one that is on for most of a game."""
GLOW, EXTENSION, HEARD = 26, "/home/ada/glow.py", "/home/ada/heard"
"""An extension's pin, its file, and the file in which it notes each winner."""
_HOLD, _REST = 0.08, 0.05
_REARM = 0.02
"""A contact that stays open for this many seconds has been let go."""


def slap(seat):
    return f"seat {seat}'s SLAP"


def flip(seat):
    return f"seat {seat}'s FLIP"


class Terminal:
    """One command, as it runs."""

    def __init__(self, machine, command, user):
        self._machine, self._pid = machine, machine.hands("start", command, user)
        self._printed, self.status = b"", None
        self._log = machine.folder / "terminal.log"
        self._note(f"\n[{time.strftime('%X')}] {user}$ {command}\n".encode())

    def _note(self, data):
        with self._log.open("ab") as log:
            log.write(data)

    def has_ended(self):
        if self.status is None:
            printed, self.status = self._machine.hands("read", self._pid)
            self._printed += printed.encode("latin-1")
            self._note(printed.encode("latin-1"))
        return self.status is not None

    @property
    def text(self):
        return self._printed.decode(errors="replace").replace("\r", "")

    def type(self, text):
        self._machine.hands("answer", self._pid, text)


class Cabinet:
    def __init__(self, machine):
        self.machine = machine
        self.buttons, self.lamps = {}, {}
        """The pin that each is really wired to."""
        self._last_picture, self.last_read = None, ""

    def wire_up(self, settings):
        pins = tomllib.loads(settings)["pins"]
        self.buttons = {SERVICE: 18, POWER: 3}
        for job, name in (("slap", slap), ("flip", flip)):
            self.buttons |= {name(seat): gpio for seat, gpio in enumerate(pins.get(job, ()), 1)}
        self.lamps = dict(enumerate(pins["lamp"], 1))

    # The terminal.

    def start(self, command, user="ada"):
        return Terminal(self.machine, command, user)

    def run(self, command, user="ada", status=0):
        """Types a command, does whatever it asks, and returns all that it printed."""
        terminal, done = self.start(command, user), 0

        def obey():
            nonlocal done
            ended = terminal.has_ended()
            if not ended and self._obey(terminal, terminal.text[done:]):
                done = len(terminal.text)
            return ended

        wait_for(f"`{command}` to end", obey, 4 * PATIENCE)
        assert terminal.status == status, f"`{command}` ended with {terminal.status}:\n{terminal.text}"
        return terminal.text

    def _obey(self, terminal, said):
        if asked := re.search(r"Press (.*) once", said):
            self.press(asked[1], edges=3)  # With more, a stall in mid-bounce would rightly be called noisy.
        elif re.search(r"Which domes? \w+ lit\?.*\) $", said):
            terminal.type(" ".join(map(str, self.lit())) + "\n")
        elif re.search(r"(\[Y/n\]|fitted\?.*\)) $", said):
            terminal.type("y\n")
        else:
            return False
        return True

    def game_s_process(self):
        pid = int(self.run("systemctl show --value --property MainPID slapstation"))
        assert pid, "the game is not running"
        return pid

    def signal_the_game(self, name):
        self.run(f"systemctl kill --signal {name} slapstation", "root")

    # The pins.

    def press(self, *names, edges=7):
        """Each goes down with a bounce, 15 ms after the last, and then they are all let go with one.

        An emulator can stall in mid-bounce for so long that it is truly a second press. So this returns
        the most presses that each can have been.
        """
        steps = []
        for closing, last_wait in ((True, _HOLD), (False, _REST)):
            for name in names:
                bounce = [[self.buttons[name], (edge % 2 == 0) == closing, 0] for edge in range(edges)]
                bounce[-1][2] = last_wait if name == names[-1] else 0.015
                steps += bounce
        times = self.machine.hands("switch", steps)
        most = dict.fromkeys(names, 1)
        for name in names:
            own = [
                (step[1], at) for step, at in zip(steps, times, strict=True) if step[0] == self.buttons[name]
            ]
            most[name] += sum(
                not closed and to[1] - at[0] >= _REARM for (closed, at), (_, to) in pairwise(own)
            )
        return most

    def choose(self, *names):
        """Presses each in turn, for a menu, where one press too many would matter. These do not bounce."""
        for name in names:
            gpio = self.buttons[name]
            self.machine.hands("switch", [(gpio, False, 0.5), (gpio, True, _HOLD), (gpio, False, _REST)])

    def hold(self, name, seconds):
        self.machine.hands("switch", [(self.buttons[name], True, seconds), (self.buttons[name], False, 0)])

    def flood(self, name, edges):
        """Rattles a contact while the game is kept from the processor, so that the kernel has to queue it."""
        steps = [(self.buttons[name], n % 2 == 0, 0) for n in range(edges)]
        self.machine.hands("while_stopped", self.game_s_process(), "switch", steps)

    def press_for_the_last_time(self, name):
        """No answer is awaited, since the machine may be off before it can give one."""
        self.machine.send_to_hands(
            "switch", [(self.buttons[name], False, 0.5), (self.buttons[name], True, 0)]
        )

    def lit(self):
        high = self.machine.hands("high", list(self.lamps.values()))
        return {seat for seat, gpio in self.lamps.items() if gpio in high}

    def is_on(self, output):
        return bool(self.machine.hands("high", [output]))

    def keep_on_when_released(self, output):
        """A Pi leaves a released output as it was. The simulator gives it its pull's level instead."""
        self.machine.hands("switch", [(output, False, 0)])

    def wait_for_lamps(self, seats):
        wait_for(f"the lamps of {seats or 'nobody'}", lambda: self.lit() == seats)

    # The screen.

    def shows(self, name):
        time.sleep(0.3)
        with self.machine.frozen():
            picture = self.machine.screenshot()
            if (
                picture != self._last_picture
            ):  # Reading is slow, and a machine that is booting needs its time.
                self._last_picture, self.last_read = picture, screens.read(picture, self.machine.folder)
        if found := screens.recognise(name, self.last_read):
            picture.save(self.machine.folder / f"{name}.png")
        return found

    def wait_for_screen(self, name):
        return wait_for(f"the {name} screen", lambda: self.shows(name))

    def console(self):
        """The text that is on the screen when no game is."""
        return self.machine.hands("files", "/dev/vcs1")["/dev/vcs1"]

    # The data folder.

    def records(self, folder):
        return self.machine.hands("files", f"{DATA}/{folder}/*.jsonl")
