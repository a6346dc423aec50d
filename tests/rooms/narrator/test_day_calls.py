"""A power that is used in secret by day needs closed eyes as much as one used at night."""

import pytest

from duskmoot.engine.messages.phases import Phase
from duskmoot.protocol.narration import Onward
from tests.rooms.narrator.test_calls import evening

DAY = Phase("day", 1)
PLAIN = "villager villager villager villager"


def test_the_day_opens_with_a_call_for_each_secret_power_and_then_goes_on():
    table = evening("werewolf", f"wolf investigator doctor gunner {PLAIN}")
    table.calls()
    table.tap(Onward())
    said = [table.speaker.say(line) for line in table.cue.say]
    assert said[0] == "Everybody, open your eyes."
    assert (table.cue.eyes_closed, table.cue.awake, table.cue.motions) == (False, (), ())
    table.tap(Onward())
    said = [table.speaker.say(line) for line in table.cue.say]
    assert said == ["Everybody, close your eyes.", "investigator, open your eyes."]
    assert [prompt.ability for prompt in table.cue.openings[0].prompts] == ["investigate"]
    table.choose(0, 4)
    assert [secret.seats for secret in table.cue.secrets] == [(1,)]
    assert table.calls() == ["investigator", "doctor"]
    table.tap(Onward())
    assert (table.game.phase, table.cue.eyes_closed) == (DAY, False)
    assert table.cue.motions


@pytest.mark.parametrize(
    ("ruleset", "cast", "called"),
    [
        ("werewolf", f"wolf detective priest {PLAIN}", ["detective", "priest"]),
        ("nightmare", "warlock seer townsman townsman townsman", ["Warlock"]),
        ("masquerade", "assassin phantom vip crewmember crewmember crewmember", ["Phantom"]),
        (
            "witchhunt",
            "leeroy/witch gambler judge priest hunter oracle nurse",
            ["Judge", "Gambler"],
        ),
        ("mafia", "mafia cowboy mayor citizen citizen citizen", []),
    ],
)
def test_only_powers_that_the_table_would_not_see_anyway_are_called(ruleset, cast, called):
    table, titles = evening(ruleset, cast, DAY), []
    while table.game.phase == DAY:
        titles += table.calls()
        table.tap(Onward())
    assert titles == called


def test_a_power_of_the_first_day_is_called_on_that_day_alone():
    table = evening("witchhunt", "leeroy/witch gambler judge priest hunter oracle nurse", DAY)
    while not (table.game.phase == Phase("day", 2) and table.cue.motions):
        table.tap(Onward())
    assert table.heard.count("Gambler, open your eyes.") == 1


def test_the_wolves_are_not_called_by_the_name_of_their_channel():
    table = evening("werewolf", f"wolf {PLAIN}")
    table.calls()
    assert "Wolves, and all who run with them, open your eyes." in table.heard
