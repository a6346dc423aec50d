"""Finding catalogues: a package keeps them as `messages/LANGUAGE/*.ftl`."""

import re
from collections.abc import Container
from importlib.resources import files
from importlib.resources.abc import Traversable

DEFAULT_LANGUAGE = "en"

# Only a message's first line has a letter in its first column, so no slow parser is needed.
_MESSAGE = re.compile(r"^([A-Za-z][\w-]*) *=.*(?:\n(?![A-Za-z]).*)*", re.MULTILINE)
_TERM = re.compile(r"^-[\w-]+ *=.*(?:\n(?![A-Za-z#-]).*)*", re.MULTILINE)
_COMMENT = re.compile(r"^#.*\n", re.MULTILINE)
_REFERENCE = re.compile(r"\{\s*([A-Za-z][\w-]*)")


def languages_of(package: Traversable) -> list[str]:
    messages = package / "messages"
    folders = messages.iterdir() if messages.is_dir() else ()
    return sorted(folder.name for folder in folders if folder.is_dir())


def messages_in(source: str) -> dict[str, str]:
    """Each message as it is written, by its key."""
    return {message[1]: message[0] for message in _MESSAGE.finditer(source)}


def without(source: str, keys: Container[str]) -> str:
    return _MESSAGE.sub(lambda message: "" if message[1] in keys else message[0], source)


def read_catalogue(package: Traversable, language: str) -> str:
    """All of a package's messages in one language. It is empty if there are none."""
    # Picked from the listing, so that a language from a request cannot name another path.
    if language not in languages_of(package):
        return ""
    sources = (package / "messages" / language).iterdir()
    return "\n".join(
        file.read_text(encoding="utf-8")
        for file in sorted(sources, key=lambda file: file.name)
        if file.name.endswith(".ftl")
    )


def common_catalogue(language: str) -> str:
    """The messages of the engine and the shared ability parts."""
    return read_catalogue(files("duskmoot.wording"), language)


def ruleset_catalogue(package: Traversable, language: str) -> str:
    """The common messages and a ruleset's own, which replace them.

    A common message that the ruleset replaces in English is left out of every language, since
    it may be untrue of that game. Where the ruleset has no translation, its English is said.
    """
    replaced = messages_in(read_catalogue(package, DEFAULT_LANGUAGE))
    common = without(common_catalogue(language), replaced)
    return f"{common}\n{read_catalogue(package, language)}"


def uncommented(source: str) -> str:
    return _COMMENT.sub("", source)


def needed_beside(english: str, translation: str) -> str:
    """The English messages that a translation lacks, and those that they refer to."""
    messages = messages_in(english)
    needed = messages.keys() - messages_in(translation).keys()
    pending = list(needed)
    while pending:
        referred = set(_REFERENCE.findall(messages[pending.pop()])) & messages.keys() - needed
        needed |= referred
        pending += referred
    kept = [source for key, source in messages.items() if key in needed]
    return "".join(f"{entry}\n" for entry in (*_TERM.findall(english), *kept))
