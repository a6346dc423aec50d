role-godfather = Godfather
about-godfather = Has the last word on the mafia’s shot, and inquiries take him for a citizen. Citizens’ night shots cannot kill him. In the Godfather scenario he has one vest instead, and Sixth Sense: in place of the shot he names a player’s role, and if he is right that player leaves for good.
house-godfather = A real gun, the Cowboy and Zodiac do put him out. Once he is out, the mafia member in the lowest seat decides the shot. If the decider says nothing, the most proposed target is shot.

role-dr-lecter = Dr. Lecter
about-dr-lecter = Each night protects one mafia member from the Sniper. He may choose himself only once.
house-dr-lecter = His save also stops Leon. The self-save is spent whether or not he is shot.

role-mafia = Mafia
about-mafia = Wakes with the mafia and helps to choose their shot.

role-bomber = Bomber
about-bomber = Once a game, puts a bomb with a secret code before a player at night. That player must guess the code before the next vote, and leaves on a wrong guess.
house-bomber = The bomb comes on top of the mafia’s shot, and nothing saves from it. It outlasts the Bomber, but is lost if its target leaves first. A missed guess is drawn by lot.

role-terrorist = Terrorist
about-terrorist = On leaving by day, takes a player of his choice along. Leaving at night does nothing.
house-terrorist = He cannot set himself off, and taking somebody shows his role. Removal by the host does not count.

role-charlatan = Charlatan
about-charlatan = Each night covers one mafia member, himself included. That night the Detective is told that this player is not mafia.
house-charlatan = The cover fools nobody but the Detective.

role-citizen = Citizen
about-citizen = Has no power but a voice and a vote.

role-doctor = Doctor
about-doctor = Each night protects a player from the mafia’s shot, and from nothing else. Self-saves are limited.
house-doctor = A self-save is spent whether or not he is shot. Other players may be saved any number of times.

role-detective = Detective
about-detective = Each night learns whether one player is mafia. The Godfather and a covered player pass for innocent.
house-detective = He may ask about the same player again.

role-sniper = Sniper
about-sniper = May shoot a player at night. If that player is a citizen, the Sniper leaves instead.
house-sniper = Bullets are unlimited unless the host limits them. A shot that is stopped costs the bullet but not his life.

role-commander = Commander
about-commander = Hears whom the Sniper or Leon is aiming at, and approves or cancels the shot. A shot at himself is not put to him.
house-commander = He is not told who is shooting. If he says nothing, the shot goes ahead. The shooter hears of a cancellation at dawn and keeps the bullet.

role-interrogator = Interrogator
about-interrogator = Once a game, picks two players at night. Next day they go straight to the defense, and one of them must leave. If either leaves that night, he gets the use back.
house-interrogator = A tie always goes to a lot. If either leaves by day before the defense, the interrogation is lost and the usual vote is held. Mayor and Judge can stop it.

role-cowboy = Cowboy
about-cowboy = Once a game, by day, shows his role and leaves together with a player of his choice.
house-cowboy = Nobody is immune, the victim’s role stays secret, and the day goes on.

role-bodyguard = Bodyguard
about-bodyguard = May guess a bomb’s code in its target’s place, and leaves if he is wrong. A bomb before him is defused at once, and Zodiac dies by attacking him.
house-bodyguard = He is asked before the target, who gets no second guess. Stepping in shows his role.

role-fedayi = Fedayi
about-fedayi = Once a game, may leave in the place of a player whom the Terrorist or the Cowboy is about to take along.
house-fedayi = Stepping in shows his role. The attacker still leaves and does not choose again.

role-mayor = Mayor
about-mayor = Once a game, shows his role to call off a trial, at any time from the defense to the end of the final vote.
house-mayor = He may do so as a defendant or while silenced. Night follows at once.

role-judge = Judge
about-judge = Once a game, secretly annuls a final vote, so that nobody leaves by it.
house-judge = The table is not told who did it. If the Mayor calls off the same trial, the Judge keeps his use.

role-psychologist = Psychologist
about-psychologist = Twice a game, picks a player at night who cannot speak the next day.
house-psychologist = The silenced player still votes, guesses a bomb’s code and uses day powers.

role-gunslinger = Gunslinger
about-gunslinger = Hands out three guns, one a night at most: one real and two blanks. The holder may fire it the next day, without knowing which it is.
house-gunslinger = He cannot arm himself. A real gun puts anybody out, at no cost to the holder. An unfired gun is lost at the end of the day.

role-researcher = Researcher
about-researcher = Each night ties himself to a player. If he leaves, that player leaves too, provided they are mafia and do not pass for a citizen.
house-researcher = The tie lasts until the next dusk, works one way only, and no save stops it.

role-freemason = Freemason
about-freemason = Each night invites a player into the lodge, whose members know one another. Inviting a mafia member puts the whole lodge out.
house-freemason = The true side counts, so the Godfather and the independents are fatal too. Members learn names, not roles, and share a night chat.

