"""Requests in the lobby, and the one that opens the next."""

from msgspec.structs import replace

from duskmoot.agents.models.wording import languages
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
    SetBots,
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
from duskmoot.rooms.model.documents import ModelSeat, Personal, Plan
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.model.workload import offload
from duskmoot.rooms.play import bot_words
from duskmoot.rooms.requests.dispatch import RequestContext, dispatch, handles
from duskmoot.store.rows import ConflictError
from duskmoot.wording import DEFAULT_LANGUAGE


@handles(ChooseSetup, "host", "lobby")
async def choose_setup(context: RequestContext, request: ChooseSetup) -> None:
    plan = Plan(await lobby.read_choice(context.room, request.setup))
    if request.keep_options:
        plan = await _with_options_of(context.room, plan)
    await _replace_plan(context.room, plan)


@handles(RestoreSetup, "host", "lobby")
async def restore_setup(context: RequestContext, request: RestoreSetup) -> None:
    room, earlier = context.room, lobby.set_aside(context.room)
    if not earlier:
        raise RefusedError("nothing-set-aside")
    plan = await _with_options_of(room, earlier[0])
    # The present plan goes last, so that asking again reaches each in turn.
    lobby.keep_aside(room, *earlier[1:], *_lost_to(room, plan))
    await lobby.adopt_plan(room, plan)
    room.meta.setup_votes = {}


async def _with_options_of(room: Room, plan: Plan) -> Plan:
    if await offload(room.code, planning.ruleset_of, plan) != room.preview.ruleset:
        return plan
    return replace(plan, options={**plan.options, **room.plan.options})


async def _replace_plan(room: Room, plan: Plan) -> None:
    if lost := _lost_to(room, plan):
        lobby.keep_aside(room, *lost, *lobby.set_aside(room))
    await lobby.adopt_plan(room, plan)
    room.meta.setup_votes = {}


def _lost_to(room: Room, plan: Plan) -> tuple[Plan, ...]:
    """The present plan, if the host would lose something by taking the other."""
    old = room.plan
    was_drawn, is_drawn = isinstance(old.choice, Surprise), isinstance(plan.choice, Surprise)
    dropped = (
        old.options.items() - plan.options.items() - lobby.fixed_options(room, old.options).items()
    )
    uploaded = isinstance(old.choice, Uploaded) and old.choice != plan.choice
    leaves_choice_to_lot = is_drawn and not was_drawn
    return (old,) if old.customized or uploaded or dropped or leaves_choice_to_lot else ()


@handles(Customize, "host", "lobby")
async def customize(context: RequestContext, request: Customize) -> None:
    await _replace_plan(
        context.room, replace(_chosen(context.room), roles=request.roles, changes={})
    )


@handles(SetRole, "host", "lobby")
async def set_role(context: RequestContext, request: SetRole) -> None:
    room, mix = context.room, context.room.preview.mix
    wish = request.role, request.count, mix.players if mix else len(room.players)
    await lobby.adopt_plan(
        room, await offload(room.code, planning.with_count, _chosen(room), *wish)
    )


def _chosen(room: Room) -> Plan:
    if isinstance(room.plan.choice, Surprise):
        raise RefusedError("setup-not-chosen")
    return room.plan


@handles(SetOptions, "host", "lobby")
async def set_options(context: RequestContext, request: SetOptions) -> None:
    plan, known = context.room.plan, context.room.preview.options
    changes = {lookup(name, known) or name: value for name, value in request.options.items()}
    options = {name: v for name, v in {**plan.options, **changes}.items() if v is not None}
    await lobby.adopt_plan(context.room, replace(plan, options=options))


@handles(AddBots, "host", "lobby")
def add_bots(context: RequestContext, request: AddBots) -> None:
    kind = seating.kind_of_bot(request.bot)
    seats = seating.capacity(context.room)
    if len(context.room.players) + request.count > seats:
        raise RefusedError("table-full", seats=seats)
    model = None if request.model is None else _model_seat(context, request.model, request.language)
    bot_words.choose_language(context.room, request.language)
    for _ in range(request.count):
        seating.admit_bot(context.room, kind).model = model


@handles(SetBots, "host", "lobby")
def set_bots(context: RequestContext, request: SetBots) -> None:
    kind = seating.kind_of_bot(request.bot)
    for member in context.room.players:
        if member.bot is not None:
            member.bot = kind


