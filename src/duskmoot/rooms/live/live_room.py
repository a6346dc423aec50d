"""This node's copy of a room, with its lock and the sockets that watch it."""

import asyncio
from collections.abc import Callable, Collection, Sequence

from duskmoot.rooms.chat import channels
from duskmoot.rooms.live.subscriber import Subscriber
from duskmoot.rooms.live.updates import Projector
from duskmoot.rooms.model.refusals import UnknownError
from duskmoot.rooms.model.room import Room
from duskmoot.store.rows import PostRow
from duskmoot.store.store import Store

MAX_MISSED_POSTS = 200
"""After more, subscribers get a snapshot in place of them all."""


class LiveRoom:
    room: Room

    def __init__(
        self, code: str, clock: Callable[[], int], elsewhere: Callable[[str], Collection[int]]
    ) -> None:
        self.code = code
        self.loaded = False
        self.lock = asyncio.Lock()
        self.subscribers: list[Subscriber] = []
        self.visitors = 0
        self.visited_at = 0
        self._clock = clock
        self._elsewhere = elsewhere
        self._present: tuple[object, tuple[int, ...]] = None, ()
        """What it was last worked out from, and the answer."""

    @property
    def in_use(self) -> bool:
        return bool(self.subscribers or self.visitors)

    @property
    def revision(self) -> int:
        """0 while it is not loaded."""
        return self.room.revision if self.loaded else 0

    def present(self) -> tuple[int, ...]:
        """The members who have a socket open on this node."""
        room = self.room
        basis = room.layout, room.meta, *self.subscribers
        if basis != self._present[0]:
            tokens = {subscriber.token_digest for subscriber in self.subscribers}
            here = tuple([m.id for m in room.members if m.token and m.token in tokens])
            self._present = basis, here
        return self._present[1]

    def online(self) -> tuple[int, ...]:
        """Those who have one on any node."""
        here, elsewhere = self.present(), self._elsewhere(self.code)
        if not elsewhere:
            return here
        return tuple([m.id for m in self.room.members if m.id in elsewhere or m.id in here])

    def projector(self, new_posts: Sequence[PostRow] = ()) -> Projector:
        return Projector(self.room, self.online(), self._clock(), new_posts)

    def rehearse(self) -> None:
        """Build what will be sent, while a fault in it can still be taken back."""
        room = self.room
        for event in room.new_events:
            if event.audience != ():
                room.log.text_of(event)
        room.view("public")
        for member in room.members:
            if member.token:
                room.view(channels.viewer_of(member))

    def show(self, new_posts: Sequence[PostRow] = ()) -> Projector:
        """Tell each subscriber what is new to it."""
        projector = self.projector(new_posts if self.subscribers else ())
        for subscriber in self.subscribers:
            subscriber.notice(projector)
        return projector

    async def load(self, store: Store) -> None:
        self.loaded = False
        saved = await store.load(self.code)
        if saved is None:
            self.vacate()
            raise UnknownError("no-such-room")
        self.room, self.loaded = Room(self.code, saved), True
        for subscriber in self.subscribers:
            subscriber.start_over()

    async def catch_up(self, store: Store) -> bool:
        """Take in and show what other processes have committed, and say if there was any."""
        room = self.room
        known, posts = room.revision, room.thread.posts
        news = await store.load(self.code, known)
        if news is not None and (news.revision, news.at) == (known, room.revised_at):
            return False
        try:
            if news and room.catch_up(news) and room.thread.posts - posts <= MAX_MISSED_POSTS:
                last = room.thread.posts if self.subscribers else posts
                self.show(await store.posts_after(self.code, posts, last))
                return True
        except BaseException:
            self.loaded = False
            raise
        await self.load(store)
        return True

    def vacate(self) -> None:
        """The room has been deleted."""
        self.loaded = False
        while self.subscribers:
            self.subscribers.pop().drop(UnknownError("no-such-room"))
