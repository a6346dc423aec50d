option-whispers = 悄悄话
option-whispers-help = 白天，存活玩家可以私下写给另一名玩家。
option-whispers-off = 关闭
option-whispers-announced = 公开提示
option-whispers-silent = 不作提示
option-wills = 遗书
option-wills-help = 每名玩家可以留下一段文字，死亡时公开。
option-post_cap = 每名玩家每阶段的发言上限
option-post_cap-help = 0 表示不限。投票和私密频道不计入。
option-post_cap-0 = 不限
option-post_cap_lift_minutes = 截止前多少分钟解除上限
option-post_cap_lift_minutes-help = 0 表示不解除。若白天不长于这个时间，则在最后五分之一解除。
option-anonymous = 匿名座位
option-anonymous-help = 座位打乱，游戏结束前所有人都用化名。
option-lock_votes = 一次失误就可能输掉时锁定投票
option-lock_votes-help = 只依据全场都知道的信息，因此不会泄密。
option-role_messages = 可复制的身份私信
option-role_messages-help = 每名玩家的身份和结果，可直接粘贴到论坛私信中。

rules-post-table = 本桌规则
table-whispers-announced = 白天，存活玩家可以互说悄悄话。所有人都会知道谁对谁说了。
table-whispers-silent = 白天，存活玩家可以互说悄悄话。其他玩家不会知道。
table-wills = 玩家死亡时公开其遗书。
table-post_cap =
    每名玩家每阶段可公开发言 { $cap } 次。{ $minutes ->
        [0] { "" }
       *[other] 截止前 { $minutes } 分钟解除上限；若白天不长于此，则在最后五分之一解除。
    }
table-anonymous = 座位已打乱且匿名。游戏结束时公开真名。
table-lock_votes = 据全场所知，若某天一次失误就可能输掉游戏，当天的投票不能更改。
table-role_messages = 玩家本人或能看到全部秘密的房主可以复制身份私信，用于论坛。

channel-whispers = 悄悄话
whispered = { $seat }对{ $to }说了悄悄话。
push-whisper = 你有一条新消息。
will-read = { $seat }的遗书：{ $words }
votes-locked = 一次失误就可能输掉游戏，投票现已锁定。
votes-are-final = 投票已锁定：投出后不能更改。
name-revealed = { $former }就是{ $name }。
seat-changed-hands = { $former }在被替换前坐的是{ $seat }的座位。
somebody-replaced = { $by }替换了一名玩家。
copy-role-message = { $title }：{ $seat }的身份私信
copy-results = { $title }，{ $phase }：仅限{ $seat }

refused-no-whispers = 这局游戏没有悄悄话。
refused-cannot-whisper = 现在不能说悄悄话。只有存活玩家在白天才能说。
refused-whisper-to-whom = 请写明悄悄话的对象：/w、玩家的名字或号码，再写内容。消息未发送。
refused-too-many-whispers = 本阶段的 { $limit } 条悄悄话已用完。
refused-no-wills = 这局游戏没有遗书。
refused-will-is-sealed = 出局后不能再修改遗书。
refused-post-cap = 你已达到本阶段 { $cap } 次的发言上限。你仍然可以投票。
refused-anonymous = 这会暴露匿名座位上是谁。
refused-anonymous-host = 请先卸任房主，否则你的离开会暴露你的座位。
refused-no-role-messages = 这局游戏没有可复制的身份私信。
refused-not-a-resolver = 这只适用于帖子在其他网站上的游戏。
refused-vote-in-the-thread = 这局游戏在它自己的帖子里投票。
refused-not-day = 只能在白天录入当天的结果。
refused-somebody-must-go = 按这些规则，今天必须有人出局。请选择一人。
refused-cannot-be-voted-out = 按这些规则，{ $seat }现在不能被投票出局。