def _model_seat(context: RequestContext, name: str, language: str | None) -> ModelSeat:
    offer = context.manager.config.models
    if name not in offer.models:
        raise MalformedCommandError("no-such-bot")
    spoken = lookup(language or "", languages()) or DEFAULT_LANGUAGE
    return ModelSeat(name, offer.services()[name], spoken, offer.rounds, offer.turn_seconds(name))


@handles(Arrange, "host", "lobby")
def arrange(context: RequestContext, request: Arrange) -> None:
    room = context.room
    if sorted(request.members) != sorted(player.id for player in room.players):
        raise MalformedCommandError("not-the-players")
    others = [member for member in room.members if member.seat is None]
    room.meta.members = [*map(room.member, request.members), *others]


@handles(Start, "host", "lobby")
async def start(context: RequestContext, request: Start) -> None:
    await lobby.start(context.room)


@handles(VoteSetup, "player", "lobby")
def vote_setup(context: RequestContext, request: VoteSetup) -> None:
    choice, votes = context.room.plan.choice, context.room.meta.setup_votes
    if not (isinstance(choice, Surprise) and choice.voting):
        raise RefusedError("no-setup-vote")
    votes.pop(context.member.id, None)
    if request.setup is not None:
        name = request.setup.rpartition("/")[2]
        votes[context.member.id] = planning.built_in(f"{choice.ruleset}/{name}").id or name


@handles(VoteStart, "player", "lobby")
async def vote_start(context: RequestContext, request: VoteStart) -> None:
    room, meta = context.room, context.room.meta
    needed = lobby.start_votes_needed(room)
    if needed is None:
        raise RefusedError("no-start-vote")
    lobby.check_ready(room)
    if not meta.start_votes:
        meta.start_votes_lapse = room.now + lobby.START_VOTES_LAST
    if context.member.id not in meta.start_votes:
        meta.start_votes.append(context.member.id)
    if len(meta.start_votes) >= needed:
        await lobby.start(room)


@handles(PlayAgain, "host", "over")
async def play_again(context: RequestContext, request: PlayAgain) -> None:
    past = context.room

    async def set_up(room: Room) -> str:
        staying = [*past.players, *(member for member in past.members if member.seat is None)]
        meta = room.meta
        # A narrator's players are names alone, so their seats are always vacant.
        by_hand = past.meta.by_hand
        staying = [m for m in staying if not m.vacant or (by_hand and m.seat is not None)]
        meta.members = [replace(m, invitation=None) for m in staying]
        meta.last_id, meta.webhook = past.meta.last_id, past.meta.webhook
        meta.settings = replace(past.meta.settings, starts_at=None)
        meta.gathering, meta.prequel = past.meta.gathering, past.code
        meta.resolver = past.meta.resolver
        for member in room.members:
            member.seat = None
            if subscriptions := past.personal(member).subscriptions:
                room.keep_personal(member, Personal(subscriptions=subscriptions))
        await lobby.adopt_plan(room, past.plan)
        return room.code

    # The sequel is stored first, so an attempt that is made again must find it, not open another.
    codes = tokens.codes_from(f"{past.code} {past.game.state.seed}")
    while past.meta.sequel is None:
        code = next(codes)
        try:
            past.meta.sequel = await context.manager.create_at(code, set_up)
        except ConflictError:
            saved = await context.manager.store.load(code)
            if saved and Room(code, saved).meta.prequel == past.code:
                past.meta.sequel = code


async def obey(context: RequestContext, words: list[str]) -> None:
    """The typed commands of a lobby."""
    usage = Text("typed-lobby-usage")
    match words:
        case ["start"]:
            by_vote = (
                lobby.start_votes_needed(context.room) is not None and not context.member.hosts
            )
            await dispatch(context, VoteStart() if by_vote else Start())
        case ["vote" | "game", *setup] if setup:
            await dispatch(context, VoteSetup(" ".join(setup)))
        case ["retract"]:
            await dispatch(context, VoteSetup(None))
        case [verb] if verb in typed_commands.HELP:
            context.remarks.append(usage)
        case _:
            raise IllegalCommandError("unknown-command", command=words[0], usage=usage)
