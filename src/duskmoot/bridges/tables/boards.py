"""How a room stands, in words and buttons: its lobby, its step, its count and its result.

Given a spectator's snapshot, nothing here can be a secret.
"""

from collections import Counter
from collections.abc import Iterable

from duskmoot.bridges.chat import Button, Message, Platform
from duskmoot.bridges.words import Words, own
from duskmoot.engine.base.text import SeatName, Text, names, quantity, term
from duskmoot.engine.views import PollView, SeatView, View
from duskmoot.protocol.frames import MemberInfo, RoomInfo, Snapshot

LOBBY = "lobby"
"""The stamp of the buttons that work until the deal."""
ABSTAIN, RETRACT = "pass", "retract"


def button(label: str, code: str, stamp: str, command: str) -> Button:
    """A press counts only while its stamp is that of the present."""
    return Button(label, f"{code}|{stamp}|{command}")


def step_stamp(view: View) -> str:
    return f"step{view.step.number if view.step else ''}"


def is_anonymous(room: RoomInfo) -> bool:
    """Whether it is a secret who holds which seat."""
    return room.stage == "playing" and is_to_be_anonymous(room)


def is_to_be_anonymous(room: RoomInfo) -> bool:
    return room.options.get("anonymous") is True


def listed(items: Iterable[str]) -> tuple[Text, ...]:
    return tuple(own("item", item=item) for item in items)


def clock(seconds: float) -> str:
    minutes, seconds = divmod(round(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def title(room: RoomInfo, words: Words) -> str:
    game, setup = words.term("ruleset", room.ruleset), room.setup
    if setup is None:
        return game
    translated = setup.id and words.first(f"setup-{setup.id.partition('/')[2]}")
    return f"{game} · {translated or setup.name}"


def lobby(snapshot: Snapshot, words: Words, platform: Platform) -> Message:
    room, state = snapshot.room, snapshot.lobby
    players = [member for member in room.members if member.seat is not None]
    shown = listed(_member(member, words) for member in players)
    texts = [own("lobby", game=title(room, words), count=len(players), players=shown)]
    if waiting := [member.name for member in room.members if member.part == "waiting"]:
        texts.append(own("waiting-list", players=listed(waiting)))
    if state and state.start_votes and state.start_votes_needed:
        votes, needed = len(state.start_votes), state.start_votes_needed
        texts.append(own("start-votes", count=votes, needed=needed))
    # Where every change is a new line, they would be repeated with each.
    texts += room.table_options if platform.has_buttons else ()
    texts += state.obstacles[:1] if state and state.obstacles else [own("ready")]

    def pressable(key: str, command: str) -> Button:
        return button(words.line(f"button-{key}"), room.code, LOBBY, command)

    link = platform.invitation(room.code)
    join = Button(words.line("button-join"), link=link) if link else pressable("join", "join")
    # It names the size to reach, so that a second tap adds no second bot.
    bot = pressable("bot", f"fill {len(players) + 1}")
    host = [pressable("games", "games"), pressable("options", "options"), bot]
    controls = [join, pressable("leave", "leave"), pressable("start", "start")]
    return Message(words.lines(texts), host, controls)


def _member(member: MemberInfo, words: Words) -> str:
    mark = "bot" if member.bot else "host" if member.rank == "host" else None
    return words.line(f"member-{mark}", name=member.name) if mark else member.name


def open_poll(view: View) -> PollView | None:
    name = view.step.poll if view.step else None
    return next((poll for poll in view.polls if poll.name == name and not poll.group), None)


def time_left(snapshot: Snapshot, words: Words, seconds: float | None) -> str:
    """The phase, its time and what is happening."""
    view, countdown = snapshot.view, snapshot.countdown
    assert view is not None
    parts = [words.say(view.phase.text())]
    if countdown and seconds is not None:
        key = "time-left" if countdown.ends_at else "time-paused"
        parts.append(words.line(key, time=clock(seconds)))
    return " · ".join([*parts, words.say(view.step.title)] if view.step else parts)


def step(view: View, words: Words) -> list[str]:
    texts = list(view.notices)
    if view.step and (shortlist := view.step.shortlist):
        texts.append(own("shortlist", kind=shortlist.kind, seats=names(shortlist.seats)))
    return words.lines(texts)


def count(poll: PollView, words: Words) -> list[str]:
    if poll.secret:
        return words.lines([Text("copy-secret-ballot")])
    wagons: dict[int | None, list[int]] = {}
    for voter, targets in poll.votes.items():
        for target in (targets[:1] if poll.yes_or_no else targets) or [None]:
            wagons.setdefault(target, []).append(voter)
    totals = {t: sum(poll.weights.get(v, 1) for v in voters) for t, voters in wagons.items()}
    texts = [] if wagons else [own("no-votes")]
    for target in sorted(wagons, key=lambda target: (target is None, -totals[target])):
        voters, total = names(tuple(wagons[target])), quantity(totals[target])
        if poll.yes_or_no:
            answer = term("word", "no" if target is None else "yes")
            texts.append(Text("copy-wagon", {"seat": answer, "count": total, "seats": voters}))
        elif target is None:
            texts.append(Text("copy-abstaining", {"count": total, "seats": voters}))
        else:
            wagon = {"seat": SeatName(target), "count": total, "seats": voters}
            texts.append(Text("copy-wagon", dict(wagon)))
    if poll.needed:
        texts.append(Text("copy-needed", {"needed": poll.needed}))
    return words.lines(texts)


def with_ballot(lines: list[str], snapshot: Snapshot, words: Words) -> Message:
    """With buttons for the open poll. They are the same for all, whoever may vote."""
    view, code = snapshot.view, snapshot.room.code
    poll = view and open_poll(view)
    if not (view and view.step and poll) or poll.yes_or_no:
        return Message(lines)
    living = [seat.id for seat in view.seats if seat.alive]
    seats = view.step.shortlist.seats if view.step.shortlist else living
    stamp = step_stamp(view)
    choices = [button(seat_label(s, snapshot.room), code, stamp, f"ballot {s}") for s in seats]
    controls = [
        button(words.line(f"button-{key}"), code, stamp, f"ballot {key}")
        for key in (ABSTAIN, RETRACT)
    ]
    return Message(lines, choices, controls)


def seat_label(seat: int, room: RoomInfo) -> str:
    return f"{seat + 1} {room.members[seat].name}"


def players(snapshot: Snapshot, view: View, words: Words) -> list[str]:
    """Who is in and who is out, with all that the viewer knows of each."""
    texts = []
    for key, alive in (("living", True), ("dead", False)):
        seats = [_described(s, snapshot.room, words) for s in view.seats if s.alive == alive]
        texts += [own(key, count=len(seats), players=listed(seats))] * bool(seats)
    return words.lines(texts)


def cast(view: View, words: Words) -> list[str]:
    counts = Counter(view.cast)
    roles = listed(
        words.term("role", role) + (f" ×{n}" if n > 1 and not view.cast_is_secret else "")
        for role, n in counts.items()
    )
    key = "cast-possible" if view.cast_is_secret else "cast"
    return [words.line(key, roles=roles)] if roles else []


def _described(seat: SeatView, room: RoomInfo, words: Words) -> str:
    identity = seat.identity
    known = [words.term("role", role) for role in (identity.role, *identity.secondary) if role]
    known += [words.term("assignment", identity.assignment)] if identity.assignment else []
    known += [words.term("side", identity.side)] if identity.side and not known else []
    known += [words.say(badge) for badge in seat.badges]
    label = seat_label(seat.id, room)
    return f"{label} ({', '.join(known)})" if known else label
