"""What Linux makes of a pin's edges, after `edge_irq_handler` and `edge_irq_thread` in gpiolib-cdev.c.

The handler writes one stamp a line, and wakes a thread. Until that thread runs, each new edge overwrites
the stamp. The thread then queues one event, labelled with the level that it reads.
"""

from collections.abc import Callable
from random import Random

from ratscrew.units import US
from slapstation.devices.bounce import Edges
from slapstation.devices.gpio.mock import Event
from slapstation.devices.gpio.pins import WAKE_NS

QUICKEST_WAKE_NS = 10 * US


def usual_wake_ns(rng: Random) -> int:
    """Spread evenly up to our assumed limit, so a slow wake is as common as a quick one."""
    return QUICKEST_WAKE_NS + int(rng.random() * (WAKE_NS - QUICKEST_WAKE_NS))


def events(edges: Edges, wake_ns: Callable[[], int], start_ns: int = 0, delay_ns: int = 0) -> list[Event]:
    """The `edges` count from `start_ns`. Each event takes `delay_ns` more to reach the program."""
    made: list[Event] = []
    wakes_ns = None
    for t_ns, closed in edges:
        if wakes_ns is not None and t_ns < wakes_ns:
            made.pop()
        else:
            wakes_ns = t_ns + wake_ns()
        made.append(Event(start_ns + t_ns, closed, start_ns + wakes_ns + delay_ns))
    return made
