ruleset-hollow = 米勒山谷狼人
ruleset-hollow-about = 法国经典玩法，有预言家、女巫、猎人和丘比特。自由发言，出局即翻牌。
ruleset-hollow-aliases = 法式狼人杀
