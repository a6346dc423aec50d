"""Every name that programs and stored games rely on, as sections of `{name: [members]}`.

A member that ends in `=` may be left out. One that begins with `*` is given by keyword.
"""

import importlib
import inspect
import json
import pkgutil
from functools import cached_property

import msgspec
import typer

import duskmoot
from duskmoot import plugin
from duskmoot.cli import build_app
from duskmoot.rulesets import RULESETS, SETUPS

PUBLIC_MODULES = (
    "duskmoot",
    "duskmoot.plugin",
    "duskmoot.agents.client",
    "duskmoot.agents.environment",
)
FAMILIES = ("Dealer", "Effect", "Fact", "Memory", "Provider", "Step", "Trait")


def surface(openapi):
    schemas = openapi["components"]["schemas"]
    return {
        "tags": dict(_tags()),
        "calls": {name: _parameters(value) for name, value in _public() if _is_call(value)},
        "names": dict(_names()),
        "commands": dict(_commands("duskmoot", typer.main.get_command(build_app()))),
        "routes": dict(_routes(openapi)),
        "schemas": {name: _properties(schema) for name, schema in schemas.items()},
        "enums": dict(_enums(schemas)),
        "rulesets": dict(_rulesets()),
    }


def as_file(sections):
    """JSON with one line for each name."""
    blocks = [
        f"{json.dumps(title)}: {{\n"
        + ",\n".join(f"{json.dumps(name)}: {json.dumps(section[name])}" for name in sorted(section))
        + "\n}"
        for title, section in sections.items()
    ]
    return "{\n" + ",\n".join(blocks) + "\n}\n"


def own_members():
    """Every tagged class of Duskmoot's own, with its family."""
    for module in pkgutil.walk_packages(duskmoot.__path__, "duskmoot."):
        # Telegram's library takes seconds to load, and no adapter has a tagged class.
        if not module.name.endswith(("__main__", "migrations.env", "platforms.telegram")):
            importlib.import_module(module.name)
    for family in FAMILIES:
        waiting = [getattr(plugin, family)]
        while waiting:
            member = waiting.pop()
            waiting += member.__subclasses__()
            if _is_ours(member):
                yield family.lower(), member


def _tags():
    for family, member in own_members():
        fields = msgspec.structs.fields(member)
        yield f"{family} {member.tag}", [_optional(f.encode_name, not f.required) for f in fields]


def _public():
    """The exported objects, and the methods of those that are classes."""
    for name, value in _exports():
        yield name, value
        if inspect.isclass(value):
            yield from ((f"{name}.{a}", getattr(value, a, None)) for a in _attributes(value))


def _exports():
    for path in PUBLIC_MODULES:
        module = importlib.import_module(path)
        for name in module.__all__:
            value = getattr(module, name)
            yield f"{path}.{name}", value
            if inspect.ismodule(value):
                for inner, kind in vars(value).items():
                    if inspect.isclass(kind) and kind.__module__ == value.__name__:
                        yield f"{path}.{name}.{inner}", kind


def _names():
    for name, value in _exports():
        kind = value if inspect.isclass(value) else type(value)
        yield name, [_optional(attribute) for attribute in _attributes(kind)]


def _attributes(kind):
    own = {name for base in kind.__mro__ if _is_ours(base) for name in vars(base)}
    return sorted(name for name in own if not name.startswith("_"))


def _is_ours(value):
    return value.__module__.startswith("duskmoot.")


def _is_call(value):
    if inspect.isclass(value):
        return issubclass(value, msgspec.Struct) or inspect.isfunction(value.__init__)
    return inspect.isroutine(value) and not isinstance(value, cached_property)


def _parameters(function):
    return [
        f"*{p.kind.description}="
        if p.kind in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
        else _optional("*" * (p.kind is p.KEYWORD_ONLY) + p.name, p.default is not p.empty)
        for p in inspect.signature(function).parameters.values()
    ]


def _commands(name, command):
    spellings = [
        _optional(f"*{flag}" if flag.startswith("-") else flag, not parameter.required)
        for parameter in command.params
        for flag in (*parameter.opts, *parameter.secondary_opts)
    ]
    yield name, spellings
    for inner, subcommand in getattr(command, "commands", {}).items():
        yield from _commands(f"{name} {inner}", subcommand)


def _routes(openapi):
    for path, methods in openapi["paths"].items():
        for method, operation in methods.items():
            parameters = operation.get("parameters", [])
            yield (
                f"{method.upper()} {path} {operation['operationId']}",
                [_optional(f"*{p['name']}", not p.get("required")) for p in parameters],
            )


def _properties(schema):
    # Only what a client writes is closed to unknown fields, and only there may none be demanded.
    demanded = schema.get("required", []) if schema.get("additionalProperties") is False else []
    return [_optional(f"*{name}", name not in demanded) for name in schema.get("properties", {})]


def _enums(node, path=""):
    if isinstance(node, dict):
        if "enum" in node:
            yield path.strip("."), node["enum"]
        for key, inner in node.items():
            named = key not in ("properties", "anyOf", "items", "prefixItems", "schema")
            yield from _enums(inner, f"{path}.{key}" if named else path)
    elif isinstance(node, list):
        for inner in node:
            yield from _enums(inner, path)


def _rulesets():
    for name, ruleset in RULESETS.items():
        charter = ruleset.rules().charter
        yield f"{name} setups", [_optional(setup.id) for setup in SETUPS.built_ins(name)]
        for section in ("roles", "sides", "options"):
            yield f"{name} {section}", [_optional(entry) for entry in getattr(charter, section)]
        for option, described in ruleset.options.items():
            if described.choices:
                yield f"{name} option {option}", [_optional(str(c)) for c in described.choices]


def _optional(name, optional=True):
    return name + "=" * optional
