## Holy

role-priest = Priest
about-priest = Each Night you may check a living player and learn whether they are in the Coven at that time. The answer is never false, but it is about membership, not side: Juniors and Spies read “no” until they join, and “yes” afterwards.
role-acolyte = Acolyte
about-acolyte = You know from the start who the Priest is. The Priest does not know you.
role-bishop = Bishop
about-bishop = When Halftime Night closes, you learn the name of every living member of the Coven.
house-bishop = The list includes Spies and Juniors only if they have joined. It gives the Fanatic no life.
role-cupid = Cupid
about-cupid = While you live, no attack at Night can kill either Lover. A lynch or a sacrifice still can.
house-cupid = Grief gets through too. Cupid and the Lovers are not told who each other are. The protection holds for the whole of the Night on which Cupid dies.
role-nun = Nun
about-nun = Once in the game, at Night, you may give another player an extra life.
house-nun = The whole power is a ruling: only the role’s name and its Holy status survive from rules 6.5.
role-king = King
about-king = On Night 1 you must add four players to your Court, which may then attack one player each Night by majority. You cannot tell which side they are on. A Court of fewer than three is disbanded.
house-king = The pick is final and the Court may vote at once. If time runs out, four are drawn by lot and the Court sits that Night out. Members see the roster, but not who is King.

## Offense

role-judge = Judge
about-judge = You may keep a secret pick. If the Day closes and the town has chosen nobody, your pick is lynched.
house-judge = The pick can be changed at any time and is wiped after each Day. It does not apply once Leeroy has acted. The town hears that the Judge ordered the lynch, but not who that is.
role-dirty-old-bastard = Dirty Old Bastard
about-dirty-old-bastard = When you die, you attack one other player.
house-dirty-old-bastard = The victim is chosen in life and can be changed at any time. The attack meets the defences of the phase in which you die.
role-hunter = Hunter
about-hunter = On Halftime Night you may attack one player.
house-hunter = The chance lapses if it is not used that Night.
role-leeroy = Leeroy
about-leeroy = Before the Day has a verdict, you may reveal your role and dictate it: any player, or no one. The price is your own life.
house-leeroy = It works once in a game. The lynch comes first and then the sacrifice, which is owed even for “no one”. The Day still lasts until its minimum.
role-twilight-pagan = Twilight Pagan
about-twilight-pagan = Once in the game, before the Day has a verdict, you may reveal your role and curse a player. If you are still alive when that Day closes, after any lynch, they are attacked.
house-twilight-pagan = The whole power is a ruling: rules 6.5 say only that it can be used on Day 1.
role-vigilante = Vigilante
about-vigilante = On the Night after the third player of your side dies by lynch, you may attack one player. The town is told that the Vigilante is about.
house-vigilante = Lynches by the Judge and Leeroy count; those that were survived do not. The announcement names neither you nor your side. The chance comes once.
role-wizard = Wizard
about-wizard = On the first Night that begins with ten or fewer alive, you gain an extra life and may attack one player.
house-wizard = The life and the attack are rulings: rules 6.5 give only the trigger. The attack lapses after that Night.
role-assassin = Assassin
about-assassin = Once in the game, before the Day has a verdict, you may reveal your role and state a player’s. If you are right they are attacked; if you are wrong, you pay with your life.
house-assassin = The target, the guess and whether it was right are public. The Day goes on.

## Defense

