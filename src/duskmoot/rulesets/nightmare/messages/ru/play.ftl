## Steps

step-nightmare-introductions = Знакомьтесь. Сегодня голосования нет.
step-nightmare-trial = Обсуждайте и голосуйте. Казнят того, у кого к дедлайну больше голосов.
step-nightmare-last-breath = { $seat } делает последний вздох.
step-nightmare-proofreading = Ведущий вычитывает утреннюю газету.

## Abilities

ability-guard = Стража
ability-counterstrike = Контрудар
ability-torture = Пытка
ability-burning = Сожжение
ability-sermon = Проповедь
ability-healing = Исцеление
ability-liberation = Освобождение
ability-cleansing = Очищение
ability-comparison = Сравнение
ability-vision = Видение
ability-dredging = Траление
ability-shelter = Укрытие
ability-sacrifice = Жертва
ability-love-charms = Любовные чары
ability-reconciliation = Примирение
ability-queen-of-flies = Повелительница мух
ability-pranks = Проказы
ability-conversion = Обращение
ability-moonlight = Лунный свет
ability-eternal-curse = Вечное проклятие
ability-dark-magic = Тёмная магия
ability-doll = Кукла
ability-death-wind = Ветер смерти
ability-magic-potion = Волшебное зелье
ability-poison = Яд
ability-lord-of-the-undead = Повелитель нежити
ability-curse = Проклятие
ability-cursed = Проклятие
ability-arson = Поджог
ability-cannibalism = Людоедство
ability-set-up = Подстава
ability-borrowing = Заимствование
prompt-vote = Кого казнит город?
prompt-guard = Кого вы охраняете?
prompt-torture = Кого вы пытаете?
prompt-burning = Какого еретика вы сжигаете?
prompt-sermon = Кому вы проповедуете?
prompt-healing = Кого вы исцеляете?
prompt-liberation = Кого вы освобождаете?
prompt-comparison = Кого с кем вы сравниваете?
prompt-vision = В чью природу вы вглядываетесь?
prompt-dredging = О ком из мёртвых вы спрашиваете?
prompt-shelter = Кого вы прячете в лесу?
prompt-love-charms = Кого вы очаровываете?
prompt-reconciliation = Каких троих вы примиряете?
prompt-queen-of-flies = Примирить этой ночью весь город?
prompt-pranks = На кого направить чей-то случайный ход?
prompt-conversion = Кого вы обращаете в упыря?
prompt-dark-magic = Кого вы убиваете тёмной магией?
prompt-doll = Чей голос забирает ваша Кукла?
prompt-death-wind = Кто из обвинителей умрёт вместе с вами?
prompt-magic-potion = Кого вы травите?
prompt-lord-of-the-undead = Кого убьёт нежить?
prompt-curse = Кого вы проклинаете?
prompt-arson = Чей дом вы поджигаете?
prompt-cannibalism = Кого вы съедаете?
prompt-set-up = На кого укажут улики?
prompt-borrowing = Чью роль вы берёте и на ком её применяете?
field-lender = Казнённый игрок

## What players are told

quality-heretic = еретик
quality-human = человек
checked-heretic =
    { $seat } — { $answer ->
        [yes] еретик
       *[no] из верующих
    }.
checked-human =
    { $seat } — { $answer ->
        [yes] человек
       *[no] нелюдь
    }.
nightmare-kill-claimed = { $seat } берёт убийство этой ночи на себя, отменяя прежний заказ: «{ $ability }», цель — { $targets }.
notice-action-failed = Ваш ночной ход не сработал.
notice-tortured = Вас пытали. Наступающим днём у вас нет ни голоса, ни дневного хода.
notice-revived = Этой ночью вы погибли, но вас воскресили.
notice-moonlight-spent = Лунный свет спас вас от смерти и иссяк.
nightmare-spared = Приговор игроку { $seat } не приводят в исполнение.
used-death-wind = { $seat } поднимает Ветер смерти, и тот уносит игрока { $targets }.
nobody-condemned = Никого не казнят.
nobody-died = Ночью никто не погиб.
mark-tortured = после пытки
mark-voteless = без голоса
mark-verified = ересь доказана
mark-self-healed = самоисцеление
mark-poison = отравление
mark-cursed = под проклятием
mark-counterstrike = под охраной
mark-sacrifice = в укрытии
mark-cleansing = освобождение

## The record of causes

kill-vote = казнь
kill-magic = тёмная магия
kill-undead = нежить
kill-stake = костёр
kill-cannibal = людоед
kill-poison = яд
kill-fire = пожар
kill-blade = клинок
kill-on-guard = удар, предназначенный другому
kill-threshold = смертельное Обращение
kill-death-wind = Ветер смерти
nightmare-borrowed = { $seat } заимствует роль игрока { $lender }: { $role }.
nightmare-weighed = Вес голосов против игрока { $seat }: { $total }.
rule-dealt = так выпало при раздаче
rule-reconciled = этих двоих примирил { $deed }
rule-visitor = { $seat } оказывается в гостях там, куда пришёлся { $deed }
rule-lure = его по жребию перехватил { $deed }
rule-nothing-to-move = туда нельзя было направить ни один ход
rule-unreliable =
    { $deed ->
        [none] { $seat } под Вечным проклятием, и { $roll }
       *[other] игрока { $seat } проклял { $deed }, и { $roll }
    }

## Host options

option-deadly = Кто гибнет при смертельном Обращении
option-deadly-recruiter = Вербовщик
option-deadly-target = Цель
option-moonlight_covers_deadly = Лунный свет спасает при смертельном Обращении
option-poison_delay = Когда убивает яд
option-poison_delay-next-night = Следующей ночью
option-poison_delay-same-night = Той же ночью
option-poison_uses_kill = Яд тратит единственное убийство Колдунов
option-reconcile_stops_unblockable = Фея останавливает Поджог и яд
option-guards_stop_conversion = Защита спасает от Обращения, оно считается нападением
option-chort_target = На кого падает проказа Чёрта
option-chort_target-chosen = Он выбирает сам
option-chort_target-lot = Решает жребий
option-mage_self_heal = Белый маг исцеляет себя
option-mage_self_heal-never = Никогда
option-mage_self_heal-once = Один раз
option-joker_reuse = Джокер может брать одну роль повторно
option-tie-nobody = Никого не казнят
option-reveal_on_death = Что вскрывается при смерти
option-reveal_on_death-nothing = Ничего
option-reveal_on_death-role = Роль
option-secret_roles = Горожанин может тайно быть Освободителем, Аналитиком или Провидцем
option-clue_chance = Вероятность в процентах, что злодеяние оставит улику
option-newspaper = Газета
option-newspaper-automatic = Выходит сама
option-newspaper-reviewed = Проходит вычитку ведущего
option-newspaper-help = Вычитывать может лишь ведущий, который видит все тайны и потому не играет.
option-introduction_seconds = Длина нулевого дня
option-review_seconds = Время на вычитку газеты
