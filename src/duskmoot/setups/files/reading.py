"""From a setup file's nodes to a design, noting every problem on the way."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from duskmoot.definitions import FaultyCharterError, Ruleset
from duskmoot.definitions.additions import COURSE, SECTIONS
from duskmoot.definitions.layers import is_standalone
from duskmoot.definitions.modifiers.naming import names_in, with_roles
from duskmoot.definitions.options import settle
from duskmoot.documents import Node, variant
from duskmoot.engine.base.errors import DefinitionError
from duskmoot.engine.base.spelling import lookup, unknown
from duskmoot.engine.model.definitions import Setting
from duskmoot.engine.model.rules import Rules
from duskmoot.setups.files import casts
from duskmoot.setups.files.conventions import SHARED_KEYS, Conventions, amend
from duskmoot.setups.files.design import Design
from duskmoot.setups.language.dealers import Dealer
from duskmoot.setups.language.entries import check_name
from duskmoot.setups.language.problems import Problem, Problems, SetupError, in_order
from duskmoot.setups.language.rows import Names, Row, player_count, read_rows

VERSION = 1
MAX_TEXT = 2000
KEYS = (
    *("$schema", "version", "name", "description", "ruleset", "weight", "min_players"),
    *("max_players", "options", "imported", "plain", "define", *SHARED_KEYS),
    *("roles", "secondary", "assignments", *casts.KEYS, "dealer"),
)

Fields = Mapping[str, Node]


class FlawedDesignError(SetupError):
    """A file with errors, of which enough could be read to go on checking."""

    def __init__(self, design: Design, problems: list[Problem]) -> None:
        super().__init__(problems)
        self.design = design


def read_design(
    document: Node,
    rulesets: Mapping[str, Ruleset],
    conventions: Callable[[Ruleset], Conventions],
    problems: Problems,
) -> Design:
    fields = _fields(document, problems)
    ruleset = _ruleset(document, fields, rulesets, problems)
    design = Design(document, ruleset, conventions(ruleset), _options(fields, ruleset, problems))
    design = _read(design, fields, _HEADINGS, problems)
    design, rules = _define(design, fields, problems)
    # A name that is no such role is passed over here, and reported where it is looked up.
    named = with_roles(rules, () if design.imported else names_in(document)).charter.roles
    design = replace(design, modified=frozenset(named.keys() - rules.charter.roles.keys()))
    rules = design.rules()
    design = replace(design, conventions=replace(design.conventions, rules=rules))

    roles = list(rules.charter.roles)
    if design.imported and design.spellings:
        # An imported file knows only its own identities and sets, whatever the ruleset has.
        roles = list(design.spellings)
        design = replace(design, conventions=replace(design.conventions, sets={}))
    elif design.spellings and (shared := design.conventions.written_sets):
        anew = amend(design.conventions, {"sets": shared}, rules, roles, Problems())
        design = replace(design, conventions=anew)
    design = replace(design, conventions=amend(design.conventions, fields, rules, roles, problems))
    names = design.conventions.names(roles)
    assignments = Names("assignment", rules.charter.assignments)
    readers: dict[str, Callable[[Node], Any]] = {
        "roles": lambda node: read_rows(node, names, problems),
        "secondary": lambda node: read_rows(node, names, problems, seated=False),
        "assignments": lambda node: read_rows(node, assignments, problems),
        "dealer": lambda node: _dealer(node, rules),
        "plain": lambda node: tuple(names.member(item.text()) for item in node.items()),
    }
    design = _with_range(_read(design, fields, readers, problems), fields, problems)
    if design.roles and fields.keys() & casts.KEYS:
        layers = {"roles": names, "secondary": names, "assignments": assignments}
        design = replace(design, casts=casts.read_casts(design, fields, layers, problems))
        if "secret_cast" not in fields:
            design = replace(design, conventions=replace(design.conventions, secret_cast=True))
    if problems.errors:
        raise FlawedDesignError(design, in_order(problems.found))
    return replace(design, warnings=tuple(in_order(problems.found)))


def read_text(node: Node) -> str:
    text = "" if node.value == "" else " ".join(node.text().split())
    if len(text) > MAX_TEXT:
        raise node.error(f"this text may have at most {MAX_TEXT:,} characters")
    return text


def _dealer(node: Node, rules: Rules) -> Dealer:
    dealer = variant(node, Dealer)
    try:
        for role in dealer.possible(rules):
            if role not in rules.charter.roles:
                raise DefinitionError(f"it deals {role!r}")
    except DefinitionError as error:
        raise node.error(f"the dealer {dealer.tag!r} is not for this ruleset: {error}") from None
    return dealer


def read_weight(node: Node) -> float | None:
    if node.value is not None and node.number() < 0:
        raise node.error("a weight cannot be below zero")
    return None if node.value is None else node.number()


_HEADINGS: dict[str, Callable[[Node], Any]] = {
    "name": read_text,
    "description": read_text,
    "weight": read_weight,
    "max_players": lambda node: player_count(node.text()),
    "imported": Node.flag,
}


def _read(
    design: Design, fields: Fields, readers: Mapping[str, Callable[[Node], Any]], problems: Problems
) -> Design:
    values = {}
    for key, reader in readers.items():
        if key in fields:
            with problems.at(fields[key]):
                values[key] = reader(fields[key])
    return replace(design, **values)


def _misplaced(key: str) -> str:
    if key.isdecimal():
        return f"unknown key {key[:60]!r}; a row belongs under `roles:`, indented"
    if lookup(key, (*SECTIONS, *COURSE)):
        return f"unknown key {key[:60]!r}; it belongs under `define:`, indented"
    return unknown("key", key[:60], KEYS, listed=True)


def _fields(document: Node, problems: Problems) -> Fields:
    fields: dict[str, Node] = {}
    with problems.at(document):
        for written, node in document.mapping().items():
            if (key := lookup(written, KEYS)) is None:
                problems.error(node, _misplaced(written))
            elif fields.setdefault(key, node) is not node:
                problems.error(node, f"the key {key!r} is repeated; see line {fields[key].line}")
    # A key with nothing after it says nothing, but an empty weight means "never by chance".
    return {k: n for k, n in fields.items() if n.value is not None or n.comments or k == "weight"}


def _ruleset(
    document: Node, fields: Fields, rulesets: Mapping[str, Ruleset], problems: Problems
) -> Ruleset:
    with problems.at(document):
        if "version" in fields and fields["version"].integer() > VERSION:
            raise fields["version"].error("this file needs a newer version of Duskmoot")
        known = f"the rulesets are {', '.join(rulesets)}"
        if "ruleset" not in fields:
            raise document.error(f"the key 'ruleset' is missing; {known}")
        node = fields["ruleset"]
        if (name := lookup(node.text(), rulesets)) is None:
            raise node.error(f"{unknown('ruleset', node.text(), rulesets)} ({known})")
        return rulesets[name]
    raise SetupError(in_order(problems.found))


def _options(fields: Fields, ruleset: Ruleset, problems: Problems) -> dict[str, Setting]:
    chosen: dict[str, Setting] = {}
    if "options" in fields:
        with problems.at(fields["options"]):
            for written, node in fields["options"].mapping().items():
                with problems.at(node):
                    settings = settle(ruleset.options, {written: node.text()})
                    name = str(lookup(written, settings))
                    if name in chosen:
                        raise node.error(f"the option {name!r} is repeated")
                    chosen[name] = settings[name]
    return chosen


def _define(design: Design, fields: Fields, problems: Problems) -> tuple[Design, Rules]:
    """The design with its own definitions, and its rules. Without rules nothing can be read on."""
    node = fields.get("define")
    design = replace(design, definitions=node)
    with problems.at(fields.get("options", design.document)):
        try:
            rules = design.rules()
        except FaultyCharterError as error:
            for fault in error.faults:
                problems.error(fault, fault.message)
        else:
            return (
                design if node is None else _with_own_roles(design, node, rules, problems)
            ), rules
    raise SetupError(in_order(problems.found))


def _with_own_roles(design: Design, define: Node, rules: Rules, problems: Problems) -> Design:
    spellings = {}
    for name, node in define.find("roles").mapping().items():
        with problems.at(node):
            spellings[str(lookup(name, rules.charter.roles))] = check_name(name)
    conventions = Conventions() if is_standalone(define) else design.conventions
    return replace(design, spellings=spellings, conventions=conventions)


def _with_range(design: Design, fields: Fields, problems: Problems) -> Design:
    least, most = None, design.max_players
    place = fields.get("min_players", design.document)
    if "min_players" in fields:
        with problems.at(place):
            least = player_count(place.text())
    if "dealer" in fields:
        for key in sorted(fields.keys() & {"roles", "secondary", "assignments", *casts.KEYS}):
            problems.error(fields[key], f"a setup with a dealer cannot have `{key}` as well")
        least = least or design.conventions.min_players
    elif "roles" not in fields and fields.keys() & casts.KEYS:
        if least:
            design = replace(design, roles=(Row(least, {}, place.file, place.line),))
        elif "min_players" not in fields:
            problems.error(place, "a setup with casts and no `roles` needs `min_players`")
    elif not design.roles:
        if "roles" not in fields or not fields["roles"].value:
            message = "`roles` needs at least one row, such as `6: [godfather, doctor]`"
            problems.error(fields.get("roles", design.document), message)
    elif least is None:
        least = design.roles[0].players
    elif least != (lowest := design.roles[0].players):
        report = problems.error if least < lowest else problems.warn
        report(place, f"min_players is {least}, but the lowest row is {lowest}; make them equal")
    if most and least and most < least:
        problems.error(
            fields["max_players"], f"max_players is {most}, below the minimum of {least}"
        )
    return replace(design, min_players=least or 1)
