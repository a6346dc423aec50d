rules-post-dealt = 本局配置
rules-post-counted = { $name } × { $count }
rules-post-range = { $fewest }–{ $most }
rules-post-card = { $name }（{ $side }）。{ $about }
rules-post-sideless = { $name }。{ $about }
rules-post-secondary = 附加身份
rules-post-replacing = { $player }，原为{ $names }
rules-post-voting = 投票
rules-post-scenario =
    { $changed ->
        [yes] 板子：{ $name }（房主有改动）。
       *[no] 板子：{ $name }。
    }
rules-post-typing = 在本局的讨论帖里，输入 !vote 加名字即可投票，输入 !retract 可以撤回。
rules-post-winning = 胜利条件
rules-post-condition =
    { $sides_count ->
        [0] 平局的条件：{ $condition }
       *[other] { $sides }获胜的条件：{ $condition }
    }
