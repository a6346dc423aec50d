tracked =
    { $visited_count ->
        [0] { $seat }: визитов не было.
       *[other] { $seat }: визит к { $visited }.
    }
watched =
    { $visitors_count ->
        [0] К игроку { $seat } никто не приходил.
       *[other] К игроку { $seat } приходили: { $visitors }.
    }
followed =
    { $kinds_count ->
        [0] { $seat }: действий не было.
       *[other] Действия игрока { $seat }: { $kinds }.
    }
overlooked =
    { $kinds_count ->
        [0] На игрока { $seat } никто не действовал.
       *[other] Действия на игрока { $seat }: { $kinds }.
    }
motion-sensed =
    { $motion ->
        [yes] Вокруг игрока { $seat } было движение.
       *[no] Вокруг игрока { $seat } движения не было.
    }
trait-out-of-reach =
    { $exceptions ->
        [0] недосягаем для действий
       *[other] большинство действий на него не работает
    }
loop-broken =
    { $first_count ->
        [1] Эти действия образовали петлю, где каждое могло изменить другое: { $loop }. Её разорвал порядок действий, и первым сработало: { $first }.
       *[other] Эти действия образовали петлю, где каждое могло изменить другое: { $loop }. Равные по порядку сработали первыми и одновременно: { $first }.
    }
base-role-told =
    { $role ->
        [none] { $seat }: роль без способностей.
       *[other] Роль игрока { $seat }: { $role }.
    }{ $modifiers_count ->
        [0] { "" }
       *[other] { " " }Модификаторы: { $modifiers }.
    }
no-result = Результата нет.
action-kill = убийство
action-protect = защита
action-block = блокировка
action-redirect = перенаправление
action-investigate = проверка
action-other = иное
mark-swapped = подменён
mark-out-of-reach = недосягаем
trait-tracks = видит, что делает игрок
trait-watches = видит, что делают с игроком
trait-swaps = меняет двух игроков местами
trait-shelters = делает недосягаемым
trait-unseen = действует незаметно
trait-unguarded = нельзя защитить
trait-overpowering = убивает сквозь блокировку и защиту
trait-introduces = открывается одному игроку
rule-out-of-reach = { $seat } вне досягаемости
rule-swapped = их поменяло местами действие: { $deed }
rule-frail = визит к игроку { $seat } оказался смертельным ({ $deed })
carried-by =
    { $seat } выполняет «{ $ability }», цель: { $targets }.{ $multitasking ->
        [no] { " " }Это заменяет собственную способность.
       *[yes] { "" }
    }
forced = Ни блокировка, ни защита не могли остановить действие: { $deed }.
defence-voided = Игрока { $seat } нельзя защитить, поэтому не сработало: { $deed }.
because-swapped = { $actor } меняет местами игроков: { $targets }
