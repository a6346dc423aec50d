"""Carrying actions out. Rolls, blocks and redirection are applied here, so no role has to."""

from duskmoot.engine.base.errors import RunawayError
from duskmoot.engine.mechanics.knowledge import show_role
from duskmoot.engine.mechanics.marks import attract, spend_charge
from duskmoot.engine.mechanics.visits import enhancements, is_forced, obstacle, pay_visit
from duskmoot.engine.messages.causes import Cause, Roll
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.facts import Attempted, Failed, NoResult, Redirected, Rolled, Used
from duskmoot.engine.messages.prompts import seats_in, words_in
from duskmoot.engine.model.conditions import Both, parse, spell
from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.parts import Diversion, Effect, Equipment, Hindrance, Unreliability
from duskmoot.engine.model.state import Action, Seat, Use
from duskmoot.engine.model.table import Table

MAX_NESTED_REACTIONS = 40


def attempt(table: Table, actor: Seat, ability: Ability, choices: tuple[Choice, ...]) -> Action:
    """Put an action on record, and let it make the rolls of an unreliable actor."""
    table.state.deeds += 1
    seats = seats_in(choices)
    words = () if len(seats) == len(choices) else words_in(choices)
    action = Action(table.state.deeds, actor.id, ability, seats, words)
    table.record(Attempted(action.deed))
    for trait, mark in table.traits(actor, Unreliability):
        percent = trait.percent(table, action)
        if percent < 100:
            roll = Roll(percent, table.dice(trait.label, actor.id).hits(percent))
            cause = Cause(trait.tag, mark.deed, actor.id, mark.role, roll)
            if not roll.hit:
                fail(table, action, cause)
                break
            table.record(Rolled(action.deed, cause))
    return action


def perform(table: Table, action: Action) -> None:
    set_out(table, action)
    if action.pending:
        carry_out(table, action)


def set_out(table: Table, action: Action) -> None:
    """Let an action meet the blocks and diversions that are in force."""
    if not action.under_way:
        action.under_way = True
        hinder(table, action)
        if action.pending:
            divert(table, action)


def react(
    table: Table, actor: int, name: str, effects: tuple[Effect, ...], targets: tuple[int, ...]
) -> None:
    """Apply a trait's effects as an action of their own, which nothing blocks or moves."""
    table.state.deeds += 1
    action = Action(table.state.deeds, actor, Ability(name, effects, inputs=()), targets)
    table.record(Attempted(action.deed))
    table.depth += 1
    if table.depth > MAX_NESTED_REACTIONS:
        raise RunawayError
    carry_out(table, action)
    table.depth -= 1


def fail(table: Table, action: Action, cause: Cause) -> None:
    """Drop an action before it is carried out. It spends nothing, unless its ability says so."""
    action.failed = True
    table.record(Failed(action.deed, cause))
    if action.ability.spent_if_blocked:
        _spend(table, table.seats[action.actor], action)
    _spend_enhancements(table, action)
    if table.charter.no_result:
        _tell_no_result(table, action)
    table.flow.failed(table, action, cause)


def _tell_no_result(table: Table, action: Action) -> None:
    if "investigate" in action.ability.kinds:
        table.tell(action.actor, NoResult(action.ability.name))


def hinder(table: Table, action: Action) -> None:
    """Drop the action if its actor is blocked."""
    actor = table.seats[action.actor]
    for trait, mark in table.traits(actor, Hindrance):
        stops = action.pending and trait.prevents(table, actor, action.ability)
        if stops and not is_forced(table, actor, action.ability):
            fail(table, action, mark.cause(actor.id))


def divert(table: Table, action: Action) -> None:
    """Apply the diversions on the actor, then those on each target. Self-targeting is exempt."""
    if not action.ability.divertible:
        return
    for place, chosen in enumerate(action.targets):
        if chosen == action.actor or place in action.ability.unvisited:
            continue
        for trait, mark in table.traits(table.seats[action.actor], Diversion):
            target = trait.sent(table, mark, action, action.targets[place])
            redirect(table, action, place, target, mark.cause(action.actor))
        aimed = action.targets[place]
        for trait, mark in table.traits(table.seats[aimed], Diversion):
            if action.pending and action.targets[place] == aimed:
                target = trait.received(table, mark, action, aimed)
                redirect(table, action, place, target, mark.cause(aimed))
    table.flow.landed(table, action)


def redirect(table: Table, action: Action, place: int, target: int, cause: Cause) -> None:
    """Move one of an action's targets."""
    if action.targets[place] != target:
        targets = (*action.targets[:place], target, *action.targets[place + 1 :])
        table.record(Redirected(action.deed, targets, cause))
        action.aimed_at = action.aimed_at or action.targets
        action.targets = targets


