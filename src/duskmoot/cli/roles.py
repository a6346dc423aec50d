"""`duskmoot roles`."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from duskmoot.cli._output import JsonFlag, console, print_json

if TYPE_CHECKING:
    from duskmoot.definitions import Ruleset


def command(
    ruleset: Annotated[
        str,
        typer.Argument(
            metavar="RULESET",
            help="mafia, werewolf, witchhunt, nightmare, masquerade, or a plug-in's.",
        ),
    ],
    as_json: JsonFlag = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print a reference page.")] = False,
) -> None:
    """List a ruleset's roles."""
    from duskmoot.definitions.manual import role_reference
    from duskmoot.rulesets import RULESETS

    chosen = RULESETS.find(ruleset)
    if as_json:
        print_json(_entries(chosen))
    elif markdown:
        print(role_reference(chosen), end="")
    else:
        from rich.table import Table

        table = Table("Role", "Side", "Categories", "Traits", box=None)
        for entry in _entries(chosen):
            lists = (", ".join(entry["categories"]), "; ".join(entry["traits"]))
            table.add_row(entry["name"], entry["side"], *lists)
        console().print(table)


def _entries(ruleset: "Ruleset") -> list[dict[str, Any]]:
    from duskmoot.definitions.reference import role_card

    rules, say = ruleset.rules(), ruleset.speaker().say
    return [
        {
            "id": card.id,
            "name": say(card.name),
            "side": card.side,
            "categories": card.categories,
            "attributes": rules.charter.roles[card.id].attributes,
            "secondary": card.secondary,
            "traits": [say(trait) for trait in card.traits],
            "about": say(card.about),
            "house_rules": card.house_rules and say(card.house_rules),
        }
        for card in (role_card(rules, role) for role in rules.charter.roles)
    ]
