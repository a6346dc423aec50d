ruleset-masquerade = Космический маскарад
ruleset-masquerade-about = Экипаж станции против предателей и паразитов, по мотивам Ephemeral Space. Никто не знает, какие роли на борту.
