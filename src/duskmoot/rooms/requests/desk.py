"""The host's desk. In a running game, everything done here is announced."""

from duskmoot.engine.base.errors import MalformedCommandError, RefusedError
from duskmoot.engine.messages.commands import Deadline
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
from duskmoot.rooms.notify.courier import check_address
from duskmoot.rooms.play import playing, timekeeping
from duskmoot.rooms.play.bot_turns import DEFAULT_BOT
from duskmoot.rooms.requests.call import Call, handles

_UNITS = {"day": 86_400, "hour": 3_600, "minute": 60}


@handles(Configure, "host")
def configure(call: Call, request: Configure) -> None:
    before = call.room.roster.settings
    lobby.configure(call.room, request.settings)
    if call.room.roster.settings != before:
        call.room.announce(notes.SettingsChanged(call.member.name))


@handles(SetWebhook, "host")
def set_webhook(call: Call, request: SetWebhook) -> None:
    if request.url is not None:
        check_address(request.url, call.hub.config)
    call.room.roster.webhook = None if request.url is None else request
    call.room.roster.webhook_fault = None
    call.room.announce(notes.SettingsChanged(call.member.name))


@handles(Pause, "host", "playing")
def pause(call: Call, request: Pause) -> None:
    if call.room.timing.paused_at is None:
        timekeeping.pause(call.room)
        call.room.announce(notes.Paused(call.member.name))


@handles(Resume, "host", "playing")
def resume(call: Call, request: Resume) -> None:
    if call.room.timing.paused_at is not None:
        timekeeping.resume(call.room)
        call.room.announce(notes.Resumed(call.member.name))
        call.room.played = True


@handles(Extend, "host", "playing")
def extend(call: Call, request: Extend) -> None:
    room, stint = call.room, call.stint(request.step)
    if (request.until is None) == (request.seconds == 0):
        raise MalformedCommandError("seconds-or-until")
    # During a pause, the deadline as it would be if the game went on now.
    shown = timekeeping.public_deadline(room, stint) + room.now - timekeeping.game_time(room)
    until = shown + request.seconds * SECOND if request.until is None else request.until
    if until <= room.now:
        raise MalformedCommandError("deadline-past")
    if until > room.now + LONGEST_STEP * SECOND:
        raise MalformedCommandError("deadline-too-far", days=LONGEST_STEP // _UNITS["day"])
    if request.until is None:
        timekeeping.move_deadline(room, stint, by := until - shown)
    else:
        by = timekeeping.set_date(room, stint, until)
    room.announce(notes.DeadlineMoved(call.member.name, by > 0, *_span(by)))


@handles(CloseStep, "host", "playing")
def close_step(call: Call, request: CloseStep) -> None:
    call.room.announce(notes.StepClosed(call.member.name))
    playing.apply(call.room, Deadline(step=request.step))


@handles(Remind, "host", "playing")
def remind(call: Call, request: Remind) -> None:
    room = call.room
    room.announce(notes.RemindersSent(call.member.name))
    late = [seat for seat in range(len(room.players)) if playing.is_awaited(room, seat)]
    room.tell(late, notes.Awaited())


@handles(Dismiss, "host")
def dismiss(call: Call, request: Dismiss) -> None:
    target = _beneath(call, call.room.member(request.member))
    call.room.announce(notes.Dismissed(call.member.name, target.name))
    seating.expel(call.room, target)


@handles(Mute, "host")
def mute(call: Call, request: Mute) -> None:
    target = _beneath(call, call.room.member(request.member))
    if target.muted != request.muted:
        target.muted = request.muted
        call.room.announce(notes.MuteChanged(call.member.name, target.name, request.muted))


@handles(Replace, "host", "playing")
def replace(call: Call, request: Replace) -> None:
    room = call.room
    if not 0 <= request.seat < len(room.players):
        raise MalformedCommandError("no-such-seat")
    former = _beneath(call, room.players[request.seat])
    heir = None if request.member is None else seating.unseated(room.member(request.member))
    room.announce(notes.SeatOffered(call.member.name, former.name))
    seating.shut_out(room, former)
    if heir is None and not request.bot:
        call.invitation = seating.invite(former)
        return
    seating.inherit(room, heir or seating.admit_bot(room, DEFAULT_BOT), former)
    room.members.remove(former)
    room.played = True


@handles(Admit, "host", "playing")
async def admit(call: Call, request: Admit) -> None:
    room, game = call.room, call.room.game
    member, seat = seating.unseated(room.member(request.member)), len(room.players)
    if seat >= room.outlook.seats:
        raise RefusedError("table-full", seats=seat)
    join = await offload(room.code, planning.latecomer, room.dealing, game.state)
    member.part, member.seat = "player", seat
    room.announce(notes.Admitted(call.member.name, member.name))
    playing.apply(room, join)


@handles(Appoint, "host")
def appoint(call: Call, request: Appoint) -> None:
    room, host, target = call.room, call.member, call.room.member(request.member)
    resigns = target is host and request.rank == "guest"
    if host.rank != "host" and not resigns:
        raise ForbiddenError("chief-host-only")
    if target.token is None or target.rank == "host":
        raise RefusedError("cannot-appoint")
    if target.part == "overseer" and request.rank == "guest" and not room.dealt:
        target.part = "spectator"
    if request.rank == "host":
        host.rank = "cohost"
    target.rank = request.rank
    room.announce(notes.Appointed(host.name, target.name, request.rank))
    if target.hosts:
        playing.declare_sight(room, target)


def _beneath(call: Call, target: Member) -> Member:
    if target.hosts and (call.member.rank != "host" or target is call.member):
        raise ForbiddenError("hand-over-first" if target is call.member else "chief-host-only")
    return target


def _span(milliseconds: int) -> tuple[int, str]:
    """A length of time in the largest unit that says it to within a twentieth."""
    seconds = abs(milliseconds) / SECOND
    for unit, size in _UNITS.items():
        amount = round(seconds / size)
        if amount and abs(amount * size - seconds) * 20 <= seconds:
            return amount, unit
    return round(seconds), "second"
