## Opening and joining

bridge-opened = 房间已开：!join 加入，!start 开始，!help 查看帮助。用浏览器打开：
bridge-welcome = 欢迎。你的身份和结果会发到这里。
bridge-key = 如果掉线，回来后私信我：!swap { $key }
bridge-swapped = 欢迎回来。
bridge-wrong-key = 没有这个密钥。请把我最后给你的那个私信给我。
bridge-cannot-write =
    { $chat ->
        [Telegram] { $name }，我还不能给你发消息。请打开和我的对话，点“开始”，然后再试一次。
        [Discord] { $name }，我不能给你发消息。请允许本服务器成员私信你，然后再试一次。
       *[other] { $name }，我不能给你发消息。请允许我私信你，然后再试一次。
    }
bridge-unreachable = 游戏没有开始，因为我无法私信{ $players }。他们可以自己解决，房主也可以用 !remove 移除他们。
bridge-about-to-deal = 马上发放身份。
bridge-lobby = { $game }。玩家（{ $count }）：{ $players }。
bridge-waiting-list = 等候座位：{ $players }。
bridge-start-votes = 同意开始：{ $count }/{ $needed }。
bridge-ready = 可以开始了。
bridge-waiting = 最后一名玩家加入 { $seconds } 秒后才能开始。
bridge-extended = 房间的开放时间已延长。
bridge-member-bot = { $name }（机器人）
bridge-member-host = { $name }（房主）
bridge-nameless = 玩家
bridge-joined-already = 你已经在这局游戏里了。
bridge-playing-elsewhere = 你在另一局游戏里有座位。请先玩完，或用 !leave 退出。
bridge-leave-for-good = 你将永久退出这局游戏。确定的话：!leave yes
bridge-stop-for-good = 这会结束所有人的游戏。确定的话：!stop yes
bridge-unseated = 你已不在游戏中。
bridge-expired = 没有人开始游戏，房间已关闭。
bridge-gone = 游戏已取消。
bridge-detached = 本群不再跟随这局游戏。它仍在：
bridge-replay = 复盘会解释每一夜：

## Games and options

bridge-games = 游戏：{ $games }。!games 加名称可列出板子，!new 加名称可开房间。
bridge-setups = { $about }板子：{ $setups }。房主用 !game 加名称来选择。
bridge-options = 选项：{ $options }。!options 加名称可查看说明，再加一个值即可设置。
bridge-option-usage = 要修改：!options { $usage }
bridge-languages = 请指定语言：!language { $languages }
bridge-language-set = 从现在起我在这里说中文。

## The table

bridge-time-left = 剩余 { $time }
bridge-time-paused = 已暂停，剩余 { $time }
bridge-last-call = ⏰ 剩余 { $time }。
bridge-shortlist =
    { $kind ->
        [candidates] 参选：{ $seats }。
        [tied] 平票：{ $seats }。
       *[other] 被提名：{ $seats }。
    }
bridge-vote-in-public = 输入 !vote 加名字；规则允许时可用 !abstain 弃票。
bridge-vote-in-private = 请私信 { $bot } 投票。
bridge-no-votes = 还没有人投票。
bridge-counted = 好了。
bridge-living = 在场（{ $count }）：{ $players }。
bridge-dead = 出局（{ $count }）：{ $players }。
bridge-cast = 身份：{ $roles }。
bridge-cast-possible = 可能的身份：{ $roles }。
bridge-role = { $role }（{ $side }）
bridge-you = 你是 { $seat }：{ $roles }。
bridge-alias = 座位是匿名的。你在本局的身份是 { $seat }。
bridge-personal-link = 这个链接会在浏览器里打开你的座位。不要给任何人看：
bridge-item = { $item }
bridge-line = { $line }

## Prompts

bridge-type = ▶ { $question } → { $usage }
bridge-type-or-pass = ▶ { $question } → { $usage } 或 !pass
bridge-uses-left = { $question }（剩余次数：{ $count }）
bridge-pick-exactly = { $field }：选 { $most } 个。
bridge-pick-between = { $field }：选 { $fewest } 到 { $most } 个。
bridge-picked = 已选：{ $choices }。
bridge-chosen = ✓ { $choices }
bridge-passed = ✓ 你选择了跳过。
bridge-not-now = 现在不能这样做。{ $usage }
bridge-typed-in-public = 群里已经看到了，所以没有执行。请在这里私信给我。
bridge-only-in-private = 这局游戏的座位是匿名的，请在这里私信给我。

