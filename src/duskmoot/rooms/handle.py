"""All that one member, or an onlooker, can ask of a room."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from msgspec.structs import replace

from duskmoot import records
from duskmoot.engine.base.errors import RefusedError
from duskmoot.engine.views import View
from duskmoot.protocol.bodies import (
    Author,
    ModifiedRole,
    Page,
    PrivateMessage,
    RewindPoint,
    Scenario,
    SeatSheet,
)
from duskmoot.protocol.frames import Done, Envelope, Snapshot, VoteCount
from duskmoot.protocol.narration import Cue, Deck
from duskmoot.protocol.replays import Explained
from duskmoot.protocol.sheets import ProtocolSheet
from duskmoot.rooms.chat import channels, pages
from duskmoot.rooms.exports import (
    calendar_feed,
    forum_text,
    private_messages,
    qr_code,
    rules_post,
    sheet,
    sheet_csv,
)
from duskmoot.rooms.exports.forum_text import Format
from duskmoot.rooms.live import following
from duskmoot.rooms.live.manager import RoomManager
from duskmoot.rooms.live.presence import Presence
from duskmoot.rooms.live.subscriber import Subscriber, TrySend
from duskmoot.rooms.live.updates import PendingSnapshot
from duskmoot.rooms.lobby import planning, scenarios
from duskmoot.rooms.model import table_options
from duskmoot.rooms.model.documents import Member, Plan
from duskmoot.rooms.model.refusals import ForbiddenError, UnknownError
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.model.workload import offload
from duskmoot.rooms.narrator import cues, decks, journal, withholding
from duskmoot.rooms.play import vote_counts, wills
from duskmoot.rooms.requests import perform, rewinding
from duskmoot.rooms.requests.dispatch import Standing, require


class RoomHandle:
    def __init__(
        self, manager: RoomManager, presence: Presence, code: str, token_digest: str | None
    ) -> None:
        self.code, self.token_digest = code, token_digest
        self._manager, self._presence, self._store = manager, presence, manager.store

    # Playing

    async def perform(self, envelope: Envelope) -> Done:
        """Carry out a request, and return once it is committed."""
        return await perform(self._manager, self.code, self.token_digest or "", envelope)

    async def follow(
        self,
        send: following.Send,
        try_send: TrySend = lambda frame: False,
        answer: following.Answer | None = None,
        changes: bool = False,
    ) -> None:
        """Be online, and be sent a snapshot and then every update, each as a frame's JSON.

        It returns if the follower falls too far behind, and raises if it is not to come back.
        """
        subscriber = Subscriber(self.token_digest, try_send, changes)
        await following.follow(self._manager, self._presence, self.code, subscriber, send, answer)

    async def delete(self) -> None:
        def check(room: Room) -> None:
            if self._member(room, "host").rank != "host":
                raise ForbiddenError("chief-host-only")

        await self._manager.delete(self.code, check)

    # The game

    async def snapshot(self) -> Snapshot:
        async with self._manager.visit(self.code) as live:
            pending = PendingSnapshot(live.projector(), live.room.asker(self.token_digest))
        return await pending.complete(self._store)

    async def seat_view(self, seat: int) -> View:
        async with self._reading() as room:
            self._member(room, "overseer")
            return room.game.view(seat)

    async def seats(self) -> list[SeatSheet]:
        async with self._reading() as room:
            self._member(room, "overseer")
            views = map(room.view, range(len(room.game.state.seats)))
            return [
                SeatSheet(seat, view.prompts, view.uses, view.notices, wills.of_seat(room, seat))
                for seat, view in enumerate(views)
            ]

    async def cue(self) -> Cue:
        async with self._reading() as room:
            self._member(room, "overseer")
            return cues.cue_for(room.game, journal.narration_of(room))

    async def rewind_points(self) -> list[RewindPoint]:
        async with self._reading() as room:
            host = self._member(room, "host")
            checkpoints = await rewinding.reachable(room, self._store)
            return [rewinding.describe(room, host, checkpoint) for checkpoint in checkpoints]

    async def explanations(self) -> Explained:
        async with self._reading() as room:
            if channels.viewer_of(room.asker(self.token_digest)) != "all" and room.stage != "over":
                raise ForbiddenError("not-all-seeing")
            events, charter, holders = list(room.game.events), room.game.rules.charter, room.holders
        phases = await offload(self.code, records.explain, events, charter)
        return Explained(tuple(holders.explained(phases)))

    # The setup

    async def scenario(self) -> Scenario:
        async with self._reading() as room:
            return await offload(self.code, scenarios.of_room, room)

    async def modified_role(self, role: str, modifiers: list[str]) -> ModifiedRole:
        async with self._reading() as room:
            return await offload(self.code, scenarios.modified_role, room, role, modifiers)

    async def deck(self, draw: int) -> Deck:
        async with self._reading() as room:
            return await offload(self.code, decks.draw_for_room, room, draw)

    async def setup_file(self) -> str:
        async with self._reading() as room:
            plan, players = room.plan, len(room.players)
            public = room.dealt and (room.preview.setup is not None or room.stage == "over")
            if public and (text := room.as_dealt.setup_file) is not None:
                return text
        setup = await offload(self.code, planning.setup_for, plan, players)
        if setup is None:
            raise RefusedError("setup-not-chosen")
        return await offload(self.code, planning.export, setup, plan.options)

    async def plan_to_estimate(self) -> tuple[Plan, int]:
        """A lobby's plan, with the number of players that it would be dealt to."""
        async with self._reading() as room:
            if room.dealt or room.preview.mix is None:
                raise RefusedError("no-estimate")
            return room.plan, room.preview.mix.players

    # The thread

    async def posts(self, wanted: pages.PageQuery) -> Page:
        async with self._reading() as room:
            readable = channels.post_scopes(room, room.asker(self.token_digest))
        return await pages.page(self._store, readable, wanted)

    async def authors(self, channel: str) -> list[Author]:
        async with self._reading() as room:
            readable = channels.post_scopes(room, room.asker(self.token_digest))
        return await pages.authors(self._store, readable, channel)

    async def vote_count(self, post: str | None = None) -> VoteCount:
        async with self._reading() as room:
            return await vote_counts.at_post(self._store, room, post)

    # Exports

    async def forum_text(
        self, topic: forum_text.Topic, form: forum_text.Format, language: str, post: str | None
    ) -> str:
        async with self._reading() as room:
            if topic == "votes":
                sections = forum_text.votes(await vote_counts.at_post(self._store, room, post))
            else:
                write = rules_post.sections if topic == "rules" else forum_text.announcement
                sections = write(room, language)
            return await offload(self.code, forum_text.render, room, sections, form, language)

    async def private_messages(self, form: Format, language: str) -> list[PrivateMessage]:
        async with self._reading() as room:
            member = room.holder(self.token_digest or "")
            require(member, "overseer" if member.seat is None else "player")
            if not (room.dealt and table_options.is_on(room, table_options.ROLE_MESSAGES)):
                raise RefusedError("no-role-messages" if room.dealt else "not-started")
            seats = range(len(room.players)) if member.seat is None else [member.seat]
            return await offload(self.code, private_messages.write, room, seats, form, language)

    async def sheet(self) -> ProtocolSheet:
        async with self._reading() as room:
            own, earlier = sheet.of_room(room), room.meta.prequel
        standings = list(own.standings)
        with suppress(UnknownError):
            for _ in range(sheet.MOST_GAMES - 1):
                if earlier is None:
                    break
                async with self._manager.visit(earlier) as live:
                    past = withholding.for_onlookers(live.room)
                    standings += sheet.results(past)
                    earlier = past.meta.prequel
        return replace(own, standings=sheet.added_up(standings))

    async def sheet_csv(self, language: str) -> bytes:
        async with self._reading() as room:
            speaker = room.speaker(language)
        return await offload(self.code, sheet_csv.render, await self.sheet(), speaker)

    async def calendar(self, language: str) -> bytes:
        async with self._reading() as room:
            return calendar_feed.feed(room, self._manager.now(), language)

    async def qr_code(self, origin: str) -> bytes:
        async with self._reading() as room:
            link = f"{origin}/g/{room.code}"
        return await offload(self.code, qr_code.svg, link)

    @asynccontextmanager
    async def _reading(self) -> AsyncIterator[Room]:
        """Hold the room still while reading it, as far as the asker may know it."""
        async with self._manager.visit(self.code) as live:
            room = live.room
            onlooker = withholding.is_onlooker(room, self.token_digest)
            yield withholding.for_onlookers(room) if onlooker else room

    def _member(self, room: Room, standing: Standing) -> Member:
        require(member := room.holder(self.token_digest or ""), standing)
        return member
