import json
import re
from pathlib import Path

import pytest

from slapstation.config import Settings
from slapstation.service import checks
from slapstation.store.lock import only_cabinet


@pytest.fixture
def pi(tmp_path, monkeypatch):
    """The files of a healthy Pi. Returns a way to change one."""

    def put(name, content):
        path = tmp_path / "root" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())

    put("model", "Raspberry Pi 4 Model B")
    put("sys/class/drm/card1-HDMI-A-1/status", "connected\n")
    put("sys/class/drm/card1-Writeback-1/status", "connected\n")
    put("sys/class/hwmon/hwmon1/name", "rpi_volt\n")
    put("sys/class/hwmon/hwmon1/in0_lcrit_alarm", "0\n")
    put("proc/asound/cards", " 0 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0\n")
    put("proc/asound/card0/pcm0p/info", "")
    monkeypatch.setattr("slapstation.sound.soundcards.ALSA", tmp_path / "root/proc/asound")
    monkeypatch.setattr("slapstation.base.connectors.OUTPUTS", tmp_path / "root/sys/class/drm")
    monkeypatch.setattr("slapstation.devices.gpio.devicetree.TREE", tmp_path / "root/proc/device-tree")
    monkeypatch.setattr(checks, "ROOT", tmp_path / "root")
    monkeypatch.setattr("slapstation.base.pi.MODEL_FILE", tmp_path / "root/model")
    put.outputs = {"slapstation.screen.trial 1": '["ok", "drawn and read back"]'}
    monkeypatch.setattr(checks, "_output", lambda *command: put.outputs.get(" ".join(command[-2:]), ""))

    kernel = pytest.importorskip("support.kernel", reason="the kernel's pin factory; to run them: use Linux")
    put.busy, put.chips = {}, []

    def find_chip():
        put.chips.append(kernel.Chip(busy=put.busy))
        return put.chips[-1]

    monkeypatch.setattr("slapstation.devices.gpio.kernel.find_chip", find_chip)
    return put


def faults(command, *args):
    status, out, _ = command("doctor", "--json", "--data-dir", "data", *args)
    found = [
        f"{row['check']}: {row['detail']}"
        for row in map(json.loads, out.splitlines())
        if row["status"] == "fault"
    ]
    assert status == bool(found)
    return found


def test_a_healthy_pi_has_no_faults(pi, command):
    assert faults(command) == []
    assert "drawn and read back" in command("doctor")[1]


@pytest.mark.parametrize(("printed", "fault"), [('["fault", "it is black"]', "it is black"), ("", "crashed")])
def test_a_picture_that_cannot_be_proved_is_a_fault(pi, command, printed, fault):
    pi.outputs["slapstation.screen.trial 1"] = printed
    assert [fault in found for found in faults(command)] == [True]


def test_the_picture_is_tried_on_the_monitor_that_the_settings_name(pi, command):
    Path("cabinet.toml").write_text("screen.monitor = 2")
    pi.outputs["slapstation.screen.trial 2"] = '["fault", "there is no monitor 2"]'
    assert faults(command) == ["picture: there is no monitor 2"]


def test_no_lamp_s_pin_is_ever_pulled_up(pi, command):
    faults(command)
    pulls = {gpio: biases for chip in pi.chips for gpio, biases in chip.biases.items()}
    assert "PULL_UP" in pulls[17]
    assert [gpio for gpio in Settings().pins.lamp if "PULL_UP" in pulls[gpio]] == []


def test_a_pin_that_an_interface_has_is_named_and_not_taken(pi, command, monkeypatch):
    monkeypatch.setattr(checks, "interface_pins", lambda: {9: "spi"})
    (fault,) = faults(command)
    assert ("FLIP5" in fault, '"spi"' in fault, 9 in pi.chips[0].biases) == (True, True, False)


def test_the_speaker_in_use_is_named(pi, command, monkeypatch):
    pi("proc/asound/cards", " 0 [vc4hdmi0  ]: vc4-hdmi - vc4-hdmi-0\n 1 [Box  ]: USB-Audio - Boom Box\n")
    pi("proc/asound/card1/pcm0p/info", "")
    monkeypatch.setattr("pygame.mixer.get_driver", lambda: "alsa")
    said = 'plays through Boom Box ("Box"), because it is a USB speaker; sound.device can choose vc4-hdmi-0'
    assert said in command("doctor")[1]


def test_a_headphone_jack_that_nobody_asked_for_is_a_fault(pi, command, monkeypatch):
    pi("proc/asound/cards", " 0 [Headphones     ]: bcm2835_headpho - bcm2835 Headphones\n")
    monkeypatch.setattr("pygame.mixer.get_driver", lambda: "alsa")
    (fault,) = faults(command)
    assert "the screen takes no sound. That jack may be empty" in fault

    Path("cabinet.toml").write_text(re.search(r'sound.device = ".*"', fault)[0])
    assert faults(command) == []
    assert '("Headphones"), because sound.device is "headphones"' in command("doctor")[1]


@pytest.mark.parametrize(
    ("name", "content", "fix"),
    [
        ("sys/class/hwmon/hwmon1/in0_lcrit_alarm", "1", "official supply"),
        ("sys/class/drm/card1-HDMI-A-1/status", "disconnected", "plug it into HDMI 0"),
        ("proc/asound/cards", "--- no soundcards ---", "USB speaker"),
    ],
    ids=["power", "no screen", "sound"],
)
def test_each_fault_comes_with_its_fix(pi, command, name, content, fix):
    pi(name, content)
    (fault,) = faults(command)
    assert fix in fault


def test_under_voltage_since_boot_a_32_bit_system_and_a_busy_pin_are_all_reported(pi, command, monkeypatch):
    pi.outputs["vcgencmd get_throttled"] = "throttled=0x50000"
    monkeypatch.setattr(checks.sys, "maxsize", 2**31 - 1)
    pi.busy[8] = "spi0 CS0"
    system, pin, power = faults(command)
    assert ("64-bit" in system, "FLIP4" in pin, "spi0 CS0" in pin, "sagged" in power) == (True,) * 4


def test_a_missing_board_and_what_may_have_grabbed_it_are_named(pi, command):
    pi("proc/7/comm", "brltty\n")
    Path("cabinet.toml").write_text('board.port = "gone"')
    port, grabber = faults(command)
    assert ("there is no port" in port, "apt remove brltty" in grabber) == (True, True)


def test_a_running_cabinet_and_an_unusable_data_folder_are_faults(pi, command):
    with only_cabinet(Path("data")):
        assert "already running" in faults(command)[0]
    Path("file").touch()
    assert "cannot be written" in faults(command, "--data-dir", "file/data")[0]
