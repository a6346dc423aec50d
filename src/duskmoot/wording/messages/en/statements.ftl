## What players say by statement

declared = { $seat } makes a statement.
declared-claim = { $seat }: “My role is { $role }.”
declared-guilty = { $seat }: “I have a result: { $target } is against us.”
declared-innocent = { $seat }: “I have a result: { $target } is with us.”
declared-identify = { $seat }: “I have a result: { $target }’s role is { $role }.”
declared-accuse = { $seat }: “I suspect { $target }.”
declared-defend = { $seat }: “I trust { $target }.”

refused-malformed-statement = That statement lacks a player or a role, or has one too many.
refused-about-yourself = That can only be said of another player.
refused-said-enough = You can make { $most } statements in a phase, and have made them all.
refused-not-your-say = You cannot speak to the table now.
