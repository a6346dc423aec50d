ruleset-forum-aliases = MafiaScum, Mafia Universe, Normal, Newbie, NewD3, Matrix6, C9++, Vengeful