role-gambler = Gambler
about-gambler = Choose odd or even Nights. On those, nothing can kill you. Without a choice you are never protected.
house-gambler = The choice is made once, before Day 1 closes.
role-survivalist = Survivalist
about-survivalist = You start with an extra life, which cancels the first kill that nothing else stops.
role-fanatic = Fanatic
about-fanatic = Each time the Priest checks you, you gain an extra life and are told so. The Priest gets only the usual answer.
role-martyr = Martyr
about-martyr = You may name a ward. When they are about to die and have no defence left, you die in their place. If you survive that, they are saved all the same.
house-martyr = The ward can be changed at any time. It works against every kind of kill, by Day and by Night, and a saved ward is safe for the rest of that phase. A Martyr who survives can do it again.
role-recluse = Recluse
about-recluse = You may hide for a Night, and then nothing can kill you during it. You cannot hide on two Nights running.
house-recluse = Hiding by choice is a ruling: rules 6.5 say only that some Nights are protected.
role-benevolent-old-dame = Benevolent Old Dame
about-benevolent-old-dame = When you die, you leave an extra life to one other player.
house-benevolent-old-dame = The heir is chosen in life and can be changed at any time. The gift is not announced.
role-emissary = Emissary
about-emissary = Until Night 3 is over, you survive every lynch and every kill at Night. Other kills by Day get through.
role-nurse = Nurse
about-nurse = Once in the game, before the Day has a verdict, you may reveal your role and name a role that is not Holy. Its holder, if alive, gains an extra life.
house-nurse = The role is named in public, must be in play, and may be your own. Only its holder learns the result.

## Information

role-gravedigger = Gravedigger
about-gravedigger = As each Night begins, you learn the role and the assignment of everybody who died that Day.
role-apprentice = Apprentice
about-apprentice = Choose the Judge or the Gravedigger. You learn who that is, and once they are dead you have their power.
house-apprentice = The choice is made once, before Day 1 closes, and is answered at once. The heir of a lynched Gravedigger gets that Night’s report, and a Judge’s heir may set a pick in advance. Your role stays Apprentice.
role-oracle = Oracle
about-oracle = At the start you are shown one plain Villager, drawn by lot.
house-oracle = It is never the Oracle.
role-inquisitor = Inquisitor
about-inquisitor = Each Night you may learn the category of one player’s role: Holy, Offense, Defense, Information, Hybrid or Court.
role-henchman = Henchman
about-henchman = You have one private channel with the Inquisitor and another with the Oracle, whichever side any of you is on.
house-henchman = You know which is which, and while you live you get a copy of all that they learn.
role-peeping-tom = Peeping Tom
about-peeping-tom = At the start you are shown one plain Villager whose role is in the Offense category.
house-peeping-tom = The player is drawn by lot. If there is none, you are told so.
role-peeping-tim = Peeping Tim
about-peeping-tim = At the start you are shown one plain Villager whose role is in the Defense category.
house-peeping-tim = The player is drawn by lot. If there is none, you are told so.
role-detective = Detective
about-detective = Once in the game, before the Day has a verdict, you may reveal your role and name a dead player. You alone learn their role and assignment.
role-undertaker = Undertaker
about-undertaker = Once in the game, at Night, you may learn at once the role and the assignment of everybody who died on an earlier Night.

## Hybrid

role-thief = Thief
about-thief = On Halftime Night you may name two players and try to move an extra life from the first to the second.
house-thief = You are told whether it worked. The theft comes before the Night’s attacks, and no protection stops it.
role-conspirator = Conspirator
about-conspirator = You know which roles the Spies hold, but not who they are. If you live to see Halftime Night, you gain an extra life.
role-alchemist = Alchemist
about-alchemist = On Halftime Night you may either attack one player or give one player an extra life.

## Court

role-queen = Queen
about-queen = You have a seat on the King’s Court. When it forms, you learn whether the number of Witches on it is odd or even.
house-queen = Witches and Juniors count, you included, and Spies never do. Zero is even. You are told only once.
role-duke = Duke
about-duke = You have a seat on the King’s Court. When it forms, you learn who the King is.
house-duke = The whole role is a ruling: only its name survives, in a player’s remark.
role-pauper = Pauper
about-pauper = If the Court attacks you while you are not on it, you join it instead of dying. This comes before every other defence.
house-pauper = No other kill sets it off. You are announced as a survivor, and vote with the Court from the next Night.
