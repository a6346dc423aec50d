import json

import pytest
from msgspec.structs import replace

from duskmoot.engine.game import Game
from duskmoot.engine.model.state import Deal, Hand
from duskmoot.rooms.live import updates
from duskmoot.rulesets import RULESETS, SETUPS
from tests.support.frames import assert_same_frames
from tests.support.hosting import refusal
from tests.support.secrecy import swapped, told
from tests.support.tables import NIGHT_START, PLAIN_DAYS, use


def deal(cast, possible=None):
    return Deal(tuple(map(Hand, cast.split())), possible and tuple(possible.split()))


def test_who_the_mafia_is_shows_in_no_frame_page_or_refusal(server):
    cast = deal("citizen citizen mafia citizen doctor detective citizen mafia")
    frames = assert_same_frames(
        server, "mafia", cast, swapped(cast, 2, 3), [0, 4, "public"], options=PLAIN_DAYS
    )
    facts = {entry["fact"] for frame in frames for entry in frame.get("log", ())}
    assert {"role-received", "chose", "voted", "phase-began"} <= facts
    assert any("votes" in change["path"] for f in frames for change in f.get("changes", ()))


@pytest.mark.parametrize("whispers", ["silent", "announced"])
def test_no_option_of_the_table_shows_who_the_mafia_is(server, whispers):
    flags = dict.fromkeys(("wills", "anonymous", "lock_votes", "role_messages"), True)
    options = {"whispers": whispers, "post_cap": 1, **flags}
    cast = deal("townie townie goon townie cop goon")
    frames = assert_same_frames(
        server, "forum", cast, swapped(cast, 2, 3), [0, "public"], options=options, phases=2
    )
    facts = {entry["fact"] for frame in frames for entry in frame.get("log", ())}
    assert "votes-locked" in facts
    assert ("whispered" in facts) == (whispers == "announced")
    assert any(post["to"] is not None for frame in frames for post in frame.get("posts", ()))


def test_the_comparison_notices_a_leak(server, monkeypatch):
    honest = updates.Projector.project

    def leaky(self, member):
        self.online = (len(self.room.game.state.seats[2].role),)
        return honest(self, member)

    monkeypatch.setattr(updates.Projector, "project", leaky)
    cast = deal("citizen citizen mafia citizen citizen")
    with pytest.raises(AssertionError):
        assert_same_frames(server, "mafia", cast, swapped(cast, 2, 3), [0], options=PLAIN_DAYS)


def test_the_comparison_notices_a_leak_in_nothing_but_the_size_of_the_changes(server, monkeypatch):
    honest = updates.Projector.update

    def leaky(self, before, after, as_changes):
        if (
            as_changes
            and after.view != before.view
            and self.room.game.state.seats[2].role == "mafia"
        ):
            before = replace(before, view=None)
        return honest(self, before, after, as_changes)

    monkeypatch.setattr(updates.Projector, "update", leaky)
    cast = deal("citizen citizen mafia citizen citizen")
    with pytest.raises(AssertionError):
        assert_same_frames(server, "mafia", cast, swapped(cast, 2, 3), [0], options=PLAIN_DAYS)


@pytest.mark.parametrize("ruleset", [name for name in RULESETS if SETUPS.built_ins(name)])
def test_every_ruleset_hides_which_of_two_seats_is_the_enemy(server, ruleset):
    setup = SETUPS.standard(ruleset)
    cast, charter = setup.deal(max(setup.min_players, 7), 1), setup.rules().charter
    sides = [charter.assignments.get(h.assignment, charter.roles[h.role].side) for h in cast.hands]
    enemy = next(seat for seat, side in enumerate(sides) if charter.sides[side].hostile)
    friend = next(seat for seat, side in enumerate(sides) if not charter.sides[side].hostile)
    twin = swapped(cast, enemy, friend)
    options = {**setup.options, **(PLAIN_DAYS if ruleset == "mafia" else {})}
    # Some roles rightly learn something of the two at the start.
    games = [Game.start(setup.rules(options), hands, "seed") for hands in (cast, twin)]
    unaware = [
        seat
        for seat, side in enumerate(sides)
        if side == sides[friend] and told(games[0].history(seat)) == told(games[1].history(seat))
    ]
    viewers = [unaware[-1], "public"]
    assert assert_same_frames(server, ruleset, cast, twin, viewers, options=options, phases=2)


