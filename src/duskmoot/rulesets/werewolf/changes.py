"""The ways in which a player comes by another role."""

from msgspec.structs import replace

from duskmoot.abilities.grant import Label
from duskmoot.abilities.inspect import Disguise
from duskmoot.abilities.notify import Notice, NoticeId
from duskmoot.engine.base.text import RoleCondition, RoleId, SeatCondition, Text, term
from duskmoot.engine.mechanics.casting import (
    add_secondary,
    announce_changes,
    recast,
    remove_secondary,
)
from duskmoot.engine.mechanics.marks import add_mark, remove_marks
from duskmoot.engine.messages.causes import Cause
from duskmoot.engine.model.definitions import Charter
from duskmoot.engine.model.parts import Appearance, Defence, Effect, Trait
from duskmoot.engine.model.state import Action, Kill, Mark, Seat
from duskmoot.engine.model.table import Table
from duskmoot.rulesets.werewolf.overnight import report
from duskmoot.rulesets.werewolf.tokens import Keepsake, keep
from duskmoot.rulesets.werewolf.wards import PACK_ATTACKS

PLAIN_WOLF = "wolf"
_TURNING = "turning"


def cover_role(table: Table) -> str:
    return str(table.options["cover"])


def side_of(table: Table, role: str) -> str:
    """The side that a role plays for, which for a Hidden one is the cover role's."""
    hidden = role in table.rules.roles_where("Hidden")
    return table.charter.roles[cover_role(table) if hidden else role].side


def become(table: Table, seat: Seat, role: str, cause: Cause) -> None:
    recast(table, seat, cause, role=role, side=side_of(table, role))
    announce_changes(table, [seat])


# Lycanthropy


class Lycanthropy(Defence, tag="werewolf-lycanthropy"):
    """The first pack attack that gets through turns the holder instead of killing them."""

    intent = "harm"
    blurb = "trait-lycanthropy"

    name: str | None = "lycanthropy"
    rank: int = 100

    def stops(self, table: Table, mark: Mark, kill: Kill) -> bool:
        holder = table.seats[kill.target]
        return (
            kill.kind in PACK_ATTACKS
            and table.holds("susceptible and not Wolf", holder)
            and table.mark(holder, _TURNING) is None
        )

    def stopped(self, table: Table, mark: Mark, kill: Kill) -> None:
        add_mark(table, table.seats[kill.target], Label(name=_TURNING), kill.cause, lasts=1)


class TurnsInto(Trait, tag="werewolf-turns-into"):
    """What lycanthropy makes of this main role, in place of a plain wolf."""

    role: RoleId
    secondary: RoleId | None = None


def wolf_form(table: Table, role: str) -> TurnsInto:
    return table.rules.derived(_wolf_forms)[role]


def _wolf_forms(charter: Charter) -> dict[str, TurnsInto]:
    return {
        name: next((t for t in role.passives if isinstance(t, TurnsInto)), TurnsInto(PLAIN_WOLF))
        for name, role in charter.roles.items()
    }


def turn_the_bitten(table: Table, among: SeatCondition) -> int:
    """Make wolves of those who were bitten, and say how many they are."""
    bitten = [
        (seat, mark)
        for seat in table.bearers(Label)
        if (mark := table.mark(seat, _TURNING)) and table.holds(among, seat)
    ]
    for seat, mark in bitten:
        form = wolf_form(table, seat.role)
        become(table, seat, form.role, Cause("turned", mark.deed))
        if form.secondary:
            add_secondary(table, seat, form.secondary)
        report(table, "howl")
    return len(bitten)


# Succession


class Heir(Trait, tag="werewolf-heir"):
    """The holder takes another role as soon as a condition holds, ahead of any win."""

    role: RoleId
    once: SeatCondition
    news: NoticeId | None = None
    sheds: tuple[RoleId, ...] = ()
    """The secondary roles that are lost on the way."""

    def summary(self) -> Text:
        return Text("trait-heir", {"role": term("role", self.role)})


def promote_heirs(table: Table) -> dict[str, str]:
    """Promote all at one moment. Returns the changes of role that were announced."""
    due = [
        (seat, heir)
        for seat in table.bearers(Heir)
        for heir, mark in table.traits(seat, Heir)
        if mark.role == seat.role and table.holds(heir.once, seat)
    ]
    if not due:
        return {}
    announced = {seat.role: heir.role for seat, heir in due if heir.news}
    for seat, heir in due:
        recast(table, seat, Cause("heir", seat=seat.id, role=seat.role), role=heir.role)
        for lost in heir.sheds:
            remove_secondary(table, seat, lost)
    announce_changes(table, [seat for seat, _ in due])
    for news in sorted({heir.news for _, heir in due if heir.news}):
        table.announce(Notice(news))
    return announced


