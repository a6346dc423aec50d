"""Requests in the lobby, and the one that opens the next."""

from msgspec.structs import replace

from duskmoot.bots import BOTS
from duskmoot.engine.base.errors import IllegalCommandError, MalformedCommandError, RefusedError
from duskmoot.engine.base.spelling import lookup
from duskmoot.engine.base.text import Text
from duskmoot.protocol.requests import (
    AddBots,
    Arrange,
    ChooseSetup,
    Customize,
    PlayAgain,
    RestoreSetup,
    SetOptions,
    SetRole,
    Start,
    VoteSetup,
    VoteStart,
)
from duskmoot.protocol.settings import Surprise, Uploaded
from duskmoot.rooms.chat import typed_commands
from duskmoot.rooms.lobby import lobby, planning, seating
from duskmoot.rooms.model import tokens
from duskmoot.rooms.model.documents import Personal, Plan
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.model.workload import offload
from duskmoot.rooms.play.bot_turns import DEFAULT_BOT
from duskmoot.rooms.requests.call import Call, dispatch, handles
from duskmoot.store.rows import ConflictError


@handles(ChooseSetup, "host", "lobby")
async def choose_setup(call: Call, request: ChooseSetup) -> None:
    plan = Plan(await lobby.read_choice(call.room, request.setup))
    if request.keep_options:
        plan = await _with_options_of(call.room, plan)
    await _replace_plan(call.room, plan)


@handles(RestoreSetup, "host", "lobby")
async def restore_setup(call: Call, request: RestoreSetup) -> None:
    room, earlier = call.room, lobby.set_aside(call.room)
    if not earlier:
        raise RefusedError("nothing-set-aside")
    plan = await _with_options_of(room, earlier[0])
    # The present plan goes last, so that asking again reaches each in turn.
    lobby.keep_aside(room, *earlier[1:], *_lost_to(room, plan))
    await lobby.adopt_plan(room, plan)
    room.roster.setup_votes = {}


async def _with_options_of(room: Room, plan: Plan) -> Plan:
    if await offload(room.code, planning.ruleset_of, plan) != room.outlook.ruleset:
        return plan
    return replace(plan, options={**plan.options, **room.plan.options})


async def _replace_plan(room: Room, plan: Plan) -> None:
    if lost := _lost_to(room, plan):
        lobby.keep_aside(room, *lost, *lobby.set_aside(room))
    await lobby.adopt_plan(room, plan)
    room.roster.setup_votes = {}


def _lost_to(room: Room, plan: Plan) -> tuple[Plan, ...]:
    """The present plan, if the host would lose something by taking the other."""
    old = room.plan
    was_drawn, is_drawn = isinstance(old.choice, Surprise), isinstance(plan.choice, Surprise)
    dropped = old.options.items() - plan.options.items() - lobby.fixed_options(room).items()
    uploaded = isinstance(old.choice, Uploaded) and old.choice != plan.choice
    leaves_choice_to_lot = is_drawn and not was_drawn
    return (old,) if old.customized or uploaded or dropped or leaves_choice_to_lot else ()


@handles(Customize, "host", "lobby")
async def customize(call: Call, request: Customize) -> None:
    await _replace_plan(call.room, replace(_chosen(call.room), roles=request.roles, changes={}))


@handles(SetRole, "host", "lobby")
async def set_role(call: Call, request: SetRole) -> None:
    room, mix = call.room, call.room.outlook.mix
    wish = request.role, request.count, mix.players if mix else len(room.players)
    await lobby.adopt_plan(
        room, await offload(room.code, planning.with_count, _chosen(room), *wish)
    )


def _chosen(room: Room) -> Plan:
    if isinstance(room.plan.choice, Surprise):
        raise RefusedError("setup-not-chosen")
    return room.plan


@handles(SetOptions, "host", "lobby")
async def set_options(call: Call, request: SetOptions) -> None:
    plan, known = call.room.plan, call.room.outlook.options
    changes = {lookup(name, known) or name: value for name, value in request.options.items()}
    options = {name: v for name, v in {**plan.options, **changes}.items() if v is not None}
    await lobby.adopt_plan(call.room, replace(plan, options=options))


