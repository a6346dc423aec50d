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
lobby-hint-short = Заполните свободные места или начните так. Игроков: { $count }.
lobby-hint-full = Все места заняты. Нажмите «Начать».
lobby-mix-for = Такие роли будут, если начать сейчас. Игроков: { $count }.
bot-level = Уровень ботов
bot-level-novice = Боты-новички
bot-level-reasoning = Обычные боты
bot-level-expert = Боты-знатоки
add-bot = Добавить бота
add-bots = Добавить ботов: { $count }
seat-waiting = Добавить места для запасных ({ $count })
start = Начать
vote-start = Начинаем ({ $votes } из { $needed })
setup-change = Изменить
setup-see = Посмотреть сценарий
more-warnings = Ещё предупреждения ({ $count })
setup-vote = Голосование за сценарий
setup-vote-unfit = Для другого числа игроков:

## The setup

surprise = Случайный сценарий
surprise-about = На старте выпадет один из сценариев, подходящих столу.
surprise-voting = Игроки голосуют за сценарий
surprise-secret = Держать в тайне до конца
customize = Настроить роли
customize-for = Игроков в этом раскладе: { $count }. Ваши изменения сохранятся при любом другом числе.
customize-dealer = У этого сценария нет своего списка ролей, поэтому раздадут только те, что вы укажете здесь.
customize-about = Все остальные места получат роль «{ $role }».
customize-draws = По жребию при раздаче
modifiers-add = Добавить роль с модификаторами
modifiers-role = Роль
modifiers-confirm = Добавить: { $role }
customize-undo = Вернуть роли сценария
options = Настройки
option-on = Вкл.
option-off = Выкл.
options-unused = Не влияют на эту игру
option-fixed = При таком способе игры это всегда выключено.
timers = Таймеры
setup-file = Файл сценария
setup-paste = Вставьте сценарий в YAML или JSON
setup-use = Взять этот сценарий
setup-upload = Загрузить файл
setup-taken = Теперь в лобби этот сценарий.
setup-set-aside = Ваш расклад отложен.
setup-restore = Вернуть мой прежний расклад
setup-export = Скачать сценарий лобби

## Pace and sign-ups

schedule = Темп и запись
settings-unsaved = Изменения темпа и записи ещё не сохранены.
save-now = Сохранить их
settings-discard = Сбросить
settings-discarded = Изменения сброшены.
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
pace-filled = Темп подставлен. Сохраните, чтобы применить.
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
