ruleset-aiwolf = AI Contest Werewolf
ruleset-aiwolf-about = The Werewolf of the AIWolf contest, made for programs: talk in rounds, sealed ballots, and deaths that show nothing.

side-village = the village
side-wolves = the wolves
group-wolves = the wolves
channel-public = Village
channel-wolves = Wolves
category-Werewolf = Werewolf
category-Human = Human

option-rounds = Rounds of talk in a day

## Play

ability-kill = Attack
ability-divine = Divine
ability-commune = Commune
ability-guard = Guard
prompt-kill = Whom do the wolves attack?
prompt-divine = Whom do you divine?
prompt-guard = Whom do you guard?

quality-werewolf = a Werewolf
kill-bite = the wolves’ attack

## The narrator

narrate-wake-role-seer = Seer, open your eyes. Whom do you divine?
narrate-wake-role-medium = Medium, open your eyes. Was the player who was voted out a Werewolf?
narrate-wake-role-bodyguard = Bodyguard, open your eyes. Whom do you guard?
narrate-wake-group-wolves = Werewolves, open your eyes.
narrate-sleep-group-wolves = Werewolves, close your eyes.

## The rules post

rules-post-vote = After the rounds of talk, each player votes for anybody living. The ballots are shown afterwards, and the most voted leaves. A tie is voted on once more, and then drawn by lot.
rules-post-win-village = The village wins when no Werewolf lives.
rules-post-win-wolves = The wolves and the Possessed win when Werewolves are at least as many as humans. The Possessed counts as a human.
rules-post-draw = It is a draw after six days and six nights without a death.
