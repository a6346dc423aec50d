"""What each of the narrator's taps does to the game and to their place in it."""

from collections.abc import Callable

from duskmoot.engine.base.errors import IllegalCommandError, RefusedError
from duskmoot.engine.base.text import SeatName, Text
from duskmoot.engine.game import Game
from duskmoot.engine.mechanics.ability_prompts import slot_mates
from duskmoot.engine.messages.commands import Act, Choice, Command, Deadline, Pass, Remove, Withdraw
from duskmoot.engine.messages.events import Event
from duskmoot.engine.messages.prompts import Prompt
from duskmoot.engine.procedure.actions import Acting
from duskmoot.engine.procedure.lineup import next_speakers
from duskmoot.protocol.narration import Choose, Onward, RaiseHands, Secret, SendOff
from duskmoot.rooms.narrator import calls, cues
from duskmoot.rooms.narrator.place import Call, Place, is_spoken


class Narrator:
    """Changes `place`, and moves the game through `apply`."""

    def __init__(self, game: Game, place: Place, apply: Callable[[Command], list[Event]]) -> None:
        self.game = game
        self.place = place
        self._apply = apply

    def begin(self, *, show_cards: bool) -> None:
        place = self.place
        self.note(self.game.events)
        if show_cards:
            place.stage = "cards"
            return
        place.owed = [secret for secret in place.owed if not cues.is_card(secret)]
        if place.owed and self.game.phase.kind == "day":
            # Paper cards do not say who knows whom, and no night will tell it in time.
            place.stage, place.asleep_since = "waking", self.game.state.tick
        self.catch_up()

    def tap(self, tap: Onward | Choose | RaiseHands | SendOff) -> None:
        match tap:
            case Onward(all_turns=True):
                self._hear_out()
            case Onward():
                self._go_on()
            case Choose() if self.place.call is not None:
                self._answer_call(self.place.call, tap)
            case _ if self.place.stage != "step" or self.place.asleep_since is not None:
                raise IllegalCommandError("no-such-prompt")
            case _:
                self._play_on_the_floor(tap)
        self.catch_up()
        while self._is_idle_pause():
            self._run(Deadline())
            self.catch_up()

    def _is_idle_pause(self) -> bool:
        """A later step of the night whose calls are all made at another time."""
        place, wait = self.place, self.game.wait
        asleep = place.stage == "step" and place.asleep_since is not None
        return asleep and isinstance(wait, Acting) and not (wait.main or place.calls)

    def _hear_out(self) -> None:
        game = self.game
        if self.place.stage != "step" or game.wait is None or game.wait.speaker() is None:
            raise IllegalCommandError("no-such-prompt")
        self._mark_as_said()
        more = True
        while more and game.wait is not None:
            more = bool(next_speakers(calls.table_of(game), game.wait))
            self._run(Deadline())

    def note(self, events: list[Event]) -> None:
        self.place.note(events, self.game.rules.charter)

    def catch_up(self) -> None:
        """Find the narrator's place in a step that has just opened."""
        game, place, wait = self.game, self.place, self.game.wait
        if place.stage != "step" or (wait is not None and wait.clock == place.clock):
            return
        blind = wait is not None and calls.is_played_blind(game, wait)
        earlier = [*place.called, *place.calls] if place.asleep_since == game.state.tick else []
        self._begin_calls([])
        if place.asleep_since is not None and not (blind and place.asleep_since == game.state.tick):
            self._begin_waking()
            return
        place.clock = wait.clock if wait else 0
        if wait is not None and blind:
            place.asleep_since = game.state.tick
            # Nobody can answer to a role that they do not know they have.
            recast = {seat for card in filter(cues.is_card, place.owed) for seat in card.seats}
            place.calls = [Call(seat=seat, asks=False) for seat in sorted(recast)]
            place.calls += calls.calls_during(game, wait, earlier)
            place.called, place.elsewhere = earlier, calls.asked_elsewhere(game, wait, earlier)
            place.second_round += calls.second_round(game, wait, place.calls)
            self._call_stragglers()
        elif wait is not None and "day" in wait.windows and place.day_called != game.state.tick:
            place.calls_ahead = bool(calls.calls_by_day(game))

    def _begin_calls(self, due: list[Call], *, by_day: bool = False) -> None:
        place = self.place
        place.calls, place.at, place.asked, place.woken = due, 0, [], False
        place.calls_ahead, place.by_day, place.called, place.elsewhere = False, by_day, [], []

    def _begin_waking(self) -> None:
        place = self.place
        self._begin_calls(place.second_round)
        place.stage, place.clock, place.second_round, place.foretold = "waking", 0, [], []

    def _go_on(self) -> None:
        place = self.place
        if place.stage == "cards":
            place.settle_with((place.card,))
            place.card += 1
            place.stage = "cards" if place.card <= len(self.game.state.seats) else "step"
        elif (call := place.call) is not None:
            self._mark_as_said()
            awake = calls.awake_for(self.game, place, call)
            place.settle_with(awake)
            for seat in awake:
                left = cues.unasked(self.game, place, call, seat)
                place.asked += [(seat, prompt.ability) for prompt, _ in left]
            self._end_call(call)
        elif place.stage == "waking":
            place.parting = Text("narrate-eyes-open")
            place.stage, place.asleep_since, place.lulled, place.owed = "step", None, False, []
            place.last_seen = None
        elif place.calls_ahead:
            self._mark_as_said()
            place.asleep_since = place.day_called = self.game.state.tick
            self._begin_calls(calls.calls_by_day(self.game), by_day=True)
        else:
            self._mark_as_said()
            self._run(Deadline())

    def _mark_as_said(self) -> None:
        place = self.place
        place.lulled, place.parting = place.asleep_since is not None, None
        if place.stage == "step":
            place.news = []
        if not place.lulled:
            place.owed = []

    def _run(self, command: Command) -> None:
        self.note(self._apply(command))

    # With eyes closed

    def _answer_call(self, call: Call, tap: Choose) -> None:
        game, place = self.game, self.place
        awake = calls.awake_for(game, place, call)
        offers = {
            seat: offer
            for seat in awake
            if seat == tap.seat or not tap.alone
            for offer in cues.unasked(game, place, call, seat)
            if offer[0].ability == tap.ability
        }
        if tap.seat not in offers:
            raise IllegalCommandError("no-such-prompt")
        self._mark_as_said()
        place.settle_with(awake)
        place.woken, place.awake = True, awake
        # One member may be barred from a choice that is open to the rest of the team.
        able = [seat for seat, (prompt, _) in offers.items() if _offers(prompt, tap.choices)]
        carried = call.group is not None and game.rules.charter.groups[call.group].carried
        for seat in able if able and not carried else [tap.seat]:
            ability = offers[seat][1]
            if ability and calls.is_answered_later(ability) and not call.waits:
                self._foretell(_command(seat, tap))
            self._run(_command(seat, tap))
        if game.wait is None or game.wait.clock != place.clock:
            place.parting = cues.line_for(call, "sleep")
            return
        table = calls.table_of(game)
        for seat, (prompt, ability) in offers.items():
            chose = ability and tap.choices is not None
            mates = slot_mates(table, table.seats[seat], ability) if ability and chose else []
            place.asked += [(seat, mate.name) for mate in mates]
            # A step may ask its own question again, about something else.
            if ability or prompt in game.prompts(seat) or not prompt.final:
                place.asked.append((seat, prompt.ability))
        if not (place.owed_to(awake) or any(cues.unasked(game, place, call, s) for s in awake)):
            self._end_call(call)

    def _foretell(self, check: Act | Pass) -> None:
        """Answer a check now: with what its user would learn by it, were the night to end here."""
        anyway = _rehearsed(self.game, check.seat)
        for secret in _rehearsed(self.game, check.seat, check):
            if secret in anyway:
                anyway.remove(secret)
            else:
                self.place.owed.append(secret)
                self.place.foretold.append(secret)

    def _end_call(self, call: Call) -> None:
        place = self.place
        place.parting = cues.line_for(call, "sleep")
        place.at, place.woken = place.at + 1, False
        if place.stage == "step":
            self._call_stragglers()
            if place.call is None and place.by_day:
                self._begin_waking()
            elif place.call is None:
                self._run(Deadline())

    def _call_stragglers(self) -> None:
        """After the last call, a gift or a new role may leave somebody with a choice to make."""
        game, place = self.game, self.place
        if place.call is None:
            silent = (Call(seat=seat.id) for seat in game.state.seats)
            left = (c for c in silent if cues.unasked(game, place, c, c.seat or 0))
            place.calls = [*place.calls, *left]

    # With eyes open

    def _play_on_the_floor(self, tap: Choose | RaiseHands | SendOff) -> None:
        self._mark_as_said()
        if isinstance(tap, Choose):
            self._run(_command(tap.seat, tap))
        elif isinstance(tap, SendOff):
            self._run(Remove(tap.seat))
        else:
            self._count(tap)

    def _count(self, hands: RaiseHands) -> None:
        game, step = self.game, self.game.step
        motion = next((m for m in cues.motions(game) if m.choice == hands.choice), None)
        if motion is None:
            raise IllegalCommandError("choice-not-offered")
        if barred := [voter for voter in hands.voters if voter not in motion.may_vote]:
            raise RefusedError("hand-not-counted", seat=SeatName(barred[0]))
        # Hands come down first, or a majority could be reached with ones that are no longer up.
        lowered = [voter for voter in motion.raised if voter not in hands.voters]
        raised = [voter for voter in dict.fromkeys(hands.voters) if voter not in motion.raised]
        for voter in (*lowered, *raised):
            ballot = cues.ballots(game).get(voter)
            if game.step != step or ballot is None:
                return
            # The first event only repeats the ballot.
            self.note(self._apply(_recast(voter, ballot, hands.choice))[1:])


