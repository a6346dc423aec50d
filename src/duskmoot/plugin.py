"""What a plug-in builds on: a ruleset, a flow, steps, ability parts, set providers and dealers."""

from duskmoot.abilities.grant import Label
from duskmoot.abilities.notify import Notice, NoticeId
from duskmoot.definitions import Ruleset
from duskmoot.engine.base.chance import Dice
from duskmoot.engine.base.text import SeatCondition, SeatId, Text, term
from duskmoot.engine.mechanics.ability_prompts import ability_prompts, on_offer
from duskmoot.engine.mechanics.ballots import DAY_POLL, leaders, open_poll
from duskmoot.engine.mechanics.casting import announce_changes, change, recast
from duskmoot.engine.mechanics.deaths import strike
from duskmoot.engine.mechanics.groups import join
from duskmoot.engine.mechanics.knowledge import grant_sight, learn
from duskmoot.engine.mechanics.marks import add_mark
from duskmoot.engine.mechanics.resolution import attempt, perform
from duskmoot.engine.mechanics.wins import finish, result_for
from duskmoot.engine.messages.causes import Cause
from duskmoot.engine.messages.clues import (
    Assigned,
    OnTrial,
    Partners,
    SoMany,
    Teammates,
    Thwarted,
    Token,
    Visits,
)
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.messages.facts import Outcome
from duskmoot.engine.messages.prompts import Field
from duskmoot.engine.model.definitions import Ability, Charter
from duskmoot.engine.model.parts import Defence, Effect, Trait
from duskmoot.engine.model.predicates import Measure, Predicate
from duskmoot.engine.model.rules import Rules
from duskmoot.engine.model.state import Action, Hand, Identity, Kill, Mark, Memory, Poll, Seat
from duskmoot.engine.model.steps import PhaseStep, Step, Wait
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.day import PluralityVote, condemn
from duskmoot.engine.procedure.flow import Flow
from duskmoot.engine.procedure.night import Moment, resolve_stage
from duskmoot.engine.procedure.polls import PollStep, Voting
from duskmoot.setups import Cast, Dealer, Provider

__all__ = [
    "DAY_POLL",
    "Ability",
    "Action",
    "Assigned",
    "Cast",
    "Cause",
    "Charter",
    "Dealer",
    "Defence",
    "Dice",
    "Effect",
    "Fact",
    "Field",
    "Flow",
    "Hand",
    "Identity",
    "Kill",
    "Label",
    "Mark",
    "Measure",
    "Memory",
    "Moment",
    "Notice",
    "NoticeId",
    "OnTrial",
    "Outcome",
    "Partners",
    "PhaseStep",
    "PluralityVote",
    "Poll",
    "PollStep",
    "Predicate",
    "Provider",
    "Rules",
    "Ruleset",
    "Seat",
    "SeatCondition",
    "SeatId",
    "SoMany",
    "Step",
    "Table",
    "Teammates",
    "Text",
    "Thwarted",
    "Token",
    "Trait",
    "Visits",
    "Voting",
    "Wait",
    "ability_prompts",
    "add_mark",
    "announce_changes",
    "attempt",
    "change",
    "condemn",
    "finish",
    "grant_sight",
    "join",
    "leaders",
    "learn",
    "on_offer",
    "open_poll",
    "perform",
    "recast",
    "resolve_stage",
    "result_for",
    "strike",
    "term",
]