role-joker = Joker
about-joker = A citizen who wins by being voted out, whichever side wins in the end.
house-joker = The game goes on, and his win is announced at its end. If he is never voted out, he shares the citizens’ result.

role-zodiac = Zodiac
about-zodiac = Plays alone, and wins by being one of the last two. Kills on even nights and is immune to night shots, but dies if he attacks the Bodyguard.
house-zodiac = His kill ignores vests and the Godfather’s immunity. The mafia cannot win while he lives.

role-nostradamus = Nostradamus
about-nostradamus = On the first night names three players and hears how many are mafia, not counting the Godfather. He then picks a side in secret and shares its result; after hearing two or more, it must be the mafia. Night shots do not harm him.
house-nostradamus = He counts as non-mafia and never delays a win. Choices that he misses are drawn by lot.

role-jack-sparrow = Jack Sparrow
about-jack-sparrow = Plays alone, and wins when the mafia are out or he is among the last three. Each night he must curse a new player, and he leaves if that player does. Night shots fail on him, and a vote only shows his role.
house-jack-sparrow = The mafia cannot win while he lives. A missed curse is drawn by lot.

role-saul-goodman = Saul Goodman
about-saul-goodman = Once a game, after a mafia member is out, tries to buy a player in place of the shot. Only a plain Citizen can be bought.
house-saul-goodman = The table hears of the attempt, but not of its result.

role-matador = Matador
about-matador = Each night takes away one player’s night power, and that player is told. He cannot pick the same player two nights running.
house-matador = Vests, immunities and day powers are not affected.

role-al-capone = Al Capone
about-al-capone = Has the last word on the mafia’s shot, and inquiries take him for a citizen. Unlike the Godfather, he can be shot.

role-magician = Magician
about-magician = Each night takes away one player’s night power. He cannot pick the same player two nights running.
house-magician = The player is told. He can stop Zodiac’s kill.

role-mafia-joker = Mafia Joker
about-mafia-joker = Twice a game, reverses what the Detective would hear about one player that night.

role-nato = Nato
about-nato = Once a game, in place of the shot, guesses the role of a citizen with a power. If he is right, that player leaves.
house-nato = No save or vest helps, the victim’s action that night is void, and the role is announced.

role-swindler = Swindler
about-swindler = Each night picks a player. If it is the Detective, that night’s answer is “not mafia”.

role-negotiator = Negotiator
about-negotiator = Once a game, after a mafia member is out and in place of the shot, tries to turn a player. It works on a plain Citizen or the Armored.
house-negotiator = The Armored can be turned with or without his armor.

role-hostage-taker = Hostage-taker
about-hostage-taker = Each night blocks one player’s power, unless the Guard shields them. He cannot pick the same player two nights running.

role-dr-watson = Dr. Watson
about-dr-watson = Each night saves one player of any side. He may choose himself only once.
house-dr-watson = His save stops the mafia’s shot and Leon’s, and leaves a vest intact.

role-leon = Leon
about-leon = Has two bullets to shoot with at night, and one vest. If he shoots a citizen, he leaves instead.
house-leon = The vest stops only the mafia’s shot.

role-citizen-kane = Citizen Kane
about-citizen-kane = Once a game, marks a player at night. If they are mafia, the table is told in the morning and Kane dies the next night. If either of them leaves on the night of the mark, he keeps the use.

role-constantine = Constantine
about-constantine = Once a game, brings back a player who is out, unless their role has been shown.
house-constantine = Only players who were out before this night, and not those removed by the host. The return is announced in the morning.

role-professional = Professional
about-professional = May shoot a player at night. If that player is a citizen, the Professional leaves instead.
house-professional = He follows all the Sniper’s rules.

role-ocean = Ocean
about-ocean = On two nights, brings a player into his circle to confer with. Picking anybody but a citizen puts Ocean out.
house-ocean = Those who joined earlier stay in the game.

role-die-hard = Die-hard
about-die-hard = Survives the mafia’s first shot. Twice a game, may order a status inquiry at night.
house-die-hard = The answer is read out the next morning.

role-invulnerable = Invulnerable
about-invulnerable = The mafia’s shot never kills him.

role-armored = Armored
about-armored = The mafia’s shot does not kill him. The first time he is voted out, his role is shown and he stays.
house-armored = After that he is a plain Citizen.

role-reporter = Reporter
about-reporter = From the night of the mafia’s negotiation on, asks each night whether one player was turned.

role-guard = Guard
about-guard = Each night shields two players from the Hostage-taker, or one when seven or fewer are alive. He cannot be taken hostage himself.

role-commando = Commando
about-commando = When the mafia shoot him, he may shoot back. A mafia member whom he hits leaves with him.
house-commando = Once a game, and the Godfather is immune. The Doctor’s save keeps him alive unless he shot a citizen.
