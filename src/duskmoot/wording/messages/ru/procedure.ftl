## Steps

step-acting = Ночь ещё не закончилась.
step-talking = Свободное обсуждение.
step-speaking = Говорит { $seat }.
step-speaking-silent = { $seat } пропускает речь, но может выставить игрока.
step-last-words = { $seat } говорит последнее слово.
step-last-act-pause = { $seat } покидает стол. Пауза для последнего хода.
step-last-act-appoint = { $seat } передаёт должность.
step-direction = { $seat } решает, в какую сторону пойдут речи.
step-standing = Кто выдвигается на выборы?
step-poll-vote =
    { $needed ->
        [0] Голосуйте. Выбывает тот, у кого больше голосов.
       *[other] Голосуйте. Нужно голосов, чтобы игрок выбыл: { $needed }.
    }
step-poll-runoff = Переголосование. Поровну голосов набрали { $seats }.
step-poll-elect = Выборы.
step-poll-elect-runoff = Второй тур выборов. Поровну голосов набрали { $seats }.
step-poll-pick = Стол выбирает игрока.
step-poll-pick-runoff = Второй тур. Поровну голосов набрали { $seats }.
step-moving = За или против: { $seats }? Нужно голосов: { $needed }.
nominees = Выставлены: { $seats }.

## Prompts

ability-yield = Закончить речь
ability-nominate = Выставить
ability-stand = Выдвинуться
ability-step-down = Снять свою кандидатуру
ability-direction = Направление
ability-runoff = Переголосование
ability-elect = Выборы
ability-elect-runoff = Второй тур
ability-pick = Выбор
ability-pick-runoff = Второй тур
ability-motion = Предложение
ability-appoint = Назвать преемника
ability-rule = Правила
pass-stand = Не выдвигаться
prompt-nominate = Кого вы выставляете?
prompt-runoff = Против кого вы голосуете?
prompt-elect = За кого вы голосуете?
prompt-elect-runoff = За кого вы голосуете?
prompt-pick = Кого вы выбираете?
prompt-pick-runoff = Кого вы выбираете?
prompt-motion = Вы за?
prompt-appoint = Кто станет вашим преемником?
prompt-direction = В какую сторону пойдут речи?
field-answer = Ответ
field-role = Роль
field-direction = Направление
word-yes = да
word-no = нет
word-clockwise = по часовой стрелке
word-anticlockwise = против часовой стрелки
mark-office = в должности
quality-attacked = жертва этой ночи

## What happens

nominated = { $seat } выставляет игрока { $target }.
stood =
    { $seats_count ->
        [0] На выборы никто не выдвигается.
       *[other] Кандидаты: { $seats }.
    }
stepped-down = { $seat } снимает свою кандидатуру.
direction-set = Речи идут { $direction }, а { $seat } говорит в конце.
elected =
    { $seats_count ->
        [0] Никто не избран.
       *[other] Победа на выборах: { $seats }.
    }
tied = Поровну голосов набрали { $seats }.
casting-vote = { $seat } имеет решающий голос, и он падает на игрока { $target }.
motion-decided =
    { $carried ->
        [yes] Предложение ({ $seats }) принято.
       *[no] Предложение ({ $seats }) отклонено.
    }
voted-runoff =
    { $targets_count ->
        [0] { $seat } воздерживается.
       *[other] { $seat } голосует против игрока { $targets }.
    }
voted-elect =
    { $targets_count ->
        [0] { $seat } воздерживается.
       *[other] { $seat } голосует за игрока { $targets }.
    }
voted-elect-runoff =
    { $targets_count ->
        [0] { $seat } воздерживается.
       *[other] { $seat } голосует за игрока { $targets }.
    }
voted-motion =
    { $targets_count ->
        [0] { $seat } голосует против.
       *[other] { $seat } голосует за.
    }
used-appoint = { $seat } передаёт должность игроку { $targets }.
day-ended = День окончен.
pointed-out =
    { $seats_count ->
        [0] Никто не { $quality }.
       *[other] { $seats } — { $quality }.
    }
undealt-shown = Нерозданные карты: { $roles }.

## On a role's card

trait-ends-day = может оборвать день
trait-told = узнаёт кое-что ночью
trait-told-attacked = узнаёт жертву ночи
trait-takes-undealt = может взять нерозданную карту

## Host options

option-turn_seconds = Речь
option-vote_seconds = Тур голосования
option-last_words_seconds = Последнее слово