def carry_out(table: Table, action: Action) -> None:
    """Spend the use and apply the effects. The use is gone even if they achieve nothing."""
    actor, ability = table.seats[action.actor], action.ability
    action.done = True
    _spend(table, actor, action)
    if table.state.phase.kind == "night":
        if ability.inputs and "night" in ability.windows:
            attract(table, actor.id, action.hosts, "visit")
        if actor.marks or table.rules.keeps_visits:
            pay_visit(table, action)
    if ability.reveals:
        show_role(table, actor)
    if ability.public:
        table.announce(Used(actor.id, ability.name, action.targets))
    if _gets_through(table, action) and _rolls(table, action, ability.chance):
        took_hold = apply_effects(table, action, ability.effects)
        if ability.effects and not took_hold:
            table.record(Failed(action.deed, why_no_effect(table, action)))
    _spend_enhancements(table, action)


def _gets_through(table: Table, action: Action) -> bool:
    """A reaction is no visit, so nothing keeps it away."""
    for host in action.hosts if action.ability.inputs else ():
        if (cause := obstacle(table, action, host)) is not None:
            table.record(Failed(action.deed, cause))
            _tell_no_result(table, action)
            return False
    return True


def why_no_effect(table: Table, action: Action) -> Cause:
    """The first condition that kept the action's effects from everybody."""
    actor = table.seats[action.actor]
    target = table.seats[action.targets[0]] if action.targets else actor
    for effect in action.ability.effects:
        if effect.word is not None and effect.word not in action.words:
            continue
        if effect.only is None or table.holds(effect.only, target, actor):
            return Cause("no-effect", condition=effect.to)
        whole = parse(effect.only)
        parts = whole.parts if isinstance(whole, Both) else (whole,)
        unmet = next(p for p in parts if not table.rules.test(p).holds(table, target, actor))
        return Cause("no-effect", seat=target.id, condition=spell(unmet))
    return Cause("no-effect")


def apply_effects(table: Table, action: Action, effects: tuple[Effect, ...]) -> bool:
    """Apply effects in order, and say whether any had something to act on.

    All conditions are asked first, so that `if: X` and `if: not X` never both apply.
    """
    planned = [_recipients(table, action, effect) for effect in effects]
    for effect, recipients in zip(effects, planned, strict=True):
        if recipients and _rolls(table, action, effect.chance, whole=len(effects) == 1):
            table.count_work(len(recipients))
            effect.apply_all(table, action, recipients)
    return any(planned)


def _recipients(table: Table, action: Action, effect: Effect) -> list[Seat]:
    if effect.word is not None and effect.word not in action.words:
        return []
    actor = table.seats[action.actor]
    targets = [table.seats[target] for target in action.targets] or [actor]
    if effect.only is not None:
        targets = [target for target in targets if table.holds(effect.only, target, actor)]
    if effect.to is None or not targets:
        return targets
    return [actor] if effect.to == "self" else table.where(effect.to, actor)


def _rolls(table: Table, action: Action, percent: int, *, whole: bool = True) -> bool:
    """A miss fails the action only if the roll was for the `whole` of it."""
    if percent >= 100:
        return True
    roll = Roll(percent, table.dice(action.ability.name, action.actor).hits(percent))
    outcome = Failed if whole and not roll.hit else Rolled
    table.record(outcome(action.deed, Cause("chance" if whole else "side-effect", roll=roll)))
    return roll.hit


def _spend(table: Table, actor: Seat, action: Action) -> None:
    ability = action.ability
    if ability.is_limited:
        for key in _limits_drawn_on(action):
            actor.spent[key] = actor.spent.get(key, 0) + 1
        if not ability.consecutive or any(not wanted.repeats for wanted in ability.inputs):
            actor.last_use[ability.name] = Use(table.state.tick, action.aimed_at or action.targets)
    for equipment, mark in table.traits(actor, Equipment):
        if equipment.ability_given().name == ability.name:
            spend_charge(actor, mark)
            break


def _spend_enhancements(table: Table, action: Action) -> None:
    actor = table.seats[action.actor]
    for mark in enhancements(table, actor, action.ability) if actor.marks else ():
        spend_charge(actor, mark)


def refund(table: Table, actor: int, ability: str) -> None:
    """Give back one use of an ability."""
    spent = table.seats[actor].spent
    if spent.get(ability):
        spent[ability] -= 1


def _limits_drawn_on(action: Action) -> list[str]:
    ability = action.ability
    keys = [] if ability.uses is None else [ability.name]
    for wanted in ability.inputs:
        if wanted.self_uses is not None and action.actor in (action.aimed_at or action.targets):
            keys.append(f"{ability.name}:self")
        keys += [f"{ability.name}:{word}" for word in action.words if word in wanted.stock]
    return keys
