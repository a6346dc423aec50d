"""A small game on the plain flow, for testing the engine and the shared parts by themselves."""

from duskmoot.definitions.charter import build_charter, overlay
from duskmoot.definitions.checks import faults_in
from duskmoot.documents import parse
from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Deadline
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.model.rules import Rules
from duskmoot.engine.procedure.flow import Flow
from tests.support.random_play import deal_of

OPTIONS = {
    "day_seconds": 300,
    "night_seconds": 60,
    "decision_seconds": 20,
    "end_night_early": False,
    "end_day_early": False,
    "tie": "lot",
}

DEFINITIONS = """
stages: [block, redirect, protect, inspect, convert, attack, revive, late]
sides: {town: {}, gang: {hostile: true}}
categories: {Safe: {}, Spy: {}, Win Stealer: {}}
attributes: {nature: [human, beast]}
groups:
  gang:
    members: side:gang
    knows: roles
    abilities:
      - {name: kill, team: gang, blockable: false, inputs: [{seats: not ally}], effects: [attack]}
roles:
  plain: {side: town, attributes: {nature: human}}
  thug: {side: gang, attributes: {nature: beast}}
  guard: {side: town, categories: [Safe], abilities: [{name: guard, effects: [protect]}]}
  jailer: {side: town, abilities: [{name: jail, effects: [block]}]}
  hunter: {side: town, abilities: [{name: hunt, uses: 1, effects: [attack]}]}
  seer:
    side: town
    categories: [Safe, Spy]
    abilities: [{name: see, effects: [{do: check, asks: side:gang, quality: gang}]}]
  avenger: {side: town, abilities: [{name: avenge, when: death, effects: [attack]}]}
  gunner: {side: town, abilities: [{name: shoot, when: day, public: true, effects: [attack]}]}
wins:
  - {if: count(side:gang) = 0, sides: [town]}
  - {if: 2 * count(side:gang) >= living, sides: [gang]}
"""


def toy_rules(extra="{}", **options):
    definitions = overlay(parse(DEFINITIONS).plain(), parse(extra).plain())
    rules = Rules(Flow(), build_charter("toy", definitions, OPTIONS | options))
    for fault in faults_in(rules):
        raise fault
    return rules


def toy_game(*roles, extra="{}", start="night", seed=0, **options):
    """The given roles from seat 0, then four plain players and, last, a thug."""
    deal = deal_of(*roles, *["plain"] * 4, "thug")
    return Game.start(toy_rules(extra, **options), deal, seed, phase=Phase(start, 1))


def play(game, *commands):
    """Apply the commands, and then the step's deadline."""
    for command in (*commands, Deadline()):
        game.apply(command)
    return game


def facts(game, kind, viewer="all"):
    return [event.fact for event in game.history(viewer) if isinstance(event.fact, kind)]


def dead(game):
    return [seat.id for seat in game.state.seats if not seat.alive]
