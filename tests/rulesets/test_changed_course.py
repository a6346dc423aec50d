"""A setup changes one step, or one rule, of each ruleset that also has Python."""

import pytest

from duskmoot.documents import parse
from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Act, Deadline
from duskmoot.engine.messages.facts import Condemned, Died, Voted
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.model.state import Deal, Hand
from duskmoot.rulesets import RULESETS

WITCH = 0
KILLERS = (7, 8)
TABLES = {
    "trial": ("mafia", {}, "citizen", "mafia", "mafia"),
    "plurality": ("mafia", {"day": "plurality"}, "citizen", "mafia", "mafia"),
    "werewolf": ("werewolf", {}, "villager", "wolf", "wolfchat"),
    "witchhunt": ("witchhunt", {}, "plain", Hand("plain", assignment="witch"), "coven"),
    "nightmare": ("nightmare", {}, "plain", "raider", "raiders"),
    "masquerade": ("masquerade", {}, "plain", "raider", "traitors"),
}
OWN = {
    "witchhunt": "roles: {plain: {side: village, categories: [Hybrid]}}",
    "masquerade": "roles: {plain: {side: crew}, raider: {side: traitor, categories: [Operative]}}",
    "nightmare": """
        roles: {plain: {side: townsfolk}, raider: {side: warlocks}}
        groups:
          raiders:
            members: role:raider
            abilities: [{name: kill, team: raiders, effects: [attack]}]""",
}

pytestmark = pytest.mark.parametrize("table", TABLES)


def start(table, define, kind="day"):
    """Seat 0 has the role `hag` if the definitions give one. `PLAIN` and `TEAM` are filled in."""
    ruleset, options, plain, killer, team = TABLES[table]
    extra = parse(OWN.get(ruleset, "{}")).plain()
    for section, new in parse(define.replace("PLAIN", plain).replace("TEAM", team)).plain().items():
        old = extra.get(section, {})
        extra[section] = old | {k: old[k] | v if k in old else v for k, v in new.items()}
    first = "hag" if "hag" in extra.get("roles", ()) else plain
    hands = (Hand(h) if isinstance(h, str) else h for h in (first, *[plain] * 6, killer, killer))
    rules = RULESETS[ruleset].rules(options, extra)
    return Game.start(rules, Deal(tuple(hands)), 0, phase=Phase(kind, 1))


def reach(game, seat, ability):
    phase = game.phase
    while ability not in [prompt.ability for prompt in game.prompts(seat)]:
        game.apply(Deadline())
        assert game.phase == phase, f"{phase} had no `{ability}`"


def cast(game, ballot, votes):
    reach(game, next(iter(votes)), ballot)
    step = game.step
    for voter, target in votes.items():
        if game.step == step:
            game.apply(Act(voter, ballot, (target,)))
    if game.step == step:
        game.apply(Deadline())


def indict(game):
    """A trial needs defendants before its deciding vote."""
    if game.rules.charter.options.get("day") == "trial":
        cast(game, "vote", {2: 1, 3: 1, 4: 1, 5: 1, 0: 2, 6: 2, 7: 2, 8: 2})


def finish(game, phase):
    while game.phase == phase:
        game.apply(Deadline())


def facts(game, kind):
    return [event.fact for event in game.events if isinstance(event.fact, kind)]


def dead_by_morning(game):
    finish(game, Phase("night", 1))
    return [died.seat for died in facts(game, Died)]


@pytest.mark.parametrize(("runoff", "out"), [({3: 1, 4: 1, 5: 2}, [1]), ({3: 1, 5: 2}, [])])
def test_a_tie_goes_to_a_runoff_and_then_to_nobody(table, runoff, out):
    game = start(table, "phases: {day: {change: {vote: {tie: [runoff, nobody]}}}}")
    indict(game)
    cast(game, "vote", {3: 1, 4: 1, 5: 2, 6: 2})
    cast(game, "runoff", runoff)
    finish(game, Phase("day", 1))
    assert [fact.seat for fact in facts(game, Condemned)] == out
    assert [fact.seat for fact in facts(game, Died)] == out


def test_an_election_before_the_vote_gives_its_winner_a_heavier_ballot(table):
    game = start(
        table,
        """
        phases:
          day:
            before:
              vote:
                - {step: poll, name: mayor, intent: help}
                - step: apply
                  to: chosen:mayor
                  effects: [{do: grant, trait: {is: office, weight: 5}}]
        """,
    )
    indict(game)
    cast(game, "elect", {4: 3})
    cast(game, "vote", {4: 2, 5: 2, 3: 1})
    finish(game, Phase("day", 1))
    assert [fact.seat for fact in facts(game, Condemned)] == [1]


