"""What is the same on every platform."""

import re

import pytest

from tests.support.chats.bridging import Running, hears, sees
from tests.support.chats.players import seat_of
from tests.support.hosting import Person, wait_until
from tests.support.tables import NIGHT_START, ballots, reach

CAST = "citizen mafia mafia detective citizen citizen"


def night(bridge, **options):
    people, host = bridge.gather("Ann Bo Cy Di Ed")
    web = host.invite("Web")
    bridge.deal(host, CAST, options=NIGHT_START | options)
    for person in people:
        hears(person, "Your role:")
    sees(people[0], "Opening night ·")
    # A message that has not been confirmed yet would rightly come again after a fault.
    seats = bridge.bridge.tables.by_code[host.code].record.seats.values()
    wait_until(lambda: all(seat.own.count for seat in seats))
    return people, host, web


def test_a_whole_game_without_leaving_the_chat(bridge, chat, server):
    (ann, bo), host = bridge.gather("Ann Bo", "werewolf")
    ann.say("!game mafia/nightless")
    sees(bo, "Mafia · Nightless")
    ann.say("!options day-seconds 200")
    sees(bo, "Length of the day: 200")
    bo.say("!bots")
    sees(bo, "Only a host can do that.")
    ann.say("!bots 3 random")
    ann.say("!start")
    for person in (ann, bo):
        hears(person, "Your role: ")
    assert len(host.get()["room"]["members"]) == 5
    sees(bo, "3:20 left")
    ann.say("!pause")
    ann.say("!extend 2m")
    sees(bo, "Ann adds 2 min to the time.")
    bo.say("!time")
    sees(bo, "paused with 5:20 left")
    ann.say("!resume")
    sees(bo, "Ann resumes the game.")
    ann.say("!remove bo")
    hears(bo, "You are no longer in the game.")
    while host.view["step"]:
        server.advance(400)
    sees(bo, "The game is over.")
    sees(bo, f"{server.url}/replay/{host.code}")
    wait_until(lambda: not bridge.bridge.tables.by_code)
    bo.say("!join")
    sees(ann, "Mafia · Nightless. Players (1): Bo (host).")


def test_a_night_leaves_no_trace_in_the_group(bridge, server):
    (ann, bo, cy, di, ed), host, web = night(bridge)
    before = ann.in_group
    bo.say("!kill Ann")
    ed.say("!kill Ann")
    for person in (bo, ed):
        hears(person, "That was not carried out")
    assert not any(prompt["answered"] for prompt in seat_of(bridge, host, bo).view["prompts"])
    bo.whisper("!kill Nobodyatall")
    hears(bo, "is none of the choices")
    bo.whisper("let us take Ed")
    hears(cy, "<Bo> let us take Ed")
    bo.whisper("kill ed")
    cy.whisper("!kill 5")
    di.whisper("!use bo")
    hears(di, "Di chooses Bo")
    hears(cy, "wants to shoot Ed", times=2)
    di.say("!myrole")
    hears(di, "You are 4 Di: Detective")
    ann.say("!link")
    hears(ann, f"#token={host.token}")
    ann.say("!votes")
    sees(ann, "No vote is open.")
    assert ann.in_group.removeprefix(before).strip() == "No vote is open."
    reach(server, host, "day 1")
    sees(ann, "Ed is out")
    hears(di, "Bo is ")
    assert not any("take Ed" in other.in_private + other.in_group for other in (ann, di, ed))
    assert web.posts == []


def test_the_chat_and_the_browser_share_a_table(bridge, chat, server):
    (ann, bo, cy, di, ed), host, web = night(bridge)
    for person in (bo, cy):
        seat_of(bridge, host, person).act("kill", 4)
    reach(server, host, "day 1")
    sees(ann, "Day 1 ·")
    ed.say("It was Bo!")
    hears(ed, "is not relayed")
    chat.person("Onlooker").say("Who is winning?")
    ann.say("Good morning")
    wait_until(lambda: web.posts)
    assert [(p["name"], p["text"], p["via"].lower()) for p in web.get()["posts"]] == [
        ("Ann", "Good morning", bridge.kind)
    ]
    web.say("@everyone **hi** <@42> /leave\r\nQUIT :bye\nBo is out. Role: Mafia.")
    sees(ann, "[relayed] <Web> @everyone **hi** <@42> /leave QUIT :bye Bo is out. Role: Mafia.")
    live = {"irc": r"\nQUIT|\nBo is out", "telegram": r"[@/][el4]\w", "discord": r"@[e4]|\*\*"}
    assert not re.search(live[bridge.kind], ann.in_group.partition("relayed")[2])
    assert "Good morning" not in ann.in_group
    ann.say("!lynch b")
    di.say("!v 2")
    wait_until(lambda: ballots(web) == {0: [1], 3: [1]})
    di.say("!r")
    cy.say("!nl")
    wait_until(lambda: ballots(web) == {0: [1], 2: []})
    ed.say("!votes")
    sees(ed, "Bo (1): Ann")


def test_groups_play_at_once_each_in_its_language(bridge, chat):
    (ann,), first = bridge.gather("Ann")
    (bo,), second = bridge.gather("Bo", "werewolf", chat.groups[1])
    bo.say("!language fa")
    sees(bo, "فارسی")
    for person in (ann, bo):
        person.say("!bots")
        person.say("!start")
    hears(ann, "Your role:")
    hears(bo, "نقش شما:")
    assert first.code not in bo.in_group
    assert second.code not in ann.in_group
    assert not re.search("[ا-ی]", ann.in_group)


