ruleset-aiwolf = AI竞赛狼人
ruleset-aiwolf-about = AIWolf竞赛为程序设计的玩法：按轮发言，同时投票，出局不公开身份。
