import base64

import pytest
from sqlalchemy import select

from duskmoot.protocol.settings import Surprise
from duskmoot.rooms.lobby import planning
from duskmoot.rooms.model.documents import Plan
from duskmoot.rulesets import SETUPS
from duskmoot.store import tables
from tests.support.hosting import Person, RefusedRequestError, refusal
from tests.support.tables import CAST, DAY_START

FRIDAY = """name: Friday night
ruleset: mafia
default: citizen
options: {tie: nobody}
roles:
  5: [godfather, sniper]
"""


def parts(person):
    return [(member["name"], member["part"]) for member in person.get()["room"]["members"]]


def counts(shares):
    return {share["id"]: share["most"] for share in shares}


def test_a_scenario_shows_its_mix_cards_and_night_order(server):
    scenario = server.call("/setups/mafia/standard", players=10)
    assert counts(scenario["mix"]["sides"]) == {"mafia": 3, "citizens": 7}
    assert scenario["night_order"][0]["group"] == "mafia"
    assert "terrorist" in {card["id"] for card in scenario["roles"]}
    assert scenario["default_role"] == "citizen"
    assert server.call("/setups")[0]["id"] == "mafia/standard"
    assert refusal(server.call, "/setups/mafia/nonsense") == "no-such-setup"


def test_a_code_is_read_in_any_case_and_spacing(server):
    host = server.open_room()
    typed = f"{host.code[:3].lower()} {host.code[3:]}"
    assert Person(server, typed).invite("Ann").code == host.code
    assert refusal(Person(server, "AAAAAA").get) == "no-such-room"
    assert host.get("/qr.svg").count("<svg") == 1


def test_only_a_host_starts_and_only_with_enough_players(server):
    host = server.open_room()
    guest = host.invite("Ann")
    assert refusal(host.ask, "start") == "cannot-start"
    host.ask("add-bots", count=3)
    assert guest.get()["lobby"]["obstacles"] == []
    assert refusal(guest.ask, "start") == "hosts-only"
    assert refusal(guest.passer_by().ask, "start") == "unknown-token"
    host.ask("start")
    assert refusal(host.ask, "start") == "under-way"
    assert (host.invite("Late").get()["view"]["seat"], parts(host)[-1]) == (
        None,
        ("Late", "waiting"),
    )


def test_customized_roles_are_warned_about_shown_to_all_and_dealt(server):
    host = server.open_room(part="overseer")
    guest = host.invite("Ann")
    host.ask("add-bots", count=6)
    host.ask("customize", roles={"mafia": 4})
    assert guest.get()["lobby"]["obstacles"]
    assert refusal(host.ask, "start") == "cannot-start"
    assert refusal(host.ask, "customize", roles={"wizard": 1}) == "bad-setup"
    host.ask("customize", roles={"mafia": 2, "commander": 1})
    lobby = guest.get()["lobby"]
    assert counts(lobby["mix"]["roles"]) == {"mafia": 2, "commander": 1, "citizen": 4}
    assert (len(lobby["warnings"]), lobby["obstacles"]) == (1, [])
    host.ask("start")
    dealt = sorted(seat["identity"]["role"] for seat in host.view["seats"])
    assert dealt == ["citizen"] * 4 + ["commander", "mafia", "mafia"]


def test_a_cast_made_for_one_table_keeps_nobody_from_joining(server):
    host = server.open_room("witchhunt/standard")
    host.ask("add-bots", count=6)
    dealt = SETUPS.standard("witchhunt").deal(7, 1)
    host.ask("customize", roles={hand.role: 1 for hand in dealt.hands})
    assert host.get()["lobby"]["obstacles"] == []
    host.invite("Ann")
    assert len(parts(host)) == 8


def test_whoever_finds_a_lobby_deserted_becomes_its_host(server):
    host = server.open_room()
    host.ask("add-bots")
    host.ask("leave")
    first, second = (host.passer_by().invite(name) for name in ("Ann", "Bo"))
    first.ask("add-bots")
    assert refusal(second.ask, "add-bots") == "hosts-only"


