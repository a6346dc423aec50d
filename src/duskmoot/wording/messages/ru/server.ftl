## What hosts and the server do to a game

host-is-blind = { $name } ведёт игру и видит не больше остальных.
host-sees-all = { $name } ведёт игру, видит все тайны и не может играть.
paused = { $by } ставит игру на паузу.
resumed = { $by } продолжает игру.
abandoned = Здесь давно никто не играл. Если никто не сделает ход и не напишет, игра будет удалена через { $days } дн.
rules-failed = Игра встала на паузу из-за сбоя в правилах. Ничего не потеряно. Ведущий может продолжить или откатить её.
deadline-moved =
    { $later ->
        [yes]
            { $by } продлевает время на { $amount } { $unit ->
                [day] дн.
                [hour] ч.
                [hour-minute] ч. { $minutes } мин.
                [minute] мин.
               *[second] с.
            }
       *[no]
            { $by } сокращает время на { $amount } { $unit ->
                [day] дн.
                [hour] ч.
                [hour-minute] ч. { $minutes } мин.
                [minute] мин.
               *[second] с.
            }
    }
step-closed = { $by } завершает этап досрочно.
settings-changed = { $by } меняет настройки комнаты.
reminders-sent = { $by } напоминает всем, кто ещё не сделал ход.
awaited = Игра ждёт вашего хода.
acted-for =
    { $seat ->
        [none] { $by } делает ход за игрока.
       *[other] { $by } делает ход за игрока { $seat }.
    }
seat-offered = { $by } ищет замену: { $name } больше ничего не видит и не ходит на этом месте.
seat-taken = { $name } заменяет игрока { $former }.
admitted = { $by } впускает в игру игрока { $name }.
dismissed = { $by } удаляет из комнаты участника { $name }.
departed = { $name } покидает комнату.
renamed = { $former } теперь { $name }.
mute-changed =
    { $muted ->
        [yes] { $by } лишает слова участника { $name }.
       *[no] { $by } возвращает слово участнику { $name }.
    }
appointed =
    { $rank ->
        [host] { $by } передаёт комнату участнику { $name }.
        [cohost] { $by } назначает соведущим участника { $name }.
       *[guest] { $by } снимает участника { $name } с поста соведущего.
    }
rewound = { $by } откатывает игру к началу фазы «{ $phase }». Игроки могут помнить то, что узнали позже.
order-settled = Боты вашей команды каждый раз выбирают первого из этого списка, кто ещё в игре: { $seats }.
idle-warning = Напишите что-нибудь, иначе через { $seconds } с вас выведут из игры.
idled-out = { $name } слишком долго бездействует.

## The lobby

lobby-too-few = Нужно игроков: не меньше { $needed }.
lobby-no-fit = Для такого числа игроков нет сценария.
lobby-problem = { $message }
lobby-plain-roles = За столом у этих ролей нет способностей, они играют как рядовые своей стороны: { $roles }.

## Typed commands

typed-verb = !{ $verb }
typed-usage =
    { $verbs_count ->
        [0] Сейчас вам нечего делать.
       *[other] Доступные команды: { $verbs }. Игрока можно указать номером места или началом имени.
    }
typed-done = Команда выполнена.
typed-lobby-usage = В лобби доступны команды !start, !vote с названием сценария и !retract.

## Notifications

push-phase = Наступает { $phase }.
push-phase-act = Наступает { $phase }, игра ждёт вашего хода.
push-action = Игра ждёт вашего хода.
push-mention = { $name } упоминает вас.
push-game-over = Игра окончена.
push-webhook = Вебхук игры не принял сообщение. Загляните в пульт ведущего.

## The calendar

calendar-entry = { $title }: { $what }
calendar-opened = комната открыта
calendar-start = начало игры
calendar-end = заканчивается { $phase }
calendar-step = дедлайн ({ $phase })

## Texts to copy

copy-title = { $title }
copy-vote-count =
    { $phase ->
        [none] Подсчёт голосов
       *[other] Подсчёт голосов, { $phase }
    }
copy-final-count = Итоги голосования, { $phase }
copy-no-vote = Голосование не идёт.
copy-total = { $seat } ({ $count })
copy-wagon = { $seat } ({ $count }): { $seats }
copy-abstaining = Ни за кого ({ $count }): { $seats }
copy-not-voting = Не голосуют ({ $count }): { $seats }
copy-secret-ballot = Голосование тайное.
copy-needed = Нужно голосов: { $needed }
copy-living = В игре ({ $count }): { $seats }
copy-deadline = Дедлайн: { $when }
copy-players = Игроки
copy-player = Место { $number }: { $seat }
copy-roles = Роли
copy-night-order = Порядок ночных ходов
copy-options = Настройки
copy-option = { $option }: { $value }
copy-on = вкл.
copy-off = выкл.
copy-lasts =
    { $kind ->
        [day] Наибольшая длина дня: { $length }.
        [night] Наибольшая длина ночи: { $length }.
       *[other] Наибольшая длина других этапов: { $length }.
    }
copy-ends =
    { $kind ->
        [day] Дни
       *[night] Ночи
    } заканчиваются в { $time } ({ $zone }){ $days_count ->
        [0] { "" }
       *[other] ; дни недели: { $days }
    }.

## Refusals

