"""A bot that works out who is who from its own view, and talks, votes and acts on that.

It knows no role by name, only what abilities, categories and sides say of themselves.
"""

from duskmoot.bots.reasoning import powers, talk, voting
from duskmoot.bots.reasoning.ledger import Ledger
from duskmoot.bots.reasoning.lore import Outline, lore_of
from duskmoot.bots.reasoning.mind import Mind
from duskmoot.bots.viewpoint import Viewpoint
from duskmoot.engine.commands import Act, Command, Declare
from duskmoot.engine.offers import random_choices
from duskmoot.rulesets.witchhunt.coven import AssignmentsAnnounced


class ReasoningBot:
    """All that it keeps is a cache of what the histories of its seats say."""

    reconsiders = True

    def __init__(self, coin: str) -> None:
        self._coin = coin
        self._known: tuple[Viewpoint, Ledger] | None = None
        self._minds: dict[int, Mind] = {}

    def speak(self, viewpoint: Viewpoint) -> Declare | None:
        if viewpoint.phase.kind == "night" or not viewpoint.may_speak():
            return None
        return talk.next_statement(self.mind(viewpoint), viewpoint.has_floor())

    def move(self, viewpoint: Viewpoint) -> Command | None:
        """Talk and powers come first, because a ballot or yielding the floor may end the step."""
        prompts = [p for p in viewpoint.prompts() if p.kind != "floor" or p.awaited]
        if not prompts:
            return None
        mind, step = self.mind(viewpoint), viewpoint.step
        debating = mind.ledger.phase.kind == "day" and viewpoint.may_speak()
        if debating and (statement := talk.next_statement(mind, viewpoint.has_floor())):
            return statement
        abilities = [
            p for p in prompts if p.kind not in ("ballot", "floor") and powers.is_open(mind, p)
        ]
        if any(p.kind == "ballot" for p in prompts) and not voting.people_have_voted(mind):
            # What takes effect at once could end the day before they have had their say.
            abilities = [p for p in abilities if not p.final]
        if abilities and (command := powers.use_power(mind, abilities, step)):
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
        if self._known is None or not self._still_holds(viewpoint, *self._known):
            lore = lore_of(viewpoint.rules, _outline(viewpoint))
            self._known, self._minds = (viewpoint, Ledger(lore, self._coin, viewpoint.people)), {}
        mind = self._minds.get(viewpoint.seat)
        if mind is None:
            mind = self._minds[viewpoint.seat] = Mind(viewpoint.seat, self._known[1])
        mind.catch_up(viewpoint.history())
        return mind

    @staticmethod
    def _still_holds(viewpoint: Viewpoint, earlier: Viewpoint, ledger: Ledger) -> bool:
        same_players = (ledger.lore.players, ledger.people) == (viewpoint.players, viewpoint.people)
        return same_players and viewpoint.shares_game(earlier)


def _outline(viewpoint: Viewpoint) -> Outline:
    assignments = [
        (headcount.assignment, headcount.count)
        for event in viewpoint.history()
        if isinstance(event.fact, AssignmentsAnnounced)
        for headcount in event.fact.counts
    ]
    cast, is_secret, bounds = viewpoint.cast()
    return Outline(viewpoint.players, cast, is_secret, tuple(bounds.items()), tuple(assignments))
