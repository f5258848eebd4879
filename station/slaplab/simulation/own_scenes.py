"""Simulated people at a mode that is played in scenes of its own."""

from random import Random

from slapstation.game.results import DrillResult
from slapstation.scenekit.mode import Mode
from slapstation.testing.virtual import VirtualCabinet


def simulate_in_scenes(mode: Mode, seats: int, rng: Random) -> dict[int, int]:
    """Play a mode that has no referee, such as the drill. Returns each seat's time, the best first."""
    with VirtualCabinet(f"seats = {seats}", seed=rng.getrandbits(32)) as cabinet:
        cabinet.start(mode.id, range(1, seats + 1))
        cabinet.play_out()
        result = cabinet.inside.flow.view().result
    assert isinstance(result, DrillResult)
    return {seat: sheet.score_ns for seat, sheet in result.sheets.items()}
