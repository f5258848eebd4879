"""The lead from a seat to the hub: an ordinary network patch lead. hardware/hub.md explains its pin-out.

Each job has a twisted pair to itself. In a T568B lead, the solid colour is live and the striped one returns.
A seat must never join one pair to another.
"""

from typing import NamedTuple

LONGEST_METRES = 5
"""The longest lead that the input network was simulated with."""
PAIR_MM = 200
"""The length of a ready-made wire pair, which joins a button or a lamp to a board."""


class LeadCore(NamedTuple):
    """A lead core is one wire in a seat's lead, with the button's tab that it goes to."""

    pin: int
    """The core's pin on the plug."""
    job: str
    """What the core serves: "slap", "flip" or "lamp"."""
    tab: str
    """The tab of the button that the core goes on."""


CORES = (
    LeadCore(1, "slap", "COM"),
    LeadCore(2, "slap", "NO"),
    LeadCore(3, "flip", "COM"),
    LeadCore(4, "lamp", "+"),
    LeadCore(5, "lamp", "−"),
    LeadCore(6, "flip", "NO"),
)
"""The brown pair, on pins 7 and 8, is left open. That gives power over Ethernet no way back."""
