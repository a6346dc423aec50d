"""The host's controls. In a running game, everything done here is announced."""

from duskmoot.engine.base.errors import MalformedCommandError, RefusedError, StaleCommandError
from duskmoot.protocol.requests import (
    Admit,
    Appoint,
    CloseStep,
    Configure,
    Dismiss,
    Extend,
    Mute,
    Pause,
    Remind,
    Replace,
    Resume,
    SetWebhook,
)
from duskmoot.protocol.settings import LONGEST_STEP
from duskmoot.rooms.lobby import lobby, planning, seating
from duskmoot.rooms.model import interventions as notes
from duskmoot.rooms.model.config import SECOND
from duskmoot.rooms.model.documents import Member
from duskmoot.rooms.model.refusals import ForbiddenError
from duskmoot.rooms.model.workload import offload
from duskmoot.rooms.notify.sender import check_address
from duskmoot.rooms.play import anonymity, bot_turns, playing, timekeeping
from duskmoot.rooms.play.bot_turns import DEFAULT_BOT
from duskmoot.rooms.requests.dispatch import RequestContext, handles

_DAY = 86_400


@handles(Configure, "host")
def configure(context: RequestContext, request: Configure) -> None:
    before = context.room.meta.settings
    lobby.configure(context.room, request.settings)
    if context.room.meta.settings != before:
        context.room.announce(notes.SettingsChanged(context.member.own_name))


@handles(SetWebhook, "host")
def set_webhook(context: RequestContext, request: SetWebhook) -> None:
    if request.url is not None:
        check_address(request.url, context.manager.config)
    context.room.meta.webhook = None if request.url is None else request
    context.room.meta.webhook_fault = None
    context.room.announce(notes.SettingsChanged(context.member.own_name))


@handles(Pause, "host", "playing")
def pause(context: RequestContext, request: Pause) -> None:
    if context.room.timing.paused_at is None:
        timekeeping.pause(context.room)
        context.room.announce(notes.Paused(context.member.own_name))


@handles(Resume, "host", "playing")
def resume(context: RequestContext, request: Resume) -> None:
    if context.room.timing.paused_at is not None:
        timekeeping.resume(context.room)
        context.room.announce(notes.Resumed(context.member.own_name))
        context.room.played = True


