"""The spacing of frames, on a model of a monitor that makes `present` wait for its next refresh."""

from itertools import pairwise
from random import Random

import pytest

from ratscrew import ms
from ratscrew.units import SECOND
from slapstation.cabinet.loop import Pace


def gaps_between_frames(pace, refresh_ns):
    """Each frame takes from 1 to 4 ms to draw."""
    rng, start_ns, shown = Random(1), 0, []
    for _ in range(200):
        drawn_ns = start_ns + rng.randrange(ms(1), ms(4))
        shown.append((drawn_ns // refresh_ns + 1) * refresh_ns)
        start_ns = max(shown[-1], pace.next_frame_ns(start_ns, shown[-1]))
    return [later - earlier for earlier, later in pairwise(shown[5:])]


@pytest.mark.parametrize(
    ("hz", "frames_a_second"), [(50, 50), (60, 60), (75, 75), (120, 60), (144, 72), (165, 82.5), (240, 60)]
)
def test_frames_are_evenly_spaced_on_a_monitor_of_any_speed(hz, frames_a_second):
    (gap_ns,) = set(gaps_between_frames(Pace.with_vsync(hz), SECOND // hz))
    assert SECOND / gap_ns == pytest.approx(frames_a_second)


@pytest.mark.parametrize("hz", [0, 60, 144])
def test_the_loop_does_not_spin_where_vsync_is_refused(hz):
    gaps = gaps_between_frames(Pace.with_vsync(hz), refresh_ns=1)
    assert sum(gaps) / len(gaps) > ms(10)
