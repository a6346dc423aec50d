"""What a plug-in builds on: a ruleset, a flow, ability parts, set providers and dealers."""

from duskmoot.definitions import Ruleset
from duskmoot.engine.ballots import DAY_POLL, open_poll
from duskmoot.engine.casting import announce_changes, change, recast
from duskmoot.engine.causes import Cause
from duskmoot.engine.chance import Dice
from duskmoot.engine.day import PluralityVote
from duskmoot.engine.deaths import strike
from duskmoot.engine.events import Fact
from duskmoot.engine.flow import Flow
from duskmoot.engine.marks import add_mark
from duskmoot.engine.parts import Defence, Effect, Trait
from duskmoot.engine.roles import Charter
from duskmoot.engine.rules import Rules
from duskmoot.engine.state import Action, Kill, Mark, Memory, Seat
from duskmoot.engine.steps import Step, Wait
from duskmoot.engine.table import Table
from duskmoot.engine.text import SeatId, Text
from duskmoot.setups import Cast, Dealer, Provider

__all__ = [
    "DAY_POLL",
    "Action",
    "Cast",
    "Cause",
    "Charter",
    "Dealer",
    "Defence",
    "Dice",
    "Effect",
    "Fact",
    "Flow",
    "Kill",
    "Mark",
    "Memory",
    "PluralityVote",
    "Provider",
    "Rules",
    "Ruleset",
    "Seat",
    "SeatId",
    "Step",
    "Table",
    "Text",
    "Trait",
    "Wait",
    "add_mark",
    "announce_changes",
    "change",
    "open_poll",
    "recast",
    "strike",
]
