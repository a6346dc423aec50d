"""Posts, whispers, typed commands, wills, notes and unread marks."""

import re

from msgspec.structs import replace

from duskmoot.engine.base.errors import IllegalCommandError, MalformedCommandError
from duskmoot.engine.base.text import SeatName, Text
from duskmoot.engine.messages.channels import PUBLIC, WHISPERS
from duskmoot.engine.messages.commands import Declare
from duskmoot.protocol.requests import DeclareRequest, MarkRead, Say, Whisper, WriteNotes, WriteWill
from duskmoot.rooms.chat import channels, markup, typed_commands
from duskmoot.rooms.model import player_names, table_options
from duskmoot.rooms.model.config import LIMITS
from duskmoot.rooms.model.documents import Member
from duskmoot.rooms.model.interventions import Whispered
from duskmoot.rooms.model.refusals import ForbiddenError
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.model.workload import offload
from duskmoot.rooms.play import idling, phase_counts, playing, post_cap, wills
from duskmoot.rooms.play.posting import post
from duskmoot.rooms.requests import before_the_deal, moves
from duskmoot.rooms.requests.dispatch import RequestContext, dispatch, handles, require

WHISPERS_IN_A_PHASE = 30
"""Each may add a line to the log, which is finite."""
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


@handles(Say, "member")
async def say(context: RequestContext, request: Say) -> None:
    room, member = context.room, context.member
    text = _clean(request.text, LIMITS.post if room.meta.settings.forum else LIMITS.chat).strip()
    prompts = room.game.prompts(member.seat) if room.dealt and member.seat is not None else []
    seated = [player.name for player in room.players]
    typed = None if request.via else typed_commands.with_message(text, prompts)
    if meant := _typed_with_message(room, typed, seated):
        await dispatch(context, meant)
        context.remarks = [Text("typed-done")]
        return
    is_talk = request.via or typed_commands.is_forum_talk(text, prompts, seated)
    if not is_talk and (words := typed_commands.words_of(text)):
        await _obey(context, words, request.step)
        context.remarks = context.remarks or [_acknowledgement(room, member)]
        return
    text = typed_commands.unescaped(text)
    if not player_names.folded(text).strip():
        raise MalformedCommandError("empty-post")
    if member.muted:
        raise ForbiddenError("muted")
    if not any(
        c.name == request.channel and c.can_write for c in channels.channels_of(room, member)
    ):
        raise IllegalCommandError("cannot-speak")
    if request.channel == WHISPERS and table_options.is_on(room, WHISPERS):
        raise MalformedCommandError("whisper-to-whom")
    if request.channel == PUBLIC:
        post_cap.spend(room, member.seat)
    if room.meta.settings.forum:
        # It is cached from here, so that sending the post out holds no other room up.
        await offload(room.code, markup.html, text)
    post(room, member, request.channel, text, request.via)


@handles(Whisper, "player", "playing")
def whisper(context: RequestContext, request: Whisper) -> None:
    room, member, seat = context.room, context.member, context.member.seat
    assert seat is not None
    if not table_options.is_on(room, WHISPERS):
        raise IllegalCommandError("no-whispers")
    text = _clean(request.text, LIMITS.whisper).strip()
    if not player_names.folded(text).strip():
        raise MalformedCommandError("empty-post")
    if member.muted:
        raise ForbiddenError("muted")
    if not any(c.name == WHISPERS and c.can_write for c in room.view(seat).channels):
        raise IllegalCommandError("cannot-whisper")
    if not 0 <= request.seat < len(room.players):
        raise MalformedCommandError("no-such-seat")
    if request.seat == seat or request.seat not in room.game.living:
        raise IllegalCommandError("seat-not-offered", seat=SeatName(request.seat))
    if phase_counts.of(room, "whispers", seat) >= WHISPERS_IN_A_PHASE:
        raise IllegalCommandError("too-many-whispers", limit=WHISPERS_IN_A_PHASE)
    phase_counts.add(room, "whispers", seat)
    post(room, member, WHISPERS, text, to=request.seat)
    if table_options.of_room(room)[WHISPERS] == "announced":
        room.announce(Whispered(seat, request.seat))


@handles(WriteWill, "member", "playing")
def write_will(context: RequestContext, request: WriteWill) -> None:
    room, seat = context.room, moves.seat_meant(context, request.seat)
    if not table_options.is_on(room, table_options.WILLS):
        raise IllegalCommandError("no-wills")
    if context.member.muted:
        raise ForbiddenError("muted")
    if seat not in room.game.living:
        raise IllegalCommandError("will-is-sealed")
    wills.write(room, seat, _clean(request.text, LIMITS.will).strip())


@handles(DeclareRequest, "player", "playing")
def declare(context: RequestContext, request: DeclareRequest) -> None:
    seat = context.member.seat
    assert seat is not None
    if context.member.muted:
        raise ForbiddenError("muted")
    details = request.target, request.role, request.reason, request.other, request.night
    playing.apply(context.room, Declare(seat, request.statement, *details))
    idling.heard_from(context.room, seat)


@handles(WriteNotes, "member")
def write_notes(context: RequestContext, request: WriteNotes) -> None:
    notes = _clean(request.text, LIMITS.notes)
    context.room.keep_personal(
        context.member, replace(context.room.personal(context.member), notes=notes)
    )


@handles(MarkRead, "member")
async def mark_read(context: RequestContext, request: MarkRead) -> None:
    room, member = context.room, context.member
    row = await channels.find_post(
        context.manager.store, channels.post_scopes(room, member), request.post
    )
    personal = room.personal(member)
    if row.serial > personal.read.get(row.channel, 0):
        room.keep_personal(
            member, replace(personal, read=personal.read | {row.channel: row.serial})
        )


def _typed_with_message(
    room: Room, typed: tuple[str, str] | None, seated: list[str]
) -> Whisper | WriteWill | None:
    match typed:
        case "whisper", rest if table_options.is_on(room, WHISPERS):
            return Whisper(*typed_commands.addressee(rest, seated))
        case "will", rest if table_options.is_on(room, table_options.WILLS):
            # A bare `/will` is more likely a question than a wish to wipe it.
            if not rest:
                raise MalformedCommandError("empty-post")
            return WriteWill(rest)
    return None


async def _obey(context: RequestContext, words: list[str], step: int | None) -> None:
    room, seat = context.room, context.member.seat
    if room.stage == "lobby":
        await before_the_deal.obey(context, words)
        return
    require(context.member, "player")
    assert seat is not None
    if step is not None:
        context.step_time(step)
    prompts = room.game.prompts(seat)
    if words[0] in typed_commands.HELP:
        context.remarks.append(typed_commands.usage(prompts))
        return
    seated = [player.name for player in room.players]
    moves.move(context, typed_commands.read(words, seat, prompts, seated, room.speaker().say))


def _acknowledgement(room: Room, member: Member) -> Text:
    """It stays on the screen, so it repeats a move only if the whole table has heard of it."""
    for event in room.new_events[:1]:
        if event.audience is None and getattr(event.fact, "seat", -1) == member.seat:
            return event.fact.text()
    return Text("typed-done")


def _clean(text: str, limit: int) -> str:
    """Users' text with its line ends in one form, and without other control characters."""
    text = text.replace("\r\n", "\n")
    if len(text) > limit:
        raise MalformedCommandError("too-long", length=len(text), limit=limit)
    return _CONTROLS.sub("", text)
