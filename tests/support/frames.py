"""The secrecy test at the level of the wire, for any ruleset."""

import json
import re
from contextlib import ExitStack

from duskmoot.bots import RandomBot, Viewpoint
from duskmoot.engine.messages.channels import WHISPERS
from duskmoot.engine.messages.commands import Act
from tests.support.hosting import RefusedRequestError
from tests.support.secrecy import is_legal

_PAGES = ("", "/scenario", "/votes", "/posts", "/calendar.ics", "/forum-texts/announcement")
_POST_ID = re.compile(r'"p[0-9a-f]{12}"')
_REQUEST_ID = re.compile(r'"id": "r[0-9]+"')


class _Table:
    def __init__(self, server, ruleset, deal, viewers, options, stack):
        self.host, self.players = server.seat(deal, ruleset, options, part="spectator")
        # Anonymous seats are shuffled.
        self.players.sort(key=lambda player: player.view["seat"])
        self.manager = server.manager
        self.people = [self.host if v == "public" else self.players[v] for v in viewers]
        self.tabs = [
            stack.enter_context(person.connect(changes=changes))
            for person in self.people
            for changes in (False, True)
        ]

    @property
    def game(self):
        return self.manager.live_rooms[self.host.code].room.game

    def send(self, command):
        fields = {"choices": command.choices} if isinstance(command, Act) else {}
        kind = command.__struct_config__.tag
        self.players[command.seat].ask(kind, step=command.step, ability=command.ability, **fields)

    def frames(self):
        """Every frame since the last call, starting with the first snapshot."""
        news = []
        for tab in self.tabs:
            tab.sync()
            news.append(tab.frames)
            tab.frames = []
        return self._plain(news)

    def pages(self, channels):
        """All that the viewers can fetch, and every refusal that they can provoke."""
        seen = []
        for person in self.people:
            seen += [person.get(page) for page in _PAGES]
            seen += [_outcome(person.get, "/private-messages")]
            seen += [_outcome(person.get, "/posts", channel=name) for name in channels]
            seen += [
                _outcome(person.say, f"!{verb} nobody-here") for verb in ("kill", "use", "vote")
            ]
        return self._plain(seen)

    def _plain(self, value):
        """Without the opaque ids."""
        text = json.dumps(value).replace(self.host.code, "CODE")
        text = _REQUEST_ID.sub('"id": "REQUEST"', text)
        return json.loads(_POST_ID.sub('"POST"', text))


def assert_same_frames(server, ruleset, deal, twin, viewers, *, options=None, phases=4):
    """Host two deals side by side, and compare all that reaches the viewers, frame by frame.

    The hands that differ are the secret; `"public"` among the viewers is a host with no seat.
    Everybody talks wherever they may. A bot's move is made in both games when it is legal in both
    and touches no secret seat, and every step runs to its deadline. Returns the frames compared.
    Each viewer has two sockets, of which one asks for changes.
    """
    options = {"end_night_early": False, **(options or {})}
    secret = {seat for seat, hand in enumerate(deal.hands) if hand != twin.hands[seat]}
    assert secret, "the deals do not differ"
    compared = []
    with ExitStack() as stack:
        tables = [_Table(server, ruleset, d, viewers, options, stack) for d in (deal, twin)]
        one, other = tables
        groups = [*one.game.rules.charter.groups, WHISPERS]

        def compare():
            frames = one.frames()
            assert frames == (others := other.frames())
            # As text, the order of keys counts too.
            assert json.dumps(frames) == json.dumps(others)
            compared.extend(frame for tab in frames for frame in tab)

        tick = None
        while one.game.state.tick <= phases and not (one.game.result or other.game.result):
            compare()
            if tick != (tick := one.game.state.tick):
                _talk(tables, viewers)
                assert one.pages(groups) == other.pages(groups)
            step = one.game.step
            _move(tables, secret)
            if one.game.step == step:
                compare()
                server.advance((one.host.get()["countdown"]["ends_at"] - server.now) / 1000)
    return compared


def _talk(tables, viewers):
    for table in tables:
        heard = {c.name for v in viewers if v != "public" for c in table.game.channels(v)}
        for seat, player in enumerate(table.players):
            if table.game.rules.charter.options["wills"] and seat in table.game.living:
                player.ask("write-will", text=f"seat {seat} bequeaths")
            for channel in table.game.channels(seat):
                if channel.name == WHISPERS:
                    _whisper(table, seat, viewers, unheard=table is tables[0])
                    continue
                # A secret team talks in one game only, which must not show either.
                wanted = seat in viewers if channel.name in heard else table is tables[0]
                if channel.can_write and wanted and (channel.name != "public" or seat in viewers):
                    player.say(f"seat {seat} speaks", channel.name)


def _whisper(table, seat, viewers, unheard):
    """With `unheard`, also to those whom no viewer is, if the table is not told of whispers."""
    to = (seat + 1) % len(table.players)
    silent = table.game.rules.charter.options[WHISPERS] == "silent"
    if {seat, to} & {*viewers} or (unheard and silent):
        _outcome(table.players[seat].ask, "whisper", seat=to, text=f"seat {seat} whispers")


def _move(tables, secret):
    bot, step = RandomBot("coin"), tables[0].game.step
    for seat in range(len(tables[0].players)):
        command = bot.move(Viewpoint(tables[0].game, seat)) if tables[0].game.step == step else None
        if command is None or secret & {*getattr(command, "choices", ())}:
            continue
        public = command.ability in ("vote", "yield")
        if (public or seat not in secret) and is_legal(tables[1].game, command):
            for table in tables:
                table.send(command)


def _outcome(action, *args, **fields):
    try:
        return action(*args, **fields)
    except RefusedRequestError as error:
        return error.status, error.body
