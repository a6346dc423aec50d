recruitment-tried =
    { $worked ->
        [yes] 成功：{ $seat }已经加入你方。
       *[no] 失败：{ $seat }没有加入你方。
    }
mark-recruited = 被招募
rule-recruited = 招募按座位顺序结算，{ $seat }已被{ $deed }抢先招走
rule-unrecruitable = { $seat }无法被招募
rule-deadly-recruitment = 招募{ $seat }是致命的（{ $deed }）
