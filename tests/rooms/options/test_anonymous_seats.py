import json
import re

from tests.support.hosting import refusal
from tests.support.tables import DAY_START

NAMES = ["Hanna", "Boris", "Cyrus", "Dilnaz", "Emeka", "Farid", "Greta"]
ANONYMOUS = {**DAY_START, "first_phase": "day", "anonymous": True}
PAGES = ("", "/votes", "/posts", "/authors", "/calendar.ics", "/scenario", "/setup.yaml")
PAGES += tuple(f"/forum-texts/{topic}" for topic in ("votes", "announcement", "rules"))


def table(server, names=NAMES, part="player", bots=0):
    """The host and the others, in the order in which they signed up."""
    host = server.open_room("mafia/quick", names[0], part=part)
    host.ask("set-options", options=ANONYMOUS)
    people = [host, *map(host.invite, names[1:])]
    if bots:
        host.ask("add-bots", count=bots)
    host.ask("start")
    return people


def by_seat(people):
    return sorted((p for p in people if p.view["seat"] is not None), key=lambda p: p.view["seat"])


def seats(person):
    return [m for m in person.get()["room"]["members"] if m["seat"] is not None]


def test_nothing_that_an_onlooker_gets_depends_on_who_sits_where(server):
    """Twin games, in which the host and the others have other seats but the seats do the same."""
    seen, hosts_seats = [], []
    for order in (NAMES, NAMES[::-1]):
        host = server.open_room("mafia/quick", NAMES[0])
        host.ask("set-options", options={**ANONYMOUS, "whispers": "announced"})
        people = dict(zip(NAMES, [host, *map(host.invite, NAMES[1:])], strict=True))
        waiting = host.invite("Nadia", "spectator")
        host.ask("arrange", members=[people[name].member for name in order])
        host.ask("mute", member=people["Greta"].member)
        host.ask("start")
        seated, onlooker = by_seat(people.values()), host.passer_by()
        hosts_seats.append(host.view["seat"])
        with onlooker.connect() as tab, people["Boris"].connect():
            for seat, player in enumerate(seated):
                player.say(f"Seat {seat} greets @Boris and @{seats(host)[0]['name']}")
                player.act("vote", (seat + 1) % 7)
            seated[0].ask("whisper", seat=1, text="Psst")
            host.ask("extend", step=host.step, seconds=60)
            host.ask("replace", seat=people["Cyrus"].view["seat"], member=waiting.member)
            host.claim(host.ask("replace", seat=people["Emeka"].view["seat"])["invitation"], "Omar")
            host.ask("pause")
            host.ask("resume")
            tab.sync()
            everything = json.dumps([tab.frames, [onlooker.get(page) for page in PAGES]])
        seen.append(re.sub(r'"p[0-9a-f]{12}"', "POST", everything.replace(host.code, "CODE")))
    assert hosts_seats[0] != hosts_seats[1]
    assert seen[0] == seen[1]
    assert [name for name in (*NAMES[2:], "Omar") if name in seen[0]] == []


def test_seats_get_a_new_order_new_ids_and_names_and_bots_do_not_stand_out(server):
    people = table(server, bots=2)
    listed = seats(people[1].passer_by())
    assert [person.view["seat"] for person in people] != list(range(7))
    assert {m["id"] for m in listed}.isdisjoint(person.member for person in people)
    assert len({m["name"][0] for m in listed}) == 9
    assert {(m["rank"], m["bot"], m["real_name"]) for m in listed} == {("guest", False, None)}
    assert [m["real_name"] for m in seats(people[1]) if m["real_name"]] == ["Boris"]
    assert refusal(people[1].ask, "rename", name="Boris") == "anonymous"


def test_an_overseer_knows_who_is_who_and_everybody_does_at_the_end(server):
    host, *players = table(server, [*NAMES, "Ines"], part="overseer")
    masks = {m["real_name"]: m["name"] for m in seats(host)}
    assert sorted(masks) == sorted([*NAMES[1:], "Ines"])
    players[0].ask("write-notes", text="Mine")
    players[0].say("Hello")
    host.claim(host.ask("replace", seat=players[1].view["seat"])["invitation"], "Omar")
    server.restart()
    mafia = [s["id"] for s in host.view["seats"] if s["identity"]["side"] == "mafia"]
    while host.view["result"] is None:
        for seat in host.living if host.phase.startswith("day") else ():
            if seat != (target := next(m for m in mafia if m in host.living)):
                host.act("vote", target, seat=seat)
        host.close_step()

    onlooker = host.passer_by()
    assert {m["name"] for m in seats(onlooker)} == {"Omar", *masks} - {"Cyrus"}
    post = onlooker.get("/forum-texts/announcement")["text"]
    assert f"{masks['Boris']} was Boris." in post
    assert f"{masks['Cyrus']} was Omar." in post
    assert players[0].get()["me"]["member"] == players[0].member
    assert players[0].get()["me"]["notes"] == "Mine"
    steps = server.call(f"/replays/{host.code}/views/public")["steps"]
    assert set(steps[0]["names"]) == set(masks.values())
    assert "Boris" in steps[-1]["names"]
    host.ask("play-again")
    sequel = server.call(f"/rooms/{host.get()['room']['sequel']}")
    assert "Boris" in [member["name"] for member in sequel["room"]["members"]]


def test_no_refusal_or_handover_shows_which_seat_is_the_hosts(server):
    host = server.open_room("mafia/quick", "Hanna")
    host.ask("set-options", options=ANONYMOUS)
    players = [host.invite(name) for name in NAMES[1:]]
    helper = host.invite("Helper", "spectator")
    host.ask("appoint", member=helper.member, rank="cohost")
    host.ask("start")
    assert refusal(host.ask, "leave") == "anonymous-host"
    mask = players[0].get()["me"]["member"]
    assert refusal(host.ask, "appoint", member=mask, rank="cohost") == "anonymous"
    for seat in seats(helper):
        helper.ask("mute", member=seat["id"])
    before = host.passer_by().get()["room"]
    helper.ask("replace", seat=host.view["seat"])
    assert host.passer_by().get()["room"] == before
    assert host.view["seat"] is None
    host.ask("pause")
