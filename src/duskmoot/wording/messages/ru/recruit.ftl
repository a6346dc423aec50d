recruitment-tried =
    { $worked ->
        [yes] Получилось: { $seat } меняет сторону.
       *[no] Не получилось: { $seat } не меняет сторону.
    }
mark-recruited = вербовка
rule-recruited = вербовщики ходят по порядку мест, а игрока { $seat } уже забрал { $deed }
rule-unrecruitable = игрока { $seat } нельзя завербовать
rule-deadly-recruitment = вербовка игрока { $seat } смертельна: { $deed }
