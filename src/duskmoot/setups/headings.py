"""What a list of setups says of each, read without building any rules."""

from msgspec import Struct

from duskmoot.definitions.layers import is_standalone
from duskmoot.documents import Node
from duskmoot.setups.files.reading import read_text, read_weight
from duskmoot.setups.files.suitability import Suitability, read_suitability
from duskmoot.setups.setup import Setup

_STATED = {"name", "min_players", "max_players"}


class Heading(Struct, frozen=True):
    id: str | None
    ruleset: str
    name: str
    description: str
    min_players: int
    max_players: int
    weight: float | None
    suits: Suitability


def heading_of(setup: Setup) -> Heading:
    return Heading(
        setup.id,
        setup.ruleset.name,
        setup.name,
        setup.description,
        setup.min_players,
        setup.max_players,
        setup.weight,
        setup.design.conventions.suits,
    )


def stated_heading(id: str, document: Node, usual: Suitability) -> Heading | None:
    """A built-in's heading, unless its file leaves some of it to be worked out."""
    fields = document.mapping()
    if not fields.keys() >= _STATED or is_standalone(document.find("define")):
        return None
    return Heading(
        id,
        id.partition("/")[0],
        read_text(fields["name"]),
        read_text(fields["description"]) if "description" in fields else "",
        fields["min_players"].integer(),
        fields["max_players"].integer(),
        read_weight(fields["weight"]) if "weight" in fields else 1,
        read_suitability(fields["suits"], usual) if "suits" in fields else usual,
    )
