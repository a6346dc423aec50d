"""A ruleset: a flow in Python, and a folder of data."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import chain, islice

import msgspec
from msgspec.structs import replace

from duskmoot.definitions.additions import COURSE, implied_wording, read_additions
from duskmoot.definitions.analysis import analyse, idle_edits, is_new, unsaid, unworded
from duskmoot.definitions.charter import build_charter, expand
from duskmoot.definitions.checks import faults_in
from duskmoot.definitions.excesses import excesses
from duskmoot.definitions.faults import FaultyCharterError, FaultyDefinitionError, Path, located
from duskmoot.definitions.layers import TEAM_RULES, Written, as_node, is_standalone, overlay
from duskmoot.definitions.lint import lint
from duskmoot.definitions.modifiers import defining
from duskmoot.definitions.modifiers.naming import with_roles
from duskmoot.definitions.options import Option, asked_about, matters, settle
from duskmoot.documents import DocumentError, Node, parse
from duskmoot.engine.base.spelling import lookup
from duskmoot.engine.model import conditions
from duskmoot.engine.model.definitions import Charter, Setting
from duskmoot.engine.model.rules import Rules
from duskmoot.engine.procedure.flow import Flow
from duskmoot.wording import DEFAULT_LANGUAGE, Speaker, ruleset_catalogue

_CACHED_RULES = 64
_REPORTED_FAULTS = 50
_with_roles = lru_cache(maxsize=_CACHED_RULES)(with_roles)


class Ruleset:
    """The folder of `package` holds `ruleset.yaml`, `roles/`, `setups/` and `messages/`."""

    def __init__(self, name: str, package: str, flow: Flow | None = None) -> None:
        self.name = name
        self.flow = flow or Flow()
        self.folder = files(package)
        self._rules: dict[str, Rules] = {}
        self._is_built_in = package.startswith("duskmoot.")
        self._catalogues: dict[str, str] = {}

    @cached_property
    def definitions(self) -> Node:
        """As they are written, with the options' descriptions in place of their values."""
        common = self._read(files("duskmoot.definitions") / "common.yaml")
        own = self._read(self.folder / "ruleset.yaml")
        role_files = sorted((self.folder / "roles").iterdir(), key=lambda file: file.name)
        roles = {k: role for file in role_files for k, role in self._read(file).mapping().items()}
        return overlay(common, own.holding({**own.mapping(), "roles": own.holding(roles)}))

    @cached_property
    def options(self) -> dict[str, Option]:
        written = self.definitions.find("options").plain()
        plain = {name: {k: v for k, v in o.items() if k != "if"} for name, o in written.items()}
        return msgspec.convert(plain, dict[str, Option])

    @property
    def has_own_modifiers(self) -> bool:
        return self._read(self.folder / "ruleset.yaml").find("modifiers").value is not None

    def unused_options(self, charter: Charter, cast: Collection[str]) -> tuple[str, ...]:
        """Those whose `if` says that they change nothing in a game of these roles."""
        own = self.rules(charter.options).charter.roles
        if any(charter.roles.get(role) != own.get(role) for role in cast):
            # A setup's own role may use any option.
            cast = own
        settings = settle(self.options, charter.options)
        return tuple(
            name
            for name, option in self.definitions.find("options").plain().items()
            if "if" in option and not matters(conditions.parse(option["if"]), settings, cast)
        )

    def dropped_options(self, extra: Written | None) -> set[str]:
        """Those that only the definitions which `extra` replaces ask about."""
        added = as_node(extra or {})
        if not added.value or type(self.flow) is not Flow:
            return set()  # A ruleset's Python may read any option.
        added = read_additions(added)
        dropped = asked_about(self.options, self.definitions)
        dropped -= asked_about(self.options, overlay(self.definitions, added))
        if added.find("begins").value:
            dropped.add("first_phase")
        # Steps take their length from the timers without naming them.
        return {k for k, option in self.options.items() if k in dropped and not option.timer}

    def rules(
        self,
        options: Mapping[str, object] | None = None,
        extra: Written | None = None,
        named: Collection[str] = (),
    ) -> Rules:
        """The rules under some host options, with `extra` definitions from a setup.

        They also have the modified roles, such as `1-shot cop`, that are among those `named`.
        Raises `FaultyDefinitionError` for an option, and `FaultyCharterError` for definitions.
        """
        settings, added = settle(self.options, options or {}), as_node(extra or {})
        key = repr((settings, added.plain() or None))
        if (rules := self._rules.get(key)) is None:
            try:
                rules = self._extended(settings, added) if added.value else self._built(settings)
            except DocumentError as fault:
                raise FaultyCharterError([fault]) from None
            self.flow.check(rules.charter)
            if len(self._rules) >= _CACHED_RULES:
                self._rules.pop(next(iter(self._rules)), None)
            self._rules[key] = rules
        return _with_roles(rules, frozenset(named)) if named else rules

    def restore(self, charter: Charter) -> Rules:
        """The rules of a stored game, with whatever its release did not store as it is today."""
        options = {name: option.default for name, option in self.options.items()} | charter.options
        charter = replace(charter, options=options)
        if not charter.phases and self.definitions.find("phases").value:
            groups = {"groups": {name: dict[str, object]() for name in charter.groups}}
            today = build_charter(self.name, overlay(self.definitions, groups), options)
            charter = _completed(charter, today)
        return Rules(self.flow, charter)

    def doubts(
        self,
        cast: Collection[str],
        options: Mapping[str, object] | None = None,
        extra: Written | None = None,
        *,
        secret_cast: bool = False,
        most_players: float = math.inf,
    ) -> list[DocumentError]:
        """Where rules that can be played by may not play as meant, if these roles are dealt."""
        added = as_node(extra or {})
        if self._is_built_in and not added.value:
            return []
        rules, base = self.rules(options, extra, cast), self.rules(options)
        # A plug-in's author is told what is amiss in the ruleset's own course of play too.
        found = [
            f
            for f in analyse(rules, cast, most_players, secret_cast=secret_cast)
            if is_new(f, base, most_players) or (not self._is_built_in and f.path[0] in COURSE)
        ]
        known = self.speaker(charter=rules.charter).knows
        found += unworded(rules.charter, lambda key: key in rules.charter.wording or known(key))
        found += unsaid(rules.charter, added.find("wording").mapping(), self.speaker().knows)
        doubts = list(idle_edits(added.find("phases"), rules, base))
        if found:
            merged = defining.with_plain_models(overlay(self.definitions, read_additions(added)))
            written = expand(merged, rules.charter.options)
            doubts += (_located(written, added, f.path, f.message) for f in found)
        return list(FaultyCharterError(doubts).faults[:_REPORTED_FAULTS])

    def _built(self, settings: dict[str, Setting]) -> Rules:
        rules = Rules(self.flow, build_charter(self.name, self.definitions, settings))
        _raise(faults_in(rules), self.definitions, settings)
        _raise(defining.misfits(rules), self.definitions, settings)
        charter = defining.with_listed_modifiers(rules.charter)
        return rules if charter == rules.charter else Rules(self.flow, charter)

    def _extended(self, settings: dict[str, Setting], extra: Node) -> Rules:
        extra, plain = read_additions(extra), self.rules(settings)
        base = plain.charter
        if is_standalone(extra) and type(self.flow) is not Flow:
            message = f"the ruleset {self.name} needs its own roles; build on masquerade instead"
            raise extra.find("standalone").error(message)
        definitions = defining.with_plain_models(overlay(self.definitions, extra))
        named = defining.modified_in(extra, definitions)
        charter = build_charter(self.name, definitions, settings, named)
        _raise(excesses(charter, base), definitions, settings, extra)
        rules, slips = (
            with_roles(Rules(self.flow, charter), named),
            lint(charter, base, self.catalogue(DEFAULT_LANGUAGE)),
        )
        _raise(chain(faults_in(rules), slips), definitions, settings, extra)
        _raise(defining.misfits(rules), definitions, settings, extra)
        if (modified := defining.with_listed_modifiers(charter)) != charter:
            rules = with_roles(Rules(self.flow, modified), named)
        charter = rules.charter
        # Files that leave the course of play alone were accepted before there were these checks.
        if not extra.mapping().keys().isdisjoint(COURSE):
            found = [finding for finding in analyse(rules, ()) if is_new(finding, plain)]
            grave = (FaultyDefinitionError(f.path, f.message) for f in found if f.grave)
            _raise(grave, definitions, settings, extra)
        wording = implied_wording(extra, charter, base, self.speaker())
        return Rules(self.flow, replace(charter, wording=wording))

    def _read(self, file: Traversable) -> Node:
        return parse(file.read_bytes(), f"{self.name}/{file.name}")

    def catalogue(self, language: str) -> str:
        """The common messages, then the ruleset's own, which override them."""
        if language not in self._catalogues:
            source = ruleset_catalogue(self.folder, language)
            if not source.strip():
                return ""
            self._catalogues[language] = source
        return self._catalogues[language]

    def speaker(
        self,
        names: Sequence[str] = (),
        charter: Charter | None = None,
        language: str = DEFAULT_LANGUAGE,
    ) -> Speaker:
        wording = charter.wording if charter else None
        return Speaker(self.catalogue, names, language=language, wording=wording)


