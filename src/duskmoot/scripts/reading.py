"""Reading a script's heading: its rules and its cast."""

import itertools
import re
import string
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from duskmoot.definitions import FaultyCharterError, FaultyDefinitionError, Ruleset
from duskmoot.definitions.modifiers.naming import (
    read_role,
    spelling_of,
    with_roles,
    without_own_side,
)
from duskmoot.documents import DocumentError, Node, parse_all, read_all
from duskmoot.engine.base.errors import DefinitionError
from duskmoot.engine.base.spelling import fold, lookup, unknown
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.model.definitions import Charter
from duskmoot.engine.model.rules import Rules
from duskmoot.engine.model.state import Deal, Hand
from duskmoot.rulesets import RULESETS, SETUPS
from duskmoot.setups import Setup

MAX_SEATS = 100
MAX_STEPS = 10_000
LAST_PHASE = 200

_KEYS = (
    *("name", "ruleset", "setup", "options", "define", "seed"),
    *("start", "seats", "extras", "possible", "bounds", "undealt", "steps"),
)
_PHASE = re.compile(r"(day|night)(\d{1,9})")


@dataclass(frozen=True)
class Script:
    name: str | None
    ruleset: Ruleset
    rules: Rules
    names: tuple[str, ...]
    deal: Deal
    seed: str
    start: Phase | None
    steps: list[Node]


def read_scripts(path: Path) -> list[Script]:
    return _scripts(read_all(path), str(path), path.parent)


def parse_scripts(text: str | bytes, file: str = "script") -> list[Script]:
    return _scripts(parse_all(text, file), file, None)


def _scripts(documents: list[Node], file: str, folder: Path | None) -> list[Script]:
    scripts = [_script(document, folder) for document in documents if document.value is not None]
    if not scripts:
        raise DocumentError("there is no script in this file", file)
    return scripts


def _script(document: Node, folder: Path | None) -> Script:
    fields = document.fields(_KEYS, required=("seats",))
    fields = {key: node for key, node in fields.items() if node.value is not None or key == "seats"}
    ruleset, rules = _rules(document, fields, folder)
    rules = with_roles(rules, _role_names(rules, fields))
    cast = _cast(rules.charter, fields["seats"], fields.get("extras"))
    steps = fields["steps"].items() if "steps" in fields else []
    if len(steps) > MAX_STEPS:
        raise fields["steps"].error(f"a script may have at most {MAX_STEPS} steps")
    return Script(
        fields["name"].text() if "name" in fields else None,
        ruleset,
        rules,
        tuple(cast),
        Deal(
            tuple(cast.values()),
            _possible(rules.charter, fields.get("possible")),
            _bounds(rules.charter, fields.get("bounds")),
            _possible(rules.charter, fields.get("undealt")) or _shuffled_in(rules.charter, cast),
        ),
        fields["seed"].text() if "seed" in fields else "0",
        read_phase(fields["start"]) if "start" in fields else None,
        steps,
    )


def _rules(document: Node, fields: dict[str, Node], folder: Path | None) -> tuple[Ruleset, Rules]:
    """A `setup` lends its ruleset, options and definitions, but not its cast."""
    chosen = fields["options"].mapping() if "options" in fields else {}
    options = {key: node.text() for key, node in chosen.items()}
    try:
        if "setup" in fields:
            for key in fields.keys() & {"ruleset", "define"}:
                raise fields[key].error(f"a script that names a setup takes its {key} from there")
            setup = _setup(fields["setup"].text(), folder)
            return setup.ruleset, setup.rules(options)
        if "ruleset" not in fields:
            raise document.error("the key 'ruleset' is missing")
        ruleset = RULESETS[known_name(fields["ruleset"], "ruleset", RULESETS)]
        return ruleset, ruleset.rules(options, fields.get("define"))
    except FaultyCharterError:
        raise
    except FaultyDefinitionError as error:
        raise chosen.get(str(error.path[-1]), document).error(str(error)) from None
    except DefinitionError as error:
        raise fields.get("options", document).error(str(error)) from None


def _role_names(rules: Rules, fields: dict[str, Node]) -> Iterator[str]:
    """All that the heading names. Modifiers that do not fit are an error at their line."""
    lists = [fields[key].items() for key in ("possible", "undealt") if key in fields]
    nodes = [*fields["seats"].mapping().values(), *itertools.chain(*lists)]
    for key in fields.keys() & {"extras", "bounds"}:
        nodes += [key_of(name, value) for name, value in fields[key].mapping().items()]
    for node in nodes if rules.charter.modifiers else ():
        name = _with_modifiers(rules.charter, node.items())[0] if node.items() else ""
        try:
            read_role(rules, name)
        except DefinitionError as error:
            raise node.error(str(error)) from None
        yield name


