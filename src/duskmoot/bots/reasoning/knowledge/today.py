"""The state of one day's debate and vote."""

from duskmoot.engine.mechanics.statements import Declared

_ASIDES = frozenset({"fishing", "second"})
QUESTIONS = _ASIDES | {"ask-role", "ask-suspect"}
"""The reasons with which an `accuse` accuses nobody."""
NIGHT_REPORTS = frozenset({"blocked", "protected", "healed", "stayed-home", "visited"})
_MOST_ESCAPES = 2
_PERSON = 1.5
"""A person's word counts for so many bots'. A table of bots would otherwise talk over them."""


class Today:
    def __init__(self, people: frozenset[int]) -> None:
        self._people = people
        self.ballots: dict[int, tuple[int, ...]] = {}
        """Each voter's latest in this round."""
        self.earlier_ballots: dict[int, tuple[int, ...]] = {}
        """Those of the round before a trial or a run-off."""
        self.stances: dict[int, int] = {}
        """Whom each player has last accused or voted against."""
        self.wagons: dict[int, float] = {}
        """By player, the weight of the stances against them."""
        self.leader: int | None = None
        """The player with the largest wagon, unless that is a tie or a single voice."""
        self.last_voter: int | None = None
        self.pledge = (-1, 0, -1)
        """Who has just accused somebody and has yet to vote, in which edition, and whom."""
        self.changes: dict[int, int] = {}
        """How many ballots each player has cast since the last news."""
        self.statements: list[Declared] = []
        self.said: dict[int, list[Declared]] = {}
        """By speaker."""
        self.about: dict[int, list[Declared]] = {}
        """By target."""
        self.reasons: list[str | None] = []
        """Those of all the accusations."""
        self.unanswered: dict[int, Declared] = {}
        """By target: the last question or accusation, if they have not spoken since."""
        self.remarks: dict[int, Declared] = {}
        """By the player in question: what a person has said, if nobody has taken it up."""
        self.heard_since: dict[int, set[int]] = {}
        """By the maker of a claim that is new today: who has spoken or voted after it."""
        self.escapes: list[int] = []
        """Those who have named a power when they were cornered."""
        self.unopposable: dict[int, float] = {}
        """By the maker of a claim: the share of the table that had already had its turn."""
        self.gone: dict[int, int] = {}
        """By each of the day's dead: how many statements they had made before their last words."""
        self.nominees: list[int] = []
        self.shortlist: tuple[int, ...] = ()
        """Those on trial, or in a tie that is still to be settled."""
        self.round_began = 0
        """How many statements had been made when the shortlist was drawn up."""
        self.electing = False
        """Candidates have stood, or ballots have been cast, for an election with no result yet."""
        self.candidates: list[int] = []
        self.backing: dict[int, tuple[int, ...]] = {}
        """The ballots of an election."""
        self.decided = False

    def votes(self, without: int | None = None) -> list[int]:
        """Each player once for every ballot against them."""
        return [seat for voter, seats in self.ballots.items() if voter != without for seat in seats]

    def has_said(self, seat: int, reason: str | None, target: int | None) -> bool:
        return any(s.reason == reason and s.target == target for s in self.said.get(seat, ()))

    def note_ballot(self, voter: int, targets: tuple[int, ...]) -> None:
        self.ballots[voter], self.last_voter, self.pledge = targets, voter, (-1, 0, -1)
        self.changes[voter] = self.changes.get(voter, 0) + 1
        for heard in self.heard_since.values():
            heard.add(voter)
        if self.stances.get(voter) not in targets:
            self.take_stance(voter, targets[0] if targets else None)
            if targets and voter in self._people and voter not in targets:
                self._address(Declared(voter, "accuse", targets[0]))

    def note_statement(self, said: Declared) -> None:
        speaker, target = said.seat, said.target
        self.said.setdefault(speaker, []).append(said)
        self.statements.append(said)
        for heard in self.heard_since.values():
            heard.add(speaker)
        self.unanswered.pop(speaker, None)
        if target is None:
            if speaker in self._people and said.reason != "was-blocked":
                self.remarks[speaker] = said
            return
        self.about.setdefault(target, []).append(said)
        self.remarks.pop(target, None)
        if said.statement == "accuse":
            self.reasons.append(said.reason)
        if said.statement == "accuse" and said.reason not in QUESTIONS:
            self.take_stance(speaker, target)
        if speaker in self._people or said.statement != "defend":
            self._address(said)

    def calls_for_an_answer(self, seat: int) -> bool:
        """One bot's accusation does not, until there is a wagon."""
        return self.wagons.get(seat, 0) >= 2 or self._presses(self.unanswered[seat])

    def is_weary_of(self, seat: int) -> bool:
        """A table lets two players talk their way out in a day. It has to settle on somebody."""
        return seat in self.escapes[_MOST_ESCAPES:]

    def new_round(self, shortlist: tuple[int, ...]) -> None:
        self.earlier_ballots = self.ballots or self.earlier_ballots
        self.shortlist, self.ballots, self.changes, self.pledge = shortlist, {}, {}, (-1, 0, -1)
        self.round_began = len(self.statements)

    def take_stance(self, seat: int, target: int | None) -> None:
        wagons, weight = self.wagons, _PERSON if seat in self._people else 1
        if (former := self.stances.pop(seat, None)) is not None:
            wagons[former] -= weight
            if not wagons[former]:
                del wagons[former]
        if target is not None:
            self.stances[seat] = target
            wagons[target] = wagons.get(target, 0) + weight
        leader, most = None, 1.5
        for other, against in wagons.items():
            if against >= most:
                leader, most = other if against > most else None, against
        self.leader = leader

    def strike(self, gone: int) -> None:
        self.wagons.pop(gone, None)
        for seat in [seat for seat, target in self.stances.items() if target == gone]:
            del self.stances[seat]
            self.ballots.pop(seat, None)
        if gone in self.stances:
            self.ballots.pop(gone, None)
        self.take_stance(gone, None)
        self.remarks.pop(gone, None)
        self.gone[gone] = len(self.said.get(gone, ()))

    def _address(self, said: Declared) -> None:
        assert said.target is not None
        waiting = self.unanswered.get(said.target)
        pressing = not waiting or self._presses(said) or not self._presses(waiting)
        if said.statement in ("accuse", "guilty") and said.reason not in _ASIDES and pressing:
            self.unanswered[said.target] = said
        if said.seat in self._people and said.reason not in QUESTIONS:
            self.remarks[said.target] = said

    def _presses(self, said: Declared) -> bool:
        return said.reason in QUESTIONS or said.seat in self._people
