"""What a host chooses in the lobby is what is dealt, and no choice throws another away."""

from collections import Counter

import pytest

from duskmoot.rulesets import SETUPS
from duskmoot.setups.changes import CastChange, entries
from tests.support.hosting import Person, refusal

STANDARD_FOR_TEN = {
    **dict.fromkeys(("godfather", "dr-lecter", "mafia", "doctor", "detective", "sniper"), 1),
    "citizen": 4,
}
FRIDAY = "name: Friday\nruleset: mafia\nmax_players: 9\nroles: {5: [godfather, sniper]}\n"


def shown(host):
    return {share["id"]: share["most"] for share in host.get()["lobby"]["mix"]["roles"]}


def dealt(overseer):
    overseer.ask("start")
    return Counter(seat["identity"]["role"] for seat in overseer.view["seats"])


def choose(host, setup):
    choice = {"type": "built-in", "id": setup} if isinstance(setup, str) else setup
    host.ask("choose-setup", setup=choice, keep_options=True)


def plan(host):
    room = host.get()["room"]
    return room["setup"], room["options"], shown(host)


@pytest.fixture
def prepared(server):
    """A host who has chosen a scenario, a role and a timer."""
    host = server.open_room("mafia/quick")
    host.ask("set-role", role="mayor", count=1)
    host.ask("set-options", options={"night_seconds": 77})
    return host


def test_a_lobby_shows_the_cast_for_its_seats_until_it_could_start(server):
    host = server.open_room(settings={"capacity": 10})
    assert shown(host) == STANDARD_FOR_TEN
    host.ask("configure", settings={"capacity": 12})
    assert sum(shown(host).values()) == 12
    host.ask("add-bots", count=5)
    assert sum(shown(host).values()) == 6


def test_a_lobby_opens_full_of_bots(server):
    host = server.open_room(part="overseer", settings={"capacity": 10}, with_bots=True)
    assert dealt(host) == STANDARD_FOR_TEN


def test_roles_added_at_a_small_table_join_the_cast_of_the_full_one(server):
    host = server.open_room(part="overseer")
    host.ask("add-bots", count=3)
    added = dict.fromkeys(("bomber", "bodyguard", "mayor"), 1)
    for role in added:
        host.ask("set-role", role=role, count=1)
    lobby = host.get()["lobby"]
    assert lobby["obstacles"][0]["args"]["needed"] == lobby["min_players"] == 7
    host.ask("add-bots", count=7)
    exported = SETUPS.parse(host.get("/setup.yaml"))
    assert dealt(host) == STANDARD_FOR_TEN | added | {"citizen": 1}
    assert entries(exported, 12) == entries(SETUPS.standard("mafia"), 12) | added


@pytest.mark.parametrize(
    ("role", "count", "at_eighteen"), [("mafia", 2, 5), ("doctor", 0, 0), ("sniper", 1, 1)]
)
def test_a_change_follows_the_table_as_it_grows(server, role, count, at_eighteen):
    host = server.open_room()
    host.ask("set-role", role=role, count=count)
    host.ask("add-bots", count=17)
    assert shown(host).get(role, 0) == at_eighteen


def test_a_count_that_is_put_back_is_no_change(prepared):
    prepared.ask("set-role", role="mayor", count=0)
    assert not prepared.get()["lobby"]["customized"]
    assert refusal(prepared.ask, "set-role", role="wizard", count=1) == "bad-setup"
    assert refusal(prepared.ask, "set-role", role="mayor", count=60) == "bad-setup"


def test_a_whole_cast_stays_whole_when_one_count_changes(server):
    host = server.open_room()
    host.ask("customize", roles={"mafia": 2})
    host.ask("set-role", role="mayor", count=1)
    host.ask("add-bots", count=9)
    assert shown(host) == {"mafia": 2, "mayor": 1, "citizen": 7}


