## What players say by statement

declared = { $seat } делает заявление.
declared-claim = { $seat }: «Моя роль — { $role }».
declared-guilty = { $seat }: «{ $night ->
        [none] У меня проверка
        [0] Моя проверка за ночь знакомства
       *[other] Моя проверка за ночь { $night }
    }: { $target } против нас».
declared-innocent = { $seat }: «{ $night ->
        [none] У меня проверка
        [0] Моя проверка за ночь знакомства
       *[other] Моя проверка за ночь { $night }
    }: { $target } с нами».
declared-identify = { $seat }: «{ $night ->
        [none] У меня проверка
        [0] Моя проверка за ночь знакомства
       *[other] Моя проверка за ночь { $night }
    }: { $target } — { $role }».
declared-accuse = { $seat }: «Подозреваю игрока { $target }».
declared-defend = { $seat }: «Доверяю игроку { $target }».

## With a reason, or as a question

declared-claim-pressed = { $seat }: «Прежде чем выгонять меня: моя роль — { $role }».
declared-claim-counter = { $seat }: «Этого не может быть. Моя роль — { $role }».
declared-claim-was-blocked = { $seat }: «Меня заблокировали { $night ->
        [none] прошлой ночью
        [0] в ночь знакомства
       *[other] в ночь { $night }
    }».
declared-accuse-hunch = { $seat }: «{ $wording ->
       *[0] Доказать не могу, но с игроком { $target } что-то не так
        [1] Всё время думаю об игроке { $target }. Считайте это чутьём
        [2] Чутьё подсказывает: { $target }
    }».
declared-accuse-pressure = { $seat }: «{ $wording ->
       *[0] Зацепок мало. Давайте послушаем игрока { $target }
        [1] Хочу услышать, что скажет { $target }
        [2] С кого-то надо начать. Пусть это будет { $target }
    }».
declared-accuse-still = { $seat }: «{ $wording ->
       *[0] Моё мнение не изменилось: { $target }
        [1] Моё мнение об игроке { $target } прежнее
        [2] Мой выбор по-прежнему — { $target }
    }».
declared-accuse-agree = { $seat }: «{ $wording ->
       *[0] { $other } дело говорит: { $target }
        [1] В словах игрока { $other } об игроке { $target } есть смысл
        [2] Как и { $other }, я не доверяю игроку { $target }
    }».
declared-accuse-wagon = { $seat }: «{ $wording ->
       *[0] { $target } — не первый мой выбор, но я поддержу
        [1] У меня на уме другой, но могу голосовать и против игрока { $target }
        [2] Раз стол против игрока { $target }, не буду дробить голоса
    }».
declared-accuse-survival = { $seat }: «Если выбор — я или { $target }, то пусть будет { $target }».
declared-accuse-elimination = { $seat }: «Если убрать тех, кому я верю, остаётся { $target }».
declared-accuse-accused-me = { $seat }: «{ $target } давит на меня, а я за своих. Это подозрительно».
declared-accuse-saved-villain = { $seat }: «Голос игрока { $target } спасал нашего врага, игрока { $other }».
declared-accuse-voted-out-friend = { $seat }: «Голос игрока { $target } помог выгнать своего, игрока { $other }».
declared-accuse-vouched = { $seat }: «Мы слышали от игрока { $target } слова в защиту врага, игрока { $other }».
declared-accuse-victim = { $seat }: «Стоило игроку { $other } заподозрить игрока { $target } — и ночью смерть».
declared-accuse-reported = { $seat }: «{ $wording ->
       *[0] У игрока { $other } проверка против игрока { $target }, и я ей верю
        [1] Иду по проверке игрока { $other }: { $target }
        [2] Проверка игрока { $other } указывает на игрока { $target }, и мне этого хватает
    }».
