role-citizen = Citizen
about-citizen = You are red. Listen, nominate and vote until all three black players are out.
role-sheriff = Sheriff
about-sheriff = You are red. Each night, learn whether one player is black.
role-mafia = Mafia
about-mafia = You are black. Your team talks only in the opening night. After that each of you shoots blind, and it is a miss unless you all name the same player.
role-don = Don
about-don = You are black, and shoot with your team. Each night, also learn whether one player is the Sheriff.
