"""The reference to a setup or a room. It is drawn from definitions, and never from a deal."""

from msgspec.structs import replace

from duskmoot.definitions.modifiers.naming import offered, spelling_of, with_roles
from duskmoot.definitions.reference import night_order, role_card
from duskmoot.engine.model.rules import Rules
from duskmoot.protocol.bodies import ModifiedRole, Scenario, SideCard
from duskmoot.protocol.frames import Mix, SetupSummary
from duskmoot.rooms.lobby import cast_tables, planning
from duskmoot.rooms.model import table_options
from duskmoot.rooms.model.refusals import UnknownError
from duskmoot.rooms.model.room import Room
from duskmoot.rulesets import RULESETS
from duskmoot.setups import Setup


def of_setup(setup: Setup, players: int) -> Scenario:
    rules = setup.rules()
    mix = planning.mix(setup, players)
    scenario = of_rules(rules, planning.summary(setup), mix, setup)
    return replace(scenario, casts=cast_tables.of_setup(setup, mix.players))


def of_room(room: Room) -> Scenario:
    plan, preview = room.plan, room.preview
    base = None if room.dealt else planning.base_setup(plan)
    summary = room.as_dealt.setup if _deal_is_known(room) else preview.setup
    scenario = of_rules(public_rules(room), summary, preview.mix, base)
    return replace(scenario, casts=cast_tables.of_room(room))


def public_rules(room: Room) -> Rules:
    """The room's rules, without whatever a setup that is still a secret adds to them."""
    if _deal_is_known(room):
        return room.game.rules
    base = None if room.dealt else planning.base_setup(room.plan)
    rules, mix = (base or RULESETS[room.preview.ruleset]).rules(room.plan.options), room.preview.mix
    return with_roles(rules, [share.id for share in mix.roles] if mix else ())


def modified_role(room: Room, role: str, modifiers: list[str]) -> ModifiedRole:
    rules = public_rules(room)
    read = spelling_of(rules.charter).read(role or next(iter(rules.charter.roles)))
    if read is None:
        raise UnknownError("no-such-role")
    made, more = offered(rules, read.base, {*read.modifiers, *modifiers})
    return ModifiedRole(made.id, made.modifiers, more)


def _deal_is_known(room: Room) -> bool:
    return room.dealt and (room.preview.setup is not None or room.stage == "over")


def of_rules(
    rules: Rules,
    summary: SetupSummary | None = None,
    mix: Mix | None = None,
    setup: Setup | None = None,
) -> Scenario:
    charter = rules.charter
    cast = [share.id for share in mix.roles] if mix else list(charter.roles)
    assignments = [share.id for share in mix.assignments] if mix else None
    options = RULESETS[charter.ruleset].options
    defaults = (setup or RULESETS[charter.ruleset]).rules().charter.options
    suits = setup.design.conventions.suits if setup else None
    unused = RULESETS[charter.ruleset].unused_options(charter, cast) if mix else ()
    dropped = setup.ruleset.dropped_options(setup.design.definitions) if setup else ()
    return Scenario(
        ruleset=charter.ruleset,
        setup=summary,
        mix=mix,
        roles=tuple(role_card(rules, role) for role in charter.roles),
        sides=tuple(SideCard(name, s.icon, s.hostile) for name, s in charter.sides.items()),
        default_role=_default_role(setup) if setup else None,
        night_order=tuple(night_order(rules, cast, assignments)),
        options={
            name: replace(option, default=defaults.get(name, option.default))
            for name, option in options.items()
        },
        wording=charter.wording,
        venues=suits.venues if suits else (),
        minutes=suits.minutes_for(mix.players) if suits and mix else None,
        unused_options=tuple(name for name in options if name in unused or name in dropped),
        table_options=table_options.NAMES,
    )


def _default_role(setup: Setup) -> str | None:
    entry = str(setup.default)
    return entry if entry in setup.rules().charter.roles else None
