## Why a file is not opened as a game

refused-record-too-large = Этот файл слишком велик для записи игры.
refused-record-foreign = Этот файл — не запись игры из Duskmoot.
refused-record-damaged = Файл повреждён и не был открыт.
refused-record-newer = Эта игра сохранена в более новой версии Duskmoot.
refused-record-ruleset = Для этой игры нужны правила, которых нет на сервере.

## Replays

refused-no-such-replay = Такой игры здесь нет.
refused-not-in-replay = В этой игре нет такого игрока или фазы.
refused-not-over = Повтор откроется после окончания игры.
refused-not-all-seeing = До конца игры это доступно только ведущему, который видит все тайны.
