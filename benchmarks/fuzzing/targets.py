"""What is fuzzed: each parser together with whatever uses its result, and where its seeds lie."""

import json
import re
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

from fuzzing.mutations import Values, Words

import duskmoot
from duskmoot import records
from duskmoot.definitions.additions import COURSE
from duskmoot.engine.base.tagged import encode
from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Deadline
from duskmoot.lab.experiment import Experiment, Policy
from duskmoot.records import files
from duskmoot.rooms.chat import typed_commands
from duskmoot.rooms.replays import _admitted
from duskmoot.rulesets import RULESETS, SETUPS
from duskmoot.scripts import parse_scripts, play_script
from duskmoot.setups.language.entries import parse_entry

ROOT = Path(__file__).parents[2]
NAMES = ["Ann", "Anna", "Mary Ann", "Nobody Else", "سارا", *"FGHIJKL"]


@dataclass(frozen=True)
class Target:
    read: Callable[[bytes], None]
    samples: Callable[[], Iterator[bytes]]
    mutator: Callable[[Sequence[bytes]], Callable[[bytes, Random], bytes]] = Words
    blind: float = 0.5
    """The share of changes that are libFuzzer's own, byte by byte."""
    most_seeds: int = 100


def _text(data: bytes) -> str:
    return data.decode(errors="replace")


def _found(pattern: str, where: str) -> Iterator[bytes]:
    for file in sorted(ROOT.glob(where)):
        for match in re.findall(pattern, file.read_text("utf-8"), re.MULTILINE):
            yield match.encode()


@cache
def _moments() -> list[Game]:
    """A game of each ruleset at each of its first steps."""
    moments = []
    for name in RULESETS:
        game = duskmoot.new_game(SETUPS.standard(name), len(NAMES), seed=1)
        asked = set()
        while game.result is None and game.phase.number < 3:
            abilities = {p.ability for seat in range(len(NAMES)) for p in game.prompts(seat)}
            if not abilities <= asked:
                asked |= abilities
                moments.append(game.copy())
            game.apply(Deadline())
    return moments


def read_entry(data: bytes) -> None:
    entry = parse_entry(_text(data))
    assert parse_entry(str(entry)) == entry


def entry_samples() -> Iterator[bytes]:
    yield from (b"-doctor/Dr. Lecter(2)", b"#Power(3)", "کارآگاه (۲)".encode())
    for row in _found(r"^ +\d+: \[(.*)\]$", "src/duskmoot/rulesets/*/setups/*.yaml"):
        yield from (entry.strip(b' "') for entry in row.split(b","))


def read_condition(data: bytes) -> None:
    games = {game.rules.charter.ruleset: game for game in _moments()}
    refusals = []
    for game in games.values():
        try:
            game.holds(_text(data), 0)
        except duskmoot.DuskmootError as refusal:
            refusals.append(refusal)
    if len(refusals) == len(games):
        raise refusals[0]


def condition_samples() -> Iterator[bytes]:
    yield from (b"Village and Safe but not Spy", b"2 * count(side:wolves) >= living")
    keys = "if|unless|seats|requires|members|to|during|needs|known_to|eligible|wins_if"
    keys += "|voters|speakers|candidates"
    yield from _found(rf"\b(?:{keys}): \"?([^\"{{}}\[\],\n]+)", "src/duskmoot/**/*.yaml")


def read_setup(data: bytes) -> None:
    setup = SETUPS.parse(data)
    setup.check(setup.min_players)
    game = duskmoot.new_game(setup, setup.min_players, seed=1)
    for _ in range(50):
        if game.result is None:
            game.apply(Deadline())
    setup.deal(min(setup.max_players, 20), 2)
    setup.export()


def setup_samples() -> Iterator[bytes]:
    yield from (setup.export().encode() for setup in SETUPS.built_ins())
    for name, ruleset in RULESETS.items():
        written, setup = ruleset.definitions.plain(), SETUPS.standard(name).design.document.plain()
        course = {section: written[section] for section in COURSE if section in written}
        yield json.dumps(setup | {"define": course}, indent=1).encode()
        edits = {"change": {"vote": {"tie": ["runoff", "lot"]}}, "after": {"dawn": ["speeches"]}}
        yield json.dumps(setup | {"define": {"phases": {"day": edits}}}, indent=1).encode()
    yield from _found(r"^```yaml\n((?:.*\n)*?)```", "docs/designers/[rst]*.md")


