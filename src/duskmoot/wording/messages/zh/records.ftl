## Why a file is not opened as a game

refused-record-too-large = 文件太大。导出的对局最多{ $mebibytes } MiB、{ $values }个值。
refused-too-large-to-export = 这局太大，无法导出：文件最多{ $mebibytes } MiB、{ $values }个值。不含聊天记录也许可以导出。
refused-imports-full = 本服务器最多保存{ $mebibytes } MiB的导入对局，已经放不下这一局。
refused-record-foreign = 这个文件不是从Duskmoot导出的对局。
refused-record-damaged = 文件已损坏，未能打开。
refused-record-newer = 这局是由更新版本的Duskmoot导出的。
refused-record-ruleset = 这局需要的规则本服务器没有。

## Replays

refused-no-such-replay = 这里没有这局游戏。
refused-not-in-replay = 这局里没有这名玩家或这个阶段。
refused-not-over = 游戏结束后才能复盘。
refused-not-all-seeing = 游戏结束前，只有上帝视角的房主才能知道。
