"""Advice on balance, which a ruleset or a setup declares and a check warns about."""

from collections.abc import Iterator, Mapping

from msgspec import field

from duskmoot.documents import Node, convert
from duskmoot.engine.base.spelling import lookup
from duskmoot.engine.base.text import Argument, RoleCondition, Text
from duskmoot.engine.model.definitions import Definition
from duskmoot.engine.model.rules import Rules
from duskmoot.setups.language.problems import Problems
from duskmoot.setups.language.rows import player_count
from duskmoot.setups.odds.draws import DrawPlan
from duskmoot.setups.odds.extremes import span

MAX_BOUNDS = 50


class Bound(Definition, frozen=True):
    """Limits on some roles together. Each holds from its player count up to the next one's."""

    of: RoleCondition
    at_least: dict[str, int] = field(default_factory=dict)
    at_most: dict[str, int] = field(default_factory=dict)


class Guideline(Definition, frozen=True):
    only: RoleCondition = field(default="anyone", name="if")
    """It concerns the setups that can deal such a role."""
    players: tuple[int, ...] = ()
    """The smallest and the largest table that it is designed for."""
    counts: tuple[Bound, ...] = ()

    def breaches(self, name: str, rules: Rules, plan: DrawPlan) -> Iterator[Text]:
        args: dict[str, Argument] = {"guideline": name}
        if self.players and not self.players[0] <= plan.size <= self.players[1]:
            yield Text(
                "guideline-range", args | {"least": self.players[0], "most": self.players[1]}
            )
            return
        for bound in self.counts:
            fewest, most = span(plan, rules.roles_where(bound.of))
            floor, ceiling = _at(bound.at_least, plan.size), _at(bound.at_most, plan.size)
            args["roles"] = bound.of
            if floor is not None and fewest < floor:
                yield Text("guideline-too-few", args | {"limit": floor, "dealt": fewest})
            if ceiling is not None and most > ceiling:
                yield Text("guideline-too-many", args | {"limit": ceiling, "dealt": most})


def read_guidelines(
    node: Node, shared: Mapping[str, Guideline], rules: Rules, problems: Problems
) -> dict[str, Guideline]:
    """A file's guidelines and its ruleset's. `NAME: off` drops one of the ruleset's."""
    guidelines = dict(shared)
    for name, written in node.mapping().items():
        with problems.at(written):
            guidelines.pop(lookup(name, shared) or name, None)
            if written.written.lower() not in ("off", "false", "no"):
                guidelines[name] = _checked(convert(written, Guideline), written, rules)
    if sum(len(guideline.counts) + 1 for guideline in guidelines.values()) > MAX_BOUNDS:
        raise node.error(f"a setup may have at most {MAX_BOUNDS} guidelines and counts")
    return guidelines


def _checked(guideline: Guideline, node: Node, rules: Rules) -> Guideline:
    if len(guideline.players) not in (0, 2):
        raise node.error("`players` is the smallest and the largest table, such as [6, 35]")
    rules.roles_where(guideline.only)
    for bound in guideline.counts:
        rules.roles_where(bound.of)
        for players in (*bound.at_least, *bound.at_most):
            player_count(players)
    return guideline


def _at(limits: Mapping[str, int], players: int) -> int | None:
    reached = [start for start in limits if player_count(start) <= players]
    return limits[max(reached, key=player_count)] if reached else None
