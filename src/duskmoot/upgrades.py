"""What release 0.1.0 stored under tags that the rulesets have no more use for.

Its steps turn into the general ones as a game is loaded, each with the definition of the same
name in the game's phases. Its parts live on as other names for the general ones.
"""

import types
from collections.abc import Callable
from typing import Any

import msgspec

from duskmoot.abilities.delay import Delay, Due
from duskmoot.engine.base.tagged import revive
from duskmoot.engine.base.text import walk
from duskmoot.engine.model.state import AnyMemory
from duskmoot.engine.model.steps import AnyStep, PhaseStep, Step
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.challenges import Rotation
from duskmoot.engine.procedure.dying import pause_rule

Fields = dict[str, Any]
Upgrade = Callable[[Table, Fields], list[Step]]


def _named(table: Table, *names: str) -> list[Any]:
    plan = table.rules.plans[table.phase.kind]
    steps = [step for _, step, _ in walk(plan) if isinstance(step, PhaseStep)]
    return [next(step for step in steps if (step.name or step.tag) == name) for name in names]


def _step(tag: str, **fields: object) -> Any:
    return revive(AnyStep, msgspec.to_builtins({"step": tag, **fields}))


def _steps(*names: str) -> Upgrade:
    return lambda table, old: _named(table, *names)


def _wait(tag: str, name: str, *then: str) -> Upgrade:
    """One that has opened goes on with its fields. Any other is left to its definition."""

    def upgrade(table: Table, old: Fields) -> list[Step]:
        rule, *rest = _named(table, name, *then)
        return [_step(tag, rule=rule, **old) if "clock" in old or "seat" in old else rule, *rest]

    return upgrade


def _turn(name: str) -> Upgrade:
    def upgrade(table: Table, old: Fields) -> list[Step]:
        asked = {key: old.pop(key, ()) for key in ("asking", "refused")}
        challenges = asked if old.pop("challenges", False) else None
        return _wait("speaking", name)(table, old | {"challenges": challenges})

    return upgrade


def _challenge(name: str) -> Upgrade:
    return lambda table, old: [
        msgspec.structs.replace(_named(table, name)[0].challenge_by(old["seat"]), **old)
    ]


def _inquiry(table: Table, old: Fields) -> list[Step]:
    votes = {seat: table.living_ids if yes else () for seat, yes in old.pop("answers", ())}
    hands = {"name": "inquiry", "votes": votes}
    more = {"seats": table.living_ids, "hands": hands}
    return _wait("mafia-inquiring", "inquiry")(table, old | more)


def _in_trial(upgrade: Upgrade) -> Upgrade:
    """Its votes carried the threshold and the defendants themselves."""

    def in_trial(table: Table, old: Fields) -> list[Step]:
        trial = {"memory": "mafia-trial", "threshold": old.pop("threshold")}
        table.state.memories.append(revive(AnyMemory, trial))  # type: ignore[arg-type]
        table.state.chosen["defendants"] = tuple(old.get("defendants", ()))
        marked = [seat for seat in table.seats if table.mark(seat, "mafia-accused")]
        accused = [seat.id for seat in marked] if all(seat.alive for seat in marked) else []
        return upgrade(table, old | {"accused": accused})

    return in_trial


def _final_vote(table: Table, old: Fields) -> list[Step]:
    opened = _wait("mafia-final-voting", "vote", "eliminate")
    return opened(table, old) if "clock" in old else _named(table, "verdict")


def _verdict(table: Table, old: Fields) -> list[Step]:
    rule, eliminate = _named(table, "vote", "eliminate")
    needed = old.pop("needed", 1)
    voting = _step("mafia-final-voting" if old else "mafia-voting", rule=rule, **old)
    return [_step("count", voting=voting, needed=needed), eliminate]


def _opening(table: Table, old: Fields) -> list[Step]:
    name = "opening" if table.roster.may_use(("opening",)) else "short-opening"
    return _wait("acting", name)(table, old)


def _parting(table: Table, old: Fields) -> list[Step]:
    return [_step("last-act-pause", rule=pause_rule(table), **old)]


def _last_breath(table: Table, old: Fields) -> list[Step]:
    table.state.chosen |= {"vote": (old["seat"],), "accusers": tuple(old.pop("accusers"))}
    rule, armed = *_named(table, "last-breath"), not old.pop("answered", False)
    pause = _step("last-act-pause", rule=rule, ability={"name": rule.tag}, armed=armed, **old)
    return [pause if "clock" in old else rule]


