"""A ruleset: a flow in Python, and a folder of data."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

import msgspec

from duskmoot.definitions.charter import Raw, build_charter, overlay
from duskmoot.definitions.checks import faults_in
from duskmoot.definitions.options import Option, settle
from duskmoot.documents import parse
from duskmoot.engine.flow import Flow
from duskmoot.engine.roles import Charter
from duskmoot.engine.rules import Rules
from duskmoot.wording import DEFAULT_LANGUAGE, Speaker, common_catalogue, read_catalogue

_CACHED_RULES = 64


class Ruleset:
    """The folder of `package` holds `ruleset.yaml`, `roles/`, `setups/` and `messages/`."""

    def __init__(self, name: str, package: str, flow: Flow | None = None) -> None:
        self.name = name
        self.flow = flow or Flow()
        self.folder = files(package)
        self._rules: dict[str, Rules] = {}
        self._catalogues: dict[str, str] = {}

    @cached_property
    def definitions(self) -> Raw:
        """As they are written, with the options' descriptions in place of their values."""
        common = _read(files("duskmoot.definitions") / "common.yaml")
        own = _read(self.folder / "ruleset.yaml")
        role_files = sorted((self.folder / "roles").iterdir(), key=lambda file: file.name)
        roles = {name: role for file in role_files for name, role in _read(file).items()}
        return overlay(common, {**own, "roles": roles})

    @cached_property
    def options(self) -> dict[str, Option]:
        return msgspec.convert(self.definitions["options"], dict[str, Option])

    def rules(self, options: Mapping[str, object] | None = None, extra: Raw | None = None) -> Rules:
        """The rules under some host options, with `extra` definitions from a setup.

        Raises `FaultyDefinitionError` for the first fault.
        """
        settings = settle(self.options, options or {})
        key = repr((settings, extra or None))
        if key not in self._rules:
            definitions = overlay(self.definitions, extra or {})
            del definitions["options"]
            rules = Rules(self.flow, build_charter(self.name, definitions, settings))
            for fault in faults_in(rules):
                raise fault
            self.flow.check(rules.charter)
            if len(self._rules) == _CACHED_RULES:
                del self._rules[next(iter(self._rules))]
            self._rules[key] = rules
        return self._rules[key]

    def catalogue(self, language: str) -> str:
        """The common messages, then the ruleset's own, which override them."""
        if language not in self._catalogues:
            source = f"{common_catalogue(language)}\n{read_catalogue(self.folder, language)}"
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


def _read(file: Traversable) -> dict[str, Any]:
    return {
        key: node.plain() for key, node in parse(file.read_bytes(), file.name).mapping().items()
    }
