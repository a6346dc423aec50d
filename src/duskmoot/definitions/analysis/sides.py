"""Wins that are never reached, sides without one, and groups without members."""

from collections.abc import Iterator

from duskmoot.definitions.analysis.steps import why_never
from duskmoot.definitions.analysis.survey import Finding, Survey
from duskmoot.definitions.analysis.terms import OF_CARDS, Situation
from duskmoot.definitions.reference import groups_of
from duskmoot.engine.model.conditions import Amount, Atom, Both, Comparison, Condition, Either
from duskmoot.engine.model.definitions import Win


def lost_causes(survey: Survey) -> Iterator[Finding]:
    charter, terms = survey.charter, survey.terms
    reached: list[Win] = []
    for place, win in enumerate(charter.wins):
        path, condition = ("wins", place, "if"), terms.parse(win.condition)
        whose = f"this win of {', '.join(win.sides)}" if win.sides else "this draw"
        earlier = next((w for w in reached if _implies(condition, terms.parse(w.condition))), None)
        if term := terms.of_one_player(condition):
            message = f"a win is asked of the game, but `{term}` is about one player"
            yield Finding(
                path, f"{message}; write `count({term}) > 0`, or `total` for the dead too"
            )
        if _awaits_no_holder(survey, condition):
            message = f"no death brings {whose} about: `total` counts the dead too, so use `count`"
            yield Finding(path, message)
        if terms.truth(win.condition, Situation()) is False:
            yield Finding(path, f"{whose} can never hold{why_never(survey, win.condition)}")
        elif earlier is None:
            reached.append(win)
        elif set(win.sides) - set(earlier.sides):
            message = f"{whose} is never reached, since `{earlier.condition}` comes first"
            yield Finding(("wins", charter.wins.index(earlier), "if"), message)
    yield from _without_win(survey)
    yield from _empty_groups(survey)
    yield from _idle_leaders(survey)


def _awaits_no_holder(survey: Survey, condition: Condition) -> bool:
    """Whether it only waits until nobody, living or dead, holds some card."""
    match condition:
        case Both(parts):
            return all(_awaits_no_holder(survey, part) for part in parts)
        case Either(parts):
            return any(_awaits_no_holder(survey, part) for part in parts)
        case Comparison(Amount(Atom() as card, with_dead=True), sign, Amount(most)):
            none_left = (sign, most) in (("=", 0), ("<=", 0), ("<", 1))
            return none_left and survey.terms.read(card).key in OF_CARDS
    return False


def _implies(condition: Condition, earlier: Condition) -> bool:
    def demands(whole: Condition) -> set[Condition]:
        return set(whole.parts) if isinstance(whole, Both) else {whole}

    return demands(earlier) <= demands(condition)


def _without_win(survey: Survey) -> Iterator[Finding]:
    charter = survey.charter
    named = {side for win in charter.wins for side in win.sides} | survey.rules.sides_without_win
    for name in survey.cast:
        role = charter.roles[name]
        if role.side in named or role.wins_if or role.secondary:
            continue
        if not any(_may_share(survey, name, win.also) for win in charter.wins if win.also):
            message = (
                f"the side {role.side!r} cannot win: name it in a line of `wins`, mark it "
                f"`hostile`, or give {name!r} a `wins_if`"
            )
            yield Finding(("sides", role.side), message, topic=("side", role.side))


def _may_share(survey: Survey, role: str, also: str) -> bool:
    """Whether a win's `also` could take in a role. A mark does only if something leaves it."""
    marks = survey.terms.named(also, "mark")
    if marks and also == f"mark:{marks[0]}":
        return any(value == marks[0] for _, value in survey.each(str))
    return True


def _empty_groups(survey: Survey) -> Iterator[Finding]:
    joined = {v for path, v, kind in survey.everything if kind == "group" and path[-1] == "group"}
    for name, group in survey.charter.groups.items():
        if group.members is None and group.gathered_by is None and name not in joined:
            message = "nobody ever joins it; give it `members`, or `invite` players into it"
            yield Finding(("groups", name), message, topic=("group", name))


def _idle_leaders(survey: Survey) -> Iterator[Finding]:
    for name, group in survey.charter.groups.items():
        if group.led_by is None:
            continue
        path, leaders = ("groups", name, "led_by"), survey.rules.roles_where(group.led_by)
        if group.decides != "leader":
            yield Finding(path, "`led_by` has no effect without `decides: leader`")
        elif group.members and not any(name in groups_of(survey.rules, role) for role in leaders):
            yield Finding(path, f"no member meets `{group.led_by}`, so the lowest seat leads")