refused-malformed = Сервер не смог это прочитать.
refused-too-large = Слишком большой объём для отправки. Предел в байтах: { $limit }.
refused-not-found = По этому адресу ничего нет.
refused-hello-first = Соединение начинается с одного приветствия.
refused-foreign-origin = Страница другого сайта не может пользоваться этим сервером. Если это страница самого сервера, администратору нужно указать его публичный адрес.
refused-password-needed = Чтобы создать игру на этом сервере, нужен пароль.
refused-wrong-password = Пароль не подходит.
refused-too-many-requests = Из вашей сети пришло слишком много запросов. Повторите через { $seconds } с.
refused-too-many-lobbies = Из вашей сети открыто слишком много комнат. Повторите через { $seconds } с.
refused-too-many-imports = Из вашей сети загружено слишком много игр. Повторите через { $seconds } с.
refused-too-many-guesses = Из вашей сети введено слишком много неверных кодов или ссылок. Повторите через { $seconds } с.
refused-too-many-passwords = Из вашей сети введено слишком много неверных паролей. Повторите через { $seconds } с.
refused-too-many-sockets = В вашей сети открыто слишком много страниц. Закройте лишние или повторите через { $seconds } с.
refused-too-many-watchers = У этой комнаты слишком много зрителей. Повторите через { $seconds } с.
refused-too-many-visitors = Сервер заполнен. Повторите через { $seconds } с.
refused-busy = Комната занята. Попробуйте ещё раз.
refused-database-failed = Сервер сейчас не может сохранять, поэтому действие могло не пройти.
refused-log-full = Игра стала слишком длинной, чтобы продолжать. Ведущий может откатить её назад.
refused-server-failed = На сервере произошёл сбой, ничего не изменилось.
refused-rules-failed = В правилах игры произошёл сбой. Действие не выполнено, игра на паузе.
refused-no-such-room = Комнаты с таким кодом нет.
refused-no-such-member = Этого человека нет в комнате.
refused-no-such-role = Такой роли нет.
refused-no-such-setup = Такого сценария нет.
refused-no-such-bot = Такого бота нет.
refused-no-such-post = Такого сообщения нет.
refused-no-such-channel = Такого канала нет.
refused-no-such-phase = К этой фазе вернуться нельзя.
refused-unknown-token = У этого устройства нет места в комнате. Возможно, место перенесли или отдали.
refused-unknown-invitation = Эта ссылка уже использована или отозвана.
refused-players-only = Это может только игрок.
refused-hosts-only = Это может только ведущий.
refused-overseers-only = Это может только ведущий, который видит все тайны.
refused-chief-host-only = Соведущему это недоступно.
refused-hand-over-first = Ведущий не может сделать это с собой. Сначала передайте комнату.
refused-cannot-appoint = Вы не можете дать этому участнику такие права.
refused-overseer-cannot-play = Кто видел тайны, тот не может ни играть, ни вернуться в зрители.
refused-seat-is-dealt = После раздачи ролей игрок остаётся на своём месте.
refused-not-started = Игра ещё не началась.
refused-under-way = Игра уже идёт.
refused-lobby-expired = Срок этого лобби истёк.
refused-paused = Игра на паузе.
refused-room-full = Комната заполнена, всего мест: { $limit }.
refused-table-full = Мест за этим столом всего { $seats }.
refused-not-the-players = В списке каждый игрок должен быть ровно один раз.
refused-name-needed = Введите имя.
refused-name-too-long = Наибольшее число знаков в имени: { $limit }.
refused-name-reserved = Имя не может быть числом или «no one»: при голосовании выйдет путаница.
refused-name-taken = Это имя слишком похоже на уже занятое: { $name }.
refused-bad-setup = В таком виде сценарий сыграть нельзя.
refused-setup-not-chosen = Сценарий ещё не выбран.
refused-nothing-set-aside = Прежнего сценария нет.
refused-cannot-start = Игру нельзя начать. { $why }
refused-start-barred = Игру можно будет начать через { $seconds } с.
refused-no-setup-vote = Голосование за сценарий не проводится.
refused-no-start-vote = В этой комнате игру начинает ведущий.
refused-unknown-zone =
    { $suggestion ->
        [none] Часового пояса { $zone } нет. Укажите, например, Europe/Moscow.
       *[other] Часового пояса { $zone } нет. Может быть, { $suggestion }?
    }
refused-deadline-past = Это время уже прошло.
refused-deadline-too-far = До дедлайна может быть не больше { $days } дн.
refused-seconds-or-until = Укажите либо длительность, либо новый дедлайн.
refused-more-was-learned = Перед откатом посмотрите, кто с тех пор узнал тайны.
refused-too-long = Знаков в тексте: { $length }, а предел — { $limit }.
refused-empty-post = Сначала напишите что-нибудь.
refused-muted = Ведущий лишил вас слова.
refused-cannot-speak = Сейчас вы не можете туда писать.
refused-command-too-long = Сообщение, начатое с ! или /, — это команда, а знаков в команде не больше { $limit }. Ничего не отправлено. Чтобы отправить текст как есть, поставьте перед ним \.
refused-unknown-command = Команда !{ $command } сейчас недоступна и не отправлена. { $usage } Чтобы отправить текст как есть, поставьте перед ним \.
refused-unknown-choice = Варианта «{ $word }» нет.
refused-ambiguous = «{ $word }» можно понять по-разному: { $meanings }.
refused-bad-address = Это не адрес https://.
refused-host-not-allowed = Администратор сервера не разрешил обращаться к { $host }.
refused-bad-subscription = Не удалось прочитать ключи уведомлений браузера.
