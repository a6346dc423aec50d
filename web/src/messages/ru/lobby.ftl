lobby-seated =
    { $count ->
        [0] За столом пока никого.
        [one] За столом { $count } игрок.
        [few] За столом { $count } игрока.
       *[other] За столом { $count } игроков.
    }
lobby-hint-join = Назовите имя, чтобы присоединиться.
lobby-hint-waiting = Стол полон. Первое свободное место — ваше.
lobby-hint-scheduled = Игра начнётся сама.
lobby-hint-guest = Игру начнёт ведущий.
lobby-hint-invite = Пригласите людей или добавьте ботов.
lobby-hint-start = Начинайте, когда все соберутся.
add-bot = Добавить бота
add-bots = Добавить ботов: { $count }
start = Начать
vote-start = Начинаем ({ $votes } из { $needed })
setup-change = Изменить
setup-see = Посмотреть сценарий
setup-vote = Голосование за сценарий
setup-vote-unfit = Для другого числа игроков:

## The setup

surprise = Случайный сценарий
surprise-about = На старте выпадет один из сценариев, подходящих столу.
surprise-voting = Игроки голосуют за сценарий
surprise-secret = Держать в тайне до конца
customize = Настроить роли
customize-about = Все остальные места получат роль «{ $role }».
customize-undo = Вернуть роли сценария
options = Настройки
option-on = Вкл.
option-off = Выкл.
timers = Таймеры
setup-file = Файл сценария
setup-paste = Вставьте сценарий в YAML или JSON
setup-use = Взять этот сценарий
setup-upload = Загрузить файл
setup-taken = Теперь в лобби этот сценарий.
setup-export = Скачать сценарий лобби

## Pace and sign-ups

schedule = Темп и запись
room-title = Название игры
capacity = Места
capacity-about = Остальные попадут в запас. При 0 мест столько, сколько допускает сценарий.
starts-at = Автоматический старт
starts-at-about = По вашему времени. Оставьте пустым, чтобы начать вручную.
pace = Темп
pace-live = Вживую
pace-evening = Неспешный вечер
pace-daily = Круг в сутки
pace-weekly = Круг в неделю
pace-day = Дни
pace-night = Ночи
pace-other = Другие этапы, например речи
span-ruleset = По таймерам
span-lasts = Заданное время
span-ends = По календарю
span-length = Длительность
span-minimum = Не меньше
span-time = Время суток
span-weekdays = Дни недели
span-any-day = Если дни не выбраны, подходит любой.
span-daily = До { $time } ({ $zone })
span-weekly = До { $time } ({ $zone }): { $days }
zone = Часовой пояс
zone-about = По нему идут календарные дедлайны. Каждый игрок видит их в своём поясе.
forum = Форумная тема
forum-about = Длинные посты в Markdown с цитатами, ссылками и поиском.
idling = Молчуны и ожидание
idling-about = Значение 0 отключает правило.
idle-silent = Удалять за молчание через
idle-offline = Удалять за отсутствие через
wait-opening = Ждать после открытия лобби
wait-join = Ждать после каждого входа
wait-expiry = Закрыть лобби без игры через
wait-start-votes = Игроки могут голосовать за старт
