"""Changes that keep an input nearly well formed, so that it gets past a parser's first checks."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

_TOKEN = re.compile(r"[\w-]+|\s+|.", re.DOTALL)
_AWKWARD_VALUES = [None, True, -1, 0, 1, 99, 2**70, 0.5, 1e308, "", "x", "\0", [], [[]], [-1], {}]
_AWKWARD_WORDS = [
    *map(json.dumps, _AWKWARD_VALUES),
    *(".nan", ".inf", "²", "۳", "9" * 5000, '"\\ud800"', "2027-01-01", "!!binary", "&a", "*a"),
]


class Words:
    """Puts in words and lines from the samples, mostly where such a word has stood before."""

    def __init__(self, samples: Sequence[bytes]) -> None:
        texts = [sample.decode() for sample in samples]
        self._lines = [line for text in texts for line in text.splitlines(keepends=True)]
        following = defaultdict(set)
        for tokens in map(_TOKEN.findall, texts):
            for at, token in enumerate(tokens):
                following[_context(tokens, at)].add(token)
        self._following = {context: sorted(tokens) for context, tokens in following.items()}
        self._all = sorted(set().union(*following.values()))

    def __call__(self, data: bytes, chance: Random) -> bytes:
        text = data.decode(errors="replace") or " "
        by_line = "\n" in text and chance.random() < 0.35
        pieces = text.splitlines(keepends=True) if by_line else _TOKEN.findall(text)
        words = [at for at, piece in enumerate(pieces) if piece.strip(" \n,:[]{}")]
        at = chance.choice(words or [0])
        if by_line:
            others = chance.choice([[""], pieces, self._lines])
            pieces[at] = chance.choice(others) + chance.choice(["", pieces[at]])
        else:
            fitting = self._following.get(_context(pieces, at), self._all)
            own = [pieces[place] for place in words] or self._all
            pools = [fitting, fitting, fitting, own, self._all, _AWKWARD_WORDS]
            pieces[at] = chance.choice(chance.choice(pools))
        return "".join(pieces).encode()


def _context(tokens: Sequence[str], at: int) -> tuple[str, ...]:
    return tuple(tokens[max(0, at - 3) : at])


class Values:
    """Replaces or removes one value of a JSON document. Every kind of place is equally likely."""

    def __init__(self, samples: Sequence[bytes]) -> None:
        self._seen: dict[tuple[str, str], list[Any]] = defaultdict(list)
        for sample in samples:
            for kind, holder, key in _places(json.loads(sample), ""):
                self._seen[kind].append(holder[key])

    def __call__(self, data: bytes, chance: Random) -> bytes:
        try:
            document = json.loads(data)
        except ValueError:
            return data
        places = defaultdict(list)
        for kind, holder, key in _places(document, ""):
            places[kind].append((holder, key))
        if places:
            kind = chance.choice(list(places))
            holder, key = chance.choice(places[kind])
            if chance.random() < 0.2:
                del holder[key]
            else:
                pool = chance.choice([self._seen.get(kind), _AWKWARD_VALUES]) or _AWKWARD_VALUES
                holder[key] = chance.choice(pool)
        return json.dumps(document).encode()


def _places(value: Any, name: str) -> Iterator[tuple[tuple[str, str], Any, Any]]:
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield (name, ""), value, index
            yield from _places(item, name)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield (str(value.get("type", name)), key), value, key
            yield from _places(item, key)
