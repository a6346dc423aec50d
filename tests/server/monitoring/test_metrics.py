import sys

from prometheus_client.parser import text_string_to_metric_families
from sqlalchemy import text

from duskmoot.rooms.model.quotas import Quotas
from tests.support.hosting import Server, refusal, wait_until


def test_the_metrics_follow_what_happens_and_name_no_room(tmp_path):
    with Server(tmp_path, metrics=True, quotas=Quotas(lobbies_per_hour=1)) as server:
        port = server.app.state.monitor.metrics.listen("127.0.0.1", 0)

        def page():
            return server.http.get(f"http://127.0.0.1:{port}/metrics").text

        def figure(name, **labels):
            samples = (s for f in text_string_to_metric_families(page()) for s in f.samples)
            return sum(s.value for s in samples if (s.name, s.labels) == (name, labels))

        host = server.open_room()
        assert refusal(server.open_room) == "too-many-lobbies"
        with host.connect() as tab:
            for _ in range(2):
                tab.ask("say", id="repeated", text="Hello")
            assert tab.ask("say", text=" ")["reason"] == "empty-post"
            assert [figure(f"duskmoot_{name}") for name in ("sockets", "rooms_in_memory")] == [1, 1]
            assert figure("duskmoot_database_failures_total") == 0
            with server.manager.store.engine.begin() as connection:
                connection.execute(text("ALTER TABLE posts RENAME TO mislaid"))
            assert tab.ask("say", text="Anybody?")["reason"] == "database-failed"
        wait_until(lambda: figure("duskmoot_sockets") == 0)
        wait_until(lambda: figure("duskmoot_event_loop_lag_seconds_count"))
        assert figure("duskmoot_commits_total") == 2
        assert figure("duskmoot_database_failures_total") >= 1
        assert figure("duskmoot_limits_hit_total", limit="lobbies-per-hour") == 1
        for reason in ("too-many-lobbies", "empty-post", "database-failed"):
            assert figure("duskmoot_refusals_total", reason=reason) == 1
        assert figure("duskmoot_request_seconds_count", route="POST /api/v1/rooms") == 2
        assert figure("duskmoot_request_seconds_count", route="socket") == 2
        assert figure("process_resident_memory_bytes") > 0 or sys.platform != "linux"
        assert host.code not in page()
        assert "duskmoot_sockets" not in server.http.get(f"{server.url}/metrics").text
