## Opening and joining

bridge-opened = Набор открыт: !join — играть, !start — начать, !help — справка. В браузере:
bridge-welcome = Добро пожаловать. Сюда придут ваша роль и ваши результаты.
bridge-key = Если связь оборвётся, вернитесь и напишите мне: !swap { $key }
bridge-swapped = С возвращением.
bridge-wrong-key = Такого ключа нет. Пришлите мне лично последний, который я вам дал.
bridge-cannot-write =
    { $chat ->
        [Telegram] { $name }, я пока не могу вам писать. Откройте наш чат, нажмите «Старт» и попробуйте снова.
        [Discord] { $name }, я не могу вам писать. Разрешите личные сообщения от участников этого сервера и попробуйте снова.
       *[other] { $name }, я не могу вам писать. Разрешите личные сообщения от меня и попробуйте снова.
    }
bridge-unreachable = Игра не началась: я не могу писать лично этим игрокам: { $players }. Они могут это исправить, а ведущий — убрать их командой !remove.
bridge-about-to-deal = Сейчас будут розданы роли.
bridge-lobby = { $game }. Игроки ({ $count }): { $players }.
bridge-waiting-list = Ждут места: { $players }.
bridge-start-votes = Голосов за начало: { $count } из { $needed }.
bridge-ready = Можно начинать.
bridge-waiting = Игру можно начать через { $seconds } с после прихода последнего игрока.
bridge-extended = Набор продлён.
bridge-member-bot = { $name } (бот)
bridge-member-host = { $name } (ведущий)
bridge-nameless = Игрок
bridge-joined-already = Вы уже в этой игре.
bridge-playing-elsewhere = У вас есть место в другой игре. Доиграйте её или выйдите: !leave
bridge-leave-for-good = Вы покинете эту игру насовсем. Если уверены: !leave yes
bridge-stop-for-good = Игра закончится для всех. Если уверены: !stop yes
bridge-unseated = Вы больше не в игре.
bridge-expired = Набор закрыт: игру никто не начал.
bridge-gone = Игра отменена.
bridge-detached = Эта группа больше не следит за игрой. Она по-прежнему здесь:
bridge-replay = Повтор объясняет каждую ночь:

## Games and options

bridge-games = Игры: { $games }. !games с названием покажет расклады, а !new с названием откроет набор.
bridge-setups = { $about } Расклады: { $setups }. Ведущий выбирает командой !game с названием.
bridge-options = Настройки: { $options }. !options с названием объяснит настройку, а со значением — изменит её.
bridge-option-usage = Чтобы изменить: !options { $usage }
bridge-languages = Назовите язык: !language { $languages }
bridge-language-set = Теперь я говорю здесь по-русски.

## The table

bridge-time-left = осталось { $time }
bridge-time-paused = пауза, осталось { $time }
bridge-last-call = ⏰ Осталось { $time }.
bridge-shortlist =
    { $kind ->
        [candidates] Кандидаты: { $seats }.
        [tied] Поровну: { $seats }.
       *[other] Выставлены: { $seats }.
    }
bridge-vote-in-public = Напишите !vote и имя или, если правила позволяют, !abstain.
bridge-vote-in-private = Голосуйте личным сообщением: { $bot }.
bridge-no-votes = Голосов пока нет.
bridge-counted = Готово.
bridge-living = В игре ({ $count }): { $players }.
bridge-dead = Выбыли ({ $count }): { $players }.
bridge-cast = Роли: { $roles }.
bridge-cast-possible = Возможные роли: { $roles }.
bridge-role = { $role } ({ $side })
bridge-you = Вы — { $seat }: { $roles }.
bridge-alias = Места анонимны. Вы играете как { $seat }.
bridge-personal-link = Эта ссылка открывает ваше место в браузере. Никому её не показывайте:
bridge-item = { $item }
bridge-line = { $line }

## Prompts

bridge-type = ▶ { $question } → { $usage }
bridge-type-or-pass = ▶ { $question } → { $usage } или !pass
bridge-uses-left = { $question } (осталось раз: { $count })
bridge-pick-exactly = { $field }: выберите { $most }.
bridge-pick-between = { $field }: выберите от { $fewest } до { $most }.
bridge-picked = Пока выбрано: { $choices }.
bridge-chosen = ✓ { $choices }
bridge-passed = ✓ Вы пасуете.
bridge-not-now = Сейчас так нельзя. { $usage }
bridge-typed-in-public = Это не выполнено, потому что это видела группа. Пришлите мне сюда, лично.
bridge-only-in-private = В этой игре места анонимны, поэтому пришлите это мне сюда, лично.

