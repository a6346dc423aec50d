## Explanations in a room

why = 原因
why-nothing = 还没有需要解释的事。

## Opening a replay

replay = 复盘
replay-imported = 导入的复盘
replay-title = 复盘：{ $game }
replay-watch = 查看复盘
replay-loading = 正在打开对局…
replay-room = 返回房间
replay-sequel = 进入下一局
replay-open = 打开导出的对局
replay-open-about = 逐步回看在任何Duskmoot服务器上玩过的对局。
replay-open-shared = 对局会保存在本服务器上，拿到链接的人都能查看。
replay-choose = 选择文件

## Moving through it

replay-viewer = 视角
replay-viewer-all = 上帝视角
replay-viewer-public = 观众
replay-viewer-seat = { $number }号 { $name }
replay-phases = 阶段
replay-end = 结局
replay-controls = 复盘控制
replay-previous = 上一步
replay-next = 下一步
replay-step = 步骤
replay-step-count = 第{ $step }步，共{ $steps }步

## One step

replay-happened = 这一步
replay-told = { $name }看到的
replay-nothing = 什么也没发生。
replay-asked = 询问：{ $question }
replay-left = 剩余次数：{ $uses }
replay-uses = { $ability } × { $count }
replay-talk = 发言
replay-in-channel = { $name }（{ $channel }）
replay-why = { $phase }：为什么是这个结果
replay-truth = 真实情况

## The diagram

replay-actions = { $phase }：谁做了什么
replay-actions-seen = { $phase }：看得到的选择
replay-arrow =
    { $fate ->
        [killed] { $actor }对{ $targets }使用了{ $ability }，造成死亡。
        [backfired] { $actor }对{ $targets }使用了{ $ability }，自己因此死亡。
        [stopped] { $actor }对{ $targets }使用了{ $ability }，被挡下了。
        [failed] { $actor }试图对{ $targets }使用{ $ability }，没有成功。
        [chosen] { $actor }选择{ $targets }为{ $ability }的目标。
       *[done] { $actor }对{ $targets }使用了{ $ability }。
    }
replay-arrow-moved = { $action }原本的目标是{ $aimed }。
replay-fate-killed = 致死
replay-fate-backfired = 使用者因此死亡
replay-fate-stopped = 被挡下
replay-fate-failed = 失败
replay-fate-aimed = 原本的目标

## The votes

replay-votes = 到目前的票型
replay-voter = 投票人
replay-no-ballot = 未投票
replay-round =
    { $round ->
        [1] { $phase }
       *[other] { $phase }第{ $round }轮
    }

## The deal, the file and scripts

replay-check = 发牌公平吗？
replay-check-hash =
    { $verdict ->
        [yes] 种子的哈希值与发牌时公布的一致。
       *[no] 种子的哈希值与发牌时公布的不一致。
    }
replay-check-deal =
    { $verdict ->
        [yes] 这个种子发出的正是这些牌。
        [no] 这个种子发出的不是这些牌。
       *[unknown] 没有本局的板子，无法重新发牌核对。
    }
replay-keep = 保存到本地
replay-export = 导出对局
replay-script = 本阶段的脚本
replay-script-of = { $phase }的脚本
replay-script-about = 它会把对局重演到本阶段结束。改一个选择再运行，就能看到另一种结果：
replay-script-save = 下载
replay-script-copy = 复制
replay-export-without-chat = 导出（不含聊天）
