"""Prints the protocol's JSON Schema, from which the client's types are generated."""

import json
from typing import Any

import msgspec

from duskmoot.server.protocol import bodies, replays, studio
from duskmoot.server.protocol.frames import ClientFrame, ServerFrame
from duskmoot.server.protocol.narration import Cue
from duskmoot.server.protocol.requests import Request
from duskmoot.server.protocol.settings import SetupChoice

UNIONS = {
    "ClientFrame": ClientFrame,
    "ServerFrame": ServerFrame,
    "Request": Request,
    "SetupChoice": SetupChoice,
}


def schema() -> dict[str, Any]:
    """One object with a property for each union and each HTTP body."""
    structs = {
        name: value
        for name, value in vars(bodies).items()
        if isinstance(value, type) and value.__module__ == bodies.__name__
    }
    roots = (
        UNIONS | structs | {body.__name__: body for body in (*replays.BODIES, *studio.BODIES, Cue)}
    )
    references, definitions = msgspec.json.schema_components(list(roots.values()))
    named = dict(zip(roots, references, strict=True))
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Protocol",
        "type": "object",
        "properties": {name: {"$ref": f"#/$defs/{name}"} for name in roots},
        "$defs": {name: named[name] for name in UNIONS} | definitions,
    }


if __name__ == "__main__":
    print(json.dumps(schema(), indent=2))
