import pytest

from duskmoot.rulesets import RULESETS, SETUPS
from tests.support.hosting import refusal
from tests.support.tables import PLAIN_DAYS

SETUP = """{name: Ours, ruleset: mafia, default: citizen, roles: {7: [mafia, doctor, detective]}}"""
HANDS = ["mafia", "doctor", "detective", *["citizen"] * 4]


@pytest.fixture
def moderator(server):
    host = server.open_room({"type": "uploaded", "text": SETUP}, "Moderator", resolver=True)
    host.ask("set-options", options={**PLAIN_DAYS, "reveal_on_exit": "role", "wills": True})
    host.ask("seat-names", text="Ann, Bo, Cy, Di, Ed, Flo, Gus")
    host.ask("deal-by-hand", hands=[{"role": role} for role in HANDS])
    return host


def post(host):
    return host.get("/forum-texts/announcement", format="markdown")["text"]


def test_a_moderator_enters_the_day_and_the_night_and_copies_out_the_morning(server, moderator):
    host = moderator
    server.advance(30 * 86_400)
    host.ask("end-day", step=host.step, seat=6)
    assert host.phase == "night 1"
    assert "- The vote falls on Gus." in post(host)
    asked = {s["seat"]: s["prompts"][0]["ability"] for s in host.get("/seats") if s["prompts"]}
    assert list(asked) == [0, 1, 2]
    for seat, target in ((0, 3), (1, 4), (2, 0)):
        host.act(asked[seat], target, seat=seat)
    host.ask("write-will", seat=3, text="It was Ann")
    server.advance(30 * 86_400)
    assert host.phase == "night 1"
    host.ask("proceed", step=host.step)

    lines = post(host).splitlines()
    assert lines[0] == "**Day 2**"
    assert lines[2].startswith("- Di ")
    assert lines[3:] == [
        "- Di’s last will: It was Ann",
        "- Still in the game (5): Ann, Bo, Cy, Ed, and Flo",
    ]
    (result,) = [m for m in host.get("/private-messages") if m["phase"]]
    assert (result["seat"], "Ann" in result["text"]) == (2, True)
    host.ask("end-day", step=host.step, seat=0)
    assert post(host).startswith("**Day 2**\n\n- The vote falls on Ann.")
    assert host.view["result"]["sides"] == ["citizens"]


def test_a_player_with_a_link_sends_their_own_action_and_learns_of_no_other(moderator):
    host = moderator
    with host.passer_by().connect() as tab:
        doctor = host.claim(host.ask("invite-player", seat=1)["invitation"])
        with doctor.connect():
            assert tab.sync() == []
    assert doctor.get()["room"]["members"][1]["name"] == "Bo"
    assert refusal(doctor.act, "vote", 0) == "vote-in-the-thread"
    host.ask("end-day", step=host.step, seat=None)
    assert doctor.get()["final_counts"] == []
    with doctor.connect() as tab:
        host.act("kill", 3, seat=0)
        assert tab.sync() == []
    doctor.act(doctor.view["prompts"][0]["ability"], 3)
    assert host.get("/seats")[1]["prompts"][0]["chosen"] == [3]
    host.ask("proceed", step=host.step)
    assert len(host.living) == 7

    host.ask("replace", seat=1, name="Nadia")
    assert refusal(doctor.get) == "unknown-token"
    assert "Seat 2: Nadia, formerly Bo" in host.get("/forum-texts/rules")["text"]


def test_a_result_that_the_rules_do_not_allow_is_refused_and_changes_nothing(moderator):
    host = moderator
    host.ask("end-day", step=(first := host.step), seat=6)
    assert refusal(host.ask, "end-day", step=first, seat=5) == "stale"
    assert refusal(host.ask, "end-day", step=host.step, seat=5) == "not-day"
    host.ask("proceed", step=host.step)
    before = host.get()
    assert refusal(host.ask, "end-day", step=host.step, seat=6) == "cannot-be-voted-out"
    assert refusal(host.ask, "end-day", step=host.step, seat=7) == "no-such-seat"
    assert host.get() == before


def test_an_ordinary_game_takes_none_of_these(server):
    host, _ = server.seat("mafia citizen citizen citizen", part="overseer")
    assert refusal(host.ask, "end-day", step=host.step, seat=0) == "not-a-resolver"
    assert refusal(host.ask, "invite-player", seat=0) == "not-a-resolver"


@pytest.mark.parametrize("ruleset", [name for name in RULESETS if SETUPS.built_ins(name)])
def test_every_ruleset_takes_a_days_result(server, ruleset):
    setup = SETUPS.standard(ruleset)
    host = server.open_room(setup.id, resolver=True)
    players = max(setup.min_players, min(9, setup.max_players))
    host.ask("seat-names", text=", ".join(f"P{seat}" for seat in range(players)))
    host.ask("start")
    while not (host.phase.startswith("day") and host.phase != "day 0"):
        host.ask("proceed", step=host.step)
    chosen = host.living[-1]
    host.ask("end-day", step=host.step, seat=chosen)
    (verdict,) = [line for line in host.get()["log"] if line["fact"] == "condemned"]
    assert verdict["text"]["args"]["seat"]["seat"] == chosen