## Talk

bridge-relayed = [передано] <{ $name }> { $text }
bridge-private-talk = [{ $channel }] <{ $name }> { $text }
bridge-overheard = Кому — { $seats }: { $text }
bridge-more-talk = Более ранние сообщения ({ $count }) здесь:
bridge-channel-open = То, что вы мне пишете, теперь идёт сюда: { $channel }.
bridge-how-to-whisper = Чтобы шепнуть днём, пришлите мне !w, имя и ваши слова.
bridge-how-to-will = Чтобы оставить завещание, пришлите мне !will и его текст.
bridge-which-channel = Не отправлено: у вас несколько чатов: { $channels }. Выберите один командой !team с его названием.
bridge-no-channel = Такого хода у вас сейчас нет, как нет и тайного чата, куда это отправить. !say — сказать столу.
bridge-not-relayed = Сейчас вам нельзя говорить за столом, поэтому написанное в группе не передаётся.
bridge-not-relayed-anonymous = Места анонимны, поэтому написанное в группе не передаётся. Чтобы сказать со своего места, пришлите мне сюда !say и ваши слова.

## Buttons

bridge-button-join = Играть
bridge-button-leave = Выйти
bridge-button-start = Начать
bridge-button-bot = Добавить бота
bridge-button-games = Игра
bridge-button-options = Настройки
bridge-button-pass = Пас
bridge-button-retract = Отозвать
bridge-button-next = Готово
bridge-button-again = Заново

## Help

bridge-help-lobby = Для начала: !new (с названием игры из !games), !join, !bots, !options, !start. Ещё есть !language.
bridge-help-play = В игре: !vote, !abstain, !retract, !votes, !time, !players, !roles, !leave, а чтобы услышали боты — !claim, !accuse, !defend. Лично: ваши ходы, разговор с командой, !myrole, !link.
bridge-help-host = Ведущему: !game, !pause, !resume, !extend, !next, !remove, !replace, !gag, !host, !stop.

## The platform’s menu of commands

bridge-menu-new = Открыть набор в названную игру
bridge-menu-join = Занять место
bridge-menu-start = Раздать роли
bridge-menu-bots = Добавить ботов
bridge-menu-games = Список игр
bridge-menu-options = Показать или изменить настройки
bridge-menu-vote = Проголосовать за игрока
bridge-menu-votes = Подсчёт голосов
bridge-menu-time = Сколько осталось времени
bridge-menu-players = Кто в игре и кто выбыл
bridge-menu-roles = Объяснить роли
bridge-menu-myrole = Ваша роль и ваши ходы, лично
bridge-menu-link = Ваше место в браузере
bridge-menu-leave = Уйти из игры
bridge-menu-help = Список команд
bridge-menu-do = Любая другая команда или ход

## Refusals

bridge-no-game = Здесь нет игры. Откройте её: !new
bridge-game-is-on = Здесь уже идёт игра.
bridge-lobby-is-open = Здесь открыто лобби: !join — занять место, а игру выбирает ведущий командой !game с названием.
bridge-too-late = Роли уже розданы, дождитесь следующей игры.
bridge-too-late-swap = Роли уже розданы, дождитесь следующей игры. Если у вас было место и оборвалась связь, пришлите мне лично !swap и ваш ключ.
bridge-in-a-group = Сделайте это в группе, где есть я.
bridge-not-playing = У вас нет места в здешней игре. !join — занять, !help — справка.
bridge-not-playing-swap = У вас нет места в здешней игре. !join — занять. Если оборвалась связь, пришлите мне лично !swap и ваш ключ.
bridge-moderators-only = Это могут только модераторы группы.
bridge-old-button = Эта кнопка устарела или она не ваша.
bridge-number-needed = Укажите число от 1 до { $most }.
bridge-length-needed = Укажите время, например 90, 5m или 2h.
bridge-name-a-player = Назовите одного игрока или номер его места.
bridge-no-such-setup = Я не знаю такой игры. Список: !games
bridge-no-such-option = В этой игре нет такой настройки. Список: !options
bridge-no-such-role = В этой игре нет такой роли. Список: !roles
bridge-no-permission = Мне нельзя писать в этом канале. Дайте мне здесь права View Channel и Send Messages.
bridge-no-answer = Сервер игры не отвечает, так что это могло не выполниться.
