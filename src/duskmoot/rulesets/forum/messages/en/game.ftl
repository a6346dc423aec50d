ruleset-forum = Forum Mafia
ruleset-forum-about = Mafia as the forums play it: a majority ends the day, with Trackers, Jailkeepers, modifiers and semi-open setups.

side-town = the town
side-mafia = the mafia
side-serial-killer = the Serial Killer
group-mafia = the mafia
group-masons = the Masons
group-neighbors = the Neighbors
group-neighborhood = the neighborhood
channel-neighborhood = Neighborhood
channel-public = Town
channel-mafia = Mafia
channel-masons = Masons
channel-neighbors = Neighbors
category-Vanilla = Vanilla
category-Armed = Has a gun
category-Sided = Keeps its side

option-deadline = At the deadline
option-deadline-nobody = Nobody is eliminated
option-deadline-plurality = The most voted is eliminated
option-daytalk = The mafia may talk by day
option-night_kill = The mafia kill at night
option-multitasking = Multitasking
option-multitasking-help = The mafioso who carries out the kill may also use their own ability.
option-mason_pairs = Masons come in pairs
option-mason_pairs-help = Four or more Masons are split into pairs, which know nothing of each other.
option-twilight_seconds = Twilight

## Play

step-poll-vote = Talk and vote. It takes { $needed } to eliminate a player, or to end the day without.
step-twilight = Twilight: { $seat } has the last word.
died = { $seat } is dead. Role: { $role }. Side: { $side }.
nobody-died = Nobody died in the night.
voted-vote =
    { $targets_count ->
        [0] { $seat } votes for no elimination.
       *[other] { $seat } votes for { $targets }.
    }
voted-kill =
    { $targets_count ->
        [0] { $seat } will not carry out the kill.
       *[other] { $seat } orders the kill on { $targets }, and will carry it out.
    }
group-met-mafia = The mafia: { $members }.
group-met-masons = The Masons, who are all town: { $members }.
group-met-neighbors = The Neighbors, who may be on any side: { $members }.
group-met-neighborhood = You share a neighborhood’s chat. In it: { $members }.
used-avenge = { $seat } shoots { $targets }.

ability-kill = Kill
ability-investigate = Investigate
ability-rolecop = Role check
ability-frisk = Gun check
ability-sample = Townie check
ability-track = Track
ability-watch = Watch
ability-follow = Follow
ability-observe = Observe
ability-detect = Detect motion
ability-protect = Protect
ability-guard = Guard
ability-jail = Jail
ability-block = Block
ability-swap = Swap
ability-redirect = Redirect
ability-commute = Commute
ability-shoot = Shoot
ability-stab = Stab
ability-neighborize = Neighborize
ability-greet = Greet
ability-innocence = Innocence
ability-avenge = Vengeance
prompt-kill = Whom do you kill? Whoever orders it last carries it out.
prompt-investigate = Whom do you investigate?
prompt-rolecop = Whose role do you check?
prompt-frisk = Whom do you check for a gun?
prompt-sample = Whom do you check for being a Townie?
prompt-track = Whom do you track?
prompt-watch = Whom do you watch?
prompt-follow = Whom do you follow?
prompt-observe = Whom do you observe?
prompt-detect = Around whom do you look for motion?
prompt-protect = Whom do you protect?
prompt-guard = Whom do you guard with your life?
prompt-jail = Whom do you jail?
prompt-block = Whom do you block?
prompt-swap = Which two do you swap?
prompt-redirect = Whose action do you redirect, and onto whom?
prompt-commute = Do you leave for the night?
prompt-shoot = Whom do you shoot?
prompt-stab = Whom do you kill?
prompt-neighborize = Whom do you add to your chat?
prompt-greet = Whom do you show your side?
prompt-avenge = Whom do you take with you?
field-landing = Onto

quality-town = town
quality-armed = armed
quality-townie = a Townie
checked-armed =
    { $answer ->
        [yes] { $seat } has a gun.
       *[no] { $seat } has no gun.
    }
kill-attack = a kill
kill-sacrifice = a kill that was meant for another

## The narrator

narrate-wake-group-mafia = Mafia, open your eyes. One of you, point at your victim: whoever points carries out the kill.
narrate-sleep-group-mafia = Mafia, close your eyes.

## The rules post

rules-post-vote = A vote may be changed at any time. More than half of the living eliminate a player at once, or end the day with no elimination. At the deadline { $deadline ->
        [plurality] the most voted is eliminated; among equals, whoever reached that count first.
       *[nobody] nobody is eliminated.
    }
rules-post-night = An action that can change another resolves before it. Only in a loop does this order pick the first: commute, bus, roleblock, jail, redirect, protect, others, kill, investigate. Being killed stops nobody’s action. A blocked player visits nobody, and a blocked investigator gets no result. The mafia’s kill is carried out by the member who ordered it last.
rules-post-win-town = The town wins when no mafioso or Serial Killer lives.
rules-post-win-mafia = The mafia win when they are at least half of the living and no Serial Killer lives.
rules-post-win-serial-killer = The Serial Killer wins as the last alive, or one of the last two.
rules-post-draw = Nobody wins if all are dead, or after three days and three nights without a death.
