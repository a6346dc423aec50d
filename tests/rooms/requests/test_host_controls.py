import json

import pytest

from tests.support.hosting import refusal
from tests.support.tables import (
    CAST,
    DAY_SECONDS,
    DAY_START,
    NIGHT_START,
    ballots,
    reach,
    seconds_left,
    use,
)


def role(person):
    view = person.view
    return next(seat for seat in view["seats"] if seat["id"] == view["seat"])["identity"]["role"]


def known_roles(person):
    return sum("role" in seat["identity"] for seat in person.view["seats"])


def rewind(host, phase):
    point = next(p for p in host.get("/rewind-points") if "{} {}".format(*p["phase"]) == phase)
    host.ask("rewind", phase=point["phase"], learned=point["learned"])
    return point


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("pause", {}),
        ("resume", {}),
        ("remind", {}),
        ("extend", {"step": 1, "seconds": 5}),
        ("close-step", {"step": 1}),
        ("dismiss", {"member": 3}),
        ("mute", {"member": 3}),
        ("replace", {"seat": 2}),
        ("admit", {"member": 3}),
        ("appoint", {"member": 2, "rank": "host"}),
        ("rewind", {"phase": ["day", 1], "learned": []}),
        ("configure", {"settings": {}}),
        ("set-webhook", {"url": None}),
        ("take-part", {"part": "overseer"}),
    ],
)
def test_the_desk_is_for_hosts(server, kind, fields):
    guest = server.open_room().invite("Ann")
    assert refusal(guest.ask, kind, **fields) == "hosts-only"


def test_a_host_who_plays_sees_no_secret_and_cannot_act_for_others(server):
    host, players = server.seat(CAST, options=DAY_START)
    assert known_roles(host) == 1
    assert "host-is-blind" in players[3].facts
    assert refusal(host.act, "vote", 2, seat=1) == "overseers-only"
    assert refusal(host.get, "/views/1") == "overseers-only"
    assert refusal(host.ask, "take-part", part="overseer") == "seat-is-dealt"
    assert refusal(players[1].get, "/rewind-points") == "hosts-only"


def test_an_overseer_sees_all_acts_for_a_seat_in_the_open_and_cannot_play(server):
    host, players = server.seat(CAST, options=NIGHT_START, part="overseer")
    assert "host-sees-all" in players[0].facts
    players[1].say("who?", "mafia")
    assert (known_roles(host), host.posts) == (7, ["who?"])
    assert host.get("/views/1")["prompts"] == players[1].view["prompts"]
    host.act("kill", 6, seat=1)
    assert players[1].view["prompts"][0]["chosen"] == [6]
    told = [
        [e["text"]["args"]["seat"] for e in p.get()["log"] if e["fact"] == "acted-for"]
        for p in players[:2]
    ]
    assert told == [["none"], ["none", {"type": "seat", "seat": 1}]]
    assert refusal(host.ask, "take-part", part="player") == "overseer-cannot-play"
    assert refusal(host.ask, "replace", seat=0, member=host.member) == "overseer-cannot-play"


def test_removing_one_seat_and_renaming_another_moves_nothing(server):
    host, players = server.seat(CAST + " sniper mafia", options=DAY_START)
    roles = [role(player) for player in players]
    players[5].ask("write-notes", text="P8 is hiding something")
    players[5].act("vote", 7)
    players[6].act("vote", 5)
    host.ask("dismiss", member=players[2].member)
    players[5].ask("rename", name="Fay")
    staying = [0, 1, *range(3, 9)]
    assert host.living == staying
    assert [role(players[seat]) for seat in staying] == [roles[seat] for seat in staying]
    assert ballots(players[8]) == {5: [7], 6: [5]}
    assert players[5].get()["me"]["notes"] == "P8 is hiding something"
    seated = [(m["seat"], m["name"], m["vacant"]) for m in host.get()["room"]["members"]]
    assert (seated[2], seated[5]) == ((2, "P3", True), (5, "Fay", False))
    assert {"dismissed", "removed", "renamed"} <= set(players[8].facts)


