"""Follows the pages that teach by example, as a reader would.

A YAML block that begins with `# NAME.yaml` is saved under that name. With `continued` it is
appended, and with `changed` it replaces its key. A console block is run; `…` stands for any text.
A script that begins by naming such a file as its `setup` is played, and the file must be faultless.
"""

import re
import shlex
from pathlib import Path

import pytest

from tests.support.command_line import run

DOCS = Path(__file__).parents[2] / "docs"
BLOCK = re.compile(r"^```(yaml|console)\n(.*?)^```", re.MULTILINE | re.DOTALL)
FILE = re.compile(r"# (\S+\.yaml)(?:, (continued|changed))?\n(.*)", re.DOTALL)


def save(name, how, text):
    path = Path(name)
    if how == "continued":
        text = path.read_text(encoding="utf-8") + text
    elif how == "changed":
        key = text.partition("\n")[0]
        text = re.sub(rf"(?m)^{key}\n( .*\n)*", text, path.read_text(encoding="utf-8"))
    else:
        text = f"# {name}\n{text}"
    path.write_text(text, encoding="utf-8")


def follow(command, shown):
    printed = run(*shlex.split(command)[1:], status=int("error:" in shown)).stdout
    pattern = ".*".join(re.escape(" ".join(part.split())) for part in shown.split("…"))
    assert re.fullmatch(pattern, " ".join(printed.split())), f"{command}\n{printed}"


@pytest.mark.parametrize(
    "page",
    ["setups.md", "casts.md", "roles.md", "course.md", "recipes.md", "tutorial.md", "replay.md"],
)
def test_a_page_does_what_it_shows(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    commands = 0
    for language, block in BLOCK.findall(next(DOCS.rglob(page)).read_text(encoding="utf-8")):
        if language == "console":
            for session in re.split(r"(?m)^\$ ", block)[1:]:
                follow(*session.split("\n", 1))
                commands += 1
        elif file := FILE.match(block):
            save(*file.groups())
        elif script := re.match(r"setup: (\S+\.yaml)\n", block):
            save("script.yaml", None, block)
            follow(f"duskmoot setup check {script[1]}", "Errors: 0. Warnings: 0.")
            follow("duskmoot script script.yaml", "…")
            commands += 1
    assert commands
