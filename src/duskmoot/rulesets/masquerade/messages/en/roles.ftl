## Crew

role-crewmember = Crewmember
about-crewmember = You have no ability. Talk, listen, and vote out everybody who is not Crew.
role-vip = VIP
about-vip = Once a game, by day, you may show your card, and the table is told that you are Crew.
role-empath = Empath
about-empath = Each night, sense whether a player is able to kill. Traitors who share the kill are, and so are armed Crew.
role-insider = Insider
about-insider = At the start you are given two names. At least one of those players does not look like Crew.
role-inspector = Inspector
about-inspector = Each night, learn whether a player is Crew. Disguises fool you.
role-medic = Medic
about-medic = Each night, protect another player from attacks. You cannot tend the same player two nights running.
role-sacrifice = Sacrifice
about-sacrifice = Each night, shelter another player. If they are attacked, you die in their place.
role-secretary = Secretary
about-secretary = You are given a client, whom you may protect on one night. Your personal goal is that they live to the end.
role-cryojunkie = Cryojunkie
about-cryojunkie = You survive the first attack on you, but from the morning on you are frozen for all to see and cannot vote.
role-survivalist = Survivalist
about-survivalist = Your vest stops one attack. Your personal goal is to live to the end.
role-warp-disciple = Warp Disciple
about-warp-disciple = Once a game, warp away for a night, out of reach of attacks.
role-arms-dealer = Arms Dealer
about-arms-dealer = Each night, give another player a gun with one shot, which they may fire on a later night.
role-avenger = Avenger
about-avenger = You are given a ward. If they are killed at night, you gain one shot that works only on the killer of a ward.
role-mercenary = Mercenary
about-mercenary = Once a game, at night, shoot a player.
role-vigilante = Vigilante
about-vigilante = Once a game, at night, shoot a player. The shot works only on somebody who has already killed.
role-martyr = Martyr
about-martyr = If you are voted out, the last player to have voted against you dies that night.
role-vandal = Vandal
about-vandal = You are Crew, but investigators take you for a Traitor.
role-scavenger = Scavenger
about-scavenger = You start with one thing from a traitor’s cache: a sedative, forged papers or armour.
role-rebel = Rebel
about-rebel = You start with one thing from a traitor’s cache. Investigators take you for a Traitor, unless it is forged papers.
role-pickpocket = Pickpocket
about-pickpocket = Each night, keep a player from using their ability, and rid them of any gun that they were given. You cannot stop the Traitors’ shared kill.
role-cannibal = Cannibal
about-cannibal = Once a game, at night, devour a dead player and take their identity and their side.
role-sleeper-agent = Sleeper Agent
about-sleeper-agent = You are Crew until the last of the Traitors who share the kill dies. Then you become a Recruit, and the game goes on.
role-fruit-vendor = Fruit Vendor
about-fruit-vendor = Each night, leave fruit for a player. They are told, but not by whom.
role-hater = Hater
about-hater = You are given a rival. Your personal goal is to live to see them voted out.
role-stalker = Stalker
about-stalker = On the first night, mark three players. Your personal goal is that exactly one of them dies.
role-phantom = Phantom
about-phantom = Once you are dead, each day you may whisper to the table to trust or to beware of one player. The whisper is unsigned.

## Traitors

role-recruit = Recruit
about-recruit = You know the other Traitors and share their kill. You have no ability of your own.
role-assassin = Assassin
about-assassin = You share the Traitors’ kill. Once a game, at night, you may also keep a player from using their ability.
role-infiltrator = Infiltrator
about-infiltrator = You share the Traitors’ kill, and investigators take you for a Crewmember.
role-marauder = Marauder
about-marauder = You share the Traitors’ kill. Once a game you may breach, and that night’s kill ignores all protection.
role-subverter = Subverter
about-subverter = In place of the night’s kill, you may turn a player into a Recruit: twice a game, or once with fewer than 13 players.
role-demolitionist = Demolitionist
about-demolitionist = You share the Traitors’ kill. When you die, the blast strikes your killer, or one of those who voted against you that day.
role-sympathizer = Sympathizer
about-sympathizer = You count as a Traitor and win with them, but neither you nor they know the other, and you have no part in the kill.

## Parasites

role-infected = Infected
about-infected = You are on the Parasites’ side, and win when they are more than half of the living. Your death infects nobody.
role-burstworm = Burstworm
about-burstworm = When you are killed or voted out, the nearest living player who is no Parasite becomes Infected.
role-hemophage = Hemophage
about-hemophage = When you are killed or voted out, the last player to have targeted you at night becomes Infected.
role-leapleech = Leapleech
about-leapleech = When you are killed or voted out, one of all those who ever voted against you becomes Infected.
role-barnacle = Barnacle
about-barnacle = On up to three nights, latch on to a player. When you are killed or voted out, one of them becomes Infected.
