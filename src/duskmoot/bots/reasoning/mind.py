"""One bot's mind: what its seat knows, its temper, its story, and whom it leans against."""

from duskmoot.bots.reasoning.knowledge import testimony
from duskmoot.bots.reasoning.knowledge.public import PublicKnowledge
from duskmoot.bots.reasoning.knowledge.seat import SeatKnowledge
from duskmoot.bots.reasoning.levels import Level
from duskmoot.bots.reasoning.story import Liar, Story, true_story
from duskmoot.bots.reasoning.temper import Temper
from duskmoot.bots.viewpoint import Viewpoint
from duskmoot.engine.base.chance import Dice
from duskmoot.engine.mechanics.statements import Declared
from duskmoot.engine.messages.events import Event

_LIKELY = 0.6
"""A decoy takes whoever is this suspect for a villain of its side."""
_NEVER_SURE = 1.01
"""It keeps the odds of a certainty finite."""
_PROVEN = 0.98
_CLEARED = 0.5
"""It never turns on a player whom a result of its own has made this much less suspect."""
_WORTH_KEEPING = 0.12
"""What an undisputed power, or a good word from one, leaves of the wish to vote a player out."""
_IN_DOUBT = 0.35
_AT_ISSUE = 8
"""The pull of those whom a dispute or a result has put in question, beside any others."""
_OWN_SIDE = 0.06
"""What is left of the wish to vote out a player whose side it has taken."""
_LOST = 0.8
"""Nobody stands by a player who is this suspect."""
_MAY_WANT_IT = 0.3
"""Where somebody wins by being voted out, a blatant liar may be that one."""
_SURVIVED = 0.3
_PREY = 6
_BENEFIT_OF_DOUBT = 0.25
_STAUNCH = 0.7
"""A villain less cautious than this stands by a teammate whom the evidence is against."""
_PERSON_ON_THE_TEAM = 20
"""Beyond its loyalty. Nobody wants to be sold by a bot."""


