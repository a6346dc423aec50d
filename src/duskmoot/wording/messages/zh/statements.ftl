## What players say by statement

declared = { $seat }作了表态。
declared-claim = { $seat }：“我是{ $role }。”
declared-guilty = { $seat }：“我验了{ $target }，是查杀。”
declared-innocent = { $seat }：“我验了{ $target }，是金水。”
declared-identify = { $seat }：“我验了{ $target }，身份是{ $role }。”
declared-accuse = { $seat }：“我怀疑{ $target }。”
declared-defend = { $seat }：“我相信{ $target }。”

refused-malformed-statement = 这条表态缺少玩家或身份，或者多填了一项。
refused-about-yourself = 这句话只能说别人。
refused-said-enough = 每个阶段可以表态{ $most }次，你已经用完了。
refused-not-your-say = 你现在不能对全场发言。
