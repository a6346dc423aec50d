"""The public role tally.

Its ranges follow from announcements alone. A player whose role has changed in secret is still
counted under the old one.
"""

from collections import Counter
from collections.abc import Collection, Iterable

from msgspec import field

from duskmoot.engine.base.text import Text, term
from duskmoot.engine.model.definitions import Charter
from duskmoot.engine.model.state import Identity, Memory
from duskmoot.engine.model.table import Table
from duskmoot.rulesets.werewolf.changes import PLAIN_WOLF, Follow, Forget, Heir, side_of, wolf_form
from duskmoot.rulesets.werewolf.disclosure import Openness, epitaph


class Tally(Memory, tag="werewolf-tally"):
    ranges: dict[str, tuple[int, int]] = field(default_factory=dict)
    """The fewest and the most living holders of each role."""
    dead: list[int] = field(default_factory=list)
    """The deaths that have been taken into account."""
    dealt: dict[str, int] = field(default_factory=dict)
    """The most holders of each role that the deal can have had."""

    def leave(self, roles: Collection[str]) -> None:
        """One holder of one of these roles is gone."""
        for role in roles:
            fewest, most = self.ranges[role]
            self.ranges[role] = (max(0, fewest - 1), most - (len(roles) == 1))

    def add(self, role: str, fewest: int, most: int) -> None:
        had = self.ranges.get(role, (0, 0))
        self.ranges[role] = (had[0] + fewest, had[1] + most)

    def tighten(self, total: int) -> None:
        """Narrow each range by what the others leave of the total."""
        spare, excess = total, -total
        for fewest, most in self.ranges.values():
            spare, excess = spare - fewest, excess + most
        narrowed = {
            role: (max(fewest, most - excess), min(most, fewest + spare))
            for role, (fewest, most) in self.ranges.items()
        }
        self.ranges = {role: span for role, span in narrowed.items() if span[1] > 0}


def open_tally(table: Table) -> None:
    if table.memory(Openness).tally != "default" or table.options["redeal"]:
        return
    dealt = Counter(seat.role for seat in table.seats)
    known = {role: (count, count) for role, count in dealt.items()}
    tally = table.memory(Tally)
    tally.ranges = dict(table.state.bounds or {}) if table.state.cast_is_secret else known
    tally.tighten(len(table.seats))
    tally.dealt = {role: most for role, (_, most) in tally.ranges.items()}


def count_deaths(table: Table) -> None:
    tally = table.memory(Tally)
    if not tally.ranges or len(tally.dead) + len(table.living) == len(table.seats):
        return
    first_dawn = not tally.dead and table.state.tick <= 2
    for seat in table.seats:
        if not seat.alive and seat.id not in tally.dead:
            suspects = _may_show(table, table.flow.disclosed(table, seat), first_dawn)
            roles = [role for role in tally.ranges if role in suspects]
            tally.leave(roles or list(tally.ranges))
            tally.dead.append(seat.id)
            _narrow(table, tally)


def count_howls(table: Table, howls: int) -> None:
    """So many players have turned into wolves. The night's dead are still in the tally."""
    tally = table.memory(Tally)
    for _ in range(howls if tally.ranges else 0):
        prey = [role for role in tally.ranges if role not in table.rules.roles_where("Wolf")]
        anything = any(_may_be_anything(table, role) for role in prey)
        forms = {wolf_form(table, r).role for r in (table.charter.roles if anything else prey)}
        tally.leave(prey)
        for form in sorted(forms):
            tally.add(form, int(len(forms) == 1), 1)
        _narrow(table, tally)


