ruleset-mafia-aliases = Иранская мафия
