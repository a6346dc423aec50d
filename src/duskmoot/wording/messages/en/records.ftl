## Why a file is not opened as a game

refused-record-too-large = That file is too large to be an exported game.
refused-record-foreign = That file is not a game exported from Duskmoot.
refused-record-damaged = That file is damaged, so none of it was opened.
refused-record-newer = That game was exported by a newer Duskmoot than this one.
refused-record-ruleset = That game needs a ruleset that this server does not have.

## Replays

refused-no-such-replay = There is no such game here.
refused-not-in-replay = This game has no such player or phase.
refused-not-over = The replay opens when the game is over.
refused-not-all-seeing = Only a host who sees every secret may know that before the game is over.
