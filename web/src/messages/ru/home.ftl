tagline = Мафия, «Оборотни» и другие игры с тайными ролями. Ведущий не ошибается.
host-a-game = Создать игру
play-now = Сыграть с ботами
nameless = Гость
join-code = Код игры
join = Войти
your-games = Ваши игры
more-pages = Ещё
credits = Значки — Lucide, шрифт — Undercase. Лицензии

## Scenarios and roles

scenarios = Сценарии и роли
game = Игра
scenario = Сценарий
scenario-other = Другой сценарий
scenario-name = { $game }: { $setup }
scenario-failed = Не удалось загрузить роли сценария.
setup-for = { $name } (игроков: { $most })
setup-for-range = { $name } (игроков: { $fewest }–{ $most })
players = Игроки
range = { $fewest }–{ $most }
starting-mix = Расклад
night-order = Порядок ночных ходов
roles-in-play = Роли сценария
roles-extra = Другие роли
roles-all = Роли
role-count = ×{ $count }
role-secondary = В придачу к другой роли
house-rules = Домашние правила
find-role = Найти роль
role-name = Название
categories = Категории
roles-found =
    { $count ->
        [0] Ролей не найдено.
       *[other] Найдено ролей: { $count }.
    }

## Opening a lobby

host-this = Сыграть этот сценарий
host-seats = Мест за столом: { $count }. В лобби это можно изменить.
your-name = Ваше имя
your-part = Ваше участие
part-player-choice = Играть
part-player-about = Как и все, вы видите только свои тайны.
part-spectator-choice = Смотреть без тайн
part-spectator-about = Вы видите то же, что зрители, и ещё можете сесть за стол.
part-overseer-choice = Смотреть, видя все тайны
part-overseer-about = Вы видите все роли и ходы и не можете играть. Стол об этом узнает.
creation-password = Пароль для новых игр
creation-password-about = Его знает владелец сервера. Это устройство его запомнит.
open-lobby = Открыть лобби
