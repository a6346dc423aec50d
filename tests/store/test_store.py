import asyncio
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, select, text

from duskmoot.store import model_tokens, tables
from duskmoot.store.database import schema_of
from duskmoot.store.rows import (
    Change,
    CheckpointRow,
    ConflictError,
    EventRow,
    OutboxRow,
    PostRow,
    RepeatedError,
    ResultRow,
    SavedRoom,
    StoreError,
    VoteCountRow,
)
from duskmoot.store.store import Store


def change(code="A", revision=1, **fields):
    return Change(code, revision, 0, "test", **fields)


def commit(store, *changes):
    async def together():
        return await asyncio.gather(*map(store.commit, changes), return_exceptions=True)

    return [outcome and type(outcome) for outcome in asyncio.run(together())]


def load(store, code="A"):
    return asyncio.run(store.load(code))


def test_the_migrations_build_exactly_the_tables(store):
    with store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []
        assert schema_of(connection) == tables.SCHEMA


def test_a_room_is_the_sum_of_its_changes_after_reopening(store, database):
    first, second = EventRow(0, 5, b"1"), EventRow(1, 6, b"2")
    commit(store, change(documents={"a": b"1", "b": b"1"}, events=[first]))
    commit(store, change(revision=2, documents={"b": b"2"}, events=[second]))
    reopened = Store(database)
    assert load(reopened) == SavedRoom(2, {"a": b"1", "b": b"2"}, [first, second])
    assert load(reopened, "B") is None
    reopened.close()


def test_changes_that_arrive_together_share_one_transaction(store):
    commits = []
    event.listen(store.engine, "commit", commits.append)
    assert commit(store, *(change(f"R{n}") for n in range(50))) == [None] * 50
    assert len(commits) == 1


def test_a_conflict_or_a_repeat_is_left_out_whole_and_spoils_no_other_change(store):
    commit(store, change("A"), change("B", member=1, request_id="x"))
    outcomes = commit(
        store,
        change("A", documents={"late": b"1"}),
        change("B", 2, member=1, request_id="x", documents={"again": b"1"}),
        change("C"),
    )
    assert outcomes == [ConflictError, RepeatedError, None]
    assert [load(store, code) for code in "ABC"] == [SavedRoom(1, {}, [])] * 3


def test_a_rewind_voids_later_events_without_erasing_them(store):
    points = [CheckpointRow(tick, b"[]", tick, b"{}") for tick in (1, 2)]
    events = [EventRow(position, 0, b"old") for position in range(3)]
    commit(store, change(events=events, checkpoints=points))
    commit(store, change(revision=2, rewound_to=points[0], events=[EventRow(1, 0, b"new")]))
    assert [row.body for row in load(store).events] == [b"old", b"new"]
    assert asyncio.run(store.checkpoints("A")) == points[:1]
    with store.engine.connect() as connection:
        assert connection.scalar(text("SELECT count(*) FROM events")) == 4


def test_it_knows_which_rooms_are_due_and_when_the_next_is(store):
    commit(store, *(change(f"R{at}", wake_at=at) for at in (30, 10, 20, 40, None)))
    assert asyncio.run(store.wake_times(20, 5)) == (["R10", "R20"], 30)


def test_a_change_must_follow_on_from_what_is_stored(store):
    commit(store, change("A"))
    assert commit(store, change("A", 3), change("B", 2)) == [ConflictError] * 2
    assert commit(store, change("A", 2), change("A", 2)) == [None, ConflictError]


def test_of_writers_in_several_processes_one_gets_each_revision(store, database):
    def race(writer):
        won = []
        while (stored := asyncio.run(writer.revisions(list("ABC")))) != dict.fromkeys("ABC", 20):
            wanted = [(c, stored.get(c, 0) + 1) for c in "ABC" if stored.get(c) != 20]
            outcomes = commit(writer, *(change(*each) for each in wanted))
            assert set(outcomes) <= {None, ConflictError}
            won += [each for each, refused in zip(wanted, outcomes, strict=True) if not refused]
        return won

    other = Store(database)
    with ThreadPoolExecutor(2) as threads:
        first, second = threads.map(race, (store, other))
    other.close()
    assert sorted(first + second) == [(code, n) for code in "ABC" for n in range(1, 21)]


def test_a_change_made_on_another_history_of_the_same_length_is_refused(store):
    commit(store, Change("A", 1, 500, "test"))
    assert commit(store, change("A", 2, follows=400)) == [ConflictError]
    assert commit(store, change("A", 2, follows=500)) == [None]


def test_a_room_that_another_process_holds_delays_no_other(postgres):
    store = Store(postgres.new_database())
    commit(store, change("A"), change("B"))
    with store.engine.begin() as frozen:
        frozen.execute(text("UPDATE rooms SET stage = 'held' WHERE code = 'A'"))
        assert commit(store, change("A", 2), change("B", 2)) == [ConflictError, None]
    store.close()


