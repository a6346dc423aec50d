"""The bridge on Telegram, through aiogram and long polling."""

import asyncio
import logging
import re
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from aiogram import Bot, exceptions, methods, types
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiogram.utils.token import TokenValidationError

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
from duskmoot.bridges.platforms.plumbing import Rate, Tasks, pauses
from duskmoot.bridges.text import pages, rendered, shortened

_T = TypeVar("_T")
LONGEST_MESSAGE = 4096
LONGEST_ANSWER = 200
_POLL_SECONDS = 25
_WRONG_TOKEN = "Telegram does not know this token; copy it again from @BotFather"
_PASSING = (
    exceptions.TelegramNetworkError,
    exceptions.TelegramServerError,
    exceptions.ClientDecodeError,
)
# With no parse mode, Telegram still makes mentions, commands and links of these.
_LIVE_SIGNS = re.compile(r"(?:[@#$]|(?<![^\W_])/)(?=\w)|:(?=//)|(?<=\w)\.(?=[^\W\d_]{2})")
_ADDRESSED = re.compile(r"(/\w+)@(\w+)")
_NO_PREVIEW = types.LinkPreviewOptions(is_disabled=True)
logger = logging.getLogger(__name__)


def _size(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _inert(text: str) -> str:
    return _LIVE_SIGNS.sub("\\g<0>\u2060", text)


def _keyboard(message: Message) -> types.InlineKeyboardMarkup | None:
    def key(button: Button) -> types.InlineKeyboardButton:
        label, link = shortened(rendered(button.label), 60), button.link or None
        return types.InlineKeyboardButton(text=label, url=link, callback_data=button.data or None)

    choices = [key(button) for button in message.choices]
    widest = max((len(choice.text) for choice in choices), default=0)
    across = 3 if widest <= 12 else 2 if widest <= 20 else 1
    rows = [choices[start : start + across] for start in range(0, len(choices), across)]
    rows += [[key(button) for button in message.controls]] * bool(message.controls)
    return types.InlineKeyboardMarkup(inline_keyboard=rows) if rows else None


def _group_of(message: types.Message | types.InaccessibleMessage | None) -> str | None:
    """Each topic of a forum is a group of its own."""
    if message is None or message.chat.type == "private":
        return None
    if isinstance(message, types.Message) and message.is_topic_message:
        return f"{message.chat.id}/{message.message_thread_id}"
    return str(message.chat.id)


class Telegram(Platform):
    name = "Telegram"

    def __init__(
        self, token: str, menu: dict[str, str], *, api: str | None = None, speed: float = 1
    ) -> None:
        """`speed` multiplies the rates, for a server that allows more than Telegram's own."""
        server = TelegramAPIServer.from_base(api) if api else PRODUCTION
        try:
            self._bot = Bot(token.strip(), AiohttpSession(api=server))
        except TokenValidationError:
            raise PlatformError(_WRONG_TOKEN) from None
        self._menu, self._tasks = menu, Tasks()
        # Telegram allows 30 a second in all, one a second in a chat, and 20 a minute in a group.
        self._overall = Rate(25 * speed)
        self._busy = defaultdict[int, asyncio.Lock](asyncio.Lock)
        self._chats = defaultdict[int, Rate](lambda: Rate(speed))
        self._groups = defaultdict[int, Rate](lambda: Rate(15 / 60 * speed, burst=5))

    async def run(self, listener: Listener, ready: Callable[[], None]) -> None:
        self._listener = listener
        try:
            await self._introduce()
            ready()
            await self._poll()
        except (exceptions.TelegramUnauthorizedError, exceptions.TelegramNotFound):
            raise PlatformError(_WRONG_TOKEN) from None
        except exceptions.TelegramConflictError:
            raise PlatformError("another program or a webhook is using this bot's token") from None
        finally:
            await self._tasks.cancel()
            await self._bot.session.close()

    async def _introduce(self) -> None:
        menu = [types.BotCommand(command=c, description=about) for c, about in self._menu.items()]
        try:
            me = await self._bot.get_me()
            await self._bot.set_my_commands(menu)
        except _PASSING as error:
            # Its own words would hold the address, and the address holds the token.
            raise PlatformError(f"cannot reach Telegram ({type(error).__name__})") from None
        self.bot, self.link = f"@{me.username}", f"https://t.me/{me.username}"
        self.installation = f"{self.link}?startgroup"
        if not me.can_read_all_group_messages:
            logger.warning(
                "privacy mode is on, so a group's talk does not reach the browser; "
                "@BotFather's /setprivacy turns it off"
            )

    def invitation(self, code: str) -> str:
        return f"{self.link}?start={code}"

    # What comes

    async def _poll(self) -> None:
        offset, waits = None, pauses()
        while True:
            try:
                updates = await self._bot.get_updates(
                    offset,
                    timeout=_POLL_SECONDS,
                    allowed_updates=["message", "callback_query"],
                    request_timeout=_POLL_SECONDS + 10,
                )
            except exceptions.TelegramRetryAfter as error:
                await asyncio.sleep(error.retry_after)
            except _PASSING:
                if (wait := next(waits)) == 1:
                    logger.warning("Telegram does not answer; trying again")
                await asyncio.sleep(wait)
            else:
                waits = pauses()
                for update in updates:
                    offset = update.update_id + 1
                    if update.message:
                        self._tasks.start(self._said(update.message))
                    elif update.callback_query:
                        self._tasks.start(self._pressed(update.callback_query))

    async def _said(self, message: types.Message) -> None:
        user, text, group = message.from_user, message.text, _group_of(message)
        # A forwarded command is somebody else's.
        if not (user and text) or user.is_bot or message.forward_origin:
            return
        if addressed := _ADDRESSED.match(text):
            if f"@{addressed[2]}".lower() != self.bot.lower():
                return
            text = addressed[1] + text[addressed.end() :]
        if group is None and text.split()[0] == "/start":
            text = f"/join {text.split()[1]}" if text.split()[1:] else "/help"
        incoming = Incoming(
            id=f"{message.chat.id} {message.message_id}",
            user=str(user.id),
            name=user.first_name,
            group=group,
            text=text,
            public=group is not None,
            age=time.time() - message.date.timestamp(),
            language=user.language_code,
            moderates=partial(self._administers, user.id, group),
        )
        await self._listener.receive(incoming)

    async def _pressed(self, press: types.CallbackQuery) -> None:
        answered = False

        async def answer(message: Message) -> bool:
            nonlocal answered
            text = "\n".join(map(rendered, message.lines))
            if answered or message.choices or _size(text) > LONGEST_ANSWER:
                return False
            answered = True
            with suppress(exceptions.AiogramError):
                return await self._bot.answer_callback_query(press.id, text, _size(text) > 50)
            return False

        user, group = press.from_user, _group_of(press.message)
        incoming = Incoming(
            id=press.id,
            user=str(user.id),
            name=user.first_name,
            group=group,
            text=press.data or "",
            pressed=True,
            language=user.language_code,
            answer=answer,
            moderates=partial(self._administers, user.id, group),
        )
        await self._listener.receive(incoming)
        await answer(Message([]))

    async def _administers(self, user: int, group: str | None) -> bool:
        with suppress(exceptions.AiogramError):
            member = group and await self._bot.get_chat_member(group.partition("/")[0], user)
            return bool(member and member.status in ("creator", "administrator"))
        return False

    # What goes

    async def send(self, to: Address, message: Message) -> str:
        chat, _, topic = to.id.partition("/")
        texts = pages([rendered(line, _inert) for line in message.lines], LONGEST_MESSAGE, _size)
        for number, text in enumerate(texts, 1):
            request = methods.SendMessage(
                chat_id=int(chat),
                message_thread_id=int(topic) if topic else None,
                text=text,
                link_preview_options=_NO_PREVIEW,
                reply_markup=_keyboard(message) if number == len(texts) else None,
            )
            try:
                sent = await self._call(int(chat), request)
            except exceptions.TelegramBadRequest as error:
                raise UndeliverableError(error.message) from None
        return str(sent.message_id)

    async def edit(self, to: Address, sent: str, message: Message) -> bool:
        chat = int(to.id.partition("/")[0])
        texts = pages([rendered(line, _inert) for line in message.lines], LONGEST_MESSAGE, _size)
        request = methods.EditMessageText(
            chat_id=chat,
            message_id=int(sent),
            text=texts[-1],
            link_preview_options=_NO_PREVIEW,
            reply_markup=_keyboard(message),
        )
        try:
            await self._call(chat, request)
        except exceptions.TelegramBadRequest as error:
            return "not modified" in error.message
        return True

    async def check(self, user: str, message: Message) -> None:
        try:
            await self._call(int(user), methods.SendChatAction(chat_id=int(user), action="typing"))
        except exceptions.TelegramBadRequest as error:
            raise UndeliverableError(error.message) from None

    async def _in_turn(self, chat: int, request: methods.TelegramMethod[_T]) -> _T:
        async with self._busy[chat]:
            if chat < 0:
                await self._groups[chat].turn()
            await self._chats[chat].turn()
            await self._overall.turn()
            try:
                return await self._bot(request)
            finally:
                # Counted from its answer, the gap holds however long a request is on its way.
                self._chats[chat].restart()

    async def _call(self, chat: int, request: methods.TelegramMethod[_T]) -> _T:
        waits = pauses()
        while True:
            try:
                return await self._in_turn(chat, request)
            except exceptions.TelegramRetryAfter as error:
                self._chats[chat].hold(error.retry_after)
            except _PASSING:
                await asyncio.sleep(next(waits))
            except (exceptions.TelegramForbiddenError, exceptions.TelegramMigrateToChat) as error:
                raise UndeliverableError(error.message) from None
