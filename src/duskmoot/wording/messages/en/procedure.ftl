## Steps

step-acting = The night is not quite over.
step-talking = Talk freely.
step-speaking = { $seat } has the floor.
step-speaking-silent = { $seat } may not speak this turn, but may nominate.
step-last-words = { $seat } has the floor for last words.
step-last-act-pause = { $seat } is leaving. There is a moment for a last move.
step-last-act-appoint = { $seat } hands the office on.
step-direction = { $seat } says which way round the talk goes.
step-standing = Who stands for election?
step-poll-vote =
    { $needed ->
        [0] Vote. Whoever has the most votes is out.
       *[other] Vote. It takes { $needed } votes to put a player out.
    }
step-poll-runoff = A second vote, after a tie between { $seats }.
step-poll-elect = The election.
step-poll-elect-runoff = A second round of the election, after a tie between { $seats }.
step-poll-pick = The table picks a player.
step-poll-pick-runoff = A second round, after a tie between { $seats }.
step-moving = Yes or no to { $seats }? It takes { $needed } votes.
nominees = Nominated: { $seats }.

## Prompts

ability-yield = Finish speaking
ability-nominate = Nominate
ability-stand = Stand for election
ability-step-down = Step down
ability-direction = Direction
ability-runoff = Second vote
ability-elect = Election
ability-elect-runoff = Second round
ability-pick = Pick
ability-pick-runoff = Second round
ability-motion = Motion
ability-appoint = Name a successor
ability-rule = The rules
pass-stand = Stay out
prompt-nominate = Whom do you nominate?
prompt-runoff = Whom do you vote out?
prompt-elect = Whom do you elect?
prompt-elect-runoff = Whom do you elect?
prompt-pick = Whom do you pick?
prompt-pick-runoff = Whom do you pick?
prompt-motion = Are you for it?
prompt-appoint = Who succeeds you?
prompt-direction = Which way round does the talk go?
field-answer = Answer
field-role = Role
field-direction = Direction
word-yes = yes
word-no = no
word-clockwise = clockwise
word-anticlockwise = anticlockwise
mark-office = in office
quality-attacked = attacked tonight

## What happens

nominated = { $seat } nominates { $target }.
stood =
    { $seats_count ->
        [0] Nobody stands for election.
       *[other] Standing for election: { $seats }.
    }
stepped-down = { $seat } steps down.
direction-set = The talk goes { $direction }, and { $seat } speaks last.
elected =
    { $seats_count ->
        [0] Nobody is elected.
       *[other] Elected: { $seats }.
    }
tied = It is a tie between { $seats }.
casting-vote = { $seat } has the casting vote, and it falls on { $target }.
motion-decided =
    { $carried ->
        [yes] The motion on { $seats } is carried.
       *[no] The motion on { $seats } fails.
    }
voted-runoff =
    { $targets_count ->
        [0] { $seat } abstains.
       *[other] { $seat } votes against { $targets }.
    }
voted-elect =
    { $targets_count ->
        [0] { $seat } abstains.
       *[other] { $seat } votes for { $targets }.
    }
voted-elect-runoff =
    { $targets_count ->
        [0] { $seat } abstains.
       *[other] { $seat } votes for { $targets }.
    }
voted-motion =
    { $targets_count ->
        [0] { $seat } votes no.
       *[other] { $seat } votes yes.
    }
used-appoint = { $seat } hands the office to { $targets }.
day-ended = The day is over.
pointed-out =
    { $seats_count ->
        [0] Nobody is { $quality }.
        [one] { $seats } is { $quality }.
       *[other] { $seats } are { $quality }.
    }
undealt-shown = The undealt cards: { $roles }.

## On a role's card

trait-ends-day = can end the day
trait-told = is told something at night
trait-told-attacked = is told the night’s victim
trait-takes-undealt = may take an undealt card

## Host options

option-turn_seconds = A speaking turn
option-vote_seconds = A round of voting
option-last_words_seconds = Last words
