"""Search the public record of games between bots for anything that only villains do.

    python benchmarks/tells.py [--games N] [--level NAME] [SETUP:PLAYERS ...]

Each thing that a player says or votes is described by simple marks: what it was, what the same
player had said and voted before, and how the table stood. A rule is an act with up to two such
marks. It is a tell if it catches enough players, and nobody but villains.

Marks say what a player did, not what later proved true: a false result that a death exposes is a
lie found out, which is the game.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from bot_games import LEVELS, Played, play

from duskmoot.engine.mechanics.statements import Declared
from duskmoot.engine.messages.events import Event
from duskmoot.engine.messages.facts import Died, PhaseBegan, Voted
from duskmoot.engine.procedure.polls import POLL_INTENTS

TABLES = (
    "mafia/quick:10",
    "mafia/standard:10",
    "forum/matrix6:9",
    "langrensha/nine:9",
    "aiwolf/standard:9",
    "werewolf/default:10",
)
ENOUGH = 15
"""A rule must catch this many players. Of thousands of rules, some catch a few villains by luck."""
RESULTS = ("guilty", "innocent", "identify")
QUESTIONS = ("ask-role", "ask-suspect", "fishing")

Rule = tuple[str, ...]


class Onlooker:
    """It follows one game from the public events alone."""

    def __init__(self, players: int) -> None:
        self.living = set(range(players))
        self.claims: dict[int, str] = {}
        self.past: set[tuple[int, str, int | None]] = set()
        """Who has done what to whom."""
        self.today: list[tuple[int, str, int | None]] = []
        self.ballots: dict[int, int] = {}

    def watch(self, event: Event) -> Iterator[tuple[int, str, list[str]]]:
        """Each act, with its player and its marks."""
        match event.fact:
            case PhaseBegan():
                self.today, self.ballots = [], {}
            case Died(seat):
                self.living.discard(seat)
            case Voted(seat, poll, targets) if POLL_INTENTS.get(poll) == "harm":
                act, target = ("votes", targets[0]) if targets else ("abstains", None)
                yield seat, act, self._marks(event, seat, target)
                self._note(seat, act, target)
                self.ballots |= dict.fromkeys([seat], targets[0]) if targets else {}
            case Declared(seat, statement, target, role, reason) as said:
                act = reason if reason in QUESTIONS else statement
                marks = [*self._marks(event, seat, target), *self._about(said, event)]
                yield seat, act, marks
                self._note(seat, act, target)
                if statement == "claim" and role:
                    self.claims[seat] = role

    def _note(self, seat: int, act: str, target: int | None) -> None:
        self.past.add((seat, act, target))
        self.today.append((seat, act, target))

    def _marks(self, event: Event, seat: int, target: int | None) -> list[str]:
        votes = Counter(self.ballots.values())
        most = max(votes.values(), default=0)
        marks = ["on day 1" if event.phase.number == 1 else "after day 1"]
        marks += [f"having claimed {self.claims[seat]}" if seat in self.claims else "with no claim"]
        marks += {f"after own `{act}` today" for who, act, _ in self.today if who == seat}
        marks += ["first today"] * (not self.today)
        marks += ["while leading the vote"] * (votes[seat] == most > 1)
        marks += ["once dead"] * (seat not in self.living)
        if target is None:
            return marks
        marks += {f"after own `{a}` on them" for s, a, t in self.past if (s, t) == (seat, target)}
        marks += {f"after their `{a}` on it" for s, a, t in self.past if (s, t) == (target, seat)}
        marks += {
            f"with an own `{a}` elsewhere"
            for s, a, t in self.past
            if s == seat and a == "guilty" and t != target and t in self.living
        }
        marks += ["on the leader" if votes[target] == most > 1 else "off the leader"]
        marks += ["on the dead"] * (target not in self.living)
        if target in self.claims:
            same = self.claims[target] == self.claims.get(seat)
            marks.append("on a fellow claimant" if same else f"on a claimed {self.claims[target]}")
        return marks

    def _about(self, said: Declared, event: Event) -> list[str]:
        marks = [f"with the reason {said.reason}"] if said.reason else []
        marks += [f"naming {said.role}"] if said.role else []
        if said.statement == "claim":
            marks += ["second"] * (said.role in self.claims.values())
            marks += ["changing its claim"] * (self.claims.get(said.seat, said.role) != said.role)
        if said.night is not None:
            marks += ["of an earlier night"] * (said.night < event.phase.number - 1)
        if said.statement in RESULTS:
            told = sum(seat == said.seat and act in RESULTS for seat, act, _ in self.past)
            marks += ["with more results than nights"] * (told >= event.phase.number)
        return marks


def caught(played: Played) -> Iterator[tuple[Rule, bool]]:
    """Each rule once for every player whom it catches, with whether that is a villain."""
    onlooker, found = Onlooker(len(played.roles)), set[tuple[Rule, int]]()
    for event in played.game.history("public"):
        for seat, act, marks in onlooker.watch(event):
            for size in range(3):
                found.update(((act, *some), seat) for some in combinations(sorted(marks), size))
    # A player who has changed sides is a villain from some moment that nobody saw.
    sides, seats = played.game.rules.charter.sides, played.game.state.seats
    return (
        (rule, seat in played.villains or sides[seats[seat].side].hostile) for rule, seat in found
    )


def search(games: Iterator[Played]) -> list[tuple[Rule, int, int]]:
    """The rules that catch enough players, with the villains and the others, the surest first."""
    counts = Counter(found for played in games for found in caught(played))
    rules = [(rule, counts[rule, True], counts[rule, False]) for rule in {r for r, _ in counts}]
    common = [found for found in rules if found[1] + found[2] >= ENOUGH]
    return sorted(common, key=lambda found: (found[2] / (found[1] + found[2]), -found[1], found[0]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=list(TABLES))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--level", choices=LEVELS, default="reasoning")
    parser.add_argument("--show", type=int, default=1, help="how many of the surest rules")
    arguments = parser.parse_args()
    print(
        "| Table | Rules | Tells | The surest rule | Villains | Others |\n|---|---|---|---|---|---|"
    )
    failed = False
    for table in arguments.tables:
        name, _, players = table.rpartition(":")
        rules = search(play(name, int(players), arguments.games, LEVELS[arguments.level]))
        tells = sum(not others for _, _, others in rules)
        failed |= tells > 0
        for rule, villains, others in rules[: arguments.show]:
            cells = f"`{name}`, {players}", len(rules), tells, ", ".join(rule), villains, others
            print(f"| {' | '.join(map(str, cells))} |", flush=True)
    sys.exit(failed)


if __name__ == "__main__":
    main()