def test_a_database_that_hangs_is_given_up_on(postgres, monkeypatch):
    store = Store(postgres.new_database())
    monkeypatch.setattr("duskmoot.store.store.PATIENCE_SECONDS", 0.2)
    with store.engine.begin() as hung:
        hung.execute(text("LOCK TABLE rooms"))
        assert commit(store, change("A")) == [StoreError]
        with pytest.raises(StoreError, match="does not answer"):
            load(store)
        store.close()


def test_it_tells_what_a_room_has_gained_since_a_revision(store):
    first, second = EventRow(0, 5, b"1"), EventRow(1, 6, b"2")
    commit(store, change(documents={"a": b"1", "b": b"1"}, events=[first]))
    commit(store, change(revision=2, documents={"b": b"2"}, events=[second]))
    assert asyncio.run(store.load("A", 1)) == SavedRoom(2, {"b": b"2"}, [second])
    assert asyncio.run(store.load("A", 2)) == SavedRoom(2, {}, [])
    assert asyncio.run(store.revisions(["A", "B"])) == {"A": 2}


def test_a_deleted_room_leaves_no_row_and_takes_no_late_change(store):
    post = PostRow(1, "p", "public", 1, 1, "Ann", None, 0, 0, "hi", "hi", b"{}")
    parts = {
        "documents": {"a": b"1"},
        "events": [EventRow(0, 0, b"1")],
        "checkpoints": [CheckpointRow(1, b"[]", 0, b"{}")],
        "vote_count": VoteCountRow(0, b"{}"),
        "posts": [post],
        "result": ResultRow("mafia", None, 9, "", "", "[]", False, False, False),
    }
    commit(store, *(change(c, outbox=[OutboxRow(c, "to", 1, b"{}")], **parts) for c in "AB"))
    for code in "AB":
        asyncio.run(store.write(model_tokens.reserve, code, 1, 5, 10, 10))
    with pytest.raises(ConflictError):
        asyncio.run(store.delete("A", revision=7))
    assert [asyncio.run(store.delete("A")) for _ in range(2)] == [True, False]
    assert commit(store, change("A", 2)) == [ConflictError]
    with store.engine.connect() as connection:
        kept = [list(connection.scalars(select(table.c.code))) for table in tables.OF_A_ROOM]
    # The day's count of tokens belongs to no room.
    assert [[code for code in codes if code] for codes in kept] == [["B"]] * len(tables.OF_A_ROOM)


def test_several_processes_cannot_overdraw_a_budget_of_tokens(postgres):
    url = postgres.new_database()
    stores = [Store(url) for _ in range(3)]
    commit(stores[0], change("A"), change("B"))

    async def race(day, codes, per_game, per_day):
        wanted = ((code, day, 10, per_game, per_day) for code in codes for _ in range(4))
        tries = [store.write(model_tokens.reserve, *each) for each in wanted for store in stores]
        return sum(await asyncio.gather(*tries))

    assert asyncio.run(race(1, "AB", 1_000, 55)) == 5
    assert asyncio.run(race(2, "AB", 70, 1_000)) == 14 - 5
    assert asyncio.run(race(3, "C", 1_000, 1_000)) == 0
    for store in stores:
        store.close()


def test_a_due_room_is_claimed_by_one_process_at_a_time(postgres):
    url = postgres.new_database()
    one, other = Store(url), Store(url)
    commit(one, change("A", wake_at=5), change("B", wake_at=5), change("C", wake_at=50))

    async def claims():
        async with one.claim(["A"], 10) as first, other.claim(["A", "B", "C"], 10) as second:
            pass
        async with other.claim(["A"], 10) as afterwards:
            return first, second, afterwards

    assert asyncio.run(claims()) == (["A"], ["B"], ["A"])
    one.close()
    other.close()


def test_processes_may_meet_an_empty_database_together(postgres):
    opening = "import sys, duskmoot.store.store as s; s.Store(sys.argv[1])"
    command = [sys.executable, "-c", opening, postgres.new_database()]
    assert [node.wait() for node in [subprocess.Popen(command) for _ in range(2)]] == [0, 0]


def test_a_key_lasts(store):
    assert (store.key("k", b"first"), store.key("k", b"second")) == (b"first", b"first")


def test_a_database_from_a_newer_version_is_refused(store, database):
    with store.engine.begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = 'future'"))
    with pytest.raises(StoreError, match="newer Duskmoot"):
        Store(database)


@pytest.mark.parametrize(
    "url", ["sqlite:games.db", "mysql:///games", "sqlite:///{}/no/dir.db", "sqlite:///{}/text"]
)
def test_a_database_that_cannot_be_opened_is_an_error_with_a_reason(url, tmp_path):
    (tmp_path / "text").write_text("not a database, but long enough to be read as one")
    with pytest.raises(StoreError, match="database"):
        Store(url.format(tmp_path))
