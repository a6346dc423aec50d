tagline = 狼人杀、杀人游戏等身份推理游戏，法官从不出错。
host-a-game = 创建游戏
play-now = 立即和机器人开一局
nameless = 游客
join-code = 房间号
join = 加入
your-games = 你的对局
more-pages = 更多
credits = 图标来自Lucide，字体来自Undercase。许可协议

## Scenarios and roles

scenarios = 板子与身份
game = 游戏
scenario = 板子
scenario-other = 其他板子
scenario-name = { $game }：{ $setup }
scenario-failed = 无法获取这个板子的身份。
setup-for = { $name }（{ $most }人）
setup-for-range = { $name }（{ $fewest }–{ $most }人）
players = 人数
range = { $fewest }–{ $most }
starting-mix = 开局配置
night-order = 夜间顺序
roles-in-play = 本板子的身份
roles-extra = 其他身份
roles-all = 身份
role-count = ×{ $count }
role-secondary = 附加在另一个身份上
house-rules = 村规
find-role = 查找身份
role-name = 名称
categories = 类别
roles-found =
    { $count ->
        [0] 没有符合的身份。
       *[other] 有{ $count }个身份符合。
    }

## Opening a lobby

host-this = 用这个板子建房
host-seats = { $count }人局。进入房间后还可以更改。
your-name = 你的名字
your-part = 你的参与方式
part-player-choice = 上场玩
part-player-about = 和大家一样，你只能看到自己的秘密。
part-spectator-choice = 观战，不看秘密
part-spectator-about = 你看到的和观众一样，之后仍可入座。
part-overseer-choice = 观战，上帝视角
part-overseer-about = 你能看到所有身份和选择，不能参加本局。全场都会得知这一点。
creation-password = 建房密码
creation-password-about = 请向服务器管理员索取。这台设备会记住它。
open-lobby = 创建房间
