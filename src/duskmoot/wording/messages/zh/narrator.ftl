## What a narrator reads aloud

narrate-eyes-closed = 天黑请闭眼。
narrate-eyes-open = 天亮了，请睁眼。
narrate-several = { $role } × { $count }
narrate-step-speaking = { $seat }，请发言。
narrate-step-speaking-silent = { $seat }，你本轮禁言。要提名吗？
narrate-step-standing = 要参加竞选的玩家请举手。
narrate-step-direction = { $seat }，请决定从哪边开始发言。
narrate-step-last-words = { $seat }，请发表遗言。
narrate-step-last-act = { $seat }，请发动最后的技能。
narrate-step-last-act-pause = { $seat }，你要发动技能吗？
narrate-step-last-act-appoint = { $seat }，你要交给谁接任？
narrate-step-poll-vote = 现在投票。你们要放逐谁？
narrate-step-poll-runoff = 再次投票。你们要放逐谁？
narrate-step-poll-elect = 现在进行竞选投票。你们选谁？
narrate-step-poll-elect-runoff = 在{ $seats }之中再次投票。你们选谁？
narrate-step-moving = 现在就{ $seats }表决，赞成的请举手。
narrate-wake-role = { $role }请睁眼。
narrate-wake-one = 被我拍到肩膀的{ $role }请睁眼。
narrate-sleep-role = { $role }请闭眼。
narrate-wake-group = { $group }请睁眼。
narrate-sleep-group = 请全部闭眼。

## Headings for the narrator alone

narrate-rounds = 天亮之前
narrate-calls-ahead = 先公布消息，再处理白天的秘密技能
narrate-by-touch = { $seat }（不要出声）

## A list of names, and a deal of physical cards

refused-bad-names = { $faults }
refused-too-many-names = 名单上有{ $names }个名字，而这个板子只有{ $seats }个座位。
names-fault = 第{ $place }个，“{ $name }”：{ $why }
names-repeat = 它和{ $name }太像了。请给其中一个加个字。
refused-deal-misfit =
    这些牌与板子不符。
    { $faults }
refused-not-every-hand = 请为每位玩家填一张牌。
deal-undealt = 请填写剩下的{ $cards }张底牌。
deal-no-role = { $seat }没有本局的牌。
deal-too-few = { $what }：填了{ $held }张，而板子需要{ $limit }张。
deal-too-many =
    { $limit ->
        [0] { $what }：这个板子里没有。
       *[other] { $what }：填了{ $held }张，而板子最多{ $limit }张。
    }
deal-ineligible = 以这个身份，{ $seat }不能兼任{ $role }。

## Refusals

refused-not-narrated = 本局没有法官。
refused-nothing-to-undo = 没有可撤销的操作。
refused-hand-not-counted = { $seat }不能这样投票。

## With a phone each, the night prompt of those who have no move

ability-hunch = 直觉
prompt-hunch = 你最怀疑谁？
