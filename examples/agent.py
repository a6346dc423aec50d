"""An agent that joins a lobby and plays one game of any ruleset, mostly at random.

    python examples/agent.py https://games.example/g/CODE
    python examples/agent.py CODE --server https://games.example --name Ada

Put your own mind in `choose`. It is given all that the seat may know, and nothing else.
"""

import argparse
import random

from duskmoot import DuskmootError, RefusedError
from duskmoot.agents import client


def choose(prompt: client.OpenPrompt, snapshot: client.frames.Snapshot) -> list[int | str]:
    """Vote with the crowd, and answer all else by lot."""
    assert snapshot.view is not None
    polls = [poll for poll in snapshot.view.polls if poll.name == prompt.ability]
    votes: list[int | str] = [
        seat for poll in polls for ballot in poll.votes.values() for seat in ballot
    ]
    chosen: list[int | str] = []
    for field in prompt.fields:
        taken = chosen if prompt.distinct and field.kind == "seat" else []
        free = [choice for choice in field.choices if choice not in taken]
        random.shuffle(free)
        free.sort(key=votes.count, reverse=True)
        chosen += free[: max(1, field.fewest)]
    return chosen


def play(room: client.Room) -> None:
    room.say("Good evening. I am a program.")
    for snapshot in room.follow():
        paused = snapshot.countdown is not None and snapshot.countdown.ends_at is None
        due = [prompt for prompt in room.prompts if prompt.awaited and not prompt.answered]
        if due and not paused:
            try:
                room.act(due[0], *choose(due[0], snapshot))
            except RefusedError as refusal:
                # The step may have ended while this agent was thinking.
                print("Refused:", room.describe(refusal.text))


def main() -> None:
    parser = argparse.ArgumentParser(description="Join a lobby and play one game.")
    parser.add_argument("room", help="the room's link, or its code")
    parser.add_argument("--server", help="the server's address, if the room is given by its code")
    parser.add_argument("--name", default="Agent")
    arguments = parser.parse_args()
    try:
        with client.join(arguments.room, arguments.name, server=arguments.server) as room:
            play(room)
            for entry in room.snapshot.log:
                if entry.told is None:
                    print(room.describe(entry))
    except DuskmootError as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
