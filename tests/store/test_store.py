import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, text

from duskmoot.store import tables
from duskmoot.store.rows import (
    Change,
    CheckpointRow,
    ConflictError,
    EventRow,
    RepeatedError,
    SavedRoom,
    StoreError,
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
    assert asyncio.run(store.alarms(20)) == (["R10", "R20"], 30)


def test_a_key_lasts(store):
    assert (store.key("k", b"first"), store.key("k", b"second")) == (b"first", b"first")


def test_a_database_from_a_newer_version_is_refused(store, database):
    with store.engine.begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = 'future'"))
    with pytest.raises(StoreError, match="newer Duskmoot"):
        Store(database)


@pytest.mark.parametrize(
    "url", ["games.db", "mysql:///games", "sqlite:///{}/no/dir.db", "sqlite:///{}/text"]
)
def test_a_database_that_cannot_be_opened_is_an_error_with_a_reason(url, tmp_path):
    (tmp_path / "text").write_text("not a database, but long enough to be read as one")
    with pytest.raises(StoreError, match="database"):
        Store(url.format(tmp_path))
