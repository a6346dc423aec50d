"""A bot that works out who is who from its own view, and talks, votes and acts on that.

It knows no role by name, only what abilities, categories and sides say of themselves.
"""

from duskmoot.bots.reasoning import powers, procedure, talk, voting
from duskmoot.bots.reasoning.levels import DEFAULT, Level
from duskmoot.bots.reasoning.public_knowledge import PublicKnowledge
from duskmoot.bots.reasoning.seat_knowledge import SeatKnowledge
from duskmoot.bots.reasoning.setup_knowledge import Outline, setup_knowledge_of
from duskmoot.bots.viewpoint import Viewpoint
from duskmoot.engine.messages.commands import Command, Declare
from duskmoot.engine.procedure.speeches import NOMINATE
from duskmoot.rulesets.witchhunt.coven import AssignmentsAnnounced


class ReasoningBot:
    """All that it keeps is a cache of what the histories of its seats say."""

    reconsiders = True

    def __init__(self, coin: str, level: Level = DEFAULT) -> None:
        self._coin, self._level = coin, level
        self._known: tuple[Viewpoint, PublicKnowledge] | None = None
        self._seats: dict[int, SeatKnowledge] = {}

    def speak(self, viewpoint: Viewpoint) -> Declare | None:
        present = viewpoint.seat in viewpoint.living or viewpoint.has_floor()
        if viewpoint.phase.kind == "night" or not present:
            return None
        return talk.next_statement(self.mind(viewpoint), viewpoint)

    def move(self, viewpoint: Viewpoint) -> Command | None:
        """Talk and powers come first, because a ballot or yielding the floor may end the step."""
        prompts = [p for p in viewpoint.prompts() if p.awaited or p.kind != "floor"]
        if not prompts:
            return None
        knowledge, step = self.mind(viewpoint), viewpoint.step
        if statement := talk.next_statement(knowledge, viewpoint):
            return statement
        abilities = [p for p in prompts if p.kind != "ballot" and p.kind != "floor"]
        for prompt in [p for p in abilities if p.ability == NOMINATE]:
            abilities.remove(prompt)
            if command := procedure.nomination(knowledge, prompt, step):
                return command
        if abilities:
            if any(p.kind == "ballot" for p in prompts) and not voting.people_have_voted(knowledge):
                # What takes effect at once could end the day before they have had their say.
                abilities = [p for p in abilities if not p.final]
            if command := powers.use_power(knowledge, abilities, step, viewpoint.has_floor()):
                return command
        answers = (procedure.answer(knowledge, viewpoint, prompt) for prompt in prompts)
        return next(filter(None, answers), None)

    def order_of_attack(self, viewpoint: Viewpoint) -> tuple[int, ...]:
        return tuple(powers.order_of_attack(self.mind(viewpoint)))

    def mind(self, viewpoint: Viewpoint) -> SeatKnowledge:
        """What the seat believes now."""
        history, knowledge = viewpoint.history(), self._seats.get(viewpoint.seat)
        if (
            knowledge is None
            or knowledge.history is not history
            or knowledge.setup.players != viewpoint.players
        ):
            public = self._public(viewpoint)
            knowledge = self._seats.setdefault(
                viewpoint.seat, SeatKnowledge(viewpoint.seat, public)
            )
            knowledge.history = history
        knowledge.catch_up()
        return knowledge

    def _public(self, viewpoint: Viewpoint) -> PublicKnowledge:
        if self._known is not None:
            earlier, public = self._known
            same = (public.setup.players, public.people) == (viewpoint.players, viewpoint.people)
            if same and viewpoint.shares_game(earlier):
                return public
        setup = setup_knowledge_of(viewpoint.rules, _outline(viewpoint))
        self._known, self._seats = (
            (viewpoint, PublicKnowledge(setup, self._coin, viewpoint.people, self._level)),
            {},
        )
        return self._known[1]


def _outline(viewpoint: Viewpoint) -> Outline:
    assignments = [
        (headcount.assignment, headcount.count)
        for event in viewpoint.history()
        if isinstance(event.fact, AssignmentsAnnounced)
        for headcount in event.fact.counts
    ]
    cast, is_secret, bounds = viewpoint.cast()
    return Outline(viewpoint.players, cast, is_secret, tuple(bounds.items()), tuple(assignments))
