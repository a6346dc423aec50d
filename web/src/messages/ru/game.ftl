## The status line

hint-tap = Ваш ход: нажмите на игрока.
hint-answer = Ваш ход: { $question }
hint-answered = Выбор ещё можно изменить.
hint-speak = Вам слово.
hint-may-act = От вас ничего не ждут, но ход сделать можно.
hint-wait = Пока вам ничего не нужно делать.
hint-out = Вы выбыли. Оставайтесь посмотреть.
hint-confer = Можно посовещаться втайне: откройте «Чат».
hint-look = Посмотрите, есть ли у вас ход.
hint-out-look = Вы выбыли. Откройте карту: возможно, вы ещё участвуете.
hint-out-among = Вы погибли, и теперь с вами: { $groups }.
night-passes = { $night } проходит…
hint-spectator = Вы зритель.
hint-waiting = Вы в запасе на случай, если освободится место.
hint-overseer = Вы видите все тайны.
hint-paused = Ведущий поставил игру на паузу.
hint-fault = В правилах сбой, и игра встала на паузу. Ничего не потеряно.
hint-won = Вы победили!
hint-lost = В этот раз не повезло.
living = В игре { $living } из { $seats }
not-before = Самое раннее окончание этапа: { $time }.
tidings = Новости
entry-private = Лично:
entry-told = Знают: { $names }
entry-untold = Никто не знает

## The role card

card-yours = Ваша роль
card-hide = Скрыть
card-leave-up = Оставить открытой
card-turn = Открыть карту
card-turn-up = Показать мои тайны
card-turn-down = Скрыть мои тайны
card-is-down = Ваша карта закрыта
card-hides = Тайные ходы и вести скрыты под картой.
card-hides-channels = Закрытые каналы скрыты под картой.
card-hides-lines = Личные записи скрыты под картой.
card-hides-notes = Заметки скрыты под картой.
move-show = Показать мой ход
move-hide = Скрыть мой ход
card-learned = Что вам известно

## Prompts

prompts = Ваши ходы
prompt-open = Выбрать
prompt-change = Изменить
prompt-confirm = Подтвердить
prompt-confirm-final = Подтвердить окончательно
prompt-withdraw = Отозвать
prompt-pass = Пас
prompt-no-one = Никто
prompt-passed = Вы пропустили ход.
prompt-tap-exactly =
    { $count ->
        [1] Нажмите на игрока.
       *[other] Выберите игроков: { $count }.
    }
prompt-tap-up-to = Выберите игроков: не больше { $count }.
prompt-tap-any = Выберите любых игроков.
uses-left = осталось: { $count }

## Votes

vote-count = { $poll }: подсчёт
last-said = Последняя реплика:
vote-needed = нужно: { $count }
vote-secret = Тайное голосование
vote-sealed = Закрыто до подсчёта
vote-sealed-about = Голоса откроются, когда голосование закончится.
shortlist-candidates = Кандидаты: { $names }
shortlist-nominees = Выставлены: { $names }
shortlist-tied = Поровну голосов: { $names }
seat-candidates = Кандидат
seat-nominees = На голосовании
seat-tied = Поровну голосов
lineup-then = ,{ " " }
next-speakers =
    { $more ->
        [0] Далее: { $names }
       *[other] Далее: { $names } и ещё { $more }
    }
vote-none = Голосов пока нет.
ballot-no-one = никто
ballot-abstains = Голос ни за кого
ballot-names = Голос: { $names }

## The end

game-over = Игра окончена
verdict = Победа: { $winners }!
verdict-draw = Победителей нет.
reveal = Кто кем был
honour = Цель достигнута
play-again = Сыграть ещё тем же столом
go-to-sequel = К следующей игре
fairness = Проверить раздачу
fairness-about = Все жребии в игре получены из одного зерна. Его хеш опубликован при раздаче.
seed = Зерно
seed-hash = Хеш зерна

## Log and notes

log-filter = Показать
log-everything = Всё
log-news = Новости
log-private = Личное
notes-label = Ваши личные заметки
notes-saved = Сохранено за вашим местом.
notes-unsaved = Сохраняем…