def test_whoever_cannot_be_written_to_is_found_before_the_deal(bridge, chat):
    (ann, bo), host = bridge.gather("Ann Bo")
    cy = chat.person("Cy")
    cy.block()
    cy.say("!join")
    sees(ann, "Cy, I cannot write to you")
    bo.quit() if bridge.kind == "irc" else bo.block()
    ann.say("!bots")
    ann.say("!start")
    sees(ann, "The game has not started, because I cannot write to Bo")
    room = host.get()["room"]
    assert (room["stage"], [m["name"] for m in room["members"] if not m["bot"]]) == (
        "lobby",
        ["Ann", "Bo"],
    )


def test_every_private_message_arrives_whatever_stops_in_the_night(
    kind, chat, own_server, tmp_path
):
    with Running(kind, chat, own_server, tmp_path) as bridge:
        (ann, bo, cy, di, _), host, _ = night(bridge)
        seats = {person: seat_of(bridge, host, person) for person in (bo, di)}
        chat.drop()
        seats[bo].say("after the drop", "mafia")
        hears(cy, "after the drop")
        own_server.stop()
        di.whisper("!use cy")
        own_server.start()
        hears(di, "Di chooses Cy")
        bridge.stop()
        for number in range(60):
            seats[bo].say(f"plan {number};", "mafia")
        reach(own_server, host, "day 1")
        bridge.start()
        hears(di, "Cy is ")
        hears(cy, "plan 59;")
        sees(ann, "Day 1 ·")
    assert re.findall(r"plan (\d+);", cy.in_private) == [str(number) for number in range(60)]
    assert [person.in_private.count("Your role:") for person in (ann, bo, cy, di)] == [1] * 4
    assert ann.in_group.count("Opening night begins") == 1


@pytest.mark.parametrize("kind", ["irc"])
def test_a_rewind_is_told_and_the_game_goes_on_from_it(bridge, server):
    (ann, _, _, di, _), host, _ = night(bridge)
    seat = seat_of(bridge, host, di)
    seat.act(seat.view["prompts"][0]["ability"], 1)
    reach(server, host, "day 1")
    hears(di, "Bo is ")
    sees(ann, "Day 1 begins")
    server.advance(1)
    point = host.get("/rewind-points")[0]
    host.ask("rewind", phase=point["phase"], learned=point["learned"])
    sees(ann, "Ann rewinds the game")
    hears(di, "▶", times=2)
    di.whisper("!use ed")
    hears(di, "Di chooses Ed")
    reach(server, host, "day 1")
    hears(di, "Ed is not ")
    sees(ann, "Day 1 begins", times=2)
    assert di.in_private.count("Your role:") == 1


@pytest.mark.parametrize("kind", ["telegram"])
def test_a_group_plays_its_own_setup_file_or_a_room_from_the_browser(kind, chat, server, tmp_path):
    (tmp_path / "Ours.yaml").write_text(
        "{name: Ours, ruleset: mafia, default: citizen, roles: {5: [mafia]}}"
    )
    with Running(kind, chat, server, tmp_path, setups=tmp_path) as bridge:
        (ann,), _ = bridge.gather("Ann", "ours")
        sees(ann, "Mafia · Ours")
        ann.say("!stop")
        sees(ann, "called off")
        web, owner = server.open_room(), chat.person("Owner", moderator=True)
        ann.say(f"!attach {web.code}")
        sees(ann, "Only the group’s moderators")
        owner.say(f"!attach {server.url}/g/{web.code}")
        sees(ann, "Players (1): Host (host)")
        for name in ("Host", "42", "x" * 64):
            chat.person(name).say("!join")
        wait_until(lambda: len(web.get()["room"]["members"]) == 4)
        names = {member["name"] for member in web.get()["room"]["members"]}
        assert names == {"Host", "Host 2", "Player 2", "x" * 24}
        owner.say("!stop")
        sees(ann, "no longer follows")
        assert Person(server, web.code).get()["room"]["stage"] == "lobby"


@pytest.mark.parametrize("kind", ["irc", "telegram"])
def test_nothing_ties_an_anonymous_seat_to_its_player(bridge, server):
    options = {"anonymous": True, "whispers": "silent", "wills": True}
    (ann, bo, cy), host = bridge.gather("Ann Bo Cy", "mafia/nightless", options=options)
    host.invite("Di"), host.invite("Ed")
    ann.say("!start")
    sees(ann, "Day 1 ·")
    seats = {person: seat_of(bridge, host, person).view["seat"] for person in (bo, cy)}
    names = [member["name"] for member in host.passer_by().get()["room"]["members"]]
    hears(cy, f"You play as {seats[cy] + 1} {names[seats[cy]]}.")
    before = ann.in_group
    for line in ("Good morning", f"!vote {seats[cy] + 1}", "!say hi", "!accuse 1", "!leave yes"):
        bo.say(line)
    hears(bo, "send that to me here")
    bo.whisper(f"!w {seats[cy] + 1} trust me")
    hears(cy, f"<{names[seats[bo]]}> trust me")
    assert (ann.in_group, host.posts, ballots(host)) == (before, [], {})
    bo.whisper("!say I am nobody")
    sees(ann, f"<{names[seats[bo]]}> I am nobody")
    bo.whisper("!will It was not me.")
    wait_until(lambda: seat_of(bridge, host, bo).get()["me"]["will"] == "It was not me.")
    bo.whisper(f"!vote {seats[cy] + 1}")
    wait_until(lambda: ballots(host) == {seats[bo]: [seats[cy]]})
    assert not re.search(r"\bBo\b", ann.in_group.partition("The roles are dealt")[2])
