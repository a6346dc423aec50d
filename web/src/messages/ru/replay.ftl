## Explanations in a room

why = Почему
why-nothing = Объяснять пока нечего.

## Opening a replay

replay = Повтор
replay-imported = Загруженный повтор
replay-title = Повтор: { $game }
replay-watch = Смотреть повтор
replay-loading = Открываем игру…
replay-room = Вернуться в комнату
replay-sequel = К следующей игре
replay-open = Открыть запись игры
replay-open-about = Разберите по шагам игру с любого сервера Duskmoot.
replay-open-shared = Игра останется на этом сервере и будет видна всем, у кого есть ссылка.
replay-choose = Выбрать файл

## Moving through it

replay-viewer = Чьими глазами
replay-viewer-all = Видно всё
replay-viewer-public = Зритель
replay-viewer-seat = { $number }. { $name }
replay-phases = Фазы
replay-end = Финал
replay-controls = Управление повтором
replay-previous = Шаг назад
replay-next = Шаг вперёд
replay-step = Шаг
replay-step-count = Шаг { $step } из { $steps }

## One step

replay-happened = На этом шаге
replay-told = Что видит { $name }
replay-nothing = Ничего не произошло.
replay-asked = Вопрос: { $question }
replay-left = Осталось применений: { $uses }
replay-uses = { $ability } × { $count }
replay-talk = Обсуждение
replay-in-channel = { $name } ({ $channel })
replay-why = { $phase }: почему так вышло
replay-truth = Что было на самом деле

## The diagram

replay-actions = { $phase }: кто что сделал
replay-actions-seen = { $phase }: видимые ходы
replay-arrow =
    { $actor }, ход «{ $ability }», цель — { $targets }: { $fate ->
        [killed] убийство.
        [backfired] ход стоил жизни.
        [stopped] ход остановлен.
        [failed] ход не удался.
        [chosen] выбор сделан.
       *[done] выполнено.
    }
replay-arrow-moved = { $action } Исходная цель: { $aimed }.
replay-fate-killed = Убийство
replay-fate-backfired = Стоило жизни
replay-fate-stopped = Остановлено
replay-fate-failed = Не удалось
replay-fate-aimed = Исходная цель

## The votes

replay-votes = Голоса к этому шагу
replay-voter = Голосует
replay-no-ballot = Нет голоса
replay-round =
    { $round ->
        [1] { $phase }
       *[other] { $phase }, тур { $round }
    }

## The deal, the file and scripts

replay-check = Честной ли была раздача?
replay-check-hash =
    Хеш зерна { $verdict ->
        [yes] совпадает
       *[no] не совпадает
    } с опубликованным при раздаче.
replay-check-deal =
    { $verdict ->
        [yes] Зерно даёт именно эти карты.
        [no] Зерно не даёт этих карт.
       *[unknown] Без сценария игры раздачу не повторить.
    }
replay-keep = Забрать с собой
replay-export = Скачать игру
replay-export-without-chat = Скачать без чата
replay-script = Эта фаза как скрипт
replay-script-of = { $phase } как скрипт
replay-script-about = Он проигрывает игру до конца этой фазы. Измените ход и запустите, чтобы узнать, что было бы:
replay-script-save = Скачать
replay-script-copy = Копировать
