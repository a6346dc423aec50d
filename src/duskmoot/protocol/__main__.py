"""Prints the protocol's JSON Schema, from which the web client's types are generated."""

import json

from duskmoot.protocol import bodies, replays, results, studio
from duskmoot.protocol.narration import Cue, Deck
from duskmoot.protocol.schema import UNIONS, Schema, schemas
from duskmoot.protocol.sheets import ProtocolSheet


def schema() -> Schema:
    """One object with a property for each union and each HTTP body."""
    plain = [
        value
        for value in vars(bodies).values()
        if isinstance(value, type) and value.__module__ == bodies.__name__
    ]
    structs = [*plain, *replays.BODIES, *results.BODIES, *studio.BODIES, Cue, Deck, ProtocolSheet]
    names = [*UNIONS, *(struct.__name__ for struct in structs)]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Protocol",
        "type": "object",
        "properties": {name: {"$ref": f"#/$defs/{name}"} for name in names},
        "$defs": schemas(structs, "#/$defs")[1],
    }


if __name__ == "__main__":
    print(json.dumps(schema(), indent=2))
