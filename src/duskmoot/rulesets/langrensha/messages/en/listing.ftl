ruleset-langrensha-aliases = Langrensha, Werewolf Kill
