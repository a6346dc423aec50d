side-good = 好人阵营
side-wolves = 狼人阵营
group-wolves = 狼队
channel-wolves = 狼队
category-Villager = 平民
category-God = 神职
category-Werewolf = 狼人

option-sheriff = 第一天竞选警长
option-sheriff-help = 警长最后发言归票，一票算1.5票。
option-witch_self_heal = 女巫自救
option-witch_self_heal-first-night = 仅首夜可以自救
option-witch_self_heal-never = 不能自救
option-witch_self_heal-always = 每晚都可以自救
option-witch_seconds = 女巫行动时间

## Play

step-witch = 女巫请行动。
step-standing = 警长竞选：谁要上警？
step-poll-elect = 请警下玩家投票选出警长。
step-last-act-appoint = 请{ $seat }移交警徽，或撕掉警徽。

ability-kill = 刀人
ability-explode = 自爆
ability-see = 查验
ability-heal = 解药
ability-poison = 毒药
ability-shoot = 开枪
ability-guard = 守护
ability-innocence = 翻牌免死
ability-badge = 警长竞选
ability-stand = 上警
ability-appoint = 移交警徽
prompt-kill = 今晚刀谁？
prompt-explode = 要自爆吗？你将翻牌出局，直接进入黑夜。
prompt-see = 你要查验谁？
prompt-heal = 你要使用解药吗？
prompt-poison = 你要毒谁？
prompt-shoot = 你要开枪带走谁？
prompt-guard = 你要守护谁？
prompt-appoint = 警徽给谁？
pass-vote = 弃票
pass-runoff = 弃票
pass-elect = 弃票
pass-elect-runoff = 弃票
pass-kill = 空刀
pass-guard = 空守
pass-shoot = 不开枪
pass-appoint = 撕警徽

quality-werewolf = 狼人
kill-bite = 狼刀
kill-poison = 毒药
kill-shot = 猎人开枪
kill-explosion = 自爆
mark-guarded = 被守护
mark-healed = 被救
mark-sheriff = 警长
mark-innocence = 可免一次放逐
mark-unmasked = 已翻牌的白痴，无投票权

elected =
    { $seats_count ->
        [0] 无人当选，警徽流失。
       *[other] { $seats }当选警长。
    }
used-appoint = { $seat }把警徽移交给{ $targets }。
notice-unmasked = { $seat }翻牌免死，留在场上，但从此不能投票。
used-explode = { $seat }自爆。
used-shoot = { $seat }开枪带走了{ $targets }。

## The narrator

narrate-step-last-act-appoint = { $seat }，请移交警徽，或撕掉警徽。
narrate-wake-group-wolves = 狼人请睁眼。请选择今晚要刀的玩家。
narrate-sleep-group-wolves = 狼人请闭眼。
narrate-wake-role-guard = 守卫请睁眼。今晚你要守护谁？
narrate-wake-role-witch = 女巫请睁眼。今晚你要用药吗？
narrate-wake-role-seer = 预言家请睁眼。你要查验谁的身份？

## The rules post

rules-post-vote = 所有人轮流发言，然后同时投票。投票后公布票型，得票最多的人被放逐。平票者上PK台再次发言，由其余玩家在他们之中投票。再次平票则为平安日。{ $sheriff ->
        [yes] 警长在第一天选出，一票算1.5票。
       *[no] { "" }
    }
rules-post-win-good = 狼人全部出局，好人阵营获胜。
rules-post-win-wolves = 屠边：平民全部出局或神职全部出局，狼人获胜。仅凭人数占优不算获胜。
rules-post-draw = 连续六天六夜无人死亡则为平局。

## Common messages for which this game has words of its own

ability-step-down = 退水
ability-elect = 警长投票
ability-yield = 过
prompt-elect = 你选谁当警长？
prompt-elect-runoff = 你选谁当警长？
quality-attacked = 今晚倒牌的人
stood =
    { $seats_count ->
        [0] 无人上警。
       *[other] 上警玩家：{ $seats }。
    }
stepped-down = { $seat }退水。
nobody-condemned = 今天是平安日，无人被放逐。
pass-stand = 不上警
narrate-step-standing = 现在竞选警长，要上警的玩家请举手。
narrate-step-poll-elect = 请警下玩家投票。你们选谁当警长？
