## What players say by statement

declared = { $seat }作了表态。
declared-claim = { $seat }：“我是{ $role }。”
declared-guilty = { $seat }：“{ $night ->
        [none] 我验了
        [0] 我开场夜验了
       *[other] 我第{ $night }夜验了
    }{ $target }，是查杀。”
declared-innocent = { $seat }：“{ $night ->
        [none] 我验了
        [0] 我开场夜验了
       *[other] 我第{ $night }夜验了
    }{ $target }，是金水。”
declared-identify = { $seat }：“{ $night ->
        [none] 我验了
        [0] 我开场夜验了
       *[other] 我第{ $night }夜验了
    }{ $target }，身份是{ $role }。”
declared-accuse = { $seat }：“我怀疑{ $target }。”
declared-defend = { $seat }：“我相信{ $target }。”

## With a reason, or as a question

declared-claim-pressed = { $seat }：“先别投我：我是{ $role }。”
declared-claim-counter = { $seat }：“这不可能，我自己是{ $role }。”
declared-claim-was-blocked = { $seat }：“我{ $night ->
        [none] 昨晚
        [0] 开场夜
       *[other] 第{ $night }夜
    }被封了技能。”
declared-accuse-hunch = { $seat }：“{ $wording ->
       *[0] 我没有证据，但总觉得{ $target }不对劲。
        [1] 我想来想去还是{ $target }，算是直觉吧。
        [2] 凭感觉，我觉得是{ $target }。
    }”
declared-accuse-pressure = { $seat }：“{ $wording ->
       *[0] 线索不多，先听听{ $target }怎么说。
        [1] 我想听听{ $target }的发言。
        [2] 总得有个方向，{ $target }怎么样？
    }”
declared-accuse-still = { $seat }：“{ $wording ->
       *[0] 我还是之前的看法：{ $target }。
        [1] 我对{ $target }的看法没变。
        [2] 之前我怀疑{ $target }，现在还是。
    }”
declared-accuse-agree = { $seat }：“{ $wording ->
       *[0] 我同意{ $other }的看法，就是{ $target }。
        [1] { $other }说{ $target }的那些话有道理。
        [2] 我和{ $other }一样，信不过{ $target }。
    }”
declared-accuse-wagon = { $seat }：“{ $wording ->
       *[0] { $target }不是我的首选，不过我跟票。
        [1] 我本来想投别人，不过投{ $target }也行。
        [2] 既然大家要出{ $target }，我就不分票了。
    }”
declared-accuse-survival = { $seat }：“如果在我和{ $target }之间选，那只能是{ $target }。”
declared-accuse-elimination = { $seat }：“排除我信得过的人，就剩{ $target }了。”
declared-accuse-accused-me = { $seat }：“{ $target }踩我，可我是好人。我怀疑{ $target }。”
declared-accuse-saved-villain = { $seat }：“{ $target }投票保过{ $other }，而{ $other }是坏人。”
declared-accuse-voted-out-friend = { $seat }：“{ $target }把{ $other }投了出去，而{ $other }是好人。”
declared-accuse-vouched = { $seat }：“{ $target }替{ $other }说过话，而{ $other }是坏人。”
declared-accuse-victim = { $seat }：“{ $other }刚怀疑{ $target }，夜里就死了。”
declared-accuse-reported = { $seat }：“{ $wording ->
       *[0] { $other }查到{ $target }有问题，我信。
        [1] 我按{ $other }的结果走，出{ $target }。
        [2] { $other }的结果指向{ $target }，对我来说够了。
    }”
declared-accuse-shown = { $seat }：“大家都看到了，{ $target }是坏人。”
declared-accuse-result = { $seat }：“所以我投{ $target }。”
declared-accuse-own-result = { $seat }：“我坚持我的结果，请投{ $target }。”
declared-accuse-rival = { $seat }：“两个人都跳{ $role }，我信{ $other }，不信{ $target }。”
declared-accuse-my-role = { $seat }：“{ $target }在撒谎，我才是{ $role }。”
declared-accuse-impossible = { $seat }：“{ $target }自称{ $role }，这和已知的身份对不上。”
declared-accuse-lied = { $seat }：“{ $target }报的{ $other }的结果是假的。”
declared-accuse-lied-about-me = { $seat }：“{ $target }报我的结果是假的。”
declared-accuse-blocked = { $seat }：“我{ $night ->
        [none] 昨晚
        [0] 开场夜
       *[other] 第{ $night }夜
    }封了{ $target }，结果没有人死。”
declared-accuse-visited = { $seat }：“我{ $night ->
        [none] 昨晚
        [0] 开场夜
       *[other] 第{ $night }夜
    }看到{ $target }去找了{ $other }，很可疑。”
declared-accuse-ask-role = { $seat }：“{ $target }，你是什么身份？”
declared-accuse-ask-suspect = { $seat }：“{ $target }，你怀疑谁？”
declared-accuse-fishing = { $seat }：“{ $target }，还不到时候，必要时我会报身份。”
declared-accuse-second = { $seat }：“总得有得选，所以我再提名{ $target }。”
declared-accuse-campaign = { $seat }：“选我吧，我会带大家投{ $target }。”
declared-defend-backing = { $seat }：“这次竞选我支持{ $target }。”
declared-defend-step-down = { $seat }：“我退选，支持{ $target }。”
declared-defend-agree = { $seat }：“我同意{ $other }，{ $target }看起来没问题。”
declared-defend-no-case = { $seat }：“我暂时看不出{ $target }有什么问题。”
declared-defend-mistaken = { $seat }：“{ $wording ->
       *[0] { $target }，你找错人了，我和你是一边的。
        [1] { $target }，不是我，你再看看别人。
        [2] { $target }，投我就是浪费一票。
    }”
declared-defend-teammate = { $seat }：“我确定{ $target }是好人。”
declared-defend-voted-villain = { $seat }：“{ $target }投过{ $other }，而{ $other }是坏人。我相信{ $target }。”
declared-defend-reported = { $seat }：“{ $other }给{ $target }发了金水，我信。”
declared-defend-result = { $seat }：“所以别投{ $target }。”
declared-defend-own-result = { $seat }：“别投{ $target }，我坚持我的结果。”
declared-defend-undisputed = { $seat }：“没有人和{ $target }对跳{ $role }，所以我信。”
declared-defend-blocked = { $seat }：“我{ $night ->
        [none] 昨晚
        [0] 开场夜
       *[other] 第{ $night }夜
    }封了{ $target }，但还是有人死了。”
declared-defend-protected = { $seat }：“我{ $night ->
        [none] 昨晚
        [0] 开场夜
       *[other] 第{ $night }夜
    }保了{ $target }，结果没有人死。”
declared-defend-healed = { $seat }：“{ $target }{ $night ->
        [none] 昨晚
        [0] 开场夜
       *[other] 第{ $night }夜
    }被刀了，是我救的。”
declared-defend-stayed-home = { $seat }：“我{ $night ->
        [none] 昨晚
        [0] 开场夜
       *[other] 第{ $night }夜
    }跟踪了{ $target }，对方哪儿也没去。”
declared-defend-visited = { $seat }：“我{ $night ->
        [none] 昨晚
        [0] 开场夜
       *[other] 第{ $night }夜
    }看到{ $target }去找了{ $other }，没有出事。”

## Refusals

refused-malformed-statement = 这条表态缺少玩家或身份，或者多填了一项。
refused-about-yourself = 这句话只能说别人。
refused-said-enough = 每个阶段可以表态{ $most }次，你已经用完了。
refused-not-your-say = 你现在不能对全场发言。