def _with_modifiers(charter: Charter, items: list[Node]) -> tuple[str, list[Node]]:
    """`[cop, 1-shot]` is `1-shot cop`. Also returns the items that are no modifiers."""
    main, *rest = items
    held = [*charter.assignments, *(name for name, role in charter.roles.items() if role.secondary)]
    given = [i for i in rest if lookup(i.text(), charter.modifiers) and not lookup(i.text(), held)]
    name = " ".join(item.text() for item in (*given, main))
    return name, [item for item in rest if item not in given]


def known_role(charter: Charter, node: Node, name: str | None = None) -> str:
    """The role that a value spells, or that `name` does, with its modifiers in any order."""
    read = spelling_of(charter).read(name or node.text())
    if read is not None and (id_ := without_own_side(charter, read).id) in charter.roles:
        return id_
    return known_name(node, "role", charter.roles)


def _setup(name: str, folder: Path | None) -> Setup:
    """A file beside the script, if that came from a file itself, or else a built-in."""
    if folder is not None and (folder / name).is_file():
        return SETUPS.load(folder / name)
    return SETUPS.built_in(name)


def _cast(charter: Charter, seats: Node, extras: Node | None) -> dict[str, Hand]:
    cast: dict[str, Hand] = {}
    if len(seats.mapping()) > MAX_SEATS:
        raise seats.error(f"a script may have at most {MAX_SEATS} seats")
    for name, node in seats.mapping().items():
        if name.strip() in cast:
            raise node.error(f"the seat {name.strip()!r} is repeated")
        cast[name.strip()] = read_hand(charter, node)
    unused = (name for name in _letters() if name not in cast)
    for role, count in (extras.mapping() if extras else {}).items():
        if not 0 <= count.integer() <= MAX_SEATS - len(cast):
            raise count.error(f"a script may have at most {MAX_SEATS} seats")
        hand = read_hand(charter, key_of(role, count))
        cast |= dict.fromkeys(list(itertools.islice(unused, count.integer())), hand)
    if not cast:
        raise seats.error("a script needs at least one seat")
    return cast


def _possible(charter: Charter, roles: Node | None) -> tuple[str, ...] | None:
    if roles is None:
        return None
    return tuple(known_role(charter, role) for role in roles.items())


def _shuffled_in(charter: Charter, cast: dict[str, Hand]) -> tuple[str, ...]:
    return tuple(card for hand in cast.values() for card in charter.roles[hand.role].undealt)


def _bounds(charter: Charter, roles: Node | None) -> dict[str, tuple[int, int]] | None:
    if roles is None:
        return None
    bounds = {}
    for role, pair in roles.mapping().items():
        if len(pair.items()) != 2:
            raise pair.expected("[FEWEST, MOST]")
        fewest, most = (number.integer() for number in pair.items())
        bounds[known_role(charter, key_of(role, pair))] = (fewest, most)
    return bounds


def key_of(key: str, value: Node) -> Node:
    """A mapping's key as a value of its own."""
    return Node(key, value.file, value.line, key)


def _letters() -> Iterator[str]:
    for length in (1, 2):
        yield from map("".join, itertools.product(string.ascii_uppercase, repeat=length))


def read_hand(charter: Charter, node: Node) -> Hand:
    if not node.items():
        raise node.expected("a role")
    spelled, rest = _with_modifiers(charter, node.items())
    secondary: list[str] = []
    assignment = None
    only_modifiers = not (charter.assignments or any(r.secondary for r in charter.roles.values()))
    only_modifiers &= bool(charter.modifiers)
    for item in rest:
        known = [*charter.assignments, *charter.roles, *charter.modifiers]
        name = known_name(item, "modifier" if only_modifiers else "role or assignment", known)
        if name not in charter.assignments:
            secondary.append(name)
        elif assignment is None:
            assignment = name
        else:
            raise item.error("a seat has only one assignment")
    role = known_role(charter, node.items()[0], spelled)
    return Hand(role, tuple(dict.fromkeys(secondary)), assignment)


def known_name(node: Node, what: str, known: Iterable[str]) -> str:
    """The known name that a value spells."""
    known = list(known)
    name = node.text() if node.text() in known else lookup(node.text(), known)
    if name is None:
        raise node.error(unknown(what, node.text(), known))
    return name


def read_phase(node: Node) -> Phase:
    found = _PHASE.fullmatch(fold(node.text()))
    if found is None:
        raise node.expected("a phase such as `day 2` or `night 1`")
    if int(found[2]) > LAST_PHASE:
        raise node.error(f"a script cannot go past day {LAST_PHASE}")
    return Phase("day" if found[1] == "day" else "night", int(found[2]))
