"""Games that people and programs really played end here as they did there."""

import pytest

from duskmoot.scripts import play_script, read_scripts


@pytest.mark.parametrize("ruleset", ["langrensha", "aiwolf"])
def test_every_recorded_game_goes_as_it_really_did(shared, ruleset):
    scripts = read_scripts(shared / "data" / "recorded" / f"{ruleset}.yaml")
    playbacks = [play_script(script) for script in scripts]
    assert [str(playback.failure) for playback in playbacks if playback.failure] == []
    assert all(playback.report()["winners"] for playback in playbacks)
