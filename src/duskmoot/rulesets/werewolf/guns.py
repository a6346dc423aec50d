"""Guns, and whatever else is handed out by the head count."""

from typing import Literal

from duskmoot.abilities.absence import Absent
from duskmoot.abilities.grant import Wields
from duskmoot.abilities.notify import Notice
from duskmoot.engine.base.text import AbilityId, RoleId, SeatCondition, Text
from duskmoot.engine.mechanics.casting import add_secondary
from duskmoot.engine.mechanics.deaths import doom, strike
from duskmoot.engine.mechanics.marks import add_mark, spend_charge
from duskmoot.engine.messages.causes import Cause, Roll
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.messages.facts import Failed, Rolled
from duskmoot.engine.model.parts import Effect, Trait
from duskmoot.engine.model.state import Action, Kill, Mark, Seat
from duskmoot.engine.model.table import Table

GUN = "gun"


class Supply(Wields, tag="werewolf-supply"):
    """An ability with so many uses for a thousand living players, rounded up."""

    per_thousand: int
    single: SeatCondition | None = None
    """A condition under which there is just one use."""

    def summary(self) -> Text:
        return Text(f"trait-has-{self.label}")


class Supplied(Fact, tag="werewolf-supplied"):
    flavoured_by = "ability"
    ability: AbilityId
    count: int


class Aim(Trait, tag="werewolf-aim"):
    """Changes every gun that the holder has: its bullets by a factor, its chances by points."""

    blurb = "trait-aim"

    bullets: int = 1
    hit: int = 0
    lethal: int = 0
    explodes: int = 0


class UnderFire(Trait, tag="werewolf-under-fire"):
    """What a bullet does to the holder, whatever their categories."""

    bullets: Literal["miss", "wound", "kill"]

    def summary(self) -> Text:
        return Text(f"trait-bullets-{self.bullets}")


def hand_out_supplies(table: Table, seat: Seat) -> None:
    """Count out the uses of whatever the player has just been given."""
    for supply, mark in table.traits(seat, Supply):
        if mark.charges is None:
            single = supply.single is not None and table.holds(supply.single, seat)
            count = 1 if single else -(-supply.per_thousand * len(table.living) // 1000)
            if any(isinstance(effect, Shoot) for effect in supply.ability.effects):
                count *= _aim(table, seat).bullets
            mark.charges = count
            table.tell(seat.id, Supplied(supply.ability.name, count))


def _aim(table: Table, seat: Seat) -> Aim:
    return next((aim for aim, _ in table.traits(seat, Aim)), Aim())


def _fate(table: Table, target: Seat) -> str | None:
    """What a bullet does to a player where no roll decides it."""
    usual = "kill" if table.holds("Wolf", target) else None
    return next((trait.bullets for trait, _ in table.traits(target, UnderFire)), usual)


def _roll(table: Table, action: Action, purpose: str, percent: int) -> Cause | None:
    """The cause of what follows, if the roll is made. The record keeps either result."""
    percent = min(100, max(0, percent))
    roll = Roll(percent, table.dice(purpose, action.actor).hits(percent))
    cause = Cause(f"gun-{purpose}", action.deed, roll=roll)
    table.record((Failed if purpose == "hit" and not roll.hit else Rolled)(action.deed, cause))
    return cause if roll.hit else None


def _hit(table: Table, action: Action, target: Seat, lethal: bool) -> None:
    if lethal:
        table.announce(Notice("shot", target.id))
        strike(table, Kill(target.id, "shot", action.cause(), action.actor))
    else:
        table.announce(Notice("wounded", target.id))
        add_mark(table, target, Absent(seen_by="all"), action.cause(), lasts=1)


class Shoot(Effect, tag="werewolf-shoot"):
    """Fires a gun. The chances are in percent: to hit, to kill if so, and to explode if not."""

    stage = "attack"
    intent = "harm"

    hit: int
    lethal: int
    explodes: int = 0
    spares: SeatCondition | None = None
    """A condition on the players whom it always misses."""

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        shooter = table.seats[action.actor]
        aim, fate = _aim(table, shooter), _fate(table, target)
        if fate == "miss" or (self.spares and table.holds(self.spares, target, shooter)):
            table.record(Failed(action.deed, Cause("never-hit", seat=target.id)))
        elif _roll(table, action, "hit", self.hit + aim.hit):
            lethal = (
                fate == "kill" if fate else _roll(table, action, "lethal", self.lethal + aim.lethal)
            )
            _hit(table, action, target, bool(lethal))
            return
        if cause := _roll(table, action, "explodes", self.explodes + aim.explodes):
            table.announce(Notice("exploded", shooter.id))
            doom(table, Kill(shooter.id, "explosion", cause))
        else:
            table.announce(Notice("missed", shooter.id))


class DropGun(Effect, tag="werewolf-drop-gun"):
    """The dead user's gun `fires` at the pack by chance, and a wolf loots it with one bullet."""

    fires: int
    loot: RoleId
    """The secondary role that the finder gains."""

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        pack = table.where("killing wolf")
        gun = table.mark(target, GUN)
        if gun and pack and _roll(table, action, "fires", self.fires):
            spend_charge(target, gun)
            wolf = table.dice("dying-shot", target.id).pick(pack)
            table.announce(Notice("dying-shot", target.id))
            if (fate := _fate(table, wolf)) == "miss":
                table.announce(Notice("missed", target.id))
            else:
                _hit(table, action, wolf, fate == "kill")
        finders = [wolf for wolf in pack if not table.doomed(wolf.id)]
        if finders and table.mark(target, GUN):
            self._give_bullet(table, table.dice("loot", target.id).pick(finders))

    def _give_bullet(self, table: Table, finder: Seat) -> None:
        if self.loot != finder.role:
            add_secondary(table, finder, self.loot)
        for supply in table.charter.roles[self.loot].passives:
            if isinstance(supply, Supply):
                mark = table.mark(finder, supply.label)
                if mark is None:
                    finder.marks.append(mark := Mark(supply, role=self.loot))
                mark.charges = (mark.charges or 0) + 1
        table.tell(finder.id, Notice("looted", finder.id))
