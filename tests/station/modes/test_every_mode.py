"""What must be true of every mode, including one that has just been added."""

import pytest

from ratscrew import parse_record, seconds
from slaplab.simulation import tour
from slapstation import modes
from slapstation.game.scoring import Category
from slapstation.modes import MODES
from slapstation.testing import VirtualCabinet

CONFIG = "seats = 3\nrules.minutes = 0.5"


def test_no_two_modes_have_the_same_id_or_name():
    assert len({mode.id for mode in MODES} - {""}) == len({mode.name for mode in MODES} - {""}) == len(MODES)


@pytest.mark.slow
@pytest.mark.parametrize(
    "mode", [mode for mode in MODES if not mode.has_own_scenes], ids=lambda mode: mode.id
)
def test_it_is_resumed_as_itself_and_is_scored_from_its_record_alone(mode, tmp_path, monkeypatch):
    with VirtualCabinet(CONFIG, data_dir=tmp_path) as cabinet:
        cabinet.start(mode.id, seats=(1, 2))
        cabinet.play_out(until=lambda: cabinet.inside.match.tally.piles)
        cabinet.wait(seconds(1))
    with VirtualCabinet(CONFIG, data_dir=tmp_path) as cabinet:
        assert any(text.startswith(f"{mode.name}, ") for text in cabinet.words)
        cabinet.play_out()
        outcome = cabinet.outcome
        assert f"Player {outcome.winner} wins!" in cabinet.words
        cabinet.sign_in(3 - outcome.winner, "BOB")
        cabinet.sign_in(outcome.winner, "ANN")
        cabinet.wait(seconds(2))
        tour.rematch(cabinet)
        cabinet.wait_for("game")
        assert cabinet.record.notes["mode_id"] == mode.id

    stored = parse_record(min(tmp_path.glob("games/*.jsonl")).read_text())
    assert (stored.replay()[0], stored.notes["mode_id"]) == (outcome, mode.id)
    monkeypatch.setattr(modes, "MODES", MODES[:1])
    (tmp_path / "scores.db").unlink()
    with VirtualCabinet(CONFIG, data_dir=tmp_path) as cabinet:
        cabinet.wait(seconds(1))
        wins = cabinet.inside.store.scores.ledger.all_time[Category.WINS]
        assert [player.name for player, _score in wins] == ["ANN"]
