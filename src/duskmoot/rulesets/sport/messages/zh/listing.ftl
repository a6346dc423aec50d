ruleset-sport = 竞技杀人游戏
ruleset-sport-about = 十人制比赛规则：每人发言一分钟，提名后投票，夜里盲刀，裁判记犯规和积分。
ruleset-sport-aliases = 竞技黑手党
