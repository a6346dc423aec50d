casts-secret = 从以下配置中抽取一种，结果不公开（共{ $count }种）
casts-open = 从以下配置中抽取一种，开局时公布（共{ $count }种）
casts-cast = { $name }，概率{ $chance }（{ $percent }）：{ $entries }
casts-more = 其余{ $count }种可由下面的字母推出。游戏页面列出了每一种及其概率。
casts-letters = 共抽取{ $count }个字母，按每个字母的个数查表
casts-letter = 每次抽到{ $name }的概率为{ $percent }。
casts-row =
    { $name ->
        [odd] 奇数个{ $letter }
        [even] 偶数个{ $letter }
       *[other] { $letter } × { $name }
    }，概率{ $chance }（{ $percent }）：{ $entries }
casts-nothing = 无
casts-either = { $one }或{ $other }
casts-set = “{ $name }”中的一个
deal-no-cast = 这些牌不属于该板子的任何一种配置。
