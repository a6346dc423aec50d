side-village = деревня
side-wolves = оборотни
side-lovers = влюблённые
group-wolves = оборотни
group-lovers = влюблённые
channel-public = Деревня
channel-wolves = Оборотни
category-Werewolf = Оборотень
category-Human = Человек

option-captain = Выбирать Капитана в первый день
option-captain-help = Голос Капитана считается за два и решает при равенстве.
option-pack = Жертва оборотней
option-pack-plurality = Кого назвали чаще
option-pack-unanimous = Только единогласно
option-human_host = За Девочкой следит ведущий
option-human_host-help = Она подглядывает по-настоящему, а ведущий отмечает, поймали ли её. Жребий за неё не бросают.
option-witch_seconds = Ход Ведьмы

## Play

step-thief = Вор смотрит оставшиеся карты.
step-witch = Ходит Ведьма.
step-poll-elect = Деревня выбирает Капитана.
step-poll-vote = Обсуждайте и голосуйте. Выбывает тот, у кого больше всех голосов.
step-last-act-appoint = { $seat } назначает нового Капитана.

ability-kill = Съесть
ability-see = Узнать роль
ability-heal = Исцелить
ability-poison = Отравить
ability-shoot = Выстрелить
ability-pair = Влюбить
ability-love = Любовь
ability-peek = Подглядеть
ability-caught = Поймана
ability-look = Посмотреть карты
ability-take = Взять карту
ability-must-take = Взять карту
ability-badge = Выборы
prompt-kill = Кого съедают оборотни?
prompt-see = Чью роль вы хотите узнать?
prompt-heal = Потратить целебное зелье?
prompt-poison = Кого вы отравите?
prompt-shoot = В кого вы стреляете?
prompt-pair = Кто двое влюбятся?
prompt-peek = Рискнёте подглядеть за оборотнями?
prompt-caught = Оборотни заметили, что она подглядывает?
prompt-take = Возьмёте одну из этих карт?
prompt-must-take = Обе карты — Оборотни, так что одну придётся взять.
prompt-elect = Кого вы хотите в Капитаны?
prompt-appoint = Кто станет Капитаном?

quality-werewolf = оборотень
kill-bite = нападение оборотней
kill-poison = яд
kill-shot = выстрел Охотника
kill-grief = горе
mark-captain = Капитан
mark-love = влюблён

elected =
    { $seats_count ->
        [0] Никто не избран, Капитана не будет.
       *[other] Капитаном становится { $seats }.
    }
used-appoint = { $seat } назначает Капитаном игрока { $targets }.
used-shoot = { $seat } стреляет в игрока { $targets }.
notice-grief = { $seat } не может пережить смерть своей любви и умирает от горя.

## The narrator

narrate-eyes-closed = Наступает ночь, деревня засыпает. Все закрывают глаза.
narrate-eyes-open = Встаёт солнце, деревня просыпается. Все открывают глаза.
narrate-step-poll-vote = Обсудите, а потом голосуем. Кто покидает деревню?
narrate-step-poll-elect = Выбираем Капитана: его голос будет считаться за два. Кого вы хотите?
narrate-step-last-act-shoot = { $seat }, у вас один выстрел. Кого вы забираете с собой?
narrate-wake-role-thief = Просыпается Вор и смотрит две оставшиеся карты.
narrate-wake-role-cupid = Просыпается Купидон и указывает на двоих, которые полюбят друг друга.
narrate-wake-group-lovers = Просыпаются те, чьего плеча я коснулся. Влюблённые узнают друг друга.
narrate-sleep-group-lovers = Влюблённые засыпают.
narrate-wake-role-seer = Просыпается Провидец. Чью карту вы хотите увидеть?
narrate-wake-group-wolves = Просыпаются оборотни и выбирают жертву.
narrate-sleep-group-wolves = Оборотни засыпают.
narrate-wake-role-little-girl = Если Девочка подглядывала, она снова закрывает глаза.
narrate-sleep-role-little-girl = { "" }
narrate-pass-caught = Не поймана
narrate-wake-role-witch = Просыпается Ведьма. Я покажу жертву. Будете лечить? Будете травить?

## The rules post

rules-post-vote = У каждого один открытый голос, и его можно менять. Выбывает тот, у кого голосов больше. При равенстве проводится переголосование, а при новом равенстве не выбывает никто.{ $captain ->
        [yes] { " " }У Капитана, которого выбирают в первый день, два голоса, и при равенстве решает он.
       *[no] { "" }
    }
rules-post-win-village = Деревня побеждает, когда не осталось оборотней.
rules-post-win-wolves = Оборотни побеждают, когда не осталось никого, кроме них.
rules-post-win-cupid = Влюблённые с разных сторон побеждают, только оставшись вдвоём, и тогда побеждают одни.
rules-post-draw = Никто не побеждает, если погибли все или если шесть дней и ночей прошли без смертей.
