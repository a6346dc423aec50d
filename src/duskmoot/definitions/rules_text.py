"""A game's rules in words, for the rules post and for a seat as text."""

from collections.abc import Iterable, Iterator

from duskmoot.definitions.reference import RoleCard
from duskmoot.definitions.ruleset import Ruleset
from duskmoot.engine.base.text import Argument, Text, term
from duskmoot.engine.model.definitions import Charter, Setting
from duskmoot.wording import Speaker


def role_line(card: RoleCard, name: Text, charter: Charter, speaker: Speaker) -> Text:
    side = Text("rules-post-secondary") if card.secondary else term("side", card.side)
    # Where there are assignments, they and not the roles decide the sides.
    key = "rules-post-sideless" if charter.assignments else "rules-post-card"
    return Text(key, {"name": name, "side": side, "about": about_role(card, speaker)})


def about_role(card: RoleCard, speaker: Speaker) -> Text | str:
    """A role that a setup has changed may have no words but those of its parts."""
    parts = speaker.say(Text("copy-title", {"title": card.traits}))
    return card.about if speaker.say(card.about) else f"{parts[:1].upper()}{parts[1:]}."


def assignment_line(assignment: str, name: Text, charter: Charter) -> Text:
    side = term("side", charter.assignments[assignment])
    about = term("about-assignment", assignment)
    return Text("rules-post-card", {"name": name, "side": side, "about": about})


def wins(
    ruleset: Ruleset,
    charter: Charter,
    ids: Iterable[str],
    speaker: Speaker,
    *,
    own: bool = False,
    side: str | None = None,
) -> Iterator[Text]:
    """The ruleset's wins for these sides and roles in its words, and others as they are written.

    With `own`, all are known to be the ruleset's, whatever their terms. With a `side`, other
    sides' wins are left out.
    """
    usual = ruleset.rules(charter.options).charter.wins
    keys = [*(f"win-{name}" for name in dict.fromkeys(ids)), "draw"]
    worded = list(said(charter, keys, speaker)) if own or set(usual) <= set(charter.wins) else []
    for win in charter.wins:
        if side in (None, *win.sides) and not (worded and (own or win in usual)):
            sides = tuple(term("side", side) for side in win.sides)
            args: dict[str, Argument] = {"sides": sides, "sides_count": len(sides)}
            yield Text("rules-post-condition", {**args, "condition": win.condition})
    yield from worded


def said(charter: Charter, topics: Iterable[str], speaker: Speaker) -> Iterator[Text]:
    """Whatever the ruleset has to say of these topics, given its options."""
    options: dict[str, Argument] = {
        name: ("yes" if value else "no") if isinstance(value, bool) else value
        for name, value in charter.options.items()
    }
    keys = (f"rules-post-{topic}" for topic in topics)
    return (Text(key, options) for key in filter(speaker.knows, keys))


def option_value(name: str, value: Setting, speaker: Speaker) -> Text | int | str:
    if isinstance(value, bool):
        return Text("copy-on" if value else "copy-off")
    keys = (f"option-{name}-{value}", f"value-{value}")
    return next((Text(key) for key in keys if speaker.knows(key)), value)
