"""The bots' turns. By day they take a moment over each move, and by night none."""

from collections.abc import Callable
from itertools import takewhile

from duskmoot.bots import BOTS, Bot, Viewpoint, turns
from duskmoot.bots.stand_in import stand_ins
from duskmoot.bots.viewpoint import Planner
from duskmoot.engine.base.chance import Dice
from duskmoot.engine.base.errors import RefusedError, RunawayError
from duskmoot.engine.base.text import SeatId
from duskmoot.engine.game import Game
from duskmoot.engine.mechanics.statements import Declared
from duskmoot.engine.messages.commands import Act, Deadline
from duskmoot.engine.messages.events import Event
from duskmoot.engine.messages.facts import Voted
from duskmoot.rooms.model import tokens
from duskmoot.rooms.model.config import SECOND
from duskmoot.rooms.model.interventions import Intervention
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.play import bot_words, model_turns, playing

DEFAULT_BOT = "reasoning"
GLANCE = 4 * SECOND
"""How long a lone person is shown a step in which they have nothing to do."""
TO_READ = 5 * SECOND // 2
TO_NOTICE = 3 * SECOND // 2
"""The usual pauses after a statement, and after anything else."""
TO_ANSWER = 25 * SECOND
"""The pause after a person has been asked for their role, unless they speak or vote sooner."""
TO_ARGUE = 12 * SECOND
"""How long a debate in which all have voted stays open for a person who may have more to say."""


class OrderSettled(Intervention, tag="order-settled"):
    seats: tuple[SeatId, ...]


def play(room: Room) -> None:
    """After a change: let the bots move until all are content, or set the time of their turn."""
    if not any(member.bot for member in room.members):
        return
    if room.timing.paused_at is None and not _is_paced(room):
        _move_until(room, lambda events: _is_paced(room))
    if _is_paced(room):
        soonest = room.now + _moment(room)
        room.timing.bots_at = min(soonest, room.timing.bots_at or soonest)
        _hear_people_out(room)
    else:
        room.timing.bots_at = None
    if room.stage == "playing" and room.timing.paused_at is None:
        _share_orders(room, _bots(room))
        _spare_the_wait(room, [seat for seat, player in enumerate(room.players) if not player.bot])


def next_wake(room: Room) -> int | None:
    return room.timing.bots_at if room.timing.paused_at is None else None


def take_turn(room: Room) -> None:
    """One move that the table can see. Secret ones take no time, or the pauses would show them."""
    step, room.timing.bots_at = room.game.step, None
    _move_until(room, lambda events: room.game.step != step or any(map(_is_public, events)))


def close_step(room: Room) -> None:
    """The time is up. The bots first do all that they have put off, which may itself end it."""
    step = room.game.step
    if model_turns.give_up_the_awaited(room) or _is_paced(room):
        _move_until(room, lambda events: room.game.step != step, last_call=True)
    if room.stage == "playing" and room.game.step == step:
        playing.apply(room, Deadline(step=step))


def _move_until(
    room: Room, enough: Callable[[list[Event]], bool], *, last_call: bool = False
) -> None:
    bots = _bots(room)
    for command in turns(room.game, bots, last_call=last_call):
        try:
            events = playing.apply(room, command)
        except RefusedError as error:
            # Passed on as it is, it would blame a person and tell them a bot's secret.
            raise RunawayError("a bot made an illegal move") from error
        for bot, viewpoint in bots:
            if isinstance(command, Act) and viewpoint.seat == command.seat:
                bot_words.explain(room, bot, viewpoint, events)
        if enough(events):
            return


def _is_paced(room: Room) -> bool:
    """Bots that talk take their time by day. A narrator sets the pace alone."""
    if room.stage != "playing" or room.game.phase.kind != "day":
        return False
    talks = any(hasattr(bot, "speak") for bot, _ in _bots(room))
    return talks and room.meta.gathering != "narrated"


