ruleset-werewolf = 聊天室狼人
ruleset-werewolf-about = IRC频道的玩法：62种身份，还有图腾、枪和鬼魂。票数过半，白天立即结束。
