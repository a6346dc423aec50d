## Steps

step-acting = 天还没亮。
step-talking = 自由发言。
step-speaking = 请{ $seat }发言。
step-speaking-silent = { $seat }本轮禁言，但仍可提名。
step-last-words = 请{ $seat }发表遗言。
step-last-act-pause = { $seat }即将出局，可以发动最后的技能。
step-last-act-appoint = 请{ $seat }移交职位。
step-direction = 请{ $seat }决定发言顺序。
step-standing = 谁要参加竞选？
step-poll-vote =
    { $needed ->
        [0] 请投票。得票最多的人出局。
       *[other] 请投票。得到{ $needed }票的玩家出局。
    }
step-poll-runoff = { $seats }平票，进行PK投票。
step-poll-elect = 竞选投票。
step-poll-elect-runoff = { $seats }平票，进行第二轮竞选投票。
step-poll-pick = 全场选出一名玩家。
step-poll-pick-runoff = { $seats }平票，进行第二轮。
step-moving = 是否同意对{ $seats }的提议？需要{ $needed }票。
nominees = 被提名：{ $seats }。

## Prompts

ability-yield = 结束发言
ability-nominate = 提名
ability-stand = 参加竞选
ability-step-down = 退出竞选
ability-direction = 发言顺序
ability-runoff = PK投票
ability-elect = 竞选投票
ability-elect-runoff = 第二轮
ability-pick = 选人
ability-pick-runoff = 第二轮
ability-motion = 提议
ability-appoint = 指定继任者
ability-rule = 规则
prompt-nominate = 你要提名谁？
prompt-runoff = 你要放逐谁？
prompt-elect = 你要选谁？
prompt-elect-runoff = 你要选谁？
prompt-pick = 你要选谁？
prompt-pick-runoff = 你要选谁？
prompt-motion = 你同意吗？
prompt-appoint = 由谁接替你？
prompt-direction = 按哪个方向发言？
field-answer = 回答
field-role = 身份
field-direction = 方向
word-yes = 是
word-no = 否
word-clockwise = 顺时针
word-anticlockwise = 逆时针
mark-office = 在任
quality-attacked = 今晚被袭击的人

## What happens

nominated = { $seat }提名{ $target }。
stood =
    { $seats_count ->
        [0] 无人参加竞选。
       *[other] 参加竞选：{ $seats }。
    }
stepped-down = { $seat }退出竞选。
direction-set = 按{ $direction }方向发言，{ $seat }最后发言。
elected =
    { $seats_count ->
        [0] 无人当选。
       *[other] { $seats }当选。
    }
tied = { $seats }平票。
casting-vote = { $seat }握有决定票，投给了{ $target }。
motion-decided =
    { $carried ->
        [yes] 对{ $seats }的提议通过。
       *[no] 对{ $seats }的提议未通过。
    }
voted-runoff =
    { $targets_count ->
        [0] { $seat }弃票。
       *[other] { $seat }投给{ $targets }。
    }
voted-elect =
    { $targets_count ->
        [0] { $seat }弃票。
       *[other] { $seat }支持{ $targets }。
    }
voted-elect-runoff =
    { $targets_count ->
        [0] { $seat }弃票。
       *[other] { $seat }支持{ $targets }。
    }
voted-motion =
    { $targets_count ->
        [0] { $seat }反对。
       *[other] { $seat }赞成。
    }
used-appoint = { $seat }把职位移交给{ $targets }。
day-ended = 白天结束。
pointed-out =
    { $seats_count ->
        [0] 没有人是{ $quality }。
       *[other] { $seats }是{ $quality }。
    }
undealt-shown = 底牌：{ $roles }。

## On a role's card

trait-ends-day = 可以结束白天
trait-told = 夜里会得知消息
trait-told-attacked = 得知当晚谁被袭击
trait-takes-undealt = 可以换一张底牌

## Host options

option-turn_seconds = 每人发言时间
option-vote_seconds = 每轮投票时间
option-last_words_seconds = 遗言时间
pass-stand = 不参选
