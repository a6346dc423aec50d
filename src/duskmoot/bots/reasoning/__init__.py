"""A bot that works out who is who from its own view, and talks, votes and acts on that.

It knows no role by name, only what abilities, categories and sides say of themselves.
"""

from duskmoot.bots.reasoning import powers, talk, voting
from duskmoot.bots.reasoning.ledger import Ledger
from duskmoot.bots.reasoning.lore import Outline, lore_of
from duskmoot.bots.reasoning.mind import Mind
from duskmoot.bots.viewpoint import Viewpoint
from duskmoot.engine.mechanics.ability_prompts import random_choices
from duskmoot.engine.messages.commands import Act, Command, Declare
from duskmoot.rulesets.witchhunt.coven import AssignmentsAnnounced


class ReasoningBot:
    """All that it keeps is a cache of what the histories of its seats say."""

    reconsiders = True

    def __init__(self, coin: str) -> None:
        self._coin = coin
        self._known: tuple[Viewpoint, Ledger] | None = None
        self._minds: dict[int, Mind] = {}

    def speak(self, viewpoint: Viewpoint) -> Declare | None:
        if viewpoint.phase.kind == "night" or viewpoint.seat not in viewpoint.living:
            return None
        return talk.next_statement(self.mind(viewpoint), viewpoint)

    def move(self, viewpoint: Viewpoint) -> Command | None:
        """Talk and powers come first, because a ballot or yielding the floor may end the step."""
        prompts = [p for p in viewpoint.prompts() if p.awaited or p.kind != "floor"]
        if not prompts:
            return None
        mind, step = self.mind(viewpoint), viewpoint.step
        if statement := talk.next_statement(mind, viewpoint):
            return statement
        abilities = [p for p in prompts if p.kind != "ballot" and p.kind != "floor"]
        if abilities:
            if any(p.kind == "ballot" for p in prompts) and not voting.people_have_voted(mind):
                # What takes effect at once could end the day before they have had their say.
                abilities = [p for p in abilities if not p.final]
            if command := powers.use_power(mind, abilities, step):
                return command
        for prompt in prompts:
            if prompt.kind == "ballot" and (command := voting.ballot(mind, viewpoint, prompt)):
                return command
            if prompt.kind == "floor" and not prompt.answered:
                choices = random_choices(prompt, mind.ledger.dice(step)) if prompt.fields else ()
                return Act(mind.seat, prompt.ability, choices, step=step)
        return None

    def mind(self, viewpoint: Viewpoint) -> Mind:
        """What the seat believes now."""
        history, mind = viewpoint.history(), self._minds.get(viewpoint.seat)
        if mind is None or mind.history is not history or mind.lore.players != viewpoint.players:
            ledger = self._ledger(viewpoint)
            mind = self._minds.setdefault(viewpoint.seat, Mind(viewpoint.seat, ledger))
            mind.history = history
        mind.catch_up()
        return mind

    def _ledger(self, viewpoint: Viewpoint) -> Ledger:
        if self._known is not None:
            earlier, ledger = self._known
            same = (ledger.lore.players, ledger.people) == (viewpoint.players, viewpoint.people)
            if same and viewpoint.shares_game(earlier):
                return ledger
        lore = lore_of(viewpoint.rules, _outline(viewpoint))
        self._known, self._minds = (viewpoint, Ledger(lore, self._coin, viewpoint.people)), {}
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
