ruleset-hollow = Werewolf
ruleset-hollow-about = The classic village game, with a Seer, a Witch, a Hunter and Cupid. Talk is open, and the dead show their cards.

side-village = the village
side-wolves = the wolves
side-lovers = the lovers
group-wolves = the wolves
group-lovers = the lovers
channel-public = Village
channel-wolves = Wolves
category-Werewolf = Werewolf
category-Human = Human

option-captain = Elect a Captain on day 1
option-captain-help = The Captain’s vote counts twice, and settles a tie.
option-pack = The wolves’ victim
option-pack-plurality = The most named
option-pack-unanimous = They must all agree
option-human_host = A narrator watches the Little Girl
option-human_host-help = She peeks for real, and the narrator enters whether she was caught. No dice are rolled for her.
option-witch_seconds = The Witch’s turn

## Play

step-thief = The Thief looks at the undealt cards.
step-witch = The Witch has her turn.
step-poll-elect = The village elects its Captain.
step-poll-vote = Talk and vote. Whoever has the most votes is out.
step-last-act-appoint = { $seat } names the next Captain.

ability-kill = Eat
ability-see = See
ability-heal = Heal
ability-poison = Poison
ability-shoot = Shoot
ability-pair = Pair
ability-love = Love
ability-peek = Peek
ability-caught = Caught peeking
ability-look = Look at the cards
ability-take = Take a card
ability-must-take = Take a card
ability-badge = The election
prompt-kill = Whom do the wolves eat?
prompt-see = Whose role do you look at?
prompt-heal = Do you spend your healing potion?
prompt-poison = Whom do you poison?
prompt-shoot = Whom do you shoot?
prompt-pair = Which two fall in love?
prompt-peek = Do you risk a peek at the wolves?
prompt-caught = Did the wolves catch her peeking?
prompt-take = Do you take one of these cards?
prompt-must-take = Both cards are Werewolves, so you must take one.
prompt-elect = Whom do you want for Captain?
prompt-appoint = Who is the next Captain?

quality-werewolf = a Werewolf
kill-bite = the wolves
kill-poison = poison
kill-shot = the Hunter’s shot
kill-grief = grief
mark-captain = Captain
mark-love = in love

elected =
    { $seats_count ->
        [0] Nobody is elected, and there is no Captain.
       *[other] { $seats } is elected Captain.
    }
used-appoint = { $seat } names { $targets } the next Captain.
used-shoot = { $seat } shoots { $targets }.
notice-grief = { $seat } was in love, and dies of grief.

## The narrator

narrate-eyes-closed = Night falls, and the village sleeps. Everybody, close your eyes.
narrate-eyes-open = The sun is up. Everybody, open your eyes.
narrate-step-poll-vote = Talk it over, and then we vote. Whom do you put out?
narrate-step-poll-elect = We elect a Captain, whose vote will count twice. Whom do you want?
narrate-step-last-act-shoot = { $seat }, you have one shot. Whom do you take with you?
narrate-wake-role-thief = Thief, open your eyes and look at the two cards that are left.
narrate-wake-role-cupid = Cupid, open your eyes and point at the two who fall in love.
narrate-wake-group-lovers = Lovers, I have touched your shoulders. Open your eyes and find each other.
narrate-sleep-group-lovers = Lovers, close your eyes.
narrate-wake-role-seer = Seer, open your eyes. Whose card do you want to see?
narrate-wake-group-wolves = Werewolves, open your eyes and choose your victim.
narrate-sleep-group-wolves = Werewolves, close your eyes.
narrate-wake-role-little-girl = If the Little Girl has peeked, she shuts her eyes again.
narrate-sleep-role-little-girl = { "" }
narrate-pass-caught = Not caught
narrate-wake-role-witch = Witch, open your eyes. I will show you the victim. Do you heal? Do you poison?

## The rules post

rules-post-vote = Each player has one open ballot, and may change it. The most voted leaves. The tied are run off, and a second tie removes nobody.{ $captain ->
        [yes] { " " }The Captain, who is elected on day 1, has two votes and settles a tie.
       *[no] { "" }
    }
rules-post-win-village = The village wins when no Werewolf lives.
rules-post-win-wolves = The wolves win when nobody else lives.
rules-post-win-cupid = Lovers of different sides win only as the last two alive, and then alone.
rules-post-draw = Nobody wins if all are dead, or after six days and six nights without a death.
