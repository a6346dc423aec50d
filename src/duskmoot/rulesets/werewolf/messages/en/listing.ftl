ruleset-werewolf-aliases = IRC Werewolf, lykos
