## The short lines on a role's card, all derived from its data

trait-no-power = 没有技能
trait-wakes-with = 与{ $group }一起睁眼
trait-knows-group = 认识{ $group }
trait-when-night = 夜里行动
trait-when-day = 白天行动
trait-when-death = 出局时发动
trait-when-start = 开局就掌握信息
trait-when-dusk = 每次入夜时得知信息或行动
trait-when-dawn = 每次天亮时得知信息或行动
trait-nights-even = 仅限偶数夜
trait-nights-odd = 仅限奇数夜
trait-uses = 每局{ $uses }次
trait-self-uses =
    { $uses ->
        [0] 不能对自己使用
       *[other] 可对自己使用{ $uses }次
    }
trait-no-repeats = 不能连续两次选同一人
trait-chance = 成功率{ $percent }%
trait-own-win = 有独立的胜利条件
trait-honour = 有个人目标
trait-kills = 可以杀人
trait-risks-life = 可能因此死亡
trait-revives = 可以救回死者
trait-protects = 保护
trait-blocks = 封锁技能
trait-redirects = 转移技能
trait-investigates = 查验
trait-converts = 转化
trait-links = 把两人的命运连在一起
trait-reveals = 公开一名玩家的身份
trait-reveals-self = 发动时翻牌
trait-label = { $mark }
trait-grants = 使一名玩家“{ $mark }”
trait-disguise = 查验结果为{ $shown }
trait-vote-weight = 一票算{ $weight }票
trait-shield =
    { $kinds_count ->
        [0]
            { $charges ->
                [0] 不会被袭击杀死
               *[other] 可抵挡{ $charges }次击杀
            }
       *[other]
            { $charges ->
                [0] 免疫{ $kinds }
               *[other] 可抵挡{ $charges }次{ $kinds }
            }
    }
