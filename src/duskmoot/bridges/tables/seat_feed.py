"""What one player is told in private, all of it from that player's own connection."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from duskmoot.agents.client import OpenPrompt
from duskmoot.agents.client.room import prompts_in
from duskmoot.bridges.chat import Message
from duskmoot.bridges.state import SeatRecord, Sent
from duskmoot.bridges.tables import boards, cards
from duskmoot.bridges.tables.cursors import unread_lines, unread_posts
from duskmoot.bridges.tables.feed import Feed, digest
from duskmoot.bridges.text import Talk, plain
from duskmoot.bridges.words import Words, own
from duskmoot.engine.base.errors import DuskmootError
from duskmoot.engine.base.text import Text, names
from duskmoot.engine.messages.channels import PUBLIC, WHISPERS
from duskmoot.protocol.frames import Entry, Post, Snapshot
from duskmoot.protocol.requests import Rename

_ROLE_RECEIVED = "role-received"


def may_be_typed_in_public(prompt: OpenPrompt, snapshot: Snapshot) -> bool:
    """By day: an open ballot, a matter of the floor, or a move that takes effect at once."""
    view = snapshot.view
    if view is None or view.phase.kind == "night" or boards.is_anonymous(snapshot.room):
        return False
    if prompt.kind == "ballot":
        poll = boards.open_poll(view)
        return poll is not None and not poll.secret
    return prompt.kind == "floor" or (prompt.final and prompt.kind != "team")


def team_channels(snapshot: Snapshot) -> list[str]:
    """The private channels that the seat may write to now."""
    return [c.name for c in snapshot.channels if c.can_write and c.name not in (PUBLIC, WHISPERS)]


def about_roles(roles: Sequence[str], words: Words) -> list[Text]:
    return [Text(f"about-{role}") for role in roles if words.knows(f"about-{role}")]


class SeatFeed(Feed):
    record: SeatRecord
    warned_in: object = None
    """When the player was last told that their talk is not relayed."""

    async def rename(self, name: str) -> None:
        """The group votes by the names that it sees. One that cannot be had changes nothing."""
        with suppress(DuskmootError):
            await self.room.connect()
            if not boards.is_anonymous(self.room.snapshot.room):
                await self.room.ask(Rename(name))

    async def deliver(self, snapshot: Snapshot, words: Words) -> None:
        if snapshot.view is None:
            return
        record, platform = self.record, self.context.platform
        prompts = {prompt.ability: prompt for prompt in prompts_in(snapshot)}
        await self._retire_cards(prompts, snapshot)
        for ability, prompt in prompts.items():
            record.cards[ability] = cards.updated(
                record.cards.get(ability), prompt, snapshot, words
            )
        unsent = [p for p in prompts.values() if record.cards[p.ability].sent is None]
        await self._news(snapshot, words, [] if platform.has_buttons else unsent)
        for ability, prompt in prompts.items() if platform.has_buttons else ():
            card = record.cards[ability]
            message = cards.with_buttons(card, prompt, snapshot, words)
            if (sent := await self.show(card.sent, message, digest(message))) != card.sent:
                card.sent = sent
                self.save()

    async def _retire_cards(self, prompts: dict[str, OpenPrompt], snapshot: Snapshot) -> None:
        platform = self.context.platform
        for ability, card in list(self.record.cards.items()):
            if ability not in prompts or not cards.carried_on(card, prompts[ability], snapshot):
                if card.sent and platform.has_buttons:
                    await platform.edit(self.address, card.sent.id, Message([card.title]))
                del self.record.cards[ability]
                self.save()

    async def _news(self, snapshot: Snapshot, words: Words, asked: list[OpenPrompt]) -> None:
        """Lines, talk and typed prompts go as one message, since lines are scarce on IRC."""
        record, playing = self.record, snapshot.room.stage == "playing"
        private = [entry for entry in snapshot.log if entry.private]
        mine, own_cursor = unread_lines([e for e in private if e.told is None], record.own)
        # A finished game shows everybody every line and channel. Those are for the replay.
        others = [e for e in private if e.told is not None]
        overheard, overheard_cursor = unread_lines(others if playing else (), record.overheard)
        timed = [(e.at, words.lines(_texts(e, words))) for e in (*mine, *overheard)]
        last_posts = dict(record.posts)
        for channel in snapshot.channels:
            name = channel.name
            if name == PUBLIC or not (playing or name in record.posts):
                continue
            if name not in record.posts and name in team_channels(snapshot):
                opened = words.line("channel-open", channel=words.channel(name))
                timed.append((snapshot.now, [opened]))
            elif name not in record.posts and name == WHISPERS:
                timed.append((snapshot.now, [words.line("how-to-whisper")]))
            posts = await unread_posts(self.room, snapshot, name, last_posts.setdefault(name, ""))
            last_posts[name] = posts[-1].id if posts else last_posts[name]
            timed += [(p.at, [_talk(p, words)]) for p in posts if _is_for(p, snapshot)]
        lines = [line for _, said in sorted(timed, key=lambda pair: pair[0]) for line in said]
        if mine and not record.own.count:
            lines = _introduced(lines, snapshot, words)
        lines += [cards.typed(p, snapshot, words) for p in asked if not _is_obvious(p, snapshot)]
        if lines:
            await self.context.platform.send(self.address, Message(lines))
        for prompt in asked:
            record.cards[prompt.ability].sent = Sent()
        if lines or asked or last_posts != record.posts or own_cursor != record.own:
            record.own, record.overheard, record.posts = own_cursor, overheard_cursor, last_posts
            self.save()


def _introduced(lines: list[str], snapshot: Snapshot, words: Words) -> list[str]:
    """The first message of a game, with what a browser shows beside the log."""
    seat = snapshot.view.seat if snapshot.view else None
    if seat is not None and boards.is_anonymous(snapshot.room):
        lines = [words.line("alias", seat=boards.seat_label(seat, snapshot.room)), *lines]
    if snapshot.me and snapshot.me.will is not None:
        lines = [*lines, words.line("how-to-will")]
    return lines


def _texts(entry: Entry, words: Words) -> Iterator[Text]:
    if entry.told:
        yield own("overheard", seats=names(entry.told), text=entry.text)
        return
    yield entry.text
    if entry.fact == _ROLE_RECEIVED and entry.told is None:
        main, more = entry.text.args.get("role"), entry.text.args.get("secondary")
        roles = [
            r for r in (main, *(more if isinstance(more, tuple) else ())) if isinstance(r, Text)
        ]
        yield from about_roles([role.key.removeprefix("role-") for role in roles], words)


def _is_for(post: Post, snapshot: Snapshot) -> bool:
    seat = snapshot.view.seat if snapshot.view else None
    return post.seat != seat and post.to in (None, seat)


def _talk(post: Post, words: Words) -> Talk:
    channel = words.channel(post.channel)
    return Talk(words.line("private-talk", channel=channel, name=post.name, text=plain(post.text)))


def _is_obvious(prompt: OpenPrompt, snapshot: Snapshot) -> bool:
    """The group is told how to cast a plain open ballot, which saves a line for each player."""
    plain_ballot = [(field.kind, field.most) for field in prompt.fields] == [("seat", 1)]
    return prompt.kind == "ballot" and plain_ballot and may_be_typed_in_public(prompt, snapshot)