def test_options_are_checked_and_can_be_undone(server):
    host = server.open_room()
    host.ask("set-options", options={"tie": "nobody", "Night Seconds": 90})
    for bad in ({"tie": "duel"}, {"night_seconds": 0}, {"colour": "red"}):
        assert refusal(host.ask, "set-options", options=bad) == "bad-setup"
    host.ask("set-options", options={"tie": None})
    options = host.get()["room"]["options"]
    assert (options["tie"], options["night_seconds"]) == ("lot", 90)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_uploaded_file_is_the_same_as_pasted_text(server, encoding):
    data = base64.b64encode(FRIDAY.replace("\n", "\r\n").encode(encoding)).decode()
    uploaded = server.open_room({"type": "uploaded", "data": data})
    pasted = server.open_room({"type": "uploaded", "text": FRIDAY})
    assert uploaded.get()["room"]["setup"]["name"] == "Friday night"
    assert uploaded.get("/scenario") == pasted.get("/scenario")


def test_a_faulty_file_is_refused_with_its_lines_and_the_lobby_keeps_its_setup(server):
    host = server.open_room()
    with pytest.raises(RefusedRequestError) as caught:
        host.ask("choose-setup", setup={"type": "uploaded", "text": FRIDAY.replace("snip", "snp")})
    (detail,) = caught.value.body["details"]
    assert "6" in detail
    assert "sniper" in detail
    assert host.get()["room"]["setup"]["id"] == "mafia/standard"


@pytest.mark.parametrize("roles", [None, {"godfather": 1, "mayor": 1}])
def test_an_exported_lobby_opens_as_the_same_lobby(server, roles):
    host = server.open_room()
    host.ask("customize", roles=roles)
    host.ask("set-options", options={"tie": "nobody"})
    copy = server.open_room({"type": "uploaded", "text": host.get("/setup.yaml")})
    assert copy.get()["lobby"]["mix"] == host.get()["lobby"]["mix"]
    assert copy.get()["room"]["options"] == host.get()["room"]["options"]


def test_the_waiting_list_moves_up_in_order_and_people_displace_bots(server):
    host = server.open_room(settings={"capacity": 3})
    ann = host.invite("Ann")
    host.ask("add-bots")
    assert refusal(host.ask, "add-bots") == "table-full"
    for name in ("Bo", "Cy", "Di"):
        host.invite(name)
    assert parts(host)[2:] == [("Bo", "player"), ("Cy", "waiting"), ("Di", "waiting")]
    ann.ask("leave")
    assert parts(host)[1:] == [("Bo", "player"), ("Cy", "player"), ("Di", "waiting")]
    assert refusal(ann.get) == "unknown-token"


def test_the_level_of_seated_bots_can_be_changed_until_the_deal(server):
    host = server.open_room(settings={"capacity": 5}, with_bots=True, bot="novice")

    def levels():
        seen = []
        server.run(server.manager.change(host.code, "look", lambda room: seen.extend(room.players)))
        return [member.bot for member in seen]

    assert levels() == [None, *["novice"] * 4]
    host.ask("set-bots", bot="expert")
    assert levels() == [None, *["expert"] * 4]
    assert refusal(host.ask, "set-bots", bot="oracle") == "no-such-bot"


def test_the_host_arranges_the_seats(server):
    host = server.open_room()
    ann = host.invite("Ann")
    assert refusal(host.ask, "arrange", members=[ann.member] * 2) == "not-the-players"
    host.ask("arrange", members=[ann.member, host.member])
    assert [(m["name"], m["seat"]) for m in host.get()["room"]["members"]] == [
        ("Ann", 0),
        ("Host", 1),
    ]


def test_look_alike_names_are_refused_and_other_scripts_keep_their_spelling(server):
    host = server.open_room("mafia/quick", name="Sam")
    persian = "علی\u200cرضا"
    for name in ("Jos\u00e9", persian, "🐺", "<b>Bo</b>", "\u202eZed "):
        host.invite(name)
    for name in ("sam", "Sa\u200bm", " S A M", "Ѕаm", "Jose\u0301", "علي رضا", "🐺\ufe0f"):
        assert refusal(host.invite, name) == "name-taken"
    for name in ("3", "#3", "۳", "no one", "No-One"):
        assert refusal(host.invite, name) == "name-reserved"
    for name in ("", " \u200b ", "\u3164", "\u0301"):
        assert refusal(host.invite, name) == "name-needed"
    assert refusal(host.invite, "x" * 25) == "name-too-long"
    names = [name for name, _ in parts(host)]
    assert names == ["Sam", "Jos\u00e9", persian, "🐺", "<b>Bo</b>", "Zed"]
    host.ask("set-options", options={"first_phase": "day", "introductions": "none"})
    host.ask("start")
    for seat, name in enumerate(names[1:], 1):
        host.say(f"!vote {name}")
        assert host.view["polls"][0]["votes"] == {"0": [seat]}


