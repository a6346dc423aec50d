casts-title = Возможных составов: { $count }
casts-kept-secret = Один из них выбирается жребием при раздаче, и какой — никому не говорят.
casts-announced = Один из них выбирается жребием при раздаче и объявляется.
casts-by-letters = Как решают буквы (их тянут { $count })
casts-letter-share = { $letter }: { $percent } случаев
casts-count =
    { $count ->
        [odd] Нечётное число { $letter }
        [even] Чётное число { $letter }
       *[other] { $letter } × { $count }
    }
casts-show-all = Показать все ({ $count })
customize-casts = К этим ролям добавится состав из таблицы сценария. Чтобы изменить таблицу, отредактируйте файл сценария.
played = Здесь сыграно партий — { $games } (игроков — { $players }).
played-never = С числом игроков { $players } здесь ещё не играли.
played-with-bots = Здесь сыграно партий с ботами — { $games } (учтены отдельно).
played-rewound = Здесь сыграно партий с откатом — { $games } (учтены отдельно).
played-with-removals = Здесь сыграно партий с уходом или приходом игроков — { $games } (учтены отдельно).
played-other-options = Здесь сыграно партий с другими настройками — { $games } (учтены отдельно).
played-wins = { $side }: побед — { $count }.
balance-ask = Оценить ботами
