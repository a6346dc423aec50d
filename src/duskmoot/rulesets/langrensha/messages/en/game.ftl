ruleset-langrensha = Chinese Werewolf
ruleset-langrensha-about = Werewolves against a Seer, a Witch and a Hunter. Players speak in turn, may elect a Sheriff, and never see a dead player’s card.

side-good = the good side
side-wolves = the wolves
group-wolves = the wolves
channel-wolves = Wolves
category-Villager = Villager
category-God = God
category-Werewolf = Werewolf

option-sheriff = Elect a Sheriff on day 1
option-sheriff-help = The Sheriff speaks last, and has a vote and a half.
option-witch_self_heal = The Witch may heal herself
option-witch_self_heal-first-night = On the first night
option-witch_self_heal-never = Never
option-witch_self_heal-always = On any night
option-witch_seconds = The Witch’s turn

## Play

step-witch = The Witch has her turn.
step-standing = Who stands for Sheriff?
step-poll-elect = Those who did not stand elect the Sheriff.
step-last-act-appoint = { $seat } hands the badge on, or tears it up.

ability-kill = Attack
ability-explode = Explode
ability-see = See
ability-heal = Heal
ability-poison = Poison
ability-shoot = Shoot
ability-guard = Guard
ability-innocence = Innocence
ability-badge = The election
ability-stand = Stand for Sheriff
ability-appoint = Hand on the badge
prompt-kill = Whom do the wolves attack?
prompt-explode = Show your card and leave, so that night falls at once?
prompt-see = Whom do you look at?
prompt-heal = Do you spend your healing potion?
prompt-poison = Whom do you poison?
prompt-shoot = Whom do you shoot?
prompt-guard = Whom do you guard?
prompt-appoint = Who gets the badge?
pass-appoint = Tear it up
pass-vote = Abstain
pass-runoff = Abstain
pass-elect = Abstain
pass-elect-runoff = Abstain
pass-kill = Attack nobody
pass-guard = Guard nobody
pass-shoot = Hold fire

quality-werewolf = a Werewolf
kill-bite = the wolves’ attack
kill-poison = poison
kill-shot = the Hunter’s shot
kill-explosion = an explosion
mark-guarded = guarded
mark-healed = healed
mark-sheriff = Sheriff
mark-innocence = safe from one vote
mark-unmasked = known Idiot, with no vote

elected =
    { $seats_count ->
        [0] Nobody is elected, and there is no Sheriff.
       *[other] { $seats } is elected Sheriff.
    }
used-appoint = { $seat } hands the badge to { $targets }.
notice-unmasked = { $seat } stays in the game, and has no vote from now on.
used-explode = { $seat } explodes.
used-shoot = { $seat } shoots { $targets }.

## The narrator

narrate-step-last-act-appoint = { $seat }, hand the badge on, or tear it up.
narrate-wake-group-wolves = Werewolves, open your eyes and choose whom to attack.
narrate-sleep-group-wolves = Werewolves, close your eyes.
narrate-wake-role-guard = Guard, open your eyes. Whom do you guard tonight?
narrate-wake-role-witch = Witch, open your eyes. Do you use a potion tonight?
narrate-wake-role-seer = Seer, open your eyes. Whom do you want to know about?

## The rules post

rules-post-vote = Everybody speaks in turn, and then all vote at once. The ballots are shown afterwards, and the most voted leaves. The tied speak again, and the others vote between them. A second tie removes nobody.{ $sheriff ->
        [yes] { " " }The Sheriff, who is elected on day 1, has a vote and a half.
       *[no] { "" }
    }
rules-post-win-good = The good side wins when no Werewolf lives.
rules-post-win-wolves = The wolves win when no Villager lives, or no god. Outnumbering the rest wins nothing.
rules-post-draw = It is a draw after six days and six nights without a death.
