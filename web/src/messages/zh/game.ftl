## The status line: what the reader should do

hint-tap = 轮到你了：请点一个座位。
hint-answer = 轮到你了：{ $question }
hint-answered = 你还可以更改选择。
hint-speak = 请你发言。
hint-may-act = 你不必操作，但可以行动。
hint-wait = 现在没有你要做的事。
hint-out = 你已出局，可以留下观战。
hint-confer = 可以在“聊天”里私下商量。
hint-look = 看看你是否需要行动。
hint-out-look = 你已出局。翻开身份牌，看看是否还有你的事。
hint-out-among = 你已死亡，加入了{ $groups }。
night-passes = { $night }过去了…
hint-spectator = 你正在观战。
hint-waiting = 你在候补名单上，有空位就能入座。
hint-overseer = 你是上帝视角。
hint-paused = 房主暂停了游戏。
hint-fault = 规则出错，游戏已自动暂停。数据没有丢失。
hint-won = 你赢了！
hint-lost = 这局输了，下局再来。
living = 存活{ $living }/{ $seats }
not-before = 本环节不会在{ $time }之前提前结束。
tidings = 消息
entry-private = 私密：
entry-told = 已告知{ $names }
entry-untold = 未告知任何人

## The role card

card-yours = 你的身份
card-hide = 盖上
card-leave-up = 保持翻开
card-turn = 翻开身份牌
card-turn-up = 显示我的秘密
card-turn-down = 隐藏我的秘密
card-is-down = 你的身份牌已盖上
card-hides = 秘密行动和消息都在身份牌下面。
card-hides-channels = 私密频道都在身份牌下面。
card-hides-lines = 私密记录在身份牌下面。
card-hides-notes = 你的笔记在身份牌下面。
move-show = 显示我的行动
move-hide = 隐藏我的行动
card-learned = 你得知的信息

## Prompts

prompts = 你的选择
prompt-open = 选择
prompt-change = 更改
prompt-confirm = 确认
prompt-confirm-final = 确认，不再更改
prompt-withdraw = 撤回
prompt-pass = 跳过
prompt-no-one = 不选人
prompt-passed = 你已跳过。
prompt-tap-exactly = 请点{ $count }个座位。
prompt-tap-up-to = 最多点{ $count }个座位。
prompt-tap-any = 可以点任意座位。
uses-left = 剩{ $count }次

## Votes

vote-count = { $poll }：票型
last-said = 最新发言：
vote-needed = 需要{ $count }票
vote-secret = 不记名投票
vote-none = 还没有人投票。
ballot-no-one = 弃票
ballot-abstains = 弃票
ballot-names = 投给{ $names }

## The end

game-over = 游戏结束
verdict = { $winners }获胜！
verdict-draw = 无人获胜。
reveal = 身份揭晓
honour = 目标达成
play-again = 原班人马再来一局
go-to-sequel = 进入下一局
fairness = 核对发牌
fairness-about = 本局所有的随机结果都来自同一个种子。它的哈希值在发牌时已经公布。
seed = 种子
seed-hash = 种子的哈希值

## Log and notes

log-filter = 显示
log-everything = 全部
log-news = 消息
log-private = 私密
notes-label = 你的私人笔记
notes-saved = 已随座位保存。
notes-unsaved = 保存中…

## Sealed ballots, candidates and speakers

vote-sealed = 未公布
vote-sealed-about = 投票结束后才公布票型。
shortlist-candidates = 参选：{ $names }
shortlist-nominees = 被提名：{ $names }
shortlist-tied = 平票：{ $names }
seat-candidates = 参加竞选
seat-nominees = 被提名
seat-tied = 平票
lineup-then = 、
next-speakers =
    { $more ->
        [0] 接下来：{ $names }
       *[other] 接下来：{ $names }，另有{ $more }人
    }
