"""A ruleset: a flow in Python, and a folder of data."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import chain, islice

import msgspec

from duskmoot.definitions.additions import implied_wording, read_additions
from duskmoot.definitions.charter import build_charter, expand
from duskmoot.definitions.checks import faults_in
from duskmoot.definitions.faults import FaultyCharterError, FaultyDefinitionError, located
from duskmoot.definitions.layers import Written, as_node, is_standalone, overlay
from duskmoot.definitions.lint import lint
from duskmoot.definitions.options import Option, matters, settle
from duskmoot.documents import DocumentError, Node, parse
from duskmoot.engine.model import conditions
from duskmoot.engine.model.definitions import Charter, Setting
from duskmoot.engine.model.rules import Rules
from duskmoot.engine.procedure.flow import Flow
from duskmoot.wording import DEFAULT_LANGUAGE, Speaker, ruleset_catalogue

_CACHED_RULES = 64
_REPORTED_FAULTS = 50


class Ruleset:
    """The folder of `package` holds `ruleset.yaml`, `roles/`, `setups/` and `messages/`."""

    def __init__(self, name: str, package: str, flow: Flow | None = None) -> None:
        self.name = name
        self.flow = flow or Flow()
        self.folder = files(package)
        self._rules: dict[str, Rules] = {}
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

    def rules(
        self, options: Mapping[str, object] | None = None, extra: Written | None = None
    ) -> Rules:
        """The rules under some host options, with `extra` definitions from a setup.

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
        return rules

    def _built(self, settings: dict[str, Setting]) -> Rules:
        rules = Rules(self.flow, build_charter(self.name, self.definitions, settings))
        _raise(faults_in(rules), self.definitions, settings)
        return rules

    def _extended(self, settings: dict[str, Setting], extra: Node) -> Rules:
        extra, base = read_additions(extra), self.rules(settings).charter
        if is_standalone(extra) and type(self.flow) is not Flow:
            message = f"the ruleset {self.name} needs its own roles; build on masquerade instead"
            raise extra.find("standalone").error(message)
        definitions = overlay(self.definitions, extra)
        charter = build_charter(self.name, definitions, settings)
        slips = lint(charter, base, self.catalogue(DEFAULT_LANGUAGE))
        _raise(chain(faults_in(Rules(self.flow, charter)), slips), definitions, settings)
        wording = implied_wording(extra, charter, base, self.speaker())
        return Rules(self.flow, msgspec.structs.replace(charter, wording=wording))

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


def _raise(
    faults: Iterable[FaultyDefinitionError], definitions: Node, settings: dict[str, Setting]
) -> None:
    if found := list(islice(faults, _REPORTED_FAULTS)):
        written = expand(definitions, settings)
        raise FaultyCharterError(located(written.at(f.path), f.path, f.problem) for f in found)
