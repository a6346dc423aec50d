## Steps

step-night = Night. Those with a power choose in secret.
step-plurality-vote = Talk and vote. Whoever leads at the deadline is out.
step-last-act = { $seat } has one last move.

## Prompts

prompt = { $ability }
prompt-vote = Whom do you vote out?
field-target = Player
channel-public = Table

## Refusals

refused-game-over = The game is over.
refused-stale = That was meant for a step that is over.
refused-no-such-seat = There is no such seat.
refused-no-such-prompt = You cannot do that now.
refused-too-few-choices = Some of the choices are missing.
refused-too-many-choices = Those are too many choices.
refused-seat-not-offered = You cannot choose { $seat } for that.
refused-choice-not-offered = That is not one of the choices.
refused-repeated-choice = You cannot choose the same twice.
refused-cannot-pass = You cannot pass on that.
refused-nothing-to-withdraw = There is nothing to take back.
refused-no-latecomers = Nobody can join this game now.
refused-already-out = That player is already out.

## Names that every game shares

ability-vote = Vote
ability-ready-for-dawn = Ready for the morning
ability-kill = Kill
ability-shield = Shield
kill-vote = the vote
kill-attack = an attack
kill-removal = removal
mark-shield = shielded
mark-blocked = blocked
mark-unreliable = unreliable
mark-diverted = diverted
mark-disguise = disguised
mark-muted = silenced
mark-voteless = no vote
mark-vote-weight = weighted vote
word-side = side
word-role = role
word-1 = 1
word-2 = 2
word-3 = 3
word-4 = 4

## Host options. A value's name is `option-OPTION-VALUE`, or else `value-VALUE`.

option-day_seconds = Length of the day
option-night_seconds = Length of the night
option-decision_seconds = Time for a single decision
option-end_night_early = End the night once everybody has acted
option-end_night_early-help = Faster, but the night’s length then hints at who can act.
option-end_night_when_ready = End the night once every living player is ready
option-end_night_when_ready-help = All are asked, with a power or without, so the night’s length tells nothing. It overrides ending the night once everybody has acted.
option-end_day_early = End a free day once everybody has voted
option-tie = A tied vote
option-tie-lot = A lot decides
option-tie-nobody = Nobody leaves
value-unlimited = Unlimited
