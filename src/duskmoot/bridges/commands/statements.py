"""Statements, which bots can follow where they cannot follow talk."""

from typing import get_args

from duskmoot.bridges.commands.call import Call, ComplaintError, command
from duskmoot.bridges.commands.information import role_called
from duskmoot.engine.messages.commands import Statement
from duskmoot.protocol.requests import DeclareRequest


@command("claim", "accuse", "defend", "guilty", "innocent")
async def declare(call: Call) -> None:
    """A claim names a role, and the others a player."""
    statement: Statement = next(each for each in get_args(Statement) if each == call.verb)
    if call.incoming.public and call.is_anonymous:
        call.tell((await call.words()).line("typed-in-public"))
    elif statement == "claim":
        await call.ask(DeclareRequest(statement, role=(await role_called(call)).id))
    elif (seat := (await call.member(call.rest)).seat) is not None:
        await call.ask(DeclareRequest(statement, seat))
    else:
        raise ComplaintError("name-a-player")