class Mind:
    """All that it keeps is a cache of what follows from its seat's history and the coin."""

    def __init__(self, seat: int, public: PublicKnowledge, coin: str, level: Level) -> None:
        self.seat, self.public, self.setup = seat, public, public.setup
        self.coin, self.level = coin, level
        self.knowledge = SeatKnowledge(seat, public)
        self.temper = Temper(coin, seat, public.setup.players, level)
        self.viewpoint: Viewpoint | None = None
        self.told = 0
        """How many private events it has taken in."""
        self.silent_on: object = None
        """The state of the debate in which it last had no news."""
        self.only_votes_in: int | None = None
        """The step in which it has been found to have a vote and nothing else to do."""
        self.is_plain = False
        """Its story is that it has no power, whatever happens, unless the table turns on it."""
        self.believed: set[int] = set()
        """Those whom it takes for powers that are worth keeping, as of its latest `appeal`."""
        self._liar: Liar | None = None
        self._story: Story | None = None
        self._story_basis: object = None
        self._story_heard = 0
        self._chances: tuple[object, Story | None, list[float]] = (None, None, [])
        self._suspicions: tuple[object, list[float]] = (None, [])
        self._appeal: tuple[list[float], list[float]] = ([], [])
        self._mood: tuple[object, list[float], bytes] = (None, [], b"")

    def dice(self, *key: object) -> Dice:
        return Dice(self.coin, self.seat, self.public.phase, *key)

    def learn(self, told: list[Event]) -> None:
        knowledge, edition = self.knowledge, self.knowledge.edition
        for event in told[self.told :]:
            knowledge.learn(event)
        self.told, self.only_votes_in = len(told), None
        if edition != knowledge.edition:
            self._story = None
            lies = knowledge.villain or knowledge.role in self.setup.martyrs
            self._liar = Liar(knowledge, self.temper, self.coin, self.level.nerve) if lies else None
            if self._liar:
                self.is_plain = self.setup.plain is not None and not self._liar.may_bluff
            else:
                self.is_plain = knowledge.role == self.setup.plain and not knowledge.results

    def hunches(self) -> list[float]:
        if self._mood[0] is not (phase := self.public.phase):
            self._mood = phase, *self.temper.mood(phase.number)
        return self._mood[1]

    def feels_like_talking(self, eagerness: float = 1) -> bool:
        """It is drawn anew after each thing that it says, and after its first ballot."""
        if self._mood[0] is not self.public.phase:
            self.hunches()
        today, urges = self.public.today, self._mood[2]
        moves = len(today.said.get(self.seat, ())) + (self.seat in today.ballots)
        return urges[moves % len(urges)] < 256 * self.temper.talk * eagerness

    @property
    def suspicions(self) -> list[float]:
        """Each player's chance of being a villain, as it truly believes."""
        if not self._liar:
            return self.chances()
        if self._suspicions[0] != (key := (self.public.edition, self.knowledge.edition)):
            self._suspicions = key, self.public.suspicions_of(self.seat, self.knowledge.evidence)
        return self._suspicions[1]

    def team(self) -> set[int]:
        """The others whom it plays for, as far as it knows or guesses."""
        knowledge = self.knowledge
        if knowledge.partners:
            # With a partner from outside, a villain wins only over its own team's bodies.
            apart = knowledge.villain and not knowledge.partners <= knowledge.allies
            return knowledge.partners if apart else knowledge.partners | knowledge.allies
        if knowledge.villain and not knowledge.allies and self.setup.is_decoy(knowledge.role):
            return {s for s, chance in enumerate(self.suspicions) if chance > _LIKELY} - {self.seat}
        return knowledge.allies

    def is_ours(self, seat: int) -> bool:
        return seat == self.seat or seat in self.team()

    def story(self) -> Story:
        public, liar = self.public, self._liar
        if self._story is not None and self._story_heard == public.heard:
            return self._story
        self._story_heard = public.heard
        basis = liar.situation() if liar else self.knowledge.has_acted and public.chapter
        if self._story is None or self._story_basis != basis:
            story = liar.story(self.team()) if liar else true_story(self.knowledge)
            if self._story is None or not _tell_alike(story, self._story):
                self._story = story
            self._story_basis = basis
        return self._story

    def chances(self) -> list[float]:
        """Each player's chance of being a villain, if its story is true."""
        story, (edition, told, chances) = self.story(), self._chances
        if edition != self.public.edition or told is not story:
            chances = self.public.suspicions_of(self.seat, story.evidence)
            self._chances = self.public.edition, story, chances
        return chances

    def appeal(self) -> list[float]:
        """How much it would like to see each player voted out, before any wagon."""
        chances = self.chances()
        if self._appeal[0] is not chances:
            self._appeal = chances, self._weigh_appeal(chances)
        return self._appeal[1]

    def sides_with(self, seat: int, chance: float) -> bool:
        """A claimant who has cleared it, or whose opponent it went after, short of proof."""
        public = self.public
        if seat not in public.claims or chance > _LOST:
            return False
        if said := public.reports.get((seat, self.seat, None)):
            return testimony.if_honest(public, said, public.claims[seat]).ratio < 1
        foe = public.yesterday.get(self.seat)
        return foe in public.rivals.get(seat, ()) or (foe, seat) in public.charges

    def finding_on(self, seat: int) -> tuple[Declared, float] | None:
        """Its latest result on a player, with how far that moves the odds."""
        story = self.story()
        for said in reversed(story.findings):
            if said.target == seat:
                return said, testimony.if_honest(self.public, said, story.role).ratio
        return None

    def _weigh_appeal(self, chances: list[float]) -> list[float]:
        public, knowledge, story = self.public, self.knowledge, self._chances[1]
        assert story is not None
        hunches = self.hunches()
        sure = _NEVER_SURE + self.temper.doubt
        appeal = [
            hunch * (chance + 1e-6) / ((sure if chance < _PROVEN else _NEVER_SURE) - chance)
            for hunch, chance in zip(hunches, chances, strict=True)
        ]
        if public.claims or public.reports:
            self._heed_claims(appeal, chances)
        for seat, times in public.spared.items():
            # Whoever has survived the vote may do so again.
            appeal[seat] *= _SURVIVED ** max(0, times - 2 * (chances[seat] > 0.7))
        for seat in knowledge.prey:
            appeal[seat] *= _PREY
        for seat in public.living if self.setup.martyrs else ():
            known = knowledge.checked.get(seat) or public.evidence.roles.get(seat)
            if known in self.setup.martyrs:
                appeal[seat] = 0
        if knowledge.villain and (team := self.team()):
            self._spare(appeal, chances, team)
        for said in story.findings:
            assert said.target is not None
            firm = not said.reason or chances[said.target] < 0.05
            if said.statement == "innocent" or (
                firm and testimony.if_honest(public, said, story.role).ratio < _CLEARED
            ):
                appeal[said.target] = 0
            elif said.statement == "accuse" and chances[said.target] >= _IN_DOUBT:
                # No feeling outweighs what it has seen for itself.
                appeal[said.target] *= max(1, _AT_ISSUE / 2 / hunches[said.target])
        for seat in (self.seat, *knowledge.partners):
            appeal[seat] = 0
        return appeal

    def _heed_claims(self, appeal: list[float], chances: list[float]) -> None:
        public, trusted = self.public, self.public.trusted()
        self.believed = {seat for seat in trusted.convincing if chances[seat] < 0.5}
        for seat in public.contested - self.knowledge.allies:
            if chances[seat] >= _IN_DOUBT and seat not in self.believed:
                appeal[seat] *= _AT_ISSUE
        for seat, role in public.claims.items():
            if role == self.setup.plain or seat == self.seat:
                continue
            if self.sides_with(seat, chances[seat]):
                appeal[seat] *= _OWN_SIDE
            elif seat in self.believed:
                appeal[seat] *= _WORTH_KEEPING
            elif self.setup.martyrs:
                appeal[seat] *= _MAY_WANT_IT
        for speaker, target in public.charges if public.rivals else ():
            # Of two rivals it believes one, and does not act on the other's word.
            rivals = public.rivals.get(speaker, [speaker])
            doubted = min(map(appeal.__getitem__, rivals)) < appeal[speaker]
            if doubted and target not in rivals and chances[target] < _LOST:
                appeal[target] *= _OWN_SIDE
        for seat in trusted.cleared:
            appeal[seat] *= 2 * _WORTH_KEEPING

    def _spare(self, appeal: list[float], chances: list[float], team: set[int]) -> None:
        """It gives up a teammate who is lost anyway, unless one more wrong vote wins the game."""
        public, loyalty = self.public, self.level.loyalty
        all_in = 2 * len(team.intersection(public.living)) + 4 >= len(public.living)
        staunch = self.temper.caution < _STAUNCH
        for ally in team:
            # A cautious one buys credit by taking the side of its teammate's rival.
            stands_by = staunch or ally not in public.rivals
            if all_in or (stands_by and chances[ally] < _LOST):
                appeal[ally] /= loyalty ** (1 + all_in)
            if ally in public.people:
                appeal[ally] /= _PERSON_ON_THE_TEAM
            if staunch and chances[ally] > 0.5 and ally in public.contested:
                # It takes their side in a dispute, as somebody who was fooled would.
                appeal[ally] = min(appeal[ally], _BENEFIT_OF_DOUBT * self.hunches()[ally] / loyalty)


def _tell_alike(first: Story, second: Story) -> bool:
    """Whether two stories come to the same, so that what follows need not be worked out."""
    return first is second or (
        (first.role, first.findings, first.thwarted, first.evidence.ratios)
        == (second.role, second.findings, second.thwarted, second.evidence.ratios)
    )
