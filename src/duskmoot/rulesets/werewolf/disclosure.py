"""What players are told of themselves, of the dead and of one another."""

from duskmoot.abilities.inspect import Disguise
from duskmoot.engine.base.text import RoleId, SeatCondition, Text, Word, term
from duskmoot.engine.mechanics.ability_prompts import abilities_of
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.model.parts import Hindrance, Trait
from duskmoot.engine.model.state import Identity, Memory, Seat
from duskmoot.engine.model.table import Table
from duskmoot.rulesets.werewolf.changes import cover_role, side_of
from duskmoot.rulesets.werewolf.grudges import Risen, hunts, is_haunting
from duskmoot.rulesets.werewolf.lovers import LOVER
from duskmoot.rulesets.werewolf.tokens import Keepsake, Sign
from duskmoot.rulesets.werewolf.totems import totem_in_hand
from duskmoot.rulesets.werewolf.victory import Allegiance

REVEAL = "reveal"
"""The check that a disguise must name in order to last beyond death."""
_RANDOM = "random"


class Openness(Memory, tag="werewolf-openness"):
    """The options `reveal` and `tally`, with any that was left to chance decided."""

    reveal: str = "on"
    tally: str = "off"


class OpennessDrawn(Fact, tag="werewolf-openness-drawn"):
    reveal: Word
    tally: Word


def settle_openness(table: Table) -> None:
    openness = table.memory(Openness)
    openness.reveal, openness.tally = str(table.options["reveal"]), str(table.options["tally"])
    if _RANDOM not in (openness.reveal, openness.tally):
        return
    if openness.reveal == _RANDOM:
        openness.reveal = table.dice("reveal").pick(("on", "team", "off"))
    if openness.tally == _RANDOM:
        choices = ("off",) if openness.reveal == "off" else ("off", "team")
        openness.tally = table.dice("tally").pick(choices)
    table.announce(OpennessDrawn(openness.reveal, openness.tally))


class Unaware(Trait, tag="werewolf-unaware"):
    """The holder is not told of this role, and as a main role takes it for another."""

    blurb = "trait-unaware"

    believes: RoleId
    unless: SeatCondition


def card(table: Table, seat: Seat) -> Identity:
    unknown = {
        mark.role: trait.believes
        for trait, mark in table.traits(seat, Unaware)
        if not table.holds(trait.unless, seat)
    }
    secondary = tuple(role for role in seat.secondary if role not in unknown)
    if table.holds("Hidden", seat):
        return Identity(cover_role(table), side_of(table, seat.role), secondary)
    return Identity(unknown.get(seat.role, seat.role), seat.side, secondary)


def epitaph(traits: list[Trait], role: str) -> str:
    """The role that is published when the holder of a role and of some traits dies."""
    for trait in traits:
        if isinstance(trait, Disguise) and trait.role and REVEAL in (trait.checks or ()):
            return trait.role
    return role


def reminders(table: Table, seat: Seat) -> list[Text]:
    """What a player has been told before, and still needs to know."""
    found = []
    if seat.alive and (totem := totem_in_hand(table, seat)):
        found.append(totem.text())
    if is_haunting(table, seat):
        found.append(Risen(str(hunts(table, seat))).text())
    for chosen, _ in table.traits(seat, Allegiance):
        found.append(Text("reminder-side", {"side": term("side", chosen.side)}))
    if _is_missing_a_prompt(table, seat):
        found.append(Text("reminder-silenced"))
    return found


def _is_missing_a_prompt(table: Table, seat: Seat) -> bool:
    return any(
        hindrance.openly
        and hindrance.prevents(table, seat, ability)
        and table.phase.kind in ability.windows
        and seat.alive == (ability.user == "living")
        and table.holds(ability.requires, seat)
        for hindrance, _ in table.traits(seat, Hindrance)
        for ability in abilities_of(table, seat)
    )


def badges(table: Table, viewer: Seat, seat: Seat) -> list[Text]:
    """What the viewer's own role lets them see on a seat."""
    if not (viewer.alive and seat.alive):
        return []
    labels = [
        mark.trait.label
        for mark in viewer.marks
        if mark.other == seat.id and (isinstance(mark.trait, Keepsake) or mark.trait.label == LOVER)
    ]
    labels += [
        s.label for s, _ in table.traits(seat, Sign) if table.holds(s.known_to, viewer, seat)
    ]
    return [Text(f"badge-{label}") for label in dict.fromkeys(labels)]
