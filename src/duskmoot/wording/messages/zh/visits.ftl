tracked =
    { $visited_count ->
        [0] { $seat }哪里也没去。
       *[other] { $seat }拜访了{ $visited }。
    }
watched =
    { $visitors_count ->
        [0] 没有人拜访{ $seat }。
       *[other] { $visitors }拜访了{ $seat }。
    }
followed =
    { $kinds_count ->
        [0] { $seat }没有行动。
       *[other] { $seat }的行动类型：{ $kinds }。
    }
overlooked =
    { $kinds_count ->
        [0] 没有人对{ $seat }行动。
       *[other] { $seat }受到的行动类型：{ $kinds }。
    }
motion-sensed =
    { $motion ->
        [yes] { $seat }周围有动静。
       *[no] { $seat }周围没有动静。
    }
trait-out-of-reach =
    { $exceptions ->
        [0] 任何行动都对其无效
       *[other] 大多数行动对其无效
    }
loop-broken =
    { $first_count ->
        [1] 这些行动互相影响，形成了循环：{ $loop }。按结算顺序，先结算{ $first }。
       *[other] 这些行动互相影响，形成了循环：{ $loop }。顺序相同的行动同时先结算：{ $first }。
    }
base-role-told =
    { $role ->
        [none] { $seat }是白板角色。
       *[other] { $seat }的角色：{ $role }。
    }{ $modifiers_count ->
        [0] { "" }
       *[other] { " " }修饰词：{ $modifiers }。
    }
no-result = 你没有得到结果。
action-kill = 击杀
action-protect = 保护
action-block = 封锁
action-redirect = 转移
action-investigate = 查验
action-other = 其他
mark-swapped = 被交换
mark-out-of-reach = 无法触及
trait-tracks = 能看到一名玩家的行动
trait-watches = 能看到一名玩家受到的行动
trait-swaps = 交换两名玩家
trait-shelters = 使人无法被触及
trait-unseen = 行动不会被看到
trait-unguarded = 无法被保护
trait-overpowering = 击杀无视封锁和保护
trait-introduces = 向一名玩家表明身份
rule-out-of-reach = { $seat }无法被触及
rule-swapped = { $deed }交换了他们
rule-frail = { $deed }拜访了{ $seat }，因而丧命
carried-by =
    由{ $seat }对{ $targets }执行{ $ability }。{ $multitasking ->
        [no] { " " }这将取代其自己的技能。
       *[yes] { "" }
    }
forced = 任何封锁或保护都挡不住{ $deed }。
defence-voided = 别人无法保护{ $seat }，所以{ $deed }没有作用。
because-swapped = { $actor }交换了{ $targets }
