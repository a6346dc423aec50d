ruleset-nightmare = Nightmare Vendor’s Shop
ruleset-nightmare-about = Six factions share one cursed town. Nearly everybody acts at night, and the morning newspaper prints the clues.
setup-standard = Standard
setup-standard-about = The author’s cast of twenty, scaled from 12 to 26 players.

side-townsfolk = Townsfolk
side-forest-fiends = Forest Fiends
side-ghouls = Ghouls
side-warlocks = Warlocks
side-maniac = Maniac
side-jesters = Jesters

group-retinue = the King and retinue
group-church = the Church
group-ghouls = the Ghouls
group-warlocks = the Warlocks
group-jesters = the Jesters
channel-retinue = Retinue
channel-church = Church
channel-ghouls = Ghouls
channel-warlocks = Warlocks
channel-jesters = Jesters
group-met = You know { $group }: { $members }.

category-Plain = Plain
category-Retinue = Retinue
category-Church = Church
category-Secret = Secret
category-Turned = Turned

word-nature = nature
word-faith = faith
word-human = human
word-non-human = non-human
word-believer = believer
word-heretic = heretic
word-yes = can be converted
word-no = cannot be converted
word-deadly = deadly to convert

## Townsfolk

role-king = King
about-king = Your vote counts twice, and the town cannot execute you. You know your Musketeer.
house-king = Every other kind of death works on him. If he tops the vote, nobody is executed in his place.

role-musketeer = Musketeer
about-musketeer = Each night you guard a player. Whoever attacks them fails, and has an even chance of dying on your blade.
house-musketeer = The guard holds against any number of attacks, with one roll for each attacker. It does not stop a Conversion, a block, a curse or poison.

role-inquisitor = Inquisitor
about-inquisitor = Each night you either torture a player, which takes away their night action, day action and vote, or burn a heretic whom the Holy Father has exposed.
house-inquisitor = Torture covers that night and the next day, and its victim is told. Only a Sermon of an earlier night exposes a heretic, and that outlasts the Holy Father. Whoever tries to convert the Inquisitor dies.

role-holy-father = Holy Father
about-holy-father = Each night you preach to a player and learn whether they are a believer or a heretic.
house-holy-father = The Inquisitor hears the answer too. It describes the player as they were at dusk.

role-white-mage = White Mage
about-white-mage = Each night you heal a player. If they die that night they come back, and any curse on them is lifted.
house-white-mage = He chooses before knowing who dies, and never himself. Healing undoes any number of deaths, but not a poison that has yet to strike, a Conversion or the Eternal Curse.

role-townsman = Townsman
about-townsman = You have no power but your wits and your vote. Read the newspaper closely.

role-liberator = Liberator
about-liberator = Each night you free a player from every block, and rid them of a curse.
house-liberator = The curse ends at dawn. The cast lists him as a Townsman, and the newspaper never mentions him.

role-analyst = Analyst
about-analyst = Each night you compare two other players, and learn whether their status is the same.
house-analyst = Both nature and faith must match. The cast lists him as a Townsman, and the newspaper never mentions him.

role-seer = Seer
about-seer = Each night you learn whether a player is human.
house-seer = The cast lists him as a Townsman, and the newspaper never mentions him.

## Forest Fiends

role-vodyanoy = Vodyanoy
about-vodyanoy = The drowned tell you things. Each night you learn the status of a player who is out of the game.
house-vodyanoy = He may pick anybody who was out before that night, and learns both nature and faith as they were at death.

role-leshy = Leshy
about-leshy = Each night you hide a player in the forest. No attack reaches them, but it has an even chance of costing your life.
house-leshy = He rolls once, and only if his ward was attacked. The ward is safe either way.

role-rusalka = Rusalka
about-rusalka = Each night you charm a player, whose night action then fails. They keep their vote and their day action.

role-fairy = Fairy
about-fairy = Each night you reconcile three players, so that none of them can kill, block or convert another. Once a game, as Queen of Flies, you reconcile everybody.
house-fairy = She may be one of the three. A truce also stops Arson and new poison, but not poison given earlier. Queen of Flies cannot be blocked, and is spent only if it takes effect.

role-chort = Chort
about-chort = Each night you name a player, and somebody’s night action, drawn by lot, lands on them instead.
house-chort = Only an action with one living target can move, and never a block, a liberation or another prank. He is not told what he moved.

## Ghouls

role-vampire = Vampire
about-vampire = Each night you try to turn a player into a ghoul. Some cannot be turned, and one is deadly to try. Moonlight saves you from one kill.
house-vampire = He is told whether it worked. Moonlight absorbs one night attack or poison that no guard stopped, but not an execution, Death Wind or a deadly Conversion. Nobody replaces him.

role-ghoul = Ghoul
about-ghoul = You keep your old role, but you are now a non-human heretic and win with the Ghouls. Under the Eternal Curse, your night action fails half the time.
house-ghoul = The Eternal Curse begins the night after the Conversion, and nothing lifts it. A ghoul leaves their old group at dawn.

## Warlocks

role-warlock = Warlock
about-warlock = At night you may make your faction’s one kill. By day your Doll takes a player’s vote and adds it to yours. If you are executed, Death Wind kills one of those who voted for it.
house-warlock = The Doll is secret, works once a day, and adds the target’s base weight whether or not they vote. Nothing stops Death Wind.

role-witch = Witch
about-witch = At night you may use your faction’s one kill to poison a player. No guard or block can stop you.
house-witch = The victim is not told, and dies at the end of the next night even if the Witch is dead by then. A second dose does not change that.

role-necromancer = Necromancer
about-necromancer = Each night you either make your faction’s one kill with the undead, or curse a player, whose night actions then fail half the time for three nights.
house-necromancer = A curse covers the three following nights, and a new one restarts the count. Its victim is not told, and it does not use the faction’s kill.

## On their own

role-maniac = Maniac
about-maniac = Each night you either devour a player or set fire to their house. The fire cannot be blocked, catches three times in four, and burns that night’s visitors too.
house-maniac = One roll decides the whole fire. Each victim’s own guard can save them, and the Maniac never burns in it. Cannibalism can be blocked.

role-jester = Jester
about-jester = Each night you set a player up: clues that point at them appear in the newspaper.
house-jester = An automatic host plants two different traits of the target.

role-joker = Joker
about-joker = Each night you may use the night action of any executed player, without knowing beforehand what their role was.
house-joker = He names a living target, the role’s first action is used, and anything else is drawn by lot. Unless he is blocked or fails a curse roll he learns the role, and may then choose among its actions. His Sermon exposes nobody, and his kills are not the Warlocks’.

## The short lines on the cards

trait-shield-blue-blood = cannot be executed
trait-shield-moonlight = survives one kill at night
trait-reconciles = makes a truce
trait-frees = frees from blocks
trait-lures = redirects a random action
trait-engulfs = kills a player and their visitors
trait-borrows = uses an executed player’s role
trait-plants-clues = plants clues
trait-delayed-counterstrike = may kill attackers
trait-delayed-sacrifice = may die on guard
trait-delayed-cleansing = lifts a curse
trait-delayed-poison = poisons
trait-grants-voteless = takes away a vote
trait-grants-tortured = blocks the day action
trait-grants-verified = exposes heretics to burning
trait-grants-self-healed = on himself only if the host allows
trait-grants-cursed = curses for three nights
