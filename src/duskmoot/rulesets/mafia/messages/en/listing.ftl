ruleset-mafia-aliases = Iranian Mafia
