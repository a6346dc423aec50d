ruleset-mafia = 杀人游戏
ruleset-mafia-about = 伊朗玩法：几名黑手党混在平民之中，大家轮流发言，审判嫌疑人。
ruleset-mafia-aliases = 黑手党、警匪
