"""Role cards and the night order, derived from a charter. Nothing here depends on a deal."""

from collections.abc import Collection, Iterator

from msgspec import Struct

from duskmoot.engine.base.chance import Luck
from duskmoot.engine.base.text import Text, term, walk
from duskmoot.engine.mechanics.casting import new_seat
from duskmoot.engine.model.definitions import Ability, Charter, Role
from duskmoot.engine.model.rules import Rules
from duskmoot.engine.model.state import Hand, State
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.timed import TimedStep

GROUP_PREFIX = "group:"
_MOMENTS = ("night", "day", "death", "start", "dusk", "dawn")


class RoleCard(Struct, frozen=True):
    id: str
    name: Text
    about: Text
    side: str
    icon: str
    categories: tuple[str, ...]
    attributes: tuple[Text, ...]
    traits: tuple[Text, ...]
    house_rules: Text | None
    """The rulings made for Duskmoot, where the role has any."""
    unique: bool
    secondary: bool
    modifiers: tuple[str, ...] = ()
    """Its `name` and `about` include them."""


class Waking(Struct, frozen=True):
    """One call of a narrator's night: a `role` or a `group`."""

    name: Text
    role: str | None = None
    group: str | None = None

    @classmethod
    def of_role(cls, role: str) -> "Waking":
        return cls(term("role", role), role=role)


def role_card(rules: Rules, name: str) -> RoleCard:
    role = rules.charter.roles[name]
    traits: list[Text] = []
    for trait in _traits(rules, name, role):
        if trait is not None and trait not in traits:
            traits.append(trait)
    return RoleCard(
        name,
        term("role", name),
        term("about", name),
        role.side,
        role.icon,
        role.categories,
        tuple(term("word", value) for value in role.attributes.values()),
        tuple(traits or [Text("trait-no-power")]),
        term("house", name) if role.house else None,
        role.unique,
        role.secondary,
        role.modifiers,
    )


def alone_at_table(rules: Rules, role: str, assignment: str | None = None) -> Table:
    """A table with one seat, at which to ask the rules about a role."""
    seat = new_seat(rules.charter, 0, Hand(role, assignment=assignment))
    return Table(rules, State("", [seat], (role,), rules.flow.first_phase(rules.charter)), Luck())


def groups_of(rules: Rules, role: str, assignment: str | None = None) -> list[str]:
    """The groups that a role belongs to from the start, whoever else is dealt."""
    table = alone_at_table(rules, role, assignment)
    return [
        name
        for name, group in rules.charter.groups.items()
        if group.members and not group.dead and table.holds(group.members, table.seats[0])
    ]


def learns(ability: Ability) -> bool:
    return any(effect.purpose() == "learn" for effect in ability.effects)


def night_order(
    rules: Rules, cast: Collection[str], assignments: Collection[str] | None = None
) -> list[Waking]:
    """Whom a narrator calls when these roles may be in play. Roles with no place come last.

    Where the table knows the `assignments` that are dealt, the others' groups are left out.
    """
    charter = rules.charter
    at_night = night_windows(charter)
    unplaced = [
        name
        for name, role in charter.roles.items()
        if name not in charter.waking and any(_wakes_for(a, at_night) for a in role.abilities)
    ]
    groups = _possible_groups(rules, cast, assignments)
    order = []
    for entry in (*charter.waking, *unplaced):
        group = entry.removeprefix(GROUP_PREFIX)
        if group == entry:
            if entry in cast:
                order.append(Waking.of_role(entry))
        elif group in groups:
            order.append(Waking(term("group", group), group=group))
    return order


def _wakes_for(ability: Ability, at_night: set[str]) -> bool:
    windows = set(ability.windows)
    if windows & at_night and not ability.public:
        return True
    return "night" in windows or (learns(ability) and bool(windows & {"dusk", "dawn"}))


def _possible_groups(
    rules: Rules, cast: Collection[str], assignments: Collection[str] | None
) -> set[str]:
    charter = rules.charter
    by_role = {group for role in set(cast) for group in groups_of(rules, role)}
    in_play = {
        name
        for name, group in charter.groups.items()
        if group.gathered_by and set(cast) & set(rules.roles_where(group.gathered_by))
    }
    anyone = next(iter(charter.roles))
    entered = {
        assignment: set(groups_of(rules, anyone, assignment)) - set(groups_of(rules, anyone))
        for assignment in charter.assignments
    }
    dealt = (
        groups for name, groups in entered.items() if assignments is None or name in assignments
    )
    return by_role.union(in_play.difference(*entered.values()), *dealt)


def _traits(rules: Rules, name: str, role: Role) -> Iterator[Text | None]:
    for group in groups_of(rules, name):
        wakes = GROUP_PREFIX + group in rules.charter.waking
        yield Text(
            f"trait-{'wakes-with' if wakes else 'knows-group'}", {"group": term("group", group)}
        )
    for ability in role.abilities:
        yield from _times(ability, night_windows(rules.charter))
        yield from _ability_traits(ability)
    for passive in role.passives:
        yield passive.summary()
    if role.wins_if:
        yield Text("trait-own-win")
    if role.honour:
        yield Text("trait-honour")


def night_windows(charter: Charter) -> set[str]:
    steps = (step for _, step, _ in walk(charter.phases.get("night", ())))
    return {window for step in steps if isinstance(step, TimedStep) for window in step.window}


def _times(ability: Ability, at_night: set[str]) -> Iterator[Text]:
    """A window of the ruleset's own is named only where the ability has no earlier one."""
    for place, window in enumerate(ability.windows):
        if window in _MOMENTS:
            yield Text(f"trait-when-{window}")
        elif place == 0 or window not in at_night:
            yield Text(f"trait-when-{'night' if window in at_night else 'day'}", flavour=window)


def _ability_traits(ability: Ability) -> Iterator[Text | None]:
    if ability.requires in ("even", "odd"):
        yield Text(f"trait-nights-{ability.requires}")
    yield from (effect.summary() for effect in ability.effects)
    if ability.uses is not None:
        yield Text("trait-uses", {"uses": ability.uses})
    if ability.chance < 100:
        yield Text("trait-chance", {"percent": ability.chance})
    if ability.reveals:
        yield Text("trait-reveals-self")
    for wanted in ability.inputs:
        if wanted.self_uses is not None:
            yield Text("trait-self-uses", {"uses": wanted.self_uses})
        if not wanted.repeats:
            yield Text("trait-no-repeats")
