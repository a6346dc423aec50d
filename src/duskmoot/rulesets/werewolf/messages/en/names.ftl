ruleset-werewolf = Chatroom Werewolf
ruleset-werewolf-about = The sprawling game of the IRC channels: 62 roles, totems, guns and ghosts. A majority ends the day at once.

side-village = the village
side-wolves = the wolves
side-neutral = the neutrals
side-vampires = the vampires
side-fool = the fool
side-demoniac = the demoniac
side-monster = the monster
side-piper = the piper
side-succubi = the succubi
side-lovers = the lovers
side-everybody = everybody

group-wolfchat = wolfchat
group-vampires = the vampires
group-succubi = the succubi
group-charmed = the charmed
group-dead = the dead
narrate-wake-group-wolfchat = Wolves, and all who run with them, open your eyes.
channel-public = Village
channel-wolfchat = Wolfchat
channel-vampires = Vampires
channel-dead = The dead

category-wolfteam = Wolfteam
category-village = Village
category-neutral = Neutral
category-hidden = Hidden
category-cursed = Cursed
category-innocent = Innocent
category-killer = Killer
category-nocturnal = Nocturnal
category-safe = Safe
category-spy = Spy
category-intuitive = Intuitive
category-team-switcher = Team Switcher
category-win-stealer = Win Stealer
category-wolf = Wolf
category-wolfchat = Wolfchat

## Abilities

ability-appetite = Appetite
ability-bite = Bite
ability-bless = Bless
ability-blessing = Blessing
ability-briefing = Briefing
ability-charm = Charm
ability-choose = Choose
ability-clone = Clone
ability-consecrate = Consecrate
ability-curse = Curse
ability-doom = Doom
ability-draw-list = List
ability-draw-totem = Draw
ability-drop-gun = Dropped gun
ability-forget = Amnesia
ability-full-blooded = Draining
ability-give = Give
ability-guard = Guard
ability-hex = Hex
ability-hide = Hide
ability-hurry = Haste
ability-id = Identify
ability-immunize = Immunize
ability-investigate = Investigate
ability-last-ride = Last ride
ability-listen = Listening
ability-lover = Love
ability-marking = Assassin’s mark
ability-match = Match
ability-observe = Observe
ability-potion = Potion
ability-pray = Pray
ability-recognize = Recognition
ability-revealing = Revealing totem
ability-rise = Vengeance
ability-scent = Scent
ability-scry = Scrying
ability-see = See
ability-sense = Sense
ability-shoot = Shoot
ability-side = Side
ability-stagger = Drunken mark
ability-survey = Survey
ability-swap = Swap seats
ability-target = Mark
ability-toughness = Toughness
ability-visit = Visit

field-side = Team

## Deaths

kill-assassination = an assassin
kill-den = a night in a Wolf’s house
kill-desperation = a desperation totem
kill-doom = a foretold doom
kill-explosion = an exploding gun
kill-grief = grief
kill-guilt = guilt
kill-haunting = a ghost
kill-last-ride = a dullahan’s last ride
kill-pack = the pack
kill-pack-sacrifice = a bodyguard’s sacrifice to the pack
kill-pierced = a fallen angel
kill-potion = a mad scientist’s potion
kill-retribution = a retribution totem
kill-sacrifice = a bodyguard’s sacrifice
kill-shot = a bullet
kill-totem = a death totem
kill-vampire-bite = a vampire’s bite

## Marks

mark-allegiance = on a team’s side
mark-avenged = avenged by the pack
mark-banished = banished
mark-blessed = blessed
mark-bodyguarded = under a bodyguard’s watch
mark-charmed = charmed
mark-committed = committed to a team
mark-deceit = under deceit
mark-desperate = desperate
mark-diseased = diseased
mark-doses =
    { $charges ->
        [one] { $charges } dose
       *[other] { $charges } doses
    }
mark-drained = drained
mark-entranced = entranced
mark-exchange = ready to exchange
mark-full-blooded = not yet drained
mark-gun =
    { $charges ->
        [one] { $charges } bullet
       *[other] { $charges } bullets
    }
mark-wolf-gun = { mark-gun }
mark-hosting = host to a visitor
mark-idol = following an idol
mark-immunized = immunized
mark-impatient = impatient
mark-lover = in love
mark-lucky = lucky
mark-lycanthropy = lycanthropic
mark-marking = stalking a mark
mark-martyr = a martyr
mark-misdirected = misdirected
mark-model = following a model
mark-pacifist = a pacifist
mark-piercing = piercing
mark-quarry = given a name for their list
mark-revealing = immune to the vote
mark-silenced = silenced
mark-thick-skinned = thick-skinned
mark-totem = handed a totem to give
mark-turning = turning
mark-usurper = a usurper
mark-warded = protected by a totem
mark-watched-over = under an angel’s watch
mark-werewolf-amnesia = forgetful
mark-werewolf-grudge = a ghost
mark-werewolf-retribution = bound to retribution

badge-charmed = charmed
badge-cursed = cursed
badge-drained = drained
badge-entranced = entranced
badge-idol = your idol
badge-lover = your lover
badge-model = your model
badge-quarry = on your list

## Totems

word-death = death
totem-death = You attack its recipient tonight.
word-protection = protection
totem-protection = It stops one attack, tonight or tomorrow.
word-retribution = retribution
totem-retribution = If its recipient is killed tonight or tomorrow, they take their killer along.
word-revealing = revealing
totem-revealing = If its recipient is voted out tomorrow, they survive and their role is shown.
word-desperation = desperation
totem-desperation = If its recipient is voted out tomorrow, the last voter dies too.
word-impatience = impatience
totem-impatience = Tomorrow its recipient counts as voting against everybody else who has a vote.
word-pacifism = pacifism
totem-pacifism = Tomorrow its recipient counts as abstaining.
word-influence = influence
totem-influence = Tomorrow its recipient’s vote counts twice.
word-narcolepsy = narcolepsy
totem-narcolepsy = Its recipient sleeps through tomorrow’s vote.
word-silence = silence
totem-silence = Its recipient can use no power tomorrow or the night after.
word-misdirection = misdirection
totem-misdirection = Tomorrow and the night after, its recipient’s powers hit a neighbour of their target.
word-luck = luck
totem-luck = Tomorrow and the night after, powers aimed at its recipient hit a neighbour.
word-exchange = exchange
totem-exchange = Tomorrow or the night after, the first player to use a power on its recipient swaps roles with them.
word-deceit = deceit
totem-deceit = On the next night, visions by or of its recipient are reversed.
word-lycanthropy = lycanthropy
totem-lycanthropy = If the pack attacks its recipient on the next night, they turn instead of dying.
word-pestilence = pestilence
totem-pestilence = If the pack kills its recipient on the next night, it is too ill to kill on the night after that.

## Other words

word-village = village
word-wolves = wolves
word-vampires = vampires
word-on = in full
word-team = by team
word-off = not at all
word-default = as ranges
word-exact = exactly

quality-awake = awake
quality-blue = blue
quality-cursed = cursed
quality-drained = drained
quality-grey = grey
quality-listed = on the list
quality-minions = minions
quality-neighbour = a neighbour
quality-red = red
quality-safe = Safe
quality-spy = a Spy
quality-win-stealers = Win Stealers
quality-wolf = a wolf
quality-wolfteam = on the Wolfteam
