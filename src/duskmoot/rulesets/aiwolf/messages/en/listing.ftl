ruleset-aiwolf-aliases = AIWolf, 人狼知能
