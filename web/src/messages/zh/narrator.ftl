## Before the deal

narrator = 法官
names = 有哪些人玩？
names-about = 输入或粘贴名字，每行一个或用逗号隔开。序号会自动去掉。
names-order = 请按座位顺序排列。
may-sleep = 在当前连接下浏览器无法保持屏幕常亮。即使锁屏也不会丢失数据。
deal = 发牌
paper-deal = 录入实体牌
paper-deal-about = 填写每位玩家抽到的牌。
paper-unknown = 请选择…

## Passing the device round

card-of = 第{ $at }张，共{ $of }张
pass-to = 请交给{ $name }
pass-show = 查看我的身份
pass-on = 盖上并传给下一位
pass-back = 请交还给法官
pass-back-warning = 下一页会显示所有玩家的身份。
pass-wait = 请先拿着，稍等片刻
card-missing = 身份牌还没有从服务器传来。请先拿着，等它显示。
show-card = 给玩家看身份牌
pass-back-done = 我是法官

## At any time

go-on = 下一步
choice-done = 就这样选
choice-unfinished = 请完成或取消选择
roles-covered = 身份已遮住。
uncover = 显示身份
uncover-to-go-on = 显示身份后才能继续
cover-roles = 遮住身份
say-aloud = 请念出
signal-to = 向{ $names }打手势
hold-up = 全屏显示

## With eyes closed

eyes-closed = 闭眼阶段
call-of = { $name } · { $at }/{ $of }
call-awake = 睁眼：{ $names }。
call-touch = 轻拍肩膀叫醒{ $names }。
call-idle = 没有人睁眼。请照常叫到并等待。
seat-awake = 睁眼
no-choice = 不行动
nothing-more = 不再行动
rounds-errands = 绕场一周，轻拍叫醒这些玩家。
rounds-idle = 没有要通知的人。仍请绕场一周。
wake-table = 宣布天亮

## With eyes open

acting = 替{ $name }操作
tap-to-ask = { $request }：请点提出的玩家。
day-moves = 有人发动技能
send-off = 罚玩家出局
hands-open = 先点候选人或选项，再点举手的人。
hands-secret = 请大家闭眼，然后点一位候选人。
hands-motion = { $motion }（{ $count }）
hands-for = 请举手：{ $motion }
hands-tap = 点每一位举手的玩家。
hands-all = 全部
hands-count =
    { $count ->
        [0] 无人举手
       *[other] 计{ $count }票
    }
close-vote = 结束投票
carried-out-by = 执行者
call-blind = 不睁眼。{ $names }各自打手势。如果一致，请点那个座位。
choose-singly = 分别录入每个人的选择
tap-hands = { $request }：点每一位举手的玩家。
all-spoken = 发言完毕
paper-left-over = 第{ $at }张底牌
