ruleset-witchhunt = 猎巫
ruleset-witchhunt-about = 无论哪个阵营，人人都有技能，死者化为守护天使继续游戏。Chocolate Pi设计。
