## Why a file is not opened as a game

refused-record-too-large = That file is too large. An exported game can have up to { $mebibytes } MiB and { $values } values.
refused-too-large-to-export = This game is too large to export: a file can have up to { $mebibytes } MiB and { $values } values. It may fit without its chat.
refused-imports-full = This server keeps up to { $mebibytes } MiB of imported games, and has no room for this one.
refused-record-foreign = That file is not a game exported from Duskmoot.
refused-record-damaged = That file is damaged, so none of it was opened.
refused-record-newer = That game was exported by a newer Duskmoot than this one.
refused-record-ruleset = That game needs a ruleset that this server does not have.

## Replays

refused-no-such-replay = There is no such game here.
refused-not-in-replay = This game has no such player or phase.
refused-not-over = The replay opens when the game is over.
refused-not-all-seeing = Only a host who sees every secret may know that before the game is over.
