"""Whether a seed gives the game that it gave in release 0.1.0, and that game's saves play on.

The release plays seeded games of its built-in setups, with random table sizes and host options.
This version repeats each from the deal, and from a save at every new kind of step that it reached.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import msgspec

import duskmoot
from duskmoot.rulesets import RULESETS, SETUPS

ROOT = Path(__file__).parents[1]
RELEASE = "1131f6e"
RELEASED_RULESETS = ("mafia", "werewolf", "witchhunt", "nightmare", "masquerade")


def plan(ruleset, games):
    """Run under the release, so that only its setups and options are drawn."""
    rng = random.Random(ruleset)
    names = sorted(path.stem for path in (RULESETS[ruleset].folder / "setups").glob("*.yaml"))
    options = RULESETS[ruleset].options
    for seed in range(games):
        name = f"{ruleset}/{names[seed % len(names)]}"
        setup = SETUPS.load(name)
        while True:
            players = rng.randint(setup.min_players, max(setup.min_players, 16))
            chosen = {
                key: rng.choice(option.choices or (False, True))
                for key, option in options.items()
                if (option.choices or isinstance(option.default, bool)) and rng.random() < 0.25
            }
            try:
                duskmoot.new_game(name, players, seed=seed, options=chosen)
            except duskmoot.DuskmootError:
                continue
            yield name, players, seed, chosen
            break


def told(events):
    heard = [event for event in events if event["audience"] != []]
    for event in heard:
        event["fact"].pop("partners", None)  # A hint for bots, which changes no word.
    return heard


def difference(game, commands, expected):
    """The first event that is told differently, or None."""
    try:
        for command in commands:
            game.apply(msgspec.convert(command, duskmoot.Command))
    except duskmoot.DuskmootError as error:
        refusal = repr(error)
    else:
        refusal = None
    events = told(json.loads(msgspec.json.encode(game.events)))
    for was, now in zip([*expected, None], [*events, refusal], strict=False):
        if was != now:
            return f"was {was}, is {now}"
    return None


def compare(released, ruleset, games):
    def under_release(*arguments):
        environment = os.environ | {"PYTHONPATH": f"{released}/src"}
        return subprocess.check_output([sys.executable, *arguments], env=environment)

    planned = json.loads(under_release(__file__, "--plan", "--games", str(games), ruleset))
    printed = under_release(ROOT / "tests/releases/midgame.py", json.dumps(planned), "--each")
    counts = Counter(games=0, differ=0, saves=0, saves_differ=0)
    for (setup, players, seed, options), line in zip(planned, printed.splitlines(), strict=True):
        old = json.loads(line)
        commands, expected = old["commands"], told(old["events"])
        game = duskmoot.new_game(setup, players, seed=seed, options=options)
        counts["games"] += 1
        if found := difference(game, commands, expected):
            counts["differ"] += 1
            print(setup, players, seed, options, found, file=sys.stderr)
            continue
        for at, saved in old["saves"].items():
            game = duskmoot.load_game(saved.encode())
            counts["saves"] += 1
            if found := difference(game, commands[int(at) :], expected):
                counts["saves_differ"] += 1
                print(setup, players, seed, options, f"saved at {at}:", found, file=sys.stderr)
    return dict(counts)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rulesets", nargs="*", default=RELEASED_RULESETS)
    parser.add_argument("--games", type=int, default=200, help="for each ruleset")
    parser.add_argument("--plan", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.plan:
        print(json.dumps(list(plan(arguments.rulesets[0], arguments.games))))
        sys.exit()
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", RELEASE, "src"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        for name in arguments.rulesets:
            print(name, compare(folder, name, arguments.games), flush=True)
