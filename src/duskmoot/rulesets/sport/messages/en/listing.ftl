ruleset-sport-aliases = Tournament Mafia, Russian Mafia
