paper-title = The Morning Raven
paper-dateline = No. { $number }, the morning after night { $number }
paper-headline =
    { $count ->
        [0] Town wakes with nobody to bury
        [1] Death calls in the night
        [2] Two dead before cockcrow
        [3] Three graves by morning
       *[other] Night of horror leaves { $count } dead
    }

## The opening issue

paper-first-issue = Special issue
paper-directory = Who is who in our town
paper-welcome = To our readers
paper-how-to-read = Everybody in town is known by three things. Whoever kills, poisons, burns or converts is apt to leave one of theirs behind, and we shall print whatever is found. Be warned that clues can be planted.
paper-residents = Residents
paper-profile = { $seat }: { $traits }

## Deaths

paper-deaths = Deaths
paper-no-deaths = The gravedigger slept late.
paper-death = { $seat }, { $means }.
means = killed by { $kind }
means-magic = struck down by magic
means-undead = torn apart by the undead
means-stake = burned at the stake
means-cannibal = eaten by a cannibal
means-poison = dead of poison
means-fire = lost in a fire
means-blade = run through by a blade
means-on-guard = died on guard
means-threshold = found at a threshold
means-overruled = dead of causes unknown

## Stories

paper-stories = Last night
paper-no-stories = Not a shutter creaked from dusk to dawn.
paper-revival = One of our neighbours was given up for dead, and then revived.
story = The { $role } was abroad, and used { $ability }.
story-guard = The { $role } stood guard at a door until the lamps went out.
story-torture = The { $role } had questions, and put them under torture.
story-burning = The { $role } piled brushwood round a stake for a burning.
story-sermon = The { $role } gave a sermon to a congregation of one.
story-healing = The { $role } went out with a satchel of healing herbs.
story-dredging = The { $role } dredged the millpond for news of the dead.
story-shelter = The { $role } tangled the forest paths to shelter somebody.
story-love-charms = The { $role } sang love charms by the river, and a listener forgot all errands.
story-reconciliation = The { $role } brought three souls to a reconciliation.
story-queen-of-flies = The { $role } rose as Queen of Flies, and the whole town drowsed under the hum.
story-pranks = The { $role } was up to pranks, turning the signposts round.
story-conversion = The { $role } tapped at a window, with conversion in mind.
story-dark-magic = The { $role } drew a circle in ash and cast dark magic.
story-magic-potion = The { $role } stirred a magic potion into somebody’s supper.
story-lord-of-the-undead = The { $role } opened the graves and sent the undead calling.
story-curse = The { $role } muttered a curse over a lock of hair.
story-arson = The { $role } crept under the eaves with a tinderbox, bent on arson.
story-cannibalism = The { $role } went out hungry, with a taste for cannibalism.

## Clues, and the traits that they point at. A short form has to fit under a seat on a phone.

paper-clues = Clues
paper-no-clues = The watch found nothing.
clue-left = left by { $deed }
clue-planted = planted by { $deed }

feature-scarf = red scarf
feature-scarf-short = scarf
feature-hat = tall hat
feature-hat-short = hat
feature-cloak = black cloak
feature-cloak-short = cloak
feature-boots = muddy boots
feature-boots-short = boots
feature-collar = fur collar
feature-collar-short = collar
feature-gloves = white gloves
feature-gloves-short = gloves
feature-coat = patched coat
feature-coat-short = coat
feature-hood = green hood
feature-hood-short = hood
feature-apron = leather apron
feature-apron-short = apron

feature-lantern = tin lantern
feature-lantern-short = lantern
feature-pipe = clay pipe
feature-pipe-short = pipe
feature-watch = pocket watch
feature-watch-short = watch
feature-stick = walking stick
feature-stick-short = stick
feature-ring = silver ring
feature-ring-short = ring
feature-keys = iron keys
feature-keys-short = keys
feature-cards = playing cards
feature-cards-short = cards
feature-flask = hip flask
feature-flask-short = flask
feature-thimble = brass thimble
feature-thimble-short = thimble

feature-whistle = idle whistle
feature-whistle-short = whistle
feature-limp = slight limp
feature-limp-short = limp
feature-cough = dry cough
feature-cough-short = cough
feature-nails = bitten nails
feature-nails-short = nails
feature-seeds = seed husks
feature-seeds-short = seeds
feature-mutter = low mutter
feature-mutter-short = mutter
feature-ink = ink stains
feature-ink-short = ink
feature-snuff = pinch of snuff
feature-snuff-short = snuff
feature-laugh = shrill laugh
feature-laugh-short = laugh
