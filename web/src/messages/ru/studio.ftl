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

## Win rates

balance = Баланс
balance-estimate = Оценка баланса
balance-chart = Доля побед каждой стороны по числу игроков, с 95-процентными интервалами
balance-interval = { $low }–{ $high }
balance-games = Партий: { $games }, игроков: { $players }. Показаны 95-процентные интервалы.
balance-unplayed = Для числа игроков { $players } партий пока нет.
balance-caveat = Играли боты «{ $policy }». Боты не люди: разговор меняет всё, так что это лишь ориентир.
balance-playing = Боты играют…
balance-done = Все партии сыграны.
balance-out-of-time = Остановлено по времени.
balance-failed = Боты не смогли доиграть партию по этому сценарию.
