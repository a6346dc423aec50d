studio = 工作室
studio-about = 编写板子，看看怎么发牌、谁会赢，然后开一局。
studio-start-from = 从现有板子开始
studio-restore = 恢复我的草稿
studio-shelf = 保留的草稿
studio-discard = 删除这份草稿
studio-discarded = 草稿已删除。
studio-text = 板子文件
studio-text-hint = 直接编辑，或粘贴你自己的。草稿保存在这台设备上。
studio-checking = 检查中…
studio-sound = 可供{ $fewest }–{ $most }人游玩。
studio-sound-for = 可供{ $most }人游玩。
studio-errors = 有{ $count }处错误需要修改。
studio-error = 错误
studio-warning = 警告
studio-line = 第{ $line }行
studio-stale = 这些数据来自上一份没有错误的草稿。
studio-host = 用这个板子开局
studio-host-for = 用这个板子开{ $count }人局
studio-deal = 发哪些身份
studio-deal-hint = 百分比是该身份出现在对局中的概率。
studio-deal-sampled = 这些概率是由抽样发牌估算的。
studio-keys = 按Ctrl和空格查看此处可以写什么，按Ctrl和方括号调整缩进。
studio-undo = 撤销编辑
studio-redo = 重做编辑
studio-outdent = 减少缩进
studio-indent = 增加缩进
studio-suggest = 补全建议
course = 游戏流程
course-begins = 从{ $phase }开始。
course-night = 夜晚
course-day = 白天
course-death = 有人出局后
course-timed = 需要玩家参与
course-off = 已关闭
course-show-off = 显示被选项关闭的环节
course-in-code = 这个阶段由规则集自己的代码安排。
story = 试玩一局
story-about = 机器人按你的板子打一局，所有秘密你都能看到。每个机器人以拿到的身份命名。
story-play = 打一局
story-another = 再打一局
story-seats = 座位
story-everything = 显示全部身份、投票和表态
story-stale = 这局是按之前的草稿打的。
story-title = 第{ $number }局，{ $players }人

## Win rates. $policy is a bot's name, such as “reasoning”.

balance = 平衡性
balance-estimate = 平衡性估计
balance-chart = 各阵营在不同人数下的胜率，附95%置信区间
balance-interval = { $low }–{ $high }
balance-games = { $players }人局共{ $games }局。范围为95%置信区间。
balance-unplayed = 机器人还没有{ $players }人局的估算。
balance-caveat = 由{ $policy ->
        [reasoning] 普通
       *[other] “{ $policy }”
    }机器人对局得出。机器人不是真人，发言会改变一切，仅供参考。
balance-playing = 机器人对局中…
balance-done = 全部对局已完成。
balance-out-of-time = 已到时间上限，停止模拟。
balance-failed = 机器人没能打完这个板子的对局。
