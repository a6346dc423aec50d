"""Run under release 0.1.0: plays seeded games, and saves them at each new kind of queue.

It prints one JSON line for each game, with its commands, its events and its saves. With `--each`,
every tenth game is saved as if it were the first.
"""

import json
import random
import sys

import msgspec

import duskmoot
from duskmoot.bots import RandomBot, moves


def kinds(game):
    """Each stored step and mark, by its tag and the names of the fields that it has."""
    steps = msgspec.to_builtins([*game.state.queue, *game.state.triggers])
    found = {(step["step"], *sorted(step)) for step in steps}
    found |= {(mark.trait.tag,) for seat in game.state.seats for mark in seat.marks}
    return {(game.rules.charter.ruleset, *kind) for kind in found}


def commands_of(game, seed):
    """Bots, among players who also do what bots never would, such as asking for a challenge."""
    rng, players = random.Random(seed), len(game.state.seats)
    for command in moves(game, [RandomBot(f"coin {seed}")] * players):
        seat = getattr(command, "seat", 0) if rng.random() < 0.5 else rng.randrange(players)
        prompts = [p for p in game.prompts(seat) if p.kind == "floor" and not p.awaited]
        if prompts:
            choices = tuple(rng.choice(field.choices) for field in prompts[0].fields)
            yield duskmoot.Act(seat, prompts[0].ability, choices)
        else:
            yield command


if __name__ == "__main__":
    met = set()
    for setup, players, seed, options in json.loads(sys.argv[1]):
        game = duskmoot.new_game(setup, players, seed=seed, options=options)
        commands, saves = [], {}
        if "--each" in sys.argv and seed % 10 == 0:
            met.clear()
        for command in commands_of(game, seed):
            if not (now := kinds(game)) <= met:
                met |= now
                saves[len(commands)] = duskmoot.save_game(game).decode()
            commands.append(command)
            game.apply(command)
        played = {"commands": commands, "events": game.events, "saves": saves}
        print(msgspec.json.encode(played).decode())