def test_a_witch_is_offered_the_victim_and_saves_them(table):
    game = start(
        table,
        """
        phases:
          night: {after: {actions: {step: actions, name: witch, window: witch, fixed_time: true}}}
        roles:
          hag:
            like: PLAIN
            abilities: [{name: heal, when: witch, inputs: [{seats: attacked}], effects: [protect]}]
        """,
        "night",
    )
    cast(game, "kill", dict.fromkeys(KILLERS, 3))
    assert [prompt.fields[0].choices for prompt in game.prompts(WITCH)] == [(3,)]
    unsaved = game.copy()
    game.apply(Act(WITCH, "heal", (3,)))
    assert (dead_by_morning(game), dead_by_morning(unsaved)) == ([], [3])


@pytest.mark.parametrize(("votes", "dead"), [({7: 3, 8: 3}, [3]), ({7: 3, 8: 4}, []), ({7: 3}, [])])
def test_a_team_must_be_unanimous(table, votes, dead):
    game = start(table, "groups: {TEAM: {decides: unanimous}}", "night")
    cast(game, "kill", votes)
    assert dead_by_morning(game) == dead


@pytest.mark.parametrize("shows", [[], ["side"], ["role", "side"]])
def test_a_death_shows_what_the_setup_says(table, shows):
    game = start(table, f"death: {{shows: {shows}}}", "night")
    cast(game, "kill", dict.fromkeys(KILLERS, 3))
    dead_by_morning(game)
    victim = game.state.seats[3]
    assert facts(game, Died) == [Died(3, **{aspect: getattr(victim, aspect) for aspect in shows})]


def test_a_named_condition_serves_a_step(table):
    game = start(
        table,
        """
        conditions: {early days: number < 3}
        phases: {day: {before: {vote: {step: poll, intent: other, name: toast, if: early days}}}}
        """,
    )
    indict(game)
    reach(game, 0, "pick")
    assert game.view(0).step.name == "poll-pick"


def test_a_setups_category_is_not_taken_for_a_named_condition(table):
    game = start(
        table,
        """
        conditions: {elder: not anyone}
        categories: {Elder: {}}
        roles: {hag: {like: PLAIN, add: {categories: [Elder]}}}
        """,
    )
    assert [game.holds("Elder", seat) for seat in (WITCH, 1)] == [True, False]


def voting(table, fields):
    game = start(table, f"phases: {{day: {{change: {{vote: {{{fields}}}}}}}}}")
    indict(game)
    reach(game, 3, "vote")
    return game


FOUR_TO_TWO = {3: 1, 4: 1, 5: 1, 6: 1, 7: 2, 8: 2}


@pytest.mark.parametrize(
    ("fields", "out"),
    [
        ("needs: 4", [1]),
        ("needs: 5", []),
        ("needs: 5, settles_for_most: true", [1]),
        ("closes_at: deadline", [1]),
        ("closes_at: deadline, needs: 2, picks: all", [1, 2]),
    ],
)
def test_the_vote_is_counted_as_the_setup_says(table, fields, out):
    game = voting(table, fields)
    cast(game, "vote", FOUR_TO_TWO)
    finish(game, Phase("day", 1))
    assert [fact.seat for fact in facts(game, Condemned)] == out


@pytest.mark.parametrize(
    ("fields", "ballots"),
    [("closes_at: majority", 5), ("closes_at: majority, needs: 2", 2), ("closes_at: all-voted", 9)],
)
def test_the_vote_closes_when_the_setup_says(table, fields, ballots):
    game = voting(table, fields + ", minimum: 0")
    step = game.step
    for voter in (3, 4, 5, 6, 7, 8, 0, 2, 1)[:ballots]:
        assert game.step == step
        assert not game.timer().ready
        game.apply(Act(voter, "vote", (2 if voter == 1 else 1,)))
    assert game.step != step or game.timer().ready


def test_sealed_ballots_are_shown_once_a_majority_has_closed_the_vote(table):
    game = voting(table, "ballots: sealed, closes_at: majority")
    since = len(game.history("public"))

    def shown():
        return [e.fact for e in game.history("public")[since:] if isinstance(e.fact, Voted)]

    for voter in (3, 4, 5, 6, 7):
        assert not shown()
        game.apply(Act(voter, "vote", (1,)))
    finish(game, Phase("day", 1))
    assert len(shown()) == 5


def test_steps_come_between_a_majority_and_its_verdict(table):
    game = voting(table, "closes_at: majority, before_count: {step: talk, title: hush}")
    cast(game, "vote", dict.fromkeys((3, 4, 5, 6, 7), 1))
    assert (game.view(0).step.name, facts(game, Condemned)) == ("hush", [])
    finish(game, Phase("day", 1))
    assert [fact.seat for fact in facts(game, Condemned)] == [1]


def test_a_ballot_names_as_many_as_the_setup_says(table):
    game = voting(table, "most: 2, ballots: sealed, closes_at: deadline, needs: 1, picks: all")
    game.apply(Act(3, "vote", (1, 2)))
    finish(game, Phase("day", 1))
    assert [fact.seat for fact in facts(game, Condemned)] == [1, 2]


def test_a_vote_with_another_rule_loses_the_title_that_told_of_the_old_one(table):
    game = voting(table, "needs: 4")
    assert game.view(3).step.name == "poll-vote"
