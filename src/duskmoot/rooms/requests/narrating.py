"""A narrator's requests."""

from msgspec.structs import replace

from duskmoot.engine.base.errors import MalformedCommandError, RefusedError, StaleCommandError
from duskmoot.protocol.narration import DealByHand, Narrate, SeatNames, Undo
from duskmoot.rooms.lobby import lobby, seating
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.model.workload import offload
from duskmoot.rooms.narrator import journal, name_lists, paper_deals
from duskmoot.rooms.narrator.place import DOCUMENT, Narration
from duskmoot.rooms.play import playing, timekeeping
from duskmoot.rooms.requests import rewinding
from duskmoot.rooms.requests.dispatch import RequestContext, handles


@handles(SeatNames, "overseer", "lobby")
def seat_names(context: RequestContext, request: SeatNames) -> None:
    room, listed = _run_by_hand(context.room), name_lists.read(request.text)
    if len(listed) > (seats := seating.capacity(room)):
        raise RefusedError("too-many-names", names=len(listed), seats=seats)
    room.meta.members = [person for person in room.members if person.token]
    for person in room.members:
        person.part = "overseer" if person.part == "overseer" else "spectator"
    name_lists.check(listed, [person.name for person in room.members])
    for name in listed:
        seating.admit(room, name, "player")


@handles(DealByHand, "overseer", "lobby")
async def deal_by_hand(context: RequestContext, request: DealByHand) -> None:
    room, seed = _run_by_hand(context.room), context.room.new_seed()
    lobby.check_ready(room)
    if len(request.hands) != len(room.players):
        raise MalformedCommandError("not-every-hand")
    dealing, preview = await offload(
        room.code, paper_deals.deal, room.plan, request.hands, seed, request.undealt
    )
    room.put("outlook", preview)
    playing.begin(room, dealing, seed)
    if not room.meta.resolver:
        journal.begin(room, show_cards=False)


@handles(Narrate, "overseer")
def narrate(context: RequestContext, request: Narrate) -> None:
    room = context.room
    waited = _current(room, request.cue).place.stage != "step"
    with journal.tapping(room) as narrator:
        narrator.tap(request.tap)
    if waited and narrator.place.stage == "step":
        # The step opened while the cards went round, or the table still slept.
        room.timing.current = None
        timekeeping.follow(room, [])
    if room.step_changed and room.timing.paused_at is not None:
        timekeeping.resume(room)


@handles(Undo, "overseer")
async def undo(context: RequestContext, request: Undo) -> None:
    """Go back to the start of the tap's phase, and make the moves before it again."""
    room = context.room
    past = _current(room, request.cue)
    if not past.taps:
        raise RefusedError("nothing-to-undo")
    kept, last = past.taps[:-1], past.taps[-1]
    # With eyes closed, a tap that chose nothing is undone in the same way, or onlookers could tell.
    if last.moves or last.before.by_day or room.game.phase.kind == "night":
        tick = last.moves[0][0] if last.moves else room.game.state.tick
        checkpoints = await rewinding.reachable(room, context.manager.store)
        if (start := next((point for point in checkpoints if point.tick == tick), None)) is None:
            raise RefusedError("nothing-to-undo")
        rewinding.go_back(room, start)
        for made, command in (move for tap in kept for move in tap.moves):
            if made == tick:
                playing.apply(room, replace(command, step=None))
    room.put(DOCUMENT, Narration(last.before, kept, past.number + 1))


def _run_by_hand(room: Room) -> Room:
    if not room.meta.by_hand:
        raise RefusedError("not-narrated")
    return room


def _current(room: Room, number: int) -> Narration:
    narration = journal.narration_of(room)
    if narration.number != number:
        raise StaleCommandError("stale")
    return narration
