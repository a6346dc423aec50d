## The record of causes

deed =
    { $targets_count ->
        [0] ход «{ $ability }» ({ $actor })
       *[other] ход «{ $ability }» ({ $actor } → { $targets })
    }
roll =
    { $hit ->
        [yes] бросок на { $percent }% удался
       *[no] бросок на { $percent }% не удался
    }
attempted = Заявлен { $deed }.
failed = Не удался { $deed }: { $cause }.
rolled = Состоялся { $deed }: { $cause }.
redirected = Перенаправлен { $deed }, новая цель — { $targets }: { $cause }.
marked = { $seat } получает метку «{ $mark }»: { $cause }.
survived = { $seat } выживает (угроза — { $kind }; { $threat }): { $cause }.
killed = { $seat } выбывает ({ $kind }): { $cause }.
changed = { $seat } теперь { $role } ({ $side }): { $cause }.
rule =
    { $deed ->
        [none]
            { $role ->
                [none] таковы правила
               *[other] { $seat } — { $role }
            }
       *[other] { $deed }
    }
rule-vote = так проголосовал стол
rule-removal = игрока вывели из игры
rule-chance = { $roll }
rule-no-effect = на такую цель это не действует
rule-side-effect = для побочного эффекта { $roll }
rule-cancelled = его отменил { $deed }
rule-revive = всё исправил { $deed }
rule-blocked =
    { $deed ->
        [none] игрока { $seat } заблокировали
       *[other] игрока { $seat } заблокировал { $deed }
    }
rule-unreliable =
    { $deed ->
        [none] { $seat } действует ненадёжно, и { $roll }
       *[other] вмешался { $deed }, и { $roll }
    }
rule-shield =
    { $deed ->
        [none]
            { $role ->
                [none] { $seat } под защитой
               *[other] игрока { $seat } защищает роль «{ $role }»
            }
       *[other] игрока { $seat } защитил { $deed }
    }

## Explanations

why = { $chain }.
why-chain = { $first }; { $rest }
why-killed = { $seat } выбывает ({ $kind }): { $cause }
why-killed-vote = { $seat } выбывает по итогам голосования
why-killed-removal = { $seat } покидает игру по своей воле или по решению ведущего
why-overkill = у игрока { $seat } была и другая причина выбыть ({ $kind }): { $cause }
why-in-vain = { $deed } не спас от угрозы ({ $kind })
why-stopped = { $deed } не удался: { $cause }
why-survived = { $seat } выживает (угроза — { $kind }): { $cause }
why-failed = { $deed } не удался: { $cause }
why-failed-chance = { $deed } не прошёл бросок на { $percent }%
why-failed-no-effect =
    { $aimed ->
        [yes] { $deed } не подействовал: { $cause }
       *[no] { $deed } остался без цели
    }
why-unmet = { $deed } не подействовал: { $cause }
why-rolled =
    { $hit ->
        [yes] { $deed } состоялся: { $cause }
       *[no] { $deed }: { $cause }
    }
why-rolled-chance = { $deed } прошёл бросок на { $percent }%
why-rolled-side-effect =
    { $hit ->
        [yes] { $deed } дал побочный эффект (шанс { $percent }%)
       *[no] { $deed } не дал побочного эффекта (шанс { $percent }%)
    }
why-redirected = { $deed } сменил цель ({ $targets }): { $cause }
why-marked = у игрока { $seat } метка «{ $mark }»: { $cause }
why-marked-blocked = игрока { $seat } блокируют: { $cause }
why-marked-muted = { $seat } теряет право говорить: { $cause }
why-marked-voteless = { $seat } теряет право голоса: { $cause }
why-changed = { $seat } теперь { $role } ({ $side }): { $cause }
because = { $rule }
because-ability =
    { $reaction ->
        [yes]
            { $id ->
                [shield] такова цена защиты, остановившей убийство
               *[other] у игрока { $actor } срабатывает способность «{ $ability }»
            }
       *[no]
            { $targets_count ->
                [0] { $actor } делает ход «{ $ability }»
               *[other] { $actor } делает ход «{ $ability }» (цель — { $targets })
            }
    }
because-team = { $deed } достиг цели
because-team-shield = его остановил { $deed }
because-shield =
    { $own ->
        [yes] игрока { $seat } защищает собственная способность «{ $ability }»
       *[no] { $actor } защищает игрока { $seat } ходом «{ $ability }»
    }
because-blocked =
    { $own ->
        [yes] игрока { $seat } блокирует собственная способность «{ $ability }»
       *[no] { $actor } блокирует игрока { $seat } ходом «{ $ability }»
    }
because-diverted = { $actor } перенаправляет его ходом «{ $ability }»