_AFTERMATH = ("deaths", "check-win", "witchhunt-ascend")
_WITCHHUNT_DUSK = ("deadlock", *_AFTERMATH, "sunset", *_AFTERMATH)
_TURN = "seat challenges= asking= refused= follower= clock="
_PLAIN_DAY = ("accused= clock=", _wait("mafia-voting", "vote", "eliminate"))
_FIRST_VOTE = _wait("mafia-voting", "first-vote", "indict", "defenses", "verdict")

RETIRED: dict[str, tuple[str, Upgrade | None]] = {
    "mafia-challenge": ("seat clock=", _challenge("speeches")),
    "mafia-defense": ("seat clock=", _wait("speaking", "defenses")),
    "mafia-draw-card": ("seat", None),
    "mafia-fall-due": ("hour", lambda table, old: [_step("due", until=old["hour"])]),
    "mafia-final-vote": ("threshold defendants clock=", _in_trial(_final_vote)),
    "mafia-first-vote": ("threshold clock=", _in_trial(_FIRST_VOTE)),
    "mafia-handshake": ("clock=", _wait("mafia-trusting", "handshake")),
    "mafia-introduction": (_TURN, _turn("introductions")),
    "mafia-introductions": ("challenges=", None),
    "mafia-last-call": ("clock=", _wait("talking", "last-call")),
    "mafia-last-words": ("seat clock=", _wait("speaking", "last-words")),
    "mafia-majority-day": _PLAIN_DAY,
    "mafia-opening-challenge": ("seat clock=", _challenge("introductions")),
    "mafia-opening-night": ("clock=", _opening),
    "mafia-parting": ("seat ability armed= clock=", _parting),
    "mafia-pause": ("clock=", None),
    "mafia-plurality-day": _PLAIN_DAY,
    "mafia-round": ("threshold clock=", None),
    "mafia-second-call": ("shots= clock=", _wait("mafia-overseeing", "second-call")),
    "mafia-sentence": ("seat", None),
    "mafia-speaking-round": ("", _steps("speeches")),
    "mafia-speech": ("seat clock=", None),
    "mafia-status-inquiry": ("answers= clock=", _inquiry),
    "mafia-trial": ("", _steps("threshold", "first-vote", "indict", "defenses", "verdict")),
    "mafia-turn": (_TURN, _turn("speeches")),
    "mafia-verdict": ("needed= defendants=", _verdict),
    "mafia-veto-pause": ("clock=", _wait("acting", "veto")),
    "nightmare-held-night": ("clock=", _wait("nightmare-held-orders", "actions", "resolve")),
    "nightmare-introductions": ("clock=", _wait("talking", "introductions")),
    "nightmare-last-breath": ("seat accusers answered= clock=", _last_breath),
    "nightmare-trial": ("clock=", _wait("voting", "vote", "eliminate", "last-breath")),
    "werewolf-day-vote": ("short= clock=", _wait("werewolf-voting", "vote", "eliminate")),
    "werewolf-hunt": ("clock=", _wait("acting", "actions")),
    "werewolf-sunrise": ("", _steps("daybreak", "check-win", "vote", "eliminate")),
    "werewolf-verdict": ("last_voters", None),
    "witchhunt-day": ("clock=", _wait("witchhunt-voting", "vote", *_WITCHHUNT_DUSK)),
    "witchhunt-night": ("clock=", _wait("acting", "actions", "idle-coven")),
}
"""Each step's fields, where `=` marks an optional one, and what it turns into. One that turns
into nothing never waited in a queue."""


class Retired(Step, tag="retired"):
    def upgraded(self, table: Table) -> list[Step]:
        fields, upgrade = msgspec.to_builtins(self), RETIRED[self.tag][1]
        del fields["step"]
        return [] if upgrade is None else upgrade(table, fields)


class RetiredDelay(Delay, tag="retired-delay"):
    def __post_init__(self) -> None:
        self.at = "self" if self.at == "target" else self.at


def _member(tag: str, base: type, fields: str = "") -> type:
    namespace: Fields = {field[:-1]: None for field in fields.split() if field.endswith("=")}
    namespace["__annotations__"] = {field.strip("="): Any for field in fields.split()}
    namespace["__module__"] = __name__
    return types.new_class(tag, (base,), {"tag": tag}, lambda body: body.update(namespace))


# A family finds its members among the subclasses, which it does not keep alive.
_MEMBERS = [
    *(_member(tag, Retired, fields) for tag, (fields, _) in RETIRED.items()),
    *(_member(tag, RetiredDelay) for tag in ("mafia-delay", "nightmare-delay", "werewolf-defer")),
    *(_member(tag, Due) for tag in ("mafia-due", "nightmare-delayed")),
    _member("mafia-floor", Rotation),
]
