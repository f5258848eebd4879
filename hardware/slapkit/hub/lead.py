"""The lead from a seat to the hub: an ordinary network patch lead. hardware/hub.md explains its pin-out.

Each job has a twisted pair to itself, with the solid colour live and the striped one its return.
A seat must never join one pair to another.
"""

from typing import NamedTuple

LONGEST_METRES = 5
"""What the input network was simulated with."""


class Core(NamedTuple):
    pin: int
    """Of the plug. In a pod, it is the number of the socket's terminal too."""
    colour: str
    """In a T568B lead, and on the B row of a jack's label."""
    job: str
    """One of "slap", "flip" and "lamp"."""
    tab: str
    """Where it goes on the button."""


CORES = (
    Core(1, "white-orange", "slap", "COM"),
    Core(2, "orange", "slap", "NO"),
    Core(3, "white-green", "flip", "COM"),
    Core(4, "blue", "lamp", "+"),
    Core(5, "white-blue", "lamp", "−"),
    Core(6, "green", "flip", "NO"),
)
UNUSED_PINS = (7, 8)
"""The brown pair. Leaving it open gives power over Ethernet no way back."""