def test_waiting_rules_bar_the_start_and_votes_lapse(server):
    rules = {"after_opening": 60, "after_join": 25, "start_votes": True}
    host = server.open_room(settings={"waiting": rules})
    guests = [host.invite(name) for name in "ABCDE"]
    assert refusal(host.ask, "start") == "start-barred"
    server.advance(50)
    host.invite("F")
    server.advance(24)
    assert refusal(guests[0].ask, "vote-start") == "start-barred"
    server.advance(1)
    for voter in (guests[0], guests[0], guests[1]):
        voter.say("!start")
    lobby = host.get()["lobby"]
    assert (len(lobby["start_votes"]), lobby["start_votes_needed"]) == (2, 3)
    server.advance(60)
    assert host.get()["lobby"]["start_votes"] == []
    for voter in guests[:3]:
        voter.ask("vote-start")
    assert host.get()["room"]["stage"] == "playing"


def test_a_lobby_can_expire_or_start_by_itself(server):
    expiring = server.open_room(settings={"waiting": {"expires_after": 1800}})
    scheduled = server.open_room(settings={"starts_at": server.now + 1_800_000})
    short = server.open_room(settings={"starts_at": server.now + 1_800_000})
    scheduled.ask("add-bots", count=4)
    server.advance(1800)
    stages = [host.get()["room"]["stage"] for host in (expiring, scheduled, short)]
    assert stages == ["expired", "playing", "lobby"]
    assert refusal(expiring.invite, "Ann") == "lobby-expired"


def test_a_setup_that_half_the_table_voted_for_is_played(server):
    host = server.open_room({"type": "surprise", "ruleset": "mafia", "voting": True})
    guests = [host.invite(name) for name in "ABCDE"]
    for voter in guests[:3]:
        voter.say("!vote Nightless")
    assert refusal(host.ask, "vote-setup", setup="mafia/nonsense") == "no-such-setup"
    assert host.get()["lobby"]["setup_votes"] == {"mafia/nightless": [2, 3, 4]}
    host.ask("start")
    assert host.get()["room"]["setup"]["id"] == "mafia/nightless"


def test_short_of_half_the_table_a_vote_is_a_ticket_among_blanks():
    # Two votes and eight others make two tickets and two blanks.
    fitting = [setup for setup in SETUPS.built_ins("mafia") if setup.fits(10) and setup.weight]
    chosen = fitting[-1]
    plan, draws = Plan(Surprise("mafia", voting=True)), 200
    dealt = [planning.deal(plan, 10, str(seed), [chosen.id] * 2)[0] for seed in range(draws)]
    share = sum(dealing.setup.id == chosen.id for dealing in dealt) / draws
    by_weight = chosen.weight / sum(setup.weight for setup in fitting)
    assert share == pytest.approx(0.5 + by_weight / 2, abs=0.11)


def test_playing_again_keeps_the_table_and_its_tokens_and_the_old_game(server):
    host, players = server.seat(CAST, options=DAY_START)
    assert refusal(host.ask, "play-again") == "under-way"
    players[1].ask("leave")
    host.ask("play-again")
    sequel = players[2].get()["room"]["sequel"]
    host.ask("play-again")
    assert host.get()["room"]["sequel"] == sequel
    again = Person(server, sequel, token=players[2].token)
    assert [name for name, _ in parts(again)] == ["Host", "P3", "P4", "P5", "P6", "P7"]
    assert (again.get()["room"]["stage"], again.get()["me"]["member"]) == ("lobby", 3)
    assert host.view["result"]["sides"] == ["citizens"]
    server.run(server.manager.delete(sequel, lambda room: None))
    assert host.get()["room"]["sequel"] is None
    host.ask("say", id="used", text="again?")
    for _ in range(3):
        host.ask("play-again", id="used")
    host.ask("play-again")
    with server.manager.store.engine.connect() as connection:
        rooms = set(connection.scalars(select(tables.rooms.c.code)))
    assert rooms == {host.code, host.get()["room"]["sequel"]}