def _narrow(table: Table, tally: Tally) -> None:
    """A wolf form has no more holders than are left of it and of the roles that turn into it."""
    forms = {wolf_form(table, role).role for role in tally.dealt} - {PLAIN_WOLF}
    for form in forms & tally.ranges.keys():
        shown = [table.flow.disclosed(table, table.seats[seat]).role for seat in tally.dead]
        kin = {
            role
            for role in tally.dealt
            if form in (role, wolf_form(table, role).role) or _may_be_anything(table, role)
        }
        posing = {
            epitaph(list(table.charter.roles[r].passives), r) for r in tally.dealt.keys() - kin
        }
        gone = sum(role in {form, *kin} - posing for role in shown)
        fewest, most = tally.ranges[form]
        most = min(most, sum(tally.dealt[role] for role in kin) - gone)
        tally.ranges[form] = (min(fewest, most), most)
    tally.tighten(len(table.seats) - len(tally.dead))


def count_promotion(table: Table, old: str, new: str) -> None:
    tally = table.memory(Tally)
    if old in tally.ranges:
        fewest, most = tally.ranges.pop(old)
        certain = not any(_may_be_anything(table, role) for role in tally.ranges)
        tally.add(new, max(fewest, int(certain)), most)
        tally.tighten(len(table.living))


def _may_be_anything(table: Table, role: str) -> bool:
    return role in table.rules.derived(_changeable)


def _changeable(charter: Charter) -> frozenset[str]:
    return frozenset(
        name
        for name, role in charter.roles.items()
        for ability in role.abilities
        for effect in ability.effects
        if isinstance(effect, Forget) or (isinstance(effect, Follow) and effect.becomes is None)
    )


def _may_show(table: Table, shown: Identity, first_dawn: bool) -> Collection[str]:
    """The roles under which a player may be counted whose death was announced so."""
    roles = set() if first_dawn else {*table.rules.derived(_changeable)}
    if shown.role is None:
        ranges = table.memory(Tally).ranges
        return roles | {role for role in ranges if _may_show_side(table, role, shown.side)}
    if not table.memory(Tally).ranges.get(shown.role, (0, 0))[0]:
        roles.update(table.rules.derived(_silent_heirs).get(shown.role, ()))
    return roles.union(table.rules.derived(_by_epitaph).get(shown.role, ()))


def _may_show_side(table: Table, role: str, side: str | None) -> bool:
    effects = [e for ability in table.charter.roles[role].abilities for e in ability.effects]
    forms = [role, *(e.becomes for e in effects if isinstance(e, Follow) and e.becomes)]
    return side is None or any(side_of(table, form) == side for form in forms)


def _silent_heirs(charter: Charter) -> dict[str, list[str]]:
    """By role, those that grow into it with no announcement."""
    heirs: dict[str, list[str]] = {}
    for name, role in charter.roles.items():
        for trait in role.passives:
            if isinstance(trait, Heir) and not trait.news:
                heirs.setdefault(trait.role, []).append(name)
    return heirs


def _by_epitaph(charter: Charter) -> dict[str, list[str]]:
    roles: dict[str, list[str]] = {}
    for name, role in charter.roles.items():
        roles.setdefault(epitaph(list(role.passives), name), []).append(name)
    return roles


def tally_notices(table: Table) -> list[Text]:
    match table.memory(Openness).tally:
        case "default":
            entries = _entries("role", table.charter.roles, table.memory(Tally).ranges)
        case "exact":
            entries = _entries("role", table.charter.roles, _exactly(s.role for s in table.living))
        case "team":
            entries = _entries("side", table.charter.sides, _exactly(s.side for s in table.living))
        case _:
            entries = ()
    return [Text("tally", {"entries": entries})] if entries and not table.state.result else []


def _exactly(names: Iterable[str]) -> dict[str, tuple[int, int]]:
    return {name: (count, count) for name, count in Counter(names).items()}


def _entries(
    kind: str, order: Iterable[str], ranges: dict[str, tuple[int, int]]
) -> tuple[Text, ...]:
    spans = ((name, *ranges[name]) for name in order if name in ranges)
    return tuple(
        Text(
            "tally-count" if fewest == most else "tally-range",
            {"name": term(kind, name), "fewest": fewest, "most": most},
        )
        for name, fewest, most in spans
    )
