import pytest
from gpiozero import LED, Device

from ratscrew import Pattern, PileWon, ms
from slapstation.testing import VirtualCabinet


@pytest.mark.cabinet('seats = 2\npins.slap = [4, "BOARD40"]\nrules.patterns = ["tens"]')
def test_a_hobbyist_s_own_wiring_and_rules_can_be_tried_by_raw_pin(cabinet):
    cabinet.deal("3h 9c", "7d Kc")
    cabinet.flip(1)
    cabinet.flip(2)
    cabinet.drive(21, closed=True, after=ms(300))
    assert cabinet.last_pile == PileWon(2, (Pattern.TENS,))


def test_gpiozero_devices_use_the_mock_pins_and_its_factory_is_restored():
    before = Device.pin_factory
    with VirtualCabinet() as cabinet, LED(4) as led:
        led.on()
        assert cabinet.is_high(4)
    assert Device.pin_factory is before


def test_a_slap_cannot_be_planned_in_the_past(cabinet):
    cabinet.deal("3h 9c", "7d Kc")
    cabinet.flip(1)
    cabinet.wait(ms(500))
    with pytest.raises(ValueError, match="ago"):
        cabinet.slap(1, after=ms(300))


def test_a_screenshot_is_a_png(cabinet, tmp_path):
    cabinet.screenshot(tmp_path / "attract.png", (800, 480))
    assert (tmp_path / "attract.png").read_bytes()[:4] == b"\x89PNG"
