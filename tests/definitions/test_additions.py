import json
import random

import pytest

from duskmoot.definitions import FaultyCharterError
from duskmoot.definitions.reference import role_card
from duskmoot.documents import parse
from duskmoot.engine.base.errors import RunawayError
from duskmoot.engine.base.tagged import decode, encode
from duskmoot.engine.game import Game
from duskmoot.engine.model.definitions import Charter
from duskmoot.engine.model.state import Hand
from duskmoot.rulesets import RULESETS, SETUPS
from duskmoot.scripts import parse_scripts, play_script
from tests.support.random_play import bot_commands, deal_of, play_randomly
from tests.support.wording import say_everything

MASQUERADE = RULESETS["masquerade"]


def rules_with(text):
    return MASQUERADE.rules(extra=parse(text, "own.yaml"))


def faults(text):
    with pytest.raises(FaultyCharterError) as caught:
        rules_with(text)
    assert {fault.file for fault in caught.value.faults} == {"own.yaml"}
    return [(fault.line, fault.message) for fault in caught.value.faults]


def test_a_derived_role_keeps_what_it_does_not_replace_add_to_or_change():
    roles = rules_with("""
roles:
  Sharpshooter:
    like: Mercenary
    icon: target
    change: {Shoot: {uses: 3}}
    add: {passives: [{is: shield, charges: 1}], categories: oracle}
""").charter.roles
    new, old = roles["Sharpshooter"], roles["mercenary"]
    assert (new.side, new.icon, new.categories) == ("crew", "target", ("Armed", "Oracle"))
    assert (new.abilities[0].uses, old.abilities[0].uses) == (3, 1)
    assert new.abilities[0].effects == old.abilities[0].effects
    assert [passive.charges for passive in new.passives] == [1]


def test_a_role_like_itself_changes_the_rulesets_own():
    roles = rules_with("roles: {Arms Dealer: {like: arms-dealer, weight: 5}}").charter.roles
    assert roles["arms-dealer"].weight == 5
    assert roles["arms-dealer"].abilities
    assert MASQUERADE.rules().charter.roles["arms-dealer"].weight == 0.75


def test_cards_show_the_given_words_or_the_models_and_all_is_stored_with_the_charter():
    rules = rules_with("""
roles:
  nurse: {like: medic, name: Night Nurse}
  Brute: {like: medic, abilities: []}
  Spy: {side: Traitor, about: You lurk.}
""")
    say = MASQUERADE.speaker(charter=decode(encode(rules.charter), Charter)).say
    nurse, brute, spy, medic = (role_card(rules, r) for r in ("nurse", "Brute", "Spy", "medic"))
    assert (say(nurse.name), say(nurse.about)) == ("Night Nurse", say(medic.about))
    assert (say(brute.name), say(brute.about)) == ("Brute", "")
    assert (spy.side, say(spy.about)) == ("traitor", "You lurk.")


@pytest.mark.parametrize(
    ("field", "said"),
    [
        ("sied: crew", "did you mean 'side'?"),
        ("side: crow", "did you mean 'crew'?"),
        ("like: medik", "did you mean 'medic'?"),
        ("categories: [Orakle]", "did you mean 'Oracle'?"),
        ("wins_if: count(side:crew) >", "expected a name"),
        ("unique: maybe", "`true` or `false`"),
        ("icon: ../../x", "Lucide icon"),
        ("change: {shot: {uses: 1}}", "needs `like`"),
        ("passives: [sheild]", "did you mean 'shield'?"),
        ("passives: [defence]", "only a family"),
        ("passives: [{is: shield, against: [gunshoot]}]", "did you mean 'gunshot'?"),
        ("abilities: [{name: x, effects: [atack]}]", "did you mean 'attack'?"),
        ("abilities: [{name: x, effects: [inspection]}]", "only a family"),
        ("abilities: [{name: x, effects: [{do: check}]}]", "'asks' is missing"),
        ("abilities: [{name: x, effects: [{do: convert, role: vop}]}]", "did you mean 'vip'?"),
        ("abilities: [{name: x, effects: [{do: attack, if: mark:gnu}]}]", "did you mean 'gun'?"),
        ("abilities: [{name: x, effects: [{do: attack, with: fire}]}]", "unknown word 'fire'"),
        ("abilities: [{name: x, when: nigth, effects: [attack]}]", "did you mean 'night'?"),
        ("abilities: [{name: x, chance: 150, effects: [attack]}]", "from 0 to 100"),
        ("abilities: [{name: x, uses: -1, effects: [attack]}]", "below zero"),
        ("abilities: [{name: x, uses: $bullets, effects: [attack]}]", "unknown option"),
        ("abilities: [{name: x, inputs: [{numbers: 999999999}], effects: [attack]}]", "0 to 100"),
        ("abilities: [{name: x, inputs: [], team: traitors, effects: [attack]}]", "one player"),
        ("abilities: [{name: vote, effects: [attack]}]", "is taken"),
        ("abilities: [{name: x}]", "needs `effects`"),
    ],
)
def test_a_faulty_role_is_refused_with_its_line_and_a_suggestion(field, said):
    side = "" if field.startswith("side") else "side: crew"
    ((line, message),) = faults(f"roles:\n  new:\n    {side}\n    {field}")
    assert line == 4
    assert said in message


