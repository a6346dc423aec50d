"""Finding catalogues: a package keeps them as `messages/LANGUAGE/*.ftl`."""

from importlib.resources import files
from importlib.resources.abc import Traversable

DEFAULT_LANGUAGE = "en"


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
