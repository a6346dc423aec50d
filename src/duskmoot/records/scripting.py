"""Any phase of a recorded game as a script."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

import msgspec

from duskmoot.engine.base.errors import DuskmootError
from duskmoot.engine.base.spelling import fold
from duskmoot.engine.mechanics.statements import Declared
from duskmoot.engine.messages.commands import (
    Act,
    AddLatecomer,
    Award,
    Command,
    Deadline,
    Declare,
    Foul,
    Pass,
    Remove,
    Withdraw,
)
from duskmoot.engine.messages.facts import Died
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.model.state import Hand
from duskmoot.records.record import HostLine, Record, RecordedStep, RecordError
from duskmoot.rulesets import RULESETS
from duskmoot.scripts import parse_scripts, play_script

_PLAIN = re.compile(r"[^\W\d_][\w-]*( \w[\w-]*)*")
_YAML_WORDS = ("null", "true", "false")


def phase_named(record: Record, name: str) -> Phase:
    phases = {fold(str(phase)): phase for phase in record.phases}
    if fold(name) not in phases:
        played = f"{record.phases[0]} to {record.phases[-1]}"
        raise RecordError(f"the game has no phase {name!r}: it ran from {played}")
    return phases[fold(name)]


def phase_script(record: Record, phase: Phase) -> str:
    """A script that plays the game from its deal through the end of a phase.

    It expects what happened then. If today's rules play it otherwise, a comment says so.
    """
    writer = _ScriptWriter(record, record.phases.index(phase) + 1)
    # A command waits for its prompt by itself, so most scripts need not spell out each deadline.
    for every_deadline in (False, True):
        script = writer.script(every_deadline)
        if writer.is_faithful(script):
            return script
    return f"# The rules have changed since this game: they now play it differently.\n{script}"


class _ScriptWriter:
    def __init__(self, record: Record, tick: int) -> None:
        self._record = record
        self._phases = record.phases
        self._tick = tick
        self._names = _distinct(record.names)
        made = [move for move in record.moves if move.tick <= tick]
        self._end: RecordedStep = next(
            recorded for recorded in record.scenes if recorded.moves >= len(made)
        )
        # No rule depends on table talk.
        self._moves = [move for move in made if not isinstance(move.command, Declare)]

    def script(self, every_deadline: bool) -> str:
        self._latecomers = iter(self._names[len(self._record.deal.hands) :])
        lines = [*self._heading(), "steps:"]
        for tick, moves in groupby(self._moves, lambda move: move.tick):
            lines += [f"  # {phase}" for phase in self._phases[tick - 1 : tick]]
            steps = self._steps([move.command for move in moves], tick, every_deadline)
            lines += [f"  - {step}" for step in steps]
        lines += ["  - expect:", *(f"      {line}" for line in self._expectations())]
        return "\n".join(lines) + "\n"

    def is_faithful(self, script: str) -> bool:
        try:
            playback = play_script(parse_scripts(script)[0])
        except DuskmootError:
            return False
        happened = [
            e
            for e in self._record.events[: self._end.events]
            if not isinstance(e.fact, HostLine | Declared)
        ]
        return playback.failure is None and playback.run.game.events == happened

    def _heading(self) -> Iterator[str]:
        record, charter = self._record, self._record.charter
        ruleset = RULESETS[charter.ruleset]
        defaults = {name: option.default for name, option in ruleset.options.items()}
        options = {k: v for k, v in charter.options.items() if defaults.get(k, v) != v}
        name = ", ".join(filter(None, (record.title, str(self._phases[self._tick - 1]))))
        yield f"name: {_flow(name)}"
        yield f"ruleset: {_flow(charter.ruleset)}"
        if options:
            yield f"options: {_flow(options)}"
        yield f"seed: {_flow(record.seed)}"
        if self._phases[0] != ruleset.flow.first_phase(charter):
            yield f"start: {self._phases[0]}"
        if record.deal.possible is not None:
            yield f"possible: {_flow(record.deal.possible)}"
        if record.deal.undealt:
            yield f"undealt: {_flow(record.deal.undealt)}"
        if record.deal.bounds is not None:
            yield f"bounds: {_flow(record.deal.bounds)}"
        if own := _own_definitions(record, options):
            yield "define:"
            yield from (f"  {section}: {_flow(value)}" for section, value in own.items())
        yield "seats:"
        for player, hand in zip(self._names, record.deal.hands, strict=False):
            yield f"  {_flow(player)}: {_flow(_cards(hand))}"

    def _steps(self, commands: list[Command], tick: int, every_deadline: bool) -> list[str]:
        if every_deadline:
            return [self._step(command) for command in commands]
        steps = [self._step(command) for command in commands if not isinstance(command, Deadline)]
        if isinstance(commands[-1], Deadline):
            last = self._phases[-1]
            ruleset = RULESETS[self._record.charter.ruleset]
            following = [*self._phases, ruleset.flow.phase_after(self._record.charter, last)]
            steps.append(f"until: {following[min(tick, len(self._phases))]}")
        return steps

    def _step(self, command: Command) -> str:
        match command:
            case Act():
                choices = [self._names[c] if isinstance(c, int) else c for c in command.choices]
                return _flow([self._names[command.seat], command.ability, *choices])
            case Pass():
                return _flow([self._names[command.seat], "pass", command.ability])
            case Withdraw():
                return _flow([self._names[command.seat], "withdraw", command.ability])
            case Remove():
                return f"remove: {_flow(self._names[command.seat])}"
            case Foul():
                return f"foul: {_flow(self._names[command.seat])}"
            case Award():
                return f"award: {_flow({self._names[command.seat]: command.points})}"
            case AddLatecomer():
                hand = Hand(command.role, command.secondary, command.assignment)
                return f"join: {_flow({next(self._latecomers): _cards(hand)})}"
            case Deadline():
                return "close"
            case _:
                fields = msgspec.to_builtins(command)
                return f"{fields.pop('type')}: {_flow(fields)}"

    def _expectations(self) -> Iterator[str]:
        facts = (event.fact for event in self._record.events[: self._end.events])
        ending = self._record.ending if self._end.title is None else None
        yield f"phase: {self._end.phase}"
        yield f"deaths: {self._list(fact.seat for fact in facts if isinstance(fact, Died))}"
        yield f"winners: {self._list(ending.winners) if ending else 'null'}"

    def _list(self, seats: Iterable[int]) -> str:
        return _flow([self._names[seat] for seat in seats])


def _cards(hand: Hand) -> str | list[str]:
    rest = [*hand.secondary, *filter(None, [hand.assignment])]
    return [hand.role, *rest] if rest else hand.role


def _distinct(names: Sequence[str]) -> list[str]:
    """Two holders of a seat may have had one name, but a script cannot."""
    tidy = [" ".join(name.split()) or "Player" for name in names]
    counts = Counter(tidy)
    return [f"{name} ({n})" if counts[name] > 1 else name for n, name in enumerate(tidy, start=1)]


def _own_definitions(record: Record, options: dict[str, Any]) -> dict[str, Any]:
    """Where the game's charter differs from its ruleset's today: a setup's own roles, for one."""
    # A script gets a modified role by naming it.
    modified = [name for name, role in record.charter.roles.items() if role.base]
    try:
        today = RULESETS[record.charter.ruleset].rules(options, named=modified)
        usual = msgspec.to_builtins(today.charter)
    except DuskmootError:
        usual = {}
    own: dict[str, Any] = {}
    for section, value in msgspec.to_builtins(record.charter).items():
        known = usual.get(section)
        if section in ("ruleset", "options") or value == known:
            continue
        if isinstance(value, dict) and known:
            value = {name: item for name, item in value.items() if known.get(name) != item}
        elif section == "wins" and known and value[-len(known) :] == known:
            value = value[: -len(known)]
        if value:
            own[section] = value
    return own


def _flow(value: object) -> str:
    """YAML on one line."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_flow(k)}: {_flow(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_flow, value)) + "]"
    if isinstance(value, str) and _PLAIN.fullmatch(value) and value.lower() not in _YAML_WORDS:
        return value
    quoted = json.dumps(value, ensure_ascii=False)
    return "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in quoted)