def test_the_faults_of_several_roles_come_at_once():
    found = faults("roles:\n  a: {side: crew, uses: 1}\n  b: {side: crew}\n  c: {}")
    assert [line for line, _ in found] == [2, 4]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("roles: {a: {like: b}, b: {like: a}}", "cycle: a -> b -> a"),
        ("roles: {a b: {side: crew}, A-B: {side: crew}}", "same name"),
        ("rules: {}", "did you mean 'roles'?"),
        ("{standalone: true, sides: {a: {}}, roles: {b: {side: a}}}", "needs `wins`"),
        pytest.param(
            json.dumps({"roles": {f"r{n}": {"like": "vip"} for n in range(201)}}),
            "at most 200",
            id="many roles",
        ),
        pytest.param(
            json.dumps({"roles": {"r": {"like": "vip", "passives": ["muted"] * 300}}}),
            "at most 300",
            id="a huge role",
        ),
    ],
)
def test_senseless_or_oversized_definitions_are_refused(text, said):
    assert said in faults(text)[0][1]


@pytest.mark.parametrize(
    "role",
    [
        "passives: [{is: shield, then: [{do: attack, to: role:loop}]}]",
        "abilities: [{name: again, when: death, inputs: [], effects: [revive, attack]}]",
    ],
)
def test_a_runaway_chain_of_triggers_stops_the_game_with_a_clear_error(role):
    (script,) = parse_scripts(f"""
ruleset: masquerade
define: {{roles: {{loop: {{side: crew, {role}}}}}}}
start: night 1
seats: {{A: loop, B: loop, C: loop, T: recruit}}
steps: [[T, kill, A], until: day 2]
""")
    with pytest.raises(RunawayError):
        play_script(script)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_new_side_with_a_role_of_its_own_is_played_by_bots_in_every_ruleset(ruleset):
    base = SETUPS.standard(ruleset)
    players = max(base.min_players, 8)
    model = base.deal(players, 0).hands[0].role
    own = SETUPS.parse(f"""{base.export()}
define:
  sides: {{loners: {{hostile: true}}}}
  assignments: {{loner: loners}}
  wins: [{{if: count(mark:doused) >= 2, sides: [loners]}}]
  roles:
    Arsonist:
      like: {model}
      side: loners
      passives: [{{is: shield, but: []}}]
      abilities:
        - name: douse
          on_timeout: lot
          inputs: [{{seats: not self and not mark:doused}}]
          effects: [{{do: grant, trait: {{is: label, name: doused}}}}]
""")
    deal = deal_of(*base.deal(players, 0).hands, Hand("Arsonist", assignment="loner"))
    results = [play_randomly(own.rules(), deal, seed)[0].result for seed in range(6)]
    assert any(result.sides == ("loners",) and players in result.winners for result in results)


def random_role(rng):
    def condition():
        return rng.choice(["anyone", "self", "not self", "ally", "dead", "killer", "Operative"])

    def trait(depth):
        return rng.choice(
            [
                lambda: {"is": "shield", "charges": 2, "then": effects(depth)},
                lambda: {"is": "wields", "ability": ability(depth)},
                lambda: {"is": "linked", "then": effects(depth)},
                lambda: {"is": "remembers", "each": "visit", "tie": "t"},
                lambda: {"is": "vote-weight", "more": rng.randint(-3, 3)},
                lambda: rng.choice(["blocked", "diverted", "disguise", "unreliable", "voteless"]),
            ]
        )()

    def effect(depth):
        asks = {"asks": condition(), "quality": "odd"}
        simple = ["attack", "revive", "block", "protect", "redirect", "reveal", "assume"]
        choices = [
            *({"do": tag} for tag in (*simple, "identify", "compare", "convert")),
            *({"do": tag, **asks} for tag in ("check", "count", "find", "hint")),
            {"do": "convert", "role": "r0"},
            {"do": "convert", "secondary": "r1"},
            {"do": "invite", "group": "traitors"},
        ]
        if depth:
            choices += [
                {"do": "grant", "trait": trait(depth - 1)},
                {"do": "link", "name": "l", "dying": "either", "then": effects(depth - 1)},
                {"do": "pick-nearest", "then": effects(depth - 1)},
            ] * 2
        return rng.choice(choices) | rng.choice([{}, {}, {"to": condition()}, {"if": condition()}])

    def effects(depth):
        return [effect(depth) for _ in range(rng.randint(1, 2))]

    def ability(depth):
        seats = {"seats": condition(), "among": rng.choice(["living", "all", "dead"])}
        inputs = [[], [seats], [seats | {"count": 2, "fewest": 0}], [{"roles": "anyone"}, seats]]
        return {
            "name": f"a{rng.randrange(1000)}",
            "when": rng.choice(["night", "night", "day", "start", "dusk", "dawn", "death"]),
            "timing": rng.choice([None, None, "immediate", "collected", "standing"]),
            "user": rng.choice(["living", "living", "dead"]),
            "inputs": rng.choice(inputs),
            "effects": effects(depth),
        }

    side = rng.choice(["crew", "crew", "traitor"])
    return {"side": side, "abilities": [ability(1)], "passives": [trait(0)]}


def test_random_definitions_never_crash_a_game():
    finished = 0
    for seed in range(12):
        rng = random.Random(seed)
        rules = MASQUERADE.rules(extra={"roles": {f"r{n}": random_role(rng) for n in range(4)}})
        speaker = MASQUERADE.speaker(charter=rules.charter)
        for name in ("r0", "r1", "r2", "r3"):
            assert all(map(speaker.say, role_card(rules, name).traits))
        try:
            game = Game.start(rules, deal_of("r0", "r1", "r2", "r3", *["vip"] * 4, "recruit"), seed)
            for _, command in zip(range(200), bot_commands(game, seed), strict=False):
                game.apply(command)
        except RunawayError:
            continue
        say_everything(game.copy(), speaker)
        finished += game.result is not None
    assert finished >= 6
