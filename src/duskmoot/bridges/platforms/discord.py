"""The bridge on Discord, through discord.py and its gateway."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import aiohttp
import discord
from discord.gateway import DiscordWebSocket
from yarl import URL

from duskmoot.bridges.chat import (
    Address,
    Button,
    Incoming,
    Listener,
    Message,
    Platform,
    PlatformError,
    UndeliverableError,
)
from duskmoot.bridges.platforms.plumbing import Rate, pauses
from duskmoot.bridges.text import pages, rendered, shortened

_T = TypeVar("_T")
LONGEST_MESSAGE = 2000
_IN_A_SELECT = 25
_MOST_BUTTONS = 20
"""Four rows, and the fifth is for the controls."""
_WORDS = "words"
_MARKUP = re.compile(r"[\\*_~`|>\[\]<#]|:(?=\S)|^\s*-|(?<=^\d)\.|(?<=^\d\d)\.")
_PASSING = (discord.DiscordServerError, aiohttp.ClientError, OSError)
_PERMISSIONS = discord.Permissions(view_channel=True, send_messages=True)
logger = logging.getLogger(__name__)


def _inert(text: str) -> str:
    return _MARKUP.sub(lambda sign: f"\\{sign[0].lstrip()}", text).replace("@", "@\u200b")


def _pages(message: Message) -> list[str]:
    return pages([rendered(line, _inert) for line in message.lines], LONGEST_MESSAGE)


def _view(message: Message) -> Any:
    """Presses are read from their data, so that they outlast a restart. The view only draws."""

    def label(button: Button) -> str:
        return shortened(rendered(button.label), 80)

    def add(button: Button, row: int) -> None:
        data, link = button.data or None, button.link or None
        view.add_item(discord.ui.Button(label=label(button), custom_id=data, url=link, row=row))

    view, choices = discord.ui.View(timeout=None), message.choices
    if len(choices) <= _MOST_BUTTONS:
        for place, button in enumerate(choices):
            add(button, place // 5)
    else:
        for row, start in enumerate(range(0, len(choices), _IN_A_SELECT)):
            part = choices[start : start + _IN_A_SELECT]
            options = [discord.SelectOption(label=label(b), value=b.data) for b in part]
            span = shortened(f"{options[0].label} … {options[-1].label}", 150)
            view.add_item(
                discord.ui.Select(custom_id=f"row{row}", options=options, placeholder=span, row=row)
            )
    for button in message.controls:
        add(button, 4)
    # Or the library would keep every view that it has sent.
    view.stop()
    return view


class Discord(Platform):
    name = "Discord"

    def __init__(
        self, token: str, menu: dict[str, str], *, api: str | None = None, speed: float = 1
    ) -> None:
        """The library keeps to each route's limit. `speed` multiplies the overall one."""
        self._token, self._menu, self._api = token.strip(), menu, api
        self._overall = Rate(40 * speed)
        self._private_channels: dict[str, int] = {}
        self._logged_in = asyncio.Event()
        if api:
            discord.http.Route.BASE = f"{api.rstrip('/')}/api/v10"
            DiscordWebSocket.DEFAULT_GATEWAY = URL(api.replace("http", "ws", 1))
        # There is no voice here to warn about.
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False

    async def run(self, listener: Listener, ready: Callable[[], None]) -> None:
        self._listener, self._ready = listener, ready
        try:
            try:
                await self._run(reads_talk=True)
            except discord.PrivilegedIntentsRequired:
                logger.warning(
                    "the bot lacks the Message Content intent, so a group's talk does not reach "
                    "the browser; turn it on under Bot in the Developer Portal"
                )
                await self._run(reads_talk=False)
        except discord.LoginFailure:
            raise PlatformError("Discord does not know this token; reset it under Bot") from None
        except discord.ConnectionClosed as error:
            raise PlatformError(f"Discord has closed the connection: code {error.code}") from None
        except (discord.HTTPException, *_PASSING) as error:
            raise PlatformError(f"cannot reach Discord: {error}") from None

    async def _run(self, reads_talk: bool) -> None:
        intents = discord.Intents(guilds=True, messages=True, message_content=reads_talk)
        self._client = client = discord.Client(
            intents=intents, allowed_mentions=discord.AllowedMentions.none(), max_messages=None
        )
        for handler in (self.on_connect, self.on_message, self.on_interaction):
            client.event(handler)
        async with client:
            await client.login(self._token)
            assert client.user is not None
            assert client.application_id is not None
            self.bot = client.user.name
            self.installation = discord.utils.oauth_url(
                client.application_id, permissions=_PERMISSIONS
            )
            await client.http.bulk_upsert_global_commands(client.application_id, self._commands())
            await client.connect()

    def _commands(self) -> Any:
        words = {"type": 3, "name": _WORDS, "description": "…", "required": False}
        return [
            {"type": 1, "name": name, "description": about, "options": [words]}
            for name, about in self._menu.items()
        ]

    # What comes

    async def on_connect(self) -> None:
        self._logged_in.set()
        self._ready()

    async def on_message(self, message: discord.Message) -> None:
        if message.author.bot or not message.content:
            return
        author, in_group = message.author, message.guild is not None
        incoming = Incoming(
            id=str(message.id),
            user=str(author.id),
            name=author.display_name,
            group=str(message.channel.id) if in_group else None,
            text=message.clean_content,
            public=in_group,
            age=(discord.utils.utcnow() - message.created_at).total_seconds(),
            moderates=partial(
                _is, isinstance(author, discord.Member) and _manages(message, author)
            ),
        )
        await self._listener.receive(incoming)

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        data: Any = interaction.data or {}
        pressed = interaction.type is discord.InteractionType.component
        if pressed:
            text = data["values"][0] if data.get("values") else data["custom_id"]
        elif interaction.type is discord.InteractionType.application_command:
            words = [str(option["value"]) for option in data.get("options", ())]
            text = " ".join([f"/{data['name']}", *words])
        else:
            return
        answered = False

        async def answer(message: Message) -> bool:
            nonlocal answered
            with suppress(discord.HTTPException, *_PASSING):
                *first, last = _pages(message)
                for page in first:
                    await interaction.followup.send(page, ephemeral=True)
                await interaction.followup.send(last, ephemeral=True, view=_view(message))
                answered = True
            return answered

        # Discord gives three seconds. A command that nobody else sees stays so in its answer.
        with suppress(discord.HTTPException, *_PASSING):
            await interaction.response.defer(ephemeral=True, thinking=not pressed)
        incoming = Incoming(
            id=str(interaction.id),
            user=str(interaction.user.id),
            name=interaction.user.display_name,
            group=str(interaction.channel_id) if interaction.guild_id else None,
            text=text,
            pressed=pressed,
            language=str(interaction.guild_locale or interaction.locale),
            answer=answer,
            moderates=partial(_is, interaction.permissions.manage_messages),
        )
        if interaction.guild_id and not pressed and not _may_write(interaction.app_permissions):
            logger.warning("cannot write to the group %s: it lacks permission", incoming.group)
            await self._listener.cannot_write(incoming)
        else:
            await self._listener.receive(incoming)
        if not (answered or pressed):
            await answer(Message(["✓"]))

    # What goes

    async def send(self, to: Address, message: Message) -> str:
        channel = await self._channel(to)
        *first, last = _pages(message)
        for page in first:
            await self._call(partial(channel.send, page, suppress_embeds=True))
        send = partial(channel.send, last, view=_view(message), suppress_embeds=True)
        return str((await self._call(send)).id)

    async def edit(self, to: Address, sent: str, message: Message) -> bool:
        old = (await self._channel(to)).get_partial_message(int(sent))
        try:
            await self._call(partial(old.edit, content=_pages(message)[-1], view=_view(message)))
        except UndeliverableError:
            return False
        return True

    async def _channel(self, to: Address) -> discord.PartialMessageable:
        await self._logged_in.wait()
        if to.private and to.id not in self._private_channels:
            opened = await self._call(partial(self._client.create_dm, discord.Object(int(to.id))))
            self._private_channels[to.id] = opened.id
        id = self._private_channels[to.id] if to.private else int(to.id)
        return self._client.get_partial_messageable(id)

    async def _call(self, request: Callable[[], Awaitable[_T]]) -> _T:
        waits = pauses()
        while True:
            await self._overall.turn()
            try:
                return await request()
            except _PASSING:
                await asyncio.sleep(next(waits))
            except discord.HTTPException as error:
                raise UndeliverableError(error.text) from None


def _manages(message: discord.Message, author: discord.Member) -> bool:
    return message.channel.permissions_for(author).manage_messages


def _may_write(granted: discord.Permissions) -> bool:
    return granted.view_channel and (granted.send_messages or granted.send_messages_in_threads)


async def _is(known: bool) -> bool:
    return known
