rules-post-dealt = Состав
rules-post-counted = { $name } × { $count }
rules-post-range = { $fewest }–{ $most }
rules-post-card = { $name } ({ $side }). { $about }
rules-post-sideless = { $name }. { $about }
rules-post-secondary = дополнительная роль
rules-post-replacing = { $player }, ранее { $names }
rules-post-voting = Голосование
rules-post-scenario =
    { $changed ->
        [yes] Сценарий: { $name }, с изменениями ведущего.
       *[no] Сценарий: { $name }.
    }
rules-post-typing = В чате самой игры введите !vote и имя, чтобы проголосовать, и !retract, чтобы снять голос.
rules-post-winning = Победа
rules-post-condition =
    { $sides_count ->
        [0] Ничья, если: { $condition }
       *[other] { $sides }, если: { $condition }
    }
