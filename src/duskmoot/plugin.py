"""What a plug-in builds on: a ruleset, a flow, ability parts, set providers and dealers."""

from duskmoot.definitions import Ruleset
from duskmoot.engine.base.chance import Dice
from duskmoot.engine.base.text import SeatId, Text
from duskmoot.engine.mechanics.ballots import DAY_POLL, open_poll
from duskmoot.engine.mechanics.casting import announce_changes, change, recast
from duskmoot.engine.mechanics.deaths import strike
from duskmoot.engine.mechanics.marks import add_mark
from duskmoot.engine.messages.causes import Cause
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.model.definitions import Charter
from duskmoot.engine.model.parts import Defence, Effect, Trait
from duskmoot.engine.model.rules import Rules
from duskmoot.engine.model.state import Action, Kill, Mark, Memory, Seat
from duskmoot.engine.model.steps import Step, Wait
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.day import PluralityVote
from duskmoot.engine.procedure.flow import Flow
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
