"""Choosing a game and its options."""

from pathlib import Path
from urllib.parse import urlencode

from duskmoot.bridges.chat import LONGEST_DATA, MOST_CHOICES, Button, Message
from duskmoot.bridges.commands.call import Call, ComplaintError, command
from duskmoot.bridges.tables import boards
from duskmoot.bridges.words import LANGUAGES, Words, spoken
from duskmoot.engine.base.spelling import fold, lookup
from duskmoot.engine.base.text import Text
from duskmoot.protocol.bodies import RulesetSummary, Scenario
from duskmoot.protocol.requests import ChooseSetup, SetOptions
from duskmoot.protocol.settings import BuiltIn, SetupChoice, Uploaded

_SUFFIXES = (".yaml", ".yml", ".json")


async def find(call: Call, typed: str | None, near: str | None = None) -> tuple[str, SetupChoice]:
    """A setup by its id, its game's name, its file's name, or its own name alone.

    Of several with that name, it is the one of the game `near`.
    """
    files, games = _files(call), await _games(call)
    typed = typed or games[0].setups[0].id
    if name := lookup(typed, files):
        return name, Uploaded(data=files[name].read_bytes())
    ids = [setup.id for game in games for setup in game.setups]
    short = [id for id in ids if fold(id.partition("/")[2]) == fold(typed)]
    named = _game_called(typed, games)
    found = (
        lookup(typed, ids)
        or lookup(typed.replace(" ", "/", 1), ids)
        or (named.setups[0].id if named else None)
        or lookup(f"{near}/{typed}", ids)
        or (short[0] if len(short) == 1 else None)
    )
    if found is None and not short and "/" not in typed:
        found = next((game.setups[0].id for game in await _games(call, typed)), None)
    if found is None:
        raise ComplaintError("no-such-setup")
    return found, BuiltIn(found)


def _game_called(typed: str, games: list[RulesetSummary]) -> RulesetSummary | None:
    """One game's name may be another's id, and then the id counts."""
    called = {fold(game.name): game for game in games} | {fold(game.id): game for game in games}
    return called.get(fold(typed))


def _files(call: Call) -> dict[str, Path]:
    folder = call.context.config.setups
    paths = sorted(folder.iterdir()) if folder else []
    return {path.stem: path for path in paths if path.suffix.lower() in _SUFFIXES}


async def _games(call: Call, called: str = "") -> list[RulesetSummary]:
    group = table.group if (table := call.found_table) else call.incoming.group
    language = call.context.language(group, spoken(call.incoming.language))
    query = urlencode({"language": language, "called": called[:100]})
    return await call.context.get(f"/rulesets?{query}", list[RulesetSummary])


def _menu(call: Call, lines: list[str], entries: dict[str, str]) -> Message:
    """In a lobby, with a button for each command in `entries`."""
    table, buttons = call.found_table, list[Button]()
    if table and table.feed.room.snapshot.room.stage == "lobby":
        buttons = [
            boards.button(label, table.code, boards.LOBBY, c) for c, label in entries.items()
        ]
    return Message(
        lines, [b for b in buttons if len(b.data.encode()) <= LONGEST_DATA][:MOST_CHOICES]
    )


@command("games", "modes", "gamemodes", "setups")
async def games(call: Call) -> None:
    words, known = await call.words(), await _games(call)
    game = _game_called(call.rest, known)
    if game is None:
        entries = {f"games {game.id}": game.name for game in known}
        entries |= {f"game {name}": name for name in _files(call)}
        shown = [*(f"{game.id} ({game.name})" for game in known), *_files(call)]
        line = words.line("games", games=boards.listed(shown))
    else:
        sizes = {s.id: f"{s.id} ({s.min_players}–{s.max_players})" for s in game.setups}
        entries = {f"game {id}": size.partition("/")[2] for id, size in sizes.items()}
        line = words.line("setups", about=game.about, setups=boards.listed(sizes.values()))
    call.reply(message=_menu(call, [line], entries))


@command("game", "mode", "fgame", "setup")
async def game(call: Call) -> None:
    if not call.rest:
        await games(call)
        return
    table = call.table
    name, choice = await find(call, call.rest, (await table.public()).room.ruleset)
    await call.ask(ChooseSetup(choice, keep_options=True))
    call.context.groups[table.group].setup = name
    call.context.save_group(table.group)
    if not call.incoming.public:
        call.tell(boards.title((await table.public()).room, await call.words()))


@command("options", "option", "set")
async def options(call: Call) -> None:
    """All of them; one with its values; or with a value, set it."""
    table, words = call.table, await call.words()
    scenario = await table.feed.room.get("scenario", Scenario)
    values = (await table.public()).room.options
    typed, _, value = call.rest.replace("=", " ").partition(" ")
    if not typed:
        used = [name for name in scenario.options if name not in scenario.unused_options]
        shown = boards.listed(f"{name}={_spelled(values.get(name))}" for name in used)
        entries = {f"options {name}": _option(name, words) for name in used}
        call.tell(message=_menu(call, [words.line("options", options=shown)], entries))
        return
    if (name := lookup(typed, scenario.options)) is None:
        raise ComplaintError("no-such-option")
    if value.strip():
        await call.ask(SetOptions({name: value.strip()}))
        call.reply(_setting(name, (await table.public()).room.options[name], words))
        return
    option = scenario.options[name]
    choices = (True, False) if isinstance(option.default, bool) else option.choices
    lines = [
        _setting(name, values[name], words),
        *filter(None, [words.first(f"option-{name}-help")]),
    ]
    usage = (
        " | ".join(map(_spelled, choices))
        or f"{max(option.least, int(option.timer))}–{option.most}"
    )
    lines.append(words.line("option-usage", usage=f"{name} [{usage}]"))
    if not choices and isinstance(option.default, int):
        near = {option.default * times // 2 for times in (1, 2, 3, 4, 6)}
        choices = tuple(sorted(n for n in near if max(1, option.least) <= n <= option.most))
    entries = {f"options {name} {_spelled(c)}": _value(name, c, words) for c in choices}
    call.reply(message=_menu(call, lines, entries))


def _spelled(value: object) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def _option(name: str, words: Words) -> str:
    return words.term("option", name).replace("_", " ")


def _value(name: str, value: object, words: Words) -> str:
    plain = f"copy-{_spelled(value)}" if isinstance(value, bool) else ""
    return words.first(f"option-{name}-{value}", f"value-{value}", plain) or str(value)


def _setting(name: str, value: object, words: Words) -> str:
    named = {"option": _option(name, words), "value": _value(name, value, words)}
    return words.say(Text("copy-option", dict(named)))


@command("language", "lang")
async def language(call: Call) -> None:
    """While a game is on, only its players and the group's moderators may change it."""
    if (chosen := spoken(call.rest)) is None:
        raise ComplaintError("languages", languages=" | ".join(LANGUAGES))
    table = call.found_table
    if table and not call.found_seat and not await call.incoming.moderates():
        raise ComplaintError("not-playing")
    group = table.group if table else call.group
    call.context.groups[group].language = chosen
    call.context.save_group(group)
    call.reply((await call.words()).line("language-set"))
    if table:
        table.feed.wake()
