desk = 房主面板
desk-blind = 作为房主你看不到秘密。你在这里的所有操作都会被记录并公告。
desk-all-seeing = 你能看到所有秘密。你在这里的所有操作都会被记录并公告。

## The clock

pause = 暂停
resume = 继续
extend-by = 延长{ $length }
extend-until = 新的截止时间（你所在的时区）
extend-move = 更改
remind = 提醒还没行动的人
reminded = 已提醒。
close-step = 立即结束本环节
close-step-warning = 本环节将视同时间已到，按目前的选择结算。

## People

people = 成员
sits-in = 参加游戏
admit = 发牌让其加入
admit-warning = { $name }将得到一个身份。此操作不能撤销，游戏也不能再回退到此前。
mute = 禁言
unmute = 解除禁言
cohost-make = 设为副房主
cohost-end = 取消副房主
cohost-end-warning = 你将失去房主面板，只有房主能再交还给你。
cohost-limit = 副房主不能禁言、替换或移出其他房主。
hand-over = 转交房间
hand-over-warning = { $name }将成为房主，你成为副房主。
dismiss = 移出
dismiss-member = { $name }将被请出房间。
dismiss-player = { $name }将连同座位一起被移出游戏。要保留这个座位，请改用替换。
replace = 替换
replace-with = 把座位交给
replace-with-link = 打开链接的人
replace-with-bot = 机器人
replace-warning = { $name }会立即失去座位。接替者将得到它的身份、投票和已知的全部信息。
replace-link = 给接替者的链接
replace-link-about = 请现在就发出去：它不会再次显示。链接只能用一次，使用后会通知全场。
act-for = 替这个座位操作
act-for-about = 全场会得知你替别人做了操作。
act-for-nothing = 这个座位现在没有要做的事。

## Rewinding

rewind = 回退
rewind-to = 回到{ $phase }开始时
rewind-warning = 此后发生的一切都会撤销，但大家仍然记得。
rewind-learned = 此后得知了秘密的人：{ $names }。
rewind-may-have-learned = 此后可能得知了秘密的人：{ $names }。
rewind-nobody-learned = 此后没有人得知秘密。
rewind-revealed = 所有人都得知了关于{ $names }的信息。

## Announcements elsewhere

webhook = Webhook
webhook-about = 公开的公告也可以发到Discord格式的Webhook。
webhook-on = 公开的公告会发到Webhook。它的地址不再显示。
webhook-url = Webhook地址
webhook-stop = 停止发送
