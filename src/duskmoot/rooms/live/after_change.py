"""What a room does by itself: after every change, and when its time comes."""

from collections.abc import Collection

from duskmoot.engine.base.errors import RefusedError
from duskmoot.engine.base.tagged import encode
from duskmoot.rooms.exports import calendar_feed
from duskmoot.rooms.lobby import lobby
from duskmoot.rooms.model.interventions import RulesFailed
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.narrator import journal
from duskmoot.rooms.play import bot_turns, idling, model_turns, timekeeping, vote_counts
from duskmoot.store.rows import VoteCountRow

MAX_EVENTS = 50_000
"""Every snapshot carries the log, so one that grew for ever would slow all rooms down."""


def next_wake(room: Room) -> int | None:
    if room.stage == "lobby":
        return lobby.next_wake(room)
    turns = bot_turns.next_wake(room), model_turns.next_wake(room)
    wake_times = (timekeeping.closes_at(room), idling.next_wake(room), *turns)
    return min((wake_at for wake_at in wake_times if wake_at is not None), default=None)


async def wake(room: Room) -> None:
    """Do what is due. At most one step closes, so every step is seen and stored."""
    if room.stage == "lobby":
        await lobby.wake(room)
    elif _is_full(room):
        timekeeping.pause(room)
    elif (deadline := timekeeping.closes_at(room)) is not None and deadline <= room.now:
        bot_turns.close_step(room)
    elif (turn := bot_turns.next_wake(room)) is not None and turn <= room.now:
        bot_turns.take_turn(room)
    elif (turn := model_turns.next_wake(room)) is not None and turn <= room.now:
        model_turns.wake(room)
    else:
        idling.enforce(room)


async def settle(room: Room, online: Collection[int]) -> None:
    """Finish a change, whatever it was."""
    if room.stage == "lobby":
        await lobby.settle(room)
    if room.played:
        bot_turns.play(room)
        journal.follow(room)
    model_turns.hand_out(room)
    _keep_vote_count(room)
    if room.new_events and _is_full(room):
        raise RefusedError("log-full")
    idling.set_meters(room, online)
    calendar_feed.count_change(room)


def halt(room: Room) -> None:
    """Pause a game whose rules have failed, at the last state that was sound."""
    timekeeping.pause(room)
    if not room.timing.fault:
        room.timing.fault = True
        room.announce(RulesFailed())


def _is_full(room: Room) -> bool:
    """Before this change. A full game can still be read, talked in, rewound and deleted."""
    return len(room.log.events) - len(room.new_events) >= MAX_EVENTS and not room.draft.rewound_to


def _keep_vote_count(room: Room) -> None:
    # Stored rather than recounted from the log, which would take a second copy of the rules.
    if any(event.audience is None for event in room.new_events):
        room.draft.vote_count = VoteCountRow(
            room.thread.public_posts, encode(vote_counts.present(room))
        )
