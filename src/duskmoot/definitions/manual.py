"""A ruleset's reference page in Markdown, generated from its data."""

from collections.abc import Iterable, Iterator

from duskmoot.definitions.options import Option
from duskmoot.definitions.reference import RoleCard, role_card
from duskmoot.definitions.ruleset import Ruleset
from duskmoot.engine.base.text import term
from duskmoot.wording import Speaker


def role_reference(ruleset: Ruleset) -> str:
    return "\n\n".join(_blocks(ruleset)) + "\n"


def _blocks(ruleset: Ruleset) -> Iterator[str]:
    rules, speaker = ruleset.rules(), ruleset.speaker()
    yield f"# {speaker.say(term('ruleset', ruleset.name))}: roles and options"
    yield (
        f"Generated from the role data by `duskmoot roles {ruleset.name} --markdown`. "
        "A house rule is a ruling made for Duskmoot, not the word of the game's authors."
    )
    cards = [role_card(rules, role) for role in rules.charter.roles]
    for side in rules.charter.sides:
        if members := [card for card in cards if card.side == side]:
            name = speaker.say(term("side", side))
            yield f"## {name[:1].upper()}{name[1:]}"
            for card in members:
                yield from _role(card, speaker)
    if ruleset.has_own_modifiers:
        yield from _modifiers(rules.charter.modifiers, speaker)
    yield "## Host options"
    rows = ["| Option | Meaning | Default | Values |", "|---|---|---|---|"]
    for name, option in ruleset.options.items():
        meaning = speaker.say(term("option", name))
        rows.append(f"| `{name}` | {meaning} | {_default(option)} | {_values(option)} |")
    yield "\n".join(rows)


def _modifiers(names: Iterable[str], speaker: Speaker) -> Iterator[str]:
    yield "## Modifiers"
    rows = (f"| `{name}` | {speaker.say(term('about-modifier', name))} |" for name in names)
    yield "\n".join(["| Modifier | Meaning |", "|---|---|", *rows])


def _role(card: RoleCard, speaker: Speaker) -> Iterator[str]:
    yield f"### {speaker.say(card.name)}"
    labels = [*card.categories, *map(speaker.say, (*card.attributes, *card.traits))]
    yield f"`{card.id}` · {' · '.join(labels)}"
    yield speaker.say(card.about)
    if card.house_rules:
        yield f"**House rules.** {speaker.say(card.house_rules)}"


def _default(option: Option) -> str:
    return f"`{str(option.default).lower()}`"


def _values(option: Option) -> str:
    if option.choices:
        return ", ".join(f"`{choice}`" for choice in option.choices)
    if isinstance(option.default, bool):
        return "`true`, `false`"
    return "seconds" if option.timer else f"{option.least} to {option.most}"
