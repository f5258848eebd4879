"""A button as gpiozero's own recipes read one. Only the fairness benchmark uses it, as a baseline."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from gpiozero import Button

from slapstation.devices.gpio.pins import PinFactory


@contextmanager
def stock_button(factory: PinFactory, gpio: int, when_pressed: Callable[[], None]) -> Iterator[None]:
    with Button(gpio, bounce_time=0.02, pin_factory=factory) as button:
        button.when_pressed = lambda: when_pressed()
        yield
