from pathlib import Path

from slapstation.base import disk
from slapstation.testing import VirtualCabinet


def test_the_music_goes_round_to_off_by_itself_and_the_host_s_choice_stays():
    def music_tile():
        flow = cabinet.inside.flow
        return next(item.value for item in flow.scene.items(flow.view()) if item.label == "Music")

    with VirtualCabinet("sound.music_volume = 70", data_dir=Path("data")) as cabinet:
        cabinet.service()
        cabinet.choose("Options")
        seen = [music_tile()]
        for _ in range(3):
            cabinet.choose("Music")
            seen.append(music_tile())
        assert seen == ["70%", "80%", "100%", False]  # A tile shows False as "Off".
    with VirtualCabinet("sound.music_volume = 70", data_dir=Path("data")) as cabinet:
        assert (cabinet.inside.store.preferences.music_volume, cabinet.inside.store.preferences.volume) == (
            0,
            80,
        )


def test_preferences_from_before_there_was_music_leave_it_to_the_settings():
    Path("data").mkdir()
    disk.write(Path("data/preferences.json"), '{"format": 1, "volume": 0}')
    with VirtualCabinet("sound.music_volume = 40", data_dir=Path("data")) as cabinet:
        assert (cabinet.inside.store.preferences.music_volume, cabinet.inside.store.preferences.volume) == (
            40,
            0,
        )