@handles(AddBots, "host", "lobby")
def add_bots(call: Call, request: AddBots) -> None:
    kind = request.bot or DEFAULT_BOT
    if kind not in BOTS:
        raise MalformedCommandError("no-such-bot")
    seats = seating.capacity(call.room)
    if len(call.room.players) + request.count > seats:
        raise RefusedError("table-full", seats=seats)
    for _ in range(request.count):
        seating.admit_bot(call.room, kind)


@handles(Arrange, "host", "lobby")
def arrange(call: Call, request: Arrange) -> None:
    room = call.room
    if sorted(request.members) != sorted(player.id for player in room.players):
        raise MalformedCommandError("not-the-players")
    others = [member for member in room.members if member.seat is None]
    room.roster.members = [*map(room.member, request.members), *others]


@handles(Start, "host", "lobby")
async def start(call: Call, request: Start) -> None:
    await lobby.start(call.room)


@handles(VoteSetup, "player", "lobby")
def vote_setup(call: Call, request: VoteSetup) -> None:
    choice, votes = call.room.plan.choice, call.room.roster.setup_votes
    if not (isinstance(choice, Surprise) and choice.voting):
        raise RefusedError("no-setup-vote")
    votes.pop(call.member.id, None)
    if request.setup is not None:
        name = request.setup.rpartition("/")[2]
        votes[call.member.id] = planning.built_in(f"{choice.ruleset}/{name}").id or name


@handles(VoteStart, "player", "lobby")
async def vote_start(call: Call, request: VoteStart) -> None:
    room, roster = call.room, call.room.roster
    needed = lobby.start_votes_needed(room)
    if needed is None:
        raise RefusedError("no-start-vote")
    lobby.check_ready(room)
    if not roster.start_votes:
        roster.start_votes_lapse = room.now + lobby.START_VOTES_LAST
    if call.member.id not in roster.start_votes:
        roster.start_votes.append(call.member.id)
    if len(roster.start_votes) >= needed:
        await lobby.start(room)


@handles(PlayAgain, "host", "over")
async def play_again(call: Call, request: PlayAgain) -> None:
    past = call.room

    async def furnish(room: Room) -> str:
        staying = [*past.players, *(member for member in past.members if member.seat is None)]
        roster = room.roster
        # A narrator's players are names alone, so their seats are always vacant.
        narrated = past.roster.gathering == "narrated"
        staying = [m for m in staying if not m.vacant or (narrated and m.seat is not None)]
        roster.members = [replace(m, invitation=None) for m in staying]
        roster.last_id, roster.webhook = past.roster.last_id, past.roster.webhook
        roster.settings = replace(past.roster.settings, starts_at=None)
        roster.gathering, roster.prequel = past.roster.gathering, past.code
        for member in room.members:
            member.seat = None
            if subscriptions := past.personal(member).subscriptions:
                room.keep_personal(member, Personal(subscriptions=subscriptions))
        await lobby.adopt_plan(room, past.plan)
        return room.code

    # The sequel is stored first, so an attempt that is made again must find it, not open another.
    codes = tokens.codes_from(f"{past.code} {past.game.state.seed}")
    while past.roster.sequel is None:
        code = next(codes)
        try:
            past.roster.sequel = await call.hub.create_at(code, furnish)
        except ConflictError:
            saved = await call.hub.store.load(code)
            if saved and Room(code, saved).roster.prequel == past.code:
                past.roster.sequel = code


async def obey(call: Call, words: list[str]) -> None:
    """The typed commands of a lobby."""
    usage = Text("typed-lobby-usage")
    match words:
        case ["start"]:
            by_vote = lobby.start_votes_needed(call.room) is not None and not call.member.hosts
            await dispatch(call, VoteStart() if by_vote else Start())
        case ["vote" | "game", *setup] if setup:
            await dispatch(call, VoteSetup(" ".join(setup)))
        case ["retract"]:
            await dispatch(call, VoteSetup(None))
        case [verb] if verb in typed_commands.HELP:
            call.remarks.append(usage)
        case _:
            raise IllegalCommandError("unknown-command", command=words[0], usage=usage)
