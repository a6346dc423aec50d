"""Effects and traits that come to nothing."""

from collections.abc import Iterator

from duskmoot.abilities.attack import Attack, Revive
from duskmoot.abilities.block import Block
from duskmoot.abilities.briefing import Told
from duskmoot.abilities.convert import Convert
from duskmoot.abilities.grant import Grant
from duskmoot.abilities.inspect import Check, Compare, Disguise
from duskmoot.abilities.interrupt import DrawAttack, EndDay
from duskmoot.abilities.protect import Protect, Shield
from duskmoot.abilities.redirect import Redirect
from duskmoot.abilities.undealt import ShowUndealt, TakeUndealt
from duskmoot.abilities.voice import Muted, Voteless, VoteWeight
from duskmoot.definitions.analysis.steps import why_never
from duskmoot.definitions.analysis.survey import Finding, Survey, advice
from duskmoot.definitions.analysis.terms import Situation
from duskmoot.engine.base.tagged import Variant
from duskmoot.engine.model.definitions import DEATH, Ability
from duskmoot.engine.model.parts import Effect, Trait
from duskmoot.engine.procedure.actions import Actions


def idle_parts(survey: Survey) -> Iterator[Finding]:
    for path, part in (*survey.each(Effect), *survey.each(Trait)):
        for problem in _slips(survey, part):
            yield Finding(path, f"`{part.tag}` {problem}")
    for path, ability in survey.abilities:
        for place, effect in enumerate(ability.effects):
            for problem in (*_ill_timed(survey, ability, effect), *_ill_aimed(ability, effect)):
                yield Finding(
                    (*path, "effects", place), f"`{effect.tag}` in {ability.name!r} {problem}"
                )
    for path, condition in survey.conditions:
        asked = {"to": Situation(alive=True), "asks": None}.get(str(path[-1]), Situation())
        reported = path[-1] in ("seats", "requires") or (
            path[0] == "phases" and "effects" not in path
        )
        if asked is None or reported or path[0] == "wins" or condition == "self":
            continue
        if survey.terms.truth(condition, asked) is False:
            yield Finding(path, f"`{condition}` can never hold{why_never(survey, condition)}")


def _slips(survey: Survey, part: Variant) -> Iterator[str]:
    match part:
        case Effect(chance=0):
            yield "never happens, since its `chance` is 0"
        case Convert(role=None, side=None, secondary=None):
            yield "changes nothing; give it a `role`, a `side` or a `secondary` role"
        case Disguise(role=None, side=None):
            yield "hides nothing; give it a `role` or a `side`"
        case VoteWeight(exactly=None, more=0):
            yield "changes nothing; give it `exactly` or `more`"
        case Shield(against=()) | Protect(against=()):
            yield "stops nothing, since `against` is empty"
        case ShowUndealt() | TakeUndealt():
            if not any(survey.charter.roles[role].undealt for role in survey.cast):
                yield "finds no cards, since no role in play leaves any `undealt`"
        case Told():
            yield from _untold(survey, part)


def _untold(survey: Survey, told: Told) -> Iterator[str]:
    places = (place for phase in survey.course.places.values() for place in phase)
    opened = {w for p in places if isinstance(p.step, Actions) or p.opaque for w in p.windows}
    situations = survey.openings.get(told.window, ())
    if told.window not in opened:
        yield f"tells nothing: no `actions` opens {told.window!r}{advice(told.window, opened)}"
    elif all(survey.terms.truth(told.asks, at) is False for at in situations):
        yield f"never has anybody to name{why_never(survey, told.asks)}"


def _ill_timed(survey: Survey, ability: Ability, effect: Effect) -> Iterator[str]:
    opened = (at for window in ability.windows for at in survey.openings.get(window, [Situation()]))
    phases, stages = {at.phase for at in opened}, survey.charter.stages
    late = stages[stages.index("attack") + 1 :] if "attack" in stages else ()
    match effect:
        case EndDay() if phases == {"night"}:
            yield "does nothing at night"
        case Grant(trait=Muted() | Voteless() | VoteWeight(), after=0, lasts=1) if phases == {
            "night"
        }:
            yield "wears off before the day begins; add `after: 1`"
        case Protect(lasts=1, against=None) if phases == {"day"} and not survey.kills_by_day:
            yield "wears off before the night begins; add `lasts: 2`"
        case Protect(lasts=1) | Block() | DrawAttack() | Redirect() if not ability.immediate:
            if ability.resolves_in in late:
                yield (
                    "comes after the attacks, since the whole ability resolves in the stage "
                    f"{ability.resolves_in!r}; write `stage: {effect.stage}`"
                )


def _ill_aimed(ability: Ability, effect: Effect) -> Iterator[str]:
    seats = [wanted for wanted in ability.inputs if wanted.seats]
    match effect:
        case Attack(to=None) if not seats and ability.windows == (DEATH,):
            yield "falls on its user, who is dead; write `to: killer`, or give the ability an input"
        case Attack(to=None) | Protect(to=None) if [wanted.among for wanted in seats] == ["dead"]:
            if len(ability.effects) == 1:
                yield "does nothing to the dead"
        case Check(to=None) if not ability.inputs and len(ability.effects) == 1:
            yield "asks only about its user; leave `inputs` out to choose another player"
        case Compare(to=None) if not seats:
            yield "has nobody to compare; give the ability an input of `seats`"
        case Revive(to=None) if ability.windows == ("day",) and [w.among for w in seats] == [
            "living"
        ]:
            yield "is offered only the living; give its input `among: dead`"
