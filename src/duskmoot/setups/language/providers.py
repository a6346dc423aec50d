"""Sets that choose their members by a rule. A plug-in adds a provider by subclassing."""

from collections.abc import Mapping

from duskmoot.engine.base.tagged import Variant
from duskmoot.engine.model.rules import Rules


class Provider(Variant, tag="provider", tag_field="provider"):
    """A set names it as `provider: TAG`, beside its fields."""

    def members(self, rules: Rules) -> Mapping[str, float]:
        """The roles of the set, each with its weight."""
        raise NotImplementedError


class Selection(Provider, tag="selection"):
    """The roles that meet a condition and are on a side, each at its own weight."""

    where: str = "anyone"
    side: str | None = None
    organization: str | None = None
    """Another word for `side`."""
    secondary: bool = False
    """Select among the secondary roles in place of the main ones."""

    def members(self, rules: Rules) -> Mapping[str, float]:
        chosen = set(rules.roles_where(self.where))
        for side in filter(None, (self.side, self.organization)):
            chosen.intersection_update(rules.roles_where(f"side:{side}"))
        # A role with modifiers is a member only where its plain form is not.
        chosen -= {name for name, role in rules.charter.roles.items() if role.base in chosen}
        return {
            name: role.weight
            for name, role in rules.charter.roles.items()
            if name in chosen and role.secondary == self.secondary
        }