## Talk

bridge-relayed = [转发] <{ $name }> { $text }
bridge-private-talk = [{ $channel }] <{ $name }> { $text }
bridge-overheard = 给{ $seats }：{ $text }
bridge-more-talk = 更早的发言（{ $count }）在：
bridge-channel-open = 你写给我的话现在会发到：{ $channel }。
bridge-how-to-whisper = 白天要私聊，请发给我 !w、名字和你的话。
bridge-how-to-will = 要留遗书，请发给我 !will 和内容。
bridge-which-channel = 没有发送，因为你有多个频道：{ $channels }。请用 !team 加名称选一个。
bridge-no-channel = 你现在没有这个行动，也没有可发送的私密频道。!say 可向全桌发言。
bridge-not-relayed = 你现在不能向全桌发言，所以你在群里写的话不会被转发。
bridge-not-relayed-anonymous = 座位是匿名的，所以你在群里写的话不会被转发。要以座位的名义发言，请在这里发 !say 加你的话。

## Buttons

bridge-button-join = 加入
bridge-button-leave = 退出
bridge-button-start = 开始
bridge-button-bot = 加机器人
bridge-button-games = 游戏
bridge-button-options = 选项
bridge-button-pass = 跳过
bridge-button-retract = 撤回
bridge-button-next = 完成
bridge-button-again = 重选

## Help

bridge-help-lobby = 开局：!new（加上 !games 里的游戏名）、!join、!bots、!options、!start。还有 !language。
bridge-help-play = 游戏中：!vote、!abstain、!retract、!votes、!time、!players、!roles、!leave；要让机器人听懂，用 !claim、!accuse、!defend。私信：你的行动、队内交流、!myrole、!link。
bridge-help-host = 房主：!game、!pause、!resume、!extend、!next、!remove、!replace、!gag、!host、!stop。

## The platform’s menu of commands

bridge-menu-new = 为指定的游戏开房间
bridge-menu-join = 入座
bridge-menu-start = 发放身份
bridge-menu-bots = 添加机器人
bridge-menu-games = 列出游戏
bridge-menu-options = 查看或设置选项
bridge-menu-vote = 给一名玩家投票
bridge-menu-votes = 查看票数
bridge-menu-time = 查看剩余时间
bridge-menu-players = 查看谁在场、谁出局
bridge-menu-roles = 说明身份
bridge-menu-myrole = 私下查看你的身份和行动
bridge-menu-link = 在浏览器里打开你的座位
bridge-menu-leave = 让出座位
bridge-menu-help = 列出命令
bridge-menu-do = 其他任何命令或行动

## Refusals

bridge-no-game = 这里没有进行中的游戏。用 !new 开一局。
bridge-game-is-on = 这里已经有一局游戏了。
bridge-lobby-is-open = 这里已有一个大厅：!join 入座，房主用 !game 加名称选择游戏。
bridge-too-late = 角色已经分配，请等下一局。
bridge-too-late-swap = 角色已经分配，请等下一局。如果你原有座位但掉过线，请私信我 !swap 加你的密钥。
bridge-in-a-group = 请在有我的群里这样做。
bridge-not-playing = 你在这里的游戏中没有座位。!join 入座，!help 查看帮助。
bridge-not-playing-swap = 你在这里的游戏中没有座位。!join 入座。如果你掉过线，请私信我 !swap 加你的密钥。
bridge-moderators-only = 只有群管理员可以这样做。
bridge-old-button = 这个按钮已过期，或者不是你的。
bridge-number-needed = 请给出 1 到 { $most } 之间的数字。
bridge-length-needed = 请给出时长，例如 90、5m 或 2h。
bridge-name-a-player = 请给出一名玩家的名字或座位号。
bridge-no-such-setup = 没有这个游戏。!games 可列出全部。
bridge-no-such-option = 这个游戏没有这个选项。!options 可列出全部。
bridge-no-such-role = 这个游戏没有这个身份。!roles 可列出全部。
bridge-no-permission = 我不能在这个频道发言。请在这里给我“查看频道”和“发送消息”权限。
bridge-no-answer = 游戏服务器没有响应，所以这可能没有生效。
