"""A stand-in for Telegram's Bot API, with the limits and errors that its documentation gives."""

import asyncio
import json
import math
import re
import time
from contextlib import suppress

from aiohttp import web

from tests.support.chats.stand_in import Shown, StandIn

TOKEN = "42:stand-in"
BOT = {"id": 42, "is_bot": True, "first_name": "Duskmoot", "username": "duskmoot_bot"}
# What Telegram makes live in a text that has no parse mode.
ENTITIES = re.compile(r"(?<![\w/])(@\w{3,}|/\w+|https?://\S+)")


class ApiError(Exception):
    def __init__(self, code, description, **parameters):
        self.body = {"ok": False, "error_code": code, "description": description}
        self.body |= {"parameters": parameters} if parameters else {}


def _size(text):
    return len(text.encode("utf-16-le")) // 2


class TelegramStandIn(StandIn):
    token, groups = TOKEN, (-1001, -1002)
    privacy_mode = False
    webhook = False
    busy = 0
    """So many of the next messages are refused with 429, whatever their rate."""

    def routes(self):
        self.started, self.presses, self.menu = set(), {}, []
        self._updates, self._news = [], asyncio.Event()
        return [web.post("/bot{token}/{method}", self._call)]

    def person(self, name, group=None, started=True, **options):
        person = super().person(name, group, **options)
        self.started |= {person.id} if started else set()
        return person

    # What people do

    async def typed(self, person, chat, text, age=0):
        if chat == person.id:
            self.started.add(person.id)
        elif self.privacy_mode and not text.startswith("/"):
            return
        message = self._message(next(self.ids), chat, text) | {"from": self._user(person)}
        self._update(message=message | {"date": message["date"] - age})

    async def pressed(self, person, shown, button):
        if "url" in button:
            await self.typed(person, person.id, f"/start {button['url'].partition('=')[2]}")
            return
        self.presses[id := str(next(self.ids))] = person
        message = self._message(shown.id, shown.chat, shown.text)
        press = {"id": id, "from": self._user(person), "chat_instance": "1", "message": message}
        self._update(callback_query=press | {"data": button["callback_data"]})

    def _update(self, **content):
        self._updates.append({"update_id": next(self.ids), **content})
        self._news.set()

    def _user(self, person):
        names = {"first_name": person.name, "language_code": person.language}
        return {"id": person.id, "is_bot": False, **names}

    def _message(self, id, chat, text):
        place = {"id": chat, "type": "private" if chat > 0 else "supergroup"}
        return {"message_id": id, "date": int(time.time()), "chat": place, "text": text}

    # What the bot asks

    async def _call(self, request):
        name = re.sub(
            "[A-Z]", lambda capital: f"_{capital[0].lower()}", request.match_info["method"]
        )
        try:
            if request.match_info["token"] != TOKEN:
                raise ApiError(401, "Unauthorized")
            if (method := getattr(self, f"on_{name}", None)) is None:
                raise ApiError(404, "Not Found")
            return web.json_response({"ok": True, "result": await method(**await request.post())})
        except ApiError as error:
            return web.json_response(error.body, status=error.body["error_code"])

    def _require(self, holds, description):
        if not holds:
            self.breaches.append(description)
            raise ApiError(400, f"Bad Request: {description}")

    async def on_get_me(self):
        return BOT | {"can_read_all_group_messages": not self.privacy_mode}

    async def on_set_my_commands(self, commands):
        self.menu = json.loads(commands)
        for entry in self.menu:
            self._require(re.fullmatch("[a-z0-9_]{1,32}", entry["command"]), "BOT_COMMAND_INVALID")
            self._require(0 < len(entry["description"]) <= 256, "command description is invalid")
        return True

    async def on_get_updates(self, offset=0, timeout=0, allowed_updates=None):
        if self.webhook:
            raise ApiError(409, "Conflict: can't use getUpdates method while webhook is active")
        self._updates = [update for update in self._updates if update["update_id"] >= int(offset)]
        if not self._updates:
            self._news.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), int(timeout))
        return self._updates[:100]

    async def on_get_chat_member(self, chat_id, user_id):
        person = self.people[int(user_id)]
        status = {"status": "creator", "is_anonymous": False} if person.moderator else {}
        return {"status": "member", "user": self._user(person)} | status

    async def on_send_chat_action(self, chat_id, action):
        self._admit(int(chat_id))
        return True

    async def on_send_message(self, chat_id, text, reply_markup="{}", link_preview_options=None):
        self._admit(chat := int(chat_id))
        self._keep_rate(chat)
        self.show(shown := Shown(next(self.ids), chat, *self._content(text, reply_markup)))
        return self._message(shown.id, chat, text)

    async def on_edit_message_text(self, chat_id, message_id, text, reply_markup="{}", **_):
        self._admit(chat := int(chat_id))
        self._keep_rate(chat)
        shown = next((m for m in self.messages if (m.chat, m.id) == (chat, int(message_id))), None)
        if shown is None:
            raise ApiError(400, "Bad Request: message to edit not found")
        if (content := self._content(text, reply_markup)) == (shown.text, shown.buttons):
            raise ApiError(400, "Bad Request: message is not modified")
        shown.text, shown.buttons = content
        self.show(shown)
        return self._message(shown.id, chat, text)

    async def on_answer_callback_query(self, callback_query_id, text="", show_alert=None):
        self._require(_size(text) <= 200, "MESSAGE_TOO_LONG")
        if (person := self.presses.pop(callback_query_id, None)) is None:
            raise ApiError(400, "Bad Request: query is too old or query ID is invalid")
        if text:
            self.show(Shown(next(self.ids), person.id, text, only_for=person.id))
        return True

    def _admit(self, chat):
        if chat in self.forbidden:
            why = "was blocked by the user" if chat > 0 else "was kicked from the supergroup chat"
            raise ApiError(403, f"Forbidden: bot {why}")
        if chat > 0 and chat not in self.started:
            raise ApiError(403, "Forbidden: bot can't initiate conversation with a user")

    def _keep_rate(self, chat):
        wait = (
            (chat < 0 and self.wait_for(("group", chat), 20, 60))
            or self.wait_for(("chat", chat), 1, 1)
            or self.wait_for("all", 30, 1)
        )
        if wait or self.busy:
            self.busy, seconds = max(0, self.busy - 1), max(1, math.ceil(wait))
            raise ApiError(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)

    def _content(self, text, markup):
        self._require(text.strip(), "message text is empty")
        self._require(_size(text) <= 4096, "message is too long")
        rows = json.loads(markup).get("inline_keyboard", [])
        buttons = [button for row in rows for button in row]
        self._require(
            len(buttons) <= 100 and all(len(row) <= 8 for row in rows), "too many buttons"
        )
        for button in buttons:
            data = button.get("callback_data", "").encode()
            self._require(("url" in button) != (0 < len(data) <= 64), "BUTTON_DATA_INVALID")
        return text, {button.pop("text"): button for button in buttons}