class Model(Keepsake, tag="werewolf-model"):
    """When the mark's other player dies, the holder `becomes` a role, by default that player's."""

    becomes: RoleId | None = None


class Follow(Effect, tag="werewolf-follow"):
    """Makes the target the user's model."""

    stage = "protect"

    name: str
    becomes: RoleId | None = None
    travels: bool = False

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        model = Model(self.becomes, name=self.name, travels=self.travels)
        keep(table, table.seats[action.actor], model, action.cause(), other=target.id)

    def summary(self) -> Text:
        return Text(f"trait-follows-{self.name}")


def succeed_models(table: Table) -> None:
    for seat in table.bearers(Model):
        for model, mark in table.traits(seat, Model):
            if mark.other is not None and not table.seats[mark.other].alive:
                _succeed(table, seat, model, mark, table.seats[mark.other])


def _succeed(table: Table, seat: Seat, model: Model, mark: Mark, dead: Seat) -> None:
    cause = Cause("model", mark.deed, dead.id)
    if model.becomes is not None:
        looks = [look for _, look in table.traits(seat, Disguise) if look.role == seat.role]
        become(table, seat, model.becomes, cause)
        seat.marks += [replace(look, role=seat.role) for look in looks]
        return
    passed = {seat.id}
    while dead.role == seat.role and dead.id not in passed:
        # A copy of a copy takes on that one's model, who may be dead too.
        passed.add(dead.id)
        onward = next((m.other for _, m in table.traits(dead, Model)), None)
        dead = dead if onward is None else table.seats[onward]
    if dead.id in passed:
        remove_marks(seat, lambda other: other is mark)
    elif dead.alive:
        mark.other = dead.id
        table.tell(seat.id, Notice("new-model", dead.id))
    else:
        become(table, seat, inherited_role(table, dead), cause)


# Amnesia


class Amnesia(Appearance, tag="werewolf-amnesia"):
    """A forgotten role, which some `checks` see already."""

    role: RoleId
    night: int
    checks: tuple[str, ...] = ()

    def seen_as(self, table: Table, seen: Seat, check: str) -> Seat:
        if check not in self.checks:
            return seen
        return replace(seen, role=self.role, side=side_of(table, self.role))


class Forget(Effect, tag="werewolf-forget"):
    """Draws the role that the user remembers at the dusk of some `night`."""

    among: RoleCondition
    night: int
    checks: tuple[str, ...] = ()

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        if pool := self._pool(table):
            role = table.dice("amnesia", target.id).pick(pool)
            keep(table, target, Amnesia(role, self.night, self.checks), action.cause())

    def _pool(self, table: Table) -> list[str]:
        """Without this game's secondary roles, and without a team that was not dealt."""
        roles, mains = table.charter.roles, {seat.role for seat in table.seats}
        sides = {roles[role].side for role in mains - {*table.rules.roles_where("Hidden")}}
        extras = {role for seat in table.seats for role in seat.secondary}
        loners = table.rules.roles_where("Hidden or side:neutral")
        return [
            name
            for name in table.rules.roles_where(self.among)
            if (name in mains or not (roles[name].secondary or name in extras))
            and (name in loners or roles[name].side in sides)
        ]

    def summary(self) -> Text:
        return Text("trait-forgets", {"night": self.night})


class Remember(Effect, tag="werewolf-remember"):
    """The target's forgotten role comes back now."""

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        for amnesia, _ in table.traits(target, Amnesia):
            become(table, target, amnesia.role, action.cause())


def remember_at_dusk(table: Table) -> None:
    for seat in table.bearers(Amnesia):
        for amnesia, _ in table.traits(seat, Amnesia):
            if table.phase.number >= amnesia.night:
                become(table, seat, amnesia.role, Cause("remembered", seat=seat.id))


def inherited_role(table: Table, seat: Seat) -> str:
    """The role that goes to whoever takes this player's place."""
    return next((amnesia.role for amnesia, _ in table.traits(seat, Amnesia)), seat.role)