@handles(Extend, "host", "playing")
def extend(context: RequestContext, request: Extend) -> None:
    room, step_time = context.room, context.step_time(request.step)
    if (request.until is None) == (request.seconds == 0):
        raise MalformedCommandError("seconds-or-until")
    # During a pause, the deadline as it would be if the game went on now.
    shown = timekeeping.public_deadline(room, step_time) + room.now - timekeeping.game_time(room)
    until = shown + request.seconds * SECOND if request.until is None else request.until
    if until <= room.now:
        raise MalformedCommandError("deadline-past")
    if until > room.now + LONGEST_STEP * SECOND:
        raise MalformedCommandError("deadline-too-far", days=LONGEST_STEP // _DAY)
    if request.until is None:
        timekeeping.move_deadline(room, step_time, by := until - shown)
    else:
        by = timekeeping.set_date(room, step_time, until)
    room.announce(notes.DeadlineMoved(context.member.own_name, by > 0, *_span(by)))


@handles(CloseStep, "host", "playing")
def close_step(context: RequestContext, request: CloseStep) -> None:
    context.room.announce(notes.StepClosed(context.member.own_name))
    if request.step != context.room.game.step:
        raise StaleCommandError("stale")
    bot_turns.close_step(context.room)


@handles(Remind, "host", "playing")
def remind(context: RequestContext, request: Remind) -> None:
    room = context.room
    room.announce(notes.RemindersSent(context.member.own_name))
    late = [seat for seat in range(len(room.players)) if playing.is_awaited(room, seat)]
    room.tell(late, notes.Awaited())


@handles(Dismiss, "host")
def dismiss(context: RequestContext, request: Dismiss) -> None:
    target = _beneath(context, context.room.member(request.member))
    context.room.announce(notes.Dismissed(context.member.own_name, target.name))
    seating.expel(context.room, target)


@handles(Mute, "host")
def mute(context: RequestContext, request: Mute) -> None:
    target = _beneath(context, context.room.member(request.member))
    if target.muted != request.muted:
        target.muted = request.muted
        context.room.announce(
            notes.MuteChanged(context.member.own_name, target.name, request.muted)
        )


@handles(Replace, "host", "playing")
def replace(context: RequestContext, request: Replace) -> None:
    room = context.room
    if not 0 <= request.seat < len(room.players):
        raise MalformedCommandError("no-such-seat")
    former = _beneath(context, room.players[request.seat])
    heir = None if request.member is None else seating.unseated(room.member(request.member))
    if request.name is not None:
        if not room.meta.resolver:
            raise RefusedError("not-a-resolver")
        heir = seating.admit(room, request.name, "spectator")
    elif former.real:
        room.announce(notes.SomebodyReplaced(context.member.own_name))
    else:
        room.announce(notes.SeatOffered(context.member.own_name, former.name))
    seating.shut_out(room, former)
    if heir is None and not request.bot:
        context.invitation = seating.invite(former)
        return
    seating.inherit(room, heir or seating.admit_bot(room, DEFAULT_BOT), former)
    room.members.remove(former)
    room.played = True


@handles(Admit, "host", "playing")
async def admit(context: RequestContext, request: Admit) -> None:
    room, game = context.room, context.room.game
    if anonymity.is_on(room):
        raise RefusedError("anonymous")
    member, seat = seating.unseated(room.member(request.member)), len(room.players)
    if seat >= room.preview.seats:
        raise RefusedError("table-full", seats=seat)
    join = await offload(room.code, planning.latecomer, room.as_dealt, game.state)
    member.part, member.seat = "player", seat
    room.announce(notes.Admitted(context.member.own_name, member.name))
    playing.apply(room, join)


@handles(Appoint, "host")
def appoint(context: RequestContext, request: Appoint) -> None:
    room, host = context.room, context.member
    # A host who plays anonymously is appointed under their own name, and no seat is.
    named = (m for m in room.members if m.hosts and m.own_id == request.member)
    target = next(named, None) or room.member(request.member)
    resigns = target is host and request.rank == "guest"
    if host.rank != "host" and not resigns:
        raise ForbiddenError("chief-host-only")
    if target.own_id != request.member and target is not host:
        raise RefusedError("anonymous")
    if target.token is None or target.rank == "host":
        raise RefusedError("cannot-appoint")
    if target.part == "overseer" and request.rank == "guest" and not room.dealt:
        target.part = "spectator"
    if request.rank == "host":
        host.rank = "cohost"
    target.rank = request.rank
    room.announce(notes.Appointed(host.own_name, target.own_name, request.rank))
    if target.hosts:
        playing.declare_sight(room, target)


def _beneath(context: RequestContext, target: Member) -> Member:
    if target.real and target is not context.member:
        # A refusal would show which anonymous seat is a host's.
        return target
    if target.hosts and (context.member.rank != "host" or target is context.member):
        raise ForbiddenError("hand-over-first" if target is context.member else "chief-host-only")
    return target


def _span(milliseconds: int) -> tuple[int, str, int]:
    """A length of time to the second, or from ten minutes on, to the minute."""
    seconds = round(abs(milliseconds) / SECOND)
    if seconds < 600 and (seconds % 60 or not seconds):
        return seconds, "second", 0
    hours, minutes = divmod(round(seconds / 60), 60)
    if minutes:
        return (hours, "hour-minute", minutes) if hours else (minutes, "minute", 0)
    return (hours, "hour", 0) if hours % 24 else (hours // 24, "day", 0)
