"""The morning newspaper: deaths, stories and clues."""

from collections.abc import Iterator

from msgspec.structs import replace

from duskmoot.engine.base.text import SeatName, Text, term
from duskmoot.engine.model.parts import Effect
from duskmoot.engine.model.state import Action, Kill, Seat
from duskmoot.engine.model.steps import PhaseStep
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.bulletins import Bulletin, Item, Section, publish
from duskmoot.rulesets.nightmare.ledger import Ledger, close_ledger, is_violent, standing
from duskmoot.rulesets.nightmare.profiles import Profiles

UNREPORTED = "unreported"
"""The tag of abilities that get no story."""

_TITLE = Text("paper-title")


class Plant(Effect, tag="nightmare-plant"):
    """Puts `count` different traits of the target among the morning's clues."""

    stage = "convert"
    intent = "hinder"
    blurb = "trait-plants-clues"

    count: int = 2

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        """The newspaper reads it from the actions that stand."""


def directory(table: Table) -> Bulletin:
    """The issue that opens the game, with everybody's traits."""
    profiles = table.memory(Profiles)
    residents = tuple(
        Item(Text("paper-profile", {"seat": SeatName(seat), "traits": _named(traits)}), (seat,))
        for seat, traits in enumerate(profiles.traits)
    )
    sections = (
        Section(Text("paper-welcome"), "prose", (Item(Text("paper-how-to-read")),)),
        Section(Text("paper-residents"), "notices", residents),
    )
    return Bulletin(0, _TITLE, Text("paper-first-issue"), Text("paper-directory"), sections)


def _named(traits: tuple[str, ...]) -> tuple[Text, ...]:
    return tuple(term("feature", trait) for trait in traits)


def compose(table: Table) -> Bulletin:
    """The issue for a night that has been resolved, with the origin of every item."""
    _note_marked(table)
    stock = tuple(_clue(table, trait) for trait in table.memory(Profiles).in_play())
    stories, clues = tuple(_stories(table)), tuple(_clues(table))
    sections = (
        _deaths(table),
        Section(Text("paper-stories"), "prose", stories, Text("paper-no-stories")),
        Section(Text("paper-clues"), "tags", clues, Text("paper-no-clues"), stock=stock),
    )
    number = table.phase.number
    dateline = Text("paper-dateline", {"number": number})
    return Bulletin(number, _TITLE, dateline, _headline(table), sections)


def hold(table: Table, issue: Bulletin) -> None:
    """Keep an issue for the morning."""
    _note_marked(table)
    table.memory(Ledger).issue = issue


def _note_marked(table: Table) -> None:
    for kill in table.state.kills:
        note_means(table, kill)


def note_means(table: Table, kill: Kill) -> None:
    means = table.memory(Ledger).means
    means[kill.target] = sorted({*means.get(kill.target, ()), kill.kind})


class Publish(PhaseStep, tag="nightmare-publish"):
    """Send out the night's issue, with any deaths that triggers have added since it was set."""

    def run(self, table: Table) -> None:
        issue = table.memory(Ledger).issue
        if issue is not None:
            sections = (_deaths(table), *issue.sections[1:])
            publish(table, replace(issue, headline=_headline(table), sections=sections))
        close_ledger(table)


def _headline(table: Table) -> Text:
    return Text("paper-headline", {"count": len(table.memory(Ledger).means)})


def _deaths(table: Table) -> Section:
    notices = []
    for seat, kinds in sorted(table.memory(Ledger).means.items()):
        means = tuple(Text("means", {"kind": term("kill", kind)}, kind) for kind in kinds)
        notices.append(Item(Text("paper-death", {"seat": SeatName(seat), "means": means}), (seat,)))
    heading, nobody = Text("paper-deaths"), Text("paper-no-deaths")
    return Section(heading, "notices", tuple(notices), nobody, locked=True)


def _stories(table: Table) -> Iterator[Item]:
    """In the order of the roles, since the order of the seats would point at the actors."""
    ledger, roles = table.memory(Ledger), list(table.charter.roles)
    acts = [
        (table.seats[ledger.loans.get(action.actor, action.actor)].role, action)
        for action in standing(table)
        if UNREPORTED not in action.ability.tags
    ]
    for role, action in sorted(acts, key=lambda act: (roles.index(act[0]), act[1].ability.name)):
        name = action.ability.name
        story = Text("story", {"role": term("role", role), "ability": term("ability", name)}, name)
        yield Item(story, origin=action.deed.text())
    yield from [Item(Text("paper-revival"))] * ledger.revived


def _clues(table: Table) -> Iterator[Item]:
    traits = table.memory(Profiles).traits
    for action in standing(table):
        if is_violent(action.ability) and _leaves_clue(table, action):
            trait = table.dice("clue", action.actor).pick(traits[action.actor])
            yield _clue(table, trait, Text("clue-left", {"deed": action.deed.text()}))
        count = sum(e.count for e in action.ability.effects if isinstance(e, Plant))
        for target in action.targets if count else ():
            for trait in table.dice("planted-clue", action.actor).sample(traits[target], count):
                yield _clue(table, trait, Text("clue-planted", {"deed": action.deed.text()}))


def _leaves_clue(table: Table, action: Action) -> bool:
    percent = table.number("clue_chance")
    return percent == 100 or (percent > 0 and table.dice("clue-chance", action.actor).hits(percent))


def _clue(table: Table, trait: str, origin: Text | None = None) -> Item:
    return Item(term("feature", trait), table.memory(Profiles).fitting(trait), origin)
