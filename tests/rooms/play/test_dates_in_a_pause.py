import pytest

from tests.support.tables import CAST, DAY_START


@pytest.mark.parametrize("waited_after", [0, 1800])
def test_a_date_set_during_a_pause_is_kept(server, waited_after):
    host, _ = server.seat(CAST, options=DAY_START)
    date = server.now + 3_600_000
    host.ask("pause")
    server.advance(128)
    host.ask("extend", step=host.step, until=date)
    server.advance(waited_after)
    host.ask("resume")
    assert host.get()["countdown"]["ends_at"] == date


def test_a_date_that_passes_during_the_pause_leaves_the_time_that_it_gave(server):
    host, _ = server.seat(CAST, options=DAY_START)
    host.ask("pause")
    server.advance(128)
    host.ask("extend", step=host.step, until=server.now + 600_000)
    server.advance(900)
    host.ask("resume")
    assert host.get()["countdown"]["ends_at"] == server.now + 600_000
