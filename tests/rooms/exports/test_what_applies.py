"""What is copied to a forum says all that holds, and nothing that does not."""

import pytest

from duskmoot.engine.model import conditions
from duskmoot.rulesets import RULESETS
from tests.rooms.exports.test_rules_post import rules_post
from tests.support.tables import CAST, DAY_START

HOUR = 3_600_000
OF_A_TRIAL = ("Introductions", "Votes needed in a trial", "Final vote", "Challenges")


def test_the_rules_name_the_scenario_and_only_the_options_that_matter(server):
    post = rules_post(server, "mafia/quick", 7)
    for words in ("Scenario: Quick.", "The game starts with: A night", "The Doctor’s self-saves"):
        assert words in post
    for words in (*OF_A_TRIAL, "Sniper", "bomb", "Mayor", "Big Lie", "A defense"):
        assert words not in post
    post = rules_post(server, "mafia/standard", 10)
    assert all(words in post for words in OF_A_TRIAL)
    assert "The game starts with" not in post


def test_a_setups_own_role_keeps_the_options_of_the_role_that_it_is_like():
    mafia = RULESETS["mafia"]
    charter = mafia.rules(extra={"roles": {"archer": {"like": "sniper"}}}).charter
    assert "sniper_bullets" in mafia.unused_options(charter, ["mafia", "citizen"])
    assert "sniper_bullets" not in mafia.unused_options(charter, ["mafia", "archer"])


def atoms(condition):
    if isinstance(condition, conditions.Atom):
        return [condition]
    return [
        a for part in getattr(condition, "parts", None) or [condition.inner] for a in atoms(part)
    ]


@pytest.mark.parametrize("name", list(RULESETS))
def test_an_option_depends_only_on_roles_and_values_that_exist(name):
    ruleset = RULESETS[name]
    written = ruleset.definitions.find("options").plain().values()
    for atom in (a for o in written if "if" in o for a in atoms(conditions.parse(o["if"]))):
        if atom.key == "role":
            assert atom.name in ruleset.rules().charter.roles
        elif atom.key:
            assert atom.name in ruleset.options[atom.key].choices
        else:
            # A flag, or a number that is off at 0.
            option = ruleset.options[atom.name]
            assert (option.default in (True, False), option.choices) == (True, ())


def test_the_announcement_after_a_lynch_tells_of_it(server):
    host, players = server.seat(CAST, options=DAY_START)
    host.act("vote", 4)
    host.close_until("night 1")
    text = host.get("/forum-texts/announcement")["text"]
    assert text.index("Day 1") < text.index("P5 is out") < text.index("Night 1")
    host.ask("pause")
    server.advance(3600)
    host.ask("resume")
    host.close_until("day 2")
    assert "P5 is out" not in players[1].get("/forum-texts/announcement")["text"]


def test_the_announcement_tells_of_a_lynch_where_no_night_follows(server):
    host = server.open_room("mafia/nightless")
    for number in range(2, 9):
        host.invite(f"P{number}")
    host.ask("set-options", options={"day": "plurality"})
    host.ask("start")
    host.act("vote", 4)
    host.close_step()
    server.advance(1)
    assert host.phase == "day 2"
    assert "P5 is out" in host.get("/forum-texts/announcement")["text"]


def test_a_date_named_in_a_pause_is_shown_at_once_and_logged_to_the_minute(server):
    host, players = server.seat(CAST, options=DAY_START)
    date = host.get()["countdown"]["ends_at"] + 45 * HOUR + HOUR // 2
    host.ask("pause")
    assert players[1].get()["countdown"]["date"] is None
    host.ask("extend", step=host.step, until=date)
    seen = players[1].get()
    assert seen["countdown"]["date"] == date
    args = seen["log"][-1]["text"]["args"]
    assert (args["amount"], args["unit"], args["minutes"]) == (45, "hour-minute", 30)
    assert "Deadline" in host.get("/forum-texts/announcement")["text"]
