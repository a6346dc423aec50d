"""A bot that works out who is who from its own view, and talks, votes and acts on that.

It knows no role by name, only what abilities, categories and sides say of themselves.
"""

from duskmoot.bots.reasoning import advice, powers, procedure, talk, voting
from duskmoot.bots.reasoning.knowledge.public import PublicKnowledge
from duskmoot.bots.reasoning.knowledge.setup import Outline, setup_knowledge_of
from duskmoot.bots.reasoning.levels import DEFAULT, Level
from duskmoot.bots.reasoning.mind import Mind
from duskmoot.bots.viewpoint import Viewpoint
from duskmoot.engine.base.text import Text
from duskmoot.engine.messages.clues import Assigned
from duskmoot.engine.messages.commands import Command, Declare
from duskmoot.engine.messages.facts import Voted
from duskmoot.engine.messages.prompts import Prompt
from duskmoot.engine.procedure.polls import POLL_INTENTS
from duskmoot.engine.procedure.speeches import NOMINATE, STEP_DOWN


class ReasoningBot:
    """All that it keeps is a cache of what the histories of its seats say."""

    reconsiders = True

    def __init__(self, coin: str, level: Level = DEFAULT) -> None:
        self._coin, self._level = coin, level
        self._known: tuple[Viewpoint, PublicKnowledge] | None = None
        self._minds: dict[int, Mind] = {}

    def speak(self, viewpoint: Viewpoint) -> Declare | None:
        return talk.news(self.mind(viewpoint), viewpoint)

    def move(self, viewpoint: Viewpoint) -> Command | None:
        """Talk and powers come first, because a ballot or yielding the floor may end the step."""
        mind, step = self._minds.get(viewpoint.seat), viewpoint.step
        if mind is not None and mind.only_votes_in == step:
            mind = self.mind(viewpoint)
            if mind.only_votes_in and voting.is_content(mind):
                return None
        else:
            mind = None
        if not (prompts := viewpoint.prompts()):
            return None
        mind = mind or self.mind(viewpoint)
        if len(prompts) > 1 or prompts[0].kind != "ballot" or not _is_a_vote(prompts[0]):
            return talk.news(mind, viewpoint) or _answer_one(mind, viewpoint, prompts)
        if mind.only_votes_in != step:
            mind.only_votes_in = step
            if voting.is_content(mind):
                return None
        return talk.news(mind, viewpoint) or _vote(mind, viewpoint, prompts[0], step)

    def order_of_attack(self, viewpoint: Viewpoint) -> tuple[int, ...]:
        return tuple(powers.order_of_attack(self.mind(viewpoint)))

    def advice(self, viewpoint: Viewpoint, ballot: Voted) -> list[Text]:
        return advice.on_a_ballot(self.mind(viewpoint), ballot)

    def mind(self, viewpoint: Viewpoint) -> Mind:
        """The seat's mind, with all that it has been told so far."""
        mind = self._minds.get(viewpoint.seat)
        if mind is None or mind.viewpoint is not viewpoint:
            mind = self._seat(viewpoint)
        announced, told = viewpoint.news()
        public = mind.public
        if public.heard < len(announced):
            if public.setup.players != viewpoint.players:
                self._minds = {}
                return self.mind(viewpoint)
            public.catch_up(announced)
        if mind.told < len(told):
            mind.learn(told)
        return mind

    def _seat(self, viewpoint: Viewpoint) -> Mind:
        public, seat = self._public(viewpoint), viewpoint.seat
        if seat not in self._minds:
            self._minds[seat] = Mind(seat, public, self._coin, self._level)
        self._minds[seat].viewpoint = viewpoint
        return self._minds[seat]

    def _public(self, viewpoint: Viewpoint) -> PublicKnowledge:
        if self._known is not None:
            earlier, public = self._known
            same = (public.setup.players, public.people) == (viewpoint.players, viewpoint.people)
            if same and viewpoint.shares_game(earlier):
                return public
        setup = setup_knowledge_of(viewpoint.rules, _outline(viewpoint))
        public = PublicKnowledge(setup, viewpoint.people, self._level.reading)
        self._known, self._minds = (viewpoint, public), {}
        return public


def _answer_one(mind: Mind, viewpoint: Viewpoint, prompts: list[Prompt]) -> Command | None:
    for prompt in prompts if mind.public.today.candidates else ():
        if prompt == STEP_DOWN and (withdrawal := procedure.withdrawal(mind, viewpoint, prompt)):
            return withdrawal
    vote, formalities, abilities = _sorted_out(prompts)
    command = _vote(mind, viewpoint, vote, viewpoint.step) if vote else None
    if not vote and formalities and viewpoint.has_floor():
        choice = voting.suspect(mind)
        command = None if choice is None else talk.opinion(mind, viewpoint, choice, has_floor=True)
        command = command or talk.plea(mind, viewpoint)
    if abilities and not isinstance(command, Declare):
        command = _use_one(mind, viewpoint, abilities, vote) or command
    for prompt in formalities:
        command = command or procedure.answer(mind, viewpoint, prompt)
    return command


def _vote(mind: Mind, viewpoint: Viewpoint, prompt: Prompt, step: int) -> Command | None:
    """What it has to say about its choice, and then its ballot."""
    if prompt.answered and mind.seat not in mind.public.today.ballots:
        # Nobody sees the ballots, so nothing can have changed its mind.
        return None
    choice = voting.target(mind, viewpoint, prompt)
    has_floor = mind.only_votes_in != step and viewpoint.has_floor()
    said = talk.opinion(mind, viewpoint, choice, has_floor=has_floor)
    return said or voting.ballot(mind, prompt, choice, step)


def _is_a_vote(ballot: Prompt) -> bool:
    return ballot.fields[0].kind == "seat" and POLL_INTENTS.get(ballot.ability, "harm") == "harm"


def _sorted_out(prompts: list[Prompt]) -> tuple[Prompt | None, list[Prompt], list[Prompt]]:
    """The ballot against a player, the day's other business, and the abilities."""
    vote, formalities, abilities = None, [], []
    for prompt in prompts:
        if prompt.kind == "ballot":
            if _is_a_vote(prompt):
                vote = prompt
            else:
                formalities.append(prompt)
        elif prompt.kind != "floor":
            abilities.append(prompt)
        elif prompt.awaited:
            formalities.append(prompt)
    return vote, formalities, abilities


def _use_one(
    mind: Mind, viewpoint: Viewpoint, prompts: list[Prompt], vote: Prompt | None
) -> Command | None:
    if prompts[0].ability == NOMINATE:
        prompt, *prompts = prompts
        if command := procedure.nomination(mind, viewpoint, prompt):
            return command
    if vote and not voting.people_have_voted(mind):
        # What takes effect at once could end the day before they have had their say.
        prompts = [prompt for prompt in prompts if not prompt.final]
    return powers.use_power(mind, prompts, viewpoint.step, viewpoint.has_floor())


def _outline(viewpoint: Viewpoint) -> Outline:
    clues = [event.fact.clue() for event in viewpoint.news()[0]]
    assigned = next((clue.counts for clue in clues if isinstance(clue, Assigned)), ())
    cast, is_secret, bounds = viewpoint.cast()
    roles = viewpoint.rules.charter.roles
    rows = [(p, tuple([r for r in row if not roles[r].secondary])) for p, row in viewpoint.casts()]
    # Where a cast leaves some seats to chance, the bounds say more.
    table = tuple(rows) if all(len(row) == viewpoint.players for _, row in rows) else ()
    return Outline(viewpoint.players, cast, is_secret, tuple(bounds.items()), assigned, table)
