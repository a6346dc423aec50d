"""A room in each stage with every kind of person in it, and an example of every request."""

from typing import NamedTuple

from tests.support.hosting import Person
from tests.support.tables import CAST, NIGHT_START

HOST, MAFIA, COHOST, PLAYER, DEAD = 0, 1, 2, 3, 4
"""Seats. A member's id is their seat plus one."""


def gather(server, stage):
    """Everybody who might ask something of one room, by what they are to it."""
    if stage == "lobby":
        host = server.open_room("mafia/quick")
        players = [host, *(host.invite(f"P{seat + 1}") for seat in range(1, 7))]
    else:
        host, players = server.seat(CAST, options=NIGHT_START)
    overseer, spectator, former = (host.invite(name, "spectator") for name in ("O", "S", "F"))
    for cohost in (players[COHOST], overseer):
        host.ask("appoint", member=cohost.member, rank="cohost")
    overseer.ask("take-part", part="overseer")
    former.ask("leave")
    overseer.say("Welcome.")
    if stage != "lobby":
        players[MAFIA].say("In secret.", "mafia")
        players[MAFIA].act("kill", DEAD)
        host.close_until("day 1")
    if stage == "over":
        host.ask("dismiss", member=players[MAFIA].member)
    assert host.get()["room"]["stage"] == stage
    return {
        "stranger": host.passer_by(),
        "other host": Person(server, host.code, token=server.open_room("mafia/quick").token),
        "former": former,
        "spectator": spectator,
        "player": players[PLAYER],
        "dead": players[DEAD],
        "cohost": players[COHOST],
        "host": host,
        "overseer": overseer,
    }


class Example(NamedTuple):
    kind: str
    by: str
    """Who may send it, as the manual has it."""
    stage: str
    fields: dict

    def filled(self, step):
        return self.fields | ({"step": step} if "step" in self.fields else {})


def _example(kind, by, stage="playing", **fields):
    return Example(kind, by, stage, fields)


_LASTS = {"type": "lasts", "seconds": 60, "minimum": 1}
_ENDS = {"type": "ends", "time": "21:00", "weekdays": [1], "minimum": 1}
_SETTINGS = {
    "title": "Ours",
    "capacity": 9,
    "pace": {"day": _ENDS, "night": _LASTS, "zone": "UTC"},
    "idling": {"silent_seconds": 0},
}
_GUEST = 7

EXAMPLES = [
    _example("foul", "hosts", seat=PLAYER),
    _example("award", "hosts", "over", seat=PLAYER, points=0.5),
    _example("act", "players", step=0, ability="vote", choices=[MAFIA]),
    _example("act", "overseers", step=0, ability="vote", choices=[0], seat=MAFIA),
    _example("pass", "players", step=0, ability="vote"),
    _example("pass", "overseers", step=0, ability="vote", seat=MAFIA),
    _example("withdraw", "players", step=0, ability="vote"),
    _example("withdraw", "overseers", step=0, ability="vote", seat=MAFIA),
    _example("say", "members", "lobby", text="Hello", channel="public"),
    _example("say", "players", text="!vote 2", step=0),
    _example("say", "hosts", "lobby", text="!start"),
    _example("declare", "players", statement="identify", target=MAFIA, role="mafia"),
    _example("whisper", "players", seat=MAFIA, text="Psst."),
    _example("write-will", "players", text="Avenge me."),
    _example("write-will", "overseers", text="Avenge me.", seat=MAFIA),
    _example("end-day", "overseers", step=0, seat=MAFIA),
    _example("proceed", "overseers", step=0),
    _example("invite-player", "overseers", seat=MAFIA),
    _example("write-notes", "members", text="Hm."),
    _example("mark-read", "members", post="1"),
    _example("rename", "members", name="Zed"),
    _example("take-part", "members", "lobby", part="spectator"),
    _example("take-part", "hosts", "lobby", part="overseer"),
    _example("take-part", "hosts", part="overseer"),
    _example("leave", "members"),
    _example("move-seat", "members"),
    _example("subscribe", "members", endpoint="", keys={"p256dh": "", "auth": ""}, language="en"),
    _example("unsubscribe", "members", endpoint=""),
    _example("vote-setup", "players", "lobby", setup="quick"),
    _example("vote-start", "players", "lobby"),
    _example("choose-setup", "hosts", "lobby", setup={"type": "built-in", "id": "mafia/quick"}),
    _example("customize", "hosts", "lobby", roles={"mafia": 1}),
    _example("set-role", "hosts", "lobby", role="mayor", count=1),
    _example("restore-setup", "hosts", "lobby"),
    _example("set-options", "hosts", "lobby", options={"night_seconds": 30}),
    _example("add-bots", "hosts", "lobby", count=1, bot="random"),
    _example("set-bots", "hosts", "lobby", bot="random"),
    _example("arrange", "hosts", "lobby", members=[1, 2, 3, 4, 5, 7, 6]),
    _example("start", "hosts", "lobby"),
    _example("configure", "hosts", settings=_SETTINGS),
    _example("set-webhook", "hosts", url="", language="en"),
    _example("pause", "hosts"),
    _example("resume", "hosts"),
    _example("extend", "hosts", step=0, seconds=60),
    _example("close-step", "hosts", step=0),
    _example("remind", "hosts"),
    _example("dismiss", "hosts", member=_GUEST),
    _example("dismiss", "the host", member=COHOST + 1),
    _example("dismiss", "nobody", member=HOST + 1),
    _example("mute", "hosts", member=_GUEST),
    _example("mute", "the host", member=COHOST + 1),
    _example("mute", "nobody", member=HOST + 1),
    _example("replace", "hosts", seat=MAFIA),
    _example("replace", "the host", seat=COHOST),
    _example("replace", "nobody", seat=HOST),
    _example("admit", "hosts", member=_GUEST),
    _example("appoint", "the host", member=_GUEST, rank="cohost"),
    _example("appoint", "the host", member=COHOST + 1, rank="host"),
    _example("rewind", "hosts", phase=["night", 1], learned=[0]),
    _example("edit", "overseers", step=0, section=0, item=0, words="News"),
    _example("overrule", "overseers", step=0, ruling="roll", holds=True),
    _example("play-again", "hosts", "over"),
    _example("seat-names", "overseers", "lobby", text="Ann, Bo"),
    _example("deal-by-hand", "overseers", "lobby", hands=[{"role": "mafia"}]),
    _example("narrate", "overseers", cue=0, tap={"type": "send-off", "seat": MAFIA}),
    _example("undo", "overseers", cue=0),
]
