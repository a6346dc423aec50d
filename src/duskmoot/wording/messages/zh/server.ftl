## What hosts and the server do to a game

host-is-blind = { $name }是房主，看到的信息和大家一样。
host-sees-all = { $name }是上帝视角的房主，不能参加游戏。
paused = { $by }暂停了游戏。
resumed = { $by }继续了游戏。
abandoned = 已经很久没有人玩了。如果仍无人行动或发言，本局将在{ $days }天后删除。
rules-failed = 规则出错，游戏已自动暂停。数据没有丢失，房主可以继续或回退。
deadline-moved =
    { $later ->
        [yes]
            { $unit ->
                [day] { $by }把时间延长了{ $amount }天。
                [hour] { $by }把时间延长了{ $amount }小时。
                [hour-minute] { $by }把时间延长了{ $amount }小时{ $minutes }分钟。
                [minute] { $by }把时间延长了{ $amount }分钟。
               *[second] { $by }把时间延长了{ $amount }秒。
            }
       *[no]
            { $unit ->
                [day] { $by }把时间缩短了{ $amount }天。
                [hour] { $by }把时间缩短了{ $amount }小时。
                [hour-minute] { $by }把时间缩短了{ $amount }小时{ $minutes }分钟。
                [minute] { $by }把时间缩短了{ $amount }分钟。
               *[second] { $by }把时间缩短了{ $amount }秒。
            }
    }
step-closed = { $by }提前结束了本环节。
settings-changed = { $by }修改了房间设置。
reminders-sent = { $by }提醒了所有还没行动的人。
awaited = 大家在等你。
acted-for =
    { $seat ->
        [none] { $by }替一名玩家做了操作。
       *[other] { $by }替{ $seat }做了操作。
    }
seat-offered = { $by }正在替换{ $name }，后者不能再查看或操作该座位。
seat-taken = { $name }接替了{ $former }。
admitted = { $by }让{ $name }加入了游戏。
dismissed = { $by }把{ $name }请出了房间。
departed = { $name }离开了房间。
renamed = { $former }改名为{ $name }。
mute-changed =
    { $muted ->
        [yes] { $by }禁言了{ $name }。
       *[no] { $by }解除了{ $name }的禁言。
    }
appointed =
    { $rank ->
        [host] { $by }把房间转交给{ $name }。
        [cohost] { $by }把{ $name }设为副房主。
       *[guest] { $by }取消了{ $name }的副房主身份。
    }
rewound = { $by }把游戏回退到{ $phase }开始时。玩家可能还记得此后得知的信息。
order-settled = 你队里的机器人每次都会选择这些人中仍在场的第一位：{ $seats }。
idle-warning = 请发言，否则你将在{ $seconds }秒后被移出游戏。
idled-out = { $name }挂机太久了。

## The lobby

lobby-too-few = 至少需要{ $needed }名玩家。
lobby-no-fit = 没有适合这个人数的板子。
lobby-problem = { $message }
lobby-plain-roles = 这些身份在桌游中没有技能，按所在阵营的普通成员处理：{ $roles }。

## Typed commands

typed-verb = !{ $verb }
typed-usage =
    { $verbs_count ->
        [0] 你现在没有可做的操作。
       *[other] 你可以输入{ $verbs }。用座位号或名字的开头来指定玩家。
    }
typed-done = 你的指令已执行。
typed-lobby-usage = 开局前可以输入 !start、!vote 加板子名称，以及 !retract。

## Notifications

push-phase = { $phase }开始了。
push-phase-act = { $phase }开始了，大家在等你。
push-action = 大家在等你。
push-mention = { $name }提到了你。
push-game-over = 游戏结束了。
push-webhook = 本局的Webhook没有接收消息。请查看房主面板。

## The calendar

calendar-entry = { $title }：{ $what }
calendar-opened = 房间已创建
calendar-start = 游戏开始
calendar-end = { $phase }结束
calendar-step = { $phase }的一个截止时间

## Texts to copy

copy-title = { $title }
copy-vote-count =
    { $phase ->
        [none] 票型
       *[other] { $phase }票型
    }
copy-final-count = { $phase }最终票型
copy-no-vote = 现在没有投票。
copy-total = { $seat }（{ $count }）
copy-wagon = { $seat }（{ $count }）：{ $seats }
copy-abstaining = 弃票（{ $count }）：{ $seats }
copy-not-voting = 未投票（{ $count }）：{ $seats }
copy-secret-ballot = 本轮为不记名投票。
copy-needed = 所需票数：{ $needed }
copy-living = 仍在场上（{ $count }）：{ $seats }
copy-deadline = 截止时间：{ $when }
copy-players = 玩家
copy-player = { $number }号：{ $seat }
copy-roles = 身份
copy-night-order = 夜间顺序
copy-options = 选项
copy-option = { $option }：{ $value }
copy-on = 开
copy-off = 关
copy-lasts =
    { $kind ->
        [day] 白天最长{ $length }。
        [night] 夜晚最长{ $length }。
       *[other] 其他环节最长{ $length }。
    }
copy-ends =
    { $kind ->
        [day]
            { $days_count ->
                [0] 白天在{ $time }（{ $zone }）结束。
               *[other] 白天在{ $days }的{ $time }（{ $zone }）结束。
            }
       *[night]
            { $days_count ->
                [0] 夜晚在{ $time }（{ $zone }）结束。
               *[other] 夜晚在{ $days }的{ $time }（{ $zone }）结束。
            }
    }

