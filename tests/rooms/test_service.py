import json
import subprocess
import sys


def test_a_whole_game_is_hosted_with_no_web_framework_loaded(tmp_path):
    program = [sys.executable, "-m", "tests.rooms.play_without_http", f"sqlite:///{tmp_path}/db"]
    game = json.loads(subprocess.check_output(program, timeout=120))
    assert (game["stage"], game["online"]) == ("over", 5)
    assert game["moves"] > 0
    assert game["recorded_winners"]
    assert game["winners"] == [game["recorded_winners"]] * 5
    assert game["heard"] == ["Good evening."] * 5
    assert game["goodbyes"] == ["no-such-room"] * 5
    assert "sqlalchemy" in game["packages"]
    assert {"litestar", "uvicorn", "websockets"}.isdisjoint(game["packages"])
