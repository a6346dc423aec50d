"""Asking how things stand."""

from duskmoot.bridges.commands.call import Call, ComplaintError, command
from duskmoot.bridges.tables import boards, cards
from duskmoot.bridges.tables.seat_feed import about_roles
from duskmoot.bridges.text import verbatim
from duskmoot.bridges.words import own
from duskmoot.definitions.reference import RoleCard
from duskmoot.engine.base.errors import RefusedError
from duskmoot.engine.base.spelling import fold
from duskmoot.engine.base.text import Text, term
from duskmoot.protocol.bodies import Scenario


@command("help", "commands")
async def explain(call: Call) -> None:
    words = await call.bare_words()
    topics = ["lobby", "play", "host"] if call.found_table else ["lobby"]
    lines = [words.line(f"help-{topic}") for topic in topics]
    # From what is at hand, since help must come while the server is away too.
    seat = None if call.incoming.public else call.found_seat
    if seat and (snapshot := seat.latest) and snapshot.view:
        known = await call.context.words(seat.table.group, snapshot.room)
        lines += cards.all_typed(seat.room.prompts, snapshot, known)
    call.reply(*lines)


@command("players", "stats", "p", "list", "status")
async def players(call: Call) -> None:
    snapshot, words = await call.table.public(), await call.words()
    if (view := snapshot.view) is None:
        call.reply(message=boards.lobby(snapshot, words, call.context.platform))
        return
    tally = words.lines(view.notices)
    call.reply(*boards.players(snapshot, view, words), *tally, *boards.cast(view, words))


@command("votes", "count", "vc")
async def votes(call: Call) -> None:
    snapshot, words = await call.table.public(), await call.words()
    if snapshot.view and (poll := boards.open_poll(snapshot.view)):
        lines = boards.count(poll, words)
        call.reply(message=boards.with_ballot(lines, snapshot, words))
        return
    for final in snapshot.final_counts:
        if final.phase and final.polls:
            heading = words.say(Text("copy-final-count", {"phase": final.phase.text()}))
            call.reply(heading, *boards.count(final.polls[0], words))
            return
    call.reply(words.say(Text("copy-no-vote")))


@command("time")
async def time(call: Call) -> None:
    snapshot, words = await call.table.public(), await call.words()
    if snapshot.view is None:
        raise RefusedError("not-started")
    call.reply(boards.time_left(snapshot, words, call.table.feed.seconds_left(snapshot)))


@command("myrole")
async def me(call: Call) -> None:
    """One's role, all that one knows of the others, and what one may do."""
    snapshot, words = await call.own(), await call.words()
    view = snapshot.view
    if view is None or view.seat is None:
        call.tell(words.say(Text("refused-not-started")))
        return
    identity = next(seat.identity for seat in view.seats if seat.id == view.seat)
    roles = [role for role in (identity.role, *identity.secondary) if role]
    known = tuple(term("role", role) for role in roles)
    if identity.side:
        known = (own("role", role=known, side=term("side", identity.side)),)
    you = own("you", seat=boards.seat_label(view.seat, snapshot.room), roles=known)
    lines = words.lines([you, *about_roles(roles, words), *view.notices])
    asked = cards.all_typed(call.seat.room.prompts, snapshot, words)
    call.tell(*lines, *boards.players(snapshot, view, words), *asked)


@command("roles", "role", "wiki")
async def roles(call: Call) -> None:
    """Those that may be in play, or what one of them does."""
    if call.verb == "role" and not call.rest:
        await me(call)
        return
    words = await call.words()
    if call.rest:
        card = await role_called(call)
        named = own("role", role=card.name, side=term("side", card.side))
        call.reply(*words.lines([named, *(about_roles([card.id], words) or card.traits)]))
        return
    scenario = await call.table.feed.room.get("scenario", Scenario)
    dealt = {share.id for share in scenario.mix.roles} if scenario.mix else None
    names = tuple(card.name for card in scenario.roles if not dealt or card.id in dealt)
    call.reply(words.line("cast-possible", roles=names))


async def role_called(call: Call) -> RoleCard:
    words, scenario = await call.words(), await call.table.feed.room.get("scenario", Scenario)
    for card in scenario.roles:
        if fold(call.rest) in (fold(card.id), fold(words.say(card.name))):
            return card
    raise ComplaintError("no-such-role")


@command("link", "web")
async def link(call: Call) -> None:
    table, words = call.table, await call.words()
    if (seat := call.found_seat) is None:
        call.complain(table.feed.link)
        return
    personal = f"{call.context.origin}/g/{table.code}#token={seat.record.token}"
    call.tell(words.line("personal-link"), verbatim(personal))
