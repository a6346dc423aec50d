"""What a group is told, all of it from a connection that has no seat."""

import logging
from collections.abc import Sequence

from duskmoot.bridges.chat import Message, UndeliverableError
from duskmoot.bridges.tables import boards
from duskmoot.bridges.tables.cursors import unread_lines, unread_posts
from duskmoot.bridges.tables.feed import Feed, digest
from duskmoot.bridges.text import Talk, plain, shortened, verbatim
from duskmoot.bridges.words import Words
from duskmoot.engine.messages.channels import PUBLIC
from duskmoot.engine.views import View
from duskmoot.protocol.frames import Entry, Post, Snapshot

LONGEST_RELAYED = 600
"""In characters. A forum's post may have 20,000, and is read in the browser."""
_BALLOTS = ("voted", "withdrew")
_CLOCK = "clock-adjusted"
_LAST_CALL_SECONDS = 30
logger = logging.getLogger(__name__)


class GroupFeed(Feed):
    tick = 5

    @property
    def link(self) -> str:
        return verbatim(f"{self.context.origin}/g/{self.table.code}")

    def refused(self, error: UndeliverableError) -> None:
        logger.warning("cannot write to the group %s: %s", self.table.group, error)

    async def deliver(self, snapshot: Snapshot, words: Words) -> None:
        await self._news(snapshot, words)
        if snapshot.room.stage == "lobby":
            board = boards.lobby(snapshot, words, self.context.platform)
            version = digest(board)
            key = boards.LOBBY if self.context.platform.has_buttons else version
            await self._board(key, board, version)
        elif snapshot.view and snapshot.view.step:
            await self._step(snapshot, snapshot.view, words)
            await self._last_call(snapshot, snapshot.view.step.number, words)

    async def _news(self, snapshot: Snapshot, words: Words) -> None:
        table = self.table
        posts = await unread_posts(self.room, snapshot, PUBLIC, table.last_post)
        entries, cursor = unread_lines([e for e in snapshot.log if not e.private], table.news)
        lines = [] if table.introduced else [words.line("opened"), self.link]
        lines += self._merged(self._worth_saying(entries, snapshot), posts, words)
        ends = snapshot.room.stage in ("over", "expired") and not table.concluded
        if ends:
            lines += self._conclusion(snapshot, words)
        if lines:
            await self.context.platform.send(self.address, Message(lines))
        if lines or posts or cursor != table.news:
            table.introduced, table.news, table.concluded = True, cursor, table.concluded or ends
            table.last_post = posts[-1].id if posts else table.last_post
            self.save()

    def _worth_saying(self, entries: Sequence[Entry], snapshot: Snapshot) -> list[Entry]:
        """The ballots that the board is about to count would be a message each."""
        view = snapshot.view
        counted = (
            self.context.platform.has_buttons
            and view is not None
            and boards.open_poll(view) is not None
            and self.table.board_key == boards.step_stamp(view)
        )
        return [e for e in entries if e.fact != _CLOCK and not (counted and e.fact in _BALLOTS)]

    def _merged(self, entries: list[Entry], posts: list[Post], words: Words) -> list[str]:
        platform = self.context.platform
        unseen = [p for p in posts if p.via != platform.name or p.author not in self.table.members]
        skipped = max(0, len(unseen) - platform.talk_at_once)
        lines = [words.line("more-talk", count=skipped), self.link] if skipped else []
        timed = [(entry.at, words.lines([entry.text])) for entry in entries]
        for post in unseen[skipped:]:
            text = shortened(plain(post.text), LONGEST_RELAYED)
            timed.append((post.at, [Talk(words.line("relayed", name=post.name, text=text))]))
        return lines + [line for _, said in sorted(timed, key=lambda t: t[0]) for line in said]

    def _conclusion(self, snapshot: Snapshot, words: Words) -> list[str]:
        if snapshot.view is None:
            return [words.line("expired")]
        replay = verbatim(f"{self.context.origin}/replay/{self.table.code}")
        return [*boards.players(snapshot, snapshot.view, words), words.line("replay"), replay]

    async def _step(self, snapshot: Snapshot, view: View, words: Words) -> None:
        left, countdown, poll = (
            self.seconds_left(snapshot),
            snapshot.countdown,
            boards.open_poll(view),
        )
        lines = boards.step(view, words)
        if poll and self.context.platform.has_buttons:
            lines += boards.count(poll, words)
        elif poll:
            hidden = poll.secret or boards.is_anonymous(snapshot.room)
            how = "vote-in-private" if hidden or poll.yes_or_no else "vote-in-public"
            lines.append(words.line(how, bot=self.context.platform.bot))
        board = boards.with_ballot(
            [boards.time_left(snapshot, words, left), *lines], snapshot, words
        )
        # The time alone is worth an edit only now and then.
        coarse = countdown and (left or 0) // max(30, countdown.length // 20_000)
        version = digest(lines, board.choices, coarse, countdown and countdown.left)
        await self._board(boards.step_stamp(view), board, version)

    async def _board(self, key: str, board: Message, version: str) -> None:
        table = self.table
        sent = await self.show(table.board if key == table.board_key else None, board, version)
        if (sent, key) != (table.board, table.board_key):
            table.board, table.board_key = sent, key
            self.save()

    async def _last_call(self, snapshot: Snapshot, step: int, words: Words) -> None:
        left, countdown = self.seconds_left(snapshot), snapshot.countdown
        if not (left and countdown and countdown.ends_at) or self.table.warned_in == step:
            return
        length = countdown.length / 1000
        if length >= 3 * _LAST_CALL_SECONDS and left <= max(_LAST_CALL_SECONDS, length / 20):
            call = Message([words.line("last-call", time=boards.clock(left))])
            await self.context.platform.send(self.address, call)
            self.table.warned_in = step
            self.save()
