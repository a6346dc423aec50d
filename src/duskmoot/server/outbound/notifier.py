"""Decides who hears of a change while they are not looking."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from duskmoot.engine.errors import DuskmootError
from duskmoot.engine.facts import GameEnded, PhaseBegan
from duskmoot.engine.text import Text
from duskmoot.engine.variants import encode
from duskmoot.server import channels, copying, playing
from duskmoot.server.config import SECOND
from duskmoot.server.hub import Hub
from duskmoot.server.interventions import Awaited, IdleWarning, Rewound
from duskmoot.server.outbound.courier import Courier
from duskmoot.server.outbound.push import PushSigner
from duskmoot.server.protocol.bodies import Notification
from duskmoot.server.protocol.requests import SetWebhook, Subscribe
from duskmoot.server.records import Member
from duskmoot.server.room import Room
from duskmoot.server.scene import Scene

WEBHOOK_CHARACTERS = 2_000
"""The longest message that Discord takes."""


class Notifier:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self.courier = Courier(hub.config)
        self.signer = PushSigner(hub.store, hub.config)
        hub.listeners.append(self._notice)

    def _notice(self, scene: Scene) -> None:
        room = scene.room
        if room.roster.webhook is not None:
            for content in _webhook_messages(room, room.roster.webhook):
                body = encode({"content": content, "allowed_mentions": {"parse": []}})
                headers = {"Content-Type": "application/json"}
                self.courier.send(room.roster.webhook.url or "", body, headers)
        for member in room.members:
            if member.id not in scene.online and (
                subscriptions := room.personal(member).subscriptions
            ):
                for tag, text in _news_for(room, member):
                    for subscription in subscriptions:
                        self._push(room, member, subscription, tag, text)

    def _push(self, room: Room, member: Member, to: Subscribe, tag: str, text: Text) -> None:
        say, code = room.speaker(to.language).say, room.code
        message = Notification(say(copying.title(room)), say(text), f"/g/{code}", f"{code}-{tag}")

        def unsubscribe(room: Room) -> None:
            personal = room.personal(member)
            kept = tuple(other for other in personal.subscriptions if other != to)
            room.keep_personal(member, replace(personal, subscriptions=kept))

        async def gone() -> None:
            with suppress(DuskmootError):
                await self._hub.change(code, "unsubscribe", unsubscribe)

        self.courier.send(to.endpoint, *self.signer.seal(to, message), gone)


def _news_for(room: Room, member: Member) -> Iterator[tuple[str, Text]]:
    """It may show on a locked screen, so it never names a role, a power or a channel."""
    for row in room.draft.posts:
        readable = channels.may_read(channels.channels_of(room, member), member.seat, row)
        if readable and row.member != member.id and member.id in channels.details_of(row).mentions:
            yield "mention", Text("push-mention", {"name": row.name})
    seat, events = member.seat, room.new_events
    facts = [event.fact for event in events if event.audience is None or seat in event.audience]
    awaited = seat is not None and room.step_changed and playing.is_awaited(room, seat)
    if any(isinstance(fact, GameEnded) for fact in facts):
        yield "phase", Text("push-game-over")
    elif any(isinstance(fact, PhaseBegan | Rewound) for fact in facts):
        yield "phase", Text("push-phase", {"phase": room.game.phase.text()}, "act" * awaited)
    elif awaited or any(isinstance(fact, Awaited | IdleWarning) for fact in facts):
        yield "action", Text("push-action")


def _webhook_messages(room: Room, webhook: SetWebhook) -> Iterator[str]:
    say = room.speaker(webhook.language).say
    events = room.new_events[-1:] if room.draft.rewound_to else room.new_events
    lines = [copying.escape(say(event.fact.text()), "markdown") for event in copying.news(events)]
    stint = room.timing.current
    if lines and stint and room.timing.paused_at is None:
        # Discord shows this in each reader's own zone.
        lines.append(say(Text("copy-deadline", {"when": f"<t:{stint.ends_at // SECOND}:F>"})))
    text = "\n".join(lines)
    while text:
        fits = len(text) <= WEBHOOK_CHARACTERS
        cut = len(text) if fits else text.rfind("\n", 1, WEBHOOK_CHARACTERS) % WEBHOOK_CHARACTERS
        yield text[:cut]
        text = text[cut:].lstrip("\n")
