"""Finding catalogues: a package keeps them as `messages/LANGUAGE/*.ftl`."""

import re
from importlib.resources import files
from importlib.resources.abc import Traversable

DEFAULT_LANGUAGE = "en"

# Only a message's first line has a letter in its first column, so no slow parser is needed.
_MESSAGE = re.compile(r"^([A-Za-z][\w-]*) *=.*(?:\n(?![A-Za-z]).*)*", re.MULTILINE)


def read_catalogue(package: Traversable, language: str) -> str:
    """All of a package's messages in one language. It is empty if there are none."""
    messages = package / "messages"
    # Picked from the listing, so that a language from a request cannot name another path.
    folders = messages.iterdir() if messages.is_dir() else ()
    sources = [file for folder in folders if folder.name == language for file in folder.iterdir()]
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
    replaced = set(_MESSAGE.findall(read_catalogue(package, DEFAULT_LANGUAGE)))
    common = _MESSAGE.sub(
        lambda message: "" if message[1] in replaced else message[0], common_catalogue(language)
    )
    return f"{common}\n{read_catalogue(package, language)}"
