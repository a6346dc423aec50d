studio = Мастерская
studio-about = Напишите сценарий, посмотрите расклад и шансы, а потом сыграйте его.
studio-start-from = Взять за основу сценарий
studio-restore = Вернуть мой черновик
studio-shelf = Отложенные черновики
studio-discard = Удалить этот черновик
studio-discarded = Черновик удалён.
studio-text = Файл сценария
studio-text-hint = Правьте его или вставьте свой. Черновик хранится на этом устройстве.
studio-checking = Проверяем…
studio-sound = Готов. Игроков: { $fewest }–{ $most }.
studio-sound-for = Готов. Игроков: { $most }.
studio-errors = Ошибок: { $count }.
studio-error = Ошибка
studio-warning = Предупреждение
studio-line = Строка { $line }
studio-stale = Эти цифры — для последнего черновика без ошибок.
studio-host = Сыграть этот сценарий
studio-host-for = Создать игру, мест: { $count }
studio-deal = Что раздаётся
studio-deal-hint = Процент — вероятность, что роль окажется в игре.
studio-deal-sampled = Вероятности оценены по пробным раздачам.
studio-keys = Control и пробел показывают подсказки. Control и квадратная скобка меняют отступ.
studio-undo = Отменить правку
studio-redo = Повторить правку
studio-outdent = Уменьшить отступ
studio-indent = Увеличить отступ
studio-suggest = Подсказки

course = Ход игры
course-begins = Начало игры: { $phase }.
course-night = Ночь
course-day = День
course-death = После гибели игрока
course-timed = С участием игроков
course-off = Выключено
course-show-off = Показать шаги, выключенные настройками
course-in-code = Эту фазу задаёт код самой игры.

story = Одна партия
story-about = Боты играют ваш сценарий, а вы читаете все тайны. Каждый назван по карте, которая ему досталась.
story-play = Сыграть одну партию
story-another = Сыграть ещё
story-seats = Мест
story-everything = Показать все карты, голоса и заявления
story-stale = Эта партия сыграна по прежнему черновику.
story-title = Партия { $number }, игроков: { $players }

## Win rates

balance = Баланс
balance-estimate = Оценка баланса
balance-chart = Доля побед каждой стороны по числу игроков, с 95-процентными интервалами
balance-interval = { $low }–{ $high }
balance-games = Партий: { $games }, игроков: { $players }. Показаны 95-процентные интервалы.
balance-unplayed = Для числа игроков { $players } оценки ботов пока нет.
balance-caveat = Играли { $policy ->
        [reasoning] обычные боты
       *[other] боты «{ $policy }»
    }. Боты не люди: разговор меняет всё, так что это лишь ориентир.
balance-playing = Боты играют…
balance-done = Все партии сыграны.
balance-out-of-time = Остановлено по времени.
balance-failed = Боты не смогли доиграть партию по этому сценарию.
