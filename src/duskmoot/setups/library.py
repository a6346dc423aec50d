"""Where setups come from: the built-in ones, files, pasted text and lobbies."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from duskmoot.definitions import Ruleset
from duskmoot.documents import DocumentError, Node, from_plain, parse, read
from duskmoot.engine.base.spelling import fold, lookup, unknown
from duskmoot.setups.changes import CastChange, changed_rows
from duskmoot.setups.files.conventions import conventions_of, standard_of, suitability_of
from duskmoot.setups.files.ephemeral import Prototypes
from duskmoot.setups.files.reading import FlawedDesignError, read_design
from duskmoot.setups.headings import Heading, heading_of, stated_heading
from duskmoot.setups.language.problems import (
    Problem,
    Problems,
    SetupError,
    UnreadableError,
    in_order,
    unreadable,
)
from duskmoot.setups.setup import Options, Setup

_IMPORTED_INTO = "masquerade"
_REPLACED_BY_A_LOBBY = (
    *("name", "description", "weight", "min_players", "max_players", "options"),
    *("roles", "secondary", "assignments", "casts", "letters", "draws", "dealer"),
)

Counts = Mapping[str, int]
"""By role, or by any other entry that has no sign or count."""


class Library:
    """Each way of loading raises a `SetupError` that holds all the problems found."""

    def __init__(self, rulesets: Mapping[str, Ruleset]) -> None:
        self._rulesets = rulesets
        self._conventions = cache(conventions_of)
        self._standard = cache(standard_of)
        self._suitability = cache(suitability_of)
        self._heading = cache(self._read_heading)
        self._built: dict[str, Setup] = {}

    def built_in(self, name: str) -> Setup:
        """A setup such as `mafia/standard`."""
        if name not in self._built:
            ruleset = lookup(name.partition("/")[0], self._rulesets)
            spelled = lookup(name, self._ids(ruleset))
            if spelled is None:
                message = unknown("setup", name, self._ids(ruleset))
                raise unreadable(Node(None, name, None), f"no such file, and {message}")
            if spelled != name:
                return self.built_in(spelled)
            self._built[name] = self._native(self._file(name), name)
        return self._built[name]

    def built_ins(self, ruleset: str | None = None) -> list[Setup]:
        return [self.built_in(name) for name in self._ids(ruleset)]

    def headings(self, ruleset: str | None = None) -> list[Heading]:
        """Those of the built-ins, in a small part of the time that loading them takes."""
        return [self._heading(name) for name in self._ids(ruleset)]

    def standard(self, ruleset: str) -> Setup:
        """The setup that a new lobby starts with."""
        return self.built_in(self._ids(ruleset)[0])

    def load(self, source: str | Path, id: str | None = None) -> Setup:
        """A built-in, a file, or the masquerade `id` of a folder of Ephemeral Space's files."""
        found = self._open(source)
        return found if isinstance(found, Setup) else self._imported(found, id)

    def ids_in(self, source: str | Path) -> list[str | None]:
        """What `load` takes as `id`: the masquerades of a folder, or else only `None`."""
        found = self._open(source)
        return [None] if isinstance(found, Setup) else [*found.ids]

    def check(self, source: str | Path, id: str | None = None) -> list[Problem]:
        """Every problem of a setup or, without `id`, of all the masquerades in a folder.

        It raises only if there is nothing to check.
        """
        problems: list[Problem] = []
        with _collecting(problems):
            found = self._open(source)
            if isinstance(found, Setup):
                return found.check()
            for each in found.ids if id is None else [id]:
                with _collecting(problems):
                    problems += self._imported(found, each).check()
        return list({str(problem): problem for problem in problems}.values())

    def parse(self, content: bytes | str, file: str = "setup", id: str | None = None) -> Setup:
        """A setup file's content, or that of Ephemeral Space's files one after another."""
        try:
            found = self._document(parse(content, file))
        except DocumentError as error:
            raise unreadable(error, error.message) from None
        return found if isinstance(found, Setup) else self._imported(found, id)

    def custom(
        self,
        base: Setup,
        roles: Counts,
        secondary: Counts | None = None,
        assignments: Counts | None = None,
        options: Options = None,
        *,
        players: int,
        name: str | None = None,
    ) -> Setup:
        """A lobby's own cast. What it leaves out stays as the base has it for this table."""
        nearest = base.tally(min(max(players, base.min_players), base.max_players))
        layers = {
            "roles": roles,
            "secondary": nearest.secondary if secondary is None else secondary,
            "assignments": nearest.assignments if assignments is None else assignments,
        }
        own: dict[str, object] = {"name": name or base.name, "min_players": players}
        if base.default is None:
            own["max_players"] = players
        if chosen := {**base.options, **(options or {})}:
            own["options"] = chosen
        for layer, counts in layers.items():
            row = [key if n == 1 else f"{key}({n})" for key, n in counts.items() if n]
            if row or layer == "roles":
                own[layer] = {str(players): row}
        return self._rewritten(base, own, _REPLACED_BY_A_LOBBY)

    def changed(self, base: Setup, changes: Mapping[str, CastChange]) -> Setup:
        """The base with other counts of some entries, at all of its sizes that can seat them."""
        rows = changed_rows(base, changes)
        sizes = {"min_players": min(map(int, rows["roles"])), "max_players": base.max_players}
        layers = {layer: each for layer, each in rows.items() if any(each.values())}
        own = {"name": base.name, **sizes, "roles": rows["roles"], **layers}
        return self._rewritten(base, own, (*own, *rows, "description", "dealer"))

    def _rewritten(self, base: Setup, own: Mapping[str, object], dropped: Iterable[str]) -> Setup:
        replaced = set(map(fold, dropped))
        kept = {k: v for k, v in base.design.document.mapping().items() if fold(k) not in replaced}
        return self._native(from_plain({"name": own["name"], **kept, **own}, "lobby"))

    def _ids(self, ruleset: str | None) -> list[str]:
        """The built-ins' names, with each ruleset's standard setup ahead of its others."""
        if ruleset is None:
            return [name for each in self._rulesets for name in self._ids(each)]
        folder = self._rulesets[ruleset].folder / "setups"
        files = [file.name for file in folder.iterdir()] if folder.is_dir() else []
        names = [file.removesuffix(".yaml") for file in files if file.endswith(".yaml")]
        standard = self._standard(self._rulesets[ruleset])
        return [f"{ruleset}/{name}" for name in sorted(names, key=lambda n: (n != standard, n))]

    def _file(self, name: str) -> Node:
        ruleset, _, stem = name.partition("/")
        return parse(
            (self._rulesets[ruleset].folder / "setups" / f"{stem}.yaml").read_bytes(), name
        )

    def _read_heading(self, name: str) -> Heading:
        usual = self._suitability(self._rulesets[name.partition("/")[0]])
        return stated_heading(name, self._file(name), usual) or heading_of(self.built_in(name))

    def _open(self, source: str | Path) -> Setup | Prototypes:
        path = Path(source)
        try:
            if path.is_dir():
                return Prototypes.in_folder(path)
            if isinstance(source, Path) or path.exists() or self._names_a_file(path):
                return self._document(read(path))
        except DocumentError as error:
            raise unreadable(error, error.message) from None
        return self.built_in(source)

    def _names_a_file(self, path: Path) -> bool:
        return path.suffix.lower() in (".yaml", ".yml", ".json") or len(path.parts) > 2

    def _document(self, document: Node) -> Setup | Prototypes:
        if isinstance(document.value, list):
            return Prototypes([document], document.file)
        return self._native(document)

    def _imported(self, prototypes: Prototypes, id: str | None) -> Setup:
        ruleset, problems = self._rulesets[_IMPORTED_INTO], Problems()
        document = prototypes.translate(id, ruleset, self._conventions(ruleset), problems)
        return Setup(read_design(document, self._rulesets, self._conventions, problems))

    def _native(self, document: Node, id: str | None = None) -> Setup:
        return Setup(read_design(document, self._rulesets, self._conventions, Problems()), id)


@contextmanager
def _collecting(problems: list[Problem]) -> Iterator[None]:
    try:
        yield
    except UnreadableError:
        raise
    except FlawedDesignError as error:
        problems += in_order([*error.problems, *Setup(error.design).check()])
    except SetupError as error:
        problems += error.problems
