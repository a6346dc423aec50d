"""Which games the solver can be exact about.

It merges positions that agree in who is alive and what they have spent. That is sound when no
rule looks at where players sit, at the order of one stage's actions, or further into the past.
"""

from collections.abc import Iterator, Sequence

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
from duskmoot.engine.model.conditions import Amount, Comparison, Either, OfActor, names_in
from duskmoot.engine.model.definitions import Ability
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

_ABOUT_THE_PAST = frozenset(
    map(fold, ("number", "even", "odd", "just-dealt", "died", "died-last-phase", "doomed"))
) | {"killer", "haskilled", "chosen", "speaking"}
_BLIND_TO_SEATS = (
    *(Actions, AnnounceDeaths, CheckWin, Dawn, Deaths, Eliminate, FallDue, Moment, Resolve),
    *(Steps, Talk),
)
_FOR_SHOW = ("title", "seconds", "minimum", "main", "aliases", "ballots")
"""Fields of a step that random play does not notice."""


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
    for name in dict.fromkeys(cast):
        role = charter.roles[name]
        shared = [a for group in groups_of(rules, name) for a in charter.groups[group].abilities]
        abilities = (*role.abilities, *shared)
        simple = all(map(_is_simple, abilities)) and all(map(_is_steady, role.passives))
        if role.undealt or not simple or _recalls(terms, (abilities, role.passives)):
            yield f"the role {name}"
        for ability in abilities:
            if ability.team and not _is_of_one_mind(rules, terms, ability, cast):
                yield f"how the group {ability.team} decides"


def _in_steps(rules: Rules, usual: Rules, terms: Terms) -> Iterator[str]:
    # A flow in Python vouches for its own steps, but not for what a setup makes of them.
    places = [place for phase in usual.plans.items() for place in places_in(*phase)]
    vouched = [_gist(place) for place in places] if type(usual.flow) is not Flow else []
    kinds = {type(place.step) for place in places if vouched}
    same_names = usual.charter.conditions.items() <= rules.charter.conditions.items()
    for kind, steps in rules.plans.items():
        for place in places_in(kind, steps):
            if same_names and _gist(place) in vouched:
                continue
            known = is_shared(type(place.step)) or type(place.step) in kinds
            asked = [condition for _, condition in place.conditions]
            timeless = all(_is_timeless(terms, condition) for condition in asked)
            if not (known and timeless and _is_blind(place)):
                yield f"{place.label} of the {kind}"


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
    """A position tells whether the phase's number is 0, and no more of it."""
    parts = list(parts_of(terms.parse(source)))
    names = [fold(name) for name in names_in(parts[0])]
    for part in parts:
        if isinstance(part, Comparison) and (part.left, part.right) == (
            Amount("number"),
            Amount(0),
        ):
            names.remove("number")
    return _ABOUT_THE_PAST.isdisjoint(names)


def _is_of_one_mind(rules: Rules, terms: Terms, ability: Ability, cast: Sequence[str]) -> bool:
    """Whether it makes no difference which member of a team sits first."""
    members = [role for role in cast if ability.team in groups_of(rules, role)]
    if len(members) < 2 or only_informs(ability):
        return True
    if ability.uses is not None or any(wanted.self_uses is not None for wanted in ability.inputs):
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


def _is_simple(ability: Ability) -> bool:
    return only_informs(ability) or (
        ability.windows == ("night",)
        and ability.timing in (None, "collected")
        and all(wanted.repeats and wanted.among == "living" for wanted in ability.inputs)
        and all(map(_is_over_by_dawn, ability.effects))
    )


def _is_over_by_dawn(effect: Effect) -> bool:
    if type(effect) is Protect:
        return effect.lasts == 1 and effect.charges is None and not effect.then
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
