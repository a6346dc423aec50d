lobby-seated =
    { $count ->
        [0] 还没有人入座。
       *[other] 已有{ $count }人入座。
    }
lobby-hint-join = 填上名字就能加入。
lobby-hint-waiting = 已经坐满。下一个空位归你。
lobby-hint-scheduled = 游戏会自动开始。
lobby-hint-guest = 等待房主开始游戏。
lobby-hint-invite = 邀请朋友，或添加机器人。
lobby-hint-start = 人到齐就可以开始。
lobby-hint-short = 补满空位，或以{ $count }人开局。
lobby-hint-full = 已经坐满，请点“开始”。
lobby-mix-for = 如果现在开始，{ $count }人局的配置如下。
bot-level = 机器人的水平
bot-level-novice = 新手机器人
bot-level-reasoning = 普通机器人
bot-level-expert = 高手机器人
add-bot = 添加机器人
add-bots = 添加{ $count }个机器人
seat-waiting = 为候补的人加座（{ $count }）
start = 开始
vote-start = 准备（{ $votes }/{ $needed }）
setup-change = 更改
setup-see = 查看板子
more-warnings = 更多提醒（{ $count }）
setup-vote = 投票选板子
setup-vote-unfit = 适合其他人数：

## The setup

surprise = 随机板子
surprise-about = 开局时从适合当前人数的板子中抽一个。
surprise-voting = 让玩家投票选板子
surprise-secret = 到游戏结束才公布
customize = 自定义身份
customize-for = 这是{ $count }人局的身份。你的改动也适用于其他人数。
customize-dealer = 这个板子没有自己的身份表，只会发你在这里设置的身份。
customize-about = 剩余的座位都是{ $role }。
customize-draws = 发牌时抽取
modifiers-add = 添加带修饰词的身份
modifiers-role = 身份
modifiers-confirm = 添加{ $role }
customize-undo = 恢复板子原有的身份
options = 选项
option-on = 开
option-off = 关
options-unused = 本局用不到
option-fixed = 在当前的玩法下，这一项始终关闭。
timers = 计时
setup-file = 板子文件
setup-paste = 粘贴YAML或JSON格式的板子
setup-use = 使用这个板子
setup-upload = 上传文件
setup-taken = 房间已改用这个板子。
setup-set-aside = 你原来的板子已保留。
setup-restore = 恢复我先前的板子
setup-export = 导出本房间的板子

## Pace and sign-ups

schedule = 节奏与报名
settings-unsaved = “节奏与报名”的改动还没有保存。
save-now = 保存改动
settings-discard = 放弃
settings-discarded = 已放弃改动。
room-title = 本局名称
capacity = 座位数
capacity-about = 超出的报名者进入候补名单。填0则以板子的上限为准。
starts-at = 自动开始时间
starts-at-about = 按你所在的时区。留空则手动开始。
pace = 节奏
pace-live = 实时
pace-evening = 慢慢玩一晚
pace-daily = 每天一轮
pace-weekly = 每周一轮
pace-filled = 已填入这个节奏，保存后生效。
pace-day = 白天
pace-night = 夜晚
pace-other = 发言等其他环节
span-ruleset = 按计时设置
span-lasts = 固定时长
span-ends = 按日历结束
span-length = 时长
span-minimum = 至少
span-time = 时刻
span-weekdays = 星期
span-any-day = 不选则为每天。
span-daily = 到{ $time }为止（{ $zone }）
span-weekly = 到{ $days }{ $time }为止（{ $zone }）
zone = 时区
zone-about = 日历截止时间以它为准。每位玩家看到的是自己时区的时间。
forum = 论坛模式
forum-about = 用Markdown写长帖，可以引用、链接和搜索。
idling = 挂机与等待
idling-about = 设为0即关闭该规则。
idle-silent = 多久不发言即移出
idle-offline = 离线多久即移出
wait-opening = 建房后等待
wait-join = 每有人加入后等待
wait-expiry = 多久未开局即关闭房间
wait-start-votes = 玩家可以投票开局
