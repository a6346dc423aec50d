"""Anybody can upload a course of play, so none may be endless, huge or able to crash a game."""

import json
import random
from typing import Literal, get_args, get_origin

import pytest
from msgspec import structs

from duskmoot.definitions.families import shared_parts
from duskmoot.engine.base.errors import RunawayError
from duskmoot.engine.base.tagged import decode, encode
from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Deadline
from duskmoot.engine.model.state import State
from duskmoot.engine.model.steps import PhaseStep
from duskmoot.engine.procedure.polls import TieBreak
from duskmoot.rulesets import SETUPS
from duskmoot.setups import SetupError
from tests.support.random_play import unruly_commands

CAST = {"default": "villager", "roles": {"7": ["werewolf(2)", "witch", "hunter", "cupid"]}}
LISTS = ["vote", "vote", "a", "tied", "accusers"]
OF_PLAYERS = ["anyone", "not self", "self", "dead", "mark:office", "chosen:vote", "not chosen:a"]
OF_THE_GAME = ["even", "number = 1", "living > 4", "count(chosen:vote) > 0", "night", "quiet < 2"]
EFFECTS = ["attack", "reveal", "end-day", "protect", "revive"]
TRAITS = ["office", "muted", "voteless", {"is": "vote-weight", "exactly": 0.5}]


def setup_with(define):
    document = {"ruleset": "hollow", **CAST, "define": define}
    return SETUPS.parse(json.dumps(document, indent=1), "own.json")


def random_part(rng, family, depth):
    """Its fields come from its type, so that a new step or field is tried as soon as it exists."""
    part = rng.choice(shared_parts(family))
    written = {family.__struct_config__.tag_field: part.tag}
    for field in structs.fields(part):
        if field.required or rng.random() < 0.2:
            written[field.encode_name] = random_value(rng, field.encode_name, field.type, depth)
    return written


