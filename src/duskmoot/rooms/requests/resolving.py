"""The requests of a moderator whose thread is on another site. Nothing moves but by these."""

from duskmoot.engine.base.errors import (
    IllegalCommandError,
    MalformedCommandError,
    RefusedError,
    StaleCommandError,
)
from duskmoot.engine.base.text import SeatName
from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Act, Deadline, Pass
from duskmoot.engine.messages.facts import Condemned, NobodyCondemned
from duskmoot.engine.messages.prompts import Prompt
from duskmoot.engine.procedure.motions import Moving
from duskmoot.engine.procedure.polls import POLL_INTENTS
from duskmoot.engine.procedure.speeches import NOMINATE
from duskmoot.protocol.requests import EndDay, InvitePlayer, Proceed
from duskmoot.rooms.lobby import seating
from duskmoot.rooms.model.documents import Posted
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.play import playing
from duskmoot.rooms.requests.dispatch import RequestContext, handles


@handles(InvitePlayer, "overseer", "playing")
def invite_player(context: RequestContext, request: InvitePlayer) -> None:
    room = _resolver(context.room)
    context.invitation = seating.invite(room.players[_seat(room, request.seat)])


@handles(Proceed, "overseer", "playing")
def proceed(context: RequestContext, request: Proceed) -> None:
    room = _resolver(context.room)
    _mark_as_posted(room)
    playing.apply(room, Deadline(step=request.step))
    _skip_talk(room)


@handles(EndDay, "overseer", "playing")
def end_day(context: RequestContext, request: EndDay) -> None:
    """The thread has voted, so here everybody who can votes alike, in every round."""
    room, game = _resolver(context.room), context.room.game
    if request.step != game.step:
        raise StaleCommandError("stale")
    if game.phase.kind != "day":
        raise IllegalCommandError("not-day")
    chosen = None if request.seat is None else _seat(room, request.seat)
    _mark_as_posted(room)
    today, known = game.state.tick, len(game.events)
    while game.wait is not None and game.state.tick == today:
        if _verdicts(game, known) and _asks_a_player(game):
            break
        step = game.step
        for seat in range(len(room.players)):
            if game.step == step and (move := _towards(game, seat, chosen)):
                playing.apply(room, move)
        if game.step == step and game.wait is not None:
            playing.apply(room, Deadline())
    condemned = [v.seat for v in _verdicts(game, known) if isinstance(v, Condemned)]
    if chosen is None and condemned:
        raise IllegalCommandError("somebody-must-go")
    if chosen is not None and condemned[:1] != [chosen]:
        raise IllegalCommandError("cannot-be-voted-out", seat=SeatName(chosen))
    _skip_talk(room)


def _mark_as_posted(room: Room) -> None:
    """The next post begins here, and grows until the next phase is ended."""
    now, last = (room.meta.rewinds, room.game.state.tick), room.get("posted", Posted)
    if last is None or (last.rewinds, last.tick) != now:
        room.put("posted", Posted(*now, len(room.log.events)))


def _towards(game: Game, seat: int, chosen: int | None) -> Act | Pass | None:
    for prompt in game.prompts(seat):
        if isinstance(game.wait, Moving) and prompt.kind == "ballot":
            return Act(seat, prompt.ability, ("yes" if chosen in game.wait.seats else "no",))
        if not _is_against_somebody(prompt):
            continue
        others = [choice for choice in prompt.fields[0].choices if choice != chosen]
        # Some rules hold no vote on a lone nominee.
        if seat == chosen and prompt.ability == NOMINATE and others:
            return Act(seat, prompt.ability, (others[0],))
        if chosen is not None and chosen in prompt.fields[0].choices:
            return Act(seat, prompt.ability, (chosen,))
        if prompt.kind == "ballot" and prompt.can_pass:
            return Pass(seat, prompt.ability)
    return None


def _is_against_somebody(prompt: Prompt) -> bool:
    return POLL_INTENTS.get(prompt.ability) == "harm" or prompt.ability == NOMINATE


def _verdicts(game: Game, since: int) -> list[Condemned | NobodyCondemned]:
    facts = (event.fact for event in game.events[since:])
    return [fact for fact in facts if isinstance(fact, Condemned | NobodyCondemned)]


def _skip_talk(room: Room) -> None:
    """Speeches and pauses take place in the thread. A night stops even if nobody can act in it."""
    game = room.game
    while game.wait is not None and not _prompts(game):
        if game.wait.main and game.phase.kind == "night":
            return
        playing.apply(room, Deadline())


def _prompts(game: Game) -> list[Prompt]:
    return [p for seat in game.state.seats for p in game.prompts(seat.id) if p.kind != "floor"]


def _asks_a_player(game: Game) -> bool:
    """Whether the verdict has led to a choice, such as a dying player's pick."""
    return any(p.awaited and not _is_against_somebody(p) for p in _prompts(game))


def _resolver(room: Room) -> Room:
    if not room.meta.resolver:
        raise RefusedError("not-a-resolver")
    return room


def _seat(room: Room, seat: int) -> int:
    if not 0 <= seat < len(room.players):
        raise MalformedCommandError("no-such-seat")
    return seat
