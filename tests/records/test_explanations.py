import pytest

from duskmoot.engine.messages.commands import Act
from duskmoot.engine.messages.facts import Died, Failed, Killed, Survived
from duskmoot.records import explain
from duskmoot.rulesets import RULESETS
from duskmoot.scripts import parse_scripts, play_script
from duskmoot.wording import Speaker, common_catalogue
from tests.support.records import played, tables
from tests.support.toy import play, toy_game

EXTRA = """
roles:
  fumbler: {side: town, abilities: [{name: fumble, chance: 0, effects: [block]}]}
  medic: {side: town, abilities: [{name: bandage, effects: [{do: protect, against: [poison]}]}]}
  sergeant: {side: town, abilities: [{name: arrest, priority: 1, effects: [block]}]}
  lure: {side: town, abilities: [{name: lure, effects: [redirect]}]}
  cupid: {side: town, abilities: [{name: bind, effects: [{do: link, name: love, then: [attack]}]}]}
  picky:
    side: town
    abilities:
      - {name: pick, effects: [{do: attack, if: alive and side:gang and role:plain}]}
      - {name: brood, effects: [{do: attack, if: not actor(side:town or role:plain)}]}
      - {name: wait, effects: [{do: attack, if: 2 * count(not (self or dead)) <= number}]}
      - {name: call, inputs: [], effects: [{do: attack, to: role:medic}]}
      - {name: peek, effects: [identify, {do: attack, to: self, chance: 1}]}
  stoic: {side: town, passives: [{is: shield, then: [{do: grant, to: self, trait: voteless}]}]}
contested: [block]
"""
A, B, C, D, E = range(5)


def explained(roles, *commands):
    game = play(toy_game(*roles.split(), extra=EXTRA), *commands)
    speaker = Speaker(common_catalogue, "ABCDEFGHIJ")
    [night] = explain(game.events, game.rules.charter)
    return [speaker.say(explanation.text) for explanation in night.explanations]


def test_a_failed_attack_names_the_protection_and_the_block_that_missed_its_roll():
    orders = Act(A, "hunt", (C,)), Act(B, "guard", (C,)), Act(D, "fumble", (B,))
    assert explained("hunter guard plain fumbler", *orders) == [
        "A’s hunt on C failed: B protected C with guard; D’s fumble on B failed its 0% roll."
    ]


def test_a_death_says_why_the_protection_never_came():
    orders = Act(A, "hunt", (C,)), Act(B, "guard", (C,)), Act(D, "jail", (B,))
    assert explained("hunter guard plain jailer", *orders) == [
        "C fell to an attack: A used hunt on C; B’s guard on C failed: D blocked B with jail."
    ]


def test_a_death_says_that_a_protection_was_of_the_wrong_kind():
    assert explained("hunter medic plain", Act(A, "hunt", (C,)), Act(B, "bandage", (C,))) == [
        "C fell to an attack: A used hunt on C; B’s bandage on C was not enough against an attack."
    ]


def test_a_kill_that_waits_for_dawn_is_told_with_the_nights_protections():
    [script] = parse_scripts("""
        ruleset: hollow
        start: night 1
        define:
          roles:
            medic:
              side: village
              categories: [Human]
              abilities: [{name: bandage, effects: [{do: protect, against: [vote]}]}]
        seats: {A: werewolf, B: medic}
        extras: {villager: 4}
        steps: [[A, kill, C], [B, use, C], until: day 1]
    """)
    game = play_script(script).run.game
    [death] = explain(game.events, game.rules.charter)[-1].explanations
    assert "B’s bandage on C was not enough" in Speaker(common_catalogue, "ABCDEF").say(death.text)


def test_a_chain_runs_through_a_block_of_a_block():
    orders = Act(A, "hunt", (E,)), Act(B, "jail", (A,)), Act(C, "arrest", (B,))
    [death] = explained("hunter jailer sergeant", *orders)
    assert death.startswith("E fell to an attack: A used hunt on E; B’s jail on A failed: ")
    assert "arrest" in death


def test_a_redirected_attack_says_where_it_was_aimed():
    assert explained("hunter lure", Act(A, "hunt", (C,)), Act(B, "lure", (A,))) == [
        "B fell to an attack: A used hunt on B; "
        "A’s hunt on C landed on B instead: B diverted it with lure."
    ]


def test_a_death_that_follows_from_a_link_goes_back_to_the_link():
    _, second = explained("hunter cupid", Act(A, "hunt", (B,)), Act(B, "bind", (C,)))
    assert second.startswith("C fell to an attack: B’s love took effect; ")
    assert second.endswith("B used bind on C.")


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        (Act(A, "pick", (B,)), "B was not on the side of gang"),
        (Act(A, "brood", (B,)), "A was on the side of town or A had the role plain"),
        (
            Act(A, "wait", (B,)),
            "the condition “2 * count(not (self or dead)) <= number” did not hold",
        ),
        (Act(A, "call"), "there was no living player who had the role medic"),
    ],
)
def test_an_action_with_no_effect_names_the_condition_that_failed(order, reason):
    [said] = explained("picky plain", order)
    assert said.endswith(f" had no effect: {reason}.")


def test_an_action_has_not_failed_when_only_a_further_effect_missed():
    assert explained("picky plain", Act(A, "peek", (B,))) == [
        "A’s peek on B had a 1% chance of a further effect, which did not come about."
    ]


def test_the_price_of_a_shield_is_told_in_plain_words():
    assert "B lost their vote: a protection had stopped a kill, at this price." in explained(
        "hunter stoic", Act(A, "hunt", (B,))
    )


def test_a_second_attack_on_one_player_is_not_a_second_death():
    assert explained("hunter hunter", Act(A, "hunt", (C,)), Act(B, "hunt", (C,))) == [
        "C fell to an attack: A used hunt on C.",
        "C would also have fallen to an attack: B used hunt on C.",
    ]


def test_checks_and_idle_protections_and_blocks_are_not_explained():
    orders = Act(A, "see", (D,)), Act(B, "guard", (D,)), Act(C, "jail", (D,))
    game = play(toy_game("seer", "guard", "jailer"), *orders)
    assert explain(game.events, game.rules.charter) == []


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_death_and_every_failed_action_of_random_games_is_explained(ruleset):
    setbacks = 0
    for setup, players, seed in tables(ruleset, 20):
        game, _, _ = played(setup, players, seed)
        speaker = setup.ruleset.speaker([f"P{n}" for n in range(players)], game.rules.charter)
        said = {
            at: speaker.say(explanation.text)
            for phase in explain(game.events, game.rules.charter)
            for explanation in phase.explanations
            for at in explanation.events
        }
        killed = set()
        for at, event in enumerate(game.events):
            fact, where = event.fact, f"{setup.id}, seed {seed}: {event.fact}"
            if isinstance(fact, Killed | Survived | Failed):
                subject = fact.deed.actor if isinstance(fact, Failed) else fact.seat
                by_team = isinstance(fact, Failed) and fact.deed.team
                assert by_team or f"P{subject}" in said[at], where
                assert "the rules say so" not in said[at], where
                setbacks += not isinstance(fact, Killed)
            if isinstance(fact, Killed):
                killed.add(fact.seat)
            elif isinstance(fact, Died):
                assert fact.seat in killed, where
        assert not speaker.missing
    # Nothing in Sport protects or hinders: a miss is a team that did not agree.
    assert setbacks or ruleset == "sport", "no action failed, so these games show nothing"
