"""Who speaks next and who is up for a vote, as everybody may see it."""

from msgspec import Struct

from duskmoot.engine.mechanics.selections import in_order
from duskmoot.engine.model.steps import Wait
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.polls import Voting
from duskmoot.engine.procedure.speeches import Speech


class Shortlist(Struct, frozen=True, gc=False):
    kind: str
    """Why they are on it: as `candidates` for an office, as `nominees`, or `tied`."""
    seats: tuple[int, ...]
    """In the order in which they were put up."""


def next_speakers(table: Table, wait: Wait) -> tuple[int, ...]:
    """The turns that follow this one. A gag may be a secret, so it leaves nobody out."""
    if not isinstance(wait, Speech):
        return ()
    gone = table.state.chosen.get(wait.rule.step_down or "", ())
    return tuple(
        step.seat
        for step in table.state.queue[1:]
        if isinstance(step, Speech)
        and step.rule == wait.rule
        and (table.seats[step.seat].alive or step.last_words)
        and step.seat not in gone
    )


def shortlist(table: Table, wait: Wait) -> Shortlist | None:
    kind, seats = _listed(table, wait)
    return Shortlist(kind, tuple(seats)) if seats else None


def _listed(table: Table, wait: Wait) -> tuple[str, list[int]]:
    if isinstance(wait, Voting):
        if wait.tied:
            return "tied", list(wait.tied)
        if wait.rule.candidates.startswith("chosen:"):
            kind = "candidates" if wait.rule.intent == "help" else "nominees"
            return kind, in_order(table, wait.rule.candidates)
    elif isinstance(wait, Speech):
        rule, chosen = wait.rule, table.state.chosen
        if rule.nominate:
            return "nominees", [s for s in chosen.get(rule.nominate, ()) if table.seats[s].alive]
        if rule.speakers == "chosen:tied":
            return "tied", in_order(table, rule.speakers)
        if rule.step_down and rule.speakers.startswith("chosen:"):
            gone = chosen.get(rule.step_down, ())
            return "candidates", [s for s in in_order(table, rule.speakers) if s not in gone]
    return "", []
