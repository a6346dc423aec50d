"""Protections, and the order in which they are used."""

from duskmoot.abilities.notify import NoticeId
from duskmoot.abilities.protect import Shield
from duskmoot.engine.mechanics.ability_prompts import on_offer
from duskmoot.engine.mechanics.deaths import doom, strike
from duskmoot.engine.mechanics.marks import remove_marks
from duskmoot.engine.mechanics.resolution import attempt, perform, react
from duskmoot.engine.messages.causes import Cause, Roll
from duskmoot.engine.model.parts import AnyEffect, Defence
from duskmoot.engine.model.state import Kill, Mark
from duskmoot.engine.model.table import Table
from duskmoot.rulesets.werewolf.overnight import report

PACK_KILL = "pack"
DEN_KILL = "den"
"""A visitor's death in a Wolf's house."""
PACK_ATTACKS = (PACK_KILL, DEN_KILL)
PACK_SACRIFICE = "pack-sacrifice"


class Ward(Shield, tag="werewolf-ward"):
    """A shield that stops one attack."""

    charges: int | None = 1
    news: NoticeId | None = None
    """What the village hears when it works."""
    afterwards: tuple[AnyEffect, ...] = ()
    """What then happens to its holder."""
    lapses: bool = False
    """It ends with its giver's life."""
    sacrifice: bool = False
    """Its giver dies in the holder's place."""
    peril: int = 0
    """The chance that its giver dies when it is pierced."""
    news_if_pierced: NoticeId | None = None

    def stops(self, table: Table, mark: Mark, kill: Kill) -> bool:
        if self.lapses and mark.giver is not None and not table.seats[mark.giver].alive:
            return False
        return super().stops(table, mark, kill)

    def stopped(self, table: Table, mark: Mark, kill: Kill) -> None:
        super().stopped(table, mark, kill)
        if self.news:
            report(table, self.news, kill.target, mark.giver if self.sacrifice else None)
        if self.sacrifice and mark.giver is not None:
            kind = PACK_SACRIFICE if kill.kind in PACK_ATTACKS else "sacrifice"
            doom(table, Kill(mark.giver, kind, Cause("sacrifice", kill.cause.deed), kill.killer))
        if self.afterwards:
            react(table, kill.target, self.label, self.afterwards, ())

    def pierced(self, table: Table, mark: Mark, kill: Kill) -> None:
        if self.news_if_pierced:
            report(table, self.news_if_pierced, kill.target)
        if self.peril and mark.giver is not None and mark.giver != kill.target:
            roll = Roll(self.peril, table.dice("pierced", mark.giver).hits(self.peril))
            if roll.hit:
                cause = Cause("pierced", mark.deed, roll=roll)
                doom(table, Kill(mark.giver, "pierced", cause, kill.killer))


class FirstBite(Ward, tag="werewolf-first-bite"):
    """Stands for a wound in place of a death, and is explained as one."""


def renew_wards(table: Table) -> None:
    """Give a game that is taken up by day the protections of the dusk before."""
    for seat in table.seats:
        for ability in on_offer(table, seat, ("dusk",)):
            if not ability.inputs and all(e.purpose() == "help" for e in ability.effects):
                perform(table, attempt(table, seat, ability, ()))


def _pierces(table: Table, kill: Kill) -> bool:
    return kill.kind in PACK_ATTACKS and bool(table.where("mark:piercing"))


def defences_in_order(table: Table, kill: Kill) -> list[tuple[Defence, Mark]]:
    """By rank, and by lot within a rank."""
    found = list(table.traits(table.seats[kill.target], Defence))
    if found and _pierces(table, kill):
        found = [(defence, mark) for defence, mark in found if not isinstance(defence, Shield)]
    if len(found) > 1:
        found = table.dice("protection", kill.target).shuffled(found)
    return sorted(found, key=lambda pair: pair[0].rank)


def pack_attack(table: Table, kill: Kill) -> None:
    victim = table.seats[kill.target]
    if _pierces(table, kill):
        broken = [(w, mark) for w, mark in table.traits(victim, Ward) if w.stops(table, mark, kill)]
        for ward, mark in broken:
            ward.pierced(table, mark, kill)
        remove_marks(victim, lambda mark: any(mark is lost for _, lost in broken))
    strike(table, kill)
