"""A condition that was not met, told as what was the case instead."""

from duskmoot.engine.base.errors import DefinitionError
from duskmoot.engine.base.spelling import fold, lookup
from duskmoot.engine.base.text import Argument, SeatName, Text, term
from duskmoot.engine.model.conditions import (
    Amount,
    Atom,
    Both,
    Comparison,
    Condition,
    Either,
    Not,
    OfActor,
    parse,
    spell,
)
from duskmoot.engine.model.definitions import Charter

_WHO = Text("condition-who")


def unmet(charter: Charter, source: str, seat: int | None, actor: int) -> Text:
    """What was so of a player or, with no `seat`, of all the living."""
    try:
        condition = parse(source)
    except DefinitionError:
        # An imported game may hold anything.
        return Text("rule-no-effect")
    wording = _Wording(charter, SeatName(actor))
    if seat is None:
        return wording.somebody(condition, holds=False)
    return wording.say(condition, SeatName(seat), holds=False)


class _Wording:
    def __init__(self, charter: Charter, actor: SeatName) -> None:
        self._charter = charter
        self._actor = actor

    def say(self, condition: Condition, subject: SeatName | Text, *, holds: bool) -> Text:
        match condition:
            case Not(inner):
                return self.say(inner, subject, holds=not holds)
            case OfActor(inner):
                return self.say(inner, self._actor, holds=holds)
            case Both(parts) | Either(parts):
                key = "condition-and" if isinstance(condition, Both) == holds else "condition-or"
                *earlier, whole = (self.say(part, subject, holds=holds) for part in parts)
                for text in reversed(earlier):
                    whole = Text(key, {"first": text, "rest": whole})
                return whole
            case Comparison(Amount(counted), "=" | ">" as sign, Amount(0)) if not isinstance(
                counted, int | str
            ):
                return self.somebody(counted, holds=holds == (sign == ">"))
        args: dict[str, Argument] = {
            "subject": subject,
            "actor": self._actor,
            "holds": "yes" if holds else "no",
            "source": spell(condition),
        }
        if not isinstance(condition, Atom):
            return Text("condition-of-game", args)
        flavour, name = self._term(condition)
        return Text("condition", args | {"name": name}, flavour)

    def somebody(self, condition: Condition, *, holds: bool) -> Text:
        who = self.say(condition, _WHO, holds=True)
        return Text("condition-somebody", {"who": who, "holds": "yes" if holds else "no"})

    def _term(self, atom: Atom) -> tuple[str, Text | str]:
        """The flavour of the message for one term, and the name of what it asks about."""
        charter, name = self._charter, atom.name
        if atom.key is None:
            if category := lookup(name, charter.categories):
                return "category", Text("category", {"name": category}, category)
            return f"is-{fold(name)}", name
        match key := fold(atom.key):
            case "side":
                return key, term(key, lookup(name, charter.sides) or name)
            case "role" | "holds":
                return "role", term("role", lookup(name, charter.roles) or name)
            case "assignment":
                return "role", term(key, lookup(name, charter.assignments) or name)
            case "group":
                return key, term(key, lookup(name, charter.groups) or name)
            case "mark":
                return key, term(key, name)
            case "tied":
                return key, name
            case "died":
                return key, term("kill", name)
        return "other", name
