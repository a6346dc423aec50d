"""Roles, sides, groups and wins as data. Strings called conditions are read by `conditions`."""

from __future__ import annotations

from functools import cached_property
from typing import Literal

from msgspec import Struct, field

from duskmoot.engine.base.text import (
    GroupId,
    ModifierId,
    RoleCondition,
    RoleId,
    SeatCondition,
    SideId,
)
from duskmoot.engine.model.parts import ActionKind, AnyEffect, AnyTrait, Intent
from duskmoot.engine.model.steps import AnyPhaseStep

Setting = bool | int | str
"""The value of a host option."""

DEATH = "death"
"""The `when` of an ability that its holder's death sets off, and the `stage` of a standing choice
that is carried out then."""


class Definition(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Input(Definition, frozen=True):
    """One thing that the user of an ability chooses: `seats`, `words`, `numbers` or `roles`."""

    name: str = "target"
    """What the prompt calls it."""
    seats: SeatCondition | None = None
    """A condition on the players on offer. It must not ask what the chooser may not know."""
    among: Literal["living", "dead", "all", "undealt"] = "living"
    """Whom `seats` selects among. With `undealt`, `roles` selects among the undealt cards."""
    words: tuple[str, ...] = ()
    numbers: int = 0
    """Offers the words "1" to this."""
    roles: RoleCondition | None = None
    """A condition on the roles on offer, out of those that may be in play."""
    count: int = 1
    """How many are chosen."""
    fewest: int | None = None
    """Fewer than `count` may be chosen, down to this."""
    self_uses: int | None = None
    """How often in a game the user may choose themself."""
    stock: dict[str, int] = {}
    """How often in a game each word may be chosen."""
    repeats: bool = True
    """Whether the last cycle's target may be chosen again."""
    visits: bool = True
    """The action goes to these players. Otherwise it only names them, and nothing moves that."""


class Ability(Definition, frozen=True, dict=True):
    name: str
    effects: tuple[AnyEffect, ...] = ()
    """What it does, in this order."""
    when: str | tuple[str, ...] = "night"
    """Where it is offered: `night`, `day`, or a window that one of the ruleset's steps opens.
    `start`, `dusk`, `dawn` and `death` are moments at which it goes off by itself."""
    inputs: tuple[Input, ...] = (Input(seats="not self"),)
    """What its user chooses. With none, the target is the user."""
    requires: SeatCondition | None = None
    """A condition on the user and the game, such as `even` or `number = 1`."""
    uses: int | None = None
    """How often in a game it can be used. By default, without limit."""
    chance: int = 100
    """The percentage at which it works. A miss still spends the use."""
    timing: Literal["collected", "immediate", "standing"] | None = None
    """By default, choices made at night are collected and all others are immediate. A standing
    choice is kept from phase to phase."""
    stage: str | None = None
    """Where in the night it resolves. By default, at its first effect's stage."""
    priority: int = 0
    """In a contested stage, the highest priority breaks a loop."""
    team: GroupId | None = None
    """The group whose members vote on one shared use."""
    slot: str | None = None
    """A player uses only one of the abilities that share a slot in a phase."""
    user: Literal["living", "dead", "any"] = "living"
    """Whether it is for the living or for the dead."""
    optional: bool = True
    """Its user may pass."""
    on_timeout: Literal["pass", "lot"] = "pass"
    """What happens if its user has not chosen by the deadline."""
    repeatable: bool = False
    """An immediate ability that may be used again in the same phase."""
    public: bool = False
    """Everybody is told who used it on whom."""
    reveals: bool = False
    """Using it shows everybody the user's role."""
    blockable: bool = True
    divertible: bool = True
    """Redirection can move it."""
    intent: Intent | None = None
    """What bots take it to mean for its target. By default, they read that from its effects."""
    tags: tuple[str, ...] = ()
    """Labels that a ruleset's own mechanics ask about."""
    aliases: tuple[str, ...] = ()
    """Further names by which scripts and typed commands know it."""
    works_on: SeatCondition | None = None
    """A condition on its targets as they truly are. On any other it fails, and is spent."""
    spent_if_blocked: bool = False
    """A use that is blocked counts as one."""
    consecutive: bool = True
    """With `false`, its user sits out the next cycle, for all their abilities that say so."""

    @cached_property
    def windows(self) -> tuple[str, ...]:
        return (self.when,) if isinstance(self.when, str) else self.when

    @cached_property
    def immediate(self) -> bool:
        return self.timing == "immediate" if self.timing else "night" not in self.windows

    @cached_property
    def is_limited(self) -> bool:
        """Whether a use of it narrows later ones."""
        narrowed = any(i.self_uses is not None or i.stock or not i.repeats for i in self.inputs)
        return narrowed or self.uses is not None or not self.consecutive

    @cached_property
    def resolves_in(self) -> str | None:
        return self.stage or (self.effects[0].stage if self.effects else None)

    @cached_property
    def kinds(self) -> frozenset[ActionKind]:
        """What it does to its targets, as somebody who follows its user would put it."""
        aimed = [effect for effect in self.effects if effect.to is None] or self.effects
        return frozenset(effect.action_kind() for effect in aimed)

    @cached_property
    def unvisited(self) -> frozenset[int]:
        """The places among its targets of the players whom it only names."""
        visits = [i.visits for i in self.inputs if i.seats is not None for _ in range(i.count)]
        return frozenset(place for place, visited in enumerate(visits) if not visited)


class Role(Definition, frozen=True):
    side: SideId
    categories: tuple[str, ...] = ()
    attributes: dict[str, str] = {}
    abilities: tuple[Ability, ...] = ()
    passives: tuple[AnyTrait, ...] = ()
    """The traits that its holder has for as long as they have the role."""
    wins_if: SeatCondition | None = None
    """A condition under which the holder wins, whichever side does."""
    honour: SeatCondition | None = None
    """A personal goal, which is reported at the end and decides nothing."""
    unique: bool = False
    """It is dealt at most once."""
    secondary: bool = False
    """Usually dealt on top of a main role."""
    eligible: RoleCondition | None = None
    """As a secondary role: a condition on the main roles that may hold it."""
    needs: RoleCondition | None = None
    """A condition that some other role in the cast should meet, or this one has nothing to do."""
    undealt: tuple[RoleId, ...] = ()
    """Cards that are shuffled in when it is in the cast. As many are then left undealt."""
    weight: float = 1
    """Its chance in a set that selects roles by side or category."""
    icon: str = "user"
    """The name of a Lucide icon."""
    house: bool = False
    """Some of its rules are rulings made for Duskmoot."""
    modifiers: tuple[ModifierId, ...] = ()
    """They are applied to all the rest of its definition."""
    base: RoleId | None = None
    """The role that it counts as in conditions. A name such as `1-shot cop` sets it."""


class Modifier(Definition, frozen=True):
    """A change that goes with any role that it fits. It bears on the abilities that are chosen."""

    family: str | None = None
    """Two modifiers of one family contradict each other."""
    fits: RoleCondition = "anyone"
    """A condition on the roles that may take it."""
    needs: ActionKind | Literal["visit"] | None = None
    """A kind of action, or any visit, that the role or a group of its must be capable of."""
    side: SideId | None = None
    """The side that it puts the role on."""
    uses: int | None = None
    """A count for the role's shields, or else each ability, or else traits such as `unseen`."""
    requires: SeatCondition | None = None
    """A further condition for the role's abilities, or else its shields, or else such traits."""
    consecutive: bool = True
    """With `false`, the role never acts in two cycles running."""
    works_on: SeatCondition | None = None
    """A condition on the targets of the role's abilities."""
    chance: int = 100
    """The percentage at which the role's abilities work."""
    passives: tuple[AnyTrait, ...] = ()
    """The traits that it adds."""


class Side(Definition, frozen=True):
    hostile: bool = False
    """It plays against the uninformed majority."""
    attributes: dict[str, str] = {}
    """What its members have in place of their roles' own attributes."""
    icon: str = "users"


class Group(Definition, frozen=True):
    """Players who know one another, and may share a chat and abilities."""

    members: SeatCondition | None = None
    """A condition that decides who belongs. Without one, players join through effects."""
    gathered_by: RoleCondition | None = None
    """For a group that no role starts in: the roles with which a narrator has to call it."""
    knows: Literal["names", "sides", "roles"] = "names"
    """What its members learn about one another."""
    chat: tuple[Literal["day", "night"], ...] = ("day", "night")
    """When its members may write to one another."""
    chat_if: SeatCondition | None = None
    """A further condition on the game for that."""
    backlog: bool = False
    """A newcomer may read what was written before."""
    dead: bool = False
    """Its members are the dead, not the living."""
    shares_choices: bool = False
    """Its members see one another's night choices."""
    sealed: bool = False
    """Its ballots are kept even from players who watch everything."""
    abilities: tuple[Ability, ...] = ()
    decides: Literal["plurality", "majority", "unanimous", "leader", "all-tied"] = "plurality"
    """How its ballots pick a target. Under `plurality` a tie is drawn by lot, and under
    `all-tied` they are all targets. If a `leader` casts no ballot, a plurality decides."""
    led_by: RoleCondition | None = None
    """The roles that make a member its leader. Without one, the lowest seat leads."""
    waits_for: Literal["ballots", "agreement", "decision"] = "ballots"
    """What the night needs of it to end early: everybody's ballots, the same ballots, or only
    enough to decide."""
    anonymous: bool = False
    """It acts in the name of its lowest seat, so that the record does not tell who voted."""
    blind: bool = False
    """Its members do not see one another's ballots."""
    carried: bool = False
    """There is no vote: the member who ordered its action last carries it out."""
    multitasking: bool = True
    """The member who carries its action out may use their own abilities too."""
    pairs: bool = False
    """Four or more who join it together are split into pairs, which know nothing of each other."""


class Card(Definition, frozen=True):
    """Something that a player draws and plays at once, when a ruleset's flow says so."""

    plays: tuple[Ability, ...]
    """The drawer plays the first whose `requires` they meet."""
    needs: RoleCondition = "anyone"
    """A condition that some role in the cast must meet, or the card is left out."""
    only: SeatCondition | None = None
    """A condition on the game, likewise."""


class Category(Definition, frozen=True):
    family: str | None = None
    """Every role has exactly one category of each family."""
    needs: tuple[str, ...] = ()
    """The categories that a role with this one must have too."""
    side: SideId | None = None
    """The side of a role that has this category and names none."""


class Win(Definition, frozen=True):
    """One line of the win check. With no sides it is a draw."""

    condition: SeatCondition = field(name="if")
    sides: tuple[SideId, ...] = ()
    also: SeatCondition | None = None
    """A condition on further players who share the win."""
    but: SeatCondition | None = None
    """A condition on members of those sides who do not."""


class Shown(Definition, frozen=True):
    """What a death shows, where that depends on who has died or on the options."""

    role: SeatCondition | None = None
    """The condition under which the role is shown. Without one, it never is."""
    side: SeatCondition | None = None
    """Likewise for the side."""


class DeathRule(Definition, frozen=True):
    """What follows a death. Its conditions are asked of the dead player, and must be public."""

    shows: tuple[Literal["role", "side"], ...] | Shown | None = None
    """What everybody learns, always or each under a condition."""
    last_words: SeatCondition | None = None
    """Who gets the floor once more. The window `last-words` is open meanwhile."""
    last_words_seconds: int | None = None
    """How long they have it."""
    pause: SeatCondition | None = None
    """Who gets a pause for a last act, with one or not, so that having one stays a secret."""
    pause_title: str | None = None
    """What clients call that pause. Its message is `step-TITLE`."""
    pause_seconds: int | None = None
    """How long that pause lasts. By default, the option `decision_seconds`."""
    pause_comes: Literal["first", "last"] = "first"
    """Where a pause with no last act in it stands among all that the death sets off."""
    wins_first: bool = False
    """A death that decides the game sets nothing off."""


class Penalty(Definition, frozen=True):
    """What a player's foul of this number does to them."""

    at: int
    effects: tuple[AnyEffect, ...]


class Points(Definition, frozen=True):
    """One line of the score, which is asked of every player at the end."""

    name: str
    """Its column on the protocol sheet, with the message `points-NAME`. Lines may share one."""
    worth: float
    to: SeatCondition = "anyone"
    winners: bool = False
    """It is only for those who won."""


class Judging(Definition, frozen=True):
    """A host or a narrator gives fouls and points, and the game has a protocol sheet."""

    fouls: tuple[Penalty, ...] = ()
    points: tuple[Points, ...] = ()
    extra: float = 0
    """The most that the judge may add to a player's points, or take from them."""


class Charter(Definition, frozen=True):
    """All the definitions that one game is played by. It is stored with the game."""

    ruleset: str
    roles: dict[str, Role]
    sides: dict[str, Side]
    stages: tuple[str, ...]
    """The order in which the night's choices are carried out."""
    options: dict[str, Setting] = {}
    groups: dict[str, Group] = {}
    categories: dict[str, Category] = {}
    attributes: dict[str, tuple[str, ...]] = {}
    assignments: dict[str, SideId] = {}
    """What may be dealt apart from the role, each with the side that it puts its holder on."""
    contested: tuple[str, ...] = ()
    """The stages whose actions can cancel one another in loops."""
    wins: tuple[Win, ...] = ()
    """The first that holds ends the game."""
    waking: tuple[str, ...] = ()
    """The order in which a narrator calls roles, and groups as `group:NAME`."""
    decks: dict[str, dict[str, Card]] = {}
    latecomers: bool = False
    """Players may join after the deal."""
    wording: dict[str, str] = {}
    """Plain text for the message keys that no catalogue has, such as a new role's name."""
    begins: Literal["day 0", "night 0", "day 1", "night 1"] | None = None
    """The first phase. After night 0 comes day 1, and after day 0 night 1."""
    phases: dict[Literal["night", "day"], tuple[AnyPhaseStep, ...]] = {}
    """The steps of each phase, in order."""
    death: DeathRule = DeathRule()
    """What a death shows, and what the table waits for after it."""
    conditions: dict[str, SeatCondition] = {}
    """Names for conditions, which other conditions can then use."""
    judging: Judging | None = None
    """Fouls and points."""
    no_result: bool = False
    """An investigator who is blocked is told "no result". One who is kept away always is."""
    silent_diversion: bool = False
    """An answer names the player whom its investigator chose, wherever the action landed."""
    modifiers: dict[str, Modifier] = {}
    """What may be written before a role's name, in the order in which it is written."""
