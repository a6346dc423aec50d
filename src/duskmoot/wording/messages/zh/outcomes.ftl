## The record of causes

deed =
    { $targets_count ->
        [0] { $actor }的{ $ability }
       *[other] { $actor }对{ $targets }的{ $ability }
    }
roll =
    { $hit ->
        [yes] { $percent }%的判定成功
       *[no] { $percent }%的判定失败
    }

attempted = { $deed }已发动。
failed = { $deed }失败：{ $cause }。
rolled = { $deed }继续生效：{ $cause }。
redirected = { $deed }落在了{ $targets }身上：{ $cause }。
marked = { $seat }变为“{ $mark }”：{ $cause }。
survived = { $seat }躲过了{ $kind }（{ $threat }）：{ $cause }。
killed = { $seat }因{ $kind }出局：{ $cause }。
changed = { $seat }变成了{ $role }，属于{ $side }：{ $cause }。

rule =
    { $deed ->
        [none]
            { $role ->
                [none] 规则如此
               *[other] { $seat }的身份是{ $role }
            }
       *[other] { $deed }
    }
rule-vote = 全场投票决定
rule-removal = 该玩家被移出游戏
rule-chance = { $roll }
rule-no-effect = 它对这个目标无效
rule-side-effect = 附加效果{ $roll }
rule-cancelled = 它被{ $deed }抵消了
rule-revive = { $deed }将其挽回
rule-blocked =
    { $deed ->
        [none] { $seat }被封锁了
       *[other] { $seat }被{ $deed }封锁了
    }
rule-unreliable =
    { $deed ->
        [none] { $seat }的技能不稳定，{ $roll }
       *[other] 在{ $deed }之后，{ $roll }
    }
rule-shield =
    { $deed ->
        [none]
            { $role ->
                [none] { $seat }受到了保护
               *[other] { $role }的身份保护了{ $seat }
            }
       *[other] { $deed }保护了{ $seat }
    }

## Explanations: a chain of clauses

why = { $chain }。
why-chain = { $first }；{ $rest }

why-killed = { $seat }因{ $kind }出局：{ $cause }
why-killed-vote = { $seat }被投票放逐
why-killed-removal = { $seat }退出了游戏，或被房主移出
why-overkill = { $seat }本来也会因{ $kind }出局：{ $cause }
why-in-vain = { $deed }挡不住{ $kind }
why-stopped = { $deed }失败：{ $cause }
why-survived = { $seat }躲过了{ $kind }：{ $cause }
why-failed = { $deed }失败：{ $cause }
why-failed-chance = { $deed }没有通过{ $percent }%的判定
why-failed-no-effect =
    { $aimed ->
        [yes] { $deed }没有效果：{ $cause }
       *[no] { $deed }没有可作用的目标
    }
why-unmet = { $deed }没有效果：{ $cause }
why-rolled =
    { $hit ->
        [yes] { $deed }得以生效：{ $cause }
       *[no] 对于{ $deed }，{ $cause }
    }
why-rolled-chance = { $deed }通过了{ $percent }%的判定
why-rolled-side-effect =
    { $hit ->
        [yes] { $deed }有{ $percent }%的几率产生附加效果，这次触发了
       *[no] { $deed }有{ $percent }%的几率产生附加效果，这次没有触发
    }
why-redirected = { $deed }转到了{ $targets }身上：{ $cause }
why-marked = { $seat }获得了“{ $mark }”标记：{ $cause }
why-marked-blocked = { $seat }被封锁：{ $cause }
why-marked-muted = { $seat }被禁言：{ $cause }
why-marked-voteless = { $seat }失去了投票权：{ $cause }
why-changed = { $seat }现在是{ $role }（{ $side }）：{ $cause }

because = { $rule }
because-ability =
    { $reaction ->
        [yes]
            { $id ->
                [shield] 这是保护挡下一次击杀的代价
               *[other] { $actor }的{ $ability }生效了
            }
       *[no]
            { $targets_count ->
                [0] { $actor }使用了{ $ability }
               *[other] { $actor }对{ $targets }使用了{ $ability }
            }
    }
because-team = { $deed }得手了
because-team-shield = { $deed }起了作用
because-shield =
    { $own ->
        [yes] { $seat }用{ $ability }保护了自己
       *[no] { $actor }用{ $ability }保护了{ $seat }
    }
because-blocked =
    { $own ->
        [yes] { $seat }被自己的{ $ability }封锁了
       *[no] { $actor }用{ $ability }封锁了{ $seat }
    }
because-diverted = { $actor }用{ $ability }转移了它
