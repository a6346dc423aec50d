"""Which games the solver can be exact about.

It merges positions that agree in who is alive, what they have spent, and whatever `Recall` lists.
That is sound when no rule looks at where players sit, at the order of one stage's actions, or
further into the past.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from duskmoot.abilities.attack import Attack
from duskmoot.abilities.inspect import Disguise
from duskmoot.abilities.protect import Protect, Shield
from duskmoot.abilities.voice import VoteWeight
from duskmoot.definitions.analysis.course import BY_THE_WAY, Place, places_in
from duskmoot.definitions.analysis.terms import Situation, Terms, parts_of
from duskmoot.definitions.families import is_shared
from duskmoot.definitions.reference import groups_of
from duskmoot.engine.base.spelling import fold
from duskmoot.engine.base.text import walk
from duskmoot.engine.mechanics.deaths import AnnounceDeaths, Deaths
from duskmoot.engine.mechanics.wins import CheckWin
from duskmoot.engine.model.conditions import Comparison, Condition, Either, OfActor, names_in
from duskmoot.engine.model.definitions import DEATH, Ability
from duskmoot.engine.model.parts import Effect, Trait
from duskmoot.engine.model.rules import Rules
from duskmoot.engine.model.steps import PhaseStep
from duskmoot.engine.procedure.actions import Actions, Talk
from duskmoot.engine.procedure.day import Eliminate
from duskmoot.engine.procedure.flow import Flow
from duskmoot.engine.procedure.night import FallDue, Moment, Resolve
from duskmoot.engine.procedure.polls import PollStep
from duskmoot.engine.procedure.sequence import Dawn, Steps
from duskmoot.engine.procedure.speeches import Speeches
from duskmoot.engine.procedure.ties import ByLot, ToAll, ToNobody

_ABOUT_THE_PAST = frozenset(map(fold, ("just-dealt", "died-last-phase", "doomed"))) | {
    "killer",
    "haskilled",
    "chosen",
    "speaking",
}
_BLIND_TO_SEATS = (
    *(Actions, AnnounceDeaths, CheckWin, Dawn, Deaths, Eliminate, FallDue, Moment, Resolve),
    *(Steps, Talk),
)
_FOR_SHOW = ("title", "seconds", "minimum", "main", "aliases", "ballots")
"""Fields of a step that random play does not notice."""


class Recall(NamedTuple):
    """What the rules ask about the past, and a position must therefore tell."""

    number: int
    """The last phase number that they tell from later ones."""
    quiet: int
    """The longest lull that they count."""
    parity: bool
    deaths: bool
    """How each of the dead has died."""


def obstacles(rules: Rules, usual: Rules, cast: Sequence[str]) -> Iterator[str]:
    """`usual` are the ruleset's own rules under the same options."""
    charter, terms = rules.charter, Terms(rules)
    if not rules.flow.is_symmetric(charter):
        yield f"the course of a {charter.ruleset} game under these options"
    yield from _in_steps(rules, usual, terms)
    if _recalls(terms, charter.wins):
        yield "a win that depends on the past"
    if any(terms.of_one_player(terms.parse(win.condition)) for win in charter.wins):
        yield "a win that depends on who sits first"
    lone_kill = _has_one_kill(rules, cast)
    for name in dict.fromkeys(cast):
        role = charter.roles[name]
        abilities = _abilities(rules, name)
        simple = all(_is_simple(ability, lone_kill) for ability in abilities)
        simple = simple and all(map(_is_steady, role.passives))
        if role.undealt or not simple or _recalls(terms, (abilities, role.passives)):
            yield f"the role {name}"
        for ability in abilities:
            if ability.team and not _is_of_one_mind(rules, terms, ability, cast):
                yield f"how the group {ability.team} decides"
    dying = {name for name in cast if any(DEATH in a.windows for a in _abilities(rules, name))}
    if len(dying) > 1:
        yield "the last acts of several roles, which come in the order of the seats"
    nightly = (a for name in cast for a in _abilities(rules, name) if DEATH not in a.windows)
    kinds = {e.kind for ability in nightly for e in ability.effects if isinstance(e, Attack)}
    if len(kinds) > 1 and recall(rules, usual, cast).deaths:
        yield "how a player died whom two kinds of kill may reach in one night"


