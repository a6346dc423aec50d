## Steps

step-night = Ночь. Активные роли тайно делают ход.
step-plurality-vote = Обсуждайте и голосуйте. Выбывает тот, у кого к дедлайну больше голосов.
step-last-act = { $seat } делает последний ход.

## Prompts

prompt = { $ability }
prompt-vote = Против кого вы голосуете?
field-target = Игрок
channel-public = Стол

## Refusals

refused-game-over = Игра окончена.
refused-stale = Этот этап уже закончился.
refused-no-such-seat = Такого места нет.
refused-no-such-prompt = Сейчас этого сделать нельзя.
refused-too-few-choices = Выбрано не всё.
refused-too-many-choices = Выбрано слишком много.
refused-seat-not-offered = Для этого нельзя выбрать игрока { $seat }.
refused-choice-not-offered = Такого варианта нет.
refused-repeated-choice = Нельзя выбрать одно и то же дважды.
refused-cannot-pass = Этот ход нельзя пропустить.
refused-nothing-to-withdraw = Отзывать нечего.
refused-no-latecomers = В эту игру уже нельзя вступить.
refused-already-out = Этот игрок уже выбыл.

## Names that every game shares

ability-vote = Голос
ability-ready-for-dawn = К утру всё готово
ability-kill = Убийство
ability-shield = Щит
kill-vote = голосование
kill-attack = нападение
kill-removal = удаление
mark-shield = под защитой
mark-blocked = под блоком
mark-unreliable = действует ненадёжно
mark-diverted = ход перенаправлен
mark-disguise = под личиной
mark-muted = молчит
mark-voteless = без голоса
mark-vote-weight = особый вес голоса
word-side = сторона
word-role = роль
word-1 = 1
word-2 = 2
word-3 = 3
word-4 = 4

## Host options

option-day_seconds = Длина дня
option-night_seconds = Длина ночи
option-decision_seconds = Время на одно решение
option-end_night_early = Заканчивать ночь, когда все сделали ход
option-end_night_early-help = Так быстрее, но длина ночи подсказывает, кто может ходить.
option-end_night_when_ready = Заканчивать ночь, когда все живые готовы
option-end_night_when_ready-help = Спрашивают всех, со способностью и без, поэтому длина ночи ничего не выдаёт. Действует вместо окончания ночи после всех ходов.
option-end_day_early = Заканчивать свободный день, когда все проголосовали
option-tie = При равенстве голосов
option-tie-lot = Решает жребий
option-tie-nobody = Никто не выбывает
value-unlimited = Без ограничений
