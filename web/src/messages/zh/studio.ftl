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

## Win rates. $policy is a bot's name, such as “reasoning”.

balance = 平衡性
balance-estimate = 平衡性估计
balance-chart = 各阵营在不同人数下的胜率，附95%置信区间
balance-interval = { $low }–{ $high }
balance-games = { $players }人局共{ $games }局。范围为95%置信区间。
balance-unplayed = 还没有{ $players }人局的数据。
balance-caveat = 由“{ $policy }”机器人对局得出。机器人不是真人，发言会改变一切，仅供参考。
balance-playing = 机器人对局中…
balance-done = 全部对局已完成。
balance-out-of-time = 已到时间上限，停止模拟。
balance-failed = 机器人没能打完这个板子的对局。
