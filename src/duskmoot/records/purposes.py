"""What each ability is for, as far as explanations and diagrams need to know."""

from duskmoot.engine.base.tagged import members
from duskmoot.engine.base.text import walk
from duskmoot.engine.model.definitions import Ability, Charter
from duskmoot.engine.model.parts import Intent, Trait

_GRAVEST_FIRST: tuple[Intent, ...] = ("harm", "hinder", "help", "learn")
_MOMENTS = {"start", "dusk", "dawn"}


class Purposes:
    """Answers by an ability's name. Of several with one name, the first in the charter counts."""

    def __init__(self, charter: Charter) -> None:
        self.charter = charter
        self._abilities: dict[str, Ability] = {}
        self._marks = {trait.tag: trait.intent for trait in members(Trait)}
        # At any depth, since an effect may grant a trait that brings an ability.
        for _, part, _ in walk((charter.roles, charter.groups, charter.decks)):
            if isinstance(part, Ability):
                self._abilities.setdefault(part.name, part)
            elif isinstance(part, Trait):
                self._marks[part.label] = part.intent

    def is_burden(self, mark: str) -> bool:
        """Whether a mark of this name is bad for its holder."""
        return self._marks.get(mark) in ("harm", "hinder")

    def is_reaction(self, name: str) -> bool:
        """Whether a trait does this by itself, so that no player ever chose it."""
        return name not in self._abilities

    def is_automatic(self, name: str) -> bool:
        return self.is_reaction(name) or set(self._abilities[name].windows) <= _MOMENTS

    def intent(self, name: str) -> Intent:
        """The gravest thing that it may do to its targets."""
        effects = self._abilities[name].effects if name in self._abilities else ()
        aimed = [effect for effect in effects if effect.to is None] or effects
        intents = {effect.purpose() for effect in aimed}
        return next((intent for intent in _GRAVEST_FIRST if intent in intents), "other")

    def hinders(self, name: str) -> bool:
        """Whether it could keep another action from working, as a block or a redirection can."""
        return self.intent(name) == "hinder" and self._abilities[name].resolves_in != "late"

    def protects(self, name: str) -> bool:
        return self.intent(name) == "help" and any(
            effect.stage in ("protect", "revive") for effect in self._abilities[name].effects
        )
