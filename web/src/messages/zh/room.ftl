window-title = { $title } · Duskmoot
window-title-due = 轮到你了！{ $title } · Duskmoot
menu = 菜单
tabs = 房间的各部分
tab-table = 牌桌
tab-setup = 板子
tab-chat = 聊天
tab-log = 记录
tab-notes = 笔记
tab-roles = 身份
table-rules = 本桌规则
unread = { $count }条未读
reconnecting = 正在重连。网络恢复后会发出你的选择。
expired = 这个房间在开局前已关闭。
time-left = 剩余时间
time-left-paused = 剩余时间，已暂停

## Coming and going

take-seat = 入座
join-late = 申请入座
watch = 观战
arrival = 有个座位在等你
arrival-about = 这个链接会把一个座位带到这台设备上。
arrival-replacement = 你将接替进行中对局的一个座位，得到它的身份和已知的全部信息。
arrival-displaces = 这台设备在本局已有座位。如果继续，这里将不再保存原来的座位。
arrival-enter = 坐上这个座位
delete-game = 删除本局
delete-game-about = 本局及其聊天和复盘将对所有人删除。此操作不能撤销。
delete-game-confirm = 永久删除
delete-game-done = 本局已删除。
game-gone = 这局已不存在
game-gone-about = 它已从服务器上删除。
farewell = 你的座位不在这里
farewell-forget = 不要座位，继续

invite = 邀请朋友
invite-link = 本局的链接
invite-about = 扫码、发送链接，或打开{ $host }输入{ $code }。
invite-loopback = 这个地址只能在本机使用。要让其他设备加入，请用 --lan 启动服务器。
calendar-feed = 把截止时间加入日历

your-seat = 你的座位
rename = 改名
move-seat = 换到另一台设备
move-seat-about = 在另一台设备上打开它。只能用一次，之后这台设备将失去座位。
personal-link = 显示我的专属链接
personal-link-about = 它可以反复使用，让你在任何设备上回到座位。谁拿到它，谁就是你，请勿外传。
leave = 离开
leave-game = 你将放弃进行中对局的座位，且无法取回。
leave-room = 你将离开这个房间。
push = 在这台设备上通知我
push-about = 新阶段开始、轮到你行动或有人提到你时通知，关闭页面也能收到。
push-off = 本服务器不发送通知。
push-unable = 这个浏览器在这里收不到通知。它需要HTTPS；在iPhone上还须把页面添加到主屏幕。
push-denied = 浏览器没有显示通知的权限。请在本站的设置里允许。
push-failed = 浏览器连不上它的通知服务。

## Seats

seats = 座位
seat-yours = 你
seat-free = 空位
seat-out = 已出局
seat-speaking = 发言中
seat-won = 获胜
seat-bot = 机器人
seat-vacant = 无人
seat-muted = 已禁言
seat-offline = 已离线
seat-number = { $number }号
seat-votes = { $count }票
rank-host = 房主
rank-cohost = 副房主
part-waiting = 候补
part-spectator = 观战
part-overseer = 上帝视角
onlookers-waiting = 候补：{ $names }
onlookers-spectator = 观战：{ $names }
onlookers-overseer = 上帝视角的房主：{ $names }
