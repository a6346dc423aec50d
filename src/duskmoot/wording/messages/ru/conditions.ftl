condition-who = который
condition-and = { $first } и { $rest }
condition-or = { $first } или { $rest }
category = { $name }
condition =
    { $holds ->
        [yes] { $subject } отвечает условию «{ $source }»
       *[no] { $subject } не отвечает условию «{ $source }»
    }
condition-of-game =
    { $holds ->
        [yes] выполнено условие «{ $source }»
       *[no] не выполнено условие «{ $source }»
    }
condition-somebody =
    { $holds ->
        [yes] есть живой игрок, { $who }
       *[no] нет живого игрока, { $who }
    }
condition-side =
    { $holds ->
        [yes] { $subject } на стороне «{ $name }»
       *[no] { $subject } не на стороне «{ $name }»
    }
condition-role =
    { $holds ->
        [yes] { $subject } играет роль «{ $name }»
       *[no] { $subject } не играет роль «{ $name }»
    }
condition-category =
    { $holds ->
        [yes] { $subject } относится к категории «{ $name }»
       *[no] { $subject } не относится к категории «{ $name }»
    }
condition-group =
    { $holds ->
        [yes] { $subject } входит в группу «{ $name }»
       *[no] { $subject } не входит в группу «{ $name }»
    }
condition-mark =
    { $holds ->
        [yes] { $subject } носит метку «{ $name }»
       *[no] { $subject } не носит метку «{ $name }»
    }
condition-tied =
    { $holds ->
        [yes] { $subject } имеет связь «{ $name }» с игроком { $actor }
       *[no] { $subject } не имеет связи «{ $name }» с игроком { $actor }
    }
condition-died =
    { $holds ->
        [yes] { $subject } выбывает по причине «{ $name }»
       *[no] { $subject } не выбывает по причине «{ $name }»
    }
condition-is-alive =
    { $holds ->
        [yes] { $subject } в игре
       *[no] { $subject } вне игры
    }
condition-is-dead =
    { $holds ->
        [yes] { $subject } вне игры
       *[no] { $subject } в игре
    }
condition-is-ally =
    { $holds ->
        [yes] { $subject } на стороне игрока { $actor }
       *[no] { $subject } не на стороне игрока { $actor }
    }
condition-is-killer =
    { $holds ->
        [yes] { $subject } — убийца игрока { $actor }
       *[no] { $subject } — не убийца игрока { $actor }
    }
condition-is-haskilled =
    { $holds ->
        [yes] { $subject } имеет на счету убийство
       *[no] { $subject } не имеет на счету убийств
    }
condition-is-night =
    { $holds ->
        [yes] сейчас ночь
       *[no] сейчас день
    }
condition-is-day =
    { $holds ->
        [yes] сейчас день
       *[no] сейчас ночь
    }
