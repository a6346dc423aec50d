"""Decides who hears of a change while they are not looking, and in which words."""

from collections.abc import Collection, Iterable, Iterator
from hashlib import sha256

from msgspec import Struct

from duskmoot.engine.base.tagged import encode
from duskmoot.engine.base.text import Text
from duskmoot.engine.messages.facts import GameEnded, PhaseBegan
from duskmoot.protocol.bodies import Notification
from duskmoot.protocol.requests import SetWebhook
from duskmoot.rooms.chat import channels
from duskmoot.rooms.exports import forum_text
from duskmoot.rooms.model.config import SECOND
from duskmoot.rooms.model.documents import Member
from duskmoot.rooms.model.interventions import Awaited, IdleWarning, Rewound
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.narrator import withholding
from duskmoot.rooms.play import playing, timekeeping
from duskmoot.store.rows import OutboxRow

WEBHOOK_CHARACTERS = 2_000
"""The longest message that Discord takes."""
_REVISION_SPAN = 1 << 20
"""More messages than any one change has."""


class WebhookPost(Struct, frozen=True, tag="webhook-post"):
    content: str


class Push(Struct, frozen=True, tag="push"):
    member: int
    notification: Notification


Message = WebhookPost | Push


def recipient(address: str) -> str:
    """An address is a secret, which the outbox must not keep after its owner has withdrawn it."""
    return sha256(address.encode()).hexdigest()


def announce(room: Room, online: Collection[int]) -> None:
    """Add to the room's draft all that it gives cause to send."""
    if (webhook := room.meta.webhook) and webhook.url:
        for content in _pieces("\n".join(_public_lines(room, webhook))):
            _enqueue(room, webhook.url, WebhookPost(content))
    for member in room.members:
        if member.id not in online and room.personal(member).subscriptions:
            push(room, member, _news_for(room, member))


def push(room: Room, member: Member, news: Iterable[tuple[str, Text]]) -> None:
    """On a device, a notification takes the place of an earlier one with the same tag."""
    for tag, text in news:
        for subscription in room.personal(member).subscriptions:
            say, code = room.speaker(subscription.language).say, room.code
            shown = Notification(
                say(forum_text.title(room)), say(text), f"/g/{code}", f"{code}-{tag}"
            )
            _enqueue(room, subscription.endpoint, Push(member.own_id, shown))


def _enqueue(room: Room, address: str, message: Message) -> None:
    draft = room.draft
    serial = draft.revision * _REVISION_SPAN + len(draft.outbox)
    draft.outbox.append(OutboxRow(room.code, recipient(address), serial, encode(message)))


def _news_for(room: Room, member: Member) -> Iterator[tuple[str, Text]]:
    """It may show on a locked screen, so it never names a role, a power or a channel."""
    for row in room.draft.posts:
        readable = channels.may_read(channels.post_scopes(room, member), row)
        if not readable or row.member == member.id:
            continue
        if (details := channels.details_of(row)).to is not None and details.to == member.seat:
            yield "whisper", Text("push-whisper")
        elif member.id in details.mentions:
            yield "mention", Text("push-mention", {"name": row.name})
    seat, events = member.seat, withholding.released(room)
    facts = [event.fact for event in events if event.audience is None or seat in event.audience]
    awaited = seat is not None and room.step_changed and playing.is_awaited(room, seat)
    if any(isinstance(fact, GameEnded) for fact in facts):
        yield "phase", Text("push-game-over")
    elif any(isinstance(fact, PhaseBegan | Rewound) for fact in facts):
        yield "phase", Text("push-phase", {"phase": room.game.phase.text()}, "act" * awaited)
    elif awaited or any(isinstance(fact, Awaited | IdleWarning) for fact in facts):
        yield "action", Text("push-action")


def _public_lines(room: Room, webhook: SetWebhook) -> Iterator[str]:
    released = withholding.released(room)
    events = forum_text.news(released[-1:] if room.draft.rewound_to else released)
    if not events:
        return
    say = room.speaker(webhook.language).say
    for event in events:
        yield forum_text.escape(say(event.fact.text()), "markdown")
    if (countdown := timekeeping.countdown(room)) and countdown.ends_at:
        # Discord shows this in each reader's own zone.
        yield say(Text("copy-deadline", {"when": f"<t:{countdown.ends_at // SECOND}:F>"}))


def _pieces(text: str) -> Iterator[str]:
    """Cut after a line, or else after a word."""
    while len(text) > WEBHOOK_CHARACTERS:
        head = text[:WEBHOOK_CHARACTERS]
        piece = head.rpartition("\n")[0] or head.rpartition(" ")[0] or head
        yield piece
        text = text[len(piece) :].lstrip()
    if text:
        yield text
