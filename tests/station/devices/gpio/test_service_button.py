from contextlib import closing

import pytest

from ratscrew import ms, seconds
from slapstation.base.clock import VirtualClock
from slapstation.devices.gpio.service_button import ServiceButton
from slapstation.testing import VirtualCabinet

SERVICE = 18


def hold(cabinet, duration):
    cabinet.drive(SERVICE, True)
    cabinet.wait(duration)
    cabinet.drive(SERVICE, False)
    cabinet.wait(ms(100))


@pytest.mark.parametrize(
    ("duration", "scene"), [(ms(10), "attract"), (ms(100), "service"), (seconds(4), "service")]
)
def test_a_press_opens_the_menu_and_a_spike_does_not(duration, scene):
    with VirtualCabinet() as cabinet:
        hold(cabinet, duration)
        assert cabinet.scene == scene


def test_a_button_that_jams_opens_nothing_and_works_again_once_it_is_freed(cabinet):
    cabinet.drive(SERVICE, True)
    for _ in range(8):
        cabinet.wait(seconds(1))
        assert cabinet.scene == "attract"
    hold(cabinet, ms(100))
    assert cabinet.scene == "attract"
    hold(cabinet, ms(100))
    assert cabinet.scene == "service"


@pytest.mark.parametrize("closed_at_power_on", [True, False])
def test_two_slow_frames_make_a_press_unless_it_was_closed_at_power_on(closed_at_power_on):
    kernel = pytest.importorskip("support.kernel", reason="the kernel's pin factory; to run them: use Linux")
    from slapstation.devices.gpio.kernel import KernelFactory  # A mock pin opens whenever it is pulled up.

    chip, clock = kernel.Chip(), VirtualClock()
    chip.levels[SERVICE] = not closed_at_power_on
    with closing(KernelFactory(chip, clock)) as pins, closing(ServiceButton(pins, SERVICE)) as button:
        chip.levels[SERVICE] = False
        for clock.now_ns in (ms(100), ms(200)):
            assert not button.pressed()
        chip.levels[SERVICE] = True
        assert button.pressed() != closed_at_power_on
