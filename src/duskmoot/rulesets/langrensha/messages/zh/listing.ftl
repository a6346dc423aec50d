ruleset-langrensha = 狼人杀
ruleset-langrensha-about = 狼人对阵预言家、女巫和猎人。轮流发言，竞选警长，出局不翻牌。
ruleset-langrensha-aliases = 狼人、狼人殺、预女猎、天黑请闭眼、Werewolf、Werewolves
