"""Shields: immunities, vests, extra lives and guards."""

from duskmoot.engine.base.text import Argument, KillKind, SeatCondition, Text, term
from duskmoot.engine.mechanics.ballots import DAY_POLL
from duskmoot.engine.mechanics.marks import add_mark
from duskmoot.engine.mechanics.resolution import react
from duskmoot.engine.model.parts import AnyEffect, Defence, Effect, Exposure
from duskmoot.engine.model.state import Action, Kill, Mark, Seat
from duskmoot.engine.model.table import Table


class Shield(Defence, tag="shield"):
    """Stops the kinds of kill in `against`, or without that, all kinds `but` some."""

    intent = "help"

    against: tuple[KillKind, ...] | None = None
    but: tuple[KillKind, ...] = (DAY_POLL,)
    during: SeatCondition | None = None
    """A condition on the holder and the game."""
    attacker: SeatCondition | None = None
    """A condition on the attackers whom it stops."""
    then: tuple[AnyEffect, ...] = ()
    """What the shield's giver, or for a passive its holder, then does to the attacker."""

    def stops(self, table: Table, mark: Mark, kill: Kill) -> bool:
        holder = table.seats[kill.target]
        covered = kill.kind not in self.but if self.against is None else kill.kind in self.against
        if not covered or not table.holds(self.during, holder):
            return False
        return self.attacker is None or (
            kill.killer is not None and table.holds(self.attacker, table.seats[kill.killer], holder)
        )

    def stopped(self, table: Table, mark: Mark, kill: Kill) -> None:
        guard = kill.target if mark.giver is None else mark.giver
        effects = self.then
        if kill.killer is None:
            effects = tuple(effect for effect in effects if effect.to is not None)
        if effects:
            attacker = () if kill.killer is None else (kill.killer,)
            react(table, guard, self.label, effects, attacker)

    def summary(self) -> Text:
        kinds = tuple(term("kill", kind) for kind in self.against or ())
        args: dict[str, Argument] = {
            "kinds": kinds,
            "kinds_count": len(kinds),
            "charges": self.charges or 0,
        }
        return Text("trait-shield", args, self.name)


class Unguarded(Exposure, tag="unguarded"):
    """No protection that another player gives the holder works."""

    blurb = "trait-unguarded"

    def voids(self, holder: Seat, defence: Mark) -> bool:
        return defence.giver not in (None, holder.id)


class Protect(Effect, tag="protect"):
    """Shields the target for this phase."""

    stage = "protect"
    intent = "help"

    against: tuple[KillKind, ...] | None = None
    """The kinds of kill that it stops. By default, all but the vote."""
    charges: int | None = None
    """How many kills it stops. By default, all."""
    lasts: int = 1
    """For how many phases."""
    rank: int = 0
    then: tuple[AnyEffect, ...] = ()
    """What the user then does to the attacker."""
    name: str | None = None
    """What conditions call its mark. By default, `shield`."""
    during: SeatCondition | None = None
    """A condition on the target and the game, asked when the kill comes."""

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        shield = Shield(
            self.against,
            during=self.during,
            then=self.then,
            name=self.name,
            charges=self.charges,
            rank=self.rank,
        )
        add_mark(table, target, shield, action.cause(), lasts=self.lasts)

    def summary(self) -> Text:
        return Text("trait-protects")
