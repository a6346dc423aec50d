## What a narrator reads aloud. A role or a group can have a line of its own, such as
## `narrate-wake-role-seer` or `narrate-sleep-group-coven`.

narrate-eyes-closed = Everybody, close your eyes.
narrate-eyes-open = Everybody, open your eyes.
narrate-several = { $role } × { $count }
narrate-step-speaking = { $seat }, you have the floor.
narrate-step-speaking-silent = { $seat }, you may not speak this turn. Do you nominate anybody?
narrate-step-standing = Whoever stands for election, raise your hand.
narrate-step-direction = { $seat }, which way round does the talk go?
narrate-step-last-words = { $seat }, your last words.
narrate-step-last-act = { $seat }, you have one last move.
narrate-step-last-act-pause = { $seat }, have you a last move?
narrate-step-last-act-appoint = { $seat }, who takes over from you?
narrate-step-poll-vote = We vote. Whom do you put out?
narrate-step-poll-runoff = We vote again. Whom do you put out?
narrate-step-poll-elect = We hold the election. Whom do you want?
narrate-step-poll-elect-runoff = We vote again, between { $seats }. Whom do you want?
narrate-step-moving = The question is about { $seats }. Raise your hand if you are for it.
narrate-wake-role = { $role }, open your eyes.
narrate-wake-one = { $role }, open your eyes only if I touch your shoulder.
narrate-sleep-role = { $role }, close your eyes.
narrate-wake-group = I call { $group }. Open your eyes.
narrate-sleep-group = Close your eyes, all of you.

## Headings for the narrator alone

narrate-rounds = Before they wake
narrate-calls-ahead = The news, and then the day’s secret powers
narrate-by-touch = { $seat }, in silence

## A list of names, and a deal of physical cards

refused-bad-names = { $faults }
refused-too-many-names = The list has { $names } names, and this scenario has { $seats } seats.
names-fault = No. { $place }, “{ $name }”: { $why }
names-repeat = It is too much like { $name }. Add an initial to one of them.
refused-deal-misfit =
    These cards do not fit the scenario.
    { $faults }
refused-not-every-hand = Give a card for every player.
deal-no-role = { $seat } has no card of this game.
deal-too-few = { $what }: { $held } entered, but the scenario needs { $limit }.
deal-too-many =
    { $limit ->
        [0] { $what }: not in this scenario.
       *[other] { $what }: { $held } entered, but the scenario allows { $limit }.
    }
deal-undealt = Say which { $cards } cards are left over.
deal-ineligible = With that role, { $seat } cannot also be { $role }.

## Refusals

refused-not-narrated = This game has no narrator.
refused-nothing-to-undo = There is nothing to undo.
refused-hand-not-counted = { $seat } cannot vote for that.

## With a phone each, the night prompt of those who have no move

ability-hunch = Hunch
prompt-hunch = Whom do you suspect most?
