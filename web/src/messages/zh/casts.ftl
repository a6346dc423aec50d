casts-title = 可能的配置：{ $count }种
casts-kept-secret = 发牌时从中抽取一种，结果不公开。
casts-announced = 发牌时从中抽取一种，并予以公布。
casts-by-letters = 字母如何决定配置（共抽{ $count }个）
casts-letter-share = { $letter }：每次{ $percent }
casts-count =
    { $count ->
        [odd] 奇数个{ $letter }
        [even] 偶数个{ $letter }
       *[other] { $letter } × { $count }
    }
casts-show-all = 显示全部{ $count }种
customize-casts = 除这些角色外，还会从板子的配置表中抽取一种。要修改该表，请编辑板子文件。
played = 本站已进行{ $games }局{ $players }人局。
played-never = 本站还没有进行过{ $players }人局。
played-with-bots = 本站另计：有机器人的{ $games }局。
played-rewound = 本站另计：回退过的{ $games }局。
played-with-removals = 本站另计：有玩家中途离开或加入的{ $games }局。
played-other-options = 本站另计：选项不同的{ $games }局。
played-wins = { $side }胜{ $count }局。
balance-ask = 让机器人估算
