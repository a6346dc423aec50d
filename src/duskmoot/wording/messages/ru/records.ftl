## Why a file is not opened as a game

refused-record-too-large = Файл слишком велик. В записи игры может быть до { $mebibytes } МиБ и до { $values } значений.
refused-too-large-to-export = Игра слишком велика для выгрузки: в файле может быть до { $mebibytes } МиБ и до { $values } значений. Без чата она может уместиться.
refused-imports-full = Этот сервер хранит до { $mebibytes } МиБ загруженных игр, и для этой места нет.
refused-record-foreign = Этот файл — не запись игры из Duskmoot.
refused-record-damaged = Файл повреждён и не был открыт.
refused-record-newer = Эта игра сохранена в более новой версии Duskmoot.
refused-record-ruleset = Для этой игры нужны правила, которых нет на сервере.

## Replays

refused-no-such-replay = Такой игры здесь нет.
refused-not-in-replay = В этой игре нет такого игрока или фазы.
refused-not-over = Повтор откроется после окончания игры.
refused-not-all-seeing = До конца игры это доступно только ведущему, который видит все тайны.
