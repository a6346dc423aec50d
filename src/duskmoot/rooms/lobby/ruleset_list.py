"""The rulesets as a host chooses among them: named in a language, in order, and searched."""

import re
from difflib import get_close_matches
from functools import cache, partial

from msgspec import Struct

from duskmoot.engine.base.text import Text
from duskmoot.protocol.bodies import RulesetSummary, SetupFit
from duskmoot.rooms.lobby import planning
from duskmoot.rooms.model.player_names import squeezed
from duskmoot.rulesets import RULESETS, SETUPS
from duskmoot.setups.files.conventions import listing_of
from duskmoot.setups.headings import Heading
from duskmoot.wording import DEFAULT_LANGUAGE, Speaker, read_catalogue
from duskmoot.wording.catalogues import languages_of, messages_in

_ALIKE = 0.8
"""How near a mistyped name must come: one wrong letter in five."""


class _Words(Struct, frozen=True):
    name: str
    about: str
    aliases: list[str]


def listed(language: str, search: str = "") -> list[RulesetSummary]:
    """Those that match, best first. Equals come in the order of their listings."""
    summaries = _summaries(language)
    if not (sought := squeezed(search)):
        return list(summaries)
    scored = [(_score(summary, sought), summary) for summary in summaries]
    return [summary for score, summary in sorted(scored, key=lambda pair: -pair[0]) if score]


def _score(summary: RulesetSummary, sought: str) -> int:
    """A whole name in any language counts most, then a part of one, a word of its line, a typo."""
    names = _names(summary.id)
    if sought in names:
        return 4
    if any(sought in name or name in sought for name in names):
        return 3
    if sought in squeezed(summary.about):
        return 2
    return len(get_close_matches(sought, names, 1, _ALIKE))


@cache
def _summaries(language: str) -> tuple[RulesetSummary, ...]:
    def place(ruleset: str) -> tuple[bool, int]:
        listing = listing_of(RULESETS[ruleset])
        return language not in listing.first_for, listing.rank

    summaries = (_summary(ruleset, language) for ruleset in sorted(RULESETS, key=place))
    return tuple(summary for summary in summaries if summary.setups)


def _summary(ruleset: str, language: str) -> RulesetSummary:
    words, english = _words(ruleset, language), _messages(ruleset, DEFAULT_LANGUAGE)
    translated = english.keys() & _messages(ruleset, language).keys()
    return RulesetSummary(
        id=ruleset,
        name=words.name,
        about=words.about,
        translated=2 * len(translated) >= len(english),
        setups=tuple(map(_fit, SETUPS.headings(ruleset))),
    )


def _fit(heading: Heading) -> SetupFit:
    least, most = heading.min_players, planning.summary(heading).max_players
    minutes = tuple(map(heading.suits.minutes_for, range(least, most + 1)))
    return SetupFit(str(heading.id), least, most, heading.suits.venues, minutes)


@cache
def _names(ruleset: str) -> frozenset[str]:
    spoken = (_words(ruleset, language) for language in languages_of(RULESETS[ruleset].folder))
    names = [name for words in spoken for name in (words.name, *words.aliases)]
    # An id is no name: `werewolf` is that of a game that few mean by the word.
    return frozenset(filter(None, map(squeezed, names or [ruleset])))


@cache
def _words(ruleset: str, language: str) -> _Words:
    speaker = Speaker(partial(_headlines, ruleset), language=language)
    name, about, aliases = (
        speaker.say(Text(key)) if speaker.knows(key) else ""
        for key in (f"ruleset-{ruleset}{ending}" for ending in ("", "-about", "-aliases"))
    )
    return _Words(name or ruleset.capitalize(), about, re.split("[,،、，]", aliases))


def _headlines(ruleset: str, language: str) -> str:
    """Parsing whole catalogues for three messages each would take seconds."""
    messages = _messages(ruleset, language)
    return "\n".join(source for key, source in messages.items() if key.startswith("ruleset-"))


def _messages(ruleset: str, language: str) -> dict[str, str]:
    return messages_in(read_catalogue(RULESETS[ruleset].folder, language))
