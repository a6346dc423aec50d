"""Going back to the start of a phase. What people have learned cannot be taken back, only told."""

from duskmoot.engine.base.errors import RefusedError
from duskmoot.engine.base.tagged import decode
from duskmoot.engine.game import Game
from duskmoot.engine.messages import facts
from duskmoot.engine.messages.events import Event
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.model.state import State
from duskmoot.protocol.bodies import RewindPoint
from duskmoot.protocol.requests import Rewind
from duskmoot.rooms.model.documents import Member
from duskmoot.rooms.model.interventions import Intervention, Rewound
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.play import timekeeping
from duskmoot.rooms.requests.dispatch import RequestContext, handles, require_stage
from duskmoot.store.rows import CheckpointRow
from duskmoot.store.store import Store

_ECHOES = (facts.Chose, facts.Passed, facts.Withdrew, facts.Voted)


async def reachable(room: Room, store: Store) -> list[CheckpointRow]:
    """The phases since the last latecomer's arrival, since a seat is never taken away."""
    checkpoints = await store.checkpoints(room.code)
    return [c for c in checkpoints if len(decode(c.state, State).seats) == len(room.players)]


def describe(room: Room, host: Member, checkpoint: CheckpointRow) -> RewindPoint:
    then, now = decode(checkpoint.state, State), room.game.state
    revealed = tuple(seat.id for seat in now.seats if seat.shown != then.seats[seat.id].shown)
    exact = host.part == "overseer"
    if exact:
        since = room.log.events[checkpoint.events :]
        learned = {seat for event in since for seat in _informed(event)}
        if any(event.audience is not None and not event.sealed for event in since):
            learned |= {seat.id for seat in now.seats if seat.sees_all}
    else:
        # Who was told something would itself show who holds a power.
        learned = {seat.id for seat in now.seats}
    return RewindPoint(then.phase, tuple(sorted(learned)), exact, revealed)


@handles(Rewind, "host")
async def rewind(context: RequestContext, request: Rewind) -> None:
    room = context.room
    # A moderator's slip may end the game, and then nobody else has seen the ending yet.
    if not (room.meta.resolver and room.stage == "over"):
        require_stage(room, "playing")
    checkpoints = await reachable(room, context.manager.store)
    target = next((c for c in checkpoints if decode(c.phase, Phase) == request.phase), None)
    if target is None:
        raise RefusedError("no-such-phase")
    if describe(room, context.member, target).learned != tuple(sorted(request.learned)):
        raise RefusedError("more-was-learned")
    go_back(room, target)
    room.announce(Rewound(context.member.own_name, request.phase))


def go_back(room: Room, target: CheckpointRow) -> None:
    """Return to a checkpoint, with a whole step's time ahead."""
    state, events = decode(target.state, State), room.log.events
    # Step numbers go on rising, so that nothing meant for the abandoned future can land.
    state.step = room.game.step + 1
    kept = [event for event in events[target.events :] if isinstance(event.fact, Intervention)]
    room.adopt(Game(room.game.rules, state, events[: target.events] + kept), target.events)
    room.draft.rewound_to = target
    room.commands.append((target.tick, None))
    room.meta.rewinds += 1
    timing = room.timing
    timing.current, timing.interrupted, timing.silence, timing.absence = None, [], {}, {}
    timing.paused_at = timing.paused_at and room.now
    timekeeping.follow(room, [])


def _informed(event: Event) -> tuple[int, ...]:
    if event.audience is None or isinstance(event.fact, Intervention):
        return ()
    if isinstance(event.fact, _ECHOES):
        return tuple(seat for seat in event.audience if seat != event.fact.seat)
    return event.audience
