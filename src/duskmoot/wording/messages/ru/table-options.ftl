option-whispers = Шёпот
option-whispers-help = Днём живой игрок может написать одному другому.
option-whispers-off = Выключен
option-whispers-announced = С объявлением для всех
option-whispers-silent = Без объявления
option-wills = Завещания
option-wills-help = Каждый игрок может оставить текст, который покажут при его гибели.
option-post_cap = Лимит сообщений игрока за фазу
option-post_cap-help = При 0 лимита нет. Голоса и закрытые чаты не считаются.
option-post_cap-0 = Без лимита
option-post_cap_lift_minutes = За сколько минут до срока снимается лимит
option-post_cap_lift_minutes-help = При 0 он не снимается. Если день не длиннее, лимит снимается на его последнюю пятую часть.
option-anonymous = Анонимные места
option-anonymous-help = Места перемешиваются, и до конца игры у всех вымышленные имена.
option-lock_votes = Фиксировать голоса, когда одна ошибка может стоить игры
option-lock_votes-help = Учитывается лишь то, что знает весь стол, поэтому это ничего не выдаёт.
option-role_messages = Сообщения с ролями для копирования
option-role_messages-help = Роль и результаты каждого игрока, готовые для личного сообщения на форуме.

rules-post-table = За этим столом
table-whispers-announced = Днём живые игроки могут шептаться. Все узнают, кто кому шепнул.
table-whispers-silent = Днём живые игроки могут шептаться. Другие игроки об этом не узнают.
table-wills = Завещание игрока показывают при его гибели.
table-post_cap =
    Публичных сообщений на игрока за фазу: { $cap }.{ $minutes ->
        [0] { "" }
       *[other] { " " }Лимит снимается за { $minutes } мин до срока, а если день не длиннее — на его последнюю пятую часть.
    }
table-anonymous = Места перемешаны и анонимны. Настоящие имена откроются в конце игры.
table-lock_votes = В день, когда, насколько известно столу, одна ошибка может стоить игры, голос изменить нельзя.
table-role_messages = Сообщение с ролью может скопировать для форума сам игрок или ведущий, который видит все тайны.

channel-whispers = Шёпот
whispered = { $seat } шепчет игроку { $to }.
push-whisper = У вас новое сообщение.
will-read = Завещание игрока { $seat }: { $words }
votes-locked = Одна ошибка может стоить игры, поэтому голоса теперь фиксируются.
votes-are-final = Голоса фиксируются: отданный голос изменить нельзя.
name-revealed = { $former } — это { $name }.
seat-changed-hands = До замены на месте игрока { $seat } — { $former }.
somebody-replaced = { $by } заменяет одного из игроков.
copy-role-message = { $title }: роль игрока { $seat }
copy-results = { $title }, { $phase }: только для игрока { $seat }

refused-no-whispers = В этой игре нет шёпота.
refused-cannot-whisper = Сейчас шептать нельзя. Шепчутся только живые и только днём.
refused-whisper-to-whom = Укажите, кому шёпот: /w, имя или номер игрока и ваши слова. Ничего не отправлено.
refused-too-many-whispers = Лимит шёпота на эту фазу исчерпан: { $limit }.
refused-no-wills = В этой игре нет завещаний.
refused-will-is-sealed = Завещание выбывшего игрока изменить нельзя.
refused-post-cap = Лимит сообщений на эту фазу исчерпан: { $cap }. Голосовать по-прежнему можно.
refused-anonymous = Это выдало бы, кто сидит на анонимном месте.
refused-anonymous-host = Сначала перестаньте быть ведущим, иначе ваш уход выдаст ваше место.
refused-no-role-messages = В этой игре нет сообщений с ролями для копирования.
refused-not-a-resolver = Это только для игры, тема которой находится на другом сайте.
refused-vote-in-the-thread = В этой игре голосуют в её теме на форуме.
refused-not-day = Итог дня можно ввести только днём.
refused-somebody-must-go = По этим правилам сегодня кто-то должен выбыть. Выберите, кто.
refused-cannot-be-voted-out = По этим правилам игрока { $seat } сейчас нельзя исключить голосованием.