def read_script(data: bytes) -> None:
    for script in parse_scripts(data):
        play_script(script).report()


def script_samples() -> Iterator[bytes]:
    for file in sorted(ROOT.glob("tests/rules/**/*.yaml")):
        yield from re.split(rb"(?m)^---\n", file.read_bytes())


@cache
def _askings() -> list[tuple[Game, int]]:
    """Each different set of prompts, as a game and a seat that has them."""
    found = {
        (game.rules.charter.ruleset, *(prompt.ability for prompt in prompts)): (game, seat)
        for game in _moments()
        for seat in range(len(NAMES))
        if (prompts := game.prompts(seat))
    }
    return list(found.values())


def read_command(data: bytes) -> None:
    """The first byte picks the seat that types the rest."""
    if data and (words := typed_commands.words_of(_text(data[1:]))) is not None:
        game, seat = _askings()[data[0] % len(_askings())]
        say = RULESETS[game.rules.charter.ruleset].speaker(NAMES, game.rules.charter).say
        try:
            game.copy().apply(typed_commands.read(words, seat, game.prompts(seat), NAMES, say))
        except duskmoot.RefusedError as refusal:
            say(refusal.text)
            raise


def command_samples() -> Iterator[bytes]:
    for number, (game, seat) in enumerate(_askings()):
        for prompt in game.prompts(seat):
            choices = [choice for field in prompt.fields for choice in field.choices[: field.most]]
            named = " and ".join(NAMES[c] if isinstance(c, int) else c for c in choices)
            forms = (
                f"!{{}} {named}",
                "/{} #3 2",
                "!pass {}",
                "!{} no one",
                "!retract {}",
                "!use @an",
            )
            yield from ((chr(number) + form.format(prompt.ability)).encode() for form in forms)


def read_file(data: bytes) -> None:
    records.read_record(data)


def file_samples() -> Iterator[bytes]:
    yield records.write_record(_small_game("mafia"))
    for version in (1, 2):
        yield encode({"format": files.FORMAT, "version": version, "sha256": "", "game": {}})


def read_import(data: bytes) -> None:
    """A game under a true checksum, which anybody can forge. Once admitted, all of it must work."""
    try:
        game = files._parse(data)
    except ValueError:
        raise records.RecordError("not JSON") from None
    head = {"format": files.FORMAT, "version": files.VERSION, "sha256": files._checksum(game)}
    record = _admitted(encode(head | {"game": game}))
    say = RULESETS[record.charter.ruleset].speaker(record.names, record.charter).say
    for viewer in ("all", 0):
        replay = records.replay(record, viewer)
    for told in replay.phases:
        for explanation in told.explanations:
            say(explanation.text)
    for step in replay.steps:
        for line in step.lines:
            say(line.text)
    with suppress(duskmoot.DuskmootError):
        records.phase_script(record, record.phases[zlib.crc32(data) % len(record.phases)])
    records.write_record(record)


def import_samples() -> Iterator[bytes]:
    for name in RULESETS:
        yield json.dumps(json.loads(encode(_small_game(name)))).encode()


def _small_game(ruleset: str) -> records.Record:
    setup = SETUPS.standard(ruleset)
    return Experiment(setup.export(), setup.min_players, Policy(), "0").record(0)


TARGETS = {
    "entries": Target(read_entry, entry_samples),
    "conditions": Target(read_condition, condition_samples),
    "setups": Target(read_setup, setup_samples, blind=0.15),
    "scripts": Target(read_script, script_samples, blind=0.15),
    "commands": Target(read_command, command_samples, most_seeds=500),
    "files": Target(read_file, file_samples, blind=0.8),
    "imports": Target(read_import, import_samples, Values, blind=0),
}