def random_value(rng, key, kind, depth):
    described = str(kind)
    if get_origin(kind) is Literal:
        return rng.choice(get_args(kind))
    for family, marker in ((PhaseStep, "AnyPhaseStep"), (TieBreak, "AnyTieBreak")):
        if marker in described:
            return [
                random_part(rng, family, depth + 1) for _ in range(rng.randrange(3 - depth // 2))
            ]
    by_key = {
        "effects": [[effect] for effect in EFFECTS] + [{"do": "grant", "trait": t} for t in TRAITS],
        "window": ["day", "night", "witch", "last-words"],
        **dict.fromkeys(("first", "last", "until"), ("protect", "attack", "late")),
        **dict.fromkeys(("if", "silent_if"), OF_THE_GAME),
    }
    if key in by_key:
        return rng.choice(by_key[key])
    if "bool" in described:
        return rng.random() < 0.5
    if "condition" in described:
        return rng.choice(OF_PLAYERS)
    if "int" in described:
        return rng.choice([1, 2, 3, "majority"] if "amount" in described else [1, 2, 3])
    return rng.choice(LISTS)


def random_course(rng):
    phases = {"night": ["actions", "resolve"], "day": ["dawn", "poll", "eliminate"]}
    for steps in phases.values():
        for at, tag in enumerate(steps):
            if tag == "poll":
                while (poll := random_part(rng, PhaseStep, 0))["step"] != "poll":
                    pass
                steps[at] = poll | {"name": "vote"}
        for _ in range(rng.randrange(4)):
            steps.insert(rng.randrange(len(steps) + 1), random_part(rng, PhaseStep, 0))
        if rng.random() < 0.1:
            steps.pop(rng.randrange(len(steps)))
    death = {"last_words": rng.choice([None, "anyone"]), "wins_first": rng.random() < 0.5}
    begins = rng.choice(["day 0", "night 0", "day 1", "night 1"])
    return {
        "phases": phases,
        "death": death | {"pause": rng.choice([None, "day"])},
        "begins": begins,
    }


def plays_to_its_end(seed):
    try:
        setup = setup_with(random_course(random.Random(seed)))
    except SetupError as error:
        setup, problems = None, error.problems
    else:
        problems = setup.check(7)
    assert all(problem.file == "own.json" and problem.line for problem in problems)
    if setup is None:
        return False
    game, saved = (Game.start(setup.rules(), setup.deal(7, seed), seed) for _ in range(2))
    for number, command in enumerate(unruly_commands(game, seed)):
        assert number < 10_000, f"seed {seed}: the game does not end"
        saved = Game(saved.rules, decode(encode(saved.state), State))
        assert saved.apply(command) == game.apply(command), f"seed {seed}: loading changed it"
    assert game.result is not None
    return True


def test_a_random_course_of_play_is_refused_with_a_line_or_played_to_its_end():
    played = sum(map(plays_to_its_end, range(80)))
    assert 15 <= played <= 65


def nested(depth):
    return {"step": "steps", "steps": [nested(depth - 1)]} if depth else "talk"


def after_dawn(*steps):
    return {"phases": {"day": {"after": {"dawn": list(steps)}}}}


def named(name):
    return {"step": "talk", "name": name}


LONG = " or ".join(["alive"] * 110)
COUNTS = " or ".join(["count(alive) > 1"] * 40)
RUNOFF = {"by": "runoff", "repeat": True}
DOUBLING = {a: [named(b)] * 10 for a, b in zip(["vote", *"abcdefgh"], "abcdefghi", strict=True)}
MANY_USES = {f"c{n}": f"long or long or long or long or living = {n}" for n in range(99)}


@pytest.mark.parametrize(
    ("define", "said"),
    [
        (after_dawn(nested(6)), "nested at most 5 deep"),
        (after_dawn(*["talk"] * 101), "at most 100 steps"),
        ({"phases": {"day": ["dawn", *["talk"] * 100]}}, "at most 100 steps"),
        ({"phases": {"day": {"replace": DOUBLING}}}, "at most 100 steps"),
        (after_dawn({"step": "speeches", "rounds": 10**9}), "at most 40 rounds"),
        (after_dawn(*[{"step": "speeches", "rounds": 20}] * 3), "at most 40 rounds"),
        (after_dawn({"step": "speeches", "rounds": 20, "speakers": LONG}), "too long"),
        (after_dawn({"step": "talk", "seconds": 10**9}), "must be from 1 to"),
        (after_dawn(*[{"step": "poll", "voters": COUNTS}] * 3), "at most 100 counts"),
        (after_dawn(named("x" * 61)), "at most 60 characters"),
        (after_dawn({"step": "poll", "tie": [RUNOFF] * 9}), "at most 8 tie-breaks"),
        (after_dawn({"step": "poll", "tie": [RUNOFF | {"before": "poll"}]}), "inside a tie-break"),
        ({"conditions": {"long": LONG, **MANY_USES}}, "20,000 terms"),
        ({"conditions": {f"c{n}": f"c{n + 1} or c{n + 1}" for n in range(99)}}, "too many others"),
    ],
)
def test_a_course_of_play_past_a_limit_is_refused_with_its_line(define, said):
    with pytest.raises(SetupError, match=rf"own.json, line \d+: .*{said}"):
        setup_with(define)


def test_a_player_who_dies_and_returns_for_ever_cannot_hold_a_day_with_last_words():
    again = {"name": "again", "when": "death", "inputs": [], "effects": ["revive", "attack"]}
    setup = setup_with(
        after_dawn({"step": "apply", "to": "role:villager", "effects": ["attack"]})
        | {"roles": {"villager": {"like": "villager", "abilities": [again]}}}
        | {"death": {"last_words": "anyone"}}
    )
    game = Game.start(setup.rules(), setup.deal(7, 0), 0)
    with pytest.raises(RunawayError):
        list(map(game.apply, [Deadline()] * 500))
