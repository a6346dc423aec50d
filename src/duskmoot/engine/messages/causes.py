"""Why things happen: the action, the rule and the roll behind an outcome."""

from msgspec import Struct

from duskmoot.engine.base.text import AbilityId, GroupId, RoleId, SeatId, Text, arguments

REMOVAL = "removal"
"""The rule, and the kind of kill, by which a player leaves or is taken out of a game."""


class Deed(Struct, frozen=True, omit_defaults=True, gc=False):
    """One use of an ability, as the record keeps it. Ids count a whole game, so they are secret."""

    id: int
    actor: SeatId
    ability: AbilityId
    targets: tuple[SeatId, ...] = ()
    team: GroupId | None = None
    """The group whose vote decided it, where the actor only stands for that group."""

    def text(self) -> Text:
        return Text("deed", arguments(self), flavour=self.team)


class Roll(Struct, frozen=True, gc=False):
    percent: int
    hit: bool

    def text(self) -> Text:
        return Text("roll", arguments(self))


class Cause(Struct, frozen=True, omit_defaults=True, gc=False):
    """The rule that decided an outcome, worded by the message `rule-<rule>`."""

    rule: str
    deed: Deed | None = None
    """The action that set the rule to work."""
    seat: SeatId | None = None
    """The player whom the rule is about, such as the holder of a shield."""
    role: RoleId | None = None
    """The role that brings the rule, where it is a passive."""
    roll: Roll | None = None
    condition: str | None = None
    """The condition that `seat` failed or, with no seat, that none of the living met."""

    def text(self) -> Text:
        args = arguments(self)
        del args["condition"]
        return Text("rule", args, flavour=self.rule)
