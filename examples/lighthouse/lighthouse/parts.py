"""An ability part and a set provider, which the setups of any ruleset may use."""

from duskmoot.plugin import Action, Effect, Provider, Rules, Seat, Table, announce_changes, recast


class Exchange(Effect):
    """Two targets trade roles, and each stays on their own side."""

    stage = "convert"

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        roles = [target.role for target in reversed(targets)]
        for target, role in zip(targets, roles, strict=True):
            recast(table, target, action.cause(), role=role, side=target.side)
        announce_changes(table, targets)


class Nocturnal(Provider):
    """The roles of a side that have something to do at night."""

    side: str

    def members(self, rules: Rules) -> dict[str, float]:
        roles = rules.charter.roles
        return {
            name: roles[name].weight
            for name in rules.roles_where(f"side:{self.side}")
            if any("night" in ability.windows for ability in roles[name].abilities)
        }