def _completed(old: Charter, today: Charter) -> Charter:
    """For a charter of release 0.1.0, in which the course of play was Python."""
    groups = {}
    for name, group in old.groups.items():
        model = today.groups[str(lookup(name, today.groups))]
        rules = {key: getattr(model, key) for key in TEAM_RULES}
        groups[name] = replace(group, **rules)
    course = {key: getattr(today, key) for key in ("begins", "phases", "death", "conditions")}
    return replace(old, groups=groups, **course)


def _raise(
    faults: Iterable[FaultyDefinitionError],
    definitions: Node,
    settings: dict[str, Setting],
    extra: Node | None = None,
) -> None:
    if found := list(islice(faults, _REPORTED_FAULTS)):
        written = expand(definitions, settings)
        raise FaultyCharterError(_located(written, extra, f.path, f.problem) for f in found)


def _located(written: Node, extra: Node | None, path: Path, problem: str) -> DocumentError:
    """What an addition has done to the ruleset's own definitions is put down to the addition."""
    node = written.at(path)
    if extra is not None and extra.value and node.file != extra.file:
        given = [key for key in (*path[:1], "phases", *COURSE) if extra.find(str(key)).value]
        node = extra.at(path[:2] if given[:1] == [*path[:1]] else given[:1])
    return located(node, path, problem)
