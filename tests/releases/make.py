"""Writes the files of this release, which every later one must open.

Run `python -m tests.releases.make` once for each release, and never again for one that is out.
"""

import json
import sys
import tempfile
from importlib.metadata import version
from itertools import pairwise
from pathlib import Path

import duskmoot
from duskmoot.rulesets import RULESETS, SETUPS
from duskmoot.store.backups import back_up
from tests.releases.players import answer, over, play_until, replay_of, rewind, seen_by
from tests.releases.surface import as_file, surface
from tests.support.hosting import Server

FORUM = {"forum": True, "title": "Friday", "pace": {"day": {"type": "lasts", "seconds": 86400}}}
TABLE_OPTIONS = {"whispers": "announced", "wills": True, "anonymous": True}
OWN_SETUP = """\
name: Friday night
ruleset: mafia
min_players: 6
max_players: 12
default: citizen
options: {tie: nobody}
sets:
  Power: {doctor: 2, sniper: 1}
roles:
  6: [godfather, mafia, "#Power"]
  9: ["-mafia", dr-lecter, "charlatan/bomber", detective]
define:
  phases:
    day: {change: {first-vote: {ballots: sealed}}}
"""


def gather(server, setup, players, **room):
    """Three people and bots of both kinds."""
    host = server.open_room(setup, "Ann", **room)
    people = [host, host.invite("سارا"), host.invite("Борис")]
    host.ask("add-bots", count=1, bot="reasoning")
    host.ask("add-bots", count=players - 4, bot="random")
    host.say("Welcome, *all*.")
    return people


def talk(people):
    for person in people:
        person.ask("write-notes", text=f"Member {person.member} trusts nobody in {person.phase}.")
        for channel in person.get()["channels"]:
            if channel["can_write"] and channel["name"] != "whispers":
                person.say(f"سلام, {channel['name']}! 🦊", channel["name"])


def confide(people):
    for person, other in pairwise(people):
        person.ask("write-will", text=f"Ask member {other.member}.")
        person.ask("whisper", seat=other.view["seat"], text="I trust you.")


def play_a_while(server, ruleset):
    """Through a night, a rewind and some talk, to a step that is partly answered."""
    setup = SETUPS.built_in("forum/newd3") if ruleset == "forum" else SETUPS.standard(ruleset)
    settings = FORUM if ruleset == "witchhunt" else {}
    people = gather(server, setup.id, max(setup.min_players, 9), settings=settings)
    host = people[0]
    if ruleset == "forum":
        host.ask("set-options", options=TABLE_OPTIONS)
    host.ask("start")
    talk(people)
    if ruleset == "forum":
        confide(people)
    for goal in (["night", 1], ["day", 2]):
        play_until(
            lambda view, goal=goal: view["phase"] == goal or over(view), server, host, people
        )
        talk(people)
    if not over(host.view):
        rewind(host, ["night", 1])
        talk(people)
        any(map(answer, people))
    return people


def running_game(server, ruleset):
    """It takes a few deals before a person has a private channel, in a game that has any."""
    has_chats = any(group.chat for group in RULESETS[ruleset].rules().charter.groups.values())
    for deal in range(30):
        server.seed = f"{deal:016}"
        people = play_a_while(server, ruleset)
        pictures = [person.get() for person in people]
        channels = {post["channel"] for projection in pictures for post in projection["posts"]}
        playing = any(projection["view"]["prompts"] for projection in pictures)
        if not over(people[0].view) and (channels > {"public"} or not has_chats) and playing:
            return people
        server.run(server.manager.store.delete(people[0].code))
    sys.exit(f"No deal of {ruleset} gave a person a private channel.")


def finished_game(server, ruleset):
    people = running_game(server, ruleset)
    play_until(over, server, people[0], people)
    people[0].say("Well played.")
    return people


def narrated_game(server):
    narrator = server.open_room("mafia/standard", "Narrator", part="overseer", gathering="narrated")
    narrator.ask("seat-names", text="Ann, Bo, Cy, Dara, Ed, Flo, Gus, Hana")
    narrator.ask("start")
    while (cue := narrator.get("/cue"))["kind"] != "call":
        narrator.ask("narrate", cue=cue["number"], tap={"type": "onward"})
    return [narrator]


def described(people):
    return {
        "code": people[0].code,
        "people": [{"token": person.token, "sees": seen_by(person)} for person in people],
    }


def fill(server, folder):
    """Returns what was to be seen on the server at the moment of the backup."""
    finished = {name: finished_game(server, name) for name in RULESETS}
    running = {}
    for name in RULESETS:
        # Paused, or it would play on while the clock is moved for the others.
        running[name] = running_game(server, name)
        running[name][0].ask("pause")
    for people in running.values():
        people[0].ask("resume")
    lobby = gather(server, {"type": "uploaded", "text": OWN_SETUP}, 9)
    narrated = narrated_game(server)

    exported = server.http.get(f"{server.url}/api/v1/replays/{finished['mafia'][0].code}/file")
    imported = server.http.post(f"{server.url}/api/v1/replays", content=exported.content).json()
    (folder / "exported-game.json").write_bytes(exported.content)
    (folder / "setup.yaml").write_text(lobby[0].get("/setup.yaml"), "utf-8")
    replayed = [*(people[0].code for people in finished.values()), imported["id"]]
    return {
        "now": server.now,
        "finished": {name: described(people) for name, people in finished.items()},
        "running": {name: described(people) for name, people in running.items()},
        "lobby": described(lobby),
        "narrated": described(narrated),
        "replays": {name: replay_of(server, name) for name in replayed},
    }


def main():
    folder = Path(__file__).with_name(version("duskmoot"))
    if folder.exists():
        sys.exit(f"{folder} exists, and the files of a release never change.")
    folder.mkdir()
    with tempfile.TemporaryDirectory() as place, Server(place) as server:
        seen = fill(server, folder)
        back_up(server.config.database, folder / "games.db")
        names = as_file(surface(server.call("/schema/openapi.json")))
    (folder.with_name("names") / f"{folder.name}.json").write_text(names, "utf-8")
    (folder / "seen.json").write_text(json.dumps(seen, ensure_ascii=False) + "\n", "utf-8")
    game = duskmoot.new_game("werewolf/default", 8, seed=1)
    (folder / "saved-game.json").write_bytes(duskmoot.save_game(game))


if __name__ == "__main__":
    main()