declared-accuse-shown = { $seat }: «Все видели: { $target } против нас».
declared-accuse-result = { $seat }: «Так что голосую против игрока { $target }».
declared-accuse-own-result = { $seat }: «Я настаиваю на своей проверке. Голосуйте против игрока { $target }».
declared-accuse-rival = { $seat }: «На роль „{ $role }“ двое, и я верю игроку { $other }, а не игроку { $target }».
declared-accuse-my-role = { $seat }: «{ $target } лжёт: { $role } — моя роль».
declared-accuse-impossible = { $seat }: «{ $target } называет роль „{ $role }“, а это не сходится с известными ролями».
declared-accuse-lied = { $seat }: «Слова игрока { $target } об игроке { $other } оказались ложью».
declared-accuse-lied-about-me = { $seat }: «Проверка игрока { $target } на меня — ложь».
declared-accuse-blocked = { $seat }: «Мой блок { $night ->
        [none] прошлой ночью
        [0] в ночь знакомства
       *[other] в ночь { $night }
    } был на игроке { $target }, и никто не погиб».
declared-accuse-visited = { $seat }: «Я знаю о визите игрока { $target } к игроку { $other } { $night ->
        [none] прошлой ночью
        [0] в ночь знакомства
       *[other] в ночь { $night }
    }. Выглядит плохо».
declared-accuse-ask-role = { $seat }: «{ $target }, какая у тебя роль?»
declared-accuse-ask-suspect = { $seat }: «{ $target }, кого ты подозреваешь?»
declared-accuse-fishing = { $seat }: «Ещё рано, { $target }. Назову роль, когда придётся».
declared-accuse-second = { $seat }: «Столу нужен выбор, поэтому выставляю ещё одного игрока: { $target }».
declared-accuse-campaign = { $seat }: «Выберите меня, и я поведу голосование. Моя цель: { $target }».
declared-defend-backing = { $seat }: «Мой кандидат на выборах: { $target }».
declared-defend-step-down = { $seat }: «Снимаю свою кандидатуру. Пусть будет { $target }».
declared-defend-agree = { $seat }: «{ $other } дело говорит: к игроку { $target } вопросов нет».
declared-defend-no-case = { $seat }: «Пока не вижу доводов против игрока { $target }».
declared-defend-mistaken = { $seat }: «{ $wording ->
       *[0] Ты ошибаешься, { $target }. Я на твоей стороне
        [1] Это не я, { $target }. Ищи в другом месте
        [2] Ты зря потратишь на меня голос, { $target }
    }».
declared-defend-teammate = { $seat }: «Я точно знаю, что { $target } с нами».
declared-defend-voted-villain = { $seat }: «Голос игрока { $target } был против врага, игрока { $other }. Доверяю».
declared-defend-reported = { $seat }: «У игрока { $other } проверка в пользу игрока { $target }, и я ей верю».
declared-defend-result = { $seat }: «Так что не трогайте игрока { $target }».
declared-defend-own-result = { $seat }: «Не трогайте игрока { $target }. Я настаиваю на своей проверке».
declared-defend-undisputed = { $seat }: «Роль „{ $role }“ у игрока { $target } никто не оспаривает, так что я верю».
declared-defend-blocked = { $seat }: «Мой блок { $night ->
        [none] прошлой ночью
        [0] в ночь знакомства
       *[other] в ночь { $night }
    } был на игроке { $target }, а убийство всё равно случилось».
declared-defend-protected = { $seat }: «Моя защита { $night ->
        [none] прошлой ночью
        [0] в ночь знакомства
       *[other] в ночь { $night }
    } была на игроке { $target }, и никто не погиб».
declared-defend-healed = { $seat }: «На игрока { $target } напали { $night ->
        [none] прошлой ночью
        [0] в ночь знакомства
       *[other] в ночь { $night }
    }, и спасение — моя работа».
declared-defend-stayed-home = { $seat }: «Моя слежка { $night ->
        [none] прошлой ночью
        [0] в ночь знакомства
       *[other] в ночь { $night }
    }: у игрока { $target } визитов не было».
declared-defend-visited = { $seat }: «Я знаю о визите игрока { $target } к игроку { $other } { $night ->
        [none] прошлой ночью
        [0] в ночь знакомства
       *[other] в ночь { $night }
    }, и вреда от него не было».

## Refusals

refused-malformed-statement = В заявлении не хватает игрока или роли либо есть лишнее.
refused-about-yourself = Так можно сказать только о другом игроке.
refused-said-enough = Заявлений за фазу можно сделать { $most }, и вы сделали их все.
refused-not-your-say = Сейчас вы не можете говорить за столом.
