"""Room codes, and the secrets that stand for a member."""

import secrets
import unicodedata
from collections.abc import Iterator
from hashlib import sha256

from duskmoot.engine.base.chance import Dice

# Without vowels a code spells no word, and none of these is mistaken for another.
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"
CODE_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def codes_from(secret: str) -> Iterator[str]:
    """The same codes on every node and at every attempt."""
    dice = Dice(secret, "codes")
    while True:
        yield "".join(dice.pick(CODE_LETTERS) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str:
    """A code as it was meant, whatever its case, spacing and script of digits."""
    plain = unicodedata.normalize("NFKC", typed[:100]).upper()
    return "".join(str(unicodedata.decimal(char, char)) for char in plain if char.isalnum())


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def digest(secret: str) -> str:
    """What is stored in place of a secret. It is random, so it needs no salt."""
    return sha256(secret.encode()).hexdigest()