def test_a_change_leaves_sets_and_secondary_roles_as_they_were():
    traitors, werewolf = SETUPS.built_in("masquerade/traitors"), SETUPS.standard("werewolf")
    fewer = SETUPS.changed(traitors, {"#Guards": CastChange(1, 0)})
    assert entries(fewer, 8) == {"#Traitors": 2, "inspector": 1, "#Firmsafes": 1, "#Softsafes": 1}
    armed = SETUPS.changed(werewolf, {"gunner": CastChange(0, 1)})
    assert armed.tally(20).secondary == {"cursed-villager": 2, "gunner": 1}
    assert armed.tally(20).roles == werewolf.tally(20).roles


def test_where_every_seat_has_a_role_the_latest_makes_way_or_the_next_comes_in():
    base = SETUPS.standard("witchhunt")
    nine = set(entries(base, 9))
    more = SETUPS.changed(base, {"nun": CastChange(0, 1)})
    assert set(entries(more, 9)) == nine - {"oracle"} | {"nun"}
    fewer = SETUPS.changed(base, {"gambler": CastChange(1, 0)})
    assert set(entries(fewer, 9)) == nine - {"gambler"} | {"hunter"}
    assert fewer.tally(9).assignments == {"witch": 3}


def test_every_built_in_setup_without_changes_deals_as_it_did():
    for base in SETUPS.built_ins():
        same = SETUPS.changed(base, {})
        for players in () if base.design.dealer else (base.min_players, base.max_players):
            assert same.forecast(players).counts == base.forecast(players).counts, base


@pytest.mark.parametrize(
    "detour",
    [
        ["mafia/quick"],
        ["mafia/standard", "mafia/classic"],
        ["werewolf/default", "witchhunt/standard"],
        [{"type": "uploaded", "text": FRIDAY}],
        [{"type": "surprise", "ruleset": "mafia", "voting": voting} for voting in (False, True)],
    ],
)
def test_a_setup_that_was_replaced_comes_back_whole(prepared, detour):
    before = plan(prepared)
    assert refusal(prepared.ask, "restore-setup") == "nothing-set-aside"
    for setup in detour:
        choose(prepared, setup)
    prepared.ask("restore-setup")
    assert plan(prepared) == before


def test_timers_outlast_another_scenario_only_when_that_is_asked_for(prepared):
    choose(prepared, "mafia/standard")
    assert prepared.get()["room"]["options"]["night_seconds"] == 77
    prepared.ask("choose-setup", setup={"type": "built-in", "id": "mafia/quick"})
    assert prepared.get()["room"]["options"]["night_seconds"] != 77


def test_an_uploaded_file_and_dropped_roles_come_back_too(server):
    host = server.open_room({"type": "uploaded", "text": FRIDAY})
    host.ask("set-role", role="mayor", count=1)
    before = plan(host)
    host.ask("customize", roles=None)
    assert "mayor" not in shown(host)
    host.ask("restore-setup")
    choose(host, "werewolf/default")
    host.ask("restore-setup")
    assert plan(host) == before


def test_asking_again_brings_back_each_setup_that_had_work_in_it(prepared):
    first = plan(prepared)
    choose(prepared, "werewolf/default")
    prepared.ask("set-role", role="hunter", count=1)
    second = plan(prepared)
    choose(prepared, "witchhunt/standard")
    for earlier in (second, first, second):
        prepared.ask("restore-setup")
        assert plan(prepared) == earlier


def test_playing_again_keeps_the_size_the_roles_and_the_timers(server):
    host = server.open_room("mafia/quick", settings={"capacity": 6}, with_bots=True)
    host.ask("set-role", role="mayor", count=1)
    host.ask("set-options", options={"night_seconds": 77})
    before = plan(host)
    host.ask("start")
    while host.get()["room"]["stage"] == "playing":
        server.advance(600)
    host.ask("play-again")
    again = Person(server, host.get()["room"]["sequel"], token=host.token)
    assert (plan(again), again.get()["room"]["settings"]["capacity"]) == (before, 6)


def test_the_number_of_seats_does_not_keep_a_host_from_admitting_a_latecomer(server):
    host = server.open_room("masquerade/traitors", settings={"capacity": 8}, with_bots=True)
    host.ask("start")
    late = host.invite("Late")
    host.close_until("day 1")
    host.ask("admit", member=late.member)
    assert late.view["seat"] == 8