def recall(rules: Rules, usual: Rules, cast: Sequence[str]) -> Recall:
    terms, charter = Terms(rules), rules.charter
    powers = [(_abilities(rules, name), charter.roles[name].passives) for name in set(cast)]
    sources = _conditions((charter.wins, *powers))
    sources += [source for place in _unvouched(rules, usual) for source in _asked_at(place)]
    asked = [terms.parse(source) for source in sources]
    names = {fold(name) for condition in asked for name in names_in(condition)}
    numbers, quiet = ([n for c in asked for n in _limits_on(m, c)] for m in ("number", "quiet"))
    return Recall(
        max(numbers, default=0),
        max(quiet, default=0),
        not names.isdisjoint(("even", "odd")),
        "died" in names,
    )


def _abilities(rules: Rules, role: str) -> tuple[Ability, ...]:
    groups = rules.charter.groups
    shared = [ability for group in groups_of(rules, role) for ability in groups[group].abilities]
    return (*rules.charter.roles[role].abilities, *shared)


def _in_steps(rules: Rules, usual: Rules, terms: Terms) -> Iterator[str]:
    kinds = {type(place.step) for place in _vouched(usual)}
    for place in _unvouched(rules, usual):
        known = is_shared(type(place.step)) or type(place.step) in kinds
        timeless = all(_is_timeless(terms, condition) for condition in _asked_at(place))
        if not (known and timeless and _is_blind(place)):
            yield f"{place.label} of the {place.path[1]}"


def _vouched(usual: Rules) -> list[Place]:
    """A flow in Python vouches for its own steps, but not for what a setup makes of them."""
    places = [place for phase in usual.plans.items() for place in places_in(*phase)]
    return places if type(usual.flow) is not Flow else []


def _unvouched(rules: Rules, usual: Rules) -> list[Place]:
    same_names = usual.charter.conditions.items() <= rules.charter.conditions.items()
    vouched = [_gist(place) for place in _vouched(usual) if same_names]
    places = (place for phase in rules.plans.items() for place in places_in(*phase))
    return [place for place in places if _gist(place) not in vouched]


def _asked_at(place: Place) -> list[str]:
    """Who speaks makes no difference to random play."""
    return [source for path, source in place.conditions if path[-1] != "speakers"]


def _gist(place: Place) -> object:
    """What a step does by itself, without the steps inside it."""
    step = place.step
    fields = {name: getattr(step, name) for name in step.__struct_fields__ if name not in _FOR_SHOW}
    own = {name: value for name, value in fields.items() if not _holds_steps(value)}
    return place.path[1], type(step), own


def _holds_steps(value: object) -> bool:
    return isinstance(value, tuple) and all(isinstance(each, PhaseStep) for each in value)


def _is_blind(place: Place) -> bool:
    """Whether random play in a step treats all seats alike."""
    step, by_day = place.step, place.path[1] == "day"
    if "night" in place.windows and (by_day or type(step) is not Actions):
        return False
    if isinstance(step, PollStep):
        # All but the drawn player name the same one, so there is no tie while that one abstains.
        untied = step.abstain is True or {*map(type, step.tie)} <= {ByLot, ToAll, ToNobody}
        open_to_all = step.candidates in ("not self", "anyone") and step.uncast == "lost"
        return by_day and step.intent == "harm" and open_to_all and untied
    if type(step) is Speeches:
        plain = Speeches(speakers=step.speakers, rounds=step.rounds, window=step.window)
        shown = {name: getattr(step, name) for name in (*_FOR_SHOW[:4], "name", "only")}
        return step in (replace(plain, opener=opener, **shown) for opener in ("first", "rotate"))
    if type(step) is Eliminate:
        return step.source not in BY_THE_WAY.values()
    return type(step) in _BLIND_TO_SEATS


def _is_timeless(terms: Terms, source: str) -> bool:
    """Whether a position tells all that a condition asks about the past."""
    condition = terms.parse(source)
    names = [fold(name) for name in names_in(condition)]
    settled = names.count("number") == len(_limits_on("number", condition))
    return settled and _ABOUT_THE_PAST.isdisjoint(names)


