"""What one person presses during one slow frame all gets one stamp. A menu still takes it in their order."""

import pytest

from ratscrew import Button, Press, ms
from slaplab.simulation.laptop import Laptop
from slapstation.base.keys import Stroke
from slapstation.devices.keyboard.buttons import Keyboard
from slapstation.devices.timeline import in_each_seat_s_order
from slapstation.devices.usb.device import Change
from slapstation.devices.usb.mock import MockBus
from slapstation.testing import VirtualCabinet
from support import usb


def press_in_one_frame(cabinet, keys):
    for key in keys:
        for is_down in (True, False):
            cabinet.inside.cabinet.controls.handle(Stroke(key, key, is_down, cabinet.now_ns))


def where(cabinet):
    flow = cabinet.inside.flow
    return cabinet.scene, getattr(flow.scene, "cursor", None), flow.view().mode


def after(keys, *, in_one_frame):
    with VirtualCabinet('seats = 2\ninput = "keyboard"') as cabinet:
        inside, laptop = cabinet.inside, Laptop(cabinet)
        keyboard = inside.cabinet.source = Keyboard(inside.settings, inside.clock)
        inside.cabinet.controls.on_key = keyboard.key
        laptop.press("a", "d")
        cabinet.wait(ms(1000))
        assert cabinet.scene == "lobby"
        if in_one_frame:
            press_in_one_frame(cabinet, keys)
        else:
            laptop.press(*keys)
        cabinet.wait(ms(300))
        return where(cabinet)


@pytest.mark.parametrize("keys", ["q a", "right a", "left a", "q right a", "right q a", "a q"])
def test_a_menu_takes_the_keys_of_one_frame_as_if_they_had_come_one_by_one(keys):
    assert after(keys.split(), in_one_frame=True) == after(keys.split(), in_one_frame=False)


def test_so_it_does_the_buttons_of_a_gamepad_that_sdl_reads(monkeypatch):
    monkeypatch.setattr(MockBus, "read_by", "sdl")
    with usb.usb_cabinet("1", "2") as (cabinet, _bus, *pads):
        usb.set_up(cabinet, *pads)
        for pad in pads:
            usb.tap(cabinet, pad, usb.SLAP)
        assert cabinet.scene == "lobby"
        for code in (usb.FLIP, usb.SLAP):
            pads[0].queue(Change(cabinet.now_ns, code, True))
        cabinet.wait(ms(300))
        *_, mode = where(cabinet)
    assert mode == after(["q", "a"], in_one_frame=False)[-1]
    assert mode != after(["a"], in_one_frame=False)[-1]


def test_no_seat_is_put_behind_another():
    presses = [Press(50, 2, Button.FLIP), Press(50, 1, Button.SLAP), Press(50, 2, Button.SLAP)]
    assert [press.t_ns for press in in_each_seat_s_order(presses)] == [50, 50, 51]


def test_presses_with_stamps_of_their_own_keep_them_however_they_are_listed():
    presses = [Press(90, 1, Button.SLAP), Press(50, 1, Button.FLIP)]
    assert list(in_each_seat_s_order(presses)) == presses
