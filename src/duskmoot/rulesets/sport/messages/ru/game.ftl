side-red = красные
side-black = чёрные
group-black = чёрная команда
channel-black = Чёрные
seat-by-number = №{ $number } { $name }

option-meeting_seconds = Договорка
option-tie_seconds = Речь в попиле
option-win_points = Баллы за победу
option-best_move_two = Баллы за лучший ход с двумя чёрными
option-best_move_three = Баллы за лучший ход с тремя
option-extra_points = Наибольший доп или штраф от судьи

## Play

step-meeting = Договорка: чёрные встречаются единственный раз за игру.
step-night = Ночь. Мафия стреляет, Дон и Шериф делают проверки.
step-best-move = Первый убитый, если он есть, может оставить лучший ход.
step-last-words = { $seat }: прощальная минута.
step-poll-vote = Голосование по выставленным. Неподанный голос уходит в последнего.
step-moving = Подъём: { $seats } покидают стол? Нужно голосов: { $needed }.

ability-kill = Отстрел
ability-check = Проверка
ability-best-move = Лучший ход
prompt-kill = В кого вы стреляете? Если вся команда не назовёт одного игрока, будет промах.
prompt-check = Кого вы проверяете?
prompt-best-move = Какие три игрока чёрные?
prompt-motion = Поднимаем всех?
pass-vote = Не поднимать руку
pass-runoff = Не поднимать руку

trait-when-night-best-move = оставляет лучший ход, если убит в первую ночь
trait-when-day-last-words = может сделать это в прощальную минуту
mark-named = в лучшем ходе
trait-grants-named = называет трёх подозреваемых
points-best-move = Лучший ход
quality-black = чёрный
quality-sheriff = Шериф
kill-shot = отстрел

nobody-died = У мафии промах.
used-best-move = { $seat } оставляет лучший ход: { $targets }.

## The narrator

narrate-wake-group-black = Очередь мафии.
narrate-sleep-group-black = Мафия засыпает.
narrate-pass-kill = Промах
narrate-step-moving = Кто за то, чтобы { $seats } покинули стол? Поднимите руку.
narrate-wake-role-don = Просыпается Дон и ищет Шерифа.
narrate-sleep-role-don = Дон засыпает.
narrate-wake-role-sheriff = Просыпается Шериф и делает проверку.
narrate-sleep-role-sheriff = Шериф засыпает.

## The rules post

rules-post-vote = В свою минуту можно выставить одного игрока. Голосуют только по выставленным, неподанный голос уходит в последнего. При попиле игроки говорят ещё раз, и проводится переголосование. Если голоса снова делятся между теми же, больше половины стола может поднять их всех.
rules-post-win-red = Красные побеждают, когда за столом не осталось чёрных.
rules-post-win-black = Чёрные побеждают, когда их не меньше, чем красных.
rules-post-draw = Если за три ночи и три дня никто не покинул стол, объявляется ничья.

## Common messages for which this game has words of its own

ability-yield = Пас
ability-motion = Подъём
ability-vote = Голосование
tied = Попил: { $seats }.