def test_a_pending_target_stays_with_its_person_when_a_lower_seat_is_removed(server):
    host, players = server.seat(CAST, options=NIGHT_START)
    players[1].act("kill", 5)
    host.ask("dismiss", member=players[2].member)
    players[5].ask("rename", name="Fay")
    server.advance(seconds_left(host))
    assert host.living == [0, 1, 3, 4, 6]


def test_a_replacement_inherits_votes_spent_power_and_history_and_the_old_page_goes_dark(server):
    host, players = server.seat("citizen bomber mafia" + " citizen" * 6, options=NIGHT_START)
    old = players[1]
    bomb = next(p for p in old.view["prompts"] if p["kind"] == "ability")["ability"]
    old.act(bomb, 8, "1")
    old.say("leave the ninth to me", "mafia")
    old.ask("write-notes", text="mine alone")
    while [prompt["kind"] for prompt in players[3].view["prompts"]] != ["ballot"]:
        host.close_step()
    for voter in players[3:6]:
        voter.act("vote", 1)
    before = old.get()
    with old.connect() as tab:
        invitation = host.ask("replace", seat=1)["invitation"]
        players[6].act("vote", 1)
        assert [frame["type"] for frame in tab.sync()] == ["goodbye"]
    assert refusal(old.ask, "say", text="hello?") == refusal(old.get) == "unknown-token"
    assert refusal(host.claim, invitation) == "name-needed"
    heir = host.claim(invitation, "Nia")
    assert refusal(host.claim, invitation, "Thief") == "unknown-invitation"
    after = heir.get()
    assert (role(heir), after["view"]["uses"][bomb]) == ("bomber", 0)
    assert ballots(heir) == {voter: [1] for voter in range(3, 7)}
    # The same lines, which go on naming whoever had the seat then.
    named = json.dumps(before["log"]).replace('"seat": 1}', '"seat": 1, "name": "P2"}')
    assert after["log"][: len(before["log"])] == json.loads(named)
    assert (heir.posts, after["me"]["notes"]) == (["leave the ninth to me"], "")
    assert {"seat-offered", "seat-taken"} <= set(players[7].facts)


def test_a_seat_can_go_to_the_waiting_list_or_to_a_bot(server):
    host, _ = server.seat(CAST, options=NIGHT_START)
    hopeful = host.invite("Wen")
    with hopeful.connect() as tab:
        host.ask("replace", seat=3, member=hopeful.member)
        tab.sync()
        assert tab.projection["view"]["seat"] == 3
        assert "role-received" in [entry["fact"] for entry in tab.projection["log"]]
    host.ask("replace", seat=1, bot=True)
    server.advance(seconds_left(host))
    assert len(host.living) == 6


def test_a_seat_moves_to_another_device_once(server):
    _, players = server.seat(CAST, options=DAY_START)
    old = players[2]
    invitation = old.ask("move-seat")["invitation"]
    assert role(old) == "doctor"
    new = old.passer_by().claim(invitation)
    assert (role(new), new.member) == ("doctor", old.member)
    assert refusal(old.get) == "unknown-token"
    assert refusal(new.claim, invitation) == "unknown-invitation"


def test_a_muted_player_cannot_post_but_can_vote(server):
    host, players = server.seat(CAST, options=DAY_START)
    host.ask("mute", member=players[4].member)
    assert refusal(players[4].say, "but") == "muted"
    players[4].say("!vote 2")
    host.ask("mute", member=players[4].member, muted=False)
    players[4].say("at last")
    assert (ballots(host), host.posts) == ({4: [1]}, ["at last"])
    assert host.facts.count("mute-changed") == 2


def test_a_reminder_reaches_only_those_who_are_awaited(server):
    host, players = server.seat(CAST, options=NIGHT_START)
    use(players[2], 0)
    host.ask("remind")
    assert [seat for seat, player in enumerate(players) if "awaited" in player.facts] == [1, 3]
    assert all("reminders-sent" in player.facts for player in players)


def test_co_hosts_run_the_desk_but_not_each_other_and_the_room_can_be_handed_over(server):
    host, players = server.seat(CAST, options=DAY_START)
    deputy = players[4]
    host.ask("appoint", member=deputy.member, rank="cohost")
    deputy.ask("pause")
    assert refusal(deputy.ask, "dismiss", member=host.member) == "chief-host-only"
    assert refusal(deputy.ask, "appoint", member=deputy.member, rank="host") == "chief-host-only"
    host.ask("appoint", member=deputy.member, rank="host")
    deputy.ask("appoint", member=host.member, rank="guest")
    assert refusal(host.ask, "resume") == "hosts-only"
    assert players[1].facts.count("appointed") == 3
    deputy.ask("leave")
    host.ask("resume")


