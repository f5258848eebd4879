"""The builder's guide, a stage at a time."""

import re

from appliance.rig import guide
from appliance.rig.cabinet import CONFETTI, EXTENSION, FAN, GLOW, HEARD, slap
from appliance.rig.host import CHECKOUT
from appliance.rig.machine import wait_for

SHORT_GAMES = """
size = "800x480"  # Under [screen]. An emulator is too slow to draw more.

[rules]
minutes = 0.4
burn = 0
lockout = false
challenge = "none"
patterns = ["pair", "sandwich", "hoagie", "burger", "tens", "jack", "flush"]
"""
OUTPUTS = f"""
[[outputs]]
on = "game won"
pin = {CONFETTI}
for_ms = 30000

[[outputs]]
on = "card flipped"
pin = {FAN}
for_ms = 30000
"""
GLOW_AT_A_WIN = f"""
from gpiozero import PWMLED
from slapstation.extension import on

glow = PWMLED({GLOW}, frequency=0.3)  # So slow that its pulses can be seen from outside.

@on("game won")
def celebrate(event):
    glow.value = 0.5
    with open("{HEARD}", "a") as heard:
        print(event.seat, file=heard)
"""


def test_two_buttons_on_the_desk(cabinet):
    cabinet.wire_up((CHECKOUT / "hardware/desk.toml").read_text())
    doctor, walk, play = guide.DESK

    too_soon = cabinet.run(doctor, status=1)
    assert "the display's libraries are missing; run `sudo apt install lib" in too_soon
    for command in guide.PREPARING:
        cabinet.run(command)
    assert not cabinet.machine.hands("files", "/usr/lib/*/libGL.so.*"), "Lite has no libGL, so we must not"

    found = cabinet.run(doctor)
    assert "drawn and read back, 800x480" in found
    assert "Python 3.13" in found
    assert re.search(r"plays through QEMU USB Audio .*, because it is a USB speaker", found)
    edges = re.findall(r"Good: it bounced for .* with (\d+) edges", cabinet.run(walk))
    assert len(edges) == 3  # Two domes, and the power button.
    assert max(map(int, edges)) > 2, "the bounce must reach the program, or the later tests prove little"

    game = cabinet.start(play)
    cabinet.wait_for_screen("title")
    game.type("\x03")
    wait_for("Ctrl-C to end the game", game.has_ended)
    assert game.status == 0


def test_a_renderer_that_draws_nothing_is_reported_by_doctor(cabinet):
    doctor, _, _ = guide.DESK
    assert "would stay black" in cabinet.run(f"SDL_RENDER_DRIVER=opengl {doctor}", status=1)


def test_with_no_usb_speaker_doctor_names_the_tv_and_says_why(cabinet):
    doctor, _, _ = guide.DESK
    cabinet.machine.unplug_speaker()
    wait_for("the speaker to go", lambda: "USB" not in cabinet.run("cat /proc/asound/cards"))
    assert re.search(r'plays through [^;]*"vc4hdmi0"\), because there is no USB speaker', cabinet.run(doctor))
    cabinet.machine.plug_in_speaker()


def test_all_the_buttons_with_two_wires_crossed(cabinet):
    cabinet.wire_up(guide.SETTINGS)
    pins = cabinet.buttons
    pins[slap(1)], pins[slap(2)] = pins[slap(2)], pins[slap(1)]  # They stay crossed, for every later test.
    cabinet.run(f"echo '{guide.SETTINGS}' >cabinet.toml")
    walk, learn = guide.ALL_THE_BUTTONS

    faults = cabinet.run(walk, status=1)
    assert (faults.count("SWAPPED"), "2 faults found" in faults) == (2, True)
    assert "run `python3 run.py doctor --learn`" in faults
    cabinet.run(learn)
    assert "slap = [27, 17, 22, 23]" in cabinet.run("cat cabinet.toml")
    assert cabinet.lit() == set()


def test_the_lamps_and_the_box(cabinet):
    (check,) = guide.LAMPS
    said = cabinet.run(check)
    assert (said.count("Which domes are lit?"), "Everything is wired correctly" in said) == (5, True)
    assert cabinet.lit() == set()


def test_installing_and_rebooting_shows_the_title(cabinet):
    cabinet.run(f"echo '{SHORT_GAMES}{OUTPUTS}' >>cabinet.toml")
    cabinet.run(f"echo '{GLOW_AT_A_WIN}' >{EXTENSION}")
    dry_run, install, doctor, reboot = guide.INSTALLING
    plan = cabinet.run(dry_run)
    assert ("runs as ada" in plan, "/home/ada/slapstation/cabinet.toml" in plan) == (True, True)
    with_extension = install.replace("run.py install", f"run.py install --extension {EXTENSION}")
    assert f"It runs the extension {EXTENSION}" in cabinet.run(with_extension)
    assert cabinet.run("find . -user root") == ""
    cabinet.run(doctor)
    assert cabinet.lit() == set()

    cabinet.start(reboot)
    assert cabinet.machine.wait_until_off() == "guest-reset"
    cabinet.machine.power_on()
    cabinet.wait_for_screen("title")
    for seat in cabinet.lamps:
        cabinet.wait_for_lamps({seat})
    assert (cabinet.is_on(CONFETTI), cabinet.is_on(FAN), cabinet.is_on(GLOW)) == (False, False, False)
