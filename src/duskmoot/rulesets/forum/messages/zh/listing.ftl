ruleset-forum = 论坛杀人游戏
ruleset-forum-about = 论坛上的玩法：过半票即出局，使用标准角色和修饰词。