def test_a_rewind_says_who_learned_secrets_and_restores_the_phase(own_server):
    server = own_server
    host, players = server.seat(CAST, options=DAY_START, part="overseer")
    reach(server, host, "night 1")
    night_step = host.step
    players[1].act("kill", 6)
    use(players[3], 1)
    reach(server, host, "day 2")
    players[0].say("poor P7")
    host.ask("extend", step=host.step, seconds=60)
    assert refusal(host.ask, "rewind", phase=["night", 1], learned=[]) == "more-was-learned"
    assert refusal(host.ask, "rewind", phase=["day", 9], learned=[]) == "no-such-phase"
    with players[3].connect() as tab:
        point = rewind(host, "night 1")
        tab.sync()
        assert tab.projection["log"] == players[3].get()["log"]
    assert (point["learned"], point["exact"]) == ([3], True)
    assert refusal(players[1].act, "kill", 6, step=night_step) == "stale"
    before = players[3].get()["log"]
    server.restart()
    assert players[3].get()["log"] == before
    assert players[3].facts[-2:] == ["deadline-moved", "rewound"]
    assert not {"checked", "died"} & set(players[3].facts)
    assert (host.phase, len(host.living), host.posts) == ("night 1", 7, ["poor P7"])
    assert [point["phase"] for point in host.get("/rewind-points")] == [["day", 1], ["night", 1]]
    players[1].act("kill", 5)
    reach(server, host, "day 2")
    assert (host.living, seconds_left(host)) == ([0, 1, 2, 3, 4, 6], DAY_SECONDS)


def test_a_host_who_plays_does_not_learn_from_a_rewind_who_holds_a_power(server):
    host, players = server.seat(CAST, options=NIGHT_START)
    night = host.phase
    use(players[3], 1)
    server.advance(seconds_left(host))
    point = rewind(host, night)
    assert (point["learned"], point["exact"]) == (list(range(7)), False)


def test_a_latecomer_is_dealt_the_default_role_by_day_and_is_never_rewound_away(server):
    host = server.open_room("mafia/quick")
    for name in "ABCD":
        host.invite(name)
    host.ask("start")
    late = host.invite("Late")
    assert refusal(host.ask, "admit", member=late.member) == "no-latecomers"
    host.close_until("day 1")
    host.ask("admit", member=late.member)
    assert (late.view["seat"], role(late)) == (5, "citizen")
    late.act("vote", 0)
    assert host.get("/rewind-points") == []


def test_silence_is_warned_about_twice_and_counted_only_while_one_may_speak(server):
    options = {**DAY_START, "day_seconds": 200}
    host, players = server.seat(CAST, options=options, settings={"idling": {"silent_seconds": 300}})
    quiet = players[6]

    def pass_time(seconds):
        for player in players[:6] if host.phase.startswith("day") else ():
            player.say("here")
        server.advance(seconds)
        return quiet.facts.count("idle-warning"), 6 in host.living

    assert [pass_time(s) for s in (100, 79, 1, 20)] == [(0, True), (0, True), (1, True), (1, True)]
    assert host.phase == "night 1"
    assert [pass_time(s) for s in (60, 40, 59, 1)] == [(1, True), (2, True), (2, True), (2, False)]
    assert "idle-warning" not in host.facts
    assert host.living == [0, 1, 2, 3, 4, 5]


def test_a_player_who_stays_away_is_removed_but_an_outage_does_not_count(own_server):
    settings = {"idling": {"offline_seconds": 60}}
    host, players = own_server.seat(CAST, options=DAY_START, settings=settings)
    own_server.restart(outage=100)
    tabs = [player.connect() for player in players[:6]]
    own_server.advance(59)
    assert len(host.living) == 7
    own_server.advance(1)
    assert host.living == [0, 1, 2, 3, 4, 5]
    for tab in tabs:
        tab.socket.close()
