## Steps

step-nightmare-introductions = Get to know one another. There is no vote today.
step-nightmare-trial = Talk and vote. Whoever leads at the deadline is executed.
step-nightmare-last-breath = { $seat } draws a last breath.
step-nightmare-proofreading = The host is reading the proofs of the morning paper.

## Abilities

ability-guard = Guard
ability-counterstrike = Counterstrike
ability-torture = Torture
ability-burning = Burning
ability-sermon = Sermon
ability-healing = Healing
ability-liberation = Liberation
ability-cleansing = Cleansing
ability-comparison = Comparison
ability-vision = Vision
ability-dredging = Dredging
ability-shelter = Shelter
ability-sacrifice = Sacrifice
ability-love-charms = Love Charms
ability-reconciliation = Reconciliation
ability-queen-of-flies = Queen of Flies
ability-pranks = Pranks
ability-conversion = Conversion
ability-moonlight = Moonlight
ability-eternal-curse = the Eternal Curse
ability-dark-magic = Dark Magic
ability-doll = Doll
ability-death-wind = Death Wind
ability-magic-potion = Magic Potion
ability-poison = poison
ability-lord-of-the-undead = Lord of the Undead
ability-curse = Curse
ability-cursed = the Curse
ability-arson = Arson
ability-cannibalism = Cannibalism
ability-set-up = Set-up
ability-borrowing = Borrowing

prompt-vote = Whom should the town execute?
prompt-guard = Whom do you guard?
prompt-torture = Whom do you torture?
prompt-burning = Which heretic do you burn?
prompt-sermon = To whom do you preach?
prompt-healing = Whom do you heal?
prompt-liberation = Whom do you free?
prompt-comparison = Which two do you compare?
prompt-vision = Whose nature do you look into?
prompt-dredging = Which of the dead do you ask about?
prompt-shelter = Whom do you hide in the forest?
prompt-love-charms = Whom do you charm?
prompt-reconciliation = Which three do you reconcile?
prompt-queen-of-flies = Do you reconcile the whole town tonight?
prompt-pranks = On whom should a stray action land?
prompt-conversion = Whom do you turn into a ghoul?
prompt-dark-magic = Whom do you kill with dark magic?
prompt-doll = Whose vote does your Doll take?
prompt-death-wind = Which of your accusers dies with you?
prompt-magic-potion = Whom do you poison?
prompt-lord-of-the-undead = Whom do the undead kill?
prompt-curse = Whom do you curse?
prompt-arson = Whose house do you set on fire?
prompt-cannibalism = Whom do you devour?
prompt-set-up = At whom should the clues point?
prompt-borrowing = Whose role do you borrow, and on whom do you use it?
field-lender = Executed player

## What players are told

quality-heretic = a heretic
quality-human = human
checked-heretic =
    { $answer ->
        [yes] { $seat } is a heretic.
       *[no] { $seat } is a believer.
    }
checked-human =
    { $answer ->
        [yes] { $seat } is human.
       *[no] { $seat } is non-human.
    }
nightmare-kill-claimed = { $seat } claims tonight’s kill, in place of any earlier order: { $ability } on { $targets }.
notice-action-failed = Your night action did not work.
notice-tortured = You were tortured. You have no vote and no day action in the coming day.
notice-revived = You died tonight, and were revived.
notice-moonlight-spent = Moonlight saved you from death, and is now spent.
nightmare-spared = The sentence on { $seat } is not carried out.
used-death-wind = A Death Wind rises from { $seat } and takes { $targets }.
nobody-condemned = Nobody is executed.
nobody-died = Nobody died in the night.

mark-tortured = tortured
mark-voteless = voteless
mark-verified = verified as a heretic
mark-self-healed = self-healed
mark-poison = poisoned
mark-cursed = cursed
mark-counterstrike = guarded
mark-sacrifice = sheltered
mark-cleansing = freed

## The record of causes

kill-vote = execution
kill-magic = dark magic
kill-undead = the undead
kill-stake = the stake
kill-cannibal = a cannibal
kill-poison = poison
kill-fire = fire
kill-blade = a blade
kill-on-guard = a blow meant for another
kill-threshold = a deadly Conversion
kill-death-wind = Death Wind

nightmare-borrowed = { $seat } borrowed the role of { $lender }: { $role }.
nightmare-weighed = The votes against { $seat } weighed { $total }.
rule-dealt = they were dealt so
rule-reconciled = the two were reconciled by { $deed }
rule-visitor = { $seat } was a visitor at the scene of { $deed }
rule-lure = it was drawn by lot for { $deed }
rule-nothing-to-move = no action could be moved there
rule-unreliable =
    { $deed ->
        [none] { $seat } is under the Eternal Curse, and { $roll }
       *[other] { $seat } was cursed by { $deed }, and { $roll }
    }

## Host options

option-deadly = Who dies of a deadly Conversion
option-deadly-recruiter = The recruiter
option-deadly-target = The target
option-moonlight_covers_deadly = Moonlight absorbs a deadly Conversion
option-poison_delay = When poison kills
option-poison_delay-next-night = The next night
option-poison_delay-same-night = The same night
option-poison_uses_kill = Poison uses the Warlocks’ one kill
option-reconcile_stops_unblockable = The Fairy stops Arson and poison
option-guards_stop_conversion = Protection stops a Conversion, which counts as an attack
option-chort_target = Where the Chort’s prank lands
option-chort_target-chosen = He chooses
option-chort_target-lot = A lot decides
option-mage_self_heal = The White Mage heals himself
option-mage_self_heal-never = Never
option-mage_self_heal-once = Once
option-joker_reuse = The Joker may borrow from one player again
option-tie-nobody = Nobody is executed
option-reveal_on_death = What a death reveals
option-reveal_on_death-nothing = Nothing
option-reveal_on_death-role = The role
option-secret_roles = A Townsman may secretly be a Liberator, Analyst or Seer
option-clue_chance = The chance, in percent, that a violent act leaves a clue
option-newspaper = The newspaper
option-newspaper-automatic = Goes out by itself
option-newspaper-reviewed = Is reviewed by the host
option-newspaper-help = Only a host who sees every secret, and so does not play, can review it.
option-introduction_seconds = Length of the opening day
option-review_seconds = Time for the host to review the newspaper
