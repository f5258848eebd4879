import select
import subprocess
import threading
from pathlib import Path

import pytest

from ratscrew import ms
from slaplab.simulation.simavr import PACKAGES
from slapstation.service import firmware
from slapstation.service.firmware import firmware_folder
from support.tools import need, need_programs

pytestmark = pytest.mark.slow

BOOTLOADERS = Path("/usr/share/arduino/hardware/arduino/avr/bootloaders")
SHIPPED_WITH = "5.4.0"


def sign(image, last_byte):
    """A bootloader answers with a signature that was compiled in, as `ldi r24, 0x0F` after 0x1E and 0x95."""
    start = int(Path(image).read_text()[3:7], 16)
    subprocess.run(["avr-objcopy", "-I", "ihex", "-O", "binary", image, "boot.bin"], check=True)
    code = bytearray(Path("boot.bin").read_bytes())
    if last_byte != 0x0F:
        at = code.index(b"\x8f\xe0", code.index(b"\x85\xe9"))
        code[at : at + 2] = 0x80 | last_byte & 15, 0xE0 | last_byte >> 4
        Path("boot.bin").write_bytes(code)
        back = ["-I", "binary", "-O", "ihex", "--change-addresses", str(start), "boot.bin", image]
        subprocess.run(["avr-objcopy", *back], check=True)


def test_the_shipped_image_is_what_the_source_builds(built):
    version = subprocess.run(["avr-gcc", "-dumpversion"], capture_output=True, text=True).stdout.strip()
    need(version == SHIPPED_WITH, "the shipped image", f"use avr-gcc {SHIPPED_WITH}, as in Debian 12")
    shipped = (firmware_folder() / "slapstation.hex").read_text()
    assert (built / "slapstation.hex").read_text() == shipped, "run `make ship` in firmware/"


@pytest.mark.parametrize(
    ("board", "bootloader", "signature"),
    [
        ("uno", "optiboot/optiboot_atmega328.hex", 0x0F),
        ("nano-old", "atmega/ATmegaBOOT_168_atmega328.hex", 0x0F),
        ("nano", "optiboot/optiboot_atmega328.hex", 0x16),
    ],
    ids=["uno", "nano-old", "ATmega328PB"],
)
def test_the_real_avrdude_flashes_a_blank_chip_through_the_real_bootloader(
    rig, command, monkeypatch, board, bootloader, signature
):
    need_programs("flashing", "avrdude", "avrdude")
    need(BOOTLOADERS.is_dir(), "flashing", f"sudo apt install {PACKAGES}")
    # Debian's build of Optiboot is 532 bytes, and runs off the end of the flash. Its jumps are all
    # relative, so it is moved down to the next size of boot section, without its version word.
    move = ["--change-addresses", "-0x200", "-R", ".sec2"] if "optiboot" in bootloader else []
    subprocess.run(
        ["avr-objcopy", "-I", "ihex", "-O", "ihex", *move, BOOTLOADERS / bootloader, "boot.hex"], check=True
    )
    sign("boot.hex", signature)
    blank, done = rig(connect=False, elf=None, bootloader=Path("boot.hex")), threading.Event()

    def serve():
        """The chip runs only while avrdude is talking, so a slow machine cannot time the bootloader out."""
        while not done.is_set():
            owes_an_answer = blank.clock() - blank.cable.heard_ns < ms(80)
            if owes_an_answer or select.select([blank.cable.master], [], [], 0.02)[0]:
                with running:
                    blank.cable.run(blank.clock() + ms(1))

    def reset_and_write(*args):
        """Opening a real port resets the board. A pty has no wire for that."""
        with running:
            blank.chip.reset()
            blank.cable.run(blank.clock() + ms(500))  # It blinks first.
        return write(*args)

    running, write = threading.Lock(), firmware._write
    monkeypatch.setattr(firmware, "_write", reset_and_write)
    server = threading.Thread(target=serve)
    server.start()
    status, out, errors = command("flash", "--port", blank.cable.path, "--board", board)
    done.set()
    server.join()
    assert (status, "verified" in out) == (0, True), errors
    assert ("ATmega328PB" in out) == (signature == 0x16)

    blank.chip.reset()  # As opening the port does. The handshake must outwait the bootloader.
    began_ns = blank.clock()
    blank.connect()
    assert blank.clock() - began_ns > ms(500)
    blank.tap(4)
    blank.run(ms(50))
    assert [press.seat for press in blank.presses] == [4]


def test_flashing_without_avrdude_says_how_to_get_it(command, monkeypatch):
    monkeypatch.setenv("PATH", "")
    status, _, errors = command("flash", "--port", "anything")
    assert (status, "apt install avrdude" in errors) == (2, True)