def test_in_a_closed_setup_timers_and_steps_do_not_show_whether_a_role_was_dealt(server):
    possible = "mafia citizen sniper commander mayor"
    with_them = deal("citizen mafia sniper commander mayor citizen citizen", possible)
    without = deal("citizen mafia citizen citizen citizen citizen citizen", possible)
    assert_same_frames(server, "mafia", with_them, without, [0, "public"], options=PLAIN_DAYS)


def test_a_member_whom_the_mafia_does_not_know_looks_like_a_citizen_to_them(server):
    team = RULESETS["mafia"].definitions.plain()["groups"]["mafia"] | {"members": "role:mafia"}
    extra = {"roles": {"mole": {"side": "mafia"}}, "groups": {"mafia": team}}
    sights = []
    for cast in ("mafia mole citizen", "mafia citizen mole"):
        _, (killer, *_) = server.seat(cast + " citizen" * 4, options=NIGHT_START, extra=extra)
        killer.act("kill", 1)
        sights.append((killer.view, killer.get()["log"], refusal(killer.act, "kill", 0)))
    assert sights[0] == sights[1]
    assert sights[0][0]["prompts"][0]["fields"][0]["choices"] == [1, 2, 3, 4, 5, 6]


def test_a_night_choice_sends_outsiders_no_frame_and_is_in_no_vote_count(server):
    cast = "citizen mafia citizen citizen doctor citizen"
    citizen, players = server.seat(cast, options=NIGHT_START)
    with citizen.connect() as tab, citizen.passer_by().connect() as spectator:
        tab.sync()
        players[1].act("kill", 2)
        players[1].say("it is done", "mafia")
        use(players[4], 2)
        assert (tab.sync(), spectator.sync()) == ([], [])
        counts = [citizen.get("/votes")]
        server.advance(60)
        counts += [citizen.get("/votes"), *(f["view"] for f in tab.sync() if "view" in f)]
    citizen.say("good morning")
    counts.append(citizen.get("/votes", post=1))
    assert all(poll["name"] == "vote" and not poll["votes"] for c in counts for poll in c["polls"])
    assert counts[-1]["polls"]


def test_a_hidden_post_or_channel_is_refused_like_one_that_does_not_exist(server):
    citizen, players = server.seat("citizen mafia citizen citizen citizen", options=NIGHT_START)
    players[1].say("psst", "mafia")
    (post,) = players[1].get()["posts"]
    assert post["number"] is None
    for name in (post["id"], "p000000000000"):
        assert refusal(citizen.get, "/posts", around=name) == "no-such-post"
        assert refusal(citizen.ask, "mark-read", post=name) == "no-such-post"
    for name in ("mafia", "nonsense"):
        assert refusal(citizen.get, "/posts", channel=name) == "no-such-channel"
        assert refusal(citizen.say, "hello", name) == "cannot-speak"


def test_a_secret_setup_is_named_only_at_the_end(server):
    host = server.open_room({"type": "surprise", "ruleset": "mafia", "secret": True})
    host.ask("add-bots", count=9, bot="random")
    before = host.get()["room"], host.get("/scenario")
    host.ask("start")
    host.ask("pause")
    during = host.get()
    assert during["room"]["setup"] is None
    assert during["room"]["options"] == before[0]["options"]
    assert host.get("/scenario") == before[1]
    assert during["view"]["cast_is_secret"]
    assert refusal(host.get, "/setup.yaml") == "setup-not-chosen"
    for bot in during["room"]["members"][1:]:
        host.ask("dismiss", member=bot["id"])
    while host.get()["room"]["stage"] == "playing":
        host.close_step()
    assert host.get()["room"]["setup"]["id"].startswith("mafia/")
    assert "ruleset: mafia" in host.get("/setup.yaml")


def test_tokens_and_invitations_are_stored_only_as_digests(server):
    host = server.open_room()
    invitation = host.ask("move-seat")["invitation"]
    stored = b"".join(server.run(server.manager.store.load(host.code)).documents.values()).decode()
    assert '"Host"' in stored
    for secret in (host.token, invitation):
        assert secret not in stored + json.dumps(host.get())