def _moment(room: Room) -> int:
    """Long enough to read the last line, and short enough for everybody to get a turn."""
    game, step_time = room.game, room.timing.current
    left = max(0, step_time.ends_at - room.now) if step_time else 0
    last = next(event.fact for event in reversed(game.events) if _is_public(event))
    if isinstance(last, Declared) and last.reason == "ask-role" and last.target is not None:
        asked = room.players[last.target]
        if not asked.bot and game.may_speak(last.target):
            return min(TO_ANSWER, left // 3)
    usual = TO_READ if isinstance(last, Declared) else TO_NOTICE
    varied = usual * (70 + Dice(room.code, room.now).below(60)) // 100
    waiting = 1 if game.wait and game.wait.speaker() is not None else len(game.living)
    return min(varied, left // (2 * waiting + 2))


def _hear_people_out(room: Room) -> None:
    """Bots vote early, so a person's ballot is the last. It may be where their argument begins."""
    game, step_time = room.game, room.timing.current
    if step_time is None or step_time.ready_at is None or room.timing.paused_at is not None:
        return
    if game.wait is None or "day" not in game.wait.windows or game.wait.speaker() is not None:
        return
    today = takewhile(lambda event: event.phase == game.phase, reversed(game.events))
    speakers = {event.fact.seat for event in today if isinstance(event.fact, Declared)}
    for fact in [event.fact for event in room.new_events if _is_public(event)]:
        if isinstance(fact, Declared | Voted) and not room.players[fact.seat].bot:
            argues = isinstance(fact, Declared) or fact.seat not in speakers
            if argues and game.may_speak(fact.seat):
                step_time.ready_at = max(step_time.ready_at, room.now + TO_ARGUE)


def _is_public(event: Event) -> bool:
    return event.audience is None


def _bots(room: Room) -> list[tuple[Bot, Viewpoint]]:
    """To the bots a language model is one of the people, whom one may stand in for."""
    kinds = tuple(None if player.model else player.bot for player in room.players)
    given_up = model_turns.given_up(room)
    key = (kinds, given_up, room.game.step if given_up else 0)
    if key not in room.bots:
        room.bots = {key: _seats(room.game, kinds, given_up)}
    return room.bots[key]


def _share_orders(room: Room, bots: list[tuple[Bot, Viewpoint]]) -> None:
    """A blind team has no chat by night, so its people are told once what its bots will do."""
    game = room.game
    for name in [name for name, group in game.rules.charter.groups.items() if group.blind]:
        team = {seat for seat in game.living if name in game.state.seats[seat].groups}
        plans = (
            bot.order_of_attack(view)
            for bot, view in bots
            if view.seat in team and isinstance(bot, Planner)
        )
        people = team.difference(view.seat for _, view in bots)
        for event in game.events if people else ():
            if isinstance(event.fact, OrderSettled):
                people.difference_update(event.audience or ())
        if people and (order := next(plans, ())):
            room.tell(sorted(people), OrderSettled(order))


def _spare_the_wait(room: Room, people: list[int]) -> None:
    """A step runs its whole time to hide who acts in it. Bots do not watch the clock."""
    game, step_time, timer = room.game, room.timing.current, room.game.timer()
    if len(people) != 1 or step_time is None or timer is None or timer.main:
        return
    speaker = game.wait.speaker() if game.wait else None
    if speaker is not None and room.players[speaker].bot and _is_paced(room):
        # It gives up the floor by itself. A short clock would start again at each statement.
        return
    idle = all(prompt.answered for prompt in game.prompts(people[0]))
    idle = idle and not any(playing.is_awaited(room, s) for s, _, _ in model_turns.models(room))
    if idle and step_time.ready_at is None and game.rules.charter.options.get("end_night_early"):
        step_time.ready_at = max(room.now + GLANCE, step_time.earliest or 0)


def _seats(
    game: Game, kinds: tuple[str | None, ...], given_up: frozenset[int]
) -> list[tuple[Bot, Viewpoint]]:
    # As secret as the seed, which a bot cannot work out from it.
    coin = tokens.digest(f"bots {game.state.seed}")
    bots = {kind: BOTS[kind](coin) for kind in set(kinds) if kind}
    people = frozenset(seat for seat, kind in enumerate(kinds) if not kind)
    own = [(bots[kind], Viewpoint(game, seat, people)) for seat, kind in enumerate(kinds) if kind]
    return own + stand_ins(game, given_up, people, coin) if given_up else own