def _limits_on(measure: str, condition: Condition) -> list[int]:
    """The constants that a measure is compared with."""
    return [
        other.of * other.times
        for part in parts_of(condition)
        if isinstance(part, Comparison)
        for one, other in ((part.left, part.right), (part.right, part.left))
        if isinstance(one.of, str) and fold(one.of) == measure and isinstance(other.of, int)
    ]


def _is_of_one_mind(rules: Rules, terms: Terms, ability: Ability, cast: Sequence[str]) -> bool:
    """Whether it makes no difference which member of a team sits first."""
    members = [role for role in cast if ability.team in groups_of(rules, role)]
    if len(members) < 2 or only_informs(ability):
        return True
    if ability.uses is not None or any(wanted.self_uses is not None for wanted in ability.inputs):
        return False
    group, roles = rules.charter.groups[str(ability.team)], rules.charter.roles
    busy = any(not only_informs(own) for role in members for own in roles[role].abilities)
    # The last in the order of the seats carries it out, and gives up an action for that.
    if group.carried and not group.multitasking and busy and len(set(members)) > 1:
        return False
    asked = [part for source in _conditions(ability) for part in parts_of(terms.parse(source))]
    # Members who are offered different players do not draw the same one.
    if any(_depends_on_who(terms, i.seats) for i in ability.inputs):
        return False
    of_actor = {fold(n) for part in asked if isinstance(part, OfActor) for n in names_in(part)}
    personal = of_actor - {"mark"} or any(effect.to == "self" for effect in ability.effects)
    return not personal or len(set(members)) == 1


def only_informs(ability: Ability) -> bool:
    """Random play ignores what it learns, so such an ability's target makes no difference."""
    unlimited = ability.uses is None and not any(i.self_uses is not None for i in ability.inputs)
    return unlimited and all(effect.purpose() == "learn" for effect in ability.effects)


def _has_one_kill(rules: Rules, cast: Sequence[str]) -> bool:
    """Then a protection that stops one kill is as good as any, and no order of kills matters."""
    held = [
        (seat, ability) for seat, role in enumerate(cast) for ability in _abilities(rules, role)
    ]
    kills = {
        (ability.team or seat, ability.name, place): [wanted.count for wanted in ability.inputs]
        for seat, ability in held
        for place, effect in enumerate(ability.effects)
        if type(effect) is Attack
    }
    return list(kills.values()) in ([], [[1]])


def _is_simple(ability: Ability, lone_kill: bool) -> bool:
    return only_informs(ability) or (
        (ability.windows == ("night",) or _is_parting_shot(ability))
        and ability.timing in (None, "collected")
        and all(wanted.repeats and wanted.among == "living" for wanted in ability.inputs)
        and all(_is_over_by_dawn(effect, lone_kill) for effect in ability.effects)
    )


def _is_parting_shot(ability: Ability) -> bool:
    return ability.windows == (DEATH,) and all(type(e) is Attack for e in ability.effects)


def _is_over_by_dawn(effect: Effect, lone_kill: bool) -> bool:
    if type(effect) is Protect:
        return effect.lasts == 1 and (effect.charges is None or lone_kill) and not effect.then
    return type(effect) is Attack or effect.purpose() == "learn"


def _is_steady(trait: Trait) -> bool:
    if type(trait) is Shield:
        return trait.charges is None and trait.attacker is None and not trait.then
    return type(trait) in (Disguise, VoteWeight)


def _depends_on_who(terms: Terms, seats: str | None) -> bool:
    offered = terms.parse(seats or "anyone")
    parts = offered.parts if isinstance(offered, Either) else (offered,)
    open_ = [part for part in parts if terms.weigh(part, Situation(options=True)) is not False]
    return any(fold(name) == "self" for part in open_ for name in names_in(part))


def _conditions(definition: object) -> list[str]:
    return [v for _, v, kind in walk(definition) if kind == "condition" and isinstance(v, str)]


def _recalls(terms: Terms, definition: object) -> bool:
    return not all(_is_timeless(terms, source) for source in _conditions(definition))
