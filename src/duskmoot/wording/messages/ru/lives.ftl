## Extra lives

lives-changed =
    { $gained ->
        [yes] { $seat } получает запасную жизнь.
       *[no] { $seat } теряет запасную жизнь.
    } Запасных жизней: { $lives }.
life-theft =
    { $worked ->
        [yes] Кража удалась: запасная жизнь перешла от игрока { $victim } к игроку { $heir }.
       *[no] Кража не удалась: у игрока { $victim } не было запасной жизни.
    }
life-given = { $seat } получает запасную жизнь: { $cause }.
rule-extra-lives = { $seat } тратит запасную жизнь
rule-no-life = у игрока { $seat } не было запасной жизни
mark-extra-lives = запасных жизней: { $charges }
trait-extra-lives = запасных жизней: { $charges }
trait-gains-life = получает запасную жизнь
trait-gives-life = дарит запасную жизнь
trait-steals-life = передаёт чужую запасную жизнь
