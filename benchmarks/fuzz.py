"""Coverage-guided fuzzing of the parsers that this project wrote. It needs `pip install atheris`.

    python benchmarks/fuzz.py TARGET [SECONDS]

A parser may refuse its input with a `DuskmootError`. Any other exception, or an input that takes
over ten seconds, is a finding: it is saved in the working folder, and the run ends.
"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["duskmoot"]):
    import duskmoot
    from duskmoot.lab.experiment import Experiment, Policy
    from duskmoot.records import read_record, write_record
    from duskmoot.records.replays import replay
    from duskmoot.scripts import parse_scripts, play_script
    from duskmoot.server import typed
    from duskmoot.setups.entries import parse_entry

GAME = duskmoot.new_game("werewolf/default", 12, seed=1)
NAMES = ["Ann", "Anna", "3", "no one", "سارا", *"FGHIJKL"]
SAY = duskmoot.SETUPS.built_in("werewolf/default").ruleset.speaker(NAMES).say
SCRIPT = """\
ruleset: mafia
options: {tie: nobody}
start: night 1
seats: {A: godfather, B: bomber, C: doctor}
extras: {citizen: 4}
steps:
- [B, use, C, 2]
- refused: [A, kill, B]
- until: day 2
- fix: [lot, A]
- votes: {A: [C], no-one: [D]}
- execute: A
- expect: {dead: [A], told: {C: [bomb]}}
"""


def entries(data: bytes) -> None:
    entry = parse_entry(data.decode(errors="replace"))
    assert parse_entry(str(entry)) == entry


def conditions(data: bytes) -> None:
    GAME.holds(data.decode(errors="replace"), 0)


def setups(data: bytes) -> None:
    setup = duskmoot.SETUPS.parse(data)
    setup.deal(setup.min_players, 1)


def scripts(data: bytes) -> None:
    for script in parse_scripts(data):
        play_script(script).report()


def commands(data: bytes) -> None:
    if words := typed.words_of(data.decode(errors="replace")):
        for seat in range(len(NAMES)):
            with suppress(duskmoot.RefusedError):
                typed.read(words, seat, GAME.prompts(seat), NAMES, SAY)


def imports(data: bytes) -> None:
    replay(read_record(data), 0)


def samples(target: str) -> list[bytes]:
    quick = duskmoot.SETUPS.built_in("mafia/quick").export()
    if target == "imports":
        return [write_record(Experiment(quick, 5, Policy(), "0").record(0))]
    texts = {
        "entries": ["-doctor/Dr. Lecter(2)", "#Power(3)"],
        "conditions": ["Village and Safe but not Spy", "2 * count(side:wolves) >= living"],
        "setups": [quick, duskmoot.SETUPS.built_in("werewolf/charming").export()],
        "scripts": [SCRIPT],
        "commands": ["!kill an", "/see 3", "!choose F and G", "!pass give"],
    }
    return [text.encode() for text in texts[target]]


def main() -> None:
    targets = {f.__name__: f for f in (entries, conditions, setups, scripts, commands, imports)}
    if len(sys.argv) < 2 or sys.argv[1] not in targets:
        sys.exit(f"{__doc__}\nTargets: {', '.join(targets)}")
    target, seconds = sys.argv[1], int(sys.argv[2]) if len(sys.argv) > 2 else 60

    def attempt(data: bytes) -> None:
        with suppress(duskmoot.DuskmootError):
            targets[target](data)

    corpus = Path(tempfile.mkdtemp(prefix="duskmoot-corpus-"))
    for number, sample in enumerate(samples(target)):
        (corpus / str(number)).write_bytes(sample)
    atheris.Setup([sys.argv[0], str(corpus), f"-max_total_time={seconds}", "-timeout=10"], attempt)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
