## Fouls and points

fouled = { $seat } получает фол № { $count }.
awarded = Баллы судьи игроку { $seat }: { $points }.
vote-cancelled = Сегодняшнее голосование отменяется.
ability-foul = Фол
kill-fouls = решение судьи
mark-fouls = фолы: { $charges }
mark-lost-turn = пропускает речь
mark-silent-turn = молчит в свою минуту
trait-grants-lost-turn = лишает игрока следующей речи
trait-sends-off = удаляет игрока
trait-cancels-vote = отменяет голосование этого дня
refused-no-judge = В этой игре нет фолов и баллов.
refused-award-too-soon = Баллы начисляются после окончания игры.
refused-award-out-of-range = Судья может добавить или снять не больше { $most }, с точностью до сотых.

## The protocol sheet

sheet-seat = Место
sheet-player = Игрок
sheet-role = Роль
sheet-fouls = Фолы
sheet-column = { $phase }: { $what }
sheet-nominations = Выставляет
sheet-exits = Выбывает
sheet-total = Баллы
sheet-games = Игры
sheet-all-points = Баллы за все игры
points-win = Победа
points-judge = От судьи
