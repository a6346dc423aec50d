"""A setup: which roles are dealt at every size of table, and by which rules they play."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache, partial, reduce
from operator import and_

from msgspec import Struct

from duskmoot.definitions.modifiers.naming import with_roles
from duskmoot.documents import dump
from duskmoot.engine.base.chance import Dice
from duskmoot.engine.base.spelling import span
from duskmoot.engine.base.text import Text
from duskmoot.engine.mechanics.vote_lock import LOCK_VOTES
from duskmoot.engine.model.definitions import Charter
from duskmoot.engine.model.rules import Rules
from duskmoot.engine.model.state import Deal, Hand
from duskmoot.setups.deals.cast_table import CastTable
from duskmoot.setups.deals.forecast import Forecast, forecast
from duskmoot.setups.deals.review import review
from duskmoot.setups.files.design import Design
from duskmoot.setups.files.reading import VERSION
from duskmoot.setups.fingerprints import fingerprint
from duskmoot.setups.language.casts import LAYERS, Addition, Casts
from duskmoot.setups.language.entries import MAX_COUNT, Source
from duskmoot.setups.language.problems import Problem, SetupError, in_order, refusal
from duskmoot.setups.language.rows import Rows, tally

Options = Mapping[str, object] | None
"""A host's choices, which override the setup's own."""

_DROPPED = "the option {!r} changes nothing, since `define` replaces all that asked about it"


class Tally(Struct, frozen=True):
    """How often each entry is drawn from. Its keys read `doctor`, `doctor/sniper` or `#Power`."""

    roles: dict[str, int]
    default_seats: int
    secondary: dict[str, int]
    assignments: dict[str, int]
    drawn_seats: int = 0
    """Those that depend on which cast is drawn. The other fields hold what every cast has."""


class ListedCast(Struct, frozen=True):
    """One of the casts that a semi-open setup draws from."""

    name: str
    chance: Fraction
    tally: Tally


class ListedLetter(Struct, frozen=True):
    name: str
    chance: Fraction
    """That of each of the `draws`."""
    draws: int
    rows: list[ListedCast]
    """Named for the counts that look them up, each with what it adds."""


class Setup:
    """Where a method takes `force`, that lifts the limit of `max_players`, and the ruleset's."""

    def __init__(self, design: Design, id: str | None = None) -> None:
        self.design = design
        self.id = id
        """A built-in's name, such as `mafia/standard`."""
        self.name = design.name or id or design.ruleset.name
        self.description = design.description
        self.ruleset = design.ruleset
        self.options = design.options
        self.weight = design.weight
        self.min_players = design.min_players
        self.max_players = design.max_players or design.sizes[-1]
        self.plain = design.plain
        """The imported identities that have no ability at a table."""
        self._cast_table = lru_cache(maxsize=64)(partial(CastTable, design))
        self._forecast = lru_cache(maxsize=64)(forecast)
        self._review = lru_cache(maxsize=64)(lambda table: review([table]))
        self._fingerprint = lru_cache(maxsize=64)(fingerprint)
        self._listed = lru_cache(maxsize=64)(self._list_casts)
        self._own_rules = design.rules()

    def __repr__(self) -> str:
        return f"<Setup {self.id or self.name}>"

    @property
    def default(self) -> str | None:
        """The entry that fills the remaining seats."""
        source = self.design.conventions.default
        return None if source is None else self._key(source)

    def fits(self, players: int) -> bool:
        return self.min_players <= players <= self.max_players

    def spell(self, role: str) -> str:
        """A role's name as its definition writes it."""
        return self.design.spellings.get(role, role)

    def rules(self, options: Options = None) -> Rules:
        return self.design.rules(options) if options else self._own_rules

    def tally(self, players: int, *, force: bool = False) -> Tally:
        self._admit(players, force)
        each = [cast.tally for cast in self.casts(players, force=force)]
        if not each:
            return self._tally_of(self.design, players)
        roles, secondary, assignments = (
            dict(reduce(and_, (Counter(getattr(one, layer)) for one in each))) for layer in LAYERS
        )
        default = min(one.default_seats for one in each)
        drawn = players - default - sum(roles.values())
        return Tally(roles, default, secondary, assignments, drawn)

    def casts(self, players: int, *, force: bool = False) -> list[ListedCast]:
        """The table of a semi-open setup, and otherwise nothing."""
        return self._listed(self._table(players, force=force)) if self.design.casts else []

    def with_each_cast(self, players: int) -> list[tuple[str, Fraction, Setup]]:
        """The setup as it is once a cast has been drawn. Most setups have just the one."""
        return [(name, p, Setup(each.design)) for name, p, each in self._table(players).rows]

    def letters(self) -> list[ListedLetter]:
        """The rows that counted draws look up, if the setup has any."""
        casts, found = self.design.casts or Casts(), []
        for letter in casts.letters:
            rows = [
                ListedCast(row.name, letter.chance_of(counts, casts.draws), self._added(row))
                for counts, row in letter.rows
            ]
            found.append(ListedLetter(letter.name, letter.chance, casts.draws, rows))
        return found

    def cast_drawn(self, players: int, seed: int | str) -> int:
        """The place in `casts` of the one that this seed deals."""
        return self._table(players).drawn(seed)

    def deal(
        self,
        players: int,
        seed: int | str,
        options: Options = None,
        *,
        among: Iterable[Setup] = (),
        force: bool = False,
    ) -> Deal:
        """The hands in seat order. `among` are the setups that players cannot tell it from.

        Their roles with modifiers are `possible` too, so the game's rules must have those.
        """
        table = self._table(players, options, force)
        least, most = self.design.conventions.min_players, self.design.conventions.max_players
        # Ephemeral Space has no largest table, so its files are dealt as they would be there.
        if players > most and not (force or self.design.imported):
            text = Text("setup-outside-ruleset", {"least": least, "most": most})
            message = f"{self.ruleset.name} is for at most {most} players, not {players}"
            raise refusal(self.design.document, message, text)
        dealing = table.rows[table.drawn(seed)].dealing
        hands, undealt = _with_undealt(table.rules.charter, dealing.deal(seed), seed)
        rivals = {setup: setup._table(players) for setup in among if _may_come(setup, players)}
        enemies = self._most_enemies(table, rivals)
        if not (rivals or self.design.conventions.secret_cast):
            return Deal(hands, undealt=undealt, enemies=enemies)
        if not rivals:
            return Deal(hands, table.possible, table.bounds, undealt, table.published, enemies)
        possible = set(table.possible).union(*(rival.possible for rival in rivals.values()))
        known = with_roles(table.rules, possible).charter.roles
        ordered = tuple(role for role in known if role in possible)
        return Deal(hands, ordered, undealt=undealt, enemies=enemies)

    def _most_enemies(self, table: CastTable, rivals: Mapping[Setup, CastTable]) -> int | None:
        """Votes that lock go by the most enemies that the table could face, not by those drawn."""
        charter = table.rules.charter
        hidden = rivals or self.design.conventions.secret_cast or charter.assignments
        if not (hidden and charter.options.get(LOCK_VOTES)):
            return None
        return max(
            sum(
                most
                for side, (_, most) in setup._forecast(each).sides.items()
                if each.rules.charter.sides[side].hostile
            )
            for setup, each in {**rivals, self: table}.items()
        )

    def latecomer(self, deal: Deal, seed: int | str, options: Options = None) -> Hand:
        """The hand of one more player who joins after the deal. No further row applies."""
        return self._table(len(deal.hands), options, force=True).common.latecomer(deal.hands, seed)

    def forecast(self, players: int, options: Options = None) -> Forecast:
        return self._forecast(self._table(players, options))

    def fingerprint(self, players: int, options: Options = None) -> str:
        """The same for all setups that deal alike at this size and play by the same rules."""
        return self._fingerprint(self._table(players, options))

    def has_cast(self, hands: Sequence[Hand], options: Options = None) -> bool:
        """Whether some row of a semi-open setup's table allows so many of each role."""
        return self._table(len(hands), options).allows(hands)

    def check(self, players: int | None = None, options: Options = None) -> list[Problem]:
        """What is wrong at one size of table or, with all of the file's warnings, at any."""
        if players is not None:
            try:
                return [*self._doubts, *self._review(self._table(players, options))]
            except SetupError as error:
                return list(error.problems)
        # One table too large for the ruleset shows what all larger ones would.
        last = min(self.max_players, max(self.design.conventions.max_players + 1, self.min_players))
        sizes = range(self.min_players, last + 1)
        tables = [self._table(n, options) for n in sizes if self.design.is_sound(n)]
        return in_order([*self.warnings, *review(tables)])

    @property
    def warnings(self) -> list[Problem]:
        """Those about the file, whatever the size of the table."""
        return in_order([*self.design.warnings, *self._doubts])

    @cached_property
    def _doubts(self) -> list[Problem]:
        design = self.design
        if design.imported:
            return []
        doubts = self.ruleset.doubts(
            design.roles_named(),
            design.options,
            design.definitions,
            secret_cast=design.conventions.secret_cast,
            most_players=self.max_players,
        )
        written = design.document.find("options")
        doubts += [
            written.find(name).error(_DROPPED.format(name))
            for name in sorted(self.ruleset.dropped_options(design.definitions))
            if written.find(name).value is not None
        ]
        return [Problem("warning", doubt.message, doubt.file, doubt.line) for doubt in doubts]

    def export(self) -> str:
        """The setup as a file that loads to the same."""
        document = self.design.document
        return ("" if document.find("version").value else f"version: {VERSION}\n") + dump(document)

    def _table(self, players: int, options: Options = None, force: bool = False) -> CastTable:
        self._admit(players, force)
        return self._cast_table(self.rules(options), players)

    def _admit(self, players: int, force: bool) -> None:
        limit = MAX_COUNT if force else self.design.max_players or MAX_COUNT
        if not self.min_players <= players <= limit:
            least, most = self.min_players, self.max_players
            key = "setup-outside-size" if least == most else "setup-outside-range"
            raise refusal(
                self.design.document,
                f"this setup is for {span(least, most)} players, not {players}",
                Text(key, {"least": least, "most": most}),
            )

    def _list_casts(self, table: CastTable) -> list[ListedCast]:
        return [
            ListedCast(name, chance, self._tally_of(dealing.design, table.players))
            for name, chance, dealing in table.rows
        ]

    def _added(self, line: Addition) -> Tally:
        roles, secondary, assignments = (
            {self._key(source): n for (at, source), n in line.changes.items() if at == layer}
            for layer in LAYERS
        )
        return Tally(roles, 0, secondary, assignments)

    def _tally_of(self, design: Design, players: int) -> Tally:
        roles = self._tally(design.roles, players)
        return Tally(
            roles,
            players - sum(roles.values()),
            self._tally(design.secondary, players),
            self._tally(design.assignments, players),
        )

    def _tally(self, rows: Rows, players: int) -> dict[str, int]:
        return dict(sorted((self._key(source), n) for source, n in tally(rows, players).items()))

    def _key(self, source: Source) -> str:
        return str(source if source.is_set else Source.among(*map(self.spell, source.names)))


def _with_undealt(
    charter: Charter, hands: tuple[Hand, ...], seed: int | str
) -> tuple[tuple[Hand, ...], tuple[str, ...]]:
    """Shuffle in the cards that some roles bring, and leave as many undealt."""
    extra = [Hand(card) for hand in hands for card in charter.roles[hand.role].undealt]
    if not extra:
        return hands, ()
    deck = Dice(seed, "undealt").shuffled([*hands, *extra])
    return tuple(deck[: len(hands)]), tuple(hand.role for hand in deck[len(hands) :])


def surprise(setups: Iterable[Setup], players: int, seed: int | str) -> Setup | None:
    """One of the setups that fit, by weight. If they all weigh nothing, the first."""
    weights = {setup: setup.weight or 0 for setup in setups if _may_come(setup, players)}
    if any(weights.values()):
        return Dice(seed, "setup").weighted(weights)
    return next(iter(weights), None)


def _may_come(setup: Setup, players: int) -> bool:
    return setup.weight is not None and setup.fits(players)
