## Steps

step-night = 天黑请闭眼。有技能的玩家请秘密行动。
step-plurality-vote = 发言并投票。时间到时得票最多的人出局。
step-last-act = { $seat }还有最后一次行动。

## Prompts

prompt = { $ability }
prompt-vote = 你要放逐谁？
field-target = 玩家
channel-public = 全场

## Refusals

refused-game-over = 游戏已经结束。
refused-stale = 这个操作对应的环节已经结束。
refused-no-such-seat = 没有这个座位。
refused-no-such-prompt = 你现在不能这样做。
refused-too-few-choices = 还有选项没有选。
refused-too-many-choices = 选得太多了。
refused-seat-not-offered = 这里不能选择{ $seat }。
refused-choice-not-offered = 没有这个选项。
refused-repeated-choice = 不能重复选择。
refused-cannot-pass = 这一步不能跳过。
refused-nothing-to-withdraw = 没有可撤回的选择。
refused-no-latecomers = 现在不能再加入这局游戏。
refused-already-out = 该玩家已经出局。

## Names that every game shares

ability-vote = 投票
ability-ready-for-dawn = 等待天亮
ability-kill = 击杀
ability-shield = 守护
kill-vote = 放逐
kill-attack = 袭击
kill-removal = 移出游戏
mark-shield = 被守护
mark-blocked = 被封锁
mark-unreliable = 技能不稳定
mark-diverted = 被转移
mark-disguise = 伪装
mark-muted = 被禁言
mark-voteless = 无投票权
mark-vote-weight = 票数加权
word-side = 阵营
word-role = 身份
word-1 = 1
word-2 = 2
word-3 = 3
word-4 = 4

## Host options

option-day_seconds = 白天时长
option-night_seconds = 夜晚时长
option-decision_seconds = 单次决定的时间
option-end_night_early = 所有人行动后立即天亮
option-end_night_early-help = 更快，但夜晚的长短会暴露谁还能行动。
option-end_night_when_ready = 所有存活玩家准备好后天亮
option-end_night_when_ready-help = 不论有没有技能都要确认，所以夜晚的长短不泄露信息。它优先于“所有人行动后立即天亮”。
option-end_day_early = 自由发言时，所有人投票后立即结束白天
option-tie = 平票时
option-tie-lot = 抽签决定
option-tie-nobody = 无人出局
value-unlimited = 不限
