"""What a server learns from the games that end on it."""

import shutil
from pathlib import Path

import pytest
from sqlalchemy import select, text

from duskmoot.rooms.model.quotas import Quotas
from duskmoot.rulesets import SETUPS
from duskmoot.store import backups, database, tables
from duskmoot.store.rows import StoreError
from tests.rooms.narrator.test_narrated_rooms import dealt, undo, whole_game
from tests.support.hosting import Server, refusal

OURS = """\
name: Ann's Friday
ruleset: mafia
default: citizen
options: {day: plurality, first_phase: day, introductions: none}
roles: {5: [mafia]}
"""
NONE = {"games": 0, "wins": {}}
ONE_WIN = {"games": 1, "wins": {"citizens": 1}}
RELEASED = Path(__file__).parents[2] / "releases/0.1.0/games.db"


@pytest.fixture
def site(database):
    with Server(database, quotas=Quotas.parse(["all=off"])) as server:
        yield server


def started(server, **options):
    host = server.open_room({"type": "uploaded", "text": OURS}, part="overseer")
    players = [host.invite(f"P{seat}") for seat in range(5)]
    if options:
        host.ask("set-options", options=options)
    host.ask("start")
    return host, players


def mafioso(host):
    return next(seat["id"] for seat in host.view["seats"] if seat["identity"]["role"] == "mafia")


def vote_out_the_mafioso(host, players):
    target = mafioso(host)
    while not host.view["result"]:
        for seat, player in enumerate(players):
            offered = player and [p["ability"] for p in player.view["prompts"]]
            if offered and "vote" in offered and seat != target:
                player.act("vote", target)
        if not host.view["result"]:
            host.close_step()


def results(server, setup=None, players=5):
    fingerprint = (setup or SETUPS.parse(OURS)).fingerprint(players)
    found = server.call("/results", fingerprint=fingerprint)
    return {kind: outcomes for kind, outcomes in found.items() if outcomes != NONE}


def rows(url):
    engine = database.connect(url)
    with engine.connect() as connection:
        found = connection.execute(select(tables.results).order_by("code")).all()
    engine.dispose()
    return found


def test_games_are_counted_by_kind_and_a_migration_finds_the_same(site, tmp_path):
    plain, players = started(site, day_seconds=99)
    assert results(site) == {}
    vote_out_the_mafioso(plain, players)
    vote_out_the_mafioso(*started(site, tie="nobody"))

    host, players = started(site)
    host.close_step()
    point = host.get("/rewind-points")[0]
    host.ask("rewind", phase=point["phase"], learned=point["learned"])
    vote_out_the_mafioso(host, players)

    host, players = started(site)
    host.ask("dismiss", member=players[mafioso(host)].member)

    host, players = started(site)
    host.ask("replace", seat=(seat := mafioso(host)), bot=True)
    vote_out_the_mafioso(host, [None if n == seat else p for n, p in enumerate(players)])

    kinds = ("played", "other_options", "rewound", "with_removals", "with_bots")
    assert results(site) == dict.fromkeys(kinds, ONE_WIN)
    assert results(site, players=6) == {}
    url = site.config.database
    recorded = rows(url)
    assert "Ann" not in repr(recorded)

    backups.back_up(url, tmp_path / "backup.db")
    backups.restore(tmp_path / "backup.db", f"sqlite:///{tmp_path}/restored.db")
    assert rows(f"sqlite:///{tmp_path}/restored.db") == recorded

    with site.manager.store.engine.begin() as connection:
        connection.execute(text("DROP TABLE results"))
        connection.execute(text("UPDATE alembic_version SET version_num = '2'"))
        database.migrate(connection, "3")
        assert connection.execute(select(tables.results).order_by("code")).all() == recorded

    address = f"{site.url}/api/v1/rooms/{plain.code}"
    site.http.delete(address, headers={"Authorization": f"Bearer {plain.token}"}).raise_for_status()
    assert "played" not in results(site)


def test_a_result_is_stored_with_the_games_end_or_not_at_all(own_server, monkeypatch):
    host, players = started(own_server)

    async def fail(change):
        assert (change.stage, change.result.sides) == ("over", '["citizens"]')
        raise StoreError("the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(own_server.manager.store, "commit", fail)
        assert refusal(host.ask, "dismiss", member=players[mafioso(host)].member) != "server-failed"
    assert (host.view["result"], results(own_server)) == (None, {})


def test_a_bot_counts_after_a_person_has_taken_its_seat(own_server):
    host, players = started(own_server)
    host.ask("replace", seat=(seat := mafioso(host)), bot=True)
    players[seat] = host.claim(host.ask("replace", seat=seat)["invitation"], "Nia")
    vote_out_the_mafioso(host, players)
    assert results(own_server) == {"with_bots": ONE_WIN}


def test_a_narrators_undo_takes_the_result_back_and_is_no_rewind(own_server):
    narrator, setup = dealt(own_server), SETUPS.built_in("mafia/standard")
    for _ in range(2):
        list(whole_game(narrator))
        assert results(own_server, setup) == {"other_options": ONE_WIN}
        undo(narrator)
        assert results(own_server, setup) == {}


def test_a_released_database_gives_its_finished_games_but_not_its_imports(tmp_path):
    shutil.copyfile(RELEASED, tmp_path / "games.db")
    with Server(tmp_path) as server:
        found = results(server, SETUPS.built_in("werewolf/default"), 9)
        assert found == {"with_bots": {"games": 1, "wins": {"wolves": 1}}}
        assert len(rows(server.config.database)) == 5


def test_a_fingerprint_follows_the_game_and_not_the_writing():
    def fingerprint(text, players=5):
        return SETUPS.parse(text).fingerprint(players)

    ours = fingerprint(OURS)
    assert fingerprint(OURS.replace("Ann's", "Bo's").replace("[mafia]", "[Mafia, citizen]")) == ours
    assert fingerprint(OURS.replace("[mafia]", "[mafia], 8: [doctor]")) == ours
    assert fingerprint(OURS.replace("[mafia]", "[mafia, doctor]")) != ours
    assert fingerprint(OURS + "secret_cast: true") != ours
    assert fingerprint(OURS + "define: {wins: [{if: living = 3}]}") != ours
    assert fingerprint(OURS, 6) != ours
    # Stored results are found by it, so it must not change from one release to the next.
    assert ours == "b5309a806f01e69d103afecb746af0df-e84a886124cc0b24"
