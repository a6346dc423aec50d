"""A room before its deal."""

import math
from collections.abc import Container

from msgspec.structs import replace

from duskmoot.engine.base.errors import MalformedCommandError, RefusedError
from duskmoot.engine.model.definitions import Setting
from duskmoot.protocol.bodies import Credentials, NewRoom
from duskmoot.protocol.frames import Lobby
from duskmoot.protocol.settings import Settings, SetupChoice, Uploaded
from duskmoot.rooms.lobby import planning, seating
from duskmoot.rooms.model import player_names, table_options
from duskmoot.rooms.model.config import SECOND
from duskmoot.rooms.model.documents import Plan, Preview, SetAside
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.model.workload import offload
from duskmoot.rooms.play import bot_words, pace, playing
from duskmoot.rulesets import RULESETS

START_VOTES_LAST = 60 * SECOND
MOST_START_VOTES = 4
HUMAN_HOST = "human_host"
"""The option that some rulesets have for what only a person at the table can judge."""
MOST_SET_ASIDE = 3


async def set_up(room: Room, request: NewRoom) -> Credentials:
    if request.resolver:
        request = replace(request, part="overseer", gathering="online", with_bots=False)
    room.meta.gathering, room.meta.resolver = request.gathering, request.resolver
    configure(room, request.settings)
    host = seating.admit(room, request.name, request.part)
    await adopt_plan(room, Plan(await read_choice(room, request.setup)))
    bot_words.choose_language(room, request.language)
    if request.with_bots:
        for _ in range(seating.capacity(room) - (request.part == "player")):
            seating.admit_bot(room, seating.kind_of_bot(request.bot))
    return seating.issue_token(room, host)


def configure(room: Room, settings: Settings) -> None:
    starts_at = settings.starts_at if room.stage == "lobby" else None
    if starts_at is not None and starts_at <= room.now:
        raise MalformedCommandError("deadline-past")
    zoned = replace(settings.pace, zone=pace.read_zone(settings.pace.zone))
    title = player_names.tidy(settings.title)
    room.meta.settings = replace(settings, title=title, starts_at=starts_at, pace=zoned)


def fixed_options(room: Room, known: Container[str] = ()) -> dict[str, Setting]:
    """Round one table, the length of the night would show who can act. A narrator ends it alone."""
    if room.meta.by_hand:
        fixed = table_options.fixed(room) | {"end_night_when_ready": False}
        return fixed | ({HUMAN_HOST: True} if HUMAN_HOST in known else {})
    return {"end_night_early": False} if room.meta.gathering == "phones" else {}


async def read_choice(room: Room, choice: SetupChoice) -> SetupChoice:
    size = len(choice.data or choice.text) if isinstance(choice, Uploaded) else 0
    return await offload(room.code, planning.settled, choice, size=size)


async def adopt_plan(room: Room, plan: Plan) -> None:
    known = RULESETS[await offload(room.code, planning.ruleset_of, plan)].rules().charter.options
    plan = replace(plan, options={**plan.options, **fixed_options(room, known)})
    room.put("outlook", await offload(room.code, planning.preview, plan, *_table(room)))
    room.put("plan", plan)


def set_aside(room: Room) -> tuple[Plan, ...]:
    return (room.get("set-aside", SetAside) or SetAside()).plans


def keep_aside(room: Room, *plans: Plan) -> None:
    room.put("set-aside", SetAside(plans[:MOST_SET_ASIDE]))


def _table(room: Room) -> tuple[int, int | None]:
    return len(room.players), room.meta.settings.capacity


async def settle(room: Room) -> None:
    seating.arrange(room)
    players, capacity = _table(room)
    if (room.preview.players, room.preview.capacity) != (players, capacity):
        try:
            await adopt_plan(room, room.plan)
        except RefusedError as error:
            # A plan that does not suit the new table must not keep anybody from coming or going.
            unfit = replace(room.preview, mix=None, warnings=(), obstacles=(error.text,))
            room.put("outlook", replace(unfit, players=players, capacity=capacity))


def describe(room: Room) -> Lobby:
    meta, preview = room.meta, room.preview
    votes: dict[str, tuple[int, ...]] = {}
    for voter, setup in meta.setup_votes.items():
        votes[setup] = (*votes.get(setup, ()), voter)
    return Lobby(
        preview.mix,
        preview.warnings,
        preview.obstacles,
        barred_until(room),
        votes,
        tuple(meta.start_votes),
        start_votes_needed(room),
        preview.fewest or (preview.setup.min_players if preview.setup else 1),
        preview.seats,
        dict.fromkeys(room.plan.changes, 0) | _entries(preview),
        room.plan.customized,
        bool(set_aside(room)),
        tuple(fixed_options(room)),
    )


def _entries(preview: Preview) -> dict[str, int]:
    if preview.entries is not None or preview.mix is None:
        return preview.entries or {}
    # A preview stored by release 0.1.0 has only its mix.
    return {share.id: share.fewest for share in preview.mix.roles}


def barred_until(room: Room) -> int | None:
    meta, rules = room.meta, room.meta.settings.waiting
    bars = ((meta.opened_at, rules.after_opening), (meta.joined_at, rules.after_join))
    return max((since + seconds * SECOND for since, seconds in bars if seconds), default=None)


def start_votes_needed(room: Room) -> int | None:
    if not room.meta.settings.waiting.start_votes:
        return None
    people = sum(player.bot is None for player in room.players)
    return max(1, min(math.ceil(len(room.players) * 3 / 10), MOST_START_VOTES, people))


def check_ready(room: Room) -> None:
    if room.preview.obstacles:
        raise RefusedError("cannot-start", why=room.preview.obstacles[0])
    if (wait := (barred_until(room) or 0) - room.now) > 0:
        raise RefusedError("start-barred", seconds=math.ceil(wait / SECOND))


async def start(room: Room) -> None:
    check_ready(room)
    seed, votes = room.new_seed(), list(room.meta.setup_votes.values())
    players = len(room.players)
    dealing, preview = await offload(room.code, planning.deal, room.plan, players, seed, votes)
    room.put("outlook", preview)
    playing.begin(room, dealing, seed)


def next_wake(room: Room) -> int | None:
    wake_times = (_starts_at(room), _expires_at(room), room.meta.start_votes_lapse)
    return min((at for at in wake_times if at is not None), default=None)


async def wake(room: Room) -> None:
    meta = room.meta
    if _is_due(room, meta.start_votes_lapse):
        meta.start_votes, meta.start_votes_lapse = [], None
    if _is_due(room, _starts_at(room)):
        meta.settings = replace(meta.settings, starts_at=None)
        try:
            await start(room)
        except RefusedError:
            # The lobby goes on showing why, and the host can start it by hand.
            return
    elif _is_due(room, _expires_at(room)):
        meta.expired = True


def _starts_at(room: Room) -> int | None:
    starts_at = room.meta.settings.starts_at
    return None if starts_at is None else max(starts_at, barred_until(room) or 0)


def _expires_at(room: Room) -> int | None:
    seconds = room.meta.settings.waiting.expires_after
    return room.meta.opened_at + seconds * SECOND if seconds else None


def _is_due(room: Room, instant: int | None) -> bool:
    return instant is not None and instant <= room.now
