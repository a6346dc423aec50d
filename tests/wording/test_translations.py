"""Every translation says what English says, with the same arguments."""

from functools import cache
from importlib.resources import files
from pathlib import Path

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from duskmoot.rulesets import RULESETS, SETUPS
from duskmoot.wording import read_catalogue

COMMON = files("duskmoot.wording")
LANGUAGES = sorted({folder.name for folder in (COMMON / "messages").iterdir()} - {"en"})
PACKAGES = {
    "interface": Path(__file__).parents[2] / "web/src",
    "common": COMMON,
    "seats": files("duskmoot.agents.models"),
    "bots": files("duskmoot.bots"),
    "bridges": files("duskmoot.bridges"),
} | {name: RULESETS[name].folder for name in RULESETS}
PRODUCT = ("interface", "common", "seats", "bots", "bridges")
COMPLETE = {
    "fa": (*PRODUCT, "mafia", "nightmare", "hollow", "sport"),
    "ru": (*PRODUCT, "mafia", "nightmare", "hollow", "sport"),
    "zh": (*PRODUCT, "langrensha"),
}
"""Any other language needs the interface and the common messages."""
PLURALS = {"zero", "one", "two", "few", "many", "other"}


class Shape(Visitor):
    """What a message shows and which cases it tells apart. Plurals are each language's own."""

    def __init__(self, message):
        self.shown, self.selectors, self.cases = set(), set(), set()
        self.visit(message)

    def visit_VariableReference(self, node):  # noqa: N802
        self.shown.add(node.id.name)

    def visit_SelectExpression(self, node):  # noqa: N802
        selector = node.selector.id.name
        self.selectors.add(selector)
        for variant in node.variants:
            key = variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value
            if key == "0" or not (key in PLURALS or key.isdecimal()):
                self.cases.add(f"${selector} [{key}]")
            self.visit(variant.value)


@cache
def shapes(source):
    entries = parse(source, with_spans=False).body
    assert [entry.content for entry in entries if isinstance(entry, ast.Junk)] == []
    return {entry.id.name: Shape(entry) for entry in entries if isinstance(entry, ast.Message)}


def faults(english, translated, *, complete=True, optional=""):
    ours, theirs = shapes(english), shapes(translated)
    found = [f"{key} is missing" for key in ours if complete and key not in theirs]
    ours = shapes(optional) | ours
    found += [f"{key} is not in English" for key in theirs if key not in ours]
    for key in ours.keys() & theirs.keys():
        one, other = ours[key], theirs[key]
        given = one.shown | one.selectors | {f"{name}_count" for name in one.shown}
        found += [f"{key} invents ${name}" for name in (other.shown | other.selectors) - given]
        found += [f"{key} drops ${name}" for name in one.shown - other.shown]
        found += [f"{key} drops {case}" for case in one.cases - other.cases]
        found += [f"{key} invents {case}" for case in other.cases - one.cases]
    return sorted(found)


def setup_names(ruleset):
    """A built-in setup has its English name and description in its own file."""
    ids = [setup.id.split("/") for setup in SETUPS.built_ins()]
    names = [name for owner, name in ids if owner == ruleset]
    return "".join(f"\nsetup-{name} = .\nsetup-{name}-about = ." for name in names).replace(
        "+", "-plus"
    )


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", PACKAGES)
def test_a_translation_has_the_messages_and_arguments_of_english(name, language):
    english = read_catalogue(PACKAGES[name], "en") + setup_names(name)
    translated = read_catalogue(PACKAGES[name], language)
    complete = name in COMPLETE.get(language, ("interface", "common"))
    # A game's players may have words of their own for a common message, and other names for it.
    optional = read_catalogue(COMMON, "en") if name in RULESETS else ""
    english += f"\nruleset-{name}-aliases = ." * (f"ruleset-{name}-aliases" in translated)
    assert faults(english, translated, complete=complete, optional=optional) == []


@pytest.mark.parametrize("language", ["en", *LANGUAGES])
@pytest.mark.parametrize("name", RULESETS)
def test_every_game_has_a_name_and_a_line_in_every_language(name, language):
    found = shapes(read_catalogue(PACKAGES[name], language))
    assert {f"ruleset-{name}", f"ruleset-{name}-about"} <= found.keys()


def test_persian_russian_and_chinese_are_among_the_languages():
    assert {"fa", "ru", "zh"} <= set(LANGUAGES)


def test_each_kind_of_fault_is_found():
    english = "gone = .\nsaid = { $seat } { $role ->\n [none] a\n *[other] b\n }"
    translated = "stray = .\nsaid = { $name } { $role ->\n [nobody] a\n *[other] b\n }"
    assert faults(english, translated) == [
        "gone is missing",
        "said drops $role [none]",
        "said drops $seat",
        "said invents $name",
        "said invents $role [nobody]",
        "stray is not in English",
    ]
