import pytest


@pytest.mark.parametrize(("day", "expected"), [(420, 420), (720, 520)])
def test_a_day_among_six_or_fewer_is_never_the_longer_one(server, day, expected):
    options = {"day_seconds": day, "first_phase": "day"}
    host, _ = server.seat("wolf seer" + " villager" * 4, "werewolf", options)
    assert host.get()["countdown"]["length"] == expected * 1000