## Refusals

refused-malformed = 服务器无法读取这条内容。
refused-too-large = 内容太大，无法发送。上限是{ $limit }字节。
refused-not-found = 这个地址上没有内容。
refused-hello-first = 连接必须先发送一次hello，且只能发送一次。
refused-foreign-origin = 其他网站的页面不能使用本服务器。如果这就是本服务器的页面，需要管理员设置它的公开地址。
refused-password-needed = 在本服务器创建游戏需要密码。
refused-wrong-password = 密码不对。
refused-too-many-requests = 你的网络发来的请求太多。请{ $seconds }秒后再试。
refused-too-many-lobbies = 你的网络创建的房间太多。请{ $seconds }秒后再试。
refused-too-many-imports = 你的网络导入的对局太多。请{ $seconds }秒后再试。
refused-too-many-guesses = 你的网络输错房间号或链接的次数太多。请{ $seconds }秒后再试。
refused-too-many-passwords = 你的网络输错密码的次数太多。请{ $seconds }秒后再试。
refused-too-many-sockets = 你的网络打开的页面太多。请关掉一些，或{ $seconds }秒后再试。
refused-too-many-watchers = 这个房间的观战人数太多。请{ $seconds }秒后再试。
refused-too-many-visitors = 服务器已满。请{ $seconds }秒后再试。
refused-busy = 房间正忙，请重试。
refused-database-failed = 服务器暂时无法保存，这次操作可能没有生效。
refused-log-full = 本局记录太长，无法继续。房主可以回退。
refused-server-failed = 服务器出错了，没有任何改动。
refused-rules-failed = 规则在这一步出错。操作没有执行，游戏已暂停。
refused-no-such-room = 没有这个房间号。
refused-no-such-member = 这个人不在房间里。
refused-no-such-role = 没有这个身份。
refused-no-such-setup = 没有这个板子。
refused-no-such-bot = 没有这种机器人。
refused-no-such-post = 没有这条发言。
refused-no-such-channel = 没有这个频道。
refused-no-such-phase = 游戏不能回退到那个阶段。
refused-unknown-token = 本设备在这个房间里没有位置。座位可能已被转移或让给别人。
refused-unknown-invitation = 这个链接已被使用或已撤回。
refused-players-only = 只有玩家可以这样做。
refused-hosts-only = 只有房主可以这样做。
refused-overseers-only = 只有上帝视角的房主可以这样做。
refused-chief-host-only = 副房主不能这样做。
refused-hand-over-first = 房主不能对自己这样做。请先转交房间。
refused-cannot-appoint = 你不能授予对方这个权限。
refused-overseer-cannot-play = 看过秘密的人不能参加游戏，也不能改回普通观战。
refused-seat-is-dealt = 发牌之后玩家不能离座。
refused-not-started = 游戏还没有开始。
refused-under-way = 游戏正在进行。
refused-lobby-expired = 这个房间已过期。
refused-paused = 游戏已暂停。
refused-room-full = 一个房间最多容纳{ $limit }人。
refused-table-full = 这一桌只有{ $seats }个座位。
refused-not-the-players = 顺序里每位玩家必须恰好出现一次。
refused-name-needed = 请填写名字。
refused-name-too-long = 名字最多{ $limit }个字。
refused-name-reserved = 名字不能是数字或“no one”，否则投票时会被误认。
refused-name-taken = 这个名字和已在房间里的{ $name }太像了。
refused-bad-setup = 这个板子不能这样玩。
refused-setup-not-chosen = 还没有选择板子。
refused-nothing-set-aside = 没有先前保留的板子。
refused-cannot-start = 游戏无法开始。{ $why }
refused-start-barred = { $seconds }秒后才能开始游戏。
refused-no-setup-vote = 现在没有在投票选板子。
refused-no-start-vote = 这个房间由房主开始游戏。
refused-unknown-zone =
    { $suggestion ->
        [none] 没有名为{ $zone }的时区。请按Asia/Shanghai这样的格式填写。
       *[other] 没有名为{ $zone }的时区。你是指{ $suggestion }吗？
    }
refused-deadline-past = 这个时间已经过去了。
refused-deadline-too-far = 截止时间最多在{ $days }天以后。
refused-seconds-or-until = 请只填写时长或新的截止时间中的一项。
refused-more-was-learned = 回退前请先看看此后有谁得知了秘密。
refused-too-long = 这段内容有{ $length }个字，上限是{ $limit }。
refused-empty-post = 请先写点什么。
refused-muted = 你已被房主禁言。
refused-cannot-speak = 你现在不能在那里发言。
refused-command-too-long = 以 ! 或 / 开头的消息是指令，指令最多{ $limit }个字。消息没有发出。要原样发送，请在前面加 \。
refused-unknown-command = !{ $command } 不是你现在能用的指令，消息没有发出。{ $usage }要原样发送，请在前面加 \。
refused-unknown-choice = “{ $word }”不在选项之中。
refused-ambiguous = “{ $word }”可能指：{ $meanings }。
refused-bad-address = 这不是 https:// 地址。
refused-host-not-allowed = 本服务器的管理员没有允许访问{ $host }。
refused-bad-subscription = 无法读取浏览器的通知密钥。
