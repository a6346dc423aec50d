"""A stand-in for Discord's API and gateway, with the limits and errors of its documentation."""

import json
import re
import time
from contextlib import suppress
from datetime import UTC, datetime

from aiohttp import web

from tests.support.chats.stand_in import Shown, StandIn

TOKEN = "stand-in"
BOT = {"id": "42", "username": "Duskmoot", "discriminator": "0", "avatar": None, "bot": True}
GUILD = "7"
_EPOCH = 1_420_070_400_000
_MESSAGE_CONTENT, _EPHEMERAL = 1 << 15, 1 << 6
_VIEW, _SEND, _MANAGE = 1 << 10, 1 << 11, 1 << 13
_ANSWER_SECONDS = 3


def _json(body, status=200, **headers):
    # The library wants exactly this type, and takes a 429 without `Via` for a ban.
    headers |= {"Content-Type": "application/json", "Via": "1.1 google"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


class ApiError(Exception):
    def __init__(self, status, code, message, **more):
        self.status, self.body = status, {"code": code, "message": message, **more}


class DiscordStandIn(StandIn):
    """What begins with `/` is a slash command, which only its sender sees."""

    token, groups = TOKEN, (11, 12)
    message_content = True
    """Whether the privileged intent has been turned on."""
    busy = 0
    """So many of the next messages are refused with 429, whatever their rate."""

    def routes(self):
        self.menu, self._interactions, self._buckets = {}, {}, {}
        self._socket, self._events, self._intents = None, [], 0
        calls = [
            ("GET", "/users/@me", self._me),
            ("GET", "/oauth2/applications/@me", self._application),
            ("PUT", "/applications/42/commands", self._register),
            ("POST", "/users/@me/channels", self._open_private),
            ("POST", "/channels/{chat}/messages", self._write),
            ("PATCH", "/channels/{chat}/messages/{id}", self._write),
            ("POST", "/interactions/{id}/{token}/callback", self._acknowledge),
            ("POST", "/webhooks/42/{token}", self._follow_up),
        ]
        routes = [web.route(verb, f"/api/v10{path}", self._api(call)) for verb, path, call in calls]
        return [web.get("/", self._gateway), *routes]

    # The gateway

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41_250}})
        async for frame in socket:
            match frame.json():
                case {"op": 1}:
                    await socket.send_json({"op": 11})
                case {"d": {"token": token}} if token != TOKEN:
                    await socket.close(code=4004)
                case {"op": 2, "d": {"intents": intents}}:
                    await self._identify(socket, intents)
                case {"op": 6, "d": {"seq": seen}}:
                    for event in self._events[seen:]:
                        await socket.send_json(event)
                    self._socket = socket
                    await self._dispatch("RESUMED", {})
        return socket

    async def _identify(self, socket, intents):
        if intents & _MESSAGE_CONTENT and not self.message_content:
            await socket.close(code=4014)
            return
        self._socket, self._events, self._intents = socket, [], intents
        session = {"session_id": "1", "resume_gateway_url": self.url.replace("http", "ws")}
        await self._dispatch("READY", {"user": BOT, "guilds": [self._guild()], **session})

    async def _dispatch(self, name, data):
        self._events.append(event := {"op": 0, "t": name, "s": len(self._events) + 1, "d": data})
        with suppress(ConnectionError, AttributeError):
            await self._socket.send_json(event)

    def _guild(self):
        everybody = {"id": GUILD, "name": "@everyone", "permissions": str(_VIEW | _SEND)}
        channels = [self._channel(chat) for chat in self.groups]
        return {"id": GUILD, "name": "Friends", "roles": [everybody], "channels": channels}

    def _channel(self, chat):
        if chat in self.groups:
            return {"id": str(chat), "type": 0, "name": "games", "position": 0, "guild_id": GUILD}
        return {"id": str(chat), "type": 1, "recipients": [self._user(self.people[chat])]}

    def _user(self, person):
        return {"id": str(person.id), "username": person.name, "discriminator": "0", "avatar": None}

    def _snowflake(self):
        return (int(time.time() * 1000) - _EPOCH << 22) + next(self.ids)

    def _message(self, id, chat, text, author=BOT):
        lists = dict.fromkeys(("mentions", "mention_roles", "attachments", "embeds"), ())
        flags = dict.fromkeys(("tts", "mention_everyone", "pinned"), False)
        times = {"timestamp": datetime.now(UTC).isoformat(), "edited_timestamp": None}
        message = {"id": str(id), "channel_id": str(chat), "author": author, "content": text}
        return message | lists | flags | times | {"type": 0}

    # What people do

    async def typed(self, person, chat, text):
        name, _, words = text[1:].partition(" ")
        if text.startswith("/"):
            name, words = (name, words) if name in self.menu else ("do", text[1:])
            options = [{"name": "words", "type": 3, "value": words}] if words else []
            await self._interact(person, chat, 2, {"id": "1", "name": name, "options": options})
            return
        hidden = chat in self.groups and not self._intents & _MESSAGE_CONTENT
        message = self._message(self._snowflake(), chat, "" if hidden else text, self._user(person))
        member = {"guild_id": GUILD, "member": {"roles": [], "flags": 0}}
        await self._dispatch("MESSAGE_CREATE", message | (member if chat in self.groups else {}))

    async def pressed(self, person, shown, button):
        await self._interact(person, shown.chat, 3, button)

    async def _interact(self, person, chat, kind, data):
        id = str(self._snowflake())
        self._interactions[id] = {"person": person, "chat": chat, "at": time.monotonic()}
        event = {"id": id, "token": id, "application_id": "42", "type": kind, "version": 1}
        event |= {"data": data, "channel": self._channel(chat), "attachment_size_limit": 1}
        if chat in self.groups:
            rights = {"roles": [], "flags": 0, "permissions": str(_MANAGE * person.moderator)}
            event |= {"guild_id": GUILD, "member": {"user": self._user(person), **rights}}
            granted = _VIEW | _SEND * (chat not in self.forbidden)
            event |= {"guild_locale": person.language, "app_permissions": str(granted)}
        await self._dispatch("INTERACTION_CREATE", event | {"user": self._user(person)})

    # What the bot asks

    def _api(self, call):
        async def handle(request):
            body = await request.json() if request.can_read_body else {}
            headers = {}
            try:
                if "token" not in request.match_info:
                    if request.headers.get("Authorization") != f"Bot {TOKEN}":
                        raise ApiError(401, 0, "401: Unauthorized")
                    self._keep_rate(request, headers)
                return _json(call(body, **request.match_info), **headers)
            except ApiError as error:
                return _json(error.body, error.status, **headers)

        return handle

    def _keep_rate(self, request, headers):
        """Fifty a second in all, and five in five seconds for each route in a channel."""
        wait, now = self.wait_for("all", 50, 1), time.monotonic()
        if chat := request.match_info.get("chat"):
            ends, left = self._buckets.get((request.method, chat), (0, 0))
            ends, left = (ends, left) if ends > now else (now + 5 / self.speed, 5)
            self._buckets[request.method, chat] = ends, max(0, left - 1)
            limits = {"Bucket": request.method, "Limit": 5, "Remaining": max(0, left - 1)}
            limits |= {"Reset-After": ends - now, "Reset": time.time() + ends - now}
            headers |= {f"X-RateLimit-{name}": str(value) for name, value in limits.items()}
            if not left:
                self.breaches.append(f"more than 5 in 5 s: {chat}")
            wait = wait or (0 if left else ends - now) or 0.05 * bool(self.busy)
            self.busy = max(0, self.busy - 1)
        if wait:
            raise ApiError(429, 0, "You are being rate limited.", retry_after=wait)

    def _require(self, holds, what):
        if not holds:
            self.breaches.append(what)
            raise ApiError(400, 50035, f"Invalid Form Body: {what}")

    def _me(self, body):
        return BOT

    def _application(self, body):
        details = {"description": "", "icon": None, "owner": BOT, "verify_key": ""}
        return (
            {"id": "42", "name": "Duskmoot", "bot_public": True}
            | details
            | {"bot_require_code_grant": False}
        )

    def _register(self, body):
        for entry in (*body, *(option for command in body for option in command["options"])):
            self._require(re.fullmatch(r"[-_a-z0-9]{1,32}", entry["name"]), "a command's name")
            self._require(0 < len(entry["description"]) <= 100, "a command's description")
        self.menu = {command["name"]: command for command in body}
        return body

    def _open_private(self, body):
        return self._channel(int(body["recipient_id"]))

    def _write(self, body, chat, id=None):
        if (chat := int(chat)) in self.forbidden:
            if chat in self.groups:
                raise ApiError(403, 50013, "Missing Permissions")
            raise ApiError(403, 50007, "Cannot send messages to this user")
        shown = next((m for m in self.messages if (m.chat, str(m.id)) == (chat, id)), None)
        if id and not shown:
            raise ApiError(404, 10008, "Unknown Message")
        shown = shown or Shown(self._snowflake(), chat, "")
        shown.text, shown.buttons = self._content(body)
        self.show(shown)
        return self._message(shown.id, chat, shown.text)

    def _acknowledge(self, body, id, token):
        interaction = self._interactions[token]
        if "deferred" in interaction:
            raise ApiError(400, 40060, "Interaction has already been acknowledged.")
        if time.monotonic() - interaction["at"] > _ANSWER_SECONDS:
            self.breaches.append("an interaction was not answered in 3 s")
            raise ApiError(404, 10062, "Unknown interaction")
        interaction["deferred"] = body
        if body["type"] == 5 and not body.get("data", {}).get("flags", 0) & _EPHEMERAL:
            self.show(Shown(self._snowflake(), interaction["chat"], "Somebody used a command"))
        return {"interaction": {"id": id, "type": 2}}

    def _follow_up(self, body, token):
        interaction = self._interactions[token]
        if "deferred" not in interaction:
            raise ApiError(404, 10015, "Unknown Webhook")
        reader = interaction["person"].id if body.get("flags", 0) & _EPHEMERAL else None
        shown = Shown(self._snowflake(), interaction["chat"], *self._content(body), reader)
        self.show(shown)
        return self._message(shown.id, shown.chat, shown.text)

    def _content(self, body):
        text, rows, buttons = body.get("content") or "", body.get("components", []), {}
        self._require(len(text.strip()) > 0 and len(text) <= 2000, "the content's length")
        self._require(body.get("allowed_mentions", {}).get("parse") == [], "mentions are allowed")
        self._require(len(rows) <= 5, "too many rows")
        ids = [part["custom_id"] for row in rows for part in row["components"]]
        self._require(len(set(ids)) == len(ids), "a custom_id is repeated")
        for row in rows:
            self._require(0 < len(row["components"]) <= 5, "the length of a row")
            for part in row["components"]:
                data = {"custom_id": part["custom_id"], "component_type": part["type"]}
                self._require(len(part["custom_id"]) <= 100, "a custom_id is too long")
                if part["type"] == 2:
                    self._require(0 < len(part["label"]) <= 80, "a button's label")
                    buttons[part["label"]] = data
                    continue
                self._require(len(row["components"]) == 1, "a select shares its row")
                self._require(0 < len(part["options"]) <= 25, "the length of a select")
                for option in part["options"]:
                    self._require(max(len(option["label"]), len(option["value"])) <= 100, "option")
                    buttons[option["label"]] = data | {"values": [option["value"]]}
        return text, buttons