def _command(seat: int, tap: Choose) -> Act | Pass:
    return Pass(seat, tap.ability) if tap.choices is None else Act(seat, tap.ability, tap.choices)


def _offers(prompt: Prompt, choices: tuple[Choice, ...] | None) -> bool:
    return {choice for field in prompt.fields for choice in field.choices} >= set(choices or ())


def _recast(voter: int, ballot: Prompt, choice: Choice | None) -> Command:
    """The ballot with a hand raised for the choice or, if it was up, lowered."""
    others = tuple(named for named in ballot.chosen or () if named != choice)
    if cues.is_for(ballot, choice):
        return Act(voter, ballot.ability, others) if others else Withdraw(voter, ballot.ability)
    if choice is None:
        return Pass(voter, ballot.ability)
    return Act(voter, ballot.ability, (*others, choice)[-ballot.fields[0].most :])


def _rehearsed(game: Game, seat: int, *commands: Command) -> list[Secret]:
    """What a player would be told by morning, if nobody chose anything after these commands."""
    copy = game.copy()
    for command in commands:
        copy.apply(command)
    while copy.wait is not None and copy.state.tick == game.state.tick:
        copy.apply(Deadline())
    told = (e for e in copy.events[len(game.events) :] if is_spoken(e, game.rules.charter))
    return [Secret(e.audience, e.fact.text()) for e in told if e.audience and seat in e.audience]
