"""One recorded outcome as one clause of an explanation."""

from msgspec.structs import replace

from duskmoot.engine.base.text import Argument, SeatName, Text, arguments
from duskmoot.engine.messages.causes import Cause, Deed, Roll
from duskmoot.engine.messages.facts import (
    Changed,
    Failed,
    Killed,
    Marked,
    Redirected,
    Rolled,
    Survived,
)
from duskmoot.records.conditions import unmet
from duskmoot.records.purposes import Purposes

Caused = Failed | Rolled | Redirected | Marked | Survived | Killed | Changed
"""The outcomes that every game has. A ruleset's own are whole sentences already."""


def clause(fact: Caused, purposes: Purposes, key: str | None = None) -> Text:
    """Worded by `why-FACT`, or by `why-FACT-RULE` or `why-marked-MARK` where there is one."""
    cause = fact.cause
    args = arguments(fact) | {"cause": _because(cause, purposes)}
    args |= arguments(cause.roll or Roll(100, hit=True))
    if isinstance(fact, Failed):
        args["aimed"] = "yes" if fact.deed.targets else "no"
        if cause.condition is not None:
            args["cause"] = unmet(purposes.charter, cause.condition, cause.seat, fact.deed.actor)
            key = "why-unmet"
    if isinstance(fact, Marked):
        return Text(key or "why-marked", args, fact.mark)
    if isinstance(fact, Survived) and (attack := fact.threat.deed) and fact.seat in attack.targets:
        args["deed"] = replace(attack, targets=(fact.seat,)).text()
        key = "why-stopped"
    return Text(key or f"why-{fact.tag}", args, cause.rule)


def in_vain(protection: Deed, death: Killed) -> Text:
    return Text("why-in-vain", arguments(death) | {"deed": protection.text()})


def sentence(clauses: list[Text]) -> Text:
    chain = clauses[-1]
    for earlier in reversed(clauses[:-1]):
        chain = Text("why-chain", {"first": earlier, "rest": chain})
    return Text("why", {"chain": chain})


def _because(cause: Cause, purposes: Purposes) -> Text:
    """The rule's own words, unless `because-RULE` can say more plainly who did it."""
    deed = cause.deed
    if deed is not None and deed.team is not None and cause.rule in ("ability", "shield"):
        return Text("because-team", {"deed": deed.text()}, cause.rule)
    if deed is None or deed.team is not None:
        return cause.text()
    args: dict[str, Argument] = arguments(deed) | {
        "id": deed.ability,
        "rule": cause.text(),
        "seat": SeatName(deed.actor if cause.seat is None else cause.seat),
        "own": "yes" if cause.seat == deed.actor else "no",
        "reaction": "yes" if purposes.is_reaction(deed.ability) else "no",
    }
    return Text("because", args, cause.rule)
