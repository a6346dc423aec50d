"""What the type checker cannot see in the client: its message keys and icon names."""

import re

import pytest

from duskmoot.rulesets import RULESETS
from tests.browser.screen import WEB

SOURCES = "\n".join(
    file.read_text("utf-8") for file in (WEB / "src").rglob("*.ts*") if file.name != "protocol.ts"
)
MESSAGES = [
    key
    for file in (WEB / "src/messages/en").glob("*.ftl")
    for key in re.findall(r"^([a-z][\w-]*) *=", file.read_text("utf-8"), re.MULTILINE)
]


def test_every_message_that_the_client_asks_for_is_defined_once():
    asked = set(re.findall(r'(?:\bt\(|\blabel: )"([\w-]+)"', SOURCES))
    assert len(asked) > 100
    assert {key for key in asked | set(MESSAGES) if MESSAGES.count(key) != 1} == set()


def test_every_icon_that_is_named_exists():
    folder = WEB / "node_modules/lucide-static/icons"
    if not folder.is_dir():
        pytest.skip("The client's packages are not installed. Run `make install`.")
    named = set(re.findall(r'(?:\bicon[=:] ?|<Icon name=)"([\w-]+)"', SOURCES))
    for name in RULESETS:
        charter = RULESETS[name].rules().charter
        named |= {card.icon for card in (*charter.roles.values(), *charter.sides.values())}
    assert named - {file.stem for file in folder.iterdir()} == set()
