## Before the deal

narrator = Ведущий
names = Кто играет?
names-about = Введите или вставьте имена, по одному в строке или через запятую. Номера отбрасываются.
names-order = Перечислите в порядке рассадки.
may-sleep = При таком соединении браузер не может держать экран включённым. Если он погаснет, ничего не пропадёт.
deal = Раздать
paper-deal = Ввести настоящие карты
paper-deal-about = Укажите карту, которую вытянул каждый игрок.
paper-unknown = Выберите…

## Passing the device round

card-of = Карта { $at } из { $of }
pass-to = Передайте игроку { $name }
pass-show = Показать мою карту
pass-on = Скрыть и передать
pass-back = Верните устройство ведущему
pass-back-warning = На следующем экране видны роли всех игроков.
pass-wait = Пока не передавайте устройство
card-missing = Карта ещё не пришла с сервера. Пока не передавайте устройство.
show-card = Показать игроку его карту
pass-back-done = Я ведущий

## At any time

go-on = Дальше
choice-done = Выбор сделан
choice-unfinished = Завершите выбор или отмените
roles-covered = Роли скрыты.
uncover = Открыть
uncover-to-go-on = Открыть и продолжить
cover-roles = Скрыть роли
say-aloud = Скажите вслух
signal-to = Покажите знаком: { $names }
hold-up = На весь экран

## With eyes closed

eyes-closed = Глаза закрыты
call-of = { $name } · { $at } из { $of }
call-awake = Не спят: { $names }.
call-touch = Разбудите касанием плеча: { $names }.
call-idle = Никто не просыпается. Вызовите и подождите как обычно.
seat-awake = Не спит
no-choice = Без выбора
nothing-more = Больше ничего
rounds-errands = Обойдите стол и разбудите этих игроков касанием.
rounds-idle = Сообщать нечего. Всё равно обойдите стол.
wake-table = Разбудить город

## With eyes open

acting = За игрока { $name }
tap-to-ask = { $request }: нажмите на того, кто просит.
carried-out-by = Исполнитель
call-blind = Глаза закрыты. { $names } показывают выбор порознь. Если он совпал, нажмите на это место.
choose-singly = Ввести выбор каждого
tap-hands = { $request }: отметьте всех, кто поднял руку.
all-spoken = Все высказались
paper-left-over = Оставшаяся карта { $at }
day-moves = Кто-то делает ход
send-off = Удалить игрока
hands-open = Нажмите на кандидата или ответ, затем на поднятые руки.
hands-secret = Попросите закрыть глаза и нажмите на кандидата.
hands-motion = { $motion } ({ $count })
hands-for = Поднимите руки: { $motion }
hands-tap = Нажмите на каждого, кто поднял руку.
hands-all = Все
hands-count =
    { $count ->
        [0] Рук нет
       *[other] Засчитать голосов: { $count }
    }
close-vote = Завершить голосование
