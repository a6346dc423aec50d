## Extra lives

lives-changed =
    { $gained ->
        [yes] { $seat }多了一条命。
       *[no] { $seat }少了一条命。
    }现有额外生命：{ $lives }。
life-theft =
    { $worked ->
        [yes] 偷取成功：{ $victim }的一条额外生命转给了{ $heir }。
       *[no] 偷取失败：{ $victim }没有额外生命。
    }
life-given = { $seat }多了一条命：{ $cause }。
rule-extra-lives = { $seat }用掉了一条额外生命
rule-no-life = { $seat }没有额外生命
mark-extra-lives = { $charges }条额外生命
trait-extra-lives = 有{ $charges }条额外生命
trait-gains-life = 获得额外生命
trait-gives-life = 给予额外生命
trait-steals-life = 转移额外生命
